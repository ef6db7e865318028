//! What moderators can do.

use crate::host::game::start::check_room;
use crate::host::game::transaction::Transaction;
use crate::host::members::visibility::Place;
use crate::host::{Actor, Denied, Host, Result, limits};
use crate::model::{
    ChannelId, Ending, Fact, GameId, News, Player, Progress, Ruling, RulingKind, Server, Span,
};
use crate::rules::Color;

/// How far back the log is searched for rulings that the actor may see.
const SEARCHED_RULINGS: u32 = 200;

impl Host {
    pub async fn server(&self, actor: &Actor) -> Result<Server> {
        Ok(self
            .store
            .read()
            .await?
            .server(actor.server.ok_or(Denied::NeedsServer)?)
            .await?)
    }

    pub async fn configure_server(
        &self,
        actor: &Actor,
        change: impl FnOnce(&mut Server),
    ) -> Result<Server> {
        let id = actor.moderated_server()?;
        let mut db = self.begin(actor).await?;
        let before = db.server(id).await?;
        let mut server = before.clone();
        change(&mut server);
        db.save_server(&server).await?;
        if let Some(channel) = server.puzzle_channel
            && before.puzzle_channel != Some(channel)
        {
            db.repost_daily_puzzle(id, actor.now.wall.day(), channel, actor.now.service)
                .await?;
        }
        if before.results_channel.is_none() && server.results_channel.is_some() {
            db.start_bulletin(id, actor.now).await?;
        }
        db.commit().await?;
        Ok(server)
    }

    /// Has the server's paused games tried again at once, and gives their numbers.
    pub async fn retry_paused_games(&self, actor: &Actor) -> Result<Vec<GameId>> {
        self.retry_paused(actor.moderated_server()?, actor.now)
            .await
    }

    /// Rules on a game of the actor's server, logs that, and tells the game. A move takes it to `channel`.
    ///
    /// A number is enough for a ruling, which shows nothing of the game. A move does show it, so it is refused for a
    /// hidden game that is well where it is.
    pub async fn rule(
        &self,
        actor: &Actor,
        game: GameId,
        kind: RulingKind,
        channel: ChannelId,
        reason: &str,
    ) -> Result<()> {
        let server = actor.moderated_server()?;
        let mut db = self.begin(actor).await?;
        let outline = db
            .outline(game)
            .await?
            .filter(|game| game.server == server)
            .ok_or(Denied::NoSuchGame)?;
        let ruling = Ruling {
            game,
            moderator: actor.player.id,
            kind,
            reason: reason.to_owned(),
            at_wall: actor.now.wall,
        };
        db.add_ruling(server, &ruling).await?;
        db.retry_notices(Some(game), actor.now.service).await?;
        db.add_notice(
            game,
            None,
            Fact::Ruled {
                kind,
                reason: ruling.reason,
            },
            actor.now.service,
        )
        .await?;
        let now = actor.now;
        match kind {
            RulingKind::WhiteWins => {
                self.end_game(
                    &mut db,
                    &outline,
                    Ending::Adjudication,
                    Some(Color::White),
                    now,
                )
                .await?
            }
            RulingKind::BlackWins => {
                self.end_game(
                    &mut db,
                    &outline,
                    Ending::Adjudication,
                    Some(Color::Black),
                    now,
                )
                .await?
            }
            RulingKind::Draw => {
                self.end_game(&mut db, &outline, Ending::Adjudication, None, now)
                    .await?
            }
            RulingKind::Abort => {
                self.end_game(&mut db, &outline, Ending::Annulled, None, now)
                    .await?
            }
            RulingKind::Reopen => {
                let loaded = self.load(&mut db, game).await?;
                Transaction::new(&mut db, loaded, now).reopen().await?;
            }
            RulingKind::Move => {
                let loaded = self.load(&mut db, game).await?;
                if loaded.record.reachable && self.is_hidden(actor, Place::of_game(actor, &outline))
                {
                    return Err(Denied::NoSuchGame);
                }
                self.note_channel(&mut db, actor).await?;
                Transaction::new(&mut db, loaded, now)
                    .move_to(channel)
                    .await?;
            }
        }
        db.commit().await?;
        tracing::info!(
            server = server.0,
            game = game.0,
            moderator = ruling.moderator.0,
            ?kind,
            "a moderator ruled"
        );
        Ok(())
    }

    /// The server's latest rulings, or one game's, each with its moderator. Others' rulings on hidden games are left out.
    pub async fn rulings(
        &self,
        actor: &Actor,
        game: Option<GameId>,
        limit: usize,
    ) -> Result<Vec<(Ruling, Player)>> {
        let mut db = self.store.read().await?;
        let mut rulings = Vec::new();
        for ruling in db
            .rulings(actor.moderated_server()?, game, SEARCHED_RULINGS)
            .await?
        {
            let Some(game) = db.outline(ruling.game).await? else {
                continue;
            };
            if ruling.moderator == actor.player.id
                || !self.is_hidden(actor, Place::of_game(actor, &game))
            {
                let moderator = db.player(ruling.moderator).await?;
                rulings.push((ruling, moderator));
            }
            if rulings.len() == limit {
                break;
            }
        }
        Ok(rulings)
    }
}

impl Transaction<'_> {
    /// A game that ended on the board loses its last move. The player on move gets time enough to notice.
    async fn reopen(&mut self) -> Result<()> {
        let plies = self.loaded.game.moves().len();
        if self.loaded.record.is_running() {
            return Err(Denied::StillRunning);
        }
        if self.loaded.players.0.iter().any(Player::is_erased) {
            return Err(Denied::PlayerErased);
        }
        for player in self
            .loaded
            .players
            .0
            .iter()
            .filter(|player| !player.is_computer())
        {
            check_room(self.db, player.id).await?;
        }
        if self.loaded.game.status().is_over() || plies >= limits::PLIES {
            self.rewind(plies.saturating_sub(1)).await?;
        }
        if let Some(tournament) = self.loaded.record.tournament {
            self.db
                .reopen_pairing(tournament, self.loaded.record.id, self.now.service)
                .await?;
        }
        let turn = self.loaded.turn();
        let record = &mut self.loaded.record;
        record.progress = Progress::Running {
            to_move: self.loaded.players[turn].id,
        };
        record.ended_wall = None;
        record.clock.begin_turn(self.now.service);
        *record.clock.time_mut(turn) = record
            .clock
            .time(turn)
            .max(record.clock.control.initial().min(Span::DAY));
        self.post_board(News::Reopened).await?;
        self.save().await
    }

    /// Has the game's next thread opened in `channel`, or beside it if that is another game's.
    async fn move_to(&mut self, channel: ChannelId) -> Result<()> {
        let parent = self
            .db
            .game_in_thread(channel)
            .await?
            .map_or(channel, |other| other.parent);
        let record = &mut self.loaded.record;
        record.parent = parent;
        record.channel = None;
        record.anchor = None;
        // The rest of its tournament would be just as far out of reach.
        if let Some(tournament) = record.tournament
            && !record.reachable
        {
            self.db.move_tournament(tournament, channel, parent).await?;
            self.db
                .touch_tournament(tournament, self.now.service)
                .await?;
        }
        // Its new channel may be hidden from them.
        self.db.remove_watchers(self.loaded.record.id).await?;
        self.post(Fact::Rehomed).await?;
        self.save().await
    }
}
