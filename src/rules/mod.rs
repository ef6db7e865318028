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
mod game;
mod helpmates;
mod material;
mod movegen;
mod movement;
mod moves;
mod obstacle;
mod paths;
mod piece;
mod position;
mod promotion;
mod routes;
mod setup;
mod shift;
mod state;
mod tables;
mod threats;
mod variant;
mod width;

pub use board::{Board, Square};
pub use color::Color;
pub(crate) use game::Outcome;
pub use game::{Game, Status};
pub use moves::{IllegalMove, Move};
pub use piece::{Piece, PieceType, Role};
pub use position::Position;
pub use variant::Variant;

pub(crate) use bitboard::Bitboard;
pub(crate) use castling::{CastlingRule, Wing};
pub(crate) use color::ByColor;
pub(crate) use compiled::Rules;
pub(crate) use course::{Course, Leg, Trail};
pub(crate) use definition::{Definition, DefinitionError};
pub(crate) use material::is_dead;
pub(crate) use movement::{Movement, Offset, Stride, Terms};
pub(crate) use moves::MoveKind;
pub(crate) use obstacle::{CastlingObstacle, Obstacle};
pub(crate) use piece::PieceClass;
pub(crate) use promotion::{Deferral, PromotionRule};
pub(crate) use setup::{EnPassant, Setup, SetupError};
pub(crate) use state::State;
pub(crate) use width::{WIDEST, Width, for_width};
