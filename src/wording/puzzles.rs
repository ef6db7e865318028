//! A puzzle's task, and what came of an answer.

use super::illegal_moves::piece_name;
use super::phrases::rating_figure;
use crate::host::{Answered, PuzzleAction, Solving};
use crate::language::{Text, text};
use crate::model::{PuzzleOutcome, Solver};
use crate::notation::{shown_label, shown_moves};
use crate::puzzles::{Puzzle, Theme};

/// Who is to move, and to what end.
pub fn task(puzzle: &Puzzle) -> Text {
    let side = puzzle.start().turn();
    let moves = puzzle.plies().div_ceil(2);
    if !puzzle.solution.status().is_over() {
        text!("puzzle-task", side)
    } else if puzzle.start().variant().laws().has_own_endings() {
        text!("puzzle-task-win", side, moves)
    } else {
        text!("puzzle-task-mate", side, moves)
    }
}

/// `None` for one that the task has told.
fn theme_name(theme: Theme) -> Option<Text> {
    Some(match theme {
        Theme::MateIn1 | Theme::MateIn2 | Theme::MateIn3 | Theme::Advantage => return None,
        Theme::Fork => text!("theme-fork"),
        Theme::DrakeFork => text!("theme-drake-fork"),
        Theme::Pin => text!("theme-pin"),
        Theme::DoublePin => text!("theme-double-pin"),
        Theme::DiscoveredCheck => text!("theme-discovered-check"),
        Theme::Sacrifice => text!("theme-sacrifice"),
        Theme::QuietMove => text!("theme-quiet-move"),
        Theme::OpenPath => text!("theme-open-path"),
        Theme::Promotion => text!("theme-promotion"),
        Theme::PawnRace => text!("theme-pawn-race"),
        Theme::Drop => text!("theme-drop"),
        Theme::Blast => text!("theme-blast"),
    })
}

pub fn solver_record(solver: &Solver) -> Text {
    text!(
        "puzzle-record",
        rating = rating_figure(solver.rating),
        solved = solver.solved,
        streak = solver.streak,
        best = solver.best_streak
    )
}

/// Where a puzzle stands: its task and the moves so far or, once it is over, its solution and themes.
pub fn state(solving: &Solving) -> Text {
    let moves = shown_moves(&solving.line, 0);
    if !solving.is_over() {
        let so_far = (!solving.line.moves().is_empty()).then(|| text!("puzzle-so-far", moves));
        return Text::sentences([task(&solving.puzzle)].into_iter().chain(so_far));
    }
    let themes: Vec<Text> = solving
        .puzzle
        .themes
        .iter()
        .copied()
        .filter_map(theme_name)
        .collect();
    let themes = (!themes.is_empty()).then(|| text!("puzzle-themes", themes = Text::all(themes)));
    Text::sentences(
        [text!("puzzle-solution", moves, rating = solving.rating)]
            .into_iter()
            .chain(themes),
    )
}

/// Which piece to move.
fn hint(solving: &Solving) -> Text {
    let position = solving.line.position();
    match solving.next_move().map(|mv| (mv.from, mv.dropped())) {
        Some((_, Some(role))) => text!(
            "puzzle-hint-drop",
            piece = position.variant().piece_type(role)
        ),
        Some((from, None)) => text!(
            "puzzle-hint",
            piece = piece_name(position, from),
            square = position.board().name(from)
        ),
        None => Text::default(),
    }
}

/// What a move came to.
fn verdict(answered: &Answered) -> Text {
    let solving = &answered.solving;
    match (answered.wrong, solving.attempt.outcome) {
        (Some(mv), _) => text!(
            "puzzle-wrong",
            played = shown_label(solving.line.position(), mv)
        ),
        _ if !solving.is_over() => text!("puzzle-right"),
        (_, Some(PuzzleOutcome::Solved)) => text!("puzzle-solved"),
        _ => text!("puzzle-solved-unrated"),
    }
}

/// All that an action came to.
pub fn news(answered: &Answered, action: PuzzleAction) -> Text {
    let first = match action {
        PuzzleAction::Play(_) => verdict(answered),
        PuzzleAction::Hint => hint(&answered.solving),
        PuzzleAction::Reveal => Text::default(),
    };
    Text::sentences([first].into_iter().chain(change(answered)))
}

/// What an answer did to the rating and the streak, if it did anything.
fn change(answered: &Answered) -> Option<Text> {
    let Solver { rating, streak, .. } = answered.solving.solver;
    Some(text!(
        "puzzle-change",
        rating = rating_figure(rating),
        change = format!("{:+.0}", answered.change?),
        streak
    ))
}
