//! `dragonpost puzzles`.

use std::collections::HashSet;
use std::io::Write;
use std::sync::Arc;

use anyhow::ensure;
use clap::Args;
use indicatif::ProgressBar;

use super::variants;
use crate::notation::fen;
use crate::puzzles::Miner;

/// After this many games in a row with no puzzle, the variant is taken to have none.
const PATIENCE: u32 = 500;
/// At most one puzzle in this many is a single move.
const ONE_MOVERS: usize = 6;

#[derive(Args)]
pub struct Options {
    /// An id from `dragonpost variants`, or the path of a variant file
    variant: String,
    /// How many to mine
    #[arg(value_name = "N", value_parser = clap::value_parser!(u32).range(..=100_000))]
    count: u32,
    /// The same seed mines the same games
    #[arg(long, value_name = "N", default_value_t = 0)]
    seed: u32,
}

pub fn run(out: &mut impl Write, options: &Options) -> anyhow::Result<()> {
    let variant = variants::find(&options.variant)?;
    let mut miner = Miner::new(&variant, Arc::default());
    let mut random = fastrand::Rng::with_seed(options.seed.into());
    let progress = ProgressBar::new(options.count.into());
    let mut found = HashSet::new();
    let mut one_movers = 0;
    let mut barren = 0;
    while found.len() < options.count as usize {
        ensure!(
            barren < PATIENCE,
            "{PATIENCE} games of {} in a row had no puzzle",
            variant.name()
        );
        barren += 1;
        let Some(puzzle) = miner.mine_self_play(random.u64(..)) else {
            continue;
        };
        let is_one_mover = puzzle.plies() <= 2;
        if (!is_one_mover || one_movers * ONE_MOVERS <= found.len())
            && found.insert(fen(puzzle.start()))
        {
            one_movers += usize::from(is_one_mover);
            barren = 0;
            progress.suspend(|| writeln!(out, "{puzzle}"))?;
            progress.inc(1);
        }
    }
    progress.finish_and_clear();
    Ok(())
}
