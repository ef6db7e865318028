//! Sends a pressed button to the command whose work it continues.

use super::coaching;
use super::commands::note;
use super::commands::web;
use super::commands::{
    analyse, board, challenge, conditional, export, game, games, help, ladder, leaderboard, learn,
    make_move, play, privacy, puzzle, resign, rules, settings, show, tournament, vote,
};
use super::game_actions::act;
use super::study;
use super::views::rules_pages::Subject;
use super::workshop;
use crate::chat::context::Chat;
use crate::chat::context::Result;
use crate::chat::protocol::action::Action;
use crate::chat::protocol::action::Tap;
use crate::chat::protocol::action::Verb;
use crate::chat::protocol::request::Person;
use crate::host::GameAction;
use crate::host::MoveInput;
use crate::language::text;
use crate::model::GameId;
use crate::model::Revision;

/// `typed` is what was entered, if the id is that of a form.
pub async fn press(chat: &Chat<'_>, id: &str, typed: Option<&str>) -> Result {
    let Some(action) = Action::decode(id) else {
        return Err(text!("unknown-button").into());
    };
    match action {
        Action::Challenge(id, response) => challenge::answer(chat, id, response).await,
        Action::ShowChallenge(id) => challenge::show(chat, id).await,
        Action::Game(id, revision, verb) => press_in_game(chat, id, revision, verb, typed).await,
        Action::Analysis(id, revision, ply, step) => {
            study::step(chat, id, revision, ply, step, typed).await
        }
        Action::Rules(id, piece) => {
            let variant = chat.host.variant_named(&chat.actor, &id).await?;
            rules::turn_to(chat, &variant, Subject::Variant, piece)
        }
        Action::ChallengeRules(id, piece) => {
            let invitation = chat.host.view_challenge(&chat.actor, id).await?;
            rules::turn_to(
                chat,
                invitation.game.start().variant(),
                Subject::Challenge(id),
                piece,
            )
        }
        Action::Computer(level) => challenge::computer(chat, level).await,
        Action::AddVariant(name) => workshop::add(chat, typed, name.as_deref()).await,
        Action::Variant(id, step) => workshop::step(chat, id, step, typed).await,
        Action::Leaderboard(variant, page) => leaderboard::page(chat, Some(&variant), page).await,
        Action::GamesOf(player, page) => games::of_player(chat, player, page).await,
        Action::Tournament(id, entry) => tournament::enter(chat, id, entry).await,
        Action::Standings(id, page) => tournament::standings(chat, id, page).await,
        Action::Ladder(id, step) => {
            ladder::step(
                chat,
                &chat.host.variant_named(&chat.actor, &id).await?,
                step,
            )
            .await
        }
        Action::Vote(id, ballot, step) => vote::step(chat, id, ballot, step, typed).await,
        Action::Gallery(family, page) => play::gallery(chat, family, page).await,
        Action::Play(id, rival, terms, side) => play::set_up(chat, &id, rival, terms, side).await,
        Action::Web => web::open(chat, None).await,
        Action::Puzzle(id, ply, step) => puzzle::step(chat, id, ply, step, typed).await,
        Action::NextPuzzle(id) => {
            puzzle::next(chat, &chat.host.variant_named(&chat.actor, &id).await?).await
        }
        Action::DailyPuzzle(id) => puzzle::daily(chat, id).await,
        Action::Help => Ok(help::front_door(chat)),
        Action::Commands => Ok(help::commands(chat)),
        Action::Learn(id) => learn::list(chat, id.as_deref()).await,
        Action::Lesson(id, topic, index, attempt) => {
            let variant = chat.host.variant_named(&chat.actor, &id).await?;
            learn::attempt(chat, &variant, topic, index, attempt, typed)
        }
        Action::Privacy(step) => privacy::step(chat, step).await,
        Action::Inbox(page) => games::inbox(chat, page).await,
        Action::Next(after) => games::next(chat, after).await,
        Action::SnoozeAll => games::snooze_all(chat).await,
        Action::Settings => settings::change(chat, Vec::new()).await,
        Action::Set(name, value) => {
            settings::change(
                chat,
                settings::read_button(name, value, chat.actor.now.wall)?,
            )
            .await
        }
    }
}

/// A member has been chosen from the menu with that id.
pub async fn pick(chat: &Chat<'_>, id: &str, person: &Person) -> Result {
    match Action::decode(id) {
        Some(Action::Play(variant, ..)) => play::choose_opponent(chat, &variant, person).await,
        _ => Err(text!("unknown-button").into()),
    }
}

async fn press_in_game(
    chat: &Chat<'_>,
    id: GameId,
    revision: Option<Revision>,
    verb: Verb,
    typed: Option<&str>,
) -> Result {
    let play = |input| make_move::play(chat, id, revision, input);
    let act = |action| act(chat, id, revision, action);
    match verb {
        Verb::Type(text) => {
            play(MoveInput::Typed {
                text,
                preview: false,
            })
            .await
        }
        Verb::Play(coordinates) => {
            play(MoveInput::Picked {
                coordinates,
                ends_vacation: false,
            })
            .await
        }
        Verb::EndVacationAndPlay(coordinates) => {
            play(MoveInput::Picked {
                coordinates,
                ends_vacation: true,
            })
            .await
        }
        Verb::Tap(Tap::Form) if let Some(text) = typed => {
            play(MoveInput::Typed {
                text: text.to_owned(),
                preview: false,
            })
            .await
        }
        Verb::Tap(tap) => make_move::tap(chat, id, revision, tap).await,
        Verb::Cancel => make_move::cancel(chat, id).await,
        Verb::Board => board::browse(chat, id, None).await,
        Verb::History(ply) => board::browse(chat, id, Some(ply)).await,
        Verb::More => board::more(chat, id).await,
        Verb::Show(square) => show::targets(chat, id, &square).await,
        Verb::Analyse(ply) => analyse::from_game(chat, id, ply, None).await,
        Verb::Try(moves) => analyse::from_game(chat, id, None, Some(&moves)).await,
        Verb::Note(text, moves, clears) => note::apply(chat, id, text, moves, clears).await,
        Verb::Web => web::open(chat, Some(id)).await,
        Verb::WebReview => web::open_page(chat, Some(id), "?review").await,
        Verb::Review => coaching::review(chat, id).await,
        Verb::Hint => coaching::hint(chat, id).await,
        Verb::Retry(ply) => coaching::retry(chat, id, ply).await,
        Verb::Export(format) => export::one_game(chat, id, format).await,
        Verb::Rules(piece) => rules::turn_to(
            chat,
            chat.view(id).await?.variant(),
            Subject::Game(id),
            piece,
        ),
        Verb::Rematch => challenge::rematch(chat, id, 0).await,
        Verb::NextLevel => challenge::rematch(chat, id, 1).await,
        Verb::AskResign => resign::ask(chat, id).await,
        Verb::Resign => act(GameAction::Resign).await,
        Verb::Abort => act(GameAction::Abort).await,
        Verb::OfferDraw => act(GameAction::OfferDraw).await,
        Verb::ClaimDraw => act(GameAction::ClaimDraw).await,
        Verb::ClaimGame => act(GameAction::ClaimGame).await,
        Verb::Takeback => act(GameAction::AskTakeback).await,
        Verb::Accept(offer) => {
            act(GameAction::Answer {
                offer,
                accept: true,
            })
            .await
        }
        Verb::Decline(offer) => {
            act(GameAction::Answer {
                offer,
                accept: false,
            })
            .await
        }
        Verb::GiveTime(time) => act(GameAction::GiveTime(time)).await,
        Verb::Nudge => game::nudge(chat, id, revision).await,
        Verb::Snooze => games::snooze(chat, id, revision).await,
        Verb::Plans => conditional::list(chat, id).await,
        Verb::Plan(text) => conditional::add(chat, id, revision, &text).await,
        Verb::ClearPlans => conditional::clear(chat, id, revision).await,
    }
}
