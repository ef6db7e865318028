//! The start of a game.

use std::sync::Arc;

use super::transaction::Transaction;
use crate::host::{Denied, LoadedGame, Result, limits};
use crate::model::{
    ChannelId, Control, Fact, GameClock, GameId, GameRecord, MessageId, Now, Player, PlayerId,
    Progress, Revision, RulesetId, ServerId, Span, TournamentId,
};
use crate::notation::fen;
use crate::rules::{ByColor, Color, Game, Position, Variant};
use crate::store::Db;

/// All that is settled before the first move.
pub(in crate::host) struct Fixture {
    pub server: ServerId,
    /// Where its thread is to be opened, from the message `anchor` if there is one.
    pub parent: ChannelId,
    pub anchor: Option<MessageId>,
    pub ruleset: RulesetId,
    pub start: Position,
    pub players: ByColor<Player>,
    pub control: Control,
    pub rated: bool,
    pub is_assisted: bool,
    pub tournament: Option<TournamentId>,
    pub on_ladder: bool,
}

/// A start for a new game of a variant, which is drawn by lot if the variant is shuffled.
pub fn draw_start(variant: &Arc<Variant>) -> Position {
    Position::shuffled_start(variant, fastrand::u64(..))
}

/// Seats two players: the first with that colour, or else by chance.
pub(in crate::host) fn seat(
    first: Player,
    second: Player,
    plays_white: Option<bool>,
) -> ByColor<Player> {
    ByColor(if plays_white.unwrap_or_else(fastrand::bool) {
        [first, second]
    } else {
        [second, first]
    })
}

/// How many more games a player may begin.
pub(in crate::host) async fn room_for_games(db: &mut Db, player: PlayerId) -> Result<usize> {
    Ok(limits::RUNNING_GAMES.saturating_sub(db.running_game_ids(player).await?.len()))
}

pub(in crate::host) async fn check_room(db: &mut Db, player: PlayerId) -> Result<()> {
    if room_for_games(db, player).await? == 0 {
        Err(Denied::TooManyGames)
    } else {
        Ok(())
    }
}

pub(in crate::host) fn check_playable(start: &Position) -> Result<()> {
    if Game::new(start.clone()).status().is_over() {
        Err(Denied::StartIsOver)
    } else {
        Ok(())
    }
}

impl Fixture {
    /// Every game begins here.
    pub async fn begin(self, db: &mut Db, now: Now) -> Result<LoadedGame> {
        let mut record = GameRecord {
            id: GameId::default(),
            server: self.server,
            parent: self.parent,
            anchor: self.anchor,
            channel: None,
            reachable: true,
            has_computer: self.players.0.iter().any(Player::is_computer),
            is_assisted: self.is_assisted,
            version: db.version_of(self.server, self.ruleset).await?,
            awaits_board: true,
            ruleset: self.ruleset,
            start: fen(&self.start),
            white: self.players[Color::White].id,
            black: self.players[Color::Black].id,
            started_wall: now.wall,
            ended_wall: None,
            rated: self.rated,
            tournament: self.tournament,
            on_ladder: self.on_ladder,
            revision: Revision(0),
            progress: Progress::Running {
                to_move: self.players[self.start.turn()].id,
            },
            clock: GameClock::new(self.control, now.service),
            placement: None,
            in_opening: false,
            echo: None,
            wake_at: None,
        };
        record.id = db.add_game(&record).await?;
        let loaded = LoadedGame {
            record,
            game: Game::new(self.start),
            players: self.players,
            offer: None,
            outage: Span::ZERO,
            ratings: Vec::new(),
            site: None,
            has_plans: false,
            has_notices: false,
        };
        let mut transaction = Transaction::new(db, loaded, now);
        transaction.post(Fact::Started).await?;
        transaction.save().await?;
        Ok(transaction.loaded)
    }
}
