//! The subcommands for scripts. They need no database or token.

use std::io::Write;
use std::path::{Path, PathBuf};
use std::time::Duration;

use anyhow::{Context, anyhow, bail, ensure};
use clap::{Args, Subcommand};

use super::{playtest, puzzles, tune, variants, xboard};
use crate::wording::illegal_moves::{explain_in_full, explain_pgn};
use crate::wording::offered_moves::CheckMarks;

use crate::engine::{Budget, Verdict, best_move, mate_in};
use crate::files::{read_at_most, take_at_most};
use crate::notation::{coordinates, decode_text, fen, parse_fen, read_move, read_pgn, san};
use crate::render::{Scene, gif};
use crate::rules::{Color, Game, Position};

/// Past this no count would finish, and the recursion stays shallow.
const MAX_DEPTH: i64 = 20;
const MAX_PGN_BYTES: usize = 8 << 20;

#[derive(Subcommand)]
pub enum Tool {
    /// List the games, a line each, id first
    Variants {
        /// Instead, read a variant file, and print its rules or its problems by line
        #[arg(long, value_name = "FILE")]
        check: Option<PathBuf>,
    },
    /// List the legal moves: coordinates, a tab, then SAN
    Moves(Start),
    /// Count the ways to play DEPTH plies
    Perft {
        #[command(flatten)]
        start: Start,
        #[arg(value_parser = clap::value_parser!(u32).range(..=MAX_DEPTH))]
        depth: u32,
    },
    /// Read typed moves, and print them in SAN with the final FEN and status
    Replay {
        #[command(flatten)]
        start: Start,
        #[arg(value_name = "MOVE")]
        moves: Vec<String>,
    },
    /// Draw the board after some moves, turned to the player on move
    Render {
        #[command(flatten)]
        start: Start,
        /// The file to write: a PNG, or the whole game as a GIF if its name ends in .gif
        #[arg(short, long, value_name = "FILE")]
        output: PathBuf,
        /// Turn the board to the other player
        #[arg(long)]
        flip: bool,
        #[arg(value_name = "MOVE")]
        moves: Vec<String>,
    },
    /// Print the engine's move, in coordinates, as the last line
    Best {
        #[command(flatten)]
        start: Start,
        /// How long to think, in milliseconds
        #[arg(long, value_name = "N", default_value_t = 1000)]
        ms: u64,
    },
    /// Have the engine play a variant against itself, and report on its balance and pieces
    Playtest(playtest::Options),
    /// Mine puzzles from the engine's games: FEN, solution and themes, between tabs
    Puzzles(puzzles::Options),
    /// Tune the evaluation from the engine's games, and print its new weights
    Tune(tune::Options),
    /// Run the engine for a program that speaks the XBoard protocol
    Xboard {
        /// The game that `new` starts
        #[arg(default_value = "chess")]
        variant: String,
    },
    /// Read a PGN file of up to 8 MiB and print its games in Dragonpost's spelling
    Pgn {
        /// The file, or - for standard input
        file: PathBuf,
        /// The variant of games that have no Variant tag, or whose tag names it [default: chess]
        #[arg(long)]
        variant: Option<String>,
    },
}

#[derive(Args)]
pub struct Start {
    /// An id from `dragonpost variants`, or the path of a variant file
    variant: String,
    /// Start from this position
    #[arg(long)]
    fen: Option<String>,
    /// Start from the shuffle that this number draws, in a variant that has them
    #[arg(long, value_name = "N", conflicts_with = "fen")]
    seed: Option<u64>,
}

/// The start of some text, in quotes and on one line.
fn quote(text: &str) -> String {
    format!("{:?}", text.chars().take(40).collect::<String>())
}

/// Prints every sound game of a PGN file, and fails with the faults of the others.
fn respell(out: &mut impl Write, file: &Path, assumed: Option<&str>) -> anyhow::Result<()> {
    let bytes = if file == "-" {
        take_at_most(std::io::stdin(), MAX_PGN_BYTES)
    } else {
        read_at_most(file, MAX_PGN_BYTES)
    };
    let bytes = bytes.with_context(|| format!("cannot read {}", file.display()))?;
    let text = decode_text(
        &bytes
            .with_context(|| format!("a PGN file may hold at most {} MiB", MAX_PGN_BYTES >> 20))?,
    );
    let assumed = assumed.map(variants::find).transpose()?;
    let mut faults = Vec::new();
    let mut gap = "";
    for outcome in read_pgn(&text, assumed.as_ref()) {
        match outcome {
            Ok(game) => {
                write!(out, "{gap}{game}")?;
                gap = "\n";
            }
            Err(error) => faults.push(format!(
                "{}: {}",
                file.display(),
                explain_pgn(&error, quote, str::to_owned)
            )),
        }
    }
    ensure!(faults.is_empty(), faults.join("\ndragonpost: "));
    Ok(())
}

impl Start {
    fn position(&self) -> anyhow::Result<Position> {
        let variant = variants::find(&self.variant)?;
        match &self.fen {
            Some(text) => parse_fen(&variant, text)
                .with_context(|| format!("that FEN is not a position of {}", variant.name())),
            None => Ok(match self.seed {
                Some(seed) => Position::shuffled_start(&variant, seed),
                None => Position::start(&variant),
            }),
        }
    }

    fn play(&self, moves: &[String]) -> anyhow::Result<Game> {
        let mut game = Game::new(self.position()?);
        for (ply, text) in (1..).zip(moves) {
            let shown = quote(text);
            if game.status().is_over() {
                bail!(
                    "move {ply}, {shown}: the game is already over ({})",
                    game.status()
                );
            }
            let mv = read_move(game.position(), text).map_err(|error| {
                anyhow!(
                    "move {ply}, {shown}: {}",
                    explain_in_full(game.position(), CheckMarks::Shown, &error)
                )
            })?;
            game.play(mv)?;
        }
        Ok(game)
    }
}

impl Tool {
    pub fn run(self) -> anyhow::Result<()> {
        let mut out = std::io::stdout().lock();
        match self {
            Tool::Variants { check: None } => variants::list(&mut out)?,
            Tool::Variants { check: Some(file) } => variants::check(&mut out, &file)?,
            Tool::Xboard { variant } => xboard::run(variants::find(&variant)?)?,
            Tool::Playtest(options) => playtest::run(&mut out, &options)?,
            Tool::Puzzles(options) => puzzles::run(&mut out, &options)?,
            Tool::Tune(options) => tune::run(&mut out, &options)?,
            Tool::Best { start, ms } => {
                let game = Game::new(start.position()?);
                let verdict = best_move(&game, &Budget::time(Duration::from_millis(ms)));
                let Verdict {
                    best,
                    score,
                    depth,
                    nodes,
                    ..
                } = verdict
                    .with_context(|| format!("there is no legal move ({})", game.status()))?;
                let score = mate_in(score)
                    .map_or_else(|| format!("score {score}"), |moves| format!("mate {moves}"));
                writeln!(
                    out,
                    "depth {depth} {score} nodes {nodes}\n{}",
                    coordinates(game.position(), best)
                )?;
            }
            Tool::Moves(start) => {
                let position = start.position()?;
                let mut lines: Vec<_> = position
                    .legal_moves()
                    .into_iter()
                    .map(|mv| (coordinates(&position, mv), san(&position, mv)))
                    .collect();
                lines.sort();
                lines
                    .iter()
                    .try_for_each(|(coordinates, san)| writeln!(out, "{coordinates}\t{san}"))?;
            }
            Tool::Pgn { file, variant } => respell(&mut out, &file, variant.as_deref())?,
            Tool::Perft { start, depth } => writeln!(out, "{}", start.position()?.perft(depth))?,
            Tool::Replay { start, moves } => {
                let game = start.play(&moves)?;
                let written: Vec<String> =
                    game.history().map(|(before, mv)| san(before, mv)).collect();
                writeln!(
                    out,
                    "moves: {}\nfen: {}\nstatus: {}",
                    written.join(" "),
                    fen(game.position()),
                    game.status()
                )?;
                // Where there are endings other than those of chess, the status does not say who has won.
                if let Some(outcome) = game.outcome()
                    && game.start().variant().laws().has_own_endings()
                {
                    writeln!(out, "result: {}", outcome.score())?;
                }
            }
            Tool::Render {
                start,
                output,
                flip,
                moves,
            } => {
                let game = start.play(&moves)?;
                let is_gif = output
                    .extension()
                    .is_some_and(|extension| extension.eq_ignore_ascii_case("gif"));
                let side = |to_move: Color| if flip { !to_move } else { to_move };
                let bytes = if is_gif {
                    gif(&game, side(game.start().turn()))
                } else {
                    Scene::new(&game)
                        .seen_by(side(game.position().turn()))
                        .png()
                };
                std::fs::write(&output, bytes)
                    .with_context(|| format!("cannot write {}", output.display()))?;
            }
        }
        Ok(())
    }
}
