//! `/rules`.

use std::sync::Arc;

use crate::chat::context::{Chat, Result};
use crate::chat::options::{PieceName, VariantName};
use crate::chat::protocol::markdown::quote;
use crate::chat::spec::{Handler, command};
use crate::chat::views::rulebook::legend_line;
use crate::chat::views::rules_pages::{Subject, piece_page, variant_page};
use crate::language::text;
use crate::notation::builtin_variants;
use crate::render::plural;
use crate::rules::{Role, Variant};

command! {
    pub struct Rules = "rules", Anyone {
        variant: Option<VariantName>,
        piece: Option<PieceName>,
    }
}

impl Handler for Rules {
    async fn run(self, chat: &Chat<'_>) -> Result {
        let (variant, subject) = meant_variant(chat, self.variant.as_deref()).await?;
        // `/rules piece:scorpion` should not need the name of a variant that has one.
        if let Some(piece) = self.piece.as_deref()
            && self.variant.is_none()
            && find_piece(&variant, piece).is_none()
            && let Some(other) = builtin_variants().find(|other| find_piece(other, piece).is_some())
        {
            return page(chat, &other, Subject::Variant, Some(piece));
        }
        page(chat, &variant, subject, self.piece.as_deref())
    }
}

/// The variant that a command names, or else that of the thread's game, or else the server's usual one.
pub async fn meant_variant(
    chat: &Chat<'_>,
    named: Option<&str>,
) -> Result<(Arc<Variant>, Subject)> {
    if named.is_none()
        && let Some(game) = chat.host.game_in_thread(chat.actor.channel).await?
    {
        let loaded = chat.view(game.id).await?;
        return Ok((Arc::clone(loaded.variant()), Subject::Game(game.id)));
    }
    Ok((
        chat.host.variant_or_default(&chat.actor, named).await?,
        Subject::Variant,
    ))
}

/// The page on a variant, or on its piece with that letter.
pub fn turn_to(
    chat: &Chat<'_>,
    variant: &Arc<Variant>,
    subject: Subject,
    letter: Option<char>,
) -> Result {
    page(chat, variant, subject, letter.map(String::from).as_deref())
}

fn page(chat: &Chat<'_>, variant: &Arc<Variant>, subject: Subject, piece: Option<&str>) -> Result {
    let Some(piece) = piece else {
        return Ok(chat.privately(variant_page(variant, subject, chat.reader())));
    };
    let Some(role) = find_piece(variant, piece) else {
        return Err(text!(
            "no-such-piece",
            variant = variant.name(),
            typed = quote(piece),
            legend = legend_line(variant)
        )
        .into());
    };
    Ok(chat.privately(piece_page(variant, subject, role, chat.reader())))
}

fn find_piece(variant: &Variant, text: &str) -> Option<Role> {
    variant.roles().find(|&role| {
        let kind = variant.piece_type(role);
        let names = [
            kind.name().to_owned(),
            plural(kind.name()).to_string(),
            kind.letter().to_string(),
        ];
        names.iter().any(|name| name.eq_ignore_ascii_case(text))
    })
}
