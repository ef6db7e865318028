//! `/puzzle`, and a puzzle's buttons.

use std::sync::Arc;

use super::rules::meant_variant;
use super::web;
use crate::chat::context::{Chat, Result};
use crate::chat::options::{VariantName, Words};
use crate::chat::protocol::action::{PuzzleStep, Tap};
use crate::chat::protocol::message::{Button, Message};
use crate::chat::spec::{Handler, command};
use crate::chat::study::keep;
use crate::chat::views::move_picker::move_form;
use crate::chat::views::puzzles::PuzzleBoard;
use crate::chat::views::questions::misread;
use crate::host::{Analysis, Denied, PuzzleAction, Solving};
use crate::language::{Text, text};
use crate::model::{DailyId, PuzzleId};
use crate::notation::{MAX_MOVE_CHARS, coordinates, parse_coordinates, read_chat_move};
use crate::rules::Variant;
use crate::wording::offered_moves::CheckMarks;
use crate::wording::puzzles::news;

command! {
    pub struct Puzzle = "puzzle", Anyone {
        variant: Option<VariantName>,
        typed as "move": Option<Words<{ MAX_MOVE_CHARS as u16 }>>,
    }
}

impl Handler for Puzzle {
    async fn run(self, chat: &Chat<'_>) -> Result {
        let Some(text) = self.typed.as_deref() else {
            return next(chat, &meant_variant(chat, self.variant.as_deref()).await?.0).await;
        };
        let solving = chat.host.solving(&chat.actor, None).await?;
        let open = solving.puzzle.start().variant();
        if let Some(name) = self.variant.as_deref()
            && chat.host.variant_named(&chat.actor, name).await?.id() != open.id()
        {
            return Err(text!("puzzle-other-variant", variant = open).into());
        }
        play_typed(chat, solving, text).await
    }
}

fn board<'a>(chat: &'a Chat<'_>, solving: &'a Solving) -> PuzzleBoard<'a> {
    PuzzleBoard {
        solving,
        reader: chat.reader(),
        has_web_board: chat.host.has_web_board(),
    }
}

fn plain(chat: &Chat<'_>, solving: &Solving) -> Message {
    board(chat, solving).pieces(Text::default(), 0, false)
}

pub async fn next(chat: &Chat<'_>, variant: &Arc<Variant>) -> Result {
    Ok(chat.privately(plain(
        chat,
        &chat.host.next_puzzle(&chat.actor, variant).await?,
    )))
}

pub async fn daily(chat: &Chat<'_>, id: DailyId) -> Result {
    Ok(chat.aside(plain(
        chat,
        &chat.host.open_daily_puzzle(&chat.actor, id).await?,
    )))
}

/// A step in the puzzle as it stood after `ply` plies. `typed` is what its form was given.
pub async fn step(
    chat: &Chat<'_>,
    id: PuzzleId,
    ply: u16,
    step: PuzzleStep,
    typed: Option<&str>,
) -> Result {
    let solving = chat.host.solving(&chat.actor, Some(id)).await?;
    if solving.attempt.ply != ply || (solving.is_over() != (step == PuzzleStep::Analyse)) {
        return Ok(chat.privately(plain(chat, &solving)));
    }
    let board = board(chat, &solving);
    let action = match (step, typed) {
        (PuzzleStep::Hint, _) => PuzzleAction::Hint,
        (PuzzleStep::Solution, _) => PuzzleAction::Reveal,
        (PuzzleStep::Web, _) => return web::open_page(chat, None, &format!("/puzzles/{id}")).await,
        (PuzzleStep::Analyse, _) => {
            let analysis = Analysis::new(solving.line.clone(), solving.puzzle.start().turn(), None);
            return Ok(chat.aside(keep(chat, analysis, 0).await?.pieces(Text::default(), 0)));
        }
        (PuzzleStep::Tap(Tap::Pieces(page)), _) => {
            return Ok(chat.privately(board.pieces(Text::default(), page, false)));
        }
        (PuzzleStep::Tap(Tap::Piece(square, page)), _) => {
            return Ok(chat.privately(board.targets(&square, page).ok_or(Denied::PuzzleMovedOn)?));
        }
        (PuzzleStep::Tap(Tap::Form), None) => return Ok(move_form(&board.tap(Tap::Form)).into()),
        (PuzzleStep::Tap(Tap::Form), Some(text)) => return play_typed(chat, solving, text).await,
        (PuzzleStep::Tap(Tap::Target(text)), _) => PuzzleAction::Play(
            parse_coordinates(solving.line.position(), &text).ok_or(Denied::PuzzleMovedOn)?,
        ),
    };
    answer(chat, solving, action).await
}

/// Text that is no legal move is explained, and does not count as a try.
async fn play_typed(chat: &Chat<'_>, solving: Solving, text: &str) -> Result {
    if solving.is_over() {
        return Ok(chat.privately(plain(chat, &solving)));
    }
    let position = solving.line.position();
    let error = match read_chat_move(position, text, chat.locale()) {
        Ok(mv) => return answer(chat, solving, PuzzleAction::Play(mv)).await,
        Err(error) => error,
    };
    let board = board(chat, &solving);
    let choice = |label, mv| Button::new(label, &board.tap(Tap::Target(coordinates(position, mv))));
    let question = misread(
        position,
        CheckMarks::Hidden,
        board.scene(),
        &error,
        chat.reader(),
        chat.source,
        choice,
    );
    Ok(chat.privately(question.buttons([Button::new(
        text!("button-back-to-board"),
        &board.tap(Tap::Pieces(0)),
    )])))
}

async fn answer(chat: &Chat<'_>, solving: Solving, action: PuzzleAction) -> Result {
    let answered = chat
        .host
        .answer_puzzle(&chat.actor, solving, action)
        .await?;
    let is_hinted = matches!(action, PuzzleAction::Hint);
    Ok(
        chat.privately(board(chat, &answered.solving).pieces(
            news(&answered, action),
            0,
            is_hinted,
        )),
    )
}
