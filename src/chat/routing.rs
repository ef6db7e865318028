//! Sends a request to whatever handles it.

use super::{autocomplete, buttons, typed_moves};
use crate::chat::context::Chat;
use crate::chat::context::Result;
use crate::chat::protocol::markdown::quote;
use crate::chat::protocol::message::Answer;
use crate::chat::protocol::message::Reply;
use crate::chat::protocol::request::Input;
use crate::chat::protocol::request::Request;
use crate::chat::protocol::request::Source;
use crate::chat::spec::Command;
use crate::chat::views::refusals::Refusal;
use crate::chat::views::refusals::refuse;
use crate::chat::views::settings::welcome;
use crate::host::Host;
use crate::language::Locale;
use crate::language::text;
use crate::model::Now;

/// Does what a request asks, and says what to answer.
pub async fn respond(host: &Host, request: &Request, now: Now) -> Reply {
    let reply = act(host, request, now).await;
    let is_public = match reply.answer {
        Answer::Public(_) => true,
        Answer::Replace(_) => matches!(request.source(), Source::Button { private: false, .. }),
        _ => false,
    };
    let is_private = matches!(
        reply.answer,
        Answer::Private(_) | Answer::Replace(_) | Answer::Form(_)
    );
    let shared = match request.server {
        Some(server) if is_public => Some(host.locale_of(server).await),
        _ => None,
    };
    // Most moves need no look at their player.
    let has_reader = is_private
        || reply.aside.is_some()
        || reply.job.is_some()
        || (is_public && shared.is_none());
    let reader = if has_reader {
        reader_locale(host, request).await
    } else {
        Locale::default()
    };
    reply.worded(shared.unwrap_or(reader), reader)
}

/// As it is once the request is done, which may have changed it.
async fn reader_locale(host: &Host, request: &Request) -> Locale {
    match host.known_player(request.from.user).await {
        Ok(Some(player)) => player.locale(),
        _ => request.locale(),
    }
}

async fn act(host: &Host, request: &Request, now: Now) -> Reply {
    let refusal = match route(host, request, now).await {
        Ok(reply) => return reply,
        Err(refusal) => refusal,
    };
    if let Refusal::Denied(denied) = &refusal {
        host.note_failure(denied);
    }
    match request.input {
        Input::Suggest { .. } => Answer::Suggestions(Vec::new()).into(),
        _ => refuse(request.source(), refusal, now),
    }
}

async fn route(host: &Host, request: &Request, now: Now) -> Result {
    match &request.input {
        Input::Said { text, addressed } => {
            typed_moves::hear(host, request, text, *addressed, now).await
        }
        Input::Suggest {
            command,
            args,
            focused,
        } => {
            let chat = Chat::open(host, request, now).await?;
            autocomplete::suggest(&chat, command, args, focused).await
        }
        Input::Command { name, args } => {
            let chat = Chat::open(host, request, now).await?;
            let Some(command) = Command::named(name) else {
                return Err(text!("no-such-command", name = quote(name)).into());
            };
            let reply = command.run(&chat, args).await?;
            Ok(with_welcome(&chat, reply).await)
        }
        Input::Pick { id, person, .. } => {
            buttons::pick(&Chat::open(host, request, now).await?, id, person).await
        }
        Input::Press { id, text, .. } => {
            let chat = Chat::open(host, request, now).await?;
            let reply = buttons::press(&chat, id, text.as_deref()).await?;
            Ok(with_welcome(&chat, reply).await)
        }
    }
}

/// Offers settings to a player who has just begun their first game.
async fn with_welcome(chat: &Chat<'_>, mut reply: Reply) -> Reply {
    let is_form = matches!(reply.answer, Answer::Form(_));
    // The action stands whatever happens to the offer, which can wait for the next request.
    if !is_form && chat.host.take_welcome(chat.reader()).await.unwrap_or(false) {
        reply.aside = Some(welcome());
    }
    reply
}
