//! `dragonpost tune`.

use std::fs::File;
use std::io::{BufRead, BufReader, BufWriter, Write};
use std::path::{Path, PathBuf};
use std::sync::atomic::{AtomicU64, Ordering};
use std::sync::{Arc, mpsc};

use anyhow::{Context, ensure};
use clap::Args;
use indicatif::ProgressBar;

use super::variants;
use crate::engine::tuning::{Sample, Style, fit, play};
use crate::notation::{fen, parse_fen};
use crate::rules::Variant;

#[derive(Args)]
pub struct Options {
    /// The variants to play in turn, which must share their weights
    #[arg(required = true, value_name = "VARIANT")]
    variants: Vec<String>,
    /// How many games to play
    #[arg(long, value_name = "N", default_value_t = 10_000)]
    games: u64,
    /// The positions that the engine looks at for each move
    #[arg(long, value_name = "N", default_value_t = 2000, value_parser = clap::value_parser!(u64).range(100..=1_000_000))]
    nodes: u64,
    /// The same seed plays the same games
    #[arg(long, value_name = "N", default_value_t = 0)]
    seed: u32,
    /// Games at a time
    #[arg(long, value_name = "N", default_value_t = 2, value_parser = clap::value_parser!(u8).range(1..))]
    jobs: u8,
    /// Add the games' positions to this file, and learn from all that it holds
    #[arg(long, value_name = "FILE")]
    positions: Option<PathBuf>,
}

/// Prints new weights, as in `assets/weights`.
pub fn run(out: &mut impl Write, options: &Options) -> anyhow::Result<()> {
    let variants: Vec<Arc<Variant>> = options
        .variants
        .iter()
        .map(|name| variants::find(name))
        .collect::<Result<_, _>>()?;
    let style = Style::of(&variants[0]);
    for variant in &variants {
        ensure!(
            Style::of(variant) == style,
            "{} and {} have different weights, so tune them apart",
            variants[0].name(),
            variant.name()
        );
    }
    let mut samples = play_all(&variants, options);
    if let Some(path) = &options.positions {
        save(path, &samples).with_context(|| format!("cannot write {}", path.display()))?;
        samples =
            load(path, &variants).with_context(|| format!("cannot read {}", path.display()))?;
    }
    let fit = fit(style, &samples);
    eprintln!(
        "{style:?} weights from {} positions: the error on those held back went from {:.5} to {:.5}",
        samples.len(),
        fit.errors.0,
        fit.errors.1
    );
    Ok(out.write_all(fit.text.as_bytes())?)
}

fn play_all(variants: &[Arc<Variant>], options: &Options) -> Vec<Sample> {
    let next = AtomicU64::new(0);
    let progress = ProgressBar::new(options.games);
    let (sender, receiver) = mpsc::channel();
    let work = || {
        let numbers = std::iter::repeat_with(|| next.fetch_add(1, Ordering::Relaxed));
        for number in numbers.take_while(|&number| number < options.games) {
            let variant = &variants[number as usize % variants.len()];
            _ = sender.send((
                number,
                play(
                    variant,
                    options.nodes,
                    u64::from(options.seed) << 32 | number,
                ),
            ));
            progress.inc(1);
        }
    };
    std::thread::scope(|scope| (0..options.jobs).for_each(|_| drop(scope.spawn(work))));
    progress.finish_and_clear();
    let mut games: Vec<(u64, Vec<Sample>)> = receiver.try_iter().collect();
    games.sort_by_key(|game| game.0);
    games.into_iter().flat_map(|game| game.1).collect()
}

/// A line for each: the variant's id, the FEN, and White's score and result, between tabs.
fn save(path: &Path, samples: &[Sample]) -> std::io::Result<()> {
    let mut file = BufWriter::new(File::options().append(true).create(true).open(path)?);
    for Sample {
        position,
        score,
        result,
    } in samples
    {
        writeln!(
            file,
            "{}\t{}\t{score}\t{result}",
            position.variant().id(),
            fen(position)
        )?;
    }
    file.flush()
}

/// The samples of those variants.
fn load(path: &Path, variants: &[Arc<Variant>]) -> anyhow::Result<Vec<Sample>> {
    let mut samples = Vec::new();
    for (number, line) in (1..).zip(BufReader::new(File::open(path)?).lines()) {
        let line = line?;
        let fields: Vec<&str> = line.trim_end().split('\t').collect();
        let Some(variant) = variants.iter().find(|variant| variant.id() == fields[0]) else {
            continue;
        };
        let sample = || {
            Some(Sample {
                position: parse_fen(variant, fields.get(1)?).ok()?,
                score: fields.get(2)?.parse().ok()?,
                result: fields.get(3)?.parse().ok()?,
            })
        };
        samples.push(
            sample().with_context(|| {
                format!("line {number} is not an id, a FEN, a score and a result")
            })?,
        );
    }
    Ok(samples)
}
