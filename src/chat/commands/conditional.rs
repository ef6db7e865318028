//! `/if`: conditional moves.

use crate::chat::context::{Chat, Result};
use crate::chat::game_actions::in_game;
use crate::chat::options::{MoveList, RunningGame};
use crate::chat::protocol::action::Verb;
use crate::chat::protocol::markdown::quote;
use crate::chat::protocol::message::Message;
use crate::chat::spec::{Handler, command};
use crate::chat::views::boards::button;
use crate::chat::views::refusals::Refusal;
use crate::host::{Denied, GameAction, LineError, LoadedGame, NewLines, Wanted};
use crate::language::{Locale, Text, Vocabulary, text};
use crate::model::{GameId, Revision};
use crate::notation::{MoveTexts, ReadError, read_chat_move, shown_moves};
use crate::rules::{Color, Game, Move, Position};
use crate::wording::conditional::spell_line;
use crate::wording::illegal_moves::explain_in_full;
use crate::wording::offered_moves::CheckMarks;
use crate::wording::phrases::title;

/// The words for any move of the opponent's.
const ANY: [&str; 3] = ["any", "anything", "*"];

/// How many of the opponent's moves are tried as a sample of any. Some variants have thousands.
const SAMPLES: usize = 200;

command! {
    pub struct If = "if", Anyone {
        line: Option<MoveList>,
        clear: Option<bool>,
        game: Option<RunningGame>,
    }
}

impl Handler for If {
    async fn run(self, chat: &Chat<'_>) -> Result {
        let named = self.game.as_deref();
        let wanted = Wanted::OnTheirMove;
        if self.clear == Some(true) {
            return in_game(chat, named, wanted, Verb::ClearPlans, |game| {
                clear(chat, game, None)
            })
            .await;
        }
        match self.line.as_deref() {
            Some(text) => {
                in_game(chat, named, wanted, Verb::Plan(text.to_owned()), |game| {
                    add(chat, game, None, text)
                })
                .await
            }
            None => in_game(chat, named, wanted, Verb::Plans, |game| list(chat, game)).await,
        }
    }
}

pub async fn add(chat: &Chat<'_>, game: GameId, revision: Option<Revision>, text: &str) -> Result {
    let loaded = chat.view(game).await?;
    let color = loaded.check_seat(&chat.actor, revision)?;
    let action = GameAction::AddLines(Box::new(read_lines(
        loaded.position(),
        color,
        text,
        chat.locale(),
    )?));
    let done = chat
        .host
        .act(&chat.actor, game, Some(loaded.record.revision), action)
        .await?;
    read_back(chat, &done.loaded).await
}

pub async fn clear(chat: &Chat<'_>, game: GameId, revision: Option<Revision>) -> Result {
    let done = chat
        .host
        .act(&chat.actor, game, revision, GameAction::ClearLines)
        .await?;
    read_back(chat, &done.loaded).await
}

pub async fn list(chat: &Chat<'_>, game: GameId) -> Result {
    read_back(chat, &chat.view(game).await?).await
}

async fn read_back(chat: &Chat<'_>, loaded: &LoadedGame) -> Result {
    let owner = loaded.check_seat(&chat.actor, None)?;
    let lines = chat
        .host
        .conditional_lines(loaded, chat.reader().id)
        .await?;
    let title = title(loaded);
    if lines.is_empty() {
        return Ok(chat.privately(Message::new(text!("conditional-none", title))));
    }
    let message = Message::new(text!("conditional-heading", title))
        .bullets(
            lines
                .iter()
                .map(|line| spell_line(loaded.position(), line, owner)),
        )
        .footnote(text!("conditional-key"))
        .buttons([button(loaded, text!("button-clear"), Verb::ClearPlans)]);
    Ok(chat.privately(message))
}

/// Reads lines that `;` or `or` separates. Within a line the moves follow one another.
fn read_lines(position: &Position, owner: Color, text: &str, locale: Locale) -> Result<NewLines> {
    let english = Vocabulary::of_lines(locale.language, position.variant()).in_english(text);
    let spaced = english.replace([';', '\n'], " or ");
    let words: Vec<&str> = spaced.split_whitespace().collect();
    let mut lines = NewLines::new(position, owner);
    for line in words.split(|word| word.trim_matches(',').eq_ignore_ascii_case("or")) {
        let mut texts = MoveTexts::new(position.variant(), line, locale);
        while let Some(mut text) = texts.next_in(lines.current().position()) {
            lines.check_room()?;

            if ANY.contains(&text.to_lowercase().as_str()) {
                let Some(reply) = texts.next_in(lines.current().position()) else {
                    return Err(Denied::Line(LineError::NoReply).into());
                };
                let sample = sample_before(lines.current().position(), &reply, locale)
                    .ok_or(Denied::Line(LineError::PastTheEnd))?;
                lines.push_any(sample)?;
                text = reply;
            }
            match read_chat_move(lines.current().position(), &text, locale) {
                Ok(mv) => lines.push(mv)?,
                Err(error) => return Err(misread(lines.current(), owner, &text, &error)),
            }
        }
        lines.end_line()?;
    }
    Ok(lines)
}

/// A move to stand for any: if possible, one after which `reply` is a clear move.
fn sample_before(position: &Position, reply: &str, locale: Locale) -> Option<Move> {
    let moves = position.legal_moves();
    let allows_reply = |mv: &&Move| read_chat_move(&position.after(**mv), reply, locale).is_ok();
    moves
        .iter()
        .take(SAMPLES)
        .find(allows_reply)
        .or(moves.first())
        .copied()
}

/// Says why `text` is no clear move at the end of `line`.
fn misread(line: &Game, owner: Color, text: &str, error: &ReadError) -> Refusal {
    let typed = quote(text);
    let cause = explain_in_full(line.position(), CheckMarks::Hidden, error);
    let reason = if !line.moves().is_empty() {
        text!(
            "conditional-misread",
            moves = shown_moves(line, 0),
            typed,
            cause
        )
    } else if owner == line.position().turn() {
        text!("conditional-misread-own", typed, cause)
    } else {
        text!("conditional-misread-first", typed, cause)
    };
    Text::sentences([reason, text!("nothing-saved")]).into()
}
