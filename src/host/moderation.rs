//! What moderators can do.

use super::edit::Edit;
use super::start::check_room;
use super::visibility::Place;
use super::{Denied, Host, Result, Visit, limits};
use crate::rules::Color;
use crate::store::{ChannelId, Ending, Fact, GameId, News, Player, Progress, Ruling, RulingKind, Server};
use crate::time::Span;

/// How far back the log is searched for rulings that the visitor may see.
const SEARCHED_RULINGS: u32 = 200;

impl Host {
    pub async fn server(&self, visit: &Visit) -> Result<Server> {
        Ok(self.store.read().await?.server(visit.server.ok_or(Denied::NeedsServer)?).await?)
    }

    pub async fn configure_server(&self, visit: &Visit, change: impl FnOnce(&mut Server)) -> Result<Server> {
        let id = visit.moderated_server()?;
        let mut db = self.begin(visit).await?;
        let mut server = db.server(id).await?;
        change(&mut server);
        db.save_server(&server).await?;
        db.commit().await?;
        Ok(server)
    }

    /// Has the server's paused games tried again at once, and gives their numbers.
    pub async fn retry_paused_games(&self, visit: &Visit) -> Result<Vec<GameId>> {
        self.retry_paused(visit.moderated_server()?, visit.now).await
    }

    /// Rules on a game of the visitor's server, logs that, and tells the game. A move takes it to `channel`.
    ///
    /// A number is enough for a ruling, which shows nothing of the game. A move does show it, so it is refused for a
    /// hidden game that is well where it is.
    pub async fn rule(
        &self,
        visit: &Visit,
        game: GameId,
        kind: RulingKind,
        channel: ChannelId,
        reason: &str,
    ) -> Result<()> {
        let server = visit.moderated_server()?;
        let mut db = self.begin(visit).await?;
        let outline = db.outline(game).await?.filter(|game| game.server == server).ok_or(Denied::NoSuchGame)?;
        let ruling =
            Ruling { game, moderator: visit.player.id, kind, reason: reason.to_owned(), at_wall: visit.now.wall };
        db.add_ruling(server, &ruling).await?;
        db.retry_notices(Some(game), visit.now.service).await?;
        db.add_notice(game, None, Fact::Ruled { kind, reason: ruling.reason }, visit.now.service).await?;
        let now = visit.now;
        match kind {
            RulingKind::WhiteWins => {
                self.end_game(&mut db, &outline, Ending::Adjudication, Some(Color::White), now).await?
            }
            RulingKind::BlackWins => {
                self.end_game(&mut db, &outline, Ending::Adjudication, Some(Color::Black), now).await?
            }
            RulingKind::Draw => self.end_game(&mut db, &outline, Ending::Adjudication, None, now).await?,
            RulingKind::Abort => self.end_game(&mut db, &outline, Ending::Annulled, None, now).await?,
            RulingKind::Reopen => {
                let table = self.load(&mut db, game).await?;
                Edit::new(&mut db, table, now).reopen().await?;
            }
            RulingKind::Move => {
                let table = self.load(&mut db, game).await?;
                if table.record.reachable && self.is_hidden(visit, Place::of_game(visit, &outline)) {
                    return Err(Denied::NoSuchGame);
                }
                self.note_channel(&mut db, visit).await?;
                Edit::new(&mut db, table, now).move_to(channel).await?;
            }
        }
        db.commit().await?;
        tracing::info!(server = server.0, game = game.0, moderator = ruling.moderator.0, ?kind, "a moderator ruled");
        Ok(())
    }

    /// The server's latest rulings, or one game's, each with its moderator. Others' rulings on hidden games are left out.
    pub async fn rulings(&self, visit: &Visit, game: Option<GameId>, limit: usize) -> Result<Vec<(Ruling, Player)>> {
        let mut db = self.store.read().await?;
        let mut rulings = Vec::new();
        for ruling in db.rulings(visit.moderated_server()?, game, SEARCHED_RULINGS).await? {
            let Some(game) = db.outline(ruling.game).await? else { continue };
            if ruling.moderator == visit.player.id || !self.is_hidden(visit, Place::of_game(visit, &game)) {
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

impl Edit<'_> {
    /// A game that ended on the board loses its last move. The player on move gets time enough to notice.
    async fn reopen(&mut self) -> Result<()> {
        let plies = self.table.game.moves().len();
        if self.table.record.is_running() {
            return Err(Denied::StillRunning);
        }
        if self.table.players.0.iter().any(Player::is_erased) {
            return Err(Denied::PlayerErased);
        }
        for player in self.table.players.0.iter().filter(|player| !player.is_computer()) {
            check_room(self.db, player.id).await?;
        }
        if self.table.game.status().is_over() || plies >= limits::PLIES {
            self.rewind(plies.saturating_sub(1)).await?;
        }
        let (turn, record) = (self.table.turn(), &mut self.table.record);
        record.progress = Progress::Running { to_move: self.table.players[turn].id };
        record.clock.begin_turn(self.now.service);
        *record.clock.time_mut(turn) = record.clock.time(turn).max(record.clock.control.initial().min(Span::DAY));
        self.post_board(News::Reopened).await?;
        self.save().await
    }

    /// Has the game's next thread opened in `channel`, or beside it if that is another game's.
    async fn move_to(&mut self, channel: ChannelId) -> Result<()> {
        let parent = self.db.game_in_thread(channel).await?.map_or(channel, |other| other.parent);
        let record = &mut self.table.record;
        (record.parent, record.channel, record.anchor) = (parent, None, None);
        // The rest of its tournament would be just as far out of reach.
        if let Some(tournament) = record.tournament
            && !record.reachable
        {
            self.db.move_tournament(tournament, channel, parent).await?;
            self.db.touch_tournament(tournament, self.now.service).await?;
        }
        self.post(Fact::Rehomed).await?;
        self.save().await
    }
}
