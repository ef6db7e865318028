//! One game of the engine against itself, and what is noted of it.

use std::collections::BTreeSet;
use std::sync::Arc;

use crate::engine::{Budget, Engine, Handicap, Score};
use crate::rules::{Color, Game, Outcome, Piece, Position, Role, Status, Variant};

/// A game that is still going after this many plies is stopped, and counts as drawn.
pub const MAX_PLIES: usize = 600;
/// For this many plies the engine misjudges positions by up to the first amount, and then by the second.
/// That varies the openings and the exchanges without throwing games away.
const OPENING_PLIES: usize = 8;
const BLUR: [Score; 2] = [60, 20];

/// For each type of piece, how many more White has than Black, on the board and in hand.
pub(super) type Balance = Vec<i16>;

pub(super) struct Record {
    /// Nothing, if it was stopped.
    pub outcome: Option<Outcome>,
    pub plies: usize,
    /// The mean number of legal moves.
    pub branching: f64,
    /// The moves made by each type of piece.
    pub moves_by: Vec<u32>,
    /// The balances that stood outside an exchange.
    pub balances: BTreeSet<Balance>,
}

impl Record {
    pub fn winner(&self) -> Option<Color> {
        self.outcome.and_then(Outcome::winner)
    }

    /// White's.
    pub fn score(&self) -> f64 {
        self.winner().map_or(0.5, |winner| winner.pick(1.0, 0.0))
    }
}

pub(super) fn count(position: &Position, piece: Piece) -> i16 {
    let placed = position.pieces().filter(|placed| placed.1 == piece).count();
    placed as i16 + i16::from(position.in_hand(piece))
}

pub(super) fn balance(position: &Position) -> Balance {
    let lead = |role: Role| {
        let [white, black] = Color::ALL.map(|color| count(position, Piece { color, role }));
        white - black
    };
    position.variant().roles().map(lead).collect()
}

pub(super) struct SelfPlay {
    pub game: Game,
    seed: u64,
    choices: usize,
    moves_by: Vec<u32>,
    balances: BTreeSet<Balance>,
    /// The plies for which the material has been as it is.
    settled: usize,
}

impl SelfPlay {
    pub fn new(variant: &Arc<Variant>, seed: u64) -> SelfPlay {
        SelfPlay {
            game: Game::new(Position::shuffled_start(variant, seed)),
            seed,
            choices: 0,
            moves_by: vec![0; variant.roles().count()],
            balances: BTreeSet::new(),
            settled: 0,
        }
    }

    /// Plays one ply, or else gives the record of a game that has ended.
    pub fn step(&mut self, engine: &mut Engine, budget: &Budget) -> Option<Record> {
        let plies = self.game.moves().len();
        let outcome = self.outcome();
        let handicap = Handicap {
            blur: BLUR[usize::from(plies >= OPENING_PLIES)],
            oversight: 0,
            seed: self.seed,
        };
        let is_on = outcome.is_none() && plies < MAX_PLIES;
        let verdict = is_on.then(|| engine.search(&self.game, budget, handicap, |_| ()));
        let Some(verdict) = verdict.flatten() else {
            return Some(Record {
                outcome,
                plies,
                branching: self.choices as f64 / plies.max(1) as f64,
                moves_by: std::mem::take(&mut self.moves_by),
                balances: std::mem::take(&mut self.balances),
            });
        };
        let position = self.game.position();
        let before = balance(position);
        self.choices += position.legal_moves().len();
        self.moves_by[position.mover(verdict.best).index()] += 1;
        self.game.push(verdict.best);
        let after = balance(self.game.position());
        self.settled = if after == before { self.settled + 1 } else { 0 };
        if self.settled == 2 {
            self.balances.insert(after);
        }
        None
    }

    /// A draw that can be claimed is claimed.
    fn outcome(&self) -> Option<Outcome> {
        let is_claimed = self.game.status() == Status::Claimable;
        self.game.outcome().or(is_claimed.then_some(Outcome::Draw))
    }
}
