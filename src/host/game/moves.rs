//! Making a move, and the conditional moves that answer it.

use super::transaction::Transaction;
use crate::host::{Denied, Hesitation, Result, limits};
use crate::model::{Ending, News, OfferKind, PlayerId, Span};
use crate::notation::{coordinates, parse_coordinates, read_chat_move};
use crate::rules::{Color, Move};

/// For this long after an automatic reply, the same text is taken for a double send.
const ECHO_WINDOW: Span = Span::SECOND.times(30);

#[derive(Clone, Debug)]
pub enum MoveInput {
    /// A person's text. With `preview` it is only shown, however clear it is.
    Typed { text: String, preview: bool },
    /// Coordinates from a button.
    Picked { coordinates: String, ends_holiday: bool },
}

impl Transaction<'_> {
    pub async fn play(&mut self, color: Color, input: MoveInput) -> Result<()> {
        if color != self.loaded.turn() {
            return Err(Denied::NotYourTurn);
        }
        let mv = self.read(&input)?;
        let (id, ply) = (self.loaded.record.id, self.loaded.game.moves().len());

        let mut plans = if self.loaded.has_plans { self.db.plans(id).await? } else { Vec::new() };
        let mut next = Some(mv);
        while let Some(mv) = next {
            let played = self.apply(mv).await?;
            next = self.follow_plans(&mut plans, &played);
        }
        if self.loaded.has_plans {
            self.db.set_plans(id, &plans).await?;
        }
        let answered = self.loaded.game.moves().len() > ply + 1 && self.loaded.turn() == color;
        self.loaded.record.echo = match input {
            MoveInput::Typed { text, .. } if answered => Some(text.trim().to_lowercase()),
            _ => None,
        };
        self.post_board(News::Moved { ply }).await
    }

    /// The move that the input names, unless its player should be asked first.
    fn read(&self, input: &MoveInput) -> Result<Move> {
        let loaded = &self.loaded;
        let away = loaded.on_move().holiday_end.is_some();
        let (mv, hesitation) = match input {
            MoveInput::Picked { coordinates, ends_holiday } => {
                let mv = parse_coordinates(loaded.position(), coordinates).ok_or(Denied::Stale)?;
                (mv, (away && !ends_holiday).then_some(Hesitation::Holiday))
            }
            MoveInput::Typed { text, preview } => {
                let mv = read_chat_move(loaded.position(), text)
                    .map_err(|error| Denied::Misread(Box::new(loaded.clone()), Box::new(error)))?;
                let is_recent = self.now.service - loaded.record.clock.turn_began < ECHO_WINDOW;
                let reasons = [
                    (away, Hesitation::Holiday),
                    (is_recent && loaded.record.echo == Some(text.trim().to_lowercase()), Hesitation::Echo),
                    (*preview || loaded.on_move().settings.confirm, Hesitation::Preview),
                ];
                (mv, reasons.into_iter().find_map(|(applies, reason)| applies.then_some(reason)))
            }
        };
        hesitation.map_or(Ok(mv), |reason| Err(Denied::Hesitates(Box::new(loaded.clone()), mv, reason)))
    }

    /// Every move is made here. Gives its coordinates.
    async fn apply(&mut self, mv: Move) -> Result<String> {
        let (mover, text) = (self.loaded.turn(), coordinates(self.loaded.position(), mv));
        // A draw offer survives its maker's move, so that one can offer and then move.
        if self
            .loaded
            .offer
            .is_some_and(|offer| offer.kind != OfferKind::Draw || offer.player != self.loaded.players[mover].id)
        {
            self.close_offer().await?;
        }
        self.db.add_move(&self.loaded.record, self.loaded.game.moves().len(), &text, self.now.wall).await?;
        self.loaded.record.clock.press(mover, self.now.service);
        self.loaded.game.push(mv);
        let at_limit = (self.loaded.game.moves().len() >= limits::PLIES).then_some(Ending::MoveLimit);
        if let Some(ending) = Ending::on_board(self.loaded.game.status()).or(at_limit) {
            self.finish(ending, (ending == Ending::Checkmate).then_some(mover)).await?;
        }
        Ok(text)
    }

    /// Keeps the rest of the lines that foresaw `played`, and gives the reply that the player now on move planned.
    fn follow_plans(&self, plans: &mut Vec<(PlayerId, String)>, played: &str) -> Option<Move> {
        let rest = |(player, line): &(PlayerId, String)| {
            let (first, rest) = line.split_once(' ')?;
            (first == played && self.loaded.record.is_running()).then(|| (*player, rest.to_owned()))
        };
        *plans = plans.iter().filter_map(rest).collect();
        let (_, line) = plans.iter().find(|plan| plan.0 == self.loaded.on_move().id)?;
        parse_coordinates(self.loaded.position(), line.split(' ').next()?)
    }
}
