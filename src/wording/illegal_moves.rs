//! Why a typed move was not played, in plain words and in a picture.

use crate::language::{Text, ToText, text};
use crate::notation::letter_of;
use crate::notation::{
    Cause, Doubt, MAX_MOVE_CHARS, Misread, PgnError, PgnProblem, ReadError, Refusal, shown_moves,
};
use crate::render::{Scene, Tint, plural};
use crate::rules::{
    Bitboard, CastlingObstacle, DropObstacle, Move, Obstacle, Position, Role, Square,
};
use crate::wording::offered_moves::CheckMarks;

/// The cause with the moves on offer, for where there are no buttons.
pub fn explain_in_full(position: &Position, marks: CheckMarks, error: &ReadError) -> Text {
    let cause = explain(position, error, true);
    if error.choices.is_empty() {
        return cause;
    }
    let choices = Text::any(error.choices.iter().map(|&mv| marks.san(position, mv)));
    Text::sentences([cause, text!("move-try", choices)])
}

/// Where and why a typed line stops making sense. `quote` makes the member's own text safe to show.
pub fn explain_line(Misread { line, typed, error }: &Misread, quote: fn(&str) -> String) -> Text {
    let cause = explain_in_full(line.position(), CheckMarks::Hidden, error);
    if line.moves().is_empty() {
        return cause;
    }
    text!(
        "line-misread",
        moves = shown_moves(line, 0),
        typed = quote(typed),
        cause
    )
}

/// A fault in a PGN, with its game, line and move. `quote` and `escape` make the file's own text safe to show.
pub fn explain_pgn(
    PgnError {
        game,
        line,
        problem,
    }: &PgnError,
    quote: fn(&str) -> String,
    escape: fn(&str) -> String,
) -> Text {
    let cause = problem.cause().edited(escape);
    match problem {
        PgnProblem::NoGame => text!("pgn-fault", cause),
        PgnProblem::Move {
            position,
            text,
            error,
        } => {
            let number = format!(
                "{}{}",
                position.move_number(),
                position.turn().pick(".", "...")
            );
            text!(
                "pgn-fault-in-move",
                game,
                line,
                number,
                typed = quote(text),
                cause = explain_in_full(position, CheckMarks::Shown, error)
            )
        }
        _ => text!("pgn-fault-in-line", game, line, cause),
    }
}

/// The cause and, `at_length`, where the piece can go instead.
pub fn explain(position: &Position, error: &ReadError, at_length: bool) -> Text {
    let words = Words(position);
    match &error.cause {
        Cause::TooLong => text!("move-too-long", limit = MAX_MOVE_CHARS),
        Cause::Malformed => match position.legal_moves().first() {
            Some(&mv) => text!(
                "move-malformed",
                example = CheckMarks::Hidden.san(position, mv)
            ),
            None => text!("move-malformed-no-example"),
        },
        Cause::Pass => text!("move-pass"),
        Cause::Unsure(doubt) => words.doubt(*doubt),
        Cause::Illegal(Refusal::Obstructed { from, to, obstacle }) if at_length => {
            let instead = text!(
                "move-instead",
                reach = destinations(position, &position.moves_of(*from))
            );
            Text::sentences([words.obstacle(*from, *to, obstacle), instead])
        }
        Cause::Illegal(refusal) => words.refusal(refusal),
    }
}

/// Where one piece's moves lead: `can go to d1 or f1, or castle to g1`.
pub fn destinations(position: &Position, moves: &[Move]) -> Text {
    let (castlings, steps): (Vec<Move>, Vec<Move>) = moves.iter().partition(|mv| mv.is_castling());
    let targets = |moves: &[Move]| Text::any(Words(position).squares(moves.iter().map(|mv| mv.to)));
    match (steps.is_empty(), castlings.is_empty()) {
        (true, true) => text!("reach-none"),
        (false, true) => text!("reach-steps", squares = targets(&steps)),
        (true, false) => text!("reach-castlings", castlings = targets(&castlings)),
        (false, false) => text!(
            "reach-both",
            squares = targets(&steps),
            castlings = targets(&castlings)
        ),
    }
}

/// The name of the piece on a square.
pub fn piece_name(position: &Position, square: Square) -> Text {
    match position.piece_at(square) {
        Some(piece) => position.variant().piece_type(piece.role).to_text(),
        None => text!("any-piece"),
    }
}

/// Marks the cause on the board, and says whether there was anything to mark.
pub fn illustrate(scene: &mut Scene, position: &Position, error: &ReadError) -> bool {
    let king = position.king_of(position.turn());
    let blamed = match &error.cause {
        Cause::Illegal(Refusal::Obstructed { from, to, obstacle }) => {
            scene.show_targets(position, Some(*from), &position.moves_of(*from));
            match obstacle {
                Obstacle::Blocked { at, .. } | Obstacle::MustCapture { by: at } => *at,
                Obstacle::Pinned { by }
                | Obstacle::StillInCheck { by }
                | Obstacle::IntoCheck { by } => {
                    let target = king.filter(|king| king != from).unwrap_or(*to);
                    by.for_each(|attacker| {
                        scene.show_threat(position.line_of_attack(attacker, target, *from))
                    });
                    *by
                }
                _ => Bitboard::EMPTY,
            }
        }
        Cause::Illegal(Refusal::Castling(obstacle)) => match *obstacle {
            CastlingObstacle::Blocked { at: squares }
            | CastlingObstacle::InCheck { by: squares }
            | CastlingObstacle::Exposed { by: squares } => squares,
            CastlingObstacle::UnsafeRoute { attacked, occupied } => attacked | occupied,
            CastlingObstacle::KingMoved
            | CastlingObstacle::PartnerMoved(_)
            | CastlingObstacle::Unlawful(_) => return false,
        },
        Cause::Illegal(Refusal::Drop { role, obstacle, .. })
            if *obstacle != DropObstacle::NotInHand =>
        {
            let mut drops = position.legal_moves();
            drops.retain(|mv| mv.dropped() == Some(*role));
            scene.show_targets(position, None, &drops);
            position.checkers()
        }
        _ => return false,
    };
    scene.tint(blamed, Tint::Danger);
    true
}

struct Words<'a>(&'a Position);

impl Words<'_> {
    fn name(&self, role: Role) -> Text {
        self.0.variant().piece_type(role).to_text()
    }

    fn square(&self, square: Square) -> String {
        self.0.board().name(square)
    }

    /// Their names, file by file.
    fn squares(&self, squares: impl IntoIterator<Item = Square>) -> Vec<String> {
        let board = self.0.board();
        let mut squares: Vec<Square> = squares.into_iter().collect();
        squares.sort_by_key(|&square| (board.file_of(square), square));
        squares.dedup();
        squares
            .into_iter()
            .map(|square| self.square(square))
            .collect()
    }

    /// `the Falcon on d1 and the Rook on a1`
    fn pieces(&self, squares: Bitboard) -> Text {
        Text::all(squares.map(|square| {
            text!(
                "the-piece-on",
                piece = piece_name(self.0, square),
                square = self.square(square)
            )
        }))
    }

    fn doubt(&self, doubt: Doubt) -> Text {
        match doubt {
            Doubt::Several => text!("doubt-several"),
            Doubt::Promotion => text!("doubt-promotion"),
            Doubt::CastlingSquare => text!("doubt-castling"),
            Doubt::NotACapture => text!("doubt-no-capture"),
            Doubt::OtherVictim => text!("doubt-other-victim"),
            Doubt::NotEnPassant => text!("doubt-not-en-passant"),
            Doubt::MoveNumber => text!(
                "doubt-move-number",
                color = self.0.turn(),
                number = self.0.move_number()
            ),
            Doubt::Cyrillic => text!("doubt-cyrillic"),
            Doubt::Language => text!("doubt-language"),
            Doubt::PieceOrFile => text!("doubt-piece-or-file"),
        }
    }

    fn refusal(&self, refusal: &Refusal) -> Text {
        let variant = self.0.variant();
        let kind = variant.pawn().map(|role| variant.piece_type(role));
        let pawn = kind.map_or_else(|| text!("any-pawn"), ToText::to_text);
        let lettered = |role: Role| {
            let letter = letter_of(variant, variant.piece_type(role));
            Text::sentences([
                self.name(role),
                letter.edited(|letter| format!("({letter})")),
            ])
        };
        match refusal {
            Refusal::OffBoard(square) => text!("illegal-off-board", square),
            Refusal::ForeignPiece(letter) => {
                text!(
                    "illegal-foreign-piece",
                    letter,
                    pieces = Text::all(variant.roles().map(lettered))
                )
            }
            Refusal::EmptyOrigin(square) => {
                text!("illegal-empty-square", square = self.square(*square))
            }
            Refusal::EnemyOrigin(square) => text!(
                "illegal-enemy-piece",
                piece = piece_name(self.0, *square),
                square = self.square(*square),
                color = !self.0.turn()
            ),
            Refusal::NoSuchPiece {
                role,
                placed: false,
            } => text!("illegal-no-such-piece", piece = self.name(*role)),
            Refusal::NoSuchPiece { role, placed: true } => {
                text!("illegal-no-such-piece-there", piece = self.name(*role))
            }
            Refusal::Obstructed { from, to, obstacle } => self.obstacle(*from, *to, obstacle),
            Refusal::NoneReaches { role, to } => {
                text!(
                    "illegal-none-reaches",
                    pieces = plural(self.name(*role)),
                    to = self.square(*to)
                )
            }
            Refusal::LeapNeedsLetter(to) => text!(
                "illegal-leap-needs-letter",
                pawn,
                to = self.square(*to),
                letter = kind.map_or_else(|| 'P'.to_text(), |kind| letter_of(variant, kind))
            ),
            Refusal::CaptureNeedsFile(to) => {
                text!("illegal-capture-needs-file", to = self.square(*to))
            }
            Refusal::LeapCannotPromote => text!("illegal-leap-promotes", pawn),
            Refusal::NoPromotionHere => text!("illegal-no-promotion"),
            Refusal::PromotionChoice => text!(
                "illegal-promotion-choice",
                pawn,
                choices = Text::any(self.0.promotion_choices().into_iter().map(lettered))
            ),
            Refusal::NoCastling => text!("illegal-no-castling"),
            Refusal::NoKingToCastle => text!("illegal-no-king-to-castle"),
            Refusal::NotLost(role) => text!("illegal-not-lost", pawn, piece = self.name(*role)),
            Refusal::NoSuchCastling => {
                let landings = self
                    .0
                    .castlings()
                    .into_iter()
                    .map(|castling| castling.king_to);
                text!(
                    "illegal-no-such-castling",
                    squares = Text::any(self.squares(landings))
                )
            }
            Refusal::CastlingLost => text!("illegal-castling", why = text!("castling-lost")),
            Refusal::NoDrops => text!("illegal-no-drops"),
            Refusal::Drop { role, to, obstacle } => self.drop(*role, *to, obstacle),
            Refusal::Castling(obstacle) => text!("illegal-castling", why = self.castling(obstacle)),
        }
    }

    fn drop(&self, role: Role, to: Square, obstacle: &DropObstacle) -> Text {
        let piece = self.name(role);
        let why = match obstacle {
            DropObstacle::NotInHand => return text!("illegal-not-in-hand", piece),
            DropObstacle::Occupied => text!("obstacle-occupied", piece = piece_name(self.0, to)),
            DropObstacle::Rank => text!("obstacle-drop-rank"),
            DropObstacle::Unlawful(obstacle) => self.why(obstacle, Some(to)),
        };
        text!("illegal-drop", piece, why, to = self.square(to))
    }

    fn obstacle(&self, from: Square, to: Square, obstacle: &Obstacle) -> Text {
        text!(
            "illegal-obstructed",
            why = self.why(obstacle, Some(to)),
            piece = piece_name(self.0, from),
            from = self.square(from),
            to = self.square(to)
        )
    }

    /// What keeps a piece from `to`.
    fn why(&self, obstacle: &Obstacle, to: Option<Square>) -> Text {
        match *obstacle {
            Obstacle::OutOfReach => text!("obstacle-out-of-reach"),
            Obstacle::OwnPiece => {
                text!(
                    "obstacle-own-piece",
                    piece = to.map_or_else(|| text!("any-piece"), |to| piece_name(self.0, to))
                )
            }
            Obstacle::Blocked { paths: 1, at } => {
                text!("obstacle-blocked", pieces = self.pieces(at))
            }
            Obstacle::Blocked { paths, at } => {
                text!(
                    "obstacle-paths-blocked",
                    paths,
                    squares = Text::all(self.squares(at))
                )
            }
            Obstacle::NoHop => text!("obstacle-no-hop"),
            Obstacle::NothingToCapture => text!("obstacle-only-captures"),
            Obstacle::CannotCapture => text!("obstacle-cannot-capture"),
            Obstacle::AlreadyMoved => text!("obstacle-moved"),
            Obstacle::Pinned { by } => text!("obstacle-pinned", pieces = self.pieces(by)),
            Obstacle::StillInCheck { by } => {
                text!("obstacle-still-in-check", pieces = self.pieces(by))
            }
            Obstacle::IntoCheck { by } => text!("obstacle-into-check", pieces = self.pieces(by)),
            Obstacle::OwnKingInBlast => text!("obstacle-own-king-in-blast"),
            Obstacle::GivesCheck => text!("obstacle-gives-check"),
            Obstacle::MustCapture { by } => {
                text!("obstacle-must-capture", pieces = self.pieces(by))
            }
            Obstacle::NothingToBecome => text!("obstacle-nothing-to-become"),
            Obstacle::FirstMoveInCheck => text!("obstacle-first-move-in-check"),
            Obstacle::Decided => text!("obstacle-decided"),
        }
    }

    fn castling(&self, obstacle: &CastlingObstacle) -> Text {
        let named = |squares: Bitboard| Text::all(self.squares(squares));
        match *obstacle {
            CastlingObstacle::Unlawful(ref obstacle) => self.why(obstacle, None),
            CastlingObstacle::KingMoved => text!("castling-king-moved"),
            CastlingObstacle::PartnerMoved(home) => {
                text!("castling-partner-moved", square = self.square(home))
            }
            CastlingObstacle::Blocked { at } => text!("castling-blocked", pieces = self.pieces(at)),
            CastlingObstacle::InCheck { by } => {
                text!("castling-in-check", pieces = self.pieces(by))
            }
            CastlingObstacle::UnsafeRoute { attacked, occupied } if occupied.is_empty() => {
                text!("castling-route-attacked", attacked = named(attacked))
            }
            CastlingObstacle::UnsafeRoute { attacked, occupied } if attacked.is_empty() => {
                text!("castling-route-blocked", blocked = named(occupied))
            }
            CastlingObstacle::UnsafeRoute { attacked, occupied } => {
                text!(
                    "castling-route-both",
                    attacked = named(attacked),
                    blocked = named(occupied)
                )
            }
            CastlingObstacle::Exposed { by } => text!("castling-exposed", pieces = self.pieces(by)),
        }
    }
}
