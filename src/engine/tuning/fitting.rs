//! Fitting the weights to samples, by gradient descent on the error of a predicted result.

use std::collections::HashMap;

use super::Sample;
use crate::engine::Score;
use crate::engine::evaluation::{FULL_PHASE, Tally, judge};
use crate::engine::terms::{self, COUNT, Style};
use crate::engine::values::Tapered;
use crate::engine::weights::Weights;
use crate::rules::{Color, Piece, Position, for_width};

/// How much of a sample's target is its game's result. The rest is its score, which is steadier but knows less.
const RESULT_SHARE: f32 = 0.6;
/// The pull of each weight toward its present value. It is about as if that were known to a sixth of a pawn.
const RESTRAINT: f32 = 2.5e-3;
const STEPS: usize = 150;
/// One run of samples in this many is held back, to tell whether the fit is any better.
const HELD_BACK: usize = 10;
const RUN: usize = 500;

pub struct Fit {
    /// As in `assets/weights`.
    pub text: String,
    /// The mean squared errors on the samples that were held back, before and after.
    pub errors: (f32, f32),
}

/// A sample, as the terms see it.
struct Trace {
    counts: Vec<(u16, i16)>,
    /// The share of the middlegame.
    phase: f32,
    /// White's evaluation by the present weights.
    evaluation: f32,
    score: f32,
    result: f32,
}

struct Counts(Vec<Score>);

impl Tally for Counts {
    fn note(&mut self, term: usize, count: Score) {
        self.0[term] += count;
    }
}

/// `None` in an ending that is judged by more than the terms.
fn trace<const W: usize>(weights: &Weights<W>, sample: &Sample) -> Option<Trace> {
    let position: &Position = &sample.position;
    let variant = position.variant();
    let mut counts = Counts(vec![0; COUNT]);
    let judgement = judge(variant.rules::<W>(), weights, position.state(), &mut counts);
    // The evaluation has these summed up ahead.
    for (square, piece) in position.pieces() {
        let kind = &weights.kinds[piece.role.index()];
        for term in kind
            .worth_terms()
            .chain(kind.place_terms(variant, piece.color, square))
        {
            counts.note(term, piece.color.pick(1, -1));
        }
    }
    for (Piece { color, role }, held) in Color::ALL
        .into_iter()
        .flat_map(|color| position.hand(color))
    {
        for term in weights.kinds[role.index()].worth_terms() {
            counts.note(term, Score::from(held) * color.pick(1, -1));
        }
    }
    let counts = (0..).zip(counts.0).filter(|&(_, count)| count != 0);
    (judgement.sum == judgement.score).then(|| Trace {
        counts: counts.map(|(term, count)| (term, count as i16)).collect(),
        phase: judgement.phase as f32 / FULL_PHASE as f32,
        evaluation: (judgement.sum * position.turn().pick(1, -1)) as f32,
        score: sample.score as f32,
        result: sample.result,
    })
}

fn traces(samples: &[Sample]) -> Vec<Trace> {
    let mut by_variant: HashMap<&str, Vec<&Sample>> = HashMap::new();
    for sample in samples {
        by_variant
            .entry(sample.position.variant().id())
            .or_default()
            .push(sample);
    }
    let mut groups: Vec<_> = by_variant.into_iter().collect();
    groups.sort_by_key(|group| group.0);
    let mut traces = Vec::new();
    for (_, group) in groups {
        let variant = group[0].position.variant();
        for_width!(variant.width, W => {
            let weights = Weights::<W>::new(variant);
            traces.extend(group.iter().filter_map(|sample| trace(&weights, sample)));
        });
    }
    traces
}

fn sigmoid(logit: f32) -> f32 {
    1.0 / (1.0 + (-logit).exp())
}

/// Changes to the middlegame and endgame weights, and the score that makes one logit.
struct Model {
    changes: Vec<[f32; 2]>,
    scale: f32,
}

impl Model {
    fn expectation(&self, trace: &Trace) -> f32 {
        let add = |[middle, end]: [f32; 2], &(term, count): &(u16, i16)| {
            let change = self.changes[usize::from(term)];
            [
                middle + change[0] * f32::from(count),
                end + change[1] * f32::from(count),
            ]
        };
        let [middle, end] = trace.counts.iter().fold([0.0; 2], add);
        sigmoid((trace.evaluation + middle * trace.phase + end * (1.0 - trace.phase)) / self.scale)
    }

    fn target(&self, trace: &Trace) -> f32 {
        RESULT_SHARE * trace.result + (1.0 - RESULT_SHARE) * sigmoid(trace.score / self.scale)
    }

    /// Against the results alone.
    fn error(&self, traces: &[&Trace]) -> f32 {
        let squares = traces
            .iter()
            .map(|trace| f64::from(self.expectation(trace) - trace.result).powi(2));
        (squares.sum::<f64>() / traces.len().max(1) as f64) as f32
    }

    fn gradient(&self, traces: &[&Trace]) -> Vec<[f32; 2]> {
        let mut gradient: Vec<[f32; 2]> = self
            .changes
            .iter()
            .map(|change| change.map(|change| RESTRAINT * change))
            .collect();
        for trace in traces {
            let expected = self.expectation(trace);
            let slope = (expected - self.target(trace)) * expected * (1.0 - expected) / self.scale;
            for &(term, count) in &trace.counts {
                let entry = &mut gradient[usize::from(term)];
                entry[0] += slope * f32::from(count) * trace.phase;
                entry[1] += slope * f32::from(count) * (1.0 - trace.phase);
            }
        }
        gradient
    }

    /// Adam, with a step that shrinks to nothing.
    fn descend(&mut self, traces: &[&Trace]) {
        let mut moments = vec![[0.0_f32; 2]; 2 * COUNT];
        for step in 1..=STEPS {
            let rate = 2.0 * (1.0 - step as f32 / STEPS as f32) + 0.05;
            let gradient = self.gradient(traces);
            let entries = self
                .changes
                .as_flattened_mut()
                .iter_mut()
                .zip(gradient.as_flattened());
            for ((change, &slope), [mean, square]) in entries.zip(&mut moments) {
                *mean = 0.9 * *mean + 0.1 * slope;
                *square = 0.99 * *square + 0.01 * slope * slope;
                let unbiased = (
                    *mean / (1.0 - 0.9_f32.powi(step as i32)),
                    *square / (1.0 - 0.99_f32.powi(step as i32)),
                );
                *change -= rate * unbiased.0 / (unbiased.1.sqrt() + 1e-9);
            }
        }
    }
}

/// New weights for a style, from samples of variants that all have it.
pub fn fit(style: Style, samples: &[Sample]) -> Fit {
    let traces = traces(samples);
    let part = |is_held: bool| {
        let runs = traces
            .chunks(RUN)
            .enumerate()
            .filter(|(index, _)| (index % HELD_BACK == 0) == is_held);
        runs.flat_map(|(_, run)| run).collect::<Vec<&Trace>>()
    };
    let (held, training) = (part(true), part(false));
    let unchanged = |scale: u16| Model {
        changes: vec![[0.0; 2]; COUNT],
        scale: scale.into(),
    };
    // The scale is the one that suits the present weights, so that a pawn keeps its worth.
    let errors = (100..=500)
        .step_by(20)
        .map(|scale| (unchanged(scale).error(&training), scale));
    let mut model = unchanged(
        errors
            .min_by(|a, b| a.0.total_cmp(&b.0))
            .map_or(200, |best| best.1),
    );
    let before = model.error(&held);
    model.descend(&training);
    let changed = |(weight, [middle, end]): (&Tapered, &[f32; 2])| {
        *weight + Tapered::new(middle.round() as Score, end.round() as Score)
    };
    let weights: Vec<Tapered> = style
        .weights()
        .iter()
        .zip(&model.changes)
        .map(changed)
        .collect();
    Fit {
        text: terms::write(&weights),
        errors: (before, model.error(&held)),
    }
}
