//! A challenge, open or answered.

use super::boards::{dress, in_public};
use crate::chat::protocol::action::Action;
use crate::chat::protocol::markdown::{mention, relative};
use crate::chat::protocol::message::{Button, Message};
use crate::chat::views::phrases::mention_or_you;
use crate::host::Invitation;
use crate::language::{Text, text};
use crate::model::{ChallengeState, Now, Player, Response};
use crate::notation::is_start;
use crate::render::Scene;
use crate::rules::Color;
use crate::wording::phrases::{clock_phrase, player_name, rated_phrase, title};

pub fn word_challenge(invitation: &Invitation, now: Now) -> Message {
    if let Some(loaded) = &invitation.begun {
        let [white, black] = loaded.players.0.each_ref().map(mention);
        return Message::new(text!(
            "challenge-begun",
            white,
            black,
            title = title(loaded)
        ));
    }
    let variant = invitation.game.position().variant();
    let challenger = mention(&invitation.challenger);
    let news = match invitation.record.state {
        ChallengeState::Open if invitation.record.has_expired(now) => {
            text!("challenge-expired", challenger, variant)
        }
        ChallengeState::Open => return open_challenge(invitation, now),
        ChallengeState::Accepted => text!("challenge-accepted", challenger, variant),
        ChallengeState::Declined => text!(
            "challenge-declined",
            challenger,
            variant,
            opponent = invited(invitation)
        ),
        ChallengeState::Withdrawn => text!("challenge-withdrawn", challenger, variant),
    };
    Message::new(news)
}

fn invited(invitation: &Invitation) -> Text {
    invitation
        .opponent
        .as_ref()
        .map_or_else(|| text!("name-anyone"), mention)
}

fn open_challenge(invitation: &Invitation, now: Now) -> Message {
    let Invitation {
        record,
        game,
        challenger,
        opponent,
        ..
    } = invitation;
    let variant = game.position().variant();
    let from = mention(challenger);
    let to = invited(invitation);
    let heading = match record.rematch_of {
        Some(_) => text!("challenge-rematch", from, to, variant),
        None => text!("challenge-open", from, to, variant),
    };
    let color = record
        .plays_white
        .map(|white| if white { Color::White } else { Color::Black });
    let clock = clock_phrase(record.control);
    let rated = rated_phrase(record.rated);
    let terms = match color {
        Some(color) => text!("challenge-terms", from, color, clock, rated),
        None => text!("challenge-terms-random", clock, rated),
    };
    let expiry = text!("challenge-expires", when = relative(record.expires, now));
    let mut message = Message::new(Text::sentences([heading, Text::term(variant.summary())]))
        .line(Text::sentences([terms, expiry]));
    if record.is_assisted {
        message = message.line(text!("challenge-assisted"));
    }
    if !is_start(game.start()) {
        message = message.line(text!("challenge-set-position", fen = record.start));
    }
    let reader = opponent.as_ref().unwrap_or(challenger);
    let scene = dress(
        Scene::new(game),
        &reader.settings,
        color.map_or(Color::White, |color| !color),
    );
    let scene = in_public(scene, &invitation.server);

    let answer =
        |label: Text, response| Button::new(label, &Action::Challenge(record.id, response));
    let mut buttons = vec![answer(text!("button-accept"), Response::Accept).primary()];
    if opponent.is_some() {
        buttons.push(answer(text!("button-decline"), Response::Decline));
    }
    buttons.push(answer(text!("button-withdraw"), Response::Withdraw));
    buttons.push(Button::new(
        text!("button-rules"),
        &Action::ChallengeRules(record.id, None),
    ));
    message
        .shared_board(scene, &[reader, challenger])
        .buttons(buttons)
}

/// One line on a challenge, for a list of the reader's.
pub fn challenge_line(invitation: &Invitation, reader: &Player) -> Text {
    let to = match &invitation.opponent {
        Some(opponent) => mention_or_you(opponent, reader),
        None => text!("name-anyone"),
    };
    text!(
        "challenge-line",
        to,
        variant = invitation.game.position().variant(),
        clock = clock_phrase(invitation.record.control),
        from = mention_or_you(&invitation.challenger, reader)
    )
}

pub fn challenge_entry(invitation: &Invitation) -> Button {
    let label = text!(
        "challenge-entry",
        name = player_name(&invitation.challenger),
        variant = invitation.game.position().variant()
    );
    Button::new(label, &Action::ShowChallenge(invitation.record.id))
}
