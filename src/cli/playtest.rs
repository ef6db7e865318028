//! `dragonpost playtest`.

use std::io::Write;
use std::path::PathBuf;
use std::time::Duration;

use anyhow::Context;
use clap::Args;
use indicatif::ProgressBar;

use super::variants;
use crate::language::Locale;
use crate::playtest::{Plan, Playtest, Report};
use crate::render::{Theme, bar_sheet};
use crate::wording::playtests::{
    caveat, findings, game_charts, heading, piece_charts, piece_values,
};

/// The work between two looks at the progress.
const SLICE: Duration = Duration::from_millis(200);

#[derive(Args)]
pub struct Options {
    /// An id from `dragonpost variants`, or the path of a variant file
    variant: String,
    /// How many games to play
    #[arg(long, value_name = "N", default_value_t = Plan::GAMES, value_parser = clap::value_parser!(u32).range(1..=100_000))]
    games: u32,
    /// Stop after this long, however many games have been played
    #[arg(long, value_name = "N", default_value_t = 120, value_parser = clap::value_parser!(u64).range(1..=1_000_000))]
    seconds: u64,
    /// The positions that the engine looks at for each move
    #[arg(long, value_name = "N", default_value_t = Plan::NODES, value_parser = clap::value_parser!(u64).range(100..=1_000_000))]
    nodes: u64,
    /// The same seed plays the same games
    #[arg(long, value_name = "N", default_value_t = 0)]
    seed: u32,
    /// Draw the charts in this PNG file
    #[arg(short, long, value_name = "FILE")]
    output: Option<PathBuf>,
}

pub fn run(out: &mut impl Write, options: &Options) -> anyhow::Result<()> {
    let time = Duration::from_secs(options.seconds);
    let plan = Plan {
        games: options.games,
        time,
        nodes: options.nodes,
        search_time: time / 10,
        seed: options.seed.into(),
    };
    let mut playtest = Playtest::new(&variants::find(&options.variant)?, plan);
    let progress = ProgressBar::new(100);
    while !playtest.is_done() {
        playtest.advance(SLICE);
        progress.set_position(playtest.percent().into());
    }
    let report = playtest.report();
    progress.finish_and_clear();
    print(out, &report)?;
    let Some(file) = &options.output else {
        return Ok(());
    };
    let summary = report
        .summary
        .as_ref()
        .context("there are too few games to chart")?;
    let charts = [game_charts(summary), piece_charts(&report.variant, summary)].concat();
    std::fs::write(file, bar_sheet(&charts, Theme::default(), Locale::ENGLISH))
        .with_context(|| format!("cannot write {}", file.display()))
}

fn print(out: &mut impl Write, report: &Report) -> std::io::Result<()> {
    writeln!(out, "{}", heading(report).plain_words(Locale::ENGLISH))?;
    for line in findings(report).into_iter().chain(piece_values(report)) {
        writeln!(out, "- {}", line.plain_words(Locale::ENGLISH))?;
    }
    writeln!(out, "{}", caveat(report).plain_words(Locale::ENGLISH))
}
