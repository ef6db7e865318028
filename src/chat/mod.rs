//! The commands, and the words, pictures and buttons of every reply, as plain data.
//!
//! Text is Discord's Markdown, with its forms for mentions and times. The console translates those.

mod admin;
mod analysis;
mod autocomplete;
mod browsing;
mod challenges;
mod club;
mod commands;
mod computer;
mod conditional;
mod export;
mod help;
mod inbox;
mod move_picker;
mod playing;
mod privacy;
pub mod protocol;
mod review;
mod rules;
mod settings;
mod tournaments;
mod typed_moves;
mod variants;
mod views;

pub use commands::{Audience, COMMANDS, Command, Kind, Parameter};
pub use help::trial_boards;
pub use protocol::attachment::{File, Picture};
pub use protocol::markdown::clip;
pub use protocol::message::{Answer, Button, ButtonStyle, MAX_TEXT, Message, Reply, Row};
pub use protocol::request::{Args, Input, Person, Request, Source, Upload, Value};
pub use typed_moves::looks_like_move;
pub use views::crosstables::{word_crosstable, word_ending};
pub use views::illegal_moves::{explain_in_full, explain_pgn};
pub use views::notices::greeting;
pub use views::notices::{
    forum_opening, thread_name, thread_name_start, word_damaged, word_departure, word_notice, word_return,
};
pub use views::refusals::{Overload, apology, fault, turn_away};
pub use views::reminders::{REMINDERS_PER_MESSAGE, word_reminders};
pub use views::rulebook::plain_rules;

use crate::host::{Actor, Denied, Host};
use crate::model::Now;

use protocol::action::{Action, Privacy, Tap, Verb};
use rules::Subject;

/// Why a request gets a refusal instead of its answer.
enum Refusal {
    Denied(Denied),
    /// Something that `chat` itself could not read, already in words.
    Invalid(String),
}

impl From<Denied> for Refusal {
    fn from(denied: Denied) -> Refusal {
        Refusal::Denied(denied)
    }
}

type Result<T = Reply> = std::result::Result<T, Refusal>;

/// One request being answered.
struct Chat<'a> {
    host: &'a Host,
    actor: Actor,
    source: Source,
}

/// Does what a request asks, and says what to answer.
pub async fn respond(host: &Host, request: &Request, now: Now) -> Reply {
    let outcome = match &request.input {
        Input::Said { text, addressed } => typed_moves::hear(host, request, text, *addressed, now).await,
        _ => interact(host, request, now).await,
    };
    if let Err(Refusal::Denied(denied)) = &outcome {
        host.note_failure(denied);
    }
    outcome.unwrap_or_else(|refusal| match (&request.input, refusal) {
        (Input::Suggest { .. }, _) => Answer::Suggestions(Vec::new()).into(),
        (_, refusal) => views::refusals::refuse(request.source(), refusal, now),
    })
}

async fn interact(host: &Host, request: &Request, now: Now) -> Result {
    let chat = Chat::open(host, request, now).await?;
    let outcome = match &request.input {
        Input::Suggest { command, args, focused } => return chat.suggest(command, args, focused).await,
        Input::Command { name, args } => chat.command(name, args, request.missing_permissions.as_deref()).await,
        Input::Press { id, text, .. } => chat.press(id, text.as_deref()).await,
        Input::Said { .. } => Ok(Answer::Silence.into()),
    };
    let mut reply = outcome?;
    // The action stands whatever happens to the offer of settings, which can wait for the next visit.
    if !matches!(reply.answer, Answer::Form(_)) && host.take_welcome(&chat.actor.player).await.unwrap_or(false) {
        reply.aside = Some(settings::welcome());
    }
    Ok(reply)
}

impl<'a> Chat<'a> {
    async fn open(host: &'a Host, request: &Request, now: Now) -> Result<Chat<'a>> {
        let (player, source) = (host.player(request.from.user, &request.from.name).await?, request.source());
        let answers_publicly = source == Source::Command;
        Ok(Chat {
            host,
            source,
            actor: Actor {
                event: request.event,
                player,
                server: request.server,
                channel: request.channel,
                now,
                answers_publicly,
                rights: request.rights.clone(),
            },
        })
    }

    async fn command(&self, name: &str, args: &Args, missing_permissions: Option<&[&str]>) -> Result {
        commands::check(name, args, self.actor.server.is_some())?;
        match name.split_once(' ') {
            Some(("admin", subcommand)) => return self.admin(subcommand, args, missing_permissions).await,
            Some(("variant", subcommand)) => return self.variant_command(subcommand, args).await,
            Some(("tournament", subcommand)) => return self.tournament_command(subcommand, args).await,
            _ => {}
        }
        match name {
            "challenge" => self.challenge(args).await,
            "games" if let Some(member) = args.person("member") => self.games_of_member(member).await,
            "games" => self.inbox(0).await,
            "profile" => self.profile(args).await,
            "leaderboard" => self.leaderboard(args.text("variant"), 0).await,
            "settings" => self.settings(args).await,
            "vacation" => self.vacation(args.integer("days")).await,
            "rules" => self.rules(args).await,
            "analyse" => self.analyse(args).await,
            "export" if args.text("format") == Some("all") => self.export_all().await,
            "block" | "unblock" => self.block(args, name == "block").await,
            "privacy" => {
                self.privacy(match args.text("action") {
                    Some("export") => Privacy::Export,
                    Some("erase") => Privacy::AskErase,
                    _ => Privacy::Explain,
                })
                .await
            }
            "help" => Ok(self.privately(help::help(self.actor.server.is_some()))),
            _ => self.game_command(name, args).await,
        }
    }

    /// `typed` is what was entered, if the id is that of a form.
    async fn press(&self, id: &str, typed: Option<&str>) -> Result {
        match Action::decode(id).ok_or_else(|| {
            Refusal::Invalid("I don't know that button. `/games` and `/board` have fresh ones.".into())
        })? {
            Action::Challenge(id, response) => self.answer_challenge(id, response).await,
            Action::ShowChallenge(id) => self.show_challenge(id).await,
            Action::Game(game, revision, verb) => match (verb, typed) {
                (Verb::Tap(Tap::Form), Some(text)) => self.perform(game, revision, Verb::Type(text.to_owned())).await,
                (verb, _) => self.perform(game, revision, verb).await,
            },
            Action::Analysis(id, revision, ply, step) => self.study(id, revision, ply, step, typed).await,
            Action::Rules(id, piece) => {
                self.rules_page(&self.read_variant(&id).await?, Subject::Variant, piece.map(String::from).as_deref())
            }
            Action::ChallengeRules(id, piece) => {
                let game = self.host.view_challenge(&self.actor, id).await?.game;
                self.rules_page(game.start().variant(), Subject::Challenge(id), piece.map(String::from).as_deref())
            }
            Action::Computer(level) => {
                self.challenge(&Args::from([("level".to_owned(), Value::Integer(level.into()))])).await
            }
            Action::AddVariant(name) => self.add_variant(typed, name.as_deref()).await,
            Action::Variant(id, step) => self.variant_step(id, step, typed).await,
            Action::Leaderboard(variant, page) => self.leaderboard(Some(&variant), page).await,
            Action::GamesOf(player, page) => self.games_by_id(player, page).await,
            Action::Tournament(id, entry) => self.enter(id, entry).await,
            Action::Privacy(step) => self.privacy(step).await,
            Action::Inbox(page) => self.inbox(page).await,
            Action::Next(after) => self.next_game(after).await,
            Action::SnoozeAll => self.snooze_all().await,
            Action::Settings => self.settings(&Args::default()).await,
            Action::Set(name, value) => self.settings(&Args::from([(name, Value::Text(value))])).await,
        }
    }

    /// Answers the actor alone, in place of the private message whose button they pressed.
    fn privately(&self, message: Message) -> Reply {
        match self.source {
            Source::Button { private: true, .. } => Answer::Replace(message).into(),
            source => source.aside(message).into(),
        }
    }
}
