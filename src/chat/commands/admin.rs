//! `/admin`.

use super::settings::read_language;
use crate::model::RoleId;

use super::challenge::read_control;
use crate::chat::context::{Chat, Result};
use crate::chat::game_actions::read_game;
use crate::chat::options::{ClockText, LanguageName, RunningGame, VariantName, Words, choices};
use crate::chat::protocol::markdown::{channel_mention, escape, mention};
use crate::chat::protocol::message::Message;
use crate::chat::spec::{Handler, command};
use crate::chat::views::phrases::{permission_list, ruling_key};
use crate::chat::views::settings::server_summary;
use crate::host::Purpose;
use crate::language::{Text, ToText, text};
use crate::model::{ChannelId, Orientation, Player, Ruling, RulingKind, Server, ServerId};
use crate::wording::phrases::title;

const LOG_LINES: usize = 6;
/// The most paused games that are named.
const NAMED_GAMES: usize = 20;

type Reason = Words<200>;

choices!(
    enum PublicSide {
        OnMove = "on-move",
        White = "white",
        Black = "black",
    }
);

command! {
    pub struct ServerSettings = "admin settings", Moderators {
        channel: Option<ChannelId>,
        variant: Option<VariantName>,
        clock: Option<ClockText>,
        reset: Option<bool>,
        orientation: Option<PublicSide>,
        role: Option<RoleId>,
        no_role as "no-role": Option<bool>,
        puzzles: Option<ChannelId>,
        no_puzzles as "no-puzzles": Option<bool>,
        results: Option<ChannelId>,
        no_results as "no-results": Option<bool>,
        language: Option<LanguageName>,
    }
}

impl Handler for ServerSettings {
    async fn run(self, chat: &Chat<'_>) -> Result {
        let variant = match &self.variant {
            Some(name) => Some(
                chat.host
                    .variant_named(&chat.actor, name)
                    .await?
                    .id()
                    .to_owned(),
            ),
            None => None,
        };
        let control = self
            .clock
            .as_deref()
            .map(|text| read_control(chat, text))
            .transpose()?;
        let language = self.language.as_deref().map(read_language).transpose()?;
        // Discord gives @everyone its server's id.
        if self
            .role
            .is_some_and(|role| chat.actor.server == Some(ServerId(role.0)))
        {
            return Err(text!("server-role-everyone").into());
        }
        let orientation = self.orientation.map(|side| match side {
            PublicSide::OnMove => Orientation::Mine,
            PublicSide::White => Orientation::White,
            PublicSide::Black => Orientation::Black,
        });
        let is_question = self.channel.is_none()
            && orientation.is_none()
            && self.role.is_none()
            && self.no_role.is_none()
            && self.puzzles.is_none()
            && self.no_puzzles.is_none()
            && self.results.is_none()
            && self.no_results.is_none()
            && variant.is_none()
            && control.is_none()
            && language.is_none()
            && self.reset.is_none();
        let change = |server: &mut Server| {
            if self.reset == Some(true) {
                server.channel = None;
                server.variant = None;
                server.control = None;
                server.orientation = Orientation::Mine;
                server.language.choose(None);
            }
            if let Some(language) = language {
                server.language.choose(language);
            }
            if self.reset == Some(true) || self.no_role == Some(true) {
                server.role = None;
            }
            if self.reset == Some(true) || self.no_puzzles == Some(true) {
                server.puzzle_channel = None;
            }
            if self.reset == Some(true) || self.no_results == Some(true) {
                server.results_channel = None;
            }
            server.results_channel = self.results.or(server.results_channel);
            server.puzzle_channel = self.puzzles.or(server.puzzle_channel);
            server.role = self.role.or(server.role);
            server.channel = self.channel.or(server.channel);
            server.variant = variant.or(server.variant.take());
            server.control = control.or(server.control);
            server.orientation = orientation.unwrap_or(server.orientation);
        };
        for channel in self.puzzles.into_iter().chain(self.results) {
            chat.actor.moderated_server()?;
            chat.actor.check_open(channel, Purpose::Posting)?;
        }
        let server = if is_question {
            chat.host.server(&chat.actor).await?
        } else {
            chat.host.configure_server(&chat.actor, change).await?
        };
        Ok(chat.privately(server_summary(&server)))
    }
}

command! {
    pub struct Check = "admin check", Moderators {}
}

impl Handler for Check {
    async fn run(self, chat: &Chat<'_>) -> Result {
        let mut message = Message::new(match chat.missing_permissions {
            None => text!("check-unknown"),
            Some([]) => text!("check-fine"),
            Some(names) => text!("check-lacking", missing = permission_list(names)),
        });
        let server = chat.host.server(&chat.actor).await?;
        if let Some(channel) = server.channel
            && channel != chat.actor.channel
        {
            message = message.line(text!("check-elsewhere", channel = channel_mention(channel)));
        }
        let paused = chat.host.retry_paused_games(&chat.actor).await?;
        if !paused.is_empty() {
            let games = Text::all(
                paused
                    .iter()
                    .take(NAMED_GAMES)
                    .map(|game| format!("#{game}")),
            );
            message = message.line(text!("check-paused", games, count = paused.len()));
        }
        Ok(chat.privately(message))
    }
}

choices!(
    enum Winner {
        White = "white",
        Black = "black",
        Neither = "draw",
    }
);

command! {
    pub struct Adjudicate = "admin adjudicate", Moderators {
        result: Winner,
        reason: Reason,
        game: Option<RunningGame>,
    }
}

impl Handler for Adjudicate {
    async fn run(self, chat: &Chat<'_>) -> Result {
        let kind = match self.result {
            Winner::White => RulingKind::WhiteWins,
            Winner::Black => RulingKind::BlackWins,
            Winner::Neither => RulingKind::Draw,
        };
        rule(
            chat,
            kind,
            self.game.as_deref(),
            chat.actor.channel,
            &self.reason,
        )
        .await
    }
}

command! {
    pub struct Abort = "admin abort", Moderators {
        reason: Reason,
        game: Option<RunningGame>,
    }
}

impl Handler for Abort {
    async fn run(self, chat: &Chat<'_>) -> Result {
        rule(
            chat,
            RulingKind::Abort,
            self.game.as_deref(),
            chat.actor.channel,
            &self.reason,
        )
        .await
    }
}

command! {
    pub struct Reopen = "admin reopen", Moderators {
        reason: Reason,
        game: Option<RunningGame>,
    }
}

impl Handler for Reopen {
    async fn run(self, chat: &Chat<'_>) -> Result {
        rule(
            chat,
            RulingKind::Reopen,
            self.game.as_deref(),
            chat.actor.channel,
            &self.reason,
        )
        .await
    }
}

command! {
    pub struct MoveGame = "admin move", Moderators {
        reason: Reason,
        game: Option<RunningGame>,
        channel: Option<ChannelId>,
    }
}

impl Handler for MoveGame {
    async fn run(self, chat: &Chat<'_>) -> Result {
        let channel = self.channel.unwrap_or(chat.actor.channel);
        rule(
            chat,
            RulingKind::Move,
            self.game.as_deref(),
            channel,
            &self.reason,
        )
        .await
    }
}

async fn rule(
    chat: &Chat<'_>,
    kind: RulingKind,
    named: Option<&str>,
    channel: ChannelId,
    reason: &str,
) -> Result {
    if reason.is_empty() {
        return Err(text!("ruling-needs-reason").into());
    }
    // Never the moderator's own only game, which other commands would fall back on.
    let game = match (named, chat.host.game_in_thread(chat.actor.channel).await?) {
        (Some(text), _) => read_game(text)?,
        (None, Some(game)) => game.id,
        (None, None) => return Err(text!("ruling-needs-game").into()),
    };
    chat.host
        .rule(&chat.actor, game, kind, channel, reason)
        .await?;
    // A damaged or hidden game has only its number.
    let title = chat
        .view(game)
        .await
        .map_or_else(|_| format!("#{game}").to_text(), |loaded| title(&loaded));
    Ok(chat.privately(Message::new(text!(
        "ruling-made",
        kind = ruling_key(kind),
        title
    ))))
}

command! {
    pub struct Log = "admin log", Moderators {
        game: Option<RunningGame>,
    }
}

impl Handler for Log {
    async fn run(self, chat: &Chat<'_>) -> Result {
        let game = self.game.as_deref().map(read_game).transpose()?;
        let rulings = chat.host.rulings(&chat.actor, game, LOG_LINES).await?;
        if rulings.is_empty() {
            return Ok(chat.privately(Message::new(text!("ruling-log-empty"))));
        }
        let line = |(ruling, moderator): &(Ruling, Player)| {
            let when = format!("<t:{}:f>", ruling.at_wall.0 / 1000);
            text!(
                "ruling-log-line",
                when,
                moderator = mention(moderator),
                kind = ruling_key(ruling.kind),
                game = ruling.game,
                reason = escape(&ruling.reason)
            )
        };
        Ok(chat.privately(Message::new(text!("ruling-log")).bullets(rulings.iter().map(line))))
    }
}
