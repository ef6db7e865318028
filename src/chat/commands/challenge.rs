//! `/challenge`, and a challenge's buttons.

use crate::chat::context::{Chat, Result};
use crate::chat::options::{ClockText, Fen, Number, VariantName, choices};
use crate::chat::positions::read_start;
use crate::chat::protocol::action::{Action, Side, Verb};
use crate::chat::protocol::markdown::{mention, quote};
use crate::chat::protocol::message::{Answer, Button, Message, Reply};
use crate::chat::protocol::request::{Args, Person, Source, Value};
use crate::chat::spec::{Handler, Spec, command};
use crate::chat::views::challenges::word_challenge;
use crate::engine::Level;
use crate::host::{Invitation, Posting, Proposal};
use crate::language::text;
use crate::model::{ChallengeId, Control, ControlError, GameId, Response};
use crate::notation::is_start;
use crate::rules::Color;
use crate::wording::phrases::title;

choices!(Side {
        White = "white",
        Black = "black",
        Random = "random",
    }
);

command! {
    pub struct Challenge = "challenge", Members {
        opponent: Option<Person>,
        variant: Option<VariantName>,
        color: Option<Side>,
        fen: Option<Fen>,
        clock: Option<ClockText>,
        level: Option<Number<1, 5>>,
        rated: Option<bool>,
        engine: Option<bool>,
    }
}

impl Handler for Challenge {
    async fn run(self, chat: &Chat<'_>) -> Result {
        let server = chat.host.server(&chat.actor).await?;
        let variant = chat
            .host
            .variant_or_default(&chat.actor, self.variant.as_deref())
            .await?;
        let start = read_start(chat, &variant, self.fen.as_deref()).await?;
        let wants_computer = match &self.opponent {
            Some(person) => person.is_me,
            None => self.level.is_some(),
        };
        let control = match &self.clock {
            Some(text) => read_control(chat, text)?,
            None if wants_computer => Control::None,
            None => server.control.unwrap_or(Control::DEFAULT),
        };
        let color = match self.color {
            Some(Side::White) => Some(Color::White),
            Some(Side::Black) => Some(Color::Black),
            Some(Side::Random) | None => None,
        };
        if self.rated == Some(true) && (wants_computer || !is_start(&start)) {
            return Err(text!("challenge-unratable").into());
        }
        let is_assisted = self.engine == Some(true);
        if self.rated == Some(true) && is_assisted {
            return Err(text!("challenge-assisted-unratable").into());
        }
        let opponent = self
            .opponent
            .as_ref()
            .map(|person| (person.user, person.name.clone()));
        let proposal = Proposal {
            opponent,
            start,
            color,
            control,
            rated: self.rated.unwrap_or(true),
            is_assisted,
        };
        if wants_computer {
            let level = self.level.and_then(|number| Level::new(number.0.into()));
            return play_computer(chat, level.unwrap_or(Level::DEFAULT), proposal).await;
        }
        if self.opponent.is_some_and(|person| person.is_bot) {
            return Err(text!("challenge-other-bot").into());
        }
        if self.level.is_some() {
            return Err(text!("challenge-level-unused").into());
        }
        Ok(announce(
            chat,
            &chat.host.challenge(&chat.actor, proposal).await?,
        ))
    }
}

pub fn read_control(chat: &Chat<'_>, text: &str) -> Result<Control> {
    let typed = quote(text);
    let problem = match chat.time_in_english(text).parse() {
        Ok(control) => return Ok(control),
        Err(ControlError::Malformed) => text!("bad-clock", typed),
        Err(ControlError::PerMove) => text!("bad-clock-per-move", typed),
        Err(ControlError::Bank) => text!("bad-clock-bank", typed),
    };
    Err(problem.into())
}

/// The same as `/challenge level:`.
pub async fn computer(chat: &Chat<'_>, level: u8) -> Result {
    with_options(
        chat,
        Args::from([("level".to_owned(), Value::Integer(level.into()))]),
    )
    .await
}

/// Does what `/challenge` does with those options.
pub async fn with_options(chat: &Chat<'_>, args: Args) -> Result {
    Challenge::read(&args)?.run(chat).await
}

async fn play_computer(chat: &Chat<'_>, level: Level, proposal: Proposal) -> Result {
    let loaded = chat
        .host
        .play_computer(&chat.actor, level, proposal)
        .await?;
    let [white, black] = loaded.players.0.each_ref().map(mention);
    let news = text!("computer-game-begun", white, black, title = title(&loaded));
    // The game's thread announces it, so a private question can simply close.
    if let Source::Button { private: true, .. } = chat.source {
        let board = Button::new(
            text!("button-open-game"),
            &Action::Game(loaded.record.id, None, Verb::Board),
        );
        return Ok(chat.privately(Message::new(news).buttons([board.primary()])));
    }
    Ok(Answer::Public(Message::new(news).silent()).into())
}

/// Against the computer, it is with a level that many `steps` higher.
pub async fn rematch(chat: &Chat<'_>, game: GameId, steps: u8) -> Result {
    let loaded = chat.view(game).await?;
    if let Some((color, level)) = loaded.computer()
        && loaded.record.seats(chat.reader().id)
        && !loaded.record.is_running()
    {
        let proposal = Proposal {
            opponent: None,
            start: loaded.game.start().clone(),
            color: Some(color),
            control: loaded.record.clock.control,
            rated: false,
            is_assisted: false,
        };
        return play_computer(chat, level.above(steps).unwrap_or(level), proposal).await;
    }
    Ok(announce(chat, &chat.host.rematch(&chat.actor, game).await?))
}

fn announce(chat: &Chat<'_>, invitation: &Invitation) -> Reply {
    let message = word_challenge(invitation, chat.actor.now);
    let message = match &invitation.opponent {
        Some(opponent) if invitation.begun.is_none() => message.ping(opponent, chat.actor.now),
        None if let Some(role) = invitation.ping => message.ping_role(role),
        _ => message.silent(),
    };
    let posts = invitation
        .begun
        .is_none()
        .then_some(Posting::Challenge(invitation.record.id));
    Reply {
        posts,
        ..Answer::Public(message).into()
    }
}

pub async fn answer(chat: &Chat<'_>, id: ChallengeId, response: Response) -> Result {
    let invitation = chat.host.respond(&chat.actor, id, response).await?;
    Ok(Answer::Replace(word_challenge(&invitation, chat.actor.now)).into())
}

pub async fn show(chat: &Chat<'_>, id: ChallengeId) -> Result {
    let invitation = chat.host.view_challenge(&chat.actor, id).await?;
    Ok(chat.privately(word_challenge(&invitation, chat.actor.now)))
}
