//! `dragonpost xboard`: the engine, speaking version 2 of the XBoard protocol.

mod clock;
mod dialect;
mod input;
mod thinking;

use std::io::Write;
use std::sync::Arc;
use std::sync::atomic::Ordering;
use std::sync::mpsc::TryRecvError;

use crate::engine::{Budget, Engine, Handicap, Level, Verdict};
use crate::notation::{builtin_variants, parse_fen};
use crate::rules::{Color, Game, Position, Variant};
use clock::Clock;
use input::Flags;
use thinking::thinking;

/// Commands that need no answer and change nothing here.
const IGNORED: &[&str] = &[
    "", "xboard", "accepted", "rejected", "random", "hard", "easy", "otim", "computer", "name",
    "rating", "ics", "draw", "bk", "hint",
];

const MAX_LINES: usize = 16;

struct Session<W> {
    out: W,
    /// The games on offer, any from a file first.
    variants: Vec<Arc<Variant>>,
    /// The game that `new` starts.
    usual: Arc<Variant>,
    /// `None` after a position that could not be set up.
    game: Option<Game>,
    engine: Engine,
    /// The side that the engine plays.
    side: Option<Color>,
    clock: Clock,
    depth: Option<u8>,
    /// A level to play at, in place of using the clock.
    level: Option<Level>,
    /// Nodes a move, in place of the level's or the clock.
    nodes: Option<u64>,
    /// What the level's nodes are divided by, for quick matches between levels.
    divisor: u64,
    shows_thinking: bool,
    is_analysing: bool,
    /// How many of the best moves an analysis follows.
    lines: usize,
    flags: Flags,
}

/// Obeys standard input until it ends or says `quit`. `usual` is the game that `new` starts.
pub fn run(usual: Arc<Variant>) -> anyhow::Result<()> {
    let mut variants: Vec<Arc<Variant>> = builtin_variants()
        .filter(|variant| variant.id() != usual.id() && dialect::can_follow(variant))
        .collect();
    variants.insert(0, Arc::clone(&usual));
    let mut session = Session {
        out: std::io::stdout().lock(),
        variants,
        game: Some(Game::new(Position::start(&usual))),
        engine: Engine::new(&usual, u64::MAX),
        usual,
        side: Some(Color::Black),
        clock: Clock::default(),
        depth: None,
        level: None,
        nodes: None,
        divisor: 1,
        shows_thinking: false,
        is_analysing: false,
        lines: 1,
        flags: Flags::default(),
    };
    let lines = input::listen(session.flags.clone());
    loop {
        // Cleared first, so that no line can arrive unnoticed.
        session.flags.has_news.store(false, Ordering::SeqCst);
        let line = match lines.try_recv() {
            Err(TryRecvError::Empty) => {
                session.analyse();
                lines.recv().ok()
            }
            waiting => waiting.ok(),
        };
        let Some(line) = line else {
            return Ok(());
        };
        session.obey(&line)?;
        session.out.flush()?;
    }
}

impl<W: Write> Session<W> {
    fn obey(&mut self, line: &str) -> std::io::Result<()> {
        let (command, rest) = line
            .split_once(' ')
            .map_or((line, ""), |(command, rest)| (command, rest.trim()));
        let turn = self.game.as_ref().map(|game| game.position().turn());
        match command {
            "protover" => self.introduce()?,
            "ping" => writeln!(self.out, "pong {rest}")?,
            "new" => {
                self.start(&Arc::clone(&self.usual));
                self.side = Some(Color::Black);
                self.depth = None;
                self.clock.reset();
            }
            "variant" => match self
                .variants
                .iter()
                .find(|variant| dialect::name(variant) == rest || variant.id() == rest)
                .cloned()
            {
                Some(variant) => {
                    self.start(&variant);
                    write!(self.out, "{}", dialect::setup(&variant))?;
                }
                None => writeln!(self.out, "Error (unknown variant): {rest}")?,
            },
            "setboard" => {
                let position = parse_fen(
                    self.engine.variant(),
                    &dialect::read_fen(self.engine.variant().board(), rest),
                );
                self.game = position.as_ref().ok().cloned().map(Game::new);
                position.err().map_or(Ok(()), |error| {
                    writeln!(self.out, "tellusererror Illegal position: {error}")
                })?;
            }
            "force" | "result" => self.side = None,
            "analyze" | "exit" => {
                self.is_analysing = command == "analyze";
                self.side = None;
            }
            "playother" => self.side = turn.map(|turn| !turn),
            "go" => {
                self.side = turn;
                self.reply()?;
            }
            "undo" | "remove" => {
                let plies = if command == "undo" { 1 } else { 2 };
                self.game
                    .iter_mut()
                    .for_each(|game| game.truncate(game.moves().len().saturating_sub(plies)));
            }
            "post" | "nopost" => self.shows_thinking = command == "post",
            "level" | "st" | "time" | "sd" | "option" => {
                if self.set(command, rest).is_none() {
                    writeln!(self.out, "Error (bad value): {line}")?;
                }
            }
            "usermove" => self.hear(rest)?,
            // It has had its effect by now.
            "?" => self.flags.move_now.store(false, Ordering::Relaxed),
            _ if IGNORED.contains(&command) => {}
            _ if rest.is_empty() && command.contains(|symbol: char| symbol.is_ascii_digit()) => {
                self.hear(command)?
            }
            _ => writeln!(self.out, "Error (unknown command): {command}")?,
        }
        Ok(())
    }

    fn introduce(&mut self) -> std::io::Result<()> {
        let names: Vec<String> = self
            .variants
            .iter()
            .map(|variant| dialect::name(variant))
            .collect();
        writeln!(
            self.out,
            "feature myname=\"Dragonpost {}\" variants=\"{}\"",
            env!("CARGO_PKG_VERSION"),
            names.join(",")
        )?;
        writeln!(
            self.out,
            "feature ping=1 setboard=1 usermove=1 playother=1 colors=0 analyze=1 sigint=0 sigterm=0 nps=0"
        )?;
        writeln!(
            self.out,
            "feature option=\"Level -spin 0 0 5\" option=\"Divisor -spin 1 1 1000\""
        )?;
        writeln!(
            self.out,
            "feature option=\"Nodes -spin 0 0 1000000000\" option=\"MultiPV -spin 1 1 {MAX_LINES}\" done=1"
        )
    }

    fn set(&mut self, command: &str, value: &str) -> Option<()> {
        match (command, value.split_once('=')) {
            ("sd", _) => self.depth = Some(value.parse().ok()?),
            ("option", Some(("Level", "0"))) => self.level = None,
            ("option", Some(("Level", number))) => {
                self.level = Some(Level::new(number.parse().ok()?)?)
            }
            ("option", Some(("Nodes", number))) => {
                self.nodes = Some(number.parse().ok()?).filter(|&nodes| nodes > 0)
            }
            ("option", Some(("MultiPV", number))) => {
                self.lines = number
                    .parse()
                    .ok()
                    .filter(|lines| (1..=MAX_LINES).contains(lines))?
            }
            ("option", Some(("Divisor", number))) => {
                self.divisor = number.parse().ok().filter(|&divisor| divisor > 0)?
            }
            _ => self.clock.set(command, value)?,
        }
        Some(())
    }

    fn start(&mut self, variant: &Arc<Variant>) {
        self.game = Some(Game::new(Position::start(variant)));
        self.engine = Engine::new(variant, u64::MAX);
    }

    fn hear(&mut self, text: &str) -> std::io::Result<()> {
        let played = self
            .game
            .as_mut()
            .and_then(|game| game.play(dialect::read_move(game.position(), text)?).ok());
        if played.is_some() {
            self.reply()
        } else {
            writeln!(self.out, "Illegal move: {text}")
        }
    }

    /// In analysis mode, thinks aloud about the position until the next command.
    fn analyse(&mut self) {
        let Some(game) = self
            .game
            .as_ref()
            .filter(|game| self.is_analysing && !game.status().is_over())
        else {
            return;
        };
        let budget = Budget {
            stop: Arc::clone(&self.flags.has_news),
            ..Budget::nodes(u64::MAX)
        };
        self.engine
            .best_lines(game, &budget, self.lines, |verdict| {
                // A closed pipe is noticed at the next command.
                _ = writeln!(self.out, "{}", thinking(game.position(), verdict));
            });
    }

    /// Moves if it is the engine's turn, and says so when the game has ended.
    fn reply(&mut self) -> std::io::Result<()> {
        let Some(game) = self
            .game
            .as_mut()
            .filter(|game| !self.is_analysing && self.side == Some(game.position().turn()))
        else {
            return Ok(());
        };
        let fixed = self
            .nodes
            .or(self.level.map(|level| level.budget().nodes / self.divisor))
            .map(Budget::nodes);
        let budget = fixed.unwrap_or_else(|| self.clock.budget(game.moves().len() / 2));
        let depth = self.depth.unwrap_or(u8::MAX).clamp(1, budget.depth);
        let budget = Budget {
            depth,
            stop: Arc::clone(&self.flags.move_now),
            ..budget
        };
        let handicap = self.level.map_or(Handicap::default(), |level| {
            level.handicap(game.moves().len() as u64)
        });
        let report = |verdict: &Verdict| {
            if self.shows_thinking {
                // A closed pipe is noticed when the move is written.
                _ = writeln!(self.out, "{}", thinking(game.position(), verdict));
            }
        };
        if !game.status().is_over()
            && let Some(Verdict { best, .. }) = self.engine.search(game, &budget, handicap, report)
        {
            write!(self.out, "{}", dialect::move_lines(game.position(), best))?;
            game.push(best);
        }
        match game.outcome() {
            Some(outcome) => writeln!(self.out, "{} {{{}}}", outcome.score(), game.status()),
            None => Ok(()),
        }
    }
}
