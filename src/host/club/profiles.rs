//! What a server knows of its members' play, as far as the actor may see it.

use std::cmp::Reverse;
use std::collections::HashMap;

use crate::host::members::visibility::Place;
use crate::host::{Actor, Denied, Host, Result, limits};
use crate::model::{ChannelId, GameRecord, Player, PlayerId, Results, ServerId, Standing, Tally};

pub struct Profile {
    pub standings: Vec<Standing>,
    pub tallies: Vec<(Player, Tally)>,
    /// The sum of the tallies, of which only the first few and the actor's are kept.
    pub total: Tally,
    /// Against each level of the computer that they have played, from the lowest.
    pub levels: Vec<(Player, Tally)>,
}

fn add(sum: Tally, tally: &Tally) -> Tally {
    Tally {
        wins: sum.wins + tally.wins,
        draws: sum.draws + tally.draws,
        losses: sum.losses + tally.losses,
        ..*tally
    }
}

impl Host {
    pub async fn player_by_id(&self, id: PlayerId) -> Result<Player> {
        Ok(self.store.read().await?.player(id).await?)
    }

    fn may_see_games(
        &self,
        actor: &Actor,
        server: ServerId,
        parent: ChannelId,
        players: [PlayerId; 2],
    ) -> bool {
        self.may_see(
            actor,
            Place {
                server,
                channel: parent,
                is_party: players.contains(&actor.player.id),
            },
        )
    }

    /// A player's ratings and results in the actor's server, with the tallies against their first few `rivals`.
    pub async fn profile(&self, actor: &Actor, player: PlayerId, rivals: usize) -> Result<Profile> {
        let server = actor.server.ok_or(Denied::NeedsServer)?;
        let mut seen = self.store.read().await?.tallies(server, player).await?;
        seen.retain(|tally| {
            self.may_see_games(actor, server, tally.parent, [player, tally.opponent])
        });
        let by_opponent = seen.chunk_by(|a, b| a.opponent == b.opponent);
        let mut sums: Vec<Tally> = by_opponent
            .map(|tallies| tallies.iter().fold(Tally::default(), add))
            .collect();
        sums.sort_by_key(|sum| Reverse(sum.wins + sum.draws + sum.losses));
        let computers = self.store.read().await?.computers().await?;
        let tally_of = |computer: Player| {
            let index = sums.iter().position(|sum| sum.opponent == computer.id)?;
            Some((computer, sums.remove(index)))
        };
        let levels = computers.into_iter().filter_map(tally_of).collect();
        let mut tallies = Vec::new();
        for (place, sum) in sums.iter().enumerate() {
            if place < rivals || sum.opponent == actor.player.id {
                tallies.push((self.player_by_id(sum.opponent).await?, *sum));
            }
        }
        let mut standings = self
            .store
            .read()
            .await?
            .standings_of(server, player)
            .await?;
        self.count_visible_games(actor, &mut standings).await?;
        standings.retain(|standing| standing.games > 0);
        Ok(Profile {
            standings,
            tallies,
            levels,
            total: sums.iter().fold(Tally::default(), add),
        })
    }

    /// Has each standing count only the games that the actor may see. Its rating is the same for all.
    pub async fn count_visible_games(
        &self,
        actor: &Actor,
        standings: &mut [Standing],
    ) -> Result<()> {
        for standing in standings {
            standing.games = self
                .rating_history(actor, &standing.variant, standing.player)
                .await?
                .len() as u32;
        }
        Ok(())
    }

    /// A player's rating after each of the games that the actor may see, the oldest first.
    pub async fn rating_history(
        &self,
        actor: &Actor,
        variant: &str,
        player: PlayerId,
    ) -> Result<Vec<f64>> {
        let server = actor.server.ok_or(Denied::NeedsServer)?;
        let mut games = self
            .store
            .read()
            .await?
            .rating_history(server, variant, player)
            .await?;
        games
            .retain(|game| self.may_see_games(actor, server, game.parent, [player, game.opponent]));
        Ok(games.into_iter().map(|game| game.rating).collect())
    }

    pub async fn leaderboard(&self, actor: &Actor, variant: &str) -> Result<Vec<Standing>> {
        Ok(self
            .store
            .read()
            .await?
            .leaderboard(actor.server.ok_or(Denied::NeedsServer)?, variant)
            .await?)
    }

    /// How the server's games that the actor may see have ended, by the id of their variant.
    pub async fn variant_results(&self, actor: &Actor) -> Result<HashMap<String, Results>> {
        let server = actor.server.ok_or(Denied::NeedsServer)?;
        let mut db = self.store.read().await?;
        let mut totals: HashMap<String, Results> = HashMap::new();
        for group in db.result_groups(server, actor.player.id).await? {
            let place = Place {
                server,
                channel: group.parent,
                is_party: group.is_party,
            };
            if self.may_see(actor, place)
                && let Ok(variant) = self.variant(&mut db, group.ruleset).await
            {
                *totals.entry(variant.id().to_owned()).or_default() += group.results;
            }
        }
        Ok(totals)
    }

    pub async fn rated_variants(&self, actor: &Actor) -> Result<Vec<String>> {
        Ok(self
            .store
            .read()
            .await?
            .rated_variants(actor.server.ok_or(Denied::NeedsServer)?)
            .await?)
    }

    /// Those of a player's games that the actor may see: the running ones, and then the latest.
    pub async fn games_of(&self, actor: &Actor, player: PlayerId) -> Result<Vec<GameRecord>> {
        let server = actor.server.ok_or(Denied::NeedsServer)?;
        let mut games = self
            .store
            .read()
            .await?
            .game_records_of(player, server, limits::LISTED_GAMES)
            .await?;
        games.retain(|game| self.may_watch(actor, game));
        Ok(games)
    }
}
