//! A member at a puzzle.

use std::sync::Arc;

use super::stock::choose;
use crate::host::members::visibility::Place;
use crate::host::{Actor, Denied, Host, Result};
use crate::model::{DailyId, PuzzleAttempt, PuzzleChoice, PuzzleId, PuzzleOutcome, Rating, Solver};
use crate::puzzles::Puzzle;
use crate::rules::{Game, Move, Variant};

/// How unsure a puzzle's rating is taken to be, since it is only an estimate.
const PUZZLE_DEVIATION: f64 = 150.0;

const NEWCOMER: Solver = Solver {
    rating: Rating::INITIAL,
    solved: 0,
    streak: 0,
    best_streak: 0,
};

/// A puzzle as it stands for one member.
pub struct Solving {
    pub puzzle: Puzzle,
    pub rating: u32,
    pub attempt: PuzzleAttempt,
    pub solver: Solver,
    /// The moves so far. The last may be another mate than the solution's.
    pub line: Game,
}

#[derive(Clone, Copy)]
pub enum PuzzleAction {
    /// A legal move.
    Play(Move),
    Hint,
    Reveal,
}

/// What an action came to.
pub struct Answered {
    pub solving: Solving,
    /// The move, if it was wrong.
    pub wrong: Option<Move>,
    /// What it did to the member's rating, if it settled that.
    pub change: Option<f64>,
}

impl Solving {
    pub fn is_over(&self) -> bool {
        usize::from(self.attempt.ply) >= self.puzzle.plies()
    }

    /// The solution's next move.
    pub fn next_move(&self) -> Option<Move> {
        self.puzzle
            .solution
            .moves()
            .get(usize::from(self.attempt.ply))
            .copied()
    }

    fn advance_to(&mut self, ply: usize) {
        self.attempt.ply = ply.min(self.puzzle.plies()) as u16;
        self.line = self.puzzle.after(ply);
    }

    /// Only the first outcome counts. Gives the change of rating.
    fn settle(&mut self, outcome: PuzzleOutcome) -> Option<f64> {
        if self.attempt.outcome.is_some() {
            return None;
        }
        self.attempt.outcome = Some(outcome);
        let is_solved = match outcome {
            PuzzleOutcome::Helped => return None,
            outcome => outcome == PuzzleOutcome::Solved,
        };
        let opponent = Rating {
            rating: self.rating.into(),
            deviation: PUZZLE_DEVIATION,
            ..Rating::INITIAL
        };
        let solver = &mut self.solver;
        let before = solver.rating.rating;
        solver.rating = solver.rating.after(&[(opponent, f64::from(is_solved))]);
        solver.solved += u32::from(is_solved);
        solver.streak = if is_solved { solver.streak + 1 } else { 0 };
        solver.best_streak = solver.best_streak.max(solver.streak);
        Some(solver.rating.rating - before)
    }
}

impl Host {
    /// The actor's record, once they have had a puzzle rated.
    pub async fn solver(&self, actor: &Actor) -> Result<Option<Solver>> {
        Ok(self.store.read().await?.solver(actor.player.id).await?)
    }

    /// The actor's untouched or half-solved puzzle of that variant, or else a new one near their rating.
    pub async fn next_puzzle(&self, actor: &Actor, variant: &Arc<Variant>) -> Result<Solving> {
        let source = &variant.definition.source;
        if let Ok(latest) = self.solving(actor, None).await
            && latest.attempt.outcome.is_none()
            && latest.puzzle.start().variant().definition.source == *source
            && !self.is_playing_at(actor, latest.line.position()).await?
        {
            return Ok(latest);
        }
        self.stock_puzzles(variant).await?;
        let mut choices = self
            .store
            .read()
            .await?
            .puzzle_choices(source, actor.server, actor.player.id)
            .await?;
        let is_visible = |choice: &PuzzleChoice| {
            choice
                .parent
                .zip(actor.server)
                .is_none_or(|(channel, server)| {
                    self.may_see(
                        actor,
                        Place {
                            server,
                            channel,
                            is_party: false,
                        },
                    )
                })
        };
        choices.retain(is_visible);
        let rating = self.solver(actor).await?.unwrap_or(NEWCOMER).rating.rating;
        let id = choose(&choices, rating).ok_or(Denied::NoPuzzles)?;
        self.open_puzzle(actor, id, None).await
    }

    /// Begins a puzzle, or goes on with it. One that is over begins again, unless it is the daily one that they solved.
    pub(super) async fn open_puzzle(
        &self,
        actor: &Actor,
        puzzle: PuzzleId,
        daily: Option<DailyId>,
    ) -> Result<Solving> {
        let plies = self.load_puzzle(puzzle).await?.0.plies();
        let player = actor.player.id;
        let mut db = self.begin(actor).await?;
        let new = PuzzleAttempt {
            player,
            puzzle,
            ply: 0,
            outcome: None,
            daily,
        };
        let mut attempt = db
            .puzzle_attempt(player, Some(puzzle))
            .await?
            .unwrap_or(new);
        if daily.is_some() && attempt.daily != daily {
            attempt = PuzzleAttempt {
                outcome: attempt.outcome,
                ..new
            };
        } else if daily.is_none() && usize::from(attempt.ply) >= plies {
            attempt.ply = 0;
        }
        db.save_puzzle_attempt(&attempt).await?;
        db.commit().await?;
        self.solving(actor, Some(puzzle)).await
    }

    /// A puzzle that the actor has been set, or without an id their latest.
    pub async fn solving(&self, actor: &Actor, id: Option<PuzzleId>) -> Result<Solving> {
        let attempt = self
            .store
            .read()
            .await?
            .puzzle_attempt(actor.player.id, id)
            .await?;
        let attempt = attempt.ok_or(Denied::NoSuchPuzzle)?;
        let (puzzle, rating) = self.load_puzzle(attempt.puzzle).await?;
        Ok(Solving {
            line: puzzle.after(attempt.ply.into()),
            solver: self.solver(actor).await?.unwrap_or(NEWCOMER),
            puzzle,
            rating,
            attempt,
        })
    }

    /// Acts on a puzzle as it was read, unless it has moved on since.
    pub async fn answer_puzzle(
        &self,
        actor: &Actor,
        mut solving: Solving,
        action: PuzzleAction,
    ) -> Result<Answered> {
        if solving.is_over() {
            return Err(Denied::PuzzleMovedOn);
        }
        // Saying which move is right would be the engine's help.
        if self.is_playing_at(actor, solving.line.position()).await? {
            return Err(Denied::PositionInPlay);
        }
        let mut db = self.begin(actor).await?;
        let read = solving.attempt;
        if db.puzzle_attempt(read.player, Some(read.puzzle)).await? != Some(read) {
            return Err(Denied::PuzzleMovedOn);
        }
        solving.solver = db.solver(read.player).await?.unwrap_or(NEWCOMER);
        let ply = usize::from(read.ply);
        let mut wrong = None;
        let outcome = match action {
            PuzzleAction::Hint => Some(PuzzleOutcome::Helped),
            PuzzleAction::Reveal => {
                solving.advance_to(usize::MAX);
                Some(PuzzleOutcome::Failed)
            }
            PuzzleAction::Play(mv) if !solving.puzzle.accepts(ply, mv) => {
                wrong = Some(mv);
                Some(PuzzleOutcome::Failed)
            }
            PuzzleAction::Play(mv) => {
                if solving.next_move() == Some(mv) {
                    solving.advance_to(ply + 2);
                } else {
                    solving.attempt.ply = solving.puzzle.plies() as u16;
                    solving.line.push(mv);
                }

                solving.is_over().then_some(PuzzleOutcome::Solved)
            }
        };
        let change = outcome.and_then(|outcome| solving.settle(outcome));
        db.save_puzzle_attempt(&solving.attempt).await?;
        if change.is_some() {
            db.save_solver(read.player, &solving.solver).await?;
        }
        if let Some(daily) = read.daily
            && solving.is_over()
        {
            let is_solved = outcome == Some(PuzzleOutcome::Solved);
            db.add_daily_finisher(daily, read.player, is_solved).await?;
            if is_solved {
                db.set_daily_due(daily, Some(actor.now.service)).await?;
            }
        }
        db.commit().await?;
        Ok(Answered {
            solving,
            wrong,
            change,
        })
    }
}
