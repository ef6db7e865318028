//! An engine in another process, driven over the XBoard protocol or UCI.

use std::io::{BufRead, BufReader, Write};
use std::path::PathBuf;
use std::process::{Child, ChildStdin, ChildStdout, Command, Stdio};
use std::time::Duration;

use anyhow::{Context, Result, bail};

#[derive(Clone, Copy)]
pub enum Protocol {
    XBoard,
    /// With that long for each move.
    Uci(Duration),
}

impl Protocol {
    /// The score in a line of thinking.
    fn score_in(self, line: &str) -> Option<i32> {
        let mut words = line.split_whitespace();
        if let Protocol::XBoard = self {
            let _depth: u8 = words.next()?.parse().ok()?;
            return words.next()?.parse().ok();
        }
        words.find(|&word| word == "score")?;
        let is_mate = words.next()? == "mate";
        let number: i32 = words.next()?.parse().ok()?;
        Some(if is_mate {
            number.signum() * 100_000
        } else {
            number
        })
    }
}

/// How to start an engine for one game.
#[derive(Clone)]
pub struct Entrant {
    pub name: String,
    pub program: PathBuf,
    pub arguments: Vec<String>,
    pub protocol: Protocol,
    /// Commands to send before the game.
    pub setup: Vec<String>,
}

pub struct Player {
    process: Child,
    input: ChildStdin,
    output: BufReader<ChildStdout>,
    protocol: Protocol,
    /// The plies of the game that it knows.
    known: usize,
    /// Its own side's, in its last line of thinking.
    pub score: Option<i32>,
}

impl Player {
    pub fn start(entrant: &Entrant) -> Result<Player> {
        let spawned = Command::new(&entrant.program)
            .args(&entrant.arguments)
            .stdin(Stdio::piped())
            .stdout(Stdio::piped())
            .spawn();
        let mut process =
            spawned.with_context(|| format!("cannot start {}", entrant.program.display()))?;
        let (input, output) = process
            .stdin
            .take()
            .zip(process.stdout.take())
            .context("no pipes")?;
        let mut player = Player {
            process,
            input,
            output: BufReader::new(output),
            protocol: entrant.protocol,
            known: 0,
            score: None,
        };
        let setup = entrant.setup.join("\n");
        let (greeting, answer) = match entrant.protocol {
            Protocol::XBoard => (
                format!("xboard\nprotover 2\nnew\n{setup}\neasy\npost\nforce\nping 1"),
                "pong",
            ),
            Protocol::Uci(_) => (format!("uci\n{setup}\nucinewgame\nisready"), "readyok"),
        };
        writeln!(player.input, "{greeting}")?;
        player.wait_for(answer)?;
        Ok(player)
    }

    /// The rest of the next line that starts so.
    fn wait_for(&mut self, start: &str) -> Result<String> {
        loop {
            let mut line = String::new();
            if self.output.read_line(&mut line)? == 0
                || line.starts_with("Illegal")
                || line.starts_with("Error")
            {
                bail!("the engine stopped or refused a command: {line}");
            } else if let Some(rest) = line.strip_prefix(start) {
                return Ok(rest.trim().to_owned());
            }
            self.score = self.protocol.score_in(&line).or(self.score);
        }
    }

    /// Its move in coordinates, after the game's moves so far, with that much on its clock.
    pub fn think(&mut self, moves: &[String], left: Duration) -> Result<String> {
        if let Protocol::Uci(each) = self.protocol {
            let commands = format!(
                "position startpos moves {}\ngo movetime {}\n",
                moves.join(" "),
                each.as_millis()
            );
            self.input.write_all(commands.as_bytes())?;
            let answer = self.wait_for("bestmove ")?;
            return Ok(answer.split(' ').next().unwrap_or_default().to_owned());
        }
        let news: String = moves[self.known..]
            .iter()
            .map(|text| format!("{text}\n"))
            .collect();
        self.input
            .write_all(format!("force\n{news}time {}\ngo\n", left.as_millis() / 10).as_bytes())?;
        self.known = moves.len() + 1;
        let mut text = self.wait_for("move ")?;
        while text.ends_with(',') {
            text += &self.wait_for("move ")?;
        }
        Ok(text)
    }
}

impl Drop for Player {
    fn drop(&mut self) {
        _ = self.process.kill().and_then(|()| self.process.wait());
    }
}
