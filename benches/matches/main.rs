//! The engine's matches. `docs/performance.md` has the method and the results.

mod player;
mod referee;
mod score;

use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::time::Duration;

use anyhow::{Context, Result};
use clap::{Parser, ValueEnum};
use dragonpost::notation::{parse_variant, variant_by_id};
use dragonpost::rules::Variant;

use player::{Entrant, Protocol};
use referee::Match;
use score::Sprt;

const FALCON_FILE: &str = concat!(
    env!("CARGO_MANIFEST_DIR"),
    "/benches/matches/fairy-max-falcon.toml"
);
const CLOCK: (Duration, Duration) = (Duration::from_secs(4), Duration::from_millis(40));
/// What `dragonpost xboard` keeps back from a set time, for the way to an interface.
const LAG: Duration = Duration::from_millis(15);
/// Each level that plays the one below, and what the nodes of both are divided by.
const LADDER: [(u8, u64); 4] = [(2, 1), (3, 1), (4, 10), (5, 100)];

#[derive(Clone, Copy, PartialEq, ValueEnum)]
enum Event {
    /// Against Fairy-Max.
    Falcon,
    Chess,
    Levels,
    /// This build against `--other`.
    Builds,
    /// Against Fairy-Stockfish, or any program that speaks UCI and names its variants as that does.
    Stockfish,
}

#[derive(Parser)]
struct Options {
    #[arg(default_values = ["falcon", "chess", "levels"])]
    events: Vec<Event>,
    /// Games in each match [default: 100, or 40 between levels]
    #[arg(long)]
    games: Option<u64>,
    /// End each match once it shows which of two gains in Elo is the nearer, such as 0,20
    #[arg(long)]
    sprt: Option<Sprt>,
    /// End a game once both engines agree on its result
    #[arg(long)]
    adjudicate: bool,
    /// The variants of `builds`, `stockfish` and `levels`, in place of their own
    #[arg(long, value_delimiter = ',')]
    variants: Vec<String>,
    /// Games at a time
    #[arg(long, default_value_t = 2)]
    jobs: usize,
    #[arg(long, default_value = env!("CARGO_BIN_EXE_dragonpost"))]
    program: PathBuf,
    #[arg(long, default_value = "/usr/games/fairymax")]
    fairy_max: PathBuf,
    #[arg(long, default_value = "/usr/games/fairy-stockfish")]
    stockfish: PathBuf,
    /// Another build of dragonpost
    #[arg(long)]
    other: Option<PathBuf>,
    /// Milliseconds a move [default: 60 against Fairy-Stockfish]
    #[arg(long)]
    ms: Option<u64>,
    /// Between builds, the level of both
    #[arg(long, conflicts_with = "ms")]
    level: Option<u8>,
    /// Between builds, the nodes a move, unless there is a time or a level
    #[arg(long, default_value_t = 5000)]
    nodes: u64,
    /// Cargo passes this
    #[arg(long, hide = true)]
    bench: bool,
}

fn dragonpost(name: &str, program: &Path, variant: &str, setup: &[String]) -> Entrant {
    Entrant {
        name: name.to_owned(),
        program: program.to_owned(),
        arguments: vec!["xboard".into(), variant.into()],
        protocol: Protocol::XBoard,
        setup: setup.into(),
    }
}

fn builtin(id: &str) -> Result<Arc<Variant>> {
    variant_by_id(id).with_context(|| format!("there is no variant {id}"))
}

/// The command by which our engine thinks for that long.
fn set_time(each: Duration) -> String {
    format!("st {}", (each + LAG).as_secs_f64())
}

impl Options {
    fn arrange(&self, variant: Arc<Variant>, entrants: [Entrant; 2], games: u64) -> Match {
        Match {
            variant,
            entrants,
            clock: None,
            games: self.games.unwrap_or(games),
            test: self.sprt,
            adjudicates: self.adjudicate,
        }
    }

    fn variants_or<'a>(&'a self, usual: &[&'a str]) -> Vec<&'a str> {
        if self.variants.is_empty() {
            usual.to_vec()
        } else {
            self.variants.iter().map(String::as_str).collect()
        }
    }

    fn against_fairy_max(&self, variant: Arc<Variant>, ours: &str, theirs: &str) -> Match {
        let level = format!(
            "level 0 0:{:02} {}",
            CLOCK.0.as_secs(),
            CLOCK.1.as_secs_f64()
        );
        let fairy_max = Entrant {
            name: "Fairy-Max".into(),
            program: self.fairy_max.clone(),
            arguments: Vec::new(),
            protocol: Protocol::XBoard,
            setup: vec![
                format!("variant {theirs}"),
                "memory 16".to_owned(),
                level.clone(),
            ],
        };
        let entrants = [
            dragonpost("Dragonpost", &self.program, ours, &[level]),
            fairy_max,
        ];
        Match {
            clock: Some(CLOCK),
            ..self.arrange(variant, entrants, 100)
        }
    }

    fn against_stockfish(&self, id: &str) -> Result<Match> {
        let each = Duration::from_millis(self.ms.unwrap_or(60));
        let stockfish = Entrant {
            name: "Fairy-Stockfish".into(),
            program: self.stockfish.clone(),
            arguments: Vec::new(),
            protocol: Protocol::Uci(each),
            setup: vec![format!("setoption name UCI_Variant value {id}")],
        };
        Ok(self.arrange(
            builtin(id)?,
            [
                dragonpost("Dragonpost", &self.program, id, &[set_time(each)]),
                stockfish,
            ],
            100,
        ))
    }

    fn between_levels(&self, id: &str, (level, divisor): (u8, u64)) -> Result<Match> {
        let entrant = |level: u8| {
            let setup = [
                format!("option Level={level}"),
                format!("option Divisor={divisor}"),
            ];
            dragonpost(&format!("level {level}"), &self.program, id, &setup)
        };
        Ok(self.arrange(builtin(id)?, [level, level - 1].map(entrant), 40))
    }

    fn between_builds(&self, id: &str) -> Result<Match> {
        let other = self.other.as_ref().context("`builds` needs --other")?;
        let setup = [match (self.ms, self.level) {
            (Some(ms), _) => set_time(Duration::from_millis(ms)),
            (None, Some(level)) => format!("option Level={level}"),
            (None, None) => format!("option Nodes={}", self.nodes),
        }];
        let entrants = [
            dragonpost("this build", &self.program, id, &setup),
            dragonpost("the other", other, id, &setup),
        ];
        Ok(self.arrange(builtin(id)?, entrants, 100))
    }

    fn matches(&self, event: Event) -> Result<Vec<Match>> {
        match event {
            Event::Falcon => {
                let variant = parse_variant(&std::fs::read_to_string(FALCON_FILE)?)?;
                Ok(vec![self.against_fairy_max(variant, FALCON_FILE, "falcon")])
            }
            Event::Chess => Ok(vec![self.against_fairy_max(
                builtin("chess")?,
                "chess",
                "normal",
            )]),
            Event::Levels => {
                let ids = self
                    .variants_or(&["dragon-wars", "passed-pawns-11"])
                    .into_iter();
                ids.flat_map(|id| LADDER.map(|rung| self.between_levels(id, rung)))
                    .collect()
            }
            Event::Builds => {
                let ids = self.variants_or(&["falcon", "dragon-wars", "passed-pawns-8"]);
                ids.into_iter().map(|id| self.between_builds(id)).collect()
            }
            Event::Stockfish => {
                let ids = self.variants_or(&["chess", "capablanca"]);
                ids.into_iter()
                    .map(|id| self.against_stockfish(id))
                    .collect()
            }
        }
    }
}

fn main() -> Result<()> {
    let options = Options::parse();
    for &event in &options.events {
        for game in options.matches(event)? {
            println!("{}", game.run(options.jobs)?);
        }
    }
    Ok(())
}
