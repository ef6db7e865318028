//! Reads a line of the console.

use crate::model::RoleId;

use super::screen::general_of;
use crate::chat::{Args, COMMANDS, Command, Kind, Parameter, Person, Upload, Value};
use crate::files::read_at_most;
use crate::host::limits::UPLOAD_BYTES;
use crate::model::{GameId, ServerId, Span, UserId};

pub const USAGE: &str = "Each line is one of these:
  ann: /command option:value ...   a slash command
  ann: e4                          a move
  ann: [Accept]                    the latest button or menu entry that starts so
  ann: [@bo]                       a member, where a menu asks for one
  ann@3: ...                       the same in game #3's thread; also ann@dm, ann@general and ann@server2
  wait 2d                          lets that much time pass
  role 5 ann bo                    gives them role 5, until the console closes
  leave bo                         has bo leave the server, until then or until bo speaks
  quit";

const MAX_NAME: usize = 32;
const MAX_WAIT: Span = Span::DAY.times(3660);

pub enum Line {
    Blank,
    Wait(Span),
    Role(RoleId, Vec<Person>),
    Leave(Person),
    Speech {
        person: Person,
        place: Option<Place>,
        said: Said,
    },
}

#[derive(Clone, Copy)]
pub enum Place {
    Game(GameId),
    Dm,
    /// Its general channel.
    Server(ServerId),
}

pub enum Said {
    Command { name: String, args: Args },
    Press(String),
    Text(String),
}

/// The person with that name. Their id is its FNV-1a hash, so that it is the same in every run.
pub fn person(name: &str) -> Person {
    let name = name.trim().trim_start_matches('@');
    let hash = name
        .to_lowercase()
        .bytes()
        .fold(0xcbf2_9ce4_8422_2325_u64, |hash, byte| {
            (hash ^ u64::from(byte)).wrapping_mul(0x100_0000_01b3)
        });
    let is_me = name.eq_ignore_ascii_case("dragonpost");
    Person {
        user: UserId((hash >> 2) as i64 | 1),
        name: name.to_owned(),
        is_bot: is_me,
        is_me,
    }
}

pub fn parse(text: &str) -> Result<Line, String> {
    if text.is_empty() || text.starts_with('#') {
        return Ok(Line::Blank);
    }
    if let Some(span) = text
        .strip_prefix("wait")
        .filter(|rest| rest.is_empty() || rest.starts_with(' '))
    {
        let span = Span::parse(span).filter(|&span| span <= MAX_WAIT);
        return span
            .map(Line::Wait)
            .ok_or_else(|| "Say how long, up to ten years: `wait 2d`, `wait 90m`.".to_owned());
    }
    if !text.contains(':') {
        match text.split_whitespace().collect::<Vec<_>>()[..] {
            ["role", "1", ..] => {
                return Err(
                    "Role 1 is everyone, as a server's own number is in Discord. Give another."
                        .to_owned(),
                );
            }
            ["role", number, ref names @ ..] if let Ok(number) = number.parse() => {
                return Ok(Line::Role(
                    RoleId(number),
                    names.iter().copied().map(person).collect(),
                ));
            }
            ["leave", name] => return Ok(Line::Leave(person(name))),
            _ => {}
        }
    }
    let unreadable = || format!("Start the line with a name and a colon. {USAGE}");
    let (speaker, rest) = text.split_once(':').ok_or_else(unreadable)?;
    let (name, place) = speaker
        .trim()
        .split_once('@')
        .map_or((speaker.trim(), None), |(name, place)| (name, Some(place)));
    if name.is_empty()
        || name.starts_with('/')
        || name.contains(char::is_control)
        || name.chars().count() > MAX_NAME
    {
        return Err(unreadable());
    }
    let rest = rest.trim();
    let said = if let Some(command) = rest.strip_prefix('/') {
        read_command(command)?
    } else if let Some(label) = rest
        .strip_prefix('[')
        .and_then(|rest| rest.strip_suffix(']'))
    {
        Said::Press(label.trim().to_owned())
    } else {
        Said::Text(rest.to_owned())
    };
    Ok(Line::Speech {
        person: person(name),
        place: place.map(read_place).transpose()?,
        said,
    })
}

fn read_place(text: &str) -> Result<Place, String> {
    let server = |number: &str| {
        number
            .parse::<u8>()
            .ok()
            .filter(|&number| number > 0)
            .map(|number| Place::Server(ServerId(number.into())))
    };
    match text {
        "dm" => Some(Place::Dm),
        "general" => server("1"),
        _ => text.strip_prefix("server").map_or_else(
            || {
                text.trim_start_matches('#')
                    .parse()
                    .ok()
                    .map(|id| Place::Game(GameId(id)))
            },
            server,
        ),
    }
    .ok_or_else(|| {
        "After the @ comes a game's number, dm, general, or a server such as server2.".to_owned()
    })
}

/// Reads `name option:value ...`. A value may hold spaces, and the first option's name may be left out.
fn read_command(text: &str) -> Result<Said, String> {
    let words: Vec<&str> = text.split_whitespace().collect();
    let find = |length: usize| {
        Some((
            Command::named(&words.get(..length)?.join(" ").to_lowercase())?,
            length,
        ))
    };
    let Some((command, length)) = find(2).or_else(|| find(1)) else {
        let names: Vec<String> = COMMANDS
            .iter()
            .map(|command| format!("/{}", command.name))
            .collect();
        return Err(format!(
            "There is no such command. There are {}.",
            names.join(", ")
        ));
    };
    let usage = || {
        let names: Vec<String> = command
            .parameters
            .iter()
            .map(|parameter| format!("{}:", parameter.name))
            .collect();
        format!(
            "/{} takes {}.",
            command.name,
            if names.is_empty() {
                "no options".to_owned()
            } else {
                names.join(" ")
            }
        )
    };
    let mut given: Vec<(&Parameter, String)> = Vec::new();
    for word in &words[length..] {
        let split = word.split_once(':').filter(|(name, _)| {
            // A pasted definition is full of words such as `pawn:P`.
            let is_pasted = given.last().is_some_and(|last| last.0.name == "definition");
            let is_known = command
                .parameters
                .iter()
                .any(|parameter| parameter.name == *name);
            is_known
                || (!is_pasted
                    && name.len() > 1
                    && name
                        .chars()
                        .all(|symbol| symbol.is_ascii_lowercase() || symbol == '-'))
        });
        match (split, given.last_mut()) {
            (Some((name, value)), _) => given.push((
                command
                    .parameters
                    .iter()
                    .find(|parameter| parameter.name == name)
                    .ok_or_else(usage)?,
                value.to_owned(),
            )),
            (None, Some((_, value))) => *value = format!("{value} {word}"),
            (None, None) => given.push((
                command.parameters.first().ok_or_else(usage)?,
                (*word).to_owned(),
            )),
        }
    }
    let pairs = given.into_iter().map(|(parameter, text)| {
        Ok((
            parameter.name.to_owned(),
            read_value(parameter, text.trim().trim_matches('"'))?,
        ))
    });
    Ok(Said::Command {
        name: command.name.to_owned(),
        args: Args(pairs.collect::<Result<_, String>>()?),
    })
}

fn read_value(parameter: &Parameter, text: &str) -> Result<Value, String> {
    let name = parameter.name;
    Ok(match parameter.kind {
        Kind::Member if text.is_empty() || text.chars().count() > MAX_NAME => {
            return Err(format!("{name}: takes a name."));
        }
        Kind::Member => Value::Person(person(text)),
        Kind::Integer(..) => Value::Integer(
            text.parse()
                .map_err(|_| format!("{name}: takes a whole number."))?,
        ),
        Kind::Flag => Value::Flag(match text.to_lowercase().as_str() {
            "true" | "yes" | "on" => true,
            "false" | "no" | "off" => false,
            _ => return Err(format!("{name}: takes true or false.")),
        }),
        Kind::Channel => match read_place(text.trim_start_matches('#')) {
            Ok(Place::Server(server)) => Value::Channel(general_of(server)),
            _ => {
                return Err(format!(
                    "{name}: takes general, the console's only channel."
                ));
            }
        },
        Kind::Role => Value::Role(RoleId(text.parse().map_err(|_| {
            format!("{name}: takes a number, since the console's roles have no names.")
        })?)),
        Kind::File => {
            let bytes = read_at_most(text, UPLOAD_BYTES)
                .map_err(|error| format!("Cannot read {text}: {error}."))?;
            Value::File(bytes.map_or(Upload::TooLarge, Upload::Bytes))
        }
        Kind::OneOf(_) => Value::Text(text.to_lowercase()),
        Kind::Text(_) | Kind::Suggested(_) => Value::Text(text.to_owned()),
    })
}
