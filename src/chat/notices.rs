//! The words for the outbox's facts. Reminders have a file of their own.

use std::sync::Arc;

use super::Message;
use super::action::Verb;
use super::admin::deed;
use super::boards::{button, holiday_line, offer_buttons, offer_line, public_board};
use super::pictures::Picture;
use super::questions::move_button;
use super::rulebook::legend_line;
use super::words::{self, clip, count, date, list, mention, relative};
use crate::host::Table;
use crate::notation::{move_label, parse_coordinates};
use crate::rules::{Color, Move};
use crate::store::{Ending, Fact, News, Notice, OfferKind, Player, PlayerId, Progress, RulingKind};
use crate::time::{Now, Span};

const MAX_NAME: usize = 24;

/// The name of a game's thread. `anonymous` leaves out the members' text, for where AutoMod has objected.
pub fn thread_name(table: &Table, anonymous: bool) -> String {
    let [white, black] = table.players.0.each_ref().map(|player| clip(&player.name, MAX_NAME));
    clip(&if anonymous { words::title(table) } else { format!("{}: {white} v {black}", words::title(table)) }, 100)
}

/// What every name of a game's thread starts with, and no other game's does.
pub fn thread_name_start(table: &Table) -> String {
    format!("#{} ", table.record.id)
}

/// The first message of a forum post, which must have one before the board can follow.
pub fn forum_opening() -> Message {
    Message::new("A new game. Its board follows.").silent()
}

/// A notice in words, as its game stands now. `None` if it is no longer worth telling.
pub fn word_notice(notice: &Notice, table: &Table, now: Now) -> Option<Message> {
    let player = |id: PlayerId| table.seat(id).map(|color| &table.players[color]);
    let opponent = |id: PlayerId| table.seat(id).map(|color| &table.players[!color]);
    Some(match &notice.fact {
        Fact::Started => {
            let [white, black] = table.players.0.each_ref().map(mention);
            let news = format!(
                "**{}** begins: {white} has White and {black} has Black. Tap Move, or use `/move`.\n{}",
                table.variant().name(),
                legend_line(table.variant())
            );
            let legend = Picture::Legend(Arc::clone(table.variant()), table.on_move().settings.style.theme);
            // Pinging both brings both into the thread.
            let board =
                ping_all(public_board(table, &news, Span::ZERO, now).picture(legend), &table.players.0.each_ref(), now);
            let plain = format!("Game #{} begins: {white} has White and {black} has Black.", table.record.id);
            Message { without_members_text: Some(plain), ..board }
        }
        Fact::Board { news, outage } => {
            let was_automatic = matches!(news, News::Moved { ply } if ply + 1 < table.game.moves().len());
            ping_all(public_board(table, &headline(table, news), *outage, now), &audience(table, was_automatic), now)
        }
        Fact::Offered(id) => {
            let offer = table.offer.filter(|offer| offer.id == *id)?;
            let asked = opponent(offer.player)?;
            if asked.is_computer() {
                return Some(Message::new(offer_line(table, offer)).silent());
            }
            let text =
                format!("{} {}, do you agree?\n-# {}", offer_line(table, offer), mention(asked), words::title(table));
            Message::new(text).buttons(offer_buttons(table, offer)).ping(asked, now)
        }
        Fact::Declined { kind, by } => {
            let what = if *kind == OfferKind::Draw { "draw" } else { "takeback" };
            Message::new(format!("{} declines the {what} in {}.", mention(player(*by)?), words::title(table))).silent()
        }
        Fact::TimeGiven { by, time } => {
            let deadline = table.deadline().filter(|_| !table.record.waits_on(*by));
            let deadline = deadline
                .map(|deadline| format!(" The deadline is now {}, {}.", relative(deadline, now), date(deadline, now)));
            let (giver, taker) = (mention(player(*by)?), mention(opponent(*by)?));
            Message::new(format!(
                "{giver} gives {taker} {time} more in {}.{}",
                words::title(table),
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
        Fact::Missed { revision, moves } if *revision == table.record.revision => {
            let moves: Vec<Move> = moves.iter().filter_map(|text| parse_coordinates(table.position(), text)).collect();
            let named = list(moves.iter().take(4).map(|&mv| format!("**{}**", move_label(table.position(), mv))), "or");
            Message::new(format!(
                "{}, I was offline when you typed your move. Shall I play {named}?",
                mention(table.on_move())
            ))
            .choices("Choose a move", moves.iter().map(|&mv| move_button(table, mv).primary()).collect())
            .buttons([button(table, "Cancel", Verb::Cancel)])
            .ping(table.on_move(), now)
        }
        Fact::Ruled { kind, reason } => word_ruling(*kind, &words::title(table), reason),
        Fact::Rehomed => {
            ping_all(public_board(table, "The game goes on here.", Span::ZERO, now), &table.players.0.each_ref(), now)
        }
        Fact::Repaired => {
            let news = "I have repaired this game's record. No move was lost, and this turn's clock starts again.";
            ping_all(public_board(table, news, Span::ZERO, now), &table.players.0.each_ref(), now)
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
    let message = Message::new(format!("{ruled} Their reason: {}", words::escape(reason))).silent();
    Message { without_members_text: Some(ruled), ..message }
}

/// The board of a game whose channel takes messages again.
pub fn word_return(table: &Table, now: Now) -> Message {
    ping_all(
        public_board(table, "I can post this game again, and its clock is running.", Span::ZERO, now),
        &audience(table, false),
        now,
    )
}

/// In place of a reminder to someone who is no longer in the server.
pub fn word_departure(table: &Table) -> Message {
    let outlook = if table.deadline().is_some() {
        "Their clock runs on."
    } else {
        "A moderator can end the game with `/admin adjudicate`."
    };
    Message::new(format!(
        "{} has left the server, so I can't remind them of {}. {outlook}",
        mention(table.on_move()),
        words::title(table)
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
fn audience(table: &Table, was_automatic: bool) -> Vec<&Player> {
    match (table.record.progress, table.winner()) {
        (Progress::Running { .. }, _) => vec![table.on_move()],
        (Progress::Finished { ending: Ending::Resignation, .. }, Some(winner)) => vec![&table.players[winner]],
        (Progress::Finished { ending: Ending::Checkmate, .. }, Some(winner)) if !was_automatic => {
            vec![&table.players[!winner]]
        }
        _ => Color::ALL.iter().map(|&color| &table.players[color]).collect(),
    }
}

fn headline(table: &Table, news: &News) -> String {
    match news {
        News::Moved { ply } => {
            let mut moves = table
                .game
                .history()
                .skip(*ply)
                .map(|(before, mv)| (before.turn(), format!("**{}**", move_label(before, mv))));
            let Some((mover, first)) = moves.next() else { return String::new() };
            let replies: Vec<String> = moves.map(|(_, label)| label).collect();
            let played = format!("{} played {first}.", mention(&table.players[mover]));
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
