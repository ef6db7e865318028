//! What the search has learnt so far: which moves cause cutoffs, and where the evaluation errs.

use super::Score;
use super::hash::mix;
use super::weights::Weights;
use crate::rules::{Bitboard, Color, Move, State, Variant};

/// The most that any one record can be, either way.
const MAX_RECORD: i32 = 16_384;
/// Past this many continuation records, different moves share a row.
const MAX_CONTINUATIONS: usize = 1 << 20;
const CORRECTIONS: usize = 1 << 13;
/// How many units of a correction make one of a score.
const CORRECTION_GRAIN: i32 = 256;

/// A piece and the square that it goes to, as an index.
#[derive(Clone, Copy)]
pub(super) struct Arrival(usize);

/// The last two moves before a position, where there were any.
pub(super) type Context = [Option<Arrival>; 2];

pub(super) struct History {
    squares: usize,
    roles: usize,
    arrivals: usize,
    /// By side, origin and destination.
    quiets: Vec<i16>,
    /// By an earlier arrival, and then this one.
    continuations: Vec<i16>,
    rows: usize,
    /// By arrival and victim.
    captures: Vec<i16>,
    /// How far searches have found the evaluation out, by the pawns and by each side's other pieces.
    corrections: [Vec<i16>; 3],
}

/// The nearer a record is to its limit, the less it moves toward it.
fn nudge(record: &mut i16, change: i32) {
    let old = i32::from(*record);
    *record = (old + change - old * change.abs() / MAX_RECORD) as i16;
}

impl History {
    pub fn new(variant: &Variant) -> History {
        let squares = variant.board().area();
        let roles = variant.roles().count();
        let arrivals = 2 * roles * squares;
        let rows = arrivals.min(MAX_CONTINUATIONS / arrivals);
        History {
            squares,
            roles,
            arrivals,
            quiets: vec![0; 2 * squares * squares],
            continuations: vec![0; rows * arrivals],
            rows,
            captures: vec![0; arrivals * roles],
            corrections: std::array::from_fn(|_| vec![0; CORRECTIONS]),
        }
    }

    pub fn arrival<const W: usize>(&self, state: &State<W>, mv: Move) -> Arrival {
        Arrival((2 * state.mover(mv).index() + state.turn as usize) * self.squares + mv.to.index())
    }

    fn quiet_index(&self, color: Color, mv: Move) -> usize {
        (color as usize * self.squares + mv.from.index()) * self.squares + mv.to.index()
    }

    fn row(&self, earlier: Arrival) -> usize {
        earlier.0 % self.rows * self.arrivals
    }

    fn capture_index<const W: usize>(&self, state: &State<W>, mv: Move) -> usize {
        self.arrival(state, mv).0 * self.roles + state.role_on(mv.to).index()
    }

    /// Tells how often a quiet move has been good after those moves, from about -50,000 to 50,000.
    pub fn quiet_records<const W: usize>(
        &self,
        state: &State<W>,
        context: Context,
    ) -> impl Fn(Move) -> i32 {
        let rows = context.map(|earlier| earlier.map(|earlier| self.row(earlier)));
        move |mv| {
            let arrival = self.arrival(state, mv).0;
            let followed = rows
                .iter()
                .flatten()
                .map(|row| i32::from(self.continuations[row + arrival]));
            i32::from(self.quiets[self.quiet_index(state.turn, mv)]) + followed.sum::<i32>()
        }
    }

    pub fn capture_record<const W: usize>(&self, state: &State<W>, mv: Move) -> i32 {
        self.captures[self.capture_index(state, mv)].into()
    }

    pub fn note_quiet<const W: usize>(
        &mut self,
        state: &State<W>,
        context: Context,
        mv: Move,
        change: i32,
    ) {
        let index = self.quiet_index(state.turn, mv);
        nudge(&mut self.quiets[index], change);
        for earlier in context.into_iter().flatten() {
            let index = self.row(earlier) + self.arrival(state, mv).0;
            nudge(&mut self.continuations[index], change);
        }
    }

    pub fn note_capture<const W: usize>(&mut self, state: &State<W>, mv: Move, change: i32) {
        let index = self.capture_index(state, mv);
        nudge(&mut self.captures[index], change);
    }

    fn correction_indexes<const W: usize>(weights: &Weights<W>, state: &State<W>) -> [usize; 3] {
        let pawns = weights.pawns(state);
        let hash = |seed: u64, set: Bitboard<W>| {
            set.words()
                .into_iter()
                .fold(seed, |key, word| mix(key ^ word))
        };
        let turn = state.turn as u64;
        let [white, black] = state.colors.0;
        let keys = [
            hash(hash(turn, pawns & white), pawns & black),
            hash(turn, white - pawns),
            hash(turn, black - pawns),
        ];
        keys.map(|key| key as usize % CORRECTIONS)
    }

    /// What to add to the evaluation of a position.
    pub fn correction<const W: usize>(&self, weights: &Weights<W>, state: &State<W>) -> Score {
        let records = self
            .corrections
            .iter()
            .zip(History::correction_indexes(weights, state));
        records
            .map(|(table, index)| i32::from(table[index]))
            .sum::<i32>()
            / CORRECTION_GRAIN
    }

    /// Notes that a search of that depth scored a position `error` above its corrected evaluation.
    pub fn note_error<const W: usize>(
        &mut self,
        weights: &Weights<W>,
        state: &State<W>,
        depth: i32,
        error: Score,
    ) {
        let change = (2 * error * depth).clamp(-MAX_RECORD / 4, MAX_RECORD / 4);
        for (table, index) in self
            .corrections
            .iter_mut()
            .zip(History::correction_indexes(weights, state))
        {
            nudge(&mut table[index], change);
        }
    }
}
