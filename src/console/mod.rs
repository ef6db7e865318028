//! The same chat, host and store in a terminal, with one pretend server.

mod line;
mod markup;
mod printer;
mod screen;

use std::collections::HashMap;
use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::time::Duration;

use tokio::io::{AsyncBufReadExt, BufReader};

use crate::chat::{Args, Input, Person, Request, Value, looks_like_move};
use crate::host::Actor;
use crate::host::{Host, Rights, Sight};
use crate::model::Site;
use crate::model::{ChannelId, EventId, GameId, RoleId, ServerId, Span, UserId};
use crate::output::say;
use crate::service::Service;
use crate::service::Visits;
use crate::store::Store;
use crate::web;
use line::{Line, Place, Said};
use screen::{GENERAL, Screen};

#[cfg(test)]
pub use {line::person, printer::describe, screen::Post};

const GREETING: &str =
    "Dragonpost console. Start each line with a name. Try these three, against the computer:

  ann: /challenge opponent:dragonpost level:1 color:white
  ann: e4
  ann: /board

To play both sides, challenge `opponent:bo` and answer `bo: [Accept]`.
`ann: /help` leads to the variants and lessons, `help` says how the console works, and Ctrl-D leaves.";

/// The commands that are given in the general channel unless the line says where.
const OUTSIDE_THREADS: [&str; 5] = ["play", "challenge", "tournament", "vote", "ladder"];

/// A line is far shorter than this, and a longer one is refused unread.
const MAX_LINE_BYTES: usize = 16 * 1024;

/// While the web board is served, the clocks are looked at this often though no line is typed.
const IDLE: Duration = Duration::from_secs(10);
/// Whom the first link signs in.
const NEWCOMER: &str = "ann";

pub struct Console {
    pub service: Arc<Service<Screen>>,
    /// The form that each person has open, which their next plain line fills in.
    forms: HashMap<String, (ChannelId, Input)>,
    roles: HashMap<UserId, Vec<RoleId>>,
}

/// Reads lines until the end of input.
pub async fn run(store: Store, database: &Path, web: Option<web::Listener>) -> anyhow::Result<()> {
    let folder = pictures_folder(database);
    let mut console =
        Console::open(store, web.as_ref().map(|listener| listener.site.clone())).await?;
    console.service.transport.restore(&folder);
    say!("{GREETING}\nGames are kept in {}.\n", database.display());
    let web = web
        .map(|listener| listener.serve(Visits::new(&console.service)))
        .transpose()?;
    if web.is_some() {
        say!(
            "Or play in a browser, as {NEWCOMER}: {}\nThat link works once, for ten minutes. `{NEWCOMER}: /web` gives another.\n",
            console.link_for(NEWCOMER).await?
        );
    }
    let mut input = BufReader::new(tokio::io::stdin());
    let mut bytes = Vec::new();
    loop {
        for post in console.service.transport.take_new() {
            printer::print(&console.service, &post, &folder).await?;
        }
        console.service.transport.save(&folder)?;
        tokio::select! {
            // If the other branch ends first, what has been read stays in `bytes`.
            read = input.read_until(b'\n', &mut bytes) => read?,
            _ = tokio::time::timeout(IDLE, console.service.woken()), if web.is_some() => {
                console.service.settle().await?;
                console.service.beat(None).await?;
                continue;
            }
        };
        let bytes = std::mem::take(&mut bytes);
        if bytes.is_empty() {
            break;
        }
        let text = String::from_utf8_lossy(&bytes);
        match text.trim_matches(|symbol: char| symbol.is_whitespace() || symbol == '\u{feff}') {
            _ if bytes.len() > MAX_LINE_BYTES => {
                say!("A line may hold at most {MAX_LINE_BYTES} bytes.\n")
            }
            "quit" | "exit" => break,
            "help" | "?" => say!("{}\n", line::USAGE),
            text => {
                if let Err(problem) = console.enter(text).await? {
                    say!("{problem}\n");
                }
            }
        }
    }
    drop(web);
    Ok(console.service.close().await?)
}

fn pictures_folder(database: &Path) -> PathBuf {
    let stem = database.file_stem().unwrap_or_default().to_string_lossy();
    database.with_file_name(format!("{stem}-pictures"))
}

impl Console {
    pub async fn open(store: Store, site: Option<Site>) -> anyhow::Result<Console> {
        let service = Service::new(Host::new(store).with_site(site), Screen::default()).await?;
        service.connected(true).await?;
        service.settle().await?;
        Ok(Console {
            service,
            forms: HashMap::new(),
            roles: HashMap::new(),
        })
    }

    /// A link that signs someone in, as `/web` in the general channel would give.
    async fn link_for(&self, name: &str) -> anyhow::Result<String> {
        let host = &self.service.host;
        let player = host.player(line::person(name).user, name).await?;
        let actor = Actor {
            server: screen::server_of(GENERAL),
            channel: GENERAL,
            ..Actor::nowhere(player, self.service.now())
        };
        Ok(host.sign_in_link(&actor, None).await?)
    }

    /// Acts on one line. The inner error says what is wrong with it.
    pub async fn enter(&mut self, text: &str) -> anyhow::Result<Result<(), String>> {
        self.service.settle().await?;
        match line::parse(text) {
            Ok(Line::Blank) => {}
            Ok(Line::Wait(span)) => self.wait(span).await?,
            Ok(Line::Role(role, people)) => {
                for person in people {
                    self.roles.entry(person.user).or_default().push(role);
                }
            }
            Ok(Line::Leave(person)) => self.service.transport.set_present(person.user, false),
            Ok(Line::Speech {
                person,
                place,
                said,
            }) => match self.request(person, place, said).await? {
                Ok(request) => {
                    self.service
                        .handle(&request, &self.service.transport.responder(&request))
                        .await;
                    self.forms.extend(
                        self.service
                            .transport
                            .take_form()
                            .map(|form| (request.from.name, form)),
                    );
                    self.service.settle().await?;
                }
                Err(problem) => return Ok(Err(problem)),
            },
            Err(problem) => return Ok(Err(problem)),
        }
        self.service.beat(None).await?;
        Ok(Ok(()))
    }

    /// Lets time pass as if the bot were running.
    pub async fn wait(&self, mut span: Span) -> anyhow::Result<()> {
        while span > Span::ZERO {
            span = self.service.skip_ahead(span).await?;
            self.service.transport.date_new(self.service.now().wall);
        }
        Ok(())
    }

    async fn request(
        &mut self,
        from: Person,
        place: Option<Place>,
        said: Said,
    ) -> anyhow::Result<Result<Request, String>> {
        let screen = &self.service.transport;
        screen.set_present(from.user, true);
        let form = self.forms.remove(&from.name);
        let mut channel = match place {
            Some(Place::Game(game)) => match self.channel_of(game).await? {
                Some(channel) => Some(channel),
                None => return Ok(Err(format!("There is no game #{game}."))),
            },
            Some(Place::Dm) => Some(screen::dm_of(from.user)),
            Some(Place::Server(server)) => Some(screen::general_of(server)),
            None => None,
        };
        let input = match (said, form) {
            (Said::Press(label), _) => {
                let member = label
                    .strip_prefix(screen::MEMBER_MENU)
                    .filter(|name| !name.is_empty());
                let wanted = if member.is_some() {
                    screen::MEMBER_MENU
                } else {
                    &label
                };
                let Some((place, press)) = screen.find_button(from.user, wanted, channel) else {
                    return Ok(Err(format!(
                        "{} sees no button [{label}]. /games and /board show fresh ones.",
                        from.name
                    )));
                };
                channel = Some(place);
                match (press, member) {
                    (
                        Input::Press {
                            id,
                            message,
                            private,
                            ..
                        },
                        Some(name),
                    ) => Input::Pick {
                        id,
                        message,
                        private,
                        person: line::person(name),
                    },
                    (press, _) => press,
                }
            }
            (
                Said::Text(text),
                Some((
                    place,
                    Input::Press {
                        id,
                        message,
                        private,
                        ..
                    },
                )),
            ) => {
                channel = Some(place);
                Input::Press {
                    id,
                    message,
                    private,
                    text: Some(text),
                }
            }
            (Said::Command { name, args }, _) => {
                if channel.is_none()
                    && !OUTSIDE_THREADS
                        .iter()
                        .any(|command| name.starts_with(command))
                {
                    channel = self.usual_thread(&from, name == "move").await?;
                }
                Input::Command { name, args }
            }
            (Said::Text(text), _) => {
                if channel.is_none() {
                    channel = self.usual_thread(&from, true).await?;
                }
                let text = text
                    .strip_prefix("@Dragonpost")
                    .or(text.strip_prefix("@dragonpost"))
                    .map_or((text.clone(), false), |rest| (rest.trim().to_owned(), true));
                match (channel.filter(|&channel| screen::is_thread(channel)), text) {
                    // What looks like a move is answered even out of turn, as if it had mentioned the bot.
                    (Some(_), (text, addressed)) => Input::Said {
                        addressed: addressed
                            || (place.is_none() && looks_like_move(&text) && !text.contains('?')),
                        text,
                    },
                    (None, (text, _)) => Input::Command {
                        name: "move".into(),
                        args: Args::from([("move".into(), Value::Text(text))]),
                    },
                }
            }
        };
        let channel = channel.unwrap_or(GENERAL);
        let server = match self.service.host.game_in_thread(channel).await? {
            Some(game) => Some(game.server),
            None => screen::server_of(channel),
        };
        let request = Request::new(EventId(screen.next_id()), from, server, channel, input);
        let rights = Rights {
            manages_server: true,
            roles: self
                .roles
                .get(&request.from.user)
                .cloned()
                .unwrap_or_default(),
            channels: Arc::new(Sight::Seen),
            ..Rights::default()
        };
        Ok(Ok(Request {
            missing_permissions: Some(Vec::new()),
            rights,
            ..request
        }))
    }

    async fn channel_of(&self, game: GameId) -> anyhow::Result<Option<ChannelId>> {
        Ok(self
            .service
            .host
            .load_games(&[game])
            .await?
            .pop()
            .and_then(|loaded| loaded.record.channel))
    }

    /// Where a person speaks unless they say: the thread of their only game or, to move, of the only one that waits.
    async fn usual_thread(
        &self,
        person: &Person,
        to_move: bool,
    ) -> anyhow::Result<Option<ChannelId>> {
        let mut games = self.service.host.running_games(person.user).await?;
        games.retain(|(game, _)| game.server == ServerId(1));
        if to_move && games.len() > 1 {
            games.retain(|(_, waits)| *waits);
        }
        Ok(if let [(game, _)] = &games[..] {
            game.channel
        } else {
            None
        })
    }
}
