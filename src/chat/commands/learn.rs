//! `/learn`.

use std::sync::Arc;

use super::rules::{meant_piece, meant_variant};
use crate::chat::context::{Chat, Result};
use crate::chat::options::{PieceName, VariantName};
use crate::chat::protocol::action::Attempt;
use crate::chat::spec::{Handler, command};
use crate::chat::views::lessons::{LessonPage, lesson_list};
use crate::chat::views::move_picker::move_form;
use crate::language::text;
use crate::lessons::{Topic, exercises};
use crate::notation::{parse_coordinates, read_chat_move};
use crate::rules::Variant;

command! {
    pub struct Learn = "learn", Anyone {
        variant: Option<VariantName>,
        piece: Option<PieceName>,
    }
}

impl Handler for Learn {
    async fn run(self, chat: &Chat<'_>) -> Result {
        let Some(piece) = self.piece.as_deref() else {
            return list(chat, self.variant.as_deref()).await;
        };
        let (variant, _, role) = meant_piece(chat, self.variant.as_deref(), piece).await?;
        let topic = Topic::Piece(variant.piece_type(role).letter());
        attempt(chat, &variant, topic, 0, Attempt::Show, None)
    }
}

pub async fn list(chat: &Chat<'_>, named: Option<&str>) -> Result {
    let (variant, _) = meant_variant(chat, named).await?;
    let variants = chat.host.variant_names(&chat.actor).await?;
    Ok(chat.privately(lesson_list(&variant, &variants, chat.reader())))
}

/// Shows one position of a lesson, or judges a move in it. `typed` is what its form was given.
pub fn attempt(
    chat: &Chat<'_>,
    variant: &Arc<Variant>,
    topic: Topic,
    index: u8,
    attempt: Attempt,
    typed: Option<&str>,
) -> Result {
    let exercises = exercises(variant, topic);
    let Some(exercise) = exercises.get(usize::from(index)) else {
        return Err(text!("no-such-lesson", variant).into());
    };
    let page = LessonPage {
        topic,
        exercise,
        index,
        count: exercises.len(),
        reader: chat.reader(),
    };
    let position = &exercise.position;
    let read = match (&attempt, typed) {
        (Attempt::Show, _) => return Ok(chat.privately(page.task())),
        (Attempt::Form, None) => return Ok(move_form(&page.action(Attempt::Form)).into()),
        (Attempt::Form, Some(text)) => read_chat_move(position, text, chat.locale()),
        (Attempt::Try(text), _) => parse_coordinates(position, text)
            .map_or_else(|| read_chat_move(position, text, chat.locale()), Ok),
    };
    Ok(chat.privately(match read {
        Ok(mv) if exercise.is_solved_by(mv) => page.solved(mv),
        Ok(mv) => page.missed(mv),
        Err(error) => page.refused(&error),
    }))
}
