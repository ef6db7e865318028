//! The command table. It drives Discord's registration, the console, `/help` and the check on the manual.
//!
//! Commands are a promise: add commands and optional parameters, and never rename or remove one.

use super::protocol::markdown::{list, quote};
use super::{Args, Refusal, Result, Value};
use crate::host::Denied;
use crate::notation::MAX_MOVE_CHARS;

pub struct Command {
    /// A subcommand's name follows its group's, after a space.
    pub name: &'static str,
    pub about: &'static str,
    pub parameters: &'static [Parameter],
    pub audience: Audience,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Audience {
    /// In a server or a DM.
    Anyone,
    Members,
    /// Those with Manage Server, unless the server delegates the command.
    Moderators,
}

pub struct Parameter {
    pub name: &'static str,
    pub about: &'static str,
    pub kind: Kind,
    pub required: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Kind {
    /// Up to this many characters.
    Text(u16),
    /// Short text, with suggestions.
    Suggested,
    OneOf(&'static [&'static str]),
    Integer(u16, u16),
    Flag,
    Member,
    Channel,
    File,
}

impl Kind {
    /// The most characters that a value may have.
    pub fn max_chars(self) -> u16 {
        if let Kind::Text(limit) = self { limit } else { MAX_MOVE_CHARS as u16 }
    }
}

const fn command(name: &'static str, about: &'static str, parameters: &'static [Parameter]) -> Command {
    Command { name, about, parameters, audience: Audience::Anyone }
}

const fn in_server(name: &'static str, about: &'static str, parameters: &'static [Parameter]) -> Command {
    Command { name, about, parameters, audience: Audience::Members }
}

const fn admin(name: &'static str, about: &'static str, parameters: &'static [Parameter]) -> Command {
    Command { name, about, parameters, audience: Audience::Moderators }
}

const fn optional(name: &'static str, kind: Kind, about: &'static str) -> Parameter {
    Parameter { name, about, kind, required: false }
}

const fn required(name: &'static str, kind: Kind, about: &'static str) -> Parameter {
    Parameter { name, about, kind, required: true }
}

const GAME: Parameter = optional("game", Kind::Suggested, "Which game, if it is not this thread's");
const VARIANT: Parameter = optional("variant", Kind::Suggested, "Which game to play");
const FEN: Parameter = optional("fen", Kind::Text(400), "A position to start from");
const REASON: Parameter = required("reason", Kind::Text(200), "Why; it is logged and shown to the players");
const WHOM: &[Parameter] =
    &[optional("member", Kind::Member, "Which member"), optional("everyone", Kind::Flag, "Everyone at once")];
const SHORT: Kind = Kind::Text(40);
const CLOCK: &str = "Time per move (3d, 36h), a bank with increment (10d+1d), or none";
const RATED: Parameter = optional("rated", Kind::Flag, "Whether it counts for ratings; it does unless you say");
const TOURNAMENT: &[Parameter] = &[optional("tournament", Kind::Suggested, "Which one, if there are several")];

pub const COMMANDS: &[Command] = &[
    in_server(
        "challenge",
        "Challenge a member, the computer or anyone to a game",
        &[
            optional("opponent", Kind::Member, "Whom to challenge: a member or me. Leave it out to invite anyone"),
            VARIANT,
            optional("color", Kind::OneOf(&["white", "black", "random"]), "Your colour"),
            FEN,
            optional("clock", Kind::Suggested, CLOCK),
            optional("level", Kind::Integer(1, 5), "The computer's strength, from 1 for beginners to 5"),
            RATED,
        ],
    ),
    command("move", "Make a move", &[required("move", Kind::Suggested, "Such as e4, Nf3, g1f3 or O-O"), GAME]),
    command("board", "See a game's board", &[GAME]),
    command(
        "games",
        "List your games, those waiting on you first, and the open challenges",
        &[optional("member", Kind::Member, "List this member's games instead, to watch or replay")],
    ),
    command(
        "draw",
        "Offer, accept, decline or claim a draw",
        &[
            optional(
                "action",
                Kind::OneOf(&["offer", "accept", "decline", "claim"]),
                "What to do; offer unless you say",
            ),
            GAME,
        ],
    ),
    command("resign", "Resign a game, after confirming", &[GAME]),
    command(
        "if",
        "Plan replies to your opponent's next moves, or list your plans",
        &[
            optional("line", Kind::Text(600), "Such as: if Nf6 then e5, if Nd5 then c4; if e5 then Nf3"),
            optional("clear", Kind::Flag, "Forget your lines in this game"),
            GAME,
        ],
    ),
    command(
        "show",
        "Mark where a piece can go",
        &[required("square", Kind::Suggested, "The piece's square, such as d1"), GAME],
    ),
    command(
        "rules",
        "Learn a game or one of its pieces",
        &[optional("variant", Kind::Suggested, "Which game"), optional("piece", Kind::Suggested, "Which piece")],
    ),
    command(
        "analyse",
        "Try moves on a private board",
        &[
            GAME,
            optional("variant", Kind::Suggested, "Start from this game's array"),
            FEN,
            optional("pgn", Kind::Text(6000), "A game in PGN"),
            optional("file", Kind::File, "A PGN file"),
            optional("number", Kind::Integer(1, 1000), "Which game of the PGN"),
        ],
    ),
    command(
        "export",
        "Get a game as PGN, FEN or an animated GIF, or all your games",
        &[
            optional(
                "format",
                Kind::OneOf(&["pgn", "fen", "gif", "all"]),
                "PGN unless you say; all is every game of yours as PGN",
            ),
            GAME,
        ],
    ),
    command("game takeback", "Ask to take back your last move", &[GAME]),
    command("game abort", "Call a game off before both players have moved", &[GAME]),
    command(
        "game give-time",
        "Give your opponent more time",
        &[optional("time", SHORT, "How much, such as 12h; a day unless you say"), GAME],
    ),
    command("game nudge", "Remind your opponent, at most once a day", &[GAME]),
    command(
        "vacation",
        "Stop your clocks and reminders in every server",
        &[optional("days", Kind::Integer(0, 30), "Days from now; 0 ends your holiday")],
    ),
    command(
        "settings",
        "Choose how you are reminded and how boards look",
        &[
            optional("reminders", Kind::OneOf(&["thread", "dm"]), "Where reminders go"),
            optional("frequency", Kind::OneOf(&["normal", "daily", "last-warning"]), "How often you are reminded"),
            optional("digest", SHORT, "When to get a daily list of waiting games, such as 08:00, or off"),
            optional("timezone", Kind::Suggested, "Your time zone, such as Europe/Berlin"),
            optional("quiet", SHORT, "Hours without notifications, such as 22:00-07:00, or off"),
            optional("theme", Kind::OneOf(&["wood", "green", "blue", "color-blind"]), "The board's colours"),
            optional("letters", Kind::Flag, "Show each piece's letter on it"),
            optional("orientation", Kind::OneOf(&["mine", "white", "black"]), "Whose side you see the board from"),
            optional("text-only", Kind::Flag, "Get boards in letters and words, not pictures"),
            optional("confirm", Kind::Flag, "Preview typed moves before they are played"),
        ],
    ),
    in_server(
        "profile",
        "See a member's ratings, record and recent games",
        &[
            optional("member", Kind::Member, "Whose; yours unless you say"),
            optional("variant", Kind::Suggested, "Which rating to graph"),
        ],
    ),
    in_server(
        "leaderboard",
        "See this server's ratings",
        &[optional("variant", Kind::Suggested, "Which game; the most played unless you say")],
    ),
    in_server(
        "tournament create",
        "Open a round robin for members to join",
        &[
            required("name", Kind::Text(60), "What it is called"),
            required("clock", Kind::Suggested, "Time per move (3d, 36h), or a bank with increment (10d+1d)"),
            VARIANT,
            optional(
                "rounds",
                Kind::OneOf(&["single", "double"]),
                "Whether each pair meets once, or with both colours",
            ),
            optional("games", Kind::Integer(1, 20), "The most games that a player has at once; 2 unless you say"),
            RATED,
        ],
    ),
    in_server("tournament show", "See a tournament's players or crosstable", TOURNAMENT),
    in_server("tournament join", "Enter a tournament", TOURNAMENT),
    in_server("tournament leave", "Leave a tournament, or withdraw after confirming", TOURNAMENT),
    in_server("tournament start", "Start your tournament", TOURNAMENT),
    in_server("tournament cancel", "Cancel your tournament, after confirming", TOURNAMENT),
    in_server("tournament export", "Get a tournament's games as PGN", TOURNAMENT),
    in_server(
        "variant add",
        "Add a game to this server, from our TOML or an Interactive Diagram; needs Manage Server",
        &[
            optional(
                "definition",
                Kind::Text(6000),
                "A diagram's definition; leave it out for a box that takes many lines",
            ),
            optional("file", Kind::File, "A file with the definition"),
            optional("name", Kind::Text(32), "What the game is called"),
        ],
    ),
    in_server("variant list", "List the games that can be played here", &[]),
    in_server(
        "variant export",
        "Get a game's definition as a file",
        &[required("variant", Kind::Suggested, "Which game")],
    ),
    in_server(
        "variant remove",
        "Remove one of this server's games; needs Manage Server",
        &[required("variant", Kind::Suggested, "Which game")],
    ),
    command("block", "Stop challenges from a member, or from everyone", WHOM),
    command("unblock", "Allow challenges again", WHOM),
    command(
        "privacy",
        "See, export or erase what is kept about you",
        &[optional("action", Kind::OneOf(&["export", "erase"]), "What to do")],
    ),
    command("help", "How to play here", &[]),
    admin(
        "admin settings",
        "Choose the games' channel, and the default game and clock",
        &[
            optional("channel", Kind::Channel, "Where games' threads are opened"),
            optional("variant", Kind::Suggested, "The default game"),
            optional("clock", Kind::Suggested, "The default clock"),
            optional("reset", Kind::Flag, "Go back to the defaults"),
        ],
    ),
    admin("admin check", "Check my permissions here, and retry paused games", &[]),
    admin(
        "admin adjudicate",
        "Decide a game's result",
        &[required("result", Kind::OneOf(&["white", "black", "draw"]), "Who wins"), REASON, GAME],
    ),
    admin("admin abort", "End a game with no result", &[REASON, GAME]),
    admin("admin reopen", "Let a finished game go on", &[REASON, GAME]),
    admin(
        "admin move",
        "Give a game a new thread",
        &[REASON, GAME, optional("channel", Kind::Channel, "Where; this channel unless you say")],
    ),
    admin("admin log", "List the latest rulings", &[GAME]),
];

impl Command {
    pub fn named(name: &str) -> Option<&'static Command> {
        COMMANDS.iter().find(|command| command.name == name)
    }
}

/// Holds a command to the table, since a client can send anything.
pub(super) fn check(name: &str, args: &Args, in_server: bool) -> Result<()> {
    let invalid = |text: String| Err(Refusal::Invalid(text));
    let Some(command) = Command::named(name) else {
        return invalid(format!("I have no command {}. `/help` lists them.", quote(name)));
    };
    if !in_server && command.audience != Audience::Anyone {
        return Err(Denied::NeedsServer.into());
    }
    for Parameter { name, kind, required, .. } in command.parameters {
        match (args.0.get(*name), *kind) {
            (None, _) if *required => return invalid(format!("`/{}` needs its `{name}`.", command.name)),
            (Some(Value::Text(text)), Kind::OneOf(choices)) if !choices.contains(&text.as_str()) => {
                return invalid(format!(
                    "`{name}` is {}.",
                    list(choices.iter().map(|choice| format!("`{choice}`")), "or")
                ));
            }
            (Some(Value::Text(text)), kind) if text.chars().nth(kind.max_chars().into()).is_some() => {
                return invalid(format!("`{name}` takes at most {} characters.", kind.max_chars()));
            }
            (Some(Value::Integer(number)), Kind::Integer(least, most))
                if !(least.into()..=most.into()).contains(number) =>
            {
                return invalid(format!("`{name}` runs from {least} to {most}."));
            }
            _ => {}
        }
    }
    Ok(())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_manual_lists_every_command_with_its_parameters() {
        let manual = include_str!("../../docs/commands.md");
        for command in COMMANDS {
            let usage = |parameter: &Parameter| {
                if parameter.required { format!(" {}", parameter.name) } else { format!(" [{}]", parameter.name) }
            };
            let row = format!("| `/{}{}` |", command.name, command.parameters.iter().map(usage).collect::<String>());
            assert!(manual.contains(&row), "docs/commands.md lacks {row}");
        }
    }
}
