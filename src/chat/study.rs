//! The buttons of an analysis board.

use std::time::Duration;

use super::context::{Chat, Result};
use super::positions::read_start;
use super::protocol::action::{Study, Tap};
use super::protocol::attachment::Picture;
use super::protocol::markdown::quote;
use super::protocol::message::{Answer, Button, Job, Message, Reply};
use super::views::analysis_boards::AnalysisBoard;
use super::views::questions::misread;

use crate::engine::{Budget, Engine, Level, Review, best_move};
use crate::host::{Analysis, Denied, TreeEdit};
use crate::language::Locale;
use crate::language::{Text, text};
use crate::model::{AnalysisId, GameId, Revision};
use crate::notation::{ReadError, fen, parse_coordinates, read_line};
use crate::rules::{Game, Move};
use crate::wording::illegal_moves::explain_line;
use crate::wording::offered_moves::CheckMarks;
use crate::wording::reviews::severity_name;

/// The computer's answer on a private board is found on the request's own thread, so it must be quick.
const SPARRING_TIME: Duration = Duration::from_millis(300);
/// For judging a second try at a move.
const RETRY_NODES: u64 = 200_000;

/// A step on the board as it stood after `ply` plies. `typed` is what its form was given.
pub async fn step(
    chat: &Chat<'_>,
    id: AnalysisId,
    revision: Revision,
    ply: u16,
    step: Study,
    typed: Option<&str>,
) -> Result {
    let mut analysis = chat.host.analysis(&chat.actor, id).await?;
    if analysis.revision != revision {
        return Err(Denied::NoSuchAnalysis.into());
    }
    let board = AnalysisBoard::new(&analysis, ply.into(), chat.reader());
    let position = board.game.position();
    let moves = match (step, typed) {
        (Study::View, _) => return Ok(chat.privately(board.pieces(Text::default(), 0))),
        (Study::As(name), _) => {
            let variant = chat.host.variant_named(&chat.actor, &name).await?;
            let start = read_start(chat, &variant, Some(&fen(position))).await?;
            let copy = Analysis::new(Game::new(start), position.turn(), analysis.origin);
            return Ok(chat.privately(keep(chat, copy, 0).await?.pieces(Text::default(), 0)));
        }
        (Study::Note, None) => return Ok(board.note_form().into()),
        (Study::Note, Some(text)) => {
            return change(
                chat,
                analysis,
                board.game,
                TreeEdit::AddNote(text.to_owned()),
            )
            .await;
        }
        (Study::More, _) => return Ok(chat.privately(board.more())),
        (Study::ClearNote, _) => {
            return change(chat, analysis, board.game, TreeEdit::SetNote(String::new())).await;
        }
        (Study::Promote, _) => return change(chat, analysis, board.game, TreeEdit::Promote).await,
        (Study::Remove, _) => return change(chat, analysis, board.game, TreeEdit::Remove).await,
        (Study::Export, _) => {
            let file = Picture::text_file(
                format!("analysis-{id}.pgn"),
                text!("alt-notes"),
                analysis.pgn()?,
            );
            return Ok(chat.privately(board.more().picture(file)));
        }
        (Study::Best, _) => return hint(chat, board, analysis.origin).await,
        (Study::Tap(Tap::Pieces(page)), _) => {
            return Ok(chat.privately(board.pieces(Text::default(), page)));
        }
        (Study::Tap(Tap::Piece(square, page)), _) => {
            let targets = board.targets(&square, page).ok_or(Denied::NoSuchAnalysis)?;
            return Ok(chat.privately(targets));
        }
        (Study::Tap(Tap::Target(text)) | Study::Follow(text), _) => {
            vec![parse_coordinates(position, &text).ok_or(Denied::NoSuchAnalysis)?]
        }
        (Study::Tap(Tap::Form), None) => return Ok(board.moves_form().into()),
        (Study::Tap(Tap::Form), Some(text)) => match read_line(position, text, chat.locale()) {
            Ok(moves) => moves,
            Err(fault) => {
                let question = if fault.line.moves().is_empty() {
                    ask_again(chat, &board, &fault.error)
                } else {
                    Message::new(explain_line(&fault, quote))
                };
                let back = Button::new(text!("button-back-to-board"), &board.tap(Tap::Pieces(0)));
                return Ok(chat.privately(question.buttons([back])));
            }
        },
    };
    let ply = try_moves(&mut analysis, board.game, moves)?;
    let is_retry = analysis.has_computer && analysis.origin.is_some() && ply == 1;
    let remark = if is_retry {
        judge_retry(chat, &analysis).await?
    } else {
        Text::default()
    };
    let ply = let_computer_answer(chat, &mut analysis, ply).await?;
    Ok(chat.privately(keep(chat, analysis, ply).await?.pieces(remark, 0)))
}

/// What the engine thinks of a board's first move.
async fn judge_retry(chat: &Chat<'_>, analysis: &Analysis) -> Result<Text> {
    let mut line = analysis.game.clone();
    line.truncate(1);
    chat.host
        .check_fair_play(&chat.actor, &line, analysis.origin)
        .await?;
    let review = Review::of(
        &line,
        &Budget {
            limit: 2 * SPARRING_TIME,
            ..Budget::nodes(RETRY_NODES)
        },
    );
    Ok(match review.faults.first() {
        Some(fault) => text!("retry-fault", severity = severity_name(fault.severity)),
        None => text!("retry-good"),
    })
}

/// Edits the end of `line`, and shows the board where that leads.
async fn change(chat: &Chat<'_>, mut analysis: Analysis, line: Game, edit: TreeEdit) -> Result {
    let removes = matches!(edit, TreeEdit::Remove);
    let line = analysis.edit(line, edit)?;
    let ply = line.moves().len();
    if removes {
        // Redo must not lead into what is gone.
        analysis.game = line;
    }
    Ok(chat.privately(keep(chat, analysis, ply).await?.pieces(Text::default(), 0)))
}

fn ask_again(chat: &Chat<'_>, board: &AnalysisBoard, error: &ReadError) -> Message {
    let choice = |label, mv| board.move_button(label, mv);
    misread(
        board.game.position(),
        CheckMarks::Hidden,
        board.scene(),
        error,
        chat.reader(),
        chat.source,
        choice,
    )
}

/// Stores an analysis, and gives its board after `ply` plies.
pub async fn keep(chat: &Chat<'_>, mut analysis: Analysis, ply: usize) -> Result<AnalysisBoard> {
    chat.host.keep_analysis(&chat.actor, &mut analysis).await?;
    Ok(AnalysisBoard::new(&analysis, ply, chat.reader()))
}

/// The moves of a command's `moves` option, from the end of `line`.
pub fn read_moves(line: &Game, typed: Option<&str>, locale: Locale) -> Result<Vec<Move>> {
    let read = |text| {
        read_line(line.position(), text, locale).map_err(|fault| explain_line(&fault, quote))
    };
    Ok(typed.map(read).transpose()?.unwrap_or_default())
}

/// Plays moves at the end of `line`, has the buttons step through those, and gives the ply that they lead to.
pub fn try_moves(analysis: &mut Analysis, line: Game, moves: Vec<Move>) -> Result<usize> {
    let line = analysis.edit(line, TreeEdit::Play(moves))?;
    let ply = line.moves().len();
    // A line that has not been left is still there to redo.
    if !analysis.game.moves().starts_with(line.moves()) {
        analysis.game = line;
    }
    Ok(ply)
}

/// Adds the computer's move after `ply` plies, if it has a side and is to move there. Gives the ply to show.
pub async fn let_computer_answer(
    chat: &Chat<'_>,
    analysis: &mut Analysis,
    ply: usize,
) -> Result<usize> {
    let mut line = analysis.game.clone();
    line.truncate(ply);
    if !analysis.has_computer
        || line.position().turn() == analysis.viewer
        || line.status().is_over()
    {
        return Ok(ply);
    }
    chat.host
        .check_fair_play(&chat.actor, &line, analysis.origin)
        .await?;
    let level = Level::SPARRING;
    let budget = Budget {
        limit: SPARRING_TIME,
        ..level.budget()
    };
    let mut engine = Engine::new(line.start().variant(), budget.nodes);
    let verdict = engine.search(&line, &budget, level.handicap(fastrand::u64(..)), |_| ());
    try_moves(
        analysis,
        line,
        verdict.map(|verdict| verdict.best).into_iter().collect(),
    )
}

/// Follows a button's press with the engine's move.
async fn hint(chat: &Chat<'_>, board: AnalysisBoard, origin: Option<GameId>) -> Result {
    chat.host
        .check_fair_play(&chat.actor, &board.game, origin)
        .await?;
    let work = move |stop| match best_move(&board.game, &Budget::hint(stop)) {
        Some(verdict) => board.hint(&verdict),
        None => Message::new(text!("hint-no-move")),
    };
    Ok(Reply {
        job: Some(Job::short(chat.reader().id, work)),
        ..Answer::Acknowledge.into()
    })
}
