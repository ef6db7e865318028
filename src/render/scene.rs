//! What a picture shows.

use serde::{Deserialize, Serialize};

use super::banner::Banner;
use super::figure::Figure;
use super::names::{describe_conclusion, describe_move};
use super::theme::{Ink, Theme};
use crate::language::{Locale, Roster};
use crate::language::{Text, ToText, text};
use crate::rules::{Board, ByColor, Color, Game, Move, Piece, Position, Square};

/// A reader's taste in boards.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Style {
    pub theme: Theme,
    /// Each piece wears its letter.
    pub letters: bool,
}

/// A square's highlight.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Tint {
    LastMove,
    Chosen,
    Danger,
}

/// A sign on a square that a piece can go to.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Mark {
    Move,
    Capture,
    /// In a diagram, a move that cannot capture.
    QuietOnly,
}

/// A board ready to be drawn or described.
#[derive(Clone, Debug)]
pub struct Scene {
    pub(super) title: Text,
    pub(super) board: Board,
    pub(super) figures: Vec<(Square, Figure)>,
    /// Each letter with its piece's name, in the variant's order.
    pub(super) names: Vec<(char, Text)>,
    /// Later tints cover earlier ones.
    pub(super) tints: Vec<(Square, Tint)>,
    pub(super) marks: Vec<(Square, Mark)>,
    pub(super) paths: Vec<(Vec<Square>, Ink)>,
    /// Where each side's King wins.
    pub(super) goals: ByColor<Vec<Square>>,
    /// The squares that the last move's blast has cleared.
    pub(super) craters: Vec<Square>,
    /// The pieces that would go to a hand as what they were before promotion.
    pub(super) promoted: Vec<Square>,
    /// Absent from a diagram, which has no coordinates either.
    pub(super) banners: Option<ByColor<Banner>>,
    /// The side on move, while the game goes on.
    pub(super) turn: Option<Color>,
    /// The last move and any check, in words.
    pub(super) remarks: Vec<Text>,
    pub(super) viewer: Color,
    pub(super) style: Style,
    pub(super) roster: Roster,
    /// That of the picture's words and letters.
    pub(super) locale: Locale,
}

impl Scene {
    pub(super) fn empty(title: Text, board: Board) -> Scene {
        Scene {
            title,
            board,
            figures: Vec::new(),
            names: Vec::new(),
            tints: Vec::new(),
            marks: Vec::new(),
            paths: Vec::new(),
            goals: ByColor::default(),
            craters: Vec::new(),
            promoted: Vec::new(),
            banners: None,
            turn: None,
            remarks: Vec::new(),
            viewer: Color::White,
            style: Style::default(),
            roster: Roster::default(),
            locale: Locale::default(),
        }
    }

    /// Draws an arrow for a good move in this position, and a red one for the move that was `played` instead.
    pub(crate) fn show_advice(&mut self, position: &Position, better: Move, played: Option<Move>) {
        self.paths.clear();
        self.tints = vec![(better.from, Tint::Chosen), (better.to, Tint::Chosen)];
        let arrow = |mv: Move| arrow(position, mv);
        if let Some(played) = played {
            self.paths.push((arrow(played), Ink::Threat));
            self.remarks.push(text!(
                "scene-played",
                played = describe_move(position, played)
            ));
        }
        self.paths.push((arrow(better), Ink::Mark));
        self.remarks
            .push(text!("scene-best", best = describe_move(position, better)));
    }

    /// The game as it stands, turned to the side on move, with its last move, any check and the captured pieces.
    pub fn new(game: &Game) -> Scene {
        let position = game.position();
        let variant = position.variant();
        let removed: Vec<Piece> = game
            .history()
            .flat_map(|(before, mv)| before.removed_by(mv))
            .collect();
        let mut scene = Scene {
            figures: position
                .pieces()
                .map(|(square, piece)| (square, Figure::of(variant, piece)))
                .collect(),
            names: variant
                .definition
                .pieces
                .iter()
                .map(|kind| (kind.letter, kind.to_text()))
                .collect(),
            banners: Some(ByColor::new(|color| Banner::new(game, &removed, color))),
            goals: ByColor::new(|color| variant.goal(color).collect()),
            promoted: position.promoted().collect(),
            turn: (!game.status().is_over()).then(|| position.turn()),
            viewer: position.turn(),
            roster: Roster::of(variant),
            ..Scene::empty(variant.to_text(), variant.board())
        };
        if let Some((before, mv)) = game.history().next_back() {
            scene.show_move(before, mv);
        }
        scene.show_check(position);
        scene
    }

    /// Turns the board to that side: its pawns go up the picture.
    #[must_use]
    pub fn seen_by(self, viewer: Color) -> Scene {
        Scene { viewer, ..self }
    }

    /// The last move and any check, in sentences.
    pub(crate) fn remarks(&self) -> Text {
        Text::sentences(self.remarks.iter().cloned())
    }

    pub(crate) fn viewer(&self) -> Color {
        self.viewer
    }

    pub(crate) fn styled(self, style: Style) -> Scene {
        Scene { style, ..self }
    }

    pub(crate) fn worded(self, locale: Locale) -> Scene {
        Scene { locale, ..self }
    }

    /// Says that nobody is on move, as after a resignation.
    pub(crate) fn finished(self) -> Scene {
        Scene { turn: None, ..self }
    }

    /// Names the players of `game`, and gives the number of the move that is due, or else of the last.
    pub(crate) fn named(mut self, game: &Game, names: &ByColor<Text>) -> Scene {
        let Some(banners) = &mut self.banners else {
            return self;
        };
        let last = game.history().next_back().map(|(before, _)| before);
        for color in Color::ALL {
            let name = &names[color];
            banners[color].label = Some(match (self.turn, last) {
                (Some(turn), _) if turn == color => text!(
                    "banner-to-play",
                    name,
                    number = game.position().move_number()
                ),
                (None, Some(last)) if last.turn() == color => {
                    text!("banner-played-last", name, number = last.move_number())
                }
                _ => name.clone(),
            });
        }
        self
    }

    pub(crate) fn tint(&mut self, squares: impl IntoIterator<Item = Square>, tint: Tint) {
        self.tints
            .extend(squares.into_iter().map(|square| (square, tint)));
    }

    /// Highlights the piece on `from`, unless it is in hand, and marks where `moves` take it.
    pub(crate) fn show_targets(
        &mut self,
        position: &Position,
        from: Option<Square>,
        moves: &[Move],
    ) {
        self.tint(from, Tint::Chosen);
        self.paths.retain(|path| path.1 == Ink::Threat);
        let mark = |&mv: &Move| {
            (
                mv.to,
                if position.captured_by(mv).is_some() {
                    Mark::Capture
                } else {
                    Mark::Move
                },
            )
        };
        self.marks.extend(moves.iter().map(mark));
        self.marks.dedup();
    }

    /// Draws a route that cannot be taken, or one by which an enemy attacks.
    pub(crate) fn show_threat(&mut self, path: Vec<Square>) {
        self.paths.retain(|path| path.1 == Ink::Threat);
        self.paths.push((path, Ink::Threat));
    }

    fn show_move(&mut self, before: &Position, mv: Move) {
        self.tint([mv.from, mv.to], Tint::LastMove);
        if let Some(castling) = before.variant().castling(before.turn(), mv) {
            self.tint([castling.partner_from, castling.partner_to], Tint::LastMove);
        }
        self.paths.extend(
            before
                .open_walk(mv.from, mv.to)
                .map(|path| (path, Ink::Path)),
        );
        self.remarks.push(text!(
            "scene-last-move",
            color = before.turn(),
            played = describe_move(before, mv)
        ));
        if before.variant().laws().has_blasts() && before.victim(mv).is_some() {
            self.craters = before.blast(mv).chain([mv.to]).collect();
            let lost = |square: Square| {
                let piece = before.piece_at(square)?;
                let name = before.variant().piece_type(piece.role);
                Some(text!(
                    "scene-blasted-piece",
                    color = piece.color,
                    name,
                    square = self.board.name(square)
                ))
            };
            let name = before.variant().piece_type(before.mover(mv));
            let pieces = [text!("scene-capturer", name)]
                .into_iter()
                .chain(before.blast(mv).filter_map(lost));
            self.remarks
                .push(text!("scene-blast", pieces = Text::all(pieces)));
        }
    }

    fn show_check(&mut self, position: &Position) {
        let color = position.turn();
        let may_end = position.is_check() || position.variant().laws().has_own_endings();
        let end = may_end.then(|| position.conclusion()).flatten();
        self.remarks
            .extend(end.map(|end| describe_conclusion(position, end)));
        if let Some(king) = position.king_of(color)
            && position.is_check()
        {
            self.tint([king], Tint::Danger);
            self.paths.extend(
                position
                    .checkers()
                    .filter_map(|from| Some((position.open_walk(from, king)?, Ink::Threat))),
            );
            if end.is_none() {
                self.remarks.push(text!("scene-in-check", color));
            }
        }
    }

    pub(super) fn figure_at(&self, square: Square) -> Option<Figure> {
        self.figures
            .iter()
            .find(|placed| placed.0 == square)
            .map(|placed| placed.1)
    }
}

fn arrow(position: &Position, mv: Move) -> Vec<Square> {
    match position.open_walk(mv.from, mv.to) {
        Some(path) => path,
        None if mv.from == mv.to => vec![mv.to],
        None => vec![mv.from, mv.to],
    }
}

impl Scene {
    /// Draws an arrow for each of the moves that are proposed. The first is the leader, and stands out.
    pub(crate) fn show_proposals(&mut self, position: &Position, moves: &[Move]) {
        for (place, &mv) in moves.iter().enumerate().rev() {
            self.paths.push((
                arrow(position, mv),
                if place == 0 { Ink::Mark } else { Ink::Path },
            ));
        }
        let words = moves.iter().map(|&mv| describe_move(position, mv));
        self.remarks.extend(
            (!moves.is_empty()).then(|| text!("scene-proposals", moves = Text::join(words, "; "))),
        );
    }
}
