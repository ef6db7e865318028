//! Reading a `fen` option.

use std::sync::Arc;

use crate::chat::context::{Chat, Result};
use crate::chat::protocol::markdown::escape;
use crate::host::draw_start;
use crate::language::{Text, text};
use crate::notation::parse_fen;
use crate::rules::{Position, Variant};

/// The position that a FEN gives, or else the starting position. A refusal names the variants that it does fit.
pub async fn read_start(
    chat: &Chat<'_>,
    variant: &Arc<Variant>,
    fen: Option<&str>,
) -> Result<Position> {
    let Some(text) = fen else {
        return Ok(draw_start(variant));
    };
    let error = match parse_fen(variant, text) {
        Ok(position) => return Ok(position),
        Err(error) => error,
    };
    let mut sentences = vec![text!("bad-fen", variant, cause = error.0.edited(escape))];
    let fitting = chat.host.fitting_positions(&chat.actor, text).await?;
    if !fitting.is_empty() {
        let ids = fitting
            .iter()
            .map(|position| format!("`variant:{}`", position.variant().id()));
        sentences.push(text!("fen-fits", variants = Text::any(ids)));
    }
    Err(Text::sentences(sentences).into())
}
