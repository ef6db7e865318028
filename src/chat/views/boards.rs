//! A game's board, with the words and buttons that go with it.

use crate::chat::protocol::action::{Action, Format, Tap, Verb};
use crate::chat::protocol::attachment::Picture;
use crate::chat::protocol::markdown;
use crate::chat::protocol::markdown::{date, mention, relative};
use crate::chat::{Button, Message};
use crate::host::LoadedGame;
use crate::model::{
    Control, Ending, Moment, Now, Offer, OfferKind, Orientation, Player, Progress, RatingStep, Settings, Span,
};
use crate::render::Scene;
use crate::rules::{Color, Status};

/// A button that acts on the game whatever its position by then.
pub fn button(loaded: &LoadedGame, label: &str, verb: Verb) -> Button {
    Button::new(label, &Action::Game(loaded.record.id, None, verb))
}

/// A button that acts only on the present position.
pub fn button_now(loaded: &LoadedGame, label: &str, verb: Verb) -> Button {
    Button::new(label, &Action::Game(loaded.record.id, Some(loaded.record.revision), verb))
}

/// The side from which a reader sees a board, given the side that is theirs.
pub fn viewer(settings: &Settings, side: Color) -> Color {
    match settings.orientation {
        Orientation::Mine => side,
        Orientation::White => Color::White,
        Orientation::Black => Color::Black,
    }
}

/// A scene as a reader likes it.
pub fn dress(scene: Scene, settings: &Settings, side: Color) -> Scene {
    scene.styled(settings.style).seen_by(viewer(settings, side))
}

/// The game as it stands, for one reader. A spectator sees it from White's side.
pub fn scene(loaded: &LoadedGame, reader: &Player) -> Scene {
    let scene = if loaded.record.is_running() { Scene::new(&loaded.game) } else { Scene::new(&loaded.game).finished() };
    dress(scene, &reader.settings, loaded.seat(reader.id).unwrap_or(Color::White))
}

pub fn in_letters(scene: &Scene) -> String {
    format!("```\n{}\n```{}", scene.text(), scene.alt_text())
}

impl Message {
    /// Adds a board for one reader: a picture, or letters if they have asked for text.
    pub(in crate::chat) fn board(self, scene: Scene, reader: &Player) -> Message {
        if reader.settings.text_only {
            self.line(in_letters(&scene))
        } else {
            self.picture(Picture::Board(Box::new(scene)))
        }
    }
}

/// The board for the game's channel, under `news`. It follows the person on move, and pings nobody yet.
pub fn public_board(loaded: &LoadedGame, news: &str, outage: Span, now: Now) -> Message {
    let scene = scene(loaded, loaded.computer().map_or(loaded.on_move(), |(color, _)| &loaded.players[!color]));
    let mut message = captioned(loaded, news, outage, now);
    if loaded.players.0.iter().any(|player| player.settings.text_only) {
        message = message.line(in_letters(&scene));
    }
    message.picture(Picture::Board(Box::new(scene))).buttons(board_buttons(
        loaded,
        true,
        !loaded.on_move().is_computer(),
    ))
}

pub fn private_board(loaded: &LoadedGame, news: &str, outage: Span, reader: &Player, now: Now) -> Message {
    let buttons = board_buttons(loaded, loaded.seat(reader.id).is_some(), loaded.record.waits_on(reader.id));
    captioned(loaded, news, outage, now).board(scene(loaded, reader), reader).buttons(buttons)
}

fn captioned(loaded: &LoadedGame, news: &str, outage: Span, now: Now) -> Message {
    let clock = &loaded.record.clock;
    let mut message = Message::new(news).line(standing(loaded, now));
    if let Some(offer) = loaded.offer {
        message = message.line(offer_line(loaded, offer));
    }
    if outage > Span::ZERO && clock.control != Control::None {
        message = message.line(format!("I was offline for {}. That time was given back to the clock.", outage.rough()));
    }
    let side = |color: Color| match clock.control {
        Control::Bank { .. } if loaded.record.is_running() => {
            let used = if color == loaded.turn() { clock.used_at(now.service) } else { Span::ZERO };
            format!("{} ({})", mention(&loaded.players[color]), (clock.time(color) - used).rough())
        }
        _ => mention(&loaded.players[color]),
    };
    message.line(format!(
        "-# {} · {} v {} · {}{}",
        markdown::title(loaded),
        side(Color::White),
        side(Color::Black),
        markdown::control(clock.control),
        loaded.record.tournament.map_or_else(String::new, |id| format!(" · tournament #{id}"))
    ))
}

/// Whose move it is and by when, or how the game ended.
fn standing(loaded: &LoadedGame, now: Now) -> String {
    let Progress::Running { .. } = loaded.record.progress else { return result(loaded) + &rating_changes(loaded) };
    let check = if loaded.position().is_check() { ", in check" } else { "" };
    let mut text = format!("{} to move as {}{check}.", mention(loaded.on_move()), loaded.turn());
    if let Some(deadline) = loaded.deadline() {
        text += &format!(" Deadline {}, {}.", relative(deadline, now), date(deadline, now));
    } else if !loaded.record.reachable {
        text += " The clock is paused, since I can't post in this game's channel.";
    }
    for player in &loaded.players.0 {
        text.extend(player.holiday_end.map(|end| format!("\n{}", holiday_line(player, end, now))));
    }
    if loaded.game.status() == Status::Claimable {
        text += "\nEither player may claim a draw.";
    }
    text
}

fn rating_changes(loaded: &LoadedGame) -> String {
    let change = |(player, step): (&Player, &RatingStep)| {
        let gain = step.after.rating.round() - step.previous.round();
        format!("{} {} ({gain:+})", mention(player), markdown::rating(step.after))
    };
    let changes: Vec<String> = loaded.players.0.iter().zip(&loaded.ratings).map(change).collect();
    if changes.is_empty() { String::new() } else { format!("\nRatings: {}.", changes.join(", ")) }
}

pub fn holiday_line(player: &Player, end: Moment, now: Now) -> String {
    format!("{} is on holiday until {}, and their clock is stopped.", mention(player), date(end, now))
}

pub fn result(loaded: &LoadedGame) -> String {
    let Progress::Finished { ending, .. } = loaded.record.progress else { return String::new() };
    let how = match ending {
        Ending::Aborted => return "**The game was aborted**, with no result: not both players had moved.".to_owned(),
        Ending::Annulled => return "**The game was aborted** by a moderator, with no result.".to_owned(),
        Ending::Adjudication => "by a moderator's decision",
        Ending::MoveLimit => "at the limit of 1,000 moves each",
        Ending::Forfeit => "by forfeit",
        Ending::Checkmate => "by checkmate",
        Ending::Resignation => "by resignation",
        Ending::Timeout if loaded.winner().is_some() => "on time",
        Ending::Timeout => "on time, as the other side has only a King",
        Ending::Stalemate => "by stalemate",
        Ending::Dead => "since the remaining pieces cannot mate",
        Ending::Fivefold => "by fivefold repetition",
        Ending::SeventyFive => "by the seventy-five-move rule",
        Ending::Threefold => "by threefold repetition",
        Ending::FiftyMoves => "by the fifty-move rule",
        Ending::Agreement => "by agreement",
    };
    match loaded.winner() {
        Some(color) => format!("**{}** {} wins {how}.", color.pick("1-0", "0-1"), mention(&loaded.players[color])),
        None => format!("**½-½** Drawn {how}."),
    }
}

pub fn offer_line(loaded: &LoadedGame, offer: Offer) -> String {
    let by = loaded.seat(offer.player).map_or_else(String::new, |color| mention(&loaded.players[color]));
    if offer.kind == OfferKind::Draw {
        format!("{by} offers a draw.")
    } else {
        format!("{by} asks to take back their last move.")
    }
}

/// They name the offer, and so can never answer another.
pub fn offer_buttons(loaded: &LoadedGame, offer: Offer) -> [Button; 2] {
    let noun = if offer.kind == OfferKind::Draw { "draw" } else { "takeback" };
    [
        button(loaded, &format!("Accept {noun}"), Verb::Accept(Some(offer.id))),
        button(loaded, &format!("Decline {noun}"), Verb::Decline(Some(offer.id))),
    ]
}

/// Starts picking a move in the game as it then stands, so that it also works under an old board.
pub fn pick_button(loaded: &LoadedGame, label: &str) -> Button {
    button(loaded, label, Verb::Tap(Tap::Pieces(0))).primary()
}

/// What a reader can do at once. Everything rarer is behind More.
fn board_buttons(loaded: &LoadedGame, is_player: bool, is_on_move: bool) -> Vec<Button> {
    let mut buttons = Vec::new();
    if loaded.record.is_running() {
        buttons.extend(is_on_move.then(|| pick_button(loaded, "Move")));
        buttons.extend(loaded.offer.filter(|_| is_player).into_iter().flat_map(|offer| offer_buttons(loaded, offer)));
        buttons.extend(
            (is_player && loaded.game.status() == Status::Claimable)
                .then(|| button_now(loaded, "Claim draw", Verb::ClaimDraw)),
        );
    } else {
        buttons.extend(is_player.then(|| button(loaded, "Rematch", Verb::Rematch).primary()));
        buttons.extend((!loaded.game.moves().is_empty()).then(|| button(loaded, "Review", Verb::Review)));
        buttons.push(button(loaded, "Replay", Verb::Export(Format::Gif)));
    }
    buttons.push(button(loaded, "More", Verb::More));
    buttons
}
