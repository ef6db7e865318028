//! The words for the outbox's facts. Reminders have a file of their own.

use std::sync::Arc;

use super::boards::{
    button, claim_button, move_button, offer_buttons, pick_button, public_board, vacation_line,
};
use super::phrases::{bold, ruling_key};
use super::variant_buttons::learn_button;
use crate::chat::protocol::action::Verb;
use crate::chat::protocol::attachment::Picture;
use crate::chat::protocol::markdown::{clip, date, escape, mention, relative};
use crate::chat::protocol::message::Message;
use crate::host::{LoadedGame, limits};
use crate::language::Locale;
use crate::language::{Text, ToText, text};
use crate::lessons::is_familiar;
use crate::model::{
    Ending, Fact, News, Notice, Now, Offer, OfferKind, Player, PlayerId, Progress, RulingKind,
    Server, Span,
};
use crate::notation::{parse_coordinates, shown_label};
use crate::rules::{Move, Position, Variant};
use crate::wording::offered_moves::CheckMarks;
use crate::wording::phrases::{opponent_of, player_name, title};
use crate::wording::rulebook::legend_line;
use crate::wording::rulebook::piece_line;
use crate::wording::states::offer_line;

const MAX_NAME: usize = 24;
const MAX_THREAD_NAME: usize = 100;
/// The most missed moves that the question names. All of them get a button.
const NAMED_MOVES: usize = 4;
/// The most text that a board in letters takes.
const LETTERED_BOARD: usize = 400;

/// The one message that a server gets when the bot joins it.
pub fn greeting() -> Message {
    Message::new(text!("greeting")).silent()
}

/// The name of a game's thread. `anonymous` leaves out the members' text, for where AutoMod has objected.
pub fn thread_name(loaded: &LoadedGame, anonymous: bool, locale: Locale) -> String {
    let title = title(loaded).words(locale);
    if anonymous {
        return title;
    }
    let [white, black] = loaded
        .players
        .0
        .each_ref()
        .map(|player| clip(&player_name(player).words(locale), MAX_NAME));
    clip(
        &format!(
            "{title}: {}",
            text!("board-players", white, black).words(locale)
        ),
        MAX_THREAD_NAME,
    )
}

/// What every name of a game's thread starts with, and no other game's does.
pub fn thread_name_start(loaded: &LoadedGame) -> String {
    format!("#{} ", loaded.record.id)
}

/// The first message of a forum post, which must have one before the board can follow.
pub fn forum_opening() -> Message {
    Message::new(text!("notice-forum-post")).silent()
}

/// A notice in words, as its game stands now. `None` if it is no longer worth telling.
pub fn word_notice(
    notice: &Notice,
    loaded: &LoadedGame,
    server: &Server,
    now: Now,
) -> Option<Message> {
    let player = |id: PlayerId| loaded.seat(id).map(|color| &loaded.players[color]);
    let title = title(loaded);
    let board_for_both = |news: Text| {
        ping_all(
            public_board(loaded, server, news, Span::ZERO, now),
            &loaded.players.0.each_ref(),
            now,
        )
    };
    Some(match &notice.fact {
        Fact::Started => first_board(loaded, server, now),
        Fact::Board { news, outage } => {
            let was_automatic =
                matches!(news, News::Moved { ply } if ply + 1 < loaded.game.moves().len());
            ping_all(
                public_board(loaded, server, headline(loaded, news), *outage, now),
                &audience(loaded, was_automatic),
                now,
            )
        }
        Fact::Offered(id) => {
            word_offer(loaded, loaded.offer.filter(|offer| offer.id == *id)?, now)?
        }
        Fact::Declined { kind, by } => {
            let player = mention(player(*by)?);
            Message::new(if *kind == OfferKind::Draw {
                text!("notice-draw-declined", player, title)
            } else {
                text!("notice-takeback-declined", player, title)
            })
            .silent()
        }
        Fact::TimeGiven { by, time } => word_gift(loaded, player(*by)?, *time, now),
        Fact::VacationBegan(id) => {
            Message::new(vacation_line(player(*id)?, player(*id)?.vacation_end?, now)).silent()
        }
        Fact::VacationCutShort(id) => {
            let back = player(*id).filter(|player| player.vacation_end.is_none())?;
            Message::new(text!("notice-vacation-over", player = mention(back))).silent()
        }
        Fact::VacationEnding => {
            let player = player(notice.player?)?;
            let warning = text!(
                "notice-vacation-ending",
                player = mention(player),
                when = relative(player.vacation_end?, now)
            );
            ping_on_vacation(warning, player, now)
        }
        Fact::VacationSpent => {
            let player = player(notice.player?)?;
            let news = text!(
                "notice-vacation-spent",
                title,
                player = mention(player),
                date = date(player.vacation_end?, now),
                left = player.vacation_left(now)
            );
            ping_on_vacation(news, player, now).buttons([pick_button(loaded, text!("button-move"))])
        }
        Fact::Missed { revision, moves } if *revision == loaded.record.revision => {
            word_missed(loaded, moves, now)
        }
        Fact::Claimable if loaded.record.is_claimable(now) => word_claim(loaded, now),
        Fact::Ruled { kind, reason } => word_ruling(*kind, &title, reason),
        Fact::Rehomed => board_for_both(text!("notice-rehomed")),
        Fact::Repaired => board_for_both(text!("notice-repaired")),
        Fact::Missed { .. }
        | Fact::Claimable
        | Fact::Probe
        | Fact::Reminder(_)
        | Fact::SetAside
        | Fact::Unreadable => return None,
    })
}

/// News of a vacation itself is the one thing that is heard during it.
fn ping_on_vacation(news: Text, player: &Player, now: Now) -> Message {
    let silent = player.settings.quiet_around(now.wall).is_some();
    Message {
        silent,
        ..Message::new(news).ping(player, now)
    }
}

fn first_board(loaded: &LoadedGame, server: &Server, now: Now) -> Message {
    let [white, black] = loaded.players.0.each_ref().map(mention);
    let opening = text!("notice-started", white, black, variant = loaded.variant());
    let news = Text::join([opening, legend_line(loaded.variant())], "\n");
    let legend = Picture::Legend(
        Arc::clone(loaded.variant()),
        loaded.on_move().settings.style.theme,
    );
    let plain = text!(
        "notice-started-plainly",
        white,
        black,
        number = loaded.record.id
    );
    let board = with_piece_notes(
        public_board(loaded, server, news, Span::ZERO, now),
        loaded.variant(),
        server.locale(),
    )
    .picture(legend)
    .or_plainly(Message::new(plain));
    // Pinging both brings both into the thread.
    ping_all(board, &loaded.players.0.each_ref(), now)
}

/// Adds a line for each piece that chess lacks, as far as there is room, and the way to their lessons.
fn with_piece_notes(mut message: Message, variant: &Variant, locale: Locale) -> Message {
    let unfamiliar: Vec<_> = variant
        .definition
        .pieces
        .iter()
        .filter(|kind| !is_familiar(kind))
        .collect();
    // Where files are refused, the board follows in letters.
    let reserved = if message.has_letters {
        0
    } else {
        LETTERED_BOARD
    };
    for kind in &unfamiliar {
        let note = piece_line(variant, kind);
        if message.has_room(&note, reserved, locale) {
            message = message.footnote(note);
        }
    }
    message.buttons((!unfamiliar.is_empty()).then(|| learn_button(variant)))
}

fn word_offer(loaded: &LoadedGame, offer: Offer, now: Now) -> Option<Message> {
    let asked = &loaded.players[!loaded.seat(offer.player)?];
    if asked.is_computer() {
        return Some(Message::new(offer_line(loaded, offer, mention)).silent());
    }
    let question = text!("notice-offer-question", player = mention(asked));
    let message = Message::new(Text::sentences([
        offer_line(loaded, offer, mention),
        question,
    ]))
    .footnote(title(loaded));
    Some(
        message
            .buttons(offer_buttons(loaded, offer))
            .ping(asked, now),
    )
}

fn word_claim(loaded: &LoadedGame, now: Now) -> Message {
    let waiting = &loaded.players[!loaded.turn()];
    let news = text!(
        "notice-claimable",
        player = mention(waiting),
        opponent = mention(loaded.on_move()),
        title = title(loaded),
        days = limits::SILENCE.days()
    );
    Message::new(news)
        .buttons([claim_button(loaded)])
        .ping(waiting, now)
}

fn word_gift(loaded: &LoadedGame, giver: &Player, time: Span, now: Now) -> Message {
    let mut sentences = vec![text!(
        "notice-time-given",
        giver = mention(giver),
        taker = mention(opponent_of(loaded, giver)),
        time,
        title = title(loaded)
    )];
    if !loaded.record.waits_on(giver.id)
        && let Some(deadline) = loaded.deadline()
    {
        sentences.push(text!(
            "notice-new-deadline",
            when = relative(deadline, now),
            date = date(deadline, now)
        ));
    }
    Message::new(Text::sentences(sentences)).silent()
}

fn word_missed(loaded: &LoadedGame, typed: &[String], now: Now) -> Message {
    let position = loaded.position();
    let moves: Vec<Move> = typed
        .iter()
        .filter_map(|text| parse_coordinates(position, text))
        .collect();
    let marks = CheckMarks::of(loaded);
    let named = Text::any(
        moves
            .iter()
            .take(NAMED_MOVES)
            .map(|&mv| bold(marks.numbered(position, mv))),
    );
    let choices = moves
        .iter()
        .map(|&mv| move_button(loaded, marks.san(position, mv), mv).primary());
    Message::new(text!(
        "notice-missed",
        named,
        player = mention(loaded.on_move())
    ))
    .choices(text!("menu-move"), choices.collect())
    .buttons([button(loaded, text!("button-cancel"), Verb::Cancel)])
    .ping(loaded.on_move(), now)
}

/// What can be told of a game that cannot be loaded.
pub fn word_damaged(notice: &Notice) -> Option<Message> {
    match &notice.fact {
        Fact::Ruled { kind, reason } => Some(word_ruling(
            *kind,
            &format!("#{}", notice.game).to_text(),
            reason,
        )),
        Fact::SetAside => Some(Message::new(text!(
            "notice-set-aside",
            number = notice.game
        ))),
        _ => None,
    }
}

fn word_ruling(kind: RulingKind, title: &Text, reason: &str) -> Message {
    let ruled = text!("notice-ruled", ruling = ruling_key(kind), title);
    let reason = text!("notice-ruling-reason", reason = escape(reason));
    Message::new(Text::sentences([ruled.clone(), reason]))
        .or_plainly(Message::new(ruled))
        .silent()
}

/// The board of a game whose channel takes messages again.
pub fn word_return(loaded: &LoadedGame, server: &Server, now: Now) -> Message {
    let news = text!("notice-returned");
    ping_all(
        public_board(loaded, server, news, Span::ZERO, now),
        &audience(loaded, false),
        now,
    )
}

/// In place of a reminder to someone who is no longer in the server.
pub fn word_departure(loaded: &LoadedGame) -> Message {
    let news = text!(
        "notice-departed",
        player = mention(loaded.on_move()),
        title = title(loaded)
    );
    let outlook = if loaded.deadline().is_some() {
        text!("notice-departed-timed")
    } else {
        text!("notice-departed-untimed", days = limits::SILENCE.days())
    };
    Message::new(Text::sentences([news, outlook])).silent()
}

fn ping_all(message: Message, players: &[&Player], now: Now) -> Message {
    // A message is silent for all or for none, so where one player is resting only the other is pinged.
    let all_rest = players.iter().all(|player| player.is_resting(now));
    let pinged = players
        .iter()
        .filter(|player| all_rest || !player.is_resting(now));
    pinged.fold(message, |message, player| message.ping(player, now))
}

/// Whom a board pings: the player on move, or those who did not themselves end the game.
fn audience(loaded: &LoadedGame, was_automatic: bool) -> Vec<&Player> {
    match (loaded.record.progress, loaded.winner()) {
        (Progress::Running { .. }, _) => vec![loaded.on_move()],
        (
            Progress::Finished {
                ending: Ending::Resignation,
                ..
            },
            Some(winner),
        ) => vec![&loaded.players[winner]],
        (Progress::Finished { ending, .. }, Some(winner))
            if ending.is_on_board() && loaded.turn() != winner && !was_automatic =>
        {
            vec![&loaded.players[!winner]]
        }
        _ => loaded.players.0.iter().collect(),
    }
}

fn headline(loaded: &LoadedGame, news: &News) -> Text {
    match *news {
        News::Moved { ply } => {
            let history = || loaded.game.history();
            let is_answer = history()
                .nth(ply)
                .is_some_and(|(before, _)| loaded.players[before.turn()].is_computer());
            let first = if is_answer {
                ply.saturating_sub(1)
            } else {
                ply
            };
            let played = |(before, mv): (&Position, Move)| {
                text!(
                    "news-played",
                    player = mention(&loaded.players[before.turn()]),
                    played = shown_label(before, mv)
                )
            };
            let mut sentences: Vec<Text> =
                history().take(ply + 1).skip(first).map(played).collect();
            let replies: Vec<Text> = history()
                .skip(ply + 1)
                .map(|(before, mv)| bold(shown_label(before, mv)))
                .collect();
            if !replies.is_empty() {
                sentences.push(text!(
                    "news-conditional",
                    count = replies.len(),
                    replies = Text::join(&replies, ", ")
                ));
            }
            Text::sentences(sentences)
        }
        News::TakenBack { plies } => text!("news-taken-back", plies),
        News::Ended => Text::default(),
        News::Reopened => text!("news-reopened"),
    }
}
