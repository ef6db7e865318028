//! Playing the computer, and asking it for the best move.

use std::time::Duration;

use super::protocol::markdown::{count, mention};
use super::protocol::message::Job;
use super::views::boards::dress;
use super::views::phrases::title;
use super::{Answer, Button, Chat, Message, Refusal, Reply, Result};
use crate::engine::{Budget, Level, Score, best_move, mate_in};
use crate::host::Proposal;
use crate::notation::move_label;
use crate::render::Scene;
use crate::rules::{Color, Game, Move};

const HINT_NODES: u64 = 600_000;
const HINT_TIME: Duration = Duration::from_secs(3);

/// White's score in words: `+0.4`, or `Black mates in 3 moves`.
pub fn standing(score: Score) -> String {
    match mate_in(score) {
        Some(0) => "checkmate".to_owned(),
        Some(moves) => {
            format!("{} mates in {}", if moves > 0 { Color::White } else { Color::Black }, count(moves.abs(), "move"))
        }
        None => format!("{:+.1}", (score as f32 / 10.0).round() / 10.0 + 0.0),
    }
}

impl Chat<'_> {
    pub(super) async fn play_computer(&self, level: Option<i64>, proposal: Proposal) -> Result {
        let level = level.map_or(Some(Level::DEFAULT), Level::new);
        let level =
            level.ok_or_else(|| Refusal::Invalid(format!("`level` runs from 1 to {}.", Level::STRONGEST.number())))?;
        let loaded = self.host.play_computer(&self.actor, level, proposal).await?;
        let [white, black] = loaded.players.0.each_ref().map(mention);
        let text = format!("**{}** is on, unrated, with {white} as White and {black} as Black.", title(&loaded));
        Ok(Answer::Public(Message::new(text).silent()).into())
    }

    /// Follows a button's press with the engine's move. `play` makes the button that plays it on the board.
    pub(super) async fn hint(
        &self,
        game: Game,
        viewer: Color,
        play: impl FnOnce(&str, Move) -> Button + Send + Sync + 'static,
    ) -> Result {
        self.host.check_fair_play(&self.actor, game.position()).await?;
        let reader = self.actor.player.clone();
        let work = move |stop| {
            let (budget, position) = (Budget { limit: HINT_TIME, stop, ..Budget::nodes(HINT_NODES) }, game.position());
            let Some(verdict) = best_move(&game, &budget) else { return Message::new("There is no legal move here.") };
            let mut scene = dress(Scene::new(&game), &reader.settings, viewer);
            scene.show_advice(position, verdict.best, None);
            let (label, score) =
                (move_label(position, verdict.best), position.turn().pick(verdict.score, -verdict.score));
            Message::new(format!("Best move: **{label}** ({})", standing(score)))
                .line(format!("-# In pawns, for White. Searched {} plies deep.", verdict.depth))
                .board(scene, &reader)
                .buttons([play("Play it", verdict.best).primary()])
        };
        Ok(Reply {
            job: Some(Job { member: self.actor.player.id, work: Box::new(work) }),
            ..Answer::Acknowledge.into()
        })
    }
}
