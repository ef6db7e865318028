//! `/analyse`: a private board for trying moves.

use super::challenges::read_start;
use super::move_picker::{Picker, move_form};
use super::protocol::action::{Action, Study, Tap, Verb};
use super::protocol::markdown::{escape, quote};
use super::views::boards::dress;
use super::views::illegal_moves::explain_pgn;
use super::{Args, Button, Chat, Message, Refusal, Result};
use crate::host::{Analysis, Denied, Found, Wanted};
use crate::model::{AnalysisId, GameId, Revision};
use crate::notation::{coordinates, decode_text, numbered_moves, parse_coordinates, read_chat_move, read_pgn};
use crate::render::Scene;
use crate::rules::{Color, Game};

/// The latest plies that are listed above the board.
const LISTED_PLIES: usize = 12;

impl Chat<'_> {
    pub(super) async fn analyse(&self, args: &Args) -> Result {
        let variant = self.named_variant(args).await?;
        let file = args.file("file")?.map(decode_text);
        if let Some(text) = file.as_deref().or(args.text("pgn")) {
            if args.text("fen").is_some()
                || args.text("game").is_some()
                || (file.is_some() && args.text("pgn").is_some())
            {
                return Err(Refusal::Invalid(
                    "Give one of `game`, `fen`, `pgn` and `file`. A PGN states its own start, in a FEN tag.".into(),
                ));
            }
            if file.is_none() && text.split(['{', '}']).step_by(2).any(|part| part.contains(';')) {
                return Err(Refusal::Invalid(
                    "On one line, a `;` comment would hide the rest of the game. Attach the PGN as a `file`.".into(),
                ));
            }
            let variant = if variant.is_some() { variant } else { self.host.tagged_variant(&self.actor, text).await? };
            let mut games = read_pgn(text, variant.as_ref());
            let number = args.integer("number").unwrap_or(1);
            let mut chosen = None;
            for _ in 0..number {
                chosen = games.next().transpose().map_err(|error| {
                    Refusal::Invalid(format!("I can't read that PGN: {}", explain_pgn(&error, quote, escape)))
                })?;
            }
            let game = chosen.ok_or_else(|| Refusal::Invalid(format!("That PGN has fewer than {number} games.")))?.game;
            let note = if games.next().is_some() {
                format!("This is game {number} of the PGN. The `number` option picks another.")
            } else {
                String::new()
            };
            return self.open_analysis(game, Color::White, &note).await;
        }
        if variant.is_none() && args.text("fen").is_none() {
            match self.find_game(args, Wanted::Any).await {
                Err(Refusal::Denied(Denied::NoGames)) => {}
                Ok(Found::Several(games)) => {
                    return Ok(self.which_game(&games, &Verb::Analyse(None)));
                }
                Ok(Found::One(game)) => return self.analyse_game(game, None).await,
                Err(refusal) => return Err(refusal),
            }
        }
        let start = read_start(&self.meant_variant(args).await?.0, args.text("fen"))?;
        let viewer = start.turn();
        self.open_analysis(Game::new(start), viewer, "").await
    }

    /// Opens a game's position after `ply` plies, or its present one.
    pub(super) async fn analyse_game(&self, id: GameId, ply: Option<u16>) -> Result {
        let loaded = self.host.view(&self.actor, id).await?;
        let viewer = loaded.seat(self.actor.player.id).unwrap_or(Color::White);
        let analysis = self.host.open_analysis(&self.actor, loaded.game, viewer).await?;
        // A message of its own, so that a review which offered it stays.
        Ok(self.source.aside(self.analysis_board(&analysis, ply.map_or(usize::MAX, usize::from), 0, "")).into())
    }

    async fn open_analysis(&self, game: Game, viewer: Color, note: &str) -> Result {
        Ok(self.privately(self.analysis_board(
            &self.host.open_analysis(&self.actor, game, viewer).await?,
            usize::MAX,
            0,
            note,
        )))
    }

    /// A step on the board as it stood after `ply` plies. `typed` is what its form was given.
    pub(super) async fn study(
        &self,
        id: AnalysisId,
        revision: Revision,
        ply: u16,
        step: Study,
        typed: Option<&str>,
    ) -> Result {
        let analysis = self.host.analysis(&self.actor, id, revision).await?;
        let game = up_to(&analysis, ply.into());
        let (position, ply) = (game.position(), game.moves().len());
        let button = |label: &str, tap: Tap| step_button(&analysis, label, ply, Study::Tap(tap));
        let mv = match (step, typed) {
            (Study::View, _) => return Ok(self.privately(self.analysis_board(&analysis, ply, 0, ""))),
            (Study::Best, _) => {
                let before = position.clone();
                let play = move |label: &str, mv| {
                    Button::new(
                        label,
                        &Action::Analysis(id, revision, ply as u16, Study::Tap(Tap::Target(coordinates(&before, mv)))),
                    )
                };
                return self.hint(game.clone(), analysis.viewer, play).await;
            }
            (Study::Tap(Tap::Pieces(page)), _) => {
                return Ok(self.privately(self.analysis_board(&analysis, ply, page, "")));
            }
            (Study::Tap(Tap::Piece(square, page)), _) => {
                return Ok(self.privately(
                    self.picker(&analysis, &game, &button).targets(&square, page).ok_or(Denied::NoSuchAnalysis)?,
                ));
            }
            (Study::Tap(Tap::Target(text)), _) => parse_coordinates(position, &text).ok_or(Denied::NoSuchAnalysis)?,
            (Study::Tap(Tap::Form), None) => {
                return Ok(move_form(&Action::Analysis(id, revision, ply as u16, Study::Tap(Tap::Form))).into());
            }
            (Study::Tap(Tap::Form), Some(text)) => match read_chat_move(position, text) {
                Ok(mv) => mv,
                Err(error) => {
                    let scene = self.picker(&analysis, &game, &button).scene;
                    let message = self.misread(position, scene, &error, |label, mv| {
                        button(label, Tap::Target(coordinates(position, mv)))
                    });
                    return Ok(self.privately(message.buttons([button("Back to the board", Tap::Pieces(0))])));
                }
            },
        };
        let analysis = self.host.extend_analysis(&self.actor, id, revision, ply, mv).await?;
        Ok(self.privately(self.analysis_board(&analysis, ply + 1, 0, "")))
    }

    fn picker<'a>(
        &'a self,
        analysis: &Analysis,
        game: &'a Game,
        button: &'a (dyn Fn(&str, Tap) -> Button + Sync),
    ) -> Picker<'a> {
        let reader = &self.actor.player;
        Picker {
            position: game.position(),
            scene: dress(Scene::new(game), &reader.settings, analysis.viewer),
            reader,
            button,
        }
    }

    fn analysis_board(&self, analysis: &Analysis, ply: usize, page: u8, note: &str) -> Message {
        let game = up_to(analysis, ply);
        let (ply, status) = (game.moves().len(), game.status());
        let standing = if status.is_over() {
            format!("The game would be over: {status}.")
        } else {
            format!("{} to move.", game.position().turn())
        };
        let mut heading = Message::new(note)
            .line(format!("**Analysis** of {}, which changes no game. {standing}", game.position().variant().name()));
        if ply > 0 {
            heading = heading.line(numbered_moves(&game, ply.saturating_sub(LISTED_PLIES)).join(" "));
        }
        let jumps = [
            ("Undo", ply.checked_sub(1)),
            ("Redo", (ply < analysis.game.moves().len()).then_some(ply + 1)),
            ("Start", (ply > 1).then_some(0)),
        ];
        let jumps: Vec<Button> = jumps
            .into_iter()
            .filter_map(|(label, ply)| Some(step_button(analysis, label, ply?, Study::View)))
            .collect();
        let button = |label: &str, tap: Tap| step_button(analysis, label, ply, Study::Tap(tap));
        let picker = self.picker(analysis, &game, &button);
        if status.is_over() {
            heading.board(picker.scene, picker.reader).buttons(jumps)
        } else {
            picker.pieces(heading, page, [vec![step_button(analysis, "Best move", ply, Study::Best)], jumps].concat())
        }
    }
}

fn up_to(analysis: &Analysis, ply: usize) -> Game {
    let mut game = analysis.game.clone();
    game.truncate(ply);
    game
}

fn step_button(analysis: &Analysis, label: &str, ply: usize, step: Study) -> Button {
    Button::new(label, &Action::Analysis(analysis.id, analysis.revision, ply as u16, step))
}
