//! `/analyse`: a private board for trying moves, with the engine's hints and reviews.

use std::sync::Arc;
use std::time::Duration;

use super::rules::meant_variant;
use crate::chat::context::{Chat, Result};
use crate::chat::game_actions::find_game;
use crate::chat::options::{AnyGame, Fen, Number, TextFile, VariantName, Words};
use crate::chat::positions::{fitting_positions, read_start};
use crate::chat::protocol::action::{Study, Tap, Verb};
use crate::chat::protocol::markdown::{escape, quote};
use crate::chat::protocol::message::{Answer, Button, Job, MAX_ROWS, MENU_ENTRIES, Message, Reply};
use crate::chat::spec::{Handler, command};
use crate::chat::views::analysis_boards::AnalysisBoard;

use crate::chat::views::move_picker::move_form;
use crate::chat::views::questions::{misread, which_game};
use crate::chat::views::refusals::Refusal;
use crate::chat::views::reviews::word_review;
use crate::engine::{Budget, best_move};
use crate::host::{Analysis, Denied, Found, TreeEdit, Wanted};
use crate::language::{Text, text};
use crate::model::{AnalysisId, GameId, Revision};
use crate::notation::{fen, parse_coordinates, read_chat_move, read_pgn};
use crate::rules::{Color, Game, Move, Position, Variant};
use crate::wording::illegal_moves::explain_pgn;
use crate::wording::offered_moves::CheckMarks;
use crate::wording::phrases::title;

const HINT_NODES: u64 = 600_000;
const HINT_TIME: Duration = Duration::from_secs(3);
const REVIEW_NODES: u64 = 2_500_000;
const REVIEW_TIME: Duration = Duration::from_secs(15);

command! {
    pub struct Analyse = "analyse", Anyone {
        game: Option<AnyGame>,
        variant: Option<VariantName>,
        fen: Option<Fen>,
        pgn: Option<Words<6000>>,
        file: Option<TextFile>,
        number: Option<Number<1, 1000>>,
    }
}

impl Handler for Analyse {
    async fn run(self, chat: &Chat<'_>) -> Result {
        let variant = match &self.variant {
            Some(name) => Some(chat.host.variant_named(&chat.actor, name).await?),
            None => None,
        };
        if let Some(pgn) = self.given_pgn()? {
            return from_pgn(chat, pgn, variant, self.number.map_or(1, |number| number.0)).await;
        }
        if variant.is_none() && self.fen.is_none() {
            match find_game(chat, self.game.as_deref(), Wanted::Any).await {
                Ok(Found::One(game)) => return from_game(chat, game, None).await,
                Ok(Found::Several(games)) => {
                    return Ok(chat.privately(which_game(
                        &games,
                        &Verb::Analyse(None),
                        chat.reader(),
                    )));
                }
                Err(Refusal::Denied(Denied::NoGames)) => {}
                Err(refusal) => return Err(refusal),
            }
        }
        let (variant, _) = meant_variant(chat, self.variant.as_deref()).await?;
        if let Some(text) = self.fen.as_deref()
            && self.variant.is_none()
        {
            let mut fitting = fitting_positions(chat, text).await?;
            fitting.sort_by_key(|position| position.variant().id() != variant.id());
            if let [likeliest, others @ ..] = &fitting[..] {
                return open_among(chat, likeliest, others).await;
            }
        }
        let start = read_start(chat, &variant, self.fen.as_deref()).await?;
        let viewer = start.turn();
        open(chat, Game::new(start), viewer, Text::default()).await
    }
}

impl Analyse {
    fn given_pgn(&self) -> Result<Option<&str>> {
        let has_other_start = self.fen.is_some() || self.game.is_some();
        match (&self.file, &self.pgn) {
            (None, None) => Ok(None),
            (Some(file), None) if !has_other_start => Ok(Some(&file.0)),
            (None, Some(line)) if !has_other_start => {
                let mut outside_braces = line.split(['{', '}']).step_by(2);
                if outside_braces.any(|part| part.contains(';')) {
                    return Err(text!("analyse-semicolon").into());
                }
                Ok(Some(line))
            }
            _ => Err(text!("analyse-one-source").into()),
        }
    }
}

/// Opens the game with that `number` in a PGN, counted from one.
async fn from_pgn(
    chat: &Chat<'_>,
    pgn: &str,
    variant: Option<Arc<Variant>>,
    number: u16,
) -> Result {
    let variant = match variant {
        Some(variant) => Some(variant),
        None => chat.host.tagged_variant(&chat.actor, pgn).await?,
    };
    let mut games = read_pgn(pgn, variant.as_ref());
    let chosen = games
        .nth(usize::from(number) - 1)
        .ok_or_else(|| text!("analyse-few-games", number))?;
    let chosen = chosen.map_err(|error| {
        text!(
            "analyse-bad-pgn",
            cause = explain_pgn(&error, quote, escape)
        )
    })?;
    let note = match games.next() {
        Some(_) => text!("analyse-which-game", number),
        None => Text::default(),
    };
    open(chat, chosen.game, Color::White, note).await
}

/// Opens a game's position after `ply` plies, or its present one.
pub async fn from_game(chat: &Chat<'_>, id: GameId, ply: Option<u16>) -> Result {
    let mut analysis = chat.host.analysis_of(&chat.actor, id).await?;
    let played = analysis.main_line()?;
    // A line that the game has not overtaken is still there to redo.
    if !analysis.game.moves().starts_with(played.moves()) {
        analysis.game = played.clone();
    }
    let ply = played
        .moves()
        .len()
        .min(ply.map_or(usize::MAX, usize::from));
    chat.host.keep_analysis(&chat.actor, &mut analysis).await?;
    let board = AnalysisBoard::new(&analysis, ply, chat.reader());
    let analysis = chat
        .host
        .open_analysis(&chat.actor, loaded.game, viewer, Some(id))
        .await?;
    let board = AnalysisBoard::new(
        &analysis,
        ply.map_or(usize::MAX, usize::from),
        chat.reader(),
    );
    // A message of its own, so that a review which offered it stays.
    Ok(chat.aside(board.pieces(Text::default(), 0)))
}

async fn open(chat: &Chat<'_>, game: Game, viewer: Color, note: Text) -> Result {
    let analysis = chat
        .host
        .open_analysis(&chat.actor, game, viewer, None)
        .await?;
    Ok(chat.privately(AnalysisBoard::new(&analysis, usize::MAX, chat.reader()).pieces(note, 0)))
}

/// Opens a position, and offers the `others` that its FEN could have meant.
async fn open_among(chat: &Chat<'_>, start: &Position, others: &[Position]) -> Result {
    let analysis = chat
        .host
        .open_analysis(&chat.actor, Game::new(start.clone()), start.turn(), None)
        .await?;
    let board = AnalysisBoard::new(&analysis, 0, chat.reader());
    let mut message = board.pieces(Text::default(), 0);
    if message.rows.len() < MAX_ROWS {
        let entries: Vec<Button> = others
            .iter()
            .take(MENU_ENTRIES)
            .map(|other| board.variant_button(other.variant()))
            .collect();
        message = message.menus(text!("menu-also-fits"), &entries);
    }
    Ok(chat.privately(message))
}

/// A step on the board as it stood after `ply` plies. `typed` is what its form was given.
pub async fn study(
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
    let mv = match (step, typed) {
        (Study::View, _) => return Ok(chat.privately(board.pieces(Text::default(), 0))),
        (Study::As(name), _) => {
            let variant = chat.host.variant_named(&chat.actor, &name).await?;
            let start = read_start(chat, &variant, Some(&fen(position))).await?;
            let copy = chat
                .host
                .open_analysis(
                    &chat.actor,
                    Game::new(start),
                    position.turn(),
                    analysis.origin,
                )
                .await?;
            return Ok(chat.privately(
                AnalysisBoard::new(&copy, 0, chat.reader()).pieces(Text::default(), 0),
            ));
        }
        (Study::Best, _) => return hint(chat, board, analysis.origin).await,
        (Study::Tap(Tap::Pieces(page)), _) => {
            return Ok(chat.privately(board.pieces(Text::default(), page)));
        }
        (Study::Tap(Tap::Piece(square, page)), _) => {
            let targets = board.targets(&square, page).ok_or(Denied::NoSuchAnalysis)?;
            return Ok(chat.privately(targets));
        }
        (Study::Tap(Tap::Target(text)), _) => {
            parse_coordinates(position, &text).ok_or(Denied::NoSuchAnalysis)?
        }
        (Study::Tap(Tap::Form), None) => return Ok(move_form(&board.tap(Tap::Form)).into()),
        (Study::Tap(Tap::Form), Some(text)) => match read_chat_move(position, text) {
            Ok(mv) => mv,
            Err(error) => {
                let choice = |label, mv| board.move_button(label, mv);
                let question = misread(
                    position,
                    CheckMarks::Hidden,
                    board.scene(),
                    &error,
                    chat.reader(),
                    chat.source,
                    choice,
                );
                let back = Button::new(text!("button-back-to-board"), &board.tap(Tap::Pieces(0)));
                return Ok(chat.privately(question.buttons([back])));
            }
        },
    };
    let ply = try_moves(&mut analysis, board.game, vec![mv])?;
    chat.host.keep_analysis(&chat.actor, &mut analysis).await?;
    Ok(
        chat.privately(
            AnalysisBoard::new(&analysis, ply, chat.reader()).pieces(Text::default(), 0),
        ),
    )
}

/// Plays moves at the end of `line`, has the buttons step through those, and gives the ply that they lead to.
fn try_moves(analysis: &mut Analysis, line: Game, moves: Vec<Move>) -> Result<usize> {
    let line = analysis.edit(line, TreeEdit::Play(moves))?;
    let ply = line.moves().len();
    if !analysis.game.moves().starts_with(line.moves()) {
        analysis.game = line;
    }
    Ok(ply)
}

/// Follows a button's press with the engine's move.
async fn hint(chat: &Chat<'_>, board: AnalysisBoard, origin: Option<GameId>) -> Result {
    chat.host
        .check_fair_play(&chat.actor, &board.game, origin)
        .await?;
    let work = move |stop| {
        let budget = Budget {
            limit: HINT_TIME,
            stop,
            ..Budget::nodes(HINT_NODES)
        };
        match best_move(&board.game, &budget) {
            Some(verdict) => board.hint(&verdict),
            None => Message::new(text!("hint-no-move")),
        }
    };
    let job = Job {
        member: chat.reader().id,
        work: Box::new(work),
    };
    Ok(Reply {
        job: Some(job),
        ..Answer::Acknowledge.into()
    })
}

/// Follows a button's press with the engine's review of a finished game.
pub async fn review(chat: &Chat<'_>, id: GameId) -> Result {
    let game = chat.host.reviewable(&chat.actor, id).await?;
    let waiting = Message::new(text!("review-waiting", title = title(&game.loaded)));
    let reader = chat.reader().clone();
    let work = move |stop| {
        let review = game.review(&Budget {
            limit: REVIEW_TIME,
            stop,
            ..Budget::nodes(REVIEW_NODES)
        });
        word_review(&game.loaded, &review, &reader)
    };
    let job = Job {
        member: chat.reader().id,
        work: Box::new(work),
    };
    Ok(Reply {
        job: Some(job),
        ..chat.aside(waiting)
    })
}
