//! Whether the gateway is up, which decides whether service time runs.
//!
//! serenity reports neither a lost connection nor a restarted shard, so this polls.

use std::sync::{Mutex, MutexGuard, PoisonError};
use std::time::{Duration, Instant};

use serenity::all::{ConnectionStage, ShardManager};
use tokio::sync::Notify;

use super::transport::Discord;
use crate::service::Service;

const POLL: Duration = Duration::from_millis(250);
/// Two missed heartbeats. serenity can still call a shard connected while it waits on a dead network.
const SILENCE: Duration = Duration::from_secs(100);
/// Some close codes make serenity identify for ever, and Discord resets a token at 1,000 identifies a day.
const MAX_FRUITLESS_IDENTIFIES: u64 = 3;
/// While the gateway is down, the log says so this often.
const COMPLAIN_EVERY: Duration = Duration::from_secs(60);
const CHORES_EVERY: Duration = Duration::from_secs(6);

#[derive(Default)]
struct Signs {
    last_heard: Option<Instant>,
    /// If a session has begun or resumed and the watcher has yet to act on it: the last sign of life before it.
    session_after: Option<Instant>,
    /// That session is a new one, so the events that were missed are not replayed.
    is_fresh: bool,
}

#[derive(Default)]
pub struct Connection {
    signs: Mutex<Signs>,
    changed: Notify,
}

impl Connection {
    fn signs(&self) -> MutexGuard<'_, Signs> {
        self.signs.lock().unwrap_or_else(PoisonError::into_inner)
    }

    pub fn heard(&self) {
        self.signs().last_heard = Some(Instant::now());
    }

    pub fn session_began(&self, is_fresh: bool) {
        let mut signs = self.signs();
        let now = Instant::now();
        let session_after = signs.session_after.or(signs.last_heard).or(Some(now));
        *signs = Signs {
            last_heard: Some(now),
            session_after,
            is_fresh: is_fresh || signs.is_fresh,
        };
        self.changed.notify_one();
    }

    /// Starts and stops the service's clock as the shards come and go. It returns only to give up.
    pub async fn watch(
        &self,
        service: &Service<Discord>,
        manager: &ShardManager,
        shards: u32,
    ) -> anyhow::Error {
        let mut latencies = Vec::new();
        let mut chores_done = Instant::now();
        let mut allowance = None;
        let mut is_up = false;
        let mut fell_silent = false;
        let mut complained: Option<Instant> = None;
        loop {
            let runners = manager.runners.lock().await;
            let connected = runners
                .values()
                .filter(|runner| runner.stage == ConnectionStage::Connected);
            let seen: Vec<Option<Duration>> = connected.map(|runner| runner.latency).collect();
            drop(runners);
            let all_connected = seen.len() == shards as usize;
            // A new latency is the only sign of an acknowledged heartbeat.
            if all_connected && seen != latencies && seen.iter().all(Option::is_some) {
                self.heard();
                latencies = seen;
            }
            let silence = self
                .signs()
                .last_heard
                .map_or(Duration::ZERO, |at| at.elapsed());
            let saved = if !all_connected || silence > SILENCE {
                fell_silent = all_connected;
                if std::mem::take(&mut is_up) {
                    tracing::warn!("the gateway is down, and the clocks are stopped");
                    service.disconnected(silence).await
                } else {
                    Ok(())
                }
            } else if self.signs().session_after.is_some() || fell_silent {
                let (after, is_fresh) = {
                    let mut signs = self.signs();
                    (
                        signs.session_after.take(),
                        std::mem::take(&mut signs.is_fresh),
                    )
                };
                // serenity can replace a session while calling its shard connected throughout.
                let stopped = match after {
                    Some(after) if is_up => service.disconnected(after.elapsed()).await,
                    _ => Ok(()),
                };
                is_up = true;
                fell_silent = false;
                allowance = None;
                let saved = stopped.and(service.connected(!is_fresh).await);
                if saved.is_ok() {
                    tracing::info!("connected, and the clocks are running");
                }
                saved
            } else {
                Ok(())
            };
            if let Err(error) = saved {
                tracing::error!(%error, "the database cannot be written, and the clocks are stopped until it can");
            }
            if chores_done.elapsed() >= CHORES_EVERY {
                service.transport.prune_buckets().await;
                if !is_up && complained.is_none_or(|at| at.elapsed() >= COMPLAIN_EVERY) {
                    tracing::error!(
                        "cannot reach Discord's gateway, and still trying; `dragonpost doctor` says why"
                    );
                    complained = Some(Instant::now());
                }
                // Discord's own count of identifies is the only one there is.
                if !is_up && let Ok(gateway) = service.transport.http.get_bot_gateway().await {
                    let left = gateway.session_start_limit.remaining;
                    if allowance.get_or_insert(left).saturating_sub(left)
                        >= MAX_FRUITLESS_IDENTIFIES * u64::from(shards)
                    {
                        return anyhow::anyhow!(
                            "Discord keeps refusing the gateway session; giving up before it resets the token"
                        );
                    }
                }
                chores_done = Instant::now();
            }
            _ = tokio::time::timeout(POLL, self.changed.notified()).await;
        }
    }
}
