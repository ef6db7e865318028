//! Glicko-2 ratings, for each server and variant. Each game is a rating period of its own.

use std::cmp::Ordering;
use std::collections::HashMap;

use skillratings::Outcomes;
use skillratings::glicko2::{Glicko2Config, Glicko2Rating, glicko2_rating_period};

use super::game::transaction::Transaction;
use super::{Host, Result};
use crate::model::{GameId, PlayerId, Rating, RatingStep, ServerId};
use crate::store::{Db, Stale};

/// Results worked out in one transaction: few enough that a player's move never waits long for the writer.
const BATCH: usize = 50;

/// Glickman's system constant, which limits how fast volatility changes.
const TAU: f64 = 0.5;
/// A rating is provisional while its deviation is above this, which takes some six games.
const PROVISIONAL: f64 = 160.0;

impl Rating {
    pub const INITIAL: Rating = Rating {
        rating: 1500.0,
        deviation: 350.0,
        volatility: 0.06,
    };

    pub fn is_provisional(self) -> bool {
        self.deviation > PROVISIONAL
    }

    /// The rating after a period with these opponents and scores.
    pub(super) fn after(self, games: &[(Rating, f64)]) -> Rating {
        let theirs = |Rating {
                          rating,
                          deviation,
                          volatility,
                      }| Glicko2Rating {
            rating,
            deviation,
            volatility,
        };
        let outcome = |score: f64| match score.total_cmp(&0.5) {
            Ordering::Greater => Outcomes::WIN,
            Ordering::Equal => Outcomes::DRAW,
            Ordering::Less => Outcomes::LOSS,
        };
        let games: Vec<_> = games
            .iter()
            .map(|&(opponent, score)| (theirs(opponent), outcome(score)))
            .collect();
        let config = Glicko2Config {
            tau: TAU,
            ..Glicko2Config::new()
        };
        let Glicko2Rating {
            rating,
            deviation,
            volatility,
        } = glicko2_rating_period(&theirs(self), &games, &config);
        Rating {
            rating,
            deviation,
            volatility,
        }
    }
}

impl Transaction<'_> {
    /// Follows a change in a rated game's result, once its row is saved.
    pub(in crate::host) async fn rate(&mut self) -> Result<()> {
        let record = &self.loaded.record;
        let variant = self.loaded.game.start().variant().id();
        record_result(self.db, record.id, record.server, variant).await?;
        self.loaded.ratings = self.db.rating_steps(record.id).await?;
        Ok(())
    }
}

impl Host {
    /// Works out one batch of the ratings that a ruling has left stale, and says whether there was one.
    pub async fn refresh_ratings(&self) -> Result<bool> {
        if !self.store.read().await?.has_stale_ratings().await? {
            return Ok(false);
        }
        let mut db = self.store.write().await?;
        if let Some(stale) = db.take_stale().await? {
            recompute(&mut db, stale).await?;
        }
        db.commit().await?;
        Ok(true)
    }
}

/// Stores a rated game's result as it now stands, and has every rating that depends on it worked out again.
pub(in crate::host) async fn record_result(
    db: &mut Db,
    game: GameId,
    server: ServerId,
    variant: &str,
) -> Result<()> {
    match db.sync_result(game, variant).await? {
        Some(first) => {
            recompute(
                db,
                Stale {
                    server,
                    variant: variant.to_owned(),
                    first,
                },
            )
            .await
        }
        None => Ok(()),
    }
}

/// Works out one batch, and marks whatever follows it as stale.
async fn recompute(db: &mut Db, stale: Stale) -> Result<()> {
    let mut results = db.results_from(&stale, BATCH + 1).await?;
    if let Some(next) = results.get(BATCH) {
        db.mark_stale(&Stale {
            first: next.id,
            ..stale.clone()
        })
        .await?;
        results.truncate(BATCH);
    }
    let mut players: Vec<PlayerId> = results
        .iter()
        .flat_map(|result| [result.white, result.black])
        .collect();
    players.sort();
    players.dedup();
    let known = db.steps_before(&stale, &players).await?;
    let mut ratings: HashMap<PlayerId, Rating> = known
        .into_iter()
        .map(|step| (step.player, step.after))
        .collect();
    let mut steps = Vec::new();
    for result in results {
        let [white, black] = [result.white, result.black]
            .map(|player| ratings.get(&player).copied().unwrap_or(Rating::INITIAL));
        for (player, own, opponent, score) in [
            (result.white, white, black, result.score),
            (result.black, black, white, 1.0 - result.score),
        ] {
            let after = own.after(&[(opponent, score)]);
            ratings.insert(player, after);
            steps.push(RatingStep {
                player,
                result: result.id,
                previous: own.rating,
                after,
            });
        }
    }
    Ok(db
        .save_ratings(stale.server, &stale.variant, &steps)
        .await?)
}

#[cfg(test)]
mod tests {
    use super::*;

    /// The figures are from Mark Glickman's "Example of the Glicko-2 system", which rounds as it goes.
    #[test]
    fn ratings_match_glickmans_worked_example() {
        let player = |rating, deviation| Rating {
            rating,
            deviation,
            ..Rating::INITIAL
        };
        let games = [
            (player(1400.0, 30.0), 1.0),
            (player(1550.0, 100.0), 0.0),
            (player(1700.0, 300.0), 0.0),
        ];
        let after = player(1500.0, 200.0).after(&games);
        assert!((after.rating - 1464.06).abs() < 0.015, "{after:?}");
        assert!((after.deviation - 151.52).abs() < 0.005, "{after:?}");
        assert!((after.volatility - 0.05999).abs() < 0.00001, "{after:?}");
    }

    #[test]
    fn a_draw_between_equals_changes_only_the_deviation() {
        let after = Rating::INITIAL.after(&[(Rating::INITIAL, 0.5)]);
        assert!(
            (after.rating - 1500.0).abs() < 1e-9
                && after.deviation < 300.0
                && after.is_provisional()
        );
    }
}
