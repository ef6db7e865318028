//! The move generator's speed beside Fairy-Stockfish's, on one thread each. `docs/performance.md` has the results.

use std::io::Write;
use std::process::{Command, Stdio};
use std::time::Instant;

use anyhow::{Context, Result};
use dragonpost::notation::{builtin_variant, fen, parse_fen};
use dragonpost::rules::Position;

const ROUNDS: usize = 3;

/// Our variant, Fairy-Stockfish's, a position other than the array, and a depth.
/// In theirs a Chancellor stands wherever ours has a Falcon.
const CASES: [(&str, &str, Option<&str>, u32); 4] = [
    ("chess", "chess", None, 6),
    (
        "chess",
        "chess",
        Some("r2q1rk1/pp2bppp/2n1bn2/3p2B1/3N4/2N3P1/PP2PPBP/R2Q1RK1 w - - 0 11"),
        5,
    ),
    ("falcon", "capablanca", None, 5),
    (
        "falcon",
        "capablanca",
        Some("r2fqk1b1r/pp1nbppfpp/2p1p2n2/3p2p3/3P1P4/2N1P1NB2/PPPB2PPPP/R2FQKF2R w KQkq - 0 9"),
        5,
    ),
];

/// The best of some rounds, in millions of leaves a second.
fn speed(mut count: impl FnMut() -> Result<u64>) -> Result<f64> {
    (0..ROUNDS).try_fold(0.0_f64, |best, _| {
        let started = Instant::now();
        Ok(best.max(count()? as f64 / started.elapsed().as_secs_f64() / 1e6))
    })
}

fn main() -> Result<()> {
    let program = std::env::var("FAIRY_STOCKFISH")
        .unwrap_or_else(|_| "/usr/games/fairy-stockfish".to_owned());
    for (ours, theirs, text, depth) in CASES {
        let variant = builtin_variant(ours).context("no such variant")?;
        let position = text.map_or_else(
            || Ok(Position::start(&variant)),
            |text| parse_fen(&variant, text),
        )?;
        let own = speed(|| Ok(position.perft(depth)))?;

        let spawned = Command::new(&program)
            .stdin(Stdio::piped())
            .stdout(Stdio::piped())
            .spawn();
        let mut process = spawned.with_context(|| format!("cannot start {program}"))?;
        let (mut input, output) = process
            .stdin
            .take()
            .zip(process.stdout.take())
            .context("no pipes")?;
        let mut lines =
            std::io::BufRead::lines(std::io::BufReader::new(output)).map_while(Result::ok);
        let start = text.map_or_else(
            || "startpos".to_owned(),
            |_| format!("fen {}", fen(&position).replace('f', "c").replace('F', "C")),
        );
        // Its start-up is not timed.
        writeln!(
            input,
            "uci\nsetoption name UCI_Variant value {theirs}\nposition {start}\nisready"
        )?;
        lines
            .find(|line| line == "readyok")
            .context("Fairy-Stockfish stopped")?;
        let other = speed(|| {
            writeln!(input, "go perft {depth}")?;
            lines
                .find_map(|line| line.strip_prefix("Nodes searched: ")?.parse().ok())
                .context("Fairy-Stockfish stopped")
        })?;
        drop(input);
        process.wait()?;
        let phase = if text.is_some() {
            "middlegame"
        } else {
            "array"
        };
        println!(
            "{ours}, {phase}, depth {depth}: {own:.1} million leaves a second; {theirs} {other:.1}; {:.1} times",
            own / other
        );
    }
    Ok(())
}
