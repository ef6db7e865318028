//! `/move`, and moving by taps: pick a piece, pick one of its marked targets, confirm.

use crate::chat::context::{Chat, Result};
use crate::chat::game_actions::{in_game, report};
use crate::chat::options::{MoveText, WaitingGame, strip_label};
use crate::chat::protocol::action::{Action, Tap, Verb};
use crate::chat::protocol::message::{Answer, Message};
use crate::chat::protocol::request::Source;
use crate::chat::spec::{Handler, command};
use crate::chat::views::boards::{move_button, scene};
use crate::chat::views::move_picker::{Picker, move_form};
use crate::chat::views::questions::{confirmation, misread};
use crate::host::{Denied, Hesitation, MoveInput, Played, Question, Wanted};
use crate::language::{Text, text};
use crate::model::{GameId, Revision};
use crate::notation::parse_coordinates;
use crate::wording::offered_moves::CheckMarks;
use crate::wording::phrases::title;

command! {
    pub struct MakeMove = "move", Anyone {
        typed as "move": MoveText,
        game: Option<WaitingGame>,
    }
}

impl Handler for MakeMove {
    async fn run(self, chat: &Chat<'_>) -> Result {
        let text = strip_label(&self.typed).to_owned();
        let verb = Verb::Type(text.clone());
        let input = MoveInput::Typed {
            text,
            preview: false,
        };
        in_game(chat, self.game.as_deref(), Wanted::OnMyMove, verb, |game| {
            play(chat, game, None, input)
        })
        .await
    }
}

/// Every move of a member's comes through here.
pub async fn play(
    chat: &Chat<'_>,
    game: GameId,
    revision: Option<Revision>,
    input: MoveInput,
) -> Result {
    let question = match chat.host.play(&chat.actor, game, revision, &input).await? {
        Played::Done(done) => return Ok(report(chat, done).await),
        Played::Asks(loaded, Question::Confirm(mv, reason)) => {
            confirmation(&loaded, mv, reason, chat.reader(), chat.source)
        }
        Played::Asks(loaded, Question::Misread(error)) => {
            let choice = |label: Text, mv| move_button(&loaded, label, mv);
            misread(
                loaded.position(),
                CheckMarks::of(&loaded),
                scene(&loaded, chat.reader()),
                &error,
                chat.reader(),
                chat.source,
                choice,
            )
        }
    };
    Ok(chat.privately(question))
}

pub async fn tap(chat: &Chat<'_>, game: GameId, revision: Option<Revision>, tap: Tap) -> Result {
    let loaded = chat.view(game).await?;
    if loaded.check_seat(&chat.actor, revision)? != loaded.turn() {
        return Err(Denied::NotYourTurn.into());
    }
    let reader = chat.reader();
    let step = |tap: Tap| Action::Game(game, Some(loaded.record.revision), Verb::Tap(tap));
    let picker = Picker {
        game: &loaded.game,
        scene: scene(&loaded, reader),
        marks: CheckMarks::of(&loaded),
        reader,
        step: &step,
    };
    let message = match tap {
        Tap::Form => return Ok(move_form(&step(Tap::Form)).into()),
        Tap::Pieces(page) => {
            let heading = text!("pick-heading", title = title(&loaded));
            picker.pieces(Message::new(heading), page, Vec::new())
        }
        Tap::Piece(square, page) => picker.targets(&square, page).ok_or(Denied::Stale)?,
        Tap::Target(coordinates) if reader.settings.skips_confirm => {
            let input = MoveInput::Picked {
                coordinates,
                ends_vacation: false,
            };
            return play(chat, game, Some(loaded.record.revision), input).await;
        }
        Tap::Target(text) => {
            let mv = parse_coordinates(loaded.position(), &text).ok_or(Denied::Stale)?;
            let reason = if reader.ends_vacation_by_moving(chat.actor.now) {
                Hesitation::Vacation
            } else {
                Hesitation::Preview
            };
            confirmation(&loaded, mv, reason, reader, chat.source)
        }
    };
    Ok(chat.privately(message))
}

/// Clears a question away. A public one was put to the player on move, so only they may.
pub async fn cancel(chat: &Chat<'_>, game: GameId) -> Result {
    if let Source::Button { private: false, .. } = chat.source {
        let loaded = chat.view(game).await?;
        if loaded.check_seat(&chat.actor, None)? != loaded.turn() {
            return Err(Denied::NotYourTurn.into());
        }
    }
    Ok(Answer::Replace(Message::new(text!("cancelled"))).into())
}
