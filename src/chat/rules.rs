//! `/rules`. Every word and picture here is generated from the variant's data.

use std::sync::Arc;

use super::protocol::action::{Action, Verb};
use super::protocol::attachment::Picture;
use super::protocol::markdown::quote;
use super::protocol::message::MAX_TEXT;
use super::views::boards::dress;
use super::views::rulebook::{legend_line, plain_rules, rules_lines};
use super::{Args, Button, Chat, Message, Refusal, Result};
use crate::model::{ChallengeId, GameId};
use crate::notation::builtin_variants;
use crate::render::{Scene, plural};
use crate::rules::{Color, Game, PieceType, Position, Role, Variant};

/// Whose rules a page shows. Those of a game or a challenge keep to the rules as they stood.
#[derive(Clone, Copy)]
pub enum Subject {
    Variant,
    Game(GameId),
    Challenge(ChallengeId),
}

fn find_piece(variant: &Variant, text: &str) -> Result<Role> {
    let is_meant = |kind: &PieceType| {
        [kind.name(), &plural(kind.name()).to_string(), &kind.letter().to_string()]
            .iter()
            .any(|name| name.eq_ignore_ascii_case(text))
    };
    let role = variant.roles().find(|&role| is_meant(variant.piece_type(role)));
    role.ok_or_else(|| {
        Refusal::Invalid(format!("{} has no piece {}. It has {}", variant.name(), quote(text), legend_line(variant)))
    })
}

impl Chat<'_> {
    /// The variant that a command names, or else that of the thread's game, or else the server's usual one.
    pub(super) async fn meant_variant(&self, args: &Args) -> Result<(Arc<Variant>, Subject)> {
        Ok(match (args.text("variant"), self.host.game_in_thread(self.actor.channel).await?) {
            (None, Some(game)) => {
                (Arc::clone(self.host.view(&self.actor, game.id).await?.variant()), Subject::Game(game.id))
            }
            (named, _) => (self.variant_or_default(named).await?, Subject::Variant),
        })
    }

    pub(super) async fn rules(&self, args: &Args) -> Result {
        let (mut variant, mut subject) = self.meant_variant(args).await?;
        // `/rules piece:scorpion` should not need the name of a game that has one.
        if let Some(piece) =
            args.text("piece").filter(|piece| args.text("variant").is_none() && find_piece(&variant, piece).is_err())
            && let Some(other) = builtin_variants().find(|other| find_piece(other, piece).is_ok())
        {
            (variant, subject) = (other, Subject::Variant);
        }
        self.rules_page(&variant, subject, args.text("piece"))
    }

    /// The array and the rules, under `heading`. What one message cannot hold goes in a file.
    pub(super) fn rules_message(&self, heading: &str, variant: &Arc<Variant>) -> Message {
        const OVERFLOW: &str = "The rest is in the attached file.";
        let reader = &self.actor.player;
        let array = dress(Scene::new(&Game::new(Position::start(variant))), &reader.settings, Color::White);
        let length = |text: &str| text.encode_utf16().count() + 1;
        let reserved = length(OVERFLOW)
            + if reader.settings.text_only { length(&Message::default().letters(&array).text) } else { 0 };
        let mut message = Message::new(heading);
        for line in rules_lines(variant) {
            if length(&message.text) + length(&line.to_string()) + reserved > MAX_TEXT {
                let file = Picture::text_file("rules.txt".to_owned(), "The rules in full", plain_rules(variant));
                return message.line(OVERFLOW).board(array, reader).picture(file);
            }
            message = message.line(line);
        }
        message.board(array, reader)
    }

    /// The page on a variant, or on one of its pieces.
    pub(super) fn rules_page(&self, variant: &Arc<Variant>, subject: Subject, piece: Option<&str>) -> Result {
        let reader = &self.actor.player;
        let page = |label: &str, letter: Option<char>| {
            let action = match subject {
                Subject::Variant => Action::Rules(variant.id().to_owned(), letter),
                Subject::Game(game) => Action::Game(game, None, Verb::Rules(letter)),
                Subject::Challenge(id) => Action::ChallengeRules(id, letter),
            };
            Button::new(label, &action)
        };
        let entries: Vec<Button> =
            variant.definition.pieces.iter().map(|kind| page(kind.name(), Some(kind.letter()))).collect();
        let Some(role) = piece.map(|text| find_piece(variant, text)).transpose()? else {
            let mut message = self.rules_message("", variant);
            if !reader.settings.text_only {
                message = message.picture(Picture::Legend(Arc::clone(variant), reader.settings.style.theme));
            }
            return Ok(self.privately(message.menus("See how a piece moves", &entries)));
        };
        let kind = variant.piece_type(role);
        let key = match (
            kind.movements.iter().all(|movement| movement.terms.quiet && movement.terms.captures),
            reader.settings.text_only,
        ) {
            (true, _) => "It moves or captures on the marked squares.",
            (false, true) => "It only moves to `o`, only captures on `x`, and does either on `*`.",
            (false, false) => "It only moves to a small ring, only captures on a large ring, and does either on a dot.",
        };
        let message = Message::new(format!(
            "**{}** ({}) in {}. {}\n-# {key}",
            kind.name(),
            kind.letter(),
            variant.name(),
            kind.help()
        ));
        let diagram = Scene::diagram(variant, role).styled(reader.settings.style);
        Ok(self.privately(
            message
                .board(diagram, reader)
                .menus("See how a piece moves", &entries)
                .buttons([page("All the rules", None)]),
        ))
    }
}
