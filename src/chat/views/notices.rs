//! The words for the outbox's facts. Reminders have a file of their own.

use std::sync::Arc;

use super::boards::{button, holiday_line, offer_buttons, offer_line, public_board};
use super::questions::move_button;
use super::rulebook::legend_line;
use crate::chat::Message;
use crate::chat::admin::deed;
use crate::chat::protocol::action::Verb;
use crate::chat::protocol::attachment::Picture;
use crate::chat::protocol::markdown;
use crate::chat::protocol::markdown::{clip, count, date, list, mention, relative};
use crate::host::LoadedGame;
use crate::model::{Ending, Fact, News, Notice, Now, OfferKind, Player, PlayerId, Progress, RulingKind, Span};
use crate::notation::{move_label, parse_coordinates};
use crate::rules::{Color, Move};

const MAX_NAME: usize = 24;

/// The name of a game's thread. `anonymous` leaves out the members' text, for where AutoMod has objected.
pub fn thread_name(loaded: &LoadedGame, anonymous: bool) -> String {
    let [white, black] = loaded.players.0.each_ref().map(|player| clip(&player.name, MAX_NAME));
    clip(
        &if anonymous { markdown::title(loaded) } else { format!("{}: {white} v {black}", markdown::title(loaded)) },
        100,
    )
}

/// What every name of a game's thread starts with, and no other game's does.
pub fn thread_name_start(loaded: &LoadedGame) -> String {
    format!("#{} ", loaded.record.id)
}

/// The first message of a forum post, which must have one before the board can follow.
pub fn forum_opening() -> Message {
    Message::new("A new game. Its board follows.").silent()
}

/// A notice in words, as its game stands now. `None` if it is no longer worth telling.
pub fn word_notice(notice: &Notice, loaded: &LoadedGame, now: Now) -> Option<Message> {
    let player = |id: PlayerId| loaded.seat(id).map(|color| &loaded.players[color]);
    let opponent = |id: PlayerId| loaded.seat(id).map(|color| &loaded.players[!color]);
    Some(match &notice.fact {
        Fact::Started => {
            let [white, black] = loaded.players.0.each_ref().map(mention);
            let news = format!(
                "**{}** begins: {white} has White and {black} has Black. Tap Move, or use `/move`.\n{}",
                loaded.variant().name(),
                legend_line(loaded.variant())
            );
            let legend = Picture::Legend(Arc::clone(loaded.variant()), loaded.on_move().settings.style.theme);
            // Pinging both brings both into the thread.
            let board = ping_all(
                public_board(loaded, &news, Span::ZERO, now).picture(legend),
                &loaded.players.0.each_ref(),
                now,
            );
            let plain = format!("Game #{} begins: {white} has White and {black} has Black.", loaded.record.id);
            Message { without_members_text: Some(plain), ..board }
        }
        Fact::Board { news, outage } => {
            let was_automatic = matches!(news, News::Moved { ply } if ply + 1 < loaded.game.moves().len());
            ping_all(public_board(loaded, &headline(loaded, news), *outage, now), &audience(loaded, was_automatic), now)
        }
        Fact::Offered(id) => {
            let offer = loaded.offer.filter(|offer| offer.id == *id)?;
            let asked = opponent(offer.player)?;
            if asked.is_computer() {
                return Some(Message::new(offer_line(loaded, offer)).silent());
            }
            let text = format!(
                "{} {}, do you agree?\n-# {}",
                offer_line(loaded, offer),
                mention(asked),
                markdown::title(loaded)
            );
            Message::new(text).buttons(offer_buttons(loaded, offer)).ping(asked, now)
        }
        Fact::Declined { kind, by } => {
            let what = if *kind == OfferKind::Draw { "draw" } else { "takeback" };
            Message::new(format!("{} declines the {what} in {}.", mention(player(*by)?), markdown::title(loaded)))
                .silent()
        }
        Fact::TimeGiven { by, time } => {
            let deadline = loaded.deadline().filter(|_| !loaded.record.waits_on(*by));
            let deadline = deadline
                .map(|deadline| format!(" The deadline is now {}, {}.", relative(deadline, now), date(deadline, now)));
            let (giver, taker) = (mention(player(*by)?), mention(opponent(*by)?));
            Message::new(format!(
                "{giver} gives {taker} {time} more in {}.{}",
                markdown::title(loaded),
                deadline.unwrap_or_default()
            ))
            .silent()
        }
        Fact::HolidayBegan(id) => Message::new(holiday_line(player(*id)?, player(*id)?.holiday_end?, now)).silent(),
        Fact::HolidayCutShort(id) => {
            let back = player(*id).filter(|player| player.holiday_end.is_none())?;
            Message::new(format!("{} is back from holiday, and their clock runs again.", mention(back))).silent()
        }
        Fact::HolidayEnding => {
            let player = player(notice.player?)?;
            let end = player.holiday_end?;
            let text = format!(
                "{}, your holiday ends {}, and your clocks start again. `/vacation days:` sets a later end.",
                mention(player),
                relative(end, now)
            );
            Message { silent: player.settings.quiet_around(now.wall).is_some(), ..Message::new(text).ping(player, now) }
        }
        Fact::Missed { revision, moves } if *revision == loaded.record.revision => {
            let moves: Vec<Move> = moves.iter().filter_map(|text| parse_coordinates(loaded.position(), text)).collect();
            let named =
                list(moves.iter().take(4).map(|&mv| format!("**{}**", move_label(loaded.position(), mv))), "or");
            Message::new(format!(
                "{}, I was offline when you typed your move. Shall I play {named}?",
                mention(loaded.on_move())
            ))
            .choices("Choose a move", moves.iter().map(|&mv| move_button(loaded, mv).primary()).collect())
            .buttons([button(loaded, "Cancel", Verb::Cancel)])
            .ping(loaded.on_move(), now)
        }
        Fact::Ruled { kind, reason } => word_ruling(*kind, &markdown::title(loaded), reason),
        Fact::Rehomed => {
            ping_all(public_board(loaded, "The game goes on here.", Span::ZERO, now), &loaded.players.0.each_ref(), now)
        }
        Fact::Repaired => {
            let news = "I have repaired this game's record. No move was lost, and this turn's clock starts again.";
            ping_all(public_board(loaded, news, Span::ZERO, now), &loaded.players.0.each_ref(), now)
        }
        Fact::Missed { .. } | Fact::Probe | Fact::Reminder(_) | Fact::SetAside | Fact::Unreadable => return None,
    })
}

/// What can be told of a game that cannot be loaded.
pub fn word_damaged(notice: &Notice) -> Option<Message> {
    match &notice.fact {
        Fact::Ruled { kind, reason } => Some(word_ruling(*kind, &format!("#{}", notice.game), reason)),
        Fact::SetAside => Some(Message::new(format!(
            "The record of #{} is damaged, so I have set it aside with no result, and its tournament goes on. \
             A moderator can still decide it with `/admin adjudicate`.",
            notice.game
        ))),
        _ => None,
    }
}

fn word_ruling(kind: RulingKind, title: &str, reason: &str) -> Message {
    let ruled = format!("A moderator {} {title}.", deed(kind));
    let message = Message::new(format!("{ruled} Their reason: {}", markdown::escape(reason))).silent();
    Message { without_members_text: Some(ruled), ..message }
}

/// The board of a game whose channel takes messages again.
pub fn word_return(loaded: &LoadedGame, now: Now) -> Message {
    ping_all(
        public_board(loaded, "I can post this game again, and its clock is running.", Span::ZERO, now),
        &audience(loaded, false),
        now,
    )
}

/// In place of a reminder to someone who is no longer in the server.
pub fn word_departure(loaded: &LoadedGame) -> Message {
    let outlook = if loaded.deadline().is_some() {
        "Their clock runs on."
    } else {
        "A moderator can end the game with `/admin adjudicate`."
    };
    Message::new(format!(
        "{} has left the server, so I can't remind them of {}. {outlook}",
        mention(loaded.on_move()),
        markdown::title(loaded)
    ))
    .silent()
}

fn ping_all(message: Message, players: &[&Player], now: Now) -> Message {
    // A message is silent for all or for none, so where one player is resting only the other is pinged.
    let all_rest = players.iter().all(|player| player.is_resting(now));
    players
        .iter()
        .filter(|player| all_rest || !player.is_resting(now))
        .fold(message, |message, player| message.ping(player, now))
}

/// Whom a board pings: the player on move, or those who did not themselves end the game.
fn audience(loaded: &LoadedGame, was_automatic: bool) -> Vec<&Player> {
    match (loaded.record.progress, loaded.winner()) {
        (Progress::Running { .. }, _) => vec![loaded.on_move()],
        (Progress::Finished { ending: Ending::Resignation, .. }, Some(winner)) => vec![&loaded.players[winner]],
        (Progress::Finished { ending: Ending::Checkmate, .. }, Some(winner)) if !was_automatic => {
            vec![&loaded.players[!winner]]
        }
        _ => Color::ALL.iter().map(|&color| &loaded.players[color]).collect(),
    }
}

fn headline(loaded: &LoadedGame, news: &News) -> String {
    match news {
        News::Moved { ply } => {
            let mut moves = loaded
                .game
                .history()
                .skip(*ply)
                .map(|(before, mv)| (before.turn(), format!("**{}**", move_label(before, mv))));
            let Some((mover, first)) = moves.next() else { return String::new() };
            let replies: Vec<String> = moves.map(|(_, label)| label).collect();
            let played = format!("{} played {first}.", mention(&loaded.players[mover]));
            match replies.len() {
                0 => played,
                1 => format!("{played} A conditional move answered: {}.", replies[0]),
                _ => format!("{played} Conditional moves followed: {}.", replies.join(", ")),
            }
        }
        News::TakenBack { plies } => format!("{} taken back.", count(*plies, "move")),
        News::Ended => String::new(),
        News::Reopened => "The game is reopened.".to_owned(),
    }
}
