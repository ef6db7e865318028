//! A server's latest results and its weekly summary, as far as everyone in their channel may see them.

use std::collections::{BTreeMap, BTreeSet};

use crate::host::{Channels, Host, LoadedGame, Result, Tournament, limits};
use crate::model::{
    Bulletin, Finish, GameId, LadderId, Moment, Now, Player, PlayerId, Rung, Span, TournamentId,
    Wall,
};
use crate::store::Db;

const WEEK: Span = Span::DAY.times(7);
/// From the start of 1970 to its first Monday.
const FIRST_MONDAY: Span = Span::DAY.times(4);
/// A game's end is dated a little before it is committed, so the very latest are left for the next look.
const SETTLING: Span = Span::SECOND.times(10);
const COUNTED_GAMES: u32 = 5000;
/// The most results in one message, and the most of each other kind of news in a summary.
const LISTED_RESULTS: usize = 15;
const LISTED_IN_WEEK: usize = 5;
const HIGHLIGHTS: usize = 3;
const LEAST_UPSET: f64 = 100.0;
/// The lengths that make a game worth watching, and not too slow to draw.
const WATCHABLE: std::ops::RangeInclusive<u32> = 10..=300;

pub struct Climber {
    pub player: Player,
    pub variant: String,
    pub gain: f64,
}

pub struct Week {
    pub games: usize,
    pub latest: Vec<LoadedGame>,
    /// Each with the points by which its loser was rated higher.
    pub upsets: Vec<(LoadedGame, f64)>,
    pub climbers: Vec<Climber>,
    /// Those that had a result this week. A ladder goes by the name of its variant.
    pub tournaments: Vec<Tournament>,
    pub ladders: Vec<(String, Vec<Rung>)>,
    pub best: Option<LoadedGame>,
}

/// The last midnight between a Sunday and a Monday, in UTC.
fn week_start(wall: Wall) -> Wall {
    Wall(wall.0 - (wall.0 - FIRST_MONDAY.0).rem_euclid(WEEK.0))
}

impl Bulletin {
    /// How it will stand once it has been told all that is due.
    pub fn brought_up_to(self, now: Now) -> Bulletin {
        let settled = Wall(now.wall.0 - SETTLING.0);
        Bulletin {
            results_wall: settled.max(self.results_wall),
            week_wall: week_start(settled).max(self.week_wall),
            ..self
        }
    }
}

/// A win if there was one: the greatest upset, or else that between the highest rated, or else the longest.
fn best_game(finishes: &[Finish]) -> Option<GameId> {
    let merit = |finish: &&Finish| {
        let upset = if finish.upset() >= LEAST_UPSET {
            finish.upset()
        } else {
            0.0
        };
        (
            WATCHABLE.contains(&finish.plies),
            finish.winner.is_some(),
            upset as i64,
            (finish.white_before + finish.black_before) as i64,
            finish.plies,
        )
    };
    let drawable = finishes
        .iter()
        .filter(|finish| (2..=*WATCHABLE.end()).contains(&finish.plies));
    drawable.max_by_key(merit).map(|finish| finish.game)
}

/// Each player's gain in each variant, the greatest first.
fn gains(finishes: &[Finish]) -> Vec<((PlayerId, &str), f64)> {
    let mut gains: BTreeMap<(PlayerId, &str), f64> = BTreeMap::new();
    for finish in finishes {
        if let Some(variant) = &finish.rated_in {
            *gains.entry((finish.white, variant)).or_default() +=
                finish.white_after - finish.white_before;
            *gains.entry((finish.black, variant)).or_default() +=
                finish.black_after - finish.black_before;
        }
    }
    let mut gains: Vec<_> = gains.into_iter().filter(|&(_, gain)| gain >= 1.0).collect();
    gains.sort_by(|a, b| b.1.total_cmp(&a.1));
    gains
}

impl Host {
    pub async fn next_event(&self, now: Moment) -> Result<Option<Moment>> {
        Ok(self.store.read().await?.next_event(now).await?)
    }

    pub async fn due_bulletin(&self, now: Now) -> Result<Option<Bulletin>> {
        Ok(self.store.read().await?.due_bulletin(now.service).await?)
    }

    /// Stores what a channel has been told. It is looked at again by any `retry`, and at the end of the week.
    pub async fn file_bulletin(
        &self,
        told: &Bulletin,
        retry: Option<Moment>,
        now: Now,
    ) -> Result<()> {
        let week_end = now.moment_at(week_start(told.week_wall)) + WEEK + SETTLING;
        let soon = retry.unwrap_or(now.service + limits::RESULTS_PAUSE);
        let mut db = self.store.write().await?;
        db.save_bulletin(told, soon, retry.unwrap_or(week_end.max(soon)))
            .await?;
        Ok(db.commit().await?)
    }

    async fn visible_finishes(
        &self,
        bulletin: &Bulletin,
        after: Wall,
        by: Wall,
        channels: &dyn Channels,
    ) -> Result<Vec<Finish>> {
        let mut finishes = self
            .store
            .read()
            .await?
            .finishes(bulletin.server, after, by, COUNTED_GAMES)
            .await?;
        finishes.retain(|finish| self.may_show(channels, finish.parent, bulletin.channel));
        Ok(finishes)
    }

    async fn load_latest(&self, finishes: &[Finish], count: usize) -> Result<Vec<LoadedGame>> {
        let ids: Vec<GameId> = finishes
            .iter()
            .take(count)
            .rev()
            .map(|finish| finish.game)
            .collect();
        self.load_games(&ids).await
    }

    /// The latest of the games that have ended since a channel was last told and `by` then, and how many there are.
    pub async fn new_results(
        &self,
        bulletin: &Bulletin,
        by: Wall,
        channels: &dyn Channels,
    ) -> Result<(Vec<LoadedGame>, usize)> {
        let finishes = self
            .visible_finishes(bulletin, bulletin.results_wall, by, channels)
            .await?;
        Ok((
            self.load_latest(&finishes, LISTED_RESULTS).await?,
            finishes.len(),
        ))
    }

    /// What has happened since the last summary and `by` then, unless that is nothing.
    pub async fn week(
        &self,
        bulletin: &Bulletin,
        by: Wall,
        channels: &dyn Channels,
    ) -> Result<Option<Week>> {
        let finishes = self
            .visible_finishes(bulletin, bulletin.week_wall, by, channels)
            .await?;
        if finishes.is_empty() {
            return Ok(None);
        }
        let mut surprises: Vec<&Finish> = finishes
            .iter()
            .filter(|finish| finish.upset() >= LEAST_UPSET)
            .collect();
        surprises.sort_by(|a, b| b.upset().total_cmp(&a.upset()));
        let mut upsets = Vec::new();
        for finish in surprises.into_iter().take(HIGHLIGHTS) {
            upsets.extend(
                self.load_games(&[finish.game])
                    .await?
                    .pop()
                    .map(|loaded| (loaded, finish.upset())),
            );
        }
        let latest = self.load_latest(&finishes, LISTED_IN_WEEK).await?;
        let best = self
            .load_games(best_game(&finishes).as_slice())
            .await?
            .pop();
        let mut db = self.store.read().await?;
        Ok(Some(Week {
            games: finishes.len(),
            climbers: self.climbers(&mut db, bulletin, &finishes).await?,
            tournaments: self
                .active_tournaments(&mut db, bulletin, &finishes, channels)
                .await,
            ladders: self.active_ladders(&mut db, bulletin, &finishes).await?,
            latest,
            upsets,
            best,
        }))
    }

    async fn variant_name(&self, db: &mut Db, bulletin: &Bulletin, id: &str) -> Result<String> {
        let variant = self.variant_in(db, bulletin.server, id).await?;
        Ok(variant
            .as_ref()
            .map_or(id, |variant| variant.name())
            .to_owned())
    }

    async fn climbers(
        &self,
        db: &mut Db,
        bulletin: &Bulletin,
        finishes: &[Finish],
    ) -> Result<Vec<Climber>> {
        let mut climbers = Vec::new();
        for ((player, variant), gain) in gains(finishes) {
            let player = db.player(player).await?;
            if !player.is_erased() {
                climbers.push(Climber {
                    player,
                    gain,
                    variant: self.variant_name(db, bulletin, variant).await?,
                });
            }
            if climbers.len() == HIGHLIGHTS {
                break;
            }
        }
        Ok(climbers)
    }

    async fn active_tournaments(
        &self,
        db: &mut Db,
        bulletin: &Bulletin,
        finishes: &[Finish],
        channels: &dyn Channels,
    ) -> Vec<Tournament> {
        let ids: BTreeSet<TournamentId> = finishes
            .iter()
            .filter_map(|finish| finish.tournament)
            .collect();
        let mut tournaments = Vec::new();
        for &id in ids.iter().rev().take(HIGHLIGHTS) {
            let tournament = self.load_tournament(db, id).await.ok();
            tournaments.extend(tournament.filter(|tournament| {
                self.may_show(channels, tournament.record.channel, bulletin.channel)
            }));
        }
        tournaments
    }

    async fn active_ladders(
        &self,
        db: &mut Db,
        bulletin: &Bulletin,
        finishes: &[Finish],
    ) -> Result<Vec<(String, Vec<Rung>)>> {
        let ids: BTreeSet<&str> = finishes
            .iter()
            .filter_map(|finish| finish.ladder.as_deref())
            .collect();
        let mut ladders = Vec::new();
        for id in ids.into_iter().take(HIGHLIGHTS) {
            let rungs = db
                .rungs(&LadderId {
                    server: bulletin.server,
                    variant: id.to_owned(),
                })
                .await?;
            ladders.push((self.variant_name(db, bulletin, id).await?, rungs));
        }
        Ok(ladders)
    }
}
