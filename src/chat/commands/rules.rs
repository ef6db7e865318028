//! `/rules`.

use std::sync::Arc;

use crate::chat::context::{Chat, Result};
use crate::chat::options::{PieceName, VariantName};
use crate::chat::protocol::markdown::quote;
use crate::chat::spec::{Handler, command};
use crate::chat::views::rules_pages::{Subject, piece_page, variant_page};
use crate::language::{Locale, Text, ToText, text};
use crate::notation::{all_variants, is_same_name, letter_of};
use crate::render::plural;
use crate::rules::{Role, Variant};
use crate::wording::rulebook::legend_line;

command! {
    pub struct Rules = "rules", Anyone {
        variant: Option<VariantName>,
        piece: Option<PieceName>,
    }
}

impl Handler for Rules {
    async fn run(self, chat: &Chat<'_>) -> Result {
        let named = self.variant.as_deref();
        let Some(piece) = self.piece.as_deref() else {
            let (variant, subject) = meant_variant(chat, named).await?;
            return turn_to(chat, &variant, subject, None);
        };
        let (variant, subject, role) = meant_piece(chat, named, piece).await?;
        Ok(chat.privately(piece_page(&variant, subject, role, chat.reader())))
    }
}

/// The piece that a command names. `piece:scorpion` does not need the name of a variant that has one.
pub async fn meant_piece(
    chat: &Chat<'_>,
    named: Option<&str>,
    piece: &str,
) -> Result<(Arc<Variant>, Subject, Role)> {
    let (variant, subject) = meant_variant(chat, named).await?;
    if let Some(role) = find_piece(&variant, piece, chat.locale()) {
        return Ok((variant, subject, role));
    }
    if named.is_none() {
        for other in all_variants() {
            if let Some(role) = find_piece(&other, piece, chat.locale()) {
                return Ok((other, Subject::Variant, role));
            }
        }
    }
    Err(no_such_piece(&variant, piece).into())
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
    let Some(letter) = letter else {
        return Ok(chat.privately(variant_page(variant, subject, chat.reader())));
    };
    let role = variant
        .role(letter)
        .ok_or_else(|| no_such_piece(variant, &letter.to_string()))?;
    Ok(chat.privately(piece_page(variant, subject, role, chat.reader())))
}

fn no_such_piece(variant: &Variant, typed: &str) -> Text {
    text!(
        "no-such-piece",
        variant,
        typed = quote(typed),
        legend = legend_line(variant)
    )
}

/// The piece with that name or letter, for the reader or else in English.
fn find_piece(variant: &Variant, text: &str, locale: Locale) -> Option<Role> {
    let find = |locale: Locale| {
        variant.roles().find(|&role| {
            let kind = variant.piece_type(role);
            let names = [kind.to_text(), plural(kind), letter_of(variant, kind)];
            names
                .iter()
                .any(|name| is_same_name(&name.words(locale), text))
        })
    };
    find(locale).or_else(|| find(Locale::ENGLISH))
}
