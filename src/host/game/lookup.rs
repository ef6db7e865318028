//! Finding games, within what the actor may see.

use crate::host::{Actor, Denied, Host, LoadedGame, Result};
use crate::model::{ChannelId, GameId, GameRecord, Moment, Outline, PlayerId, ServerId, UserId};

/// The most games offered when it is unclear which is meant: one menu.
const CHOICES: usize = 25;

/// Which of a player's games a command can mean.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Wanted {
    OnMyMove,
    OnTheirMove,
    Running,
    /// A running game if there is any, and otherwise a finished one.
    Any,
}

/// The game that a command means.
pub enum Found {
    One(GameId),
    /// The likeliest of those that fit, for the player to choose from.
    Several(Vec<LoadedGame>),
}

/// Games that wait on the player come first, then by deadline.
fn urgency(player: PlayerId, game: &GameRecord) -> (bool, Moment, GameId) {
    (
        !game.waits_on(player),
        game.deadline().unwrap_or(Moment(i64::MAX)),
        game.id,
    )
}

impl Host {
    pub async fn view(&self, actor: &Actor, id: GameId) -> Result<LoadedGame> {
        let loaded = self.load(&mut self.store.read().await?, id).await?;
        self.check_visible(actor, &loaded.record)?;
        Ok(loaded)
    }

    /// Loads games that are known to be visible, leaving out any that is damaged.
    pub async fn load_games(&self, ids: &[GameId]) -> Result<Vec<LoadedGame>> {
        let mut games = Vec::new();
        for &id in ids {
            games.extend(self.load_or_skip(&mut self.store.read().await?, id).await?);
        }
        Ok(games)
    }

    pub async fn game_in_thread(&self, channel: ChannelId) -> Result<Option<Outline>> {
        Ok(self.store.read().await?.game_in_thread(channel).await?)
    }

    /// The actor's running games, the most urgent first.
    pub async fn inbox(&self, actor: &Actor) -> Result<Vec<GameRecord>> {
        let mut games = self
            .store
            .read()
            .await?
            .running_games_of(actor.player.id)
            .await?;
        games.retain(|game| self.may_watch(actor, game));
        games.sort_by_key(|game| urgency(actor.player.id, game));
        Ok(games)
    }

    /// A user's running games in every server, each with whether it waits on them.
    pub async fn running_games(&self, user: UserId) -> Result<Vec<(GameRecord, bool)>> {
        let Some(player) = self.known_player(user).await? else {
            return Ok(Vec::new());
        };
        let games = self.store.read().await?.running_games_of(player.id).await?;
        Ok(games
            .into_iter()
            .map(|game| (game.clone(), game.waits_on(player.id)))
            .collect())
    }

    /// A player's games, the running ones and then the latest to end, in one server or in all.
    pub async fn history(
        &self,
        player: PlayerId,
        server: Option<ServerId>,
        limit: u32,
    ) -> Result<Vec<GameId>> {
        Ok(self
            .store
            .read()
            .await?
            .games_of(player, server, limit)
            .await?)
    }

    /// The game that a command without a game means: that of its thread, or the only one that fits.
    pub async fn find(&self, actor: &Actor, wanted: Wanted) -> Result<Found> {
        if let Some(game) = self.game_in_thread(actor.channel).await? {
            return Ok(Found::One(game.id));
        }
        let mut games = self.inbox(actor).await?;
        // In a channel that games share, a command is about those.
        if games.iter().any(|game| game.channel == Some(actor.channel)) {
            games.retain(|game| game.channel == Some(actor.channel));
        }
        let fits = |game: &&GameRecord| match wanted {
            Wanted::OnMyMove => game.waits_on(actor.player.id),
            Wanted::OnTheirMove => !game.waits_on(actor.player.id),
            Wanted::Running | Wanted::Any => true,
        };
        let mut ids: Vec<GameId> = games
            .iter()
            .filter(fits)
            .map(|game| game.id)
            .take(CHOICES)
            .collect();
        if ids.is_empty() && wanted == Wanted::Any {
            ids = self
                .history(actor.player.id, actor.server, CHOICES as u32)
                .await?;
        }
        match (&ids[..], &games[..]) {
            ([id], _) => Ok(Found::One(*id)),
            // The command itself then says why it does not fit.
            ([], [only]) => Ok(Found::One(only.id)),
            ([], []) => Err(Denied::NoGames),
            ([], _) if wanted == Wanted::OnMyMove => Err(Denied::NoGameWaits),
            ([], _) => Err(Denied::YourTurn),
            _ => Ok(Found::Several(self.load_games(&ids).await?)),
        }
    }
}
