//! Gives built-in games their rules back, where release 0.1.0 purged those along with a server.

use std::sync::Arc;

use super::game::loaded::replay;
use super::game::transaction::Transaction;
use super::{Host, Result};
use crate::model::{Fact, Now};
use crate::notation::{builtin_variants, is_start};
use crate::rules::Variant;
use crate::store::Traces;

/// The games of a rule set that are replayed to tell which it was.
const SAMPLE: u32 = 200;

impl Host {
    /// Nobody could move in a damaged game, so each running one begins its turn again.
    pub async fn repair_rulesets(&self, now: Now) -> Result<()> {
        let purged = self.store.read().await?.purged_rulesets_in_use().await?;
        for old in purged {
            let mut db = self.store.write().await?;
            let Some(variant) = identify(&db.traces_of(old, SAMPLE).await?) else {
                tracing::error!(
                    ruleset = old.0,
                    "a purged rule set is still in use, and no one built-in game fits it"
                );
                continue;
            };
            let new = db.ruleset_id(&variant.definition.source).await?;
            for game in db.replace_ruleset(old, new).await? {
                let Some(loaded) = self.load_or_skip(&mut db, game).await? else {
                    continue;
                };
                let mut transaction = Transaction::new(&mut db, loaded, now);
                transaction.loaded.record.clock.begin_turn(now.service);
                transaction.post(Fact::Repaired).await?;
                transaction.save().await?;
            }
            db.commit().await?;
            tracing::warn!(
                ruleset = old.0,
                variant = variant.id(),
                "a purged rule set was repaired"
            );
        }
        Ok(())
    }
}

/// The games that release 0.1.0 had, which are listed first.
fn candidates() -> impl Iterator<Item = Arc<Variant>> {
    builtin_variants().take(16)
}

/// The one built-in game that the traces point to: by a rated result, by its starting position, or by the moves.
fn identify(traces: &Traces) -> Option<Arc<Variant>> {
    if let Some(id) = &traces.variant {
        return candidates().find(|variant| variant.id() == id);
    }
    let mut legal = Vec::new();
    let mut from_its_start = Vec::new();
    for variant in candidates() {
        let games: Vec<_> = traces
            .lines
            .iter()
            .map(|(start, moves)| replay(&variant, start, moves))
            .collect();
        if games.iter().flatten().any(|game| is_start(game.start())) {
            from_its_start.push(Arc::clone(&variant));
        }
        if games.iter().all(|game| game.is_ok()) {
            legal.push(variant);
        }
    }
    // A game may have been set up from another's starting position, which the moves can then tell.
    let fits_both = |variant: &&Arc<Variant>| legal.iter().any(|other| other.id() == variant.id());
    let likely: Vec<Arc<Variant>> = from_its_start.iter().filter(fits_both).cloned().collect();
    [likely, legal]
        .into_iter()
        .find(|fitting| fitting.len() == 1)?
        .pop()
}
