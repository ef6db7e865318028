//! Reading a `fen` option, and finding the variants that it fits.

use std::sync::Arc;

use crate::chat::context::{Chat, Result};
use crate::chat::protocol::markdown::escape;
use crate::language::{Text, text};
use crate::notation::{ORTHODOX, is_array, parse_fen};
use crate::rules::{Position, Variant};

/// The position that a FEN gives, or else the starting position. A refusal names the variants that it does fit.
pub async fn read_start(
    chat: &Chat<'_>,
    variant: &Arc<Variant>,
    fen: Option<&str>,
) -> Result<Position> {
    let Some(text) = fen else {
        return Ok(Position::start(variant));
    };
    let error = match parse_fen(variant, text) {
        Ok(position) => return Ok(position),
        Err(error) => error,
    };
    let mut sentences = vec![text!(
        "bad-fen",
        variant = variant.name(),
        cause = escape(&error.to_string())
    )];
    let fitting = fitting_positions(chat, text).await?;
    if !fitting.is_empty() {
        let ids = fitting
            .iter()
            .map(|position| format!("`variant:{}`", position.variant().id()));
        sentences.push(text!("fen-fits", variants = Text::any(ids)));
    }
    Err(Text::sentences(sentences).into())
}

/// The FEN in each variant that takes it, the likeliest first: one whose starting position it is, and then chess.
pub async fn fitting_positions(chat: &Chat<'_>, fen: &str) -> Result<Vec<Position>> {
    let variants = chat.host.playable_variants(&chat.actor).await?;
    let mut positions: Vec<Position> = variants
        .iter()
        .filter_map(|variant| parse_fen(variant, fen).ok())
        .collect();
    positions
        .sort_by_cached_key(|position| (!is_array(position), position.variant().id() != ORTHODOX));
    Ok(positions)
}
