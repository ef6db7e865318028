//! What a playtest has found.

use std::sync::Arc;

use super::self_play::{Record, balance, count};
use super::statistics::Estimate;
use super::values::{self, Prior};
use crate::engine::piece_worths;
use crate::rules::{Color, Piece, PieceClass, Position, Role, Square, Variant};

/// Fewer different games than this are not worth summing up.
pub const LEAST_GAMES: usize = 4;
/// A piece hardly moves if it surely makes less than this part of the moves that the average piece does.
const IDLE_SHARE: f64 = 1.0 / 3.0;

pub struct Report {
    pub variant: Arc<Variant>,
    /// How many different games were played.
    pub games: usize,
    /// Whether the time ran out before the games did.
    pub is_cut_short: bool,
    pub nodes: u64,
    pub summary: Option<Summary>,
    pub opening: Opening,
    pub undefended_pawns: Vec<Square>,
}

/// What a deeper search makes of the starting position.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Opening {
    ForcedWin {
        winner: Color,
        moves: u32,
    },
    /// It saw no forced win at that depth in plies.
    Undecided {
        depth: u8,
    },
}

pub struct Summary {
    pub white_score: Estimate,
    pub white_wins: Estimate,
    pub draws: Estimate,
    pub black_wins: Estimate,
    /// The games that were stopped for their length, which are among the draws.
    pub stopped: usize,
    /// In moves of both sides.
    pub length: Estimate,
    /// That of each game, from the shortest.
    pub lengths: Vec<usize>,
    pub branching: Estimate,
    pub pieces: Vec<PieceFindings>,
}

pub struct PieceFindings {
    pub role: Role,
    /// In pawns, as the engine takes it from the piece's reach. A King has none.
    pub worth: Option<f64>,
    /// In pawns, as the results have it.
    pub value: Option<Estimate>,
    /// The moves in a game, for each one that is there at the start.
    pub activity: Option<Estimate>,
    pub is_idle: bool,
}

impl Summary {
    pub(super) fn of(variant: &Arc<Variant>, records: &[Record]) -> Option<Summary> {
        if records.len() < LEAST_GAMES {
            return None;
        }
        let sample =
            |measure: &dyn Fn(&Record) -> f64| records.iter().map(measure).collect::<Vec<f64>>();
        let won_by = |side: Option<Color>| {
            Estimate::share(&sample(&|record| f64::from(record.winner() == side)))
        };
        let length = |record: &Record| record.plies.div_ceil(2);
        let mut lengths: Vec<usize> = records.iter().map(length).collect();
        lengths.sort_unstable();
        Some(Summary {
            white_score: Estimate::share(&sample(&Record::score)),
            white_wins: won_by(Some(Color::White)),
            draws: won_by(None),
            black_wins: won_by(Some(Color::Black)),
            stopped: records
                .iter()
                .filter(|record| record.outcome.is_none())
                .count(),
            length: Estimate::mean(&sample(&|record| length(record) as f64)),
            lengths,
            branching: Estimate::mean(&sample(&|record| record.branching)),
            pieces: piece_findings(variant, records),
        })
    }
}

fn piece_findings(variant: &Arc<Variant>, records: &[Record]) -> Vec<PieceFindings> {
    let start = Position::start(variant);
    let prior = |(role, worth): (Role, f64)| Prior {
        worth,
        count: Color::ALL
            .iter()
            .map(|&color| f64::from(count(&start, Piece { color, role })))
            .sum(),
    };
    let priors: Vec<Prior> = variant
        .roles()
        .zip(piece_worths(variant))
        .map(prior)
        .collect();
    let values = values::estimate(records, &balance(&start), &priors);
    let activity = |role: Role| {
        let count = priors[role.index()].count;
        let each = |record: &Record| f64::from(record.moves_by[role.index()]) / count;
        (count > 0.0).then(|| Estimate::mean(&records.iter().map(each).collect::<Vec<f64>>()))
    };
    // Pawns are slow by nature, and Kings by prudence.
    let is_officer = |role: &Role| {
        ![PieceClass::King, PieceClass::Pawn].contains(&variant.piece_type(*role).class)
    };
    let officers: Vec<Estimate> = variant
        .roles()
        .filter(is_officer)
        .filter_map(activity)
        .collect();
    let usual = officers.iter().map(|moves| moves.value).sum::<f64>() / officers.len() as f64;
    let findings = |role: Role| {
        let is_royal = variant.king == Some(role);
        let activity = activity(role);
        PieceFindings {
            role,
            worth: (!is_royal).then_some(priors[role.index()].worth),
            value: values[role.index()],
            activity,
            is_idle: is_officer(&role)
                && activity.is_some_and(|moves| moves.high < IDLE_SHARE * usual),
        }
    };
    variant.roles().map(findings).collect()
}

pub(super) fn undefended_pawns(start: &Position) -> Vec<Square> {
    let pawns = start
        .pieces()
        .filter(|(_, piece)| start.variant().piece_type(piece.role).class == PieceClass::Pawn);
    pawns
        .filter(|&(square, piece)| !start.is_attacked(square, piece.color))
        .map(|(square, _)| square)
        .collect()
}
