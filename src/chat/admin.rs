//! `/admin`.

use super::challenges::read_control;
use super::playing::read_game;
use super::protocol::markdown::{count, escape, list, mention};
use super::views::phrases::title;
use super::{Args, Chat, Message, Refusal, Result};
use crate::host::Wanted;
use crate::model::{Control, RulingKind, Server};
use crate::notation::DEFAULT_VARIANT;

const LOG_LINES: usize = 6;

/// What a moderator did, to follow their name.
pub fn deed(kind: RulingKind) -> &'static str {
    match kind {
        RulingKind::WhiteWins => "adjudicated a win for White in",
        RulingKind::BlackWins => "adjudicated a win for Black in",
        RulingKind::Draw => "adjudicated a draw in",
        RulingKind::Abort => "aborted",
        RulingKind::Reopen => "reopened",
        RulingKind::Move => "moved",
    }
}

impl Chat<'_> {
    pub(super) async fn admin(&self, name: &str, args: &Args, missing: Option<&[&str]>) -> Result {
        let kind = match (name, args.text("result")) {
            ("settings", _) => return self.server_settings(args).await,
            ("check", _) => return self.check_server(missing).await,
            ("log", _) => return self.ruling_log(args).await,
            ("adjudicate", Some("white")) => RulingKind::WhiteWins,
            ("adjudicate", Some("black")) => RulingKind::BlackWins,
            ("adjudicate", _) => RulingKind::Draw,
            ("abort", _) => RulingKind::Abort,
            ("reopen", _) => RulingKind::Reopen,
            _ => RulingKind::Move,
        };
        let reason = args.text("reason").filter(|reason| !reason.is_empty());
        let reason = reason
            .ok_or_else(|| Refusal::Invalid("Give a `reason`. It is logged, and shown to the players.".into()))?;
        // Never the moderator's own only game, which other commands would fall back on.
        if args.text("game").is_none() && self.host.game_in_thread(self.actor.channel).await?.is_none() {
            return Err(Refusal::Invalid("Use this in the game's thread, or give its number as `game`.".into()));
        }
        let game = self.pick_game(args, Wanted::Any).await?;
        self.host.rule(&self.actor, game, kind, args.channel("channel").unwrap_or(self.actor.channel), reason).await?;
        // A damaged or hidden game has only its number.
        let title =
            self.host.view(&self.actor, game).await.map_or_else(|_| format!("#{game}"), |loaded| title(&loaded));
        Ok(self.privately(Message::new(format!("You {} {title}. The players are told, with your reason.", deed(kind)))))
    }

    async fn server_settings(&self, args: &Args) -> Result {
        let variant = self.named_variant(args).await?.map(|variant| variant.id().to_owned());
        let control = args.text("clock").map(read_control).transpose()?;
        let change = |server: &mut Server| {
            if args.flag("reset") == Some(true) {
                (server.channel, server.variant, server.control) = (None, None, None);
            }
            server.channel = args.channel("channel").or(server.channel);
            (server.variant, server.control) = (variant.or(server.variant.take()), control.or(server.control.take()));
        };
        let server = if args.0.is_empty() {
            self.host.server(&self.actor).await?
        } else {
            self.host.configure_server(&self.actor, change).await?
        };
        Ok(self.privately(
            Message::new("This server's settings:")
                .line(format!(
                    "- `channel` {}",
                    server
                        .channel
                        .map_or("wherever the challenge was made".to_owned(), |channel| format!("<#{channel}>"))
                ))
                .line(format!("- `variant` {}", server.variant.as_deref().unwrap_or(DEFAULT_VARIANT)))
                .line(format!("- `clock` {}", server.control.unwrap_or(Control::DEFAULT))),
        ))
    }

    async fn check_server(&self, missing: Option<&[&str]>) -> Result {
        let mut message = Message::new(match missing {
            None => "Discord did not say which permissions I have here.".to_owned(),
            Some([]) => "I have every permission that I need in this channel.".to_owned(),
            Some(names) => {
                format!("In this channel I lack {}.", list(names.iter().map(|name| format!("**{name}**")), "and"))
            }
        });
        if let Some(channel) =
            self.host.server(&self.actor).await?.channel.filter(|&channel| channel != self.actor.channel)
        {
            message = message.line(format!("Games are opened in <#{channel}>, so run this there too."));
        }
        let paused = self.host.retry_paused_games(&self.actor).await?;
        if !paused.is_empty() {
            let named = list(paused.iter().take(20).map(|game| format!("#{game}")), "and");
            message = message.line(format!(
                "I can't post in the channels of {}, whose clocks are paused: {named}. I am trying again now. `/admin move` gives a game a new home.",
                count(paused.len(), "game")
            ));
        }
        Ok(self.privately(message))
    }

    async fn ruling_log(&self, args: &Args) -> Result {
        let rulings = self.host.rulings(&self.actor, args.text("game").map(read_game).transpose()?, LOG_LINES).await?;
        let heading = Message::new(if rulings.is_empty() {
            "No moderator has ruled on that here."
        } else {
            "The latest rulings:"
        });
        Ok(self.privately(rulings.iter().fold(heading, |message, (ruling, moderator)| {
            let (when, what) = (ruling.at_wall.0 / 1000, deed(ruling.kind));
            message.line(format!(
                "- <t:{when}:f> {} {what} #{}: {}",
                mention(moderator),
                ruling.game,
                escape(&ruling.reason)
            ))
        })))
    }
}
