//! Refusals, as answers.

use super::phrases::permission_list;
use crate::chat::protocol::markdown::{channel_mention, date, quote, relative};
use crate::chat::protocol::message::{Answer, Message, Reply};
use crate::chat::protocol::request::{Input, Request, Source, looks_like_move};
use crate::host::{Denied, limits};
use crate::language::{Text, ToText, text};
use crate::model::{ChannelId, Moment, Now, Permission};
use crate::wording::denials::{Markup, word_denial};

/// Why a request gets a refusal instead of its answer.
pub enum Refusal {
    Denied(Denied),
    /// Something that `chat` itself could not read.
    Invalid(Text),
}

impl From<Denied> for Refusal {
    fn from(denied: Denied) -> Refusal {
        Refusal::Denied(denied)
    }
}

impl From<Text> for Refusal {
    fn from(reason: Text) -> Refusal {
        Refusal::Invalid(reason)
    }
}

/// Why the service turns a request away unread.
#[derive(Clone, Copy)]
pub enum Overload {
    Busy,
    TooFast,
    /// The engine has a request of this member's already, or too many of others'.
    Thinking,
    /// The same, of playtests.
    Playtesting,
}

/// Ordinary talk is not answered.
pub fn turn_away(request: &Request, overload: Overload) -> Reply {
    let reason = match (&request.input, overload) {
        (Input::Suggest { .. }, _) => return Answer::Suggestions(Vec::new()).into(),
        (
            Input::Said {
                addressed: false,
                text,
            },
            _,
        ) if !looks_like_move(text) => return Answer::Silence.into(),
        (Input::Said { .. }, Overload::TooFast) => return Answer::Silence.into(),
        (_, Overload::Busy) => text!("busy"),
        (_, Overload::Thinking) => text!("still-thinking"),
        (_, Overload::Playtesting) => text!("playtest-busy"),
        (_, Overload::TooFast) => text!("too-fast", limit = limits::REQUESTS_PER_MINUTE),
    };
    request
        .source()
        .aside(Message::new(reason).worded(request.locale()))
        .into()
}

/// The answer when handling a request has failed in some unforeseen way.
pub fn apology(request: &Request) -> Reply {
    request
        .source()
        .aside(fault().worded(request.locale()))
        .into()
}

pub fn fault() -> Message {
    Message::new(text!("fault"))
}

pub(in crate::chat) fn refuse(source: Source, refusal: Refusal, now: Now) -> Reply {
    let text = match refusal {
        Refusal::Denied(Denied::Replayed) => return Answer::Silence.into(),
        Refusal::Denied(denied) => word_denial(denied, &Markdown { now }),
        Refusal::Invalid(text) => text,
    };
    source.aside(Message::new(text)).into()
}

struct Markdown {
    now: Now,
}

impl Markup for Markdown {
    fn quote(&self, text: &str) -> String {
        quote(text)
    }

    fn channel(&self, channel: ChannelId) -> Text {
        channel_mention(channel).to_text()
    }

    fn permissions(&self, permissions: &[Permission]) -> Text {
        permission_list(permissions)
    }

    fn relative(&self, moment: Moment) -> Text {
        relative(moment, self.now).to_text()
    }

    fn date(&self, moment: Moment) -> Text {
        date(moment, self.now).to_text()
    }
}
