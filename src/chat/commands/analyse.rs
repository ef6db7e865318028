//! `/analyse`: opening a private board for trying moves.

use std::sync::Arc;

use super::rules::meant_variant;
use crate::chat::context::{Chat, Result};
use crate::chat::game_actions::find_game;
use crate::chat::options::{AnyGame, Fen, MoveList, Number, TextFile, VariantName, Words};
use crate::chat::positions::read_start;
use crate::chat::protocol::action::Verb;
use crate::chat::protocol::markdown::{escape, quote};
use crate::chat::protocol::message::{Button, MAX_ROWS, MENU_ENTRIES};
use crate::chat::spec::{Handler, command};
use crate::chat::study::{keep, read_moves, try_moves};
use crate::chat::views::analysis_boards::AnalysisBoard;
use crate::chat::views::questions::which_game;
use crate::chat::views::refusals::Refusal;
use crate::host::{Analysis, Denied, Found, Wanted};
use crate::language::{Text, text};
use crate::model::GameId;
use crate::notation::read_pgn;
use crate::rules::{Color, Game, Position, Variant};
use crate::wording::illegal_moves::explain_pgn;

command! {
    pub struct Analyse = "analyse", Anyone {
        game: Option<AnyGame>,
        variant: Option<VariantName>,
        fen: Option<Fen>,
        pgn: Option<Words<6000>>,
        file: Option<TextFile>,
        number: Option<Number<1, 1000>>,
        moves: Option<MoveList>,
    }
}

impl Handler for Analyse {
    async fn run(self, chat: &Chat<'_>) -> Result {
        let moves = self.moves.as_deref();
        let variant = match &self.variant {
            Some(name) => Some(chat.host.variant_named(&chat.actor, name).await?),
            None => None,
        };
        if let Some(pgn) = self.given_pgn()? {
            let number = self.number.map_or(1, |number| number.0);
            let (game, remark) = choose_game(chat, pgn, variant, number).await?;
            let board = open(chat, game, Color::White, moves).await?;
            return Ok(chat.privately(board.pieces(remark, 0)));
        }
        if variant.is_none() && self.fen.is_none() {
            match find_game(chat, self.game.as_deref(), Wanted::Any).await {
                Ok(Found::One(game)) => return from_game(chat, game, None, moves).await,
                Ok(Found::Several(games)) => {
                    let verb = moves.map_or(Verb::Analyse(None), |text| Verb::Try(text.to_owned()));
                    return Ok(chat.privately(which_game(&games, &verb, chat.reader())));
                }
                Err(Refusal::Denied(Denied::NoGames)) => {}
                Err(refusal) => return Err(refusal),
            }
        }
        let (variant, _) = meant_variant(chat, self.variant.as_deref()).await?;
        if let Some(text) = self.fen.as_deref()
            && self.variant.is_none()
        {
            let mut fitting = chat.host.fitting_positions(&chat.actor, text).await?;
            fitting.sort_by_key(|position| position.variant().id() != variant.id());
            if let [likeliest, others @ ..] = &fitting[..] {
                return open_among(chat, likeliest, others, moves).await;
            }
        }
        let start = read_start(chat, &variant, self.fen.as_deref()).await?;
        open_among(chat, &start, &[], moves).await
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

/// The game with that `number` in a PGN, counted from one, with a remark if others follow it.
async fn choose_game(
    chat: &Chat<'_>,
    pgn: &str,
    variant: Option<Arc<Variant>>,
    number: u16,
) -> Result<(Game, Text)> {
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
    let remark = match games.next() {
        Some(_) => text!("analyse-which-game", number),
        None => Text::default(),
    };
    Ok((chosen.game, remark))
}

/// Opens the actor's tree for a game after `ply` plies, or else at its present position and after any `moves`.
pub async fn from_game(
    chat: &Chat<'_>,
    id: GameId,
    ply: Option<u16>,
    moves: Option<&str>,
) -> Result {
    let mut analysis = chat.host.analysis_of(&chat.actor, id).await?;
    let played = analysis.main_line()?;
    let moves = read_moves(&played, moves, chat.locale())?;
    let end = try_moves(&mut analysis, played, moves)?;
    let board = keep(chat, analysis, ply.map_or(end, |ply| end.min(ply.into()))).await?;
    // A message of its own, so that a review which offered it stays.
    Ok(chat.aside(board.pieces(Text::default(), 0)))
}

async fn open(
    chat: &Chat<'_>,
    game: Game,
    viewer: Color,
    moves: Option<&str>,
) -> Result<AnalysisBoard> {
    let moves = read_moves(&game, moves, chat.locale())?;
    let mut analysis = Analysis::new(game.clone(), viewer, None);
    let ply = try_moves(&mut analysis, game, moves)?;
    keep(chat, analysis, ply).await
}

/// Opens a position, and offers the `others` that its FEN could have meant.
async fn open_among(
    chat: &Chat<'_>,
    start: &Position,
    others: &[Position],
    moves: Option<&str>,
) -> Result {
    let board = open(chat, Game::new(start.clone()), start.turn(), moves).await?;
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
