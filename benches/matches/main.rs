//! The engine's matches. `docs/performance.md` has the method and the results.

mod player;
mod referee;

use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::time::Duration;

use anyhow::{Context, Result};
use clap::{Parser, ValueEnum};
use dragonpost::notation::{builtin_variant, parse_variant};
use dragonpost::rules::Variant;

use player::Entrant;
use referee::Match;

const PROGRAM: &str = env!("CARGO_BIN_EXE_dragonpost");
const FALCON_FILE: &str = concat!(
    env!("CARGO_MANIFEST_DIR"),
    "/benches/matches/fairy-max-falcon.toml"
);
const CLOCK: (Duration, Duration) = (Duration::from_secs(4), Duration::from_millis(40));
/// Each level that plays the one below, and what the nodes of both are divided by.
const LADDER: [(u8, u64); 4] = [(2, 1), (3, 1), (4, 10), (5, 100)];

#[derive(Clone, Copy, PartialEq, ValueEnum)]
enum Event {
    Falcon,
    Chess,
    Levels,
    /// This build against `--other`, at `--nodes` a move.
    Builds,
}

#[derive(Parser)]
struct Options {
    #[arg(default_values = ["falcon", "chess", "levels"])]
    events: Vec<Event>,
    /// Games in each match [default: 100, or 40 between levels]
    #[arg(long)]
    games: Option<u64>,
    /// Games at a time
    #[arg(long, default_value_t = 2)]
    jobs: usize,
    #[arg(long, default_value = "/usr/games/fairymax")]
    fairy_max: PathBuf,
    /// Another build of dragonpost
    #[arg(long)]
    other: Option<PathBuf>,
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
        setup: setup.into(),
    }
}

fn builtin(id: &str) -> Result<Arc<Variant>> {
    builtin_variant(id).context("no such variant")
}

impl Options {
    fn against_fairy_max(&self, variant: Arc<Variant>, ours: &str, theirs: &str) -> Match {
        let level = format!(
            "level 0 0:{:02} {}",
            CLOCK.0.as_secs(),
            CLOCK.1.as_secs_f64()
        );
        let setup = vec![
            format!("variant {theirs}"),
            "memory 16".to_owned(),
            level.clone(),
        ];
        let fairy_max = Entrant {
            name: "Fairy-Max".into(),
            program: self.fairy_max.clone(),
            arguments: Vec::new(),
            setup,
        };
        let entrants = [
            dragonpost("Dragonpost", PROGRAM.as_ref(), ours, &[level]),
            fairy_max,
        ];
        Match {
            variant,
            entrants,
            clock: Some(CLOCK),
            games: self.games.unwrap_or(100),
        }
    }

    fn between_levels(&self, id: &str, (level, divisor): (u8, u64)) -> Result<Match> {
        let entrant = |level: u8| {
            let setup = [
                format!("option Level={level}"),
                format!("option Divisor={divisor}"),
            ];
            dragonpost(&format!("level {level}"), PROGRAM.as_ref(), id, &setup)
        };
        Ok(Match {
            variant: builtin(id)?,
            entrants: [level, level - 1].map(entrant),
            clock: None,
            games: self.games.unwrap_or(40),
        })
    }

    fn between_builds(&self, id: &str) -> Result<Match> {
        let (other, setup) = (
            self.other.as_ref().context("`builds` needs --other")?,
            [format!("option Nodes={}", self.nodes)],
        );
        let entrants = [
            dragonpost("this build", PROGRAM.as_ref(), id, &setup),
            dragonpost("the other", other, id, &setup),
        ];
        Ok(Match {
            variant: builtin(id)?,
            entrants,
            clock: None,
            games: self.games.unwrap_or(100),
        })
    }

    fn matches(&self, event: Event) -> Result<Vec<Match>> {
        match event {
            Event::Falcon => Ok(vec![self.against_fairy_max(
                parse_variant(&std::fs::read_to_string(FALCON_FILE)?)?,
                FALCON_FILE,
                "falcon",
            )]),
            Event::Chess => Ok(vec![self.against_fairy_max(
                builtin("chess")?,
                "chess",
                "normal",
            )]),
            Event::Levels => {
                let ladders = ["dragon-wars", "passed-pawns-11"]
                    .into_iter()
                    .flat_map(|id| LADDER.map(|rung| (id, rung)));
                ladders
                    .map(|(id, rung)| self.between_levels(id, rung))
                    .collect()
            }
            Event::Builds => ["falcon", "dragon-wars", "passed-pawns-8"]
                .into_iter()
                .map(|id| self.between_builds(id))
                .collect(),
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
