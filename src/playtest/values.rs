//! What the results say that each piece is worth: a logistic regression of White's score on the balance of material.

use nalgebra::{DMatrix, DVector};

use super::self_play::{Balance, Record};
use super::statistics::{Estimate, Z};

/// A piece is valued only if one side had more of it than the other in this many games.
const LEAST_GAMES: usize = 20;
/// Material as a whole must predict results by this many standard errors, since every value is divided by it.
const LEAST_EVIDENCE: f64 = 4.0;
/// A slight pull towards nothing, which keeps the fit finite where an advantage always won.
const RIDGE: f64 = 0.01;
const NEWTON_STEPS: usize = 12;

/// What is known of a type of piece before any game.
pub(super) struct Prior {
    /// The engine's own figure, in pawns.
    pub worth: f64,
    /// How many both sides start with.
    pub count: f64,
}

/// One game: its result, and the features of each balance that it passed through. It weighs the same as any other.
struct Cluster {
    score: f64,
    rows: Vec<DVector<f64>>,
}

impl Cluster {
    /// Its part in the gradient of the log-likelihood, and in the information matrix.
    fn derivatives(&self, weights: &DVector<f64>) -> (DVector<f64>, DMatrix<f64>) {
        let size = weights.len();
        let mut gradient = DVector::zeros(size);
        let mut information = DMatrix::zeros(size, size);
        let share = 1.0 / self.rows.len() as f64;
        for row in &self.rows {
            let expected = 1.0 / (1.0 + (-weights.dot(row)).exp());
            gradient.axpy(share * (self.score - expected), row, 1.0);
            information.ger(share * expected * (1.0 - expected), row, row, 1.0);
        }
        (gradient, information)
    }
}

/// The weights, and their covariance by the sandwich estimator, which allows for a game's positions sharing its result.
fn fit(clusters: &[Cluster], size: usize) -> Option<(DVector<f64>, DMatrix<f64>)> {
    let mut weights = DVector::zeros(size);
    let mut covariance = DMatrix::zeros(size, size);
    for _ in 0..NEWTON_STEPS {
        let mut gradient = -RIDGE * &weights;
        let mut information = DMatrix::identity(size, size) * RIDGE;
        let mut scatter = DMatrix::zeros(size, size);
        for cluster in clusters {
            let (own_gradient, own_information) = cluster.derivatives(&weights);
            scatter.ger(1.0, &own_gradient, &own_gradient, 1.0);
            gradient += own_gradient;
            information += own_information;
        }
        let inverse = information.cholesky()?.inverse();
        weights += &inverse * gradient;
        covariance = &inverse * scatter * &inverse;
    }
    let freedom = clusters.len().checked_sub(size)?.max(1);
    Some((
        weights,
        covariance * (clusters.len() as f64 / freedom as f64),
    ))
}

/// The value of each type, where the games can tell it. The scale makes the starting army add up to its prior worth.
pub(super) fn estimate(
    records: &[Record],
    start: &Balance,
    priors: &[Prior],
) -> Vec<Option<Estimate>> {
    let is_tested = |role: &usize| {
        let differs = |record: &&Record| {
            record
                .balances
                .iter()
                .any(|balance| balance[*role] != start[*role])
        };
        records.iter().filter(differs).count() >= LEAST_GAMES
    };
    let tested: Vec<usize> = (0..priors.len()).filter(is_tested).collect();
    // The last feature is the constant, which takes up the advantage of moving first.
    let size = tested.len() + 1;
    let vector = |entry: &dyn Fn(usize) -> f64, last: f64| {
        DVector::from_iterator(size, tested.iter().map(|&role| entry(role)).chain([last]))
    };
    let row = |balance: &Balance| vector(&|role| f64::from(balance[role] - start[role]), 1.0);
    let clusters: Vec<Cluster> = records
        .iter()
        .map(|record| Cluster {
            score: record.score(),
            rows: record.balances.iter().map(row).collect(),
        })
        .collect();

    let mut values = vec![None; priors.len()];
    let Some((weights, covariance)) = fit(&clusters, size) else {
        return values;
    };
    let error = |gradient: &DVector<f64>| gradient.dot(&(&covariance * gradient)).sqrt();
    let army = vector(&|role| priors[role].count, 0.0);
    let strength = army.dot(&weights);
    if strength <= LEAST_EVIDENCE * error(&army) {
        return values;
    }
    let scale = army.dot(&vector(&|role| priors[role].worth, 0.0)) / strength;
    for (index, &role) in tested.iter().enumerate() {
        // The delta method, for the ratio of its weight to the army's.
        let mut gradient = &army * (-weights[index] / strength);
        gradient[index] += 1.0;
        values[role] = Some(Estimate::around(
            scale * weights[index],
            Z * scale * error(&gradient),
        ));
    }
    values
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::rules::{Color, Outcome};

    const TRUE_VALUES: [f64; 3] = [1.0, 3.0, 5.0];

    /// Games whose results follow from those values, at `slope` logits a pawn. The priors have only the total right.
    fn estimates(random: &mut fastrand::Rng, slope: f64) -> Vec<Option<Estimate>> {
        let game = |_| {
            let balance = vec![
                random.i16(-3..=3),
                random.i16(-1..=1),
                random.i16(-1..=1),
                0,
            ];
            let lead: f64 = TRUE_VALUES
                .iter()
                .zip(&balance)
                .map(|(value, &more)| value * f64::from(more))
                .sum();
            let wins = random.f64() < 1.0 / (1.0 + (-slope * lead).exp());
            Record {
                outcome: Some(Outcome::Win(if wins { Color::White } else { Color::Black })),
                plies: 0,
                branching: 0.0,
                moves_by: Vec::new(),
                balances: [balance].into(),
            }
        };
        let records: Vec<Record> = (0..200).map(game).collect();
        let priors = [(2.0, 8.0), (2.0, 2.0), (2.0, 2.0), (9.0, 1.0)]
            .map(|(worth, count)| Prior { worth, count });
        estimate(&records, &vec![0; 4], &priors)
    }

    #[test]
    fn the_intervals_hold_the_true_values_about_95_times_in_100() {
        let mut random = fastrand::Rng::with_seed(1);
        let mut covered = 0;
        for _ in 0..100 {
            let values = estimates(&mut random, 0.45);
            assert_eq!(values[3], None);
            covered += values
                .iter()
                .zip(TRUE_VALUES)
                .filter(|(estimate, truth)| estimate.unwrap().covers(*truth))
                .count();
        }
        assert!((270..298).contains(&covered), "{covered}");
    }

    #[test]
    fn material_that_wins_no_games_has_no_values() {
        let mut random = fastrand::Rng::with_seed(1);
        for slope in [0.0, -0.45] {
            assert_eq!(estimates(&mut random, slope), [None; 4]);
        }
    }
}
