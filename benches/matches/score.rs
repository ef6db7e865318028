//! What a match's results show.

use std::fmt;
use std::str::FromStr;

/// The log-likelihood ratio at which a sequential test ends, for errors of 5% either way: ln 19.
const DECISIVE: f64 = 2.944;

/// The first entrant's wins, draws and losses.
#[derive(Clone, Copy, Default)]
pub struct Tally(pub [u32; 3]);

impl Tally {
    pub fn games(self) -> u32 {
        self.0.iter().sum()
    }

    fn score(self) -> f64 {
        let [wins, draws, _] = self.0.map(f64::from);
        (wins + draws / 2.0) / f64::from(self.games())
    }

    /// Wilson's 95% interval for the score. It takes a draw for half a win, which errs on the wide side.
    fn interval(self) -> [f64; 2] {
        let (games, score, z) = (f64::from(self.games()), self.score(), 1.96_f64);
        let centre = score + z * z / (2.0 * games);
        let spread = z * (score * (1.0 - score) / games + z * z / (4.0 * games * games)).sqrt();
        [centre - spread, centre + spread].map(|end| end / (1.0 + z * z / games))
    }
}

impl fmt::Display for Tally {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let [wins, draws, losses] = self.0;
        let [low, high] = self.interval().map(|end| 100.0 * end);
        write!(
            f,
            "+{wins} ={draws} -{losses}, {:.1}% ({low:.0} to {high:.0})",
            100.0 * self.score()
        )
    }
}

/// A sequential probability ratio test between two gains in Elo, written `0,20`.
#[derive(Clone, Copy)]
pub struct Sprt {
    low: f64,
    high: f64,
}

impl FromStr for Sprt {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Sprt, Self::Err> {
        let read = || {
            let (low, high) = text.split_once(',')?;
            Some(Sprt {
                low: low.parse().ok()?,
                high: high.parse().ok()?,
            })
        };
        read()
            .filter(|test| test.low < test.high)
            .ok_or("give two rising gains in Elo, such as 0,20")
    }
}

impl Sprt {
    /// By the normal approximation. One more win and loss keep a short run of like results from seeming certain.
    fn ratio(self, tally: Tally) -> f64 {
        let [wins, draws, losses] = tally.0;
        let padded = Tally([wins + 1, draws, losses + 1]);
        let (games, score) = (f64::from(padded.games()), padded.score());
        let variance = (f64::from(wins + 1) + f64::from(draws) / 4.0) / games - score * score;
        let [low, high] = [self.low, self.high].map(|elo| 1.0 / (1.0 + 10_f64.powf(-elo / 400.0)));
        games * (high - low) * (2.0 * score - low - high) / (2.0 * variance)
    }

    pub fn is_decided(self, tally: Tally) -> bool {
        self.ratio(tally).abs() >= DECISIVE
    }

    pub fn verdict(self, tally: Tally) -> String {
        let ratio = self.ratio(tally);
        let word = match ratio {
            DECISIVE.. => "passed",
            _ if ratio <= -DECISIVE => "failed",
            _ => "undecided",
        };
        format!("SPRT [{}, {}] {word}, LLR {ratio:.2}", self.low, self.high)
    }
}
