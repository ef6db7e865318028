//! Boards, pieces, variants, legal moves and endings. Nothing here does I/O or reads a clock.
//!
//! A [`Variant`] is a rule set, a [`Position`] is one moment of it, and a [`Game`] adds the history
//! that repetition needs. [`crate::notation`] reads and writes all three.

mod bitboard;
mod board;
mod castling;
mod color;
mod compiled;
mod course;
mod definition;
mod effects;
mod game;
mod helpmates;
mod laws;
mod material;
mod movegen;
mod movement;
mod moves;
mod obstacle;
mod outcome;
mod paths;
mod piece;
mod position;
mod promotion;
mod routes;
mod setup;
mod shift;
mod shuffle;
mod special_moves;
mod state;
mod tables;
mod threats;
mod variant;
mod width;
mod winning_chances;

pub use board::{Board, Square};
pub use color::Color;
pub use game::Game;
pub use moves::{IllegalMove, Move};
pub use outcome::Status;
pub use piece::{Piece, PieceType, Role};
pub use position::Position;
pub use variant::Variant;

pub(crate) use bitboard::Bitboard;
pub(crate) use castling::{CastlingRule, Wing};
pub(crate) use color::ByColor;
pub(crate) use compiled::Rules;
pub(crate) use course::{Course, Leg, Trail};
pub(crate) use definition::{Definition, DefinitionError};
pub(crate) use laws::{
    BareKing, Blast, Captures, Checks, Goal, Hands, Laws, Race, Royalty, Stalemate,
};
pub(crate) use movement::{Movement, Offset, Stride, Terms};
pub(crate) use moves::MoveKind;
pub(crate) use obstacle::{CastlingObstacle, DropObstacle, Obstacle};
pub(crate) use outcome::{Conclusion, Outcome};
pub(crate) use piece::PieceClass;
pub(crate) use promotion::{Deferral, PromotionRule};
pub(crate) use setup::{EnPassant, Partner, Setup, SetupError};
pub(crate) use shuffle::Shuffle;
pub(crate) use state::State;
pub(crate) use width::{WIDEST, Width, for_width};
pub(crate) use winning_chances::is_dead;
