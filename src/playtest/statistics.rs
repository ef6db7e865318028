//! Estimates with their 95% confidence intervals.

/// The standard errors on either side of an estimate that hold the truth 95 times in 100.
pub(super) const Z: f64 = 1.96;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Estimate {
    pub value: f64,
    pub low: f64,
    pub high: f64,
}

/// The mean of a sample, and its standard error.
fn mean_and_error(sample: &[f64]) -> (f64, f64) {
    let size = sample.len() as f64;
    let mean = sample.iter().sum::<f64>() / size;
    let squares: f64 = sample.iter().map(|value| (value - mean).powi(2)).sum();
    (mean, (squares / (size - 1.0) / size).sqrt())
}

impl Estimate {
    pub(super) fn around(value: f64, margin: f64) -> Estimate {
        Estimate {
            value,
            low: value - margin,
            high: value + margin,
        }
    }

    /// The mean of two or more counts. A small sample gets a wider interval, much as Student's t would give it.
    pub(super) fn mean(sample: &[f64]) -> Estimate {
        let (mean, error) = mean_and_error(sample);
        let freedom = sample.len() as f64 - 1.0;
        let width = Z + 2.4 / freedom + 3.0 / freedom.powi(2);
        let estimate = Estimate::around(mean, width * error);
        Estimate {
            low: estimate.low.max(0.0),
            ..estimate
        }
    }

    /// The mean of values from 0 to 1. As in Agresti and Coull's method, the interval is that of a sample with two more
    /// of each extreme, so that ten results that are all alike do not pass for certainty.
    pub(super) fn share(sample: &[f64]) -> Estimate {
        let value = sample.iter().sum::<f64>() / sample.len() as f64;
        let (centre, error) = mean_and_error(&[sample, &[0.0, 0.0, 1.0, 1.0]].concat());
        Estimate {
            value,
            low: (centre - Z * error).clamp(0.0, value),
            high: (centre + Z * error).clamp(value, 1.0),
        }
    }

    pub fn covers(self, value: f64) -> bool {
        (self.low..=self.high).contains(&value)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn results_that_are_all_alike_are_not_certain() {
        let estimate = Estimate::share(&[1.0; 10]);
        assert_eq!((estimate.value, estimate.high), (1.0, 1.0));
        assert!((0.6..0.72).contains(&estimate.low), "{estimate:?}");
    }

    #[test]
    fn intervals_hold_the_truth_about_95_times_in_100() {
        let mut random = fastrand::Rng::with_seed(1);
        let mut coverage = |size: usize, estimate: fn(&[f64]) -> Estimate| {
            let is_covered = |_: &usize| {
                let sample: Vec<f64> = (0..size)
                    .map(|_| f64::from(random.u8(0..3)) / 2.0)
                    .collect();
                estimate(&sample).covers(0.5)
            };
            (0..2000).filter(is_covered).count()
        };
        for size in [10, 200] {
            for estimate in [Estimate::mean, Estimate::share] {
                let covered = coverage(size, estimate);
                assert!((1860..1990).contains(&covered), "{size}: {covered}");
            }
        }
    }
}
