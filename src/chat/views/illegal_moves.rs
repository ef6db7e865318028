//! Why a typed move was not played, in plain words and in a picture.

use crate::chat::protocol::markdown::list;
use crate::notation::{Cause, Doubt, MAX_MOVE_CHARS, PgnError, PgnProblem, ReadError, Refusal, san};
use crate::render::{Scene, Tint, plural};
use crate::rules::{Bitboard, CastlingObstacle, Move, Obstacle, Position, Role, Square};

/// The cause with the moves on offer, for where there are no buttons.
pub fn explain_in_full(position: &Position, error: &ReadError) -> String {
    let choices = list(error.choices.iter().map(|&mv| san(position, mv)), "or");
    let text = explain(position, error, true);
    if choices.is_empty() { text } else { format!("{text} Try {choices}.") }
}

/// A fault in a PGN, with its game, line and move. `quote` and `escape` make the file's own text safe to show.
pub fn explain_pgn(
    PgnError { game, line, problem }: &PgnError,
    quote: fn(&str) -> String,
    escape: fn(&str) -> String,
) -> String {
    match problem {
        PgnProblem::NoGame => format!("{}.", problem.cause()),
        PgnProblem::Move { position, text, error } => {
            let number = format!("{}{}", position.move_number(), position.turn().pick(".", "..."));
            format!("game {game}, line {line}, move {number} {}: {}", quote(text), explain_in_full(position, error))
        }
        _ => format!("game {game}, line {line}: {}.", escape(&problem.cause().to_string())),
    }
}

/// The cause and, `at_length`, where the piece can go instead.
pub fn explain(position: &Position, error: &ReadError, at_length: bool) -> String {
    let words = Words(position);
    match &error.cause {
        Cause::TooLong => format!("That is too long for a move: the limit is {MAX_MOVE_CHARS} characters."),
        Cause::Malformed => {
            let example = position.legal_moves().first().map(|&mv| format!(", such as {}", san(position, mv)));
            format!(
                "I can't read that as a move. Give a piece's letter and a square, or two squares{}.",
                example.unwrap_or_default()
            )
        }
        Cause::Pass => "Nobody can pass: you have to move.".to_owned(),
        Cause::Unsure(doubt) => words.doubt(*doubt),
        Cause::Illegal(Refusal::Obstructed { from, to, obstacle }) if at_length => {
            format!(
                "{} It {}.",
                words.obstacle(*from, *to, obstacle),
                destinations(position, &position.moves_of(*from))
            )
        }
        Cause::Illegal(refusal) => words.refusal(refusal),
    }
}

/// Where one piece's moves lead: `can go to d1 or f1, or castle to g1`.
pub fn destinations(position: &Position, moves: &[Move]) -> String {
    let part = |verb: &str, castles: bool| {
        let squares =
            Words(position).squares(moves.iter().filter(|mv| mv.is_castling() == castles).map(|mv| mv.to), "or");
        (!squares.is_empty()).then(|| format!("{verb} to {squares}"))
    };
    let parts: Vec<String> = [part("go", false), part("castle", true)].into_iter().flatten().collect();
    if parts.is_empty() { "has no move".to_owned() } else { format!("can {}", parts.join(", or ")) }
}

/// Marks the cause on the board, and says whether there was anything to mark.
pub fn illustrate(scene: &mut Scene, position: &Position, error: &ReadError) -> bool {
    let king = position.king(position.turn());
    let blamed = match &error.cause {
        Cause::Illegal(Refusal::Obstructed { from, to, obstacle }) => {
            scene.show_targets(position, *from, &position.moves_of(*from));
            match obstacle {
                Obstacle::Blocked { at, .. } => *at,
                Obstacle::Pinned { by } | Obstacle::StillInCheck { by } | Obstacle::IntoCheck { by } => {
                    let target = if *from == king { *to } else { king };
                    by.for_each(|attacker| scene.show_threat(position.line_of_attack(attacker, target, *from)));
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
            CastlingObstacle::KingMoved | CastlingObstacle::PartnerMoved(_) => return false,
        },
        _ => return false,
    };
    scene.tint(blamed, Tint::Danger);
    true
}

struct Words<'a>(&'a Position);

impl Words<'_> {
    fn name(&self, role: Role) -> &str {
        self.0.variant().piece_type(role).name()
    }

    fn square(&self, square: Square) -> String {
        self.0.board().name(square)
    }

    fn squares(&self, squares: impl IntoIterator<Item = Square>, conjunction: &str) -> String {
        let board = self.0.board();
        let mut squares: Vec<Square> = squares.into_iter().collect();
        squares.sort_by_key(|&square| (board.file_of(square), square));
        squares.dedup();
        list(squares.into_iter().map(|square| self.square(square)), conjunction)
    }

    /// `Falcon on d1`
    fn piece(&self, square: Square) -> String {
        format!("{} on {}", self.0.piece_at(square).map_or("piece", |piece| self.name(piece.role)), self.square(square))
    }

    fn pieces(&self, squares: Bitboard) -> String {
        list(squares.map(|square| format!("the {}", self.piece(square))), "and")
    }

    fn doubt(&self, doubt: Doubt) -> String {
        match doubt {
            Doubt::Several => "That fits more than one move. Which do you mean?".into(),
            Doubt::Promotion => "That move promotes. To which piece?".into(),
            Doubt::CastlingSquare => "In this game you choose where the King lands. Which castling do you mean?".into(),
            Doubt::NotACapture => "That move captures nothing. Play it all the same?".into(),
            Doubt::NotEnPassant => "That move is not en passant. Play it all the same?".into(),
            Doubt::MoveNumber => format!(
                "This is {}'s move {}, not the one you numbered. Play it now?",
                self.0.turn(),
                self.0.move_number()
            ),
            Doubt::Cyrillic => {
                "That Cyrillic letter looks like one piece and stands for another in Russian. Which do you mean?".into()
            }
            Doubt::PieceOrFile => "The first letter could name a piece or a file. Which move do you mean?".into(),
        }
    }

    fn refusal(&self, refusal: &Refusal) -> String {
        let variant = self.0.variant();
        let pawn = variant.pawn().map(|role| variant.piece_type(role));
        let (pawn_name, pawn_letter) = pawn.map_or(("Pawn", 'P'), |pawn| (pawn.name(), pawn.letter()));
        let lettered = |role: Role| format!("{} ({})", self.name(role), variant.piece_type(role).letter());
        match refusal {
            Refusal::OffBoard(name) => format!("This board has no square {name}."),
            Refusal::ForeignPiece(letter) => format!(
                "No piece is called {letter} here. This game has {}.",
                list(variant.roles().map(lettered), "and")
            ),
            Refusal::EmptyOrigin(square) => format!("There is no piece on {}.", self.square(*square)),
            Refusal::EnemyOrigin(square) => format!("The {} is {}'s.", self.piece(*square), !self.0.turn()),
            Refusal::NoSuchPiece { role, placed } => {
                format!("You have no {}{}.", self.name(*role), if *placed { " there" } else { "" })
            }
            Refusal::Obstructed { from, to, obstacle } => self.obstacle(*from, *to, obstacle),
            Refusal::NoneReaches { role, to } => {
                format!("None of your {} can go to {}.", plural(self.name(*role)), self.square(*to))
            }
            Refusal::LeapNeedsLetter(to) => {
                format!(
                    "A {pawn_name} gets to {} only by a leap, which is written with its letter, {pawn_letter}.",
                    self.square(*to)
                )
            }
            Refusal::CaptureNeedsFile(to) => {
                format!("Going to {} is a capture, which is written with the file it comes from.", self.square(*to))
            }
            Refusal::LeapCannotPromote => format!("A {pawn_name}'s leap cannot promote: only a pawn move does."),
            Refusal::NoPromotionHere => "That move does not promote.".to_owned(),
            Refusal::PromotionChoice => {
                format!(
                    "In this game a {pawn_name} promotes to {}.",
                    list(variant.definition.promotion.choices.iter().copied().map(lettered), "or")
                )
            }
            Refusal::NoCastling => "This game has no castling.".to_owned(),
            Refusal::NoSuchCastling => {
                let landings =
                    self.squares(variant.castlings(self.0.turn()).iter().map(|castling| castling.king_to), "or");
                format!("In this game your King castles only to {landings}.")
            }
            Refusal::Castling(obstacle) => format!("You can't castle that way: {}.", self.castling(obstacle)),
        }
    }

    fn obstacle(&self, from: Square, to: Square, obstacle: &Obstacle) -> String {
        let why = match obstacle {
            Obstacle::OutOfReach => "it does not move that way".to_owned(),
            Obstacle::OwnPiece => {
                format!("your own {} is there", self.0.piece_at(to).map_or("piece", |piece| self.name(piece.role)))
            }
            Obstacle::Blocked { paths: 1, at } => format!("{} is in the way", self.pieces(*at)),
            Obstacle::Blocked { paths, at } => {
                let number = ["two", "three", "four", "five", "six"]
                    .get(paths - 2)
                    .map_or_else(|| paths.to_string(), |word| (*word).to_owned());
                format!("its {number} paths are blocked at {}", self.squares(*at, "and"))
            }
            Obstacle::NoHop => "it goes that way only by hopping over exactly one piece, as `/show` marks".to_owned(),
            Obstacle::NothingToCapture => "it goes that way only to capture".to_owned(),
            Obstacle::CannotCapture => "it does not capture that way".to_owned(),
            Obstacle::AlreadyMoved => "only its very first move may go that far".to_owned(),
            Obstacle::Pinned { by } => format!("it is pinned to your King by {}", self.pieces(*by)),
            Obstacle::StillInCheck { by } => format!("your King would still be in check from {}", self.pieces(*by)),
            Obstacle::IntoCheck { by } => format!("it would be in check from {}", self.pieces(*by)),
        };
        format!("The {} can't reach {}: {why}.", self.piece(from), self.square(to))
    }

    fn castling(&self, obstacle: &CastlingObstacle) -> String {
        match obstacle {
            CastlingObstacle::KingMoved => "your King has moved".to_owned(),
            CastlingObstacle::PartnerMoved(home) => {
                format!("the right to castle with the piece from {} has been lost", self.square(*home))
            }
            CastlingObstacle::Blocked { at } => format!("the way is blocked by {}", self.pieces(*at)),
            CastlingObstacle::InCheck { by } => format!("your King is in check from {}", self.pieces(*by)),
            CastlingObstacle::UnsafeRoute { attacked, occupied } => {
                let parts = [(attacked, "attacked"), (occupied, "blocked")]
                    .into_iter()
                    .filter(|(squares, _)| !squares.is_empty());
                format!(
                    "the King's route is {}",
                    list(parts.map(|(squares, how)| format!("{how} at {}", self.squares(*squares, "and"))), "and")
                )
            }
            CastlingObstacle::Exposed { by } => format!("your King would end in check from {}", self.pieces(*by)),
        }
    }
}
