//! `/challenge`, and a challenge's buttons.

use std::sync::Arc;

use super::protocol::action::Action;
use super::protocol::attachment::Picture;
use super::protocol::markdown;
use super::protocol::markdown::{mention, quote, relative};
use super::views::boards::dress;
use super::views::phrases::{clock_phrase, title};
use super::{Answer, Args, Button, Chat, Message, Refusal, Reply, Result, Source};
use crate::host::{Invitation, Proposal};
use crate::model::{ChallengeId, ChallengeState, Control, GameId, Now, Response};
use crate::notation::{DEFAULT_VARIANT, is_array, parse_fen};
use crate::render::Scene;
use crate::rules::{Color, Position, Variant};

/// The position that a FEN gives, or else the array.
pub fn read_start(variant: &Arc<Variant>, fen: Option<&str>) -> Result<Position> {
    let Some(text) = fen else { return Ok(Position::start(variant)) };
    parse_fen(variant, text.trim_matches(['`', '"'])).map_err(|error| {
        Refusal::Invalid(format!(
            "That FEN is not a position of {}: {}.",
            variant.name(),
            markdown::escape(&error.to_string())
        ))
    })
}

pub fn read_control(text: &str) -> Result<Control> {
    text.parse().map_err(|error| Refusal::Invalid(format!("I can't use the clock {}: {error}.", quote(text))))
}

impl Chat<'_> {
    pub(super) async fn challenge(&self, args: &Args) -> Result {
        let server = self.host.server(&self.actor).await?;
        let variant =
            self.read_variant(args.text("variant").or(server.variant.as_deref()).unwrap_or(DEFAULT_VARIANT)).await?;
        let (opponent, level) = (args.person("opponent"), args.integer("level"));
        let wants_computer = opponent.map_or(level.is_some(), |person| person.is_me);
        let usual_control = if wants_computer { Control::None } else { server.control.unwrap_or(Control::DEFAULT) };
        let proposal = Proposal {
            opponent: opponent.map(|person| (person.user, person.name.clone())),
            start: read_start(&variant, args.text("fen"))?,
            color: Color::ALL.into_iter().find(|color| args.text("color") == Some(color.pick("white", "black"))),
            control: args.text("clock").map_or(Ok(usual_control), read_control)?,
            rated: args.flag("rated") != Some(false),
        };
        let problem = if args.flag("rated") == Some(true) && (wants_computer || !is_array(&proposal.start)) {
            "Only a game between members from the usual array can be rated. Leave out `rated` to play this one."
        } else if wants_computer {
            return self.play_computer(level, proposal).await;
        } else if opponent.is_some_and(|person| person.is_bot) {
            "I am the only bot that plays here. Challenge me or a member, or leave out `opponent` to invite anyone."
        } else if level.is_some() {
            "`level` is for a game against me. Leave out `level` to challenge that member."
        } else {
            return Ok(self.announce_challenge(&self.host.challenge(&self.actor, proposal).await?));
        };
        Err(Refusal::Invalid(problem.into()))
    }

    pub(super) async fn rematch(&self, game: GameId) -> Result {
        let loaded = self.host.view(&self.actor, game).await?;
        match loaded.computer() {
            Some((color, level)) if loaded.record.seats(self.actor.player.id) && !loaded.record.is_running() => {
                let (start, control) = (loaded.game.start().clone(), loaded.record.clock.control);
                let proposal = Proposal { opponent: None, start, color: Some(color), control, rated: false };
                self.play_computer(Some(level.number().into()), proposal).await
            }
            _ => Ok(self.announce_challenge(&self.host.rematch(&self.actor, game).await?)),
        }
    }

    fn announce_challenge(&self, invitation: &Invitation) -> Reply {
        let message = challenge_message(invitation, self.actor.now);
        Answer::Public(match &invitation.opponent {
            Some(opponent) if invitation.begun.is_none() => message.ping(opponent, self.actor.now),
            _ => message.silent(),
        })
        .into()
    }

    pub(super) async fn answer_challenge(&self, id: ChallengeId, response: Response) -> Result {
        let message = match self.source {
            Source::Button { message, private: false } => Some(message),
            _ => None,
        };
        let invitation = self.host.respond(&self.actor, id, response, message).await?;
        Ok(Answer::Replace(challenge_message(&invitation, self.actor.now)).into())
    }

    pub(super) async fn show_challenge(&self, id: ChallengeId) -> Result {
        Ok(self.privately(challenge_message(&self.host.view_challenge(&self.actor, id).await?, self.actor.now)))
    }
}

fn challenge_message(invitation: &Invitation, now: Now) -> Message {
    let Invitation { record, game, challenger, opponent, begun } = invitation;
    let (variant, from) = (game.position().variant(), mention(challenger));
    let to = opponent.as_ref().map_or_else(|| "anyone".to_owned(), |p| mention(p).to_string());
    let name = variant.name();
    if let Some(loaded) = begun {
        let [white, black] = loaded.players.0.each_ref().map(mention);
        return Message::new(format!(
            "Challenge accepted: **{}**, with {white} as White and {black} as Black.",
            title(loaded)
        ));
    }
    match record.state {
        ChallengeState::Open => {}
        ChallengeState::Accepted => return Message::new(format!("{from}'s challenge to {name} has been accepted.")),
        ChallengeState::Declined => return Message::new(format!("{to} declined {from}'s challenge to {name}.")),
        ChallengeState::Withdrawn => return Message::new(format!("{from} withdrew their challenge to {name}.")),
    }
    let color = record.plays_white.map(|white| if white { Color::White } else { Color::Black });
    let colors = color.map_or_else(|| "Random colours".to_owned(), |color| format!("{from} plays {color}"));
    let kind = if record.rematch_of.is_some() { "a rematch of " } else { "" };
    let mut message = Message::new(
        format!("{from} challenges {to} to {kind}**{name}**. {}", variant.summary()).trim_end(),
    )
    .line(format!(
        "{colors}, {}, {}. The challenge expires {}.",
        clock_phrase(record.control),
        if record.rated { "rated" } else { "unrated" },
        relative(record.expires, now)
    ));
    if !is_array(game.start()) {
        message = message.line(format!("It starts from a set position: `{}`", record.start));
    }
    let reader = opponent.as_ref().unwrap_or(challenger);
    let scene = dress(Scene::new(game), &reader.settings, color.map_or(Color::White, |color| !color));
    if reader.settings.text_only || challenger.settings.text_only {
        message = message.letters(&scene);
    }
    let button = |label: &str, response| Button::new(label, &Action::Challenge(record.id, response));
    let decline = opponent.as_ref().map(|_| button("Decline", Response::Decline));
    let buttons = [
        Some(button("Accept", Response::Accept).primary()),
        decline,
        Some(button("Withdraw", Response::Withdraw)),
        Some(Button::new("Rules", &Action::ChallengeRules(record.id, None))),
    ];
    message.picture(Picture::Board(Box::new(scene))).buttons(buttons.into_iter().flatten())
}
