//! A game's board, with the words and buttons that go with it.

use crate::wording::states::{offer_line, rating_changes, result, turn_line};

use crate::chat::protocol::action::{Action, Format, Tap, Verb};
use crate::chat::protocol::markdown::{clip, date, mention, relative};
use crate::chat::protocol::message::{Button, Message};
use crate::host::LoadedGame;
use crate::language::{Text, ToText, text};
use crate::model::{
    Control, Moment, Now, Offer, OfferKind, Player, Progress, Server, Settings, Span,
};
use crate::notation::{coordinates, shown_moves};
use crate::render::{Scene, can_write};
use crate::rules::{ByColor, Color, Game, Move, Status};
use crate::wording::phrases::{clock_phrase, last_move, player_name, title};

const RECENT_PLIES: usize = 6;
/// The most of a name that a picture shows, which leaves room for the captured pieces.
const MAX_NAME: usize = 20;

/// A button that acts on the game whatever its position by then.
pub fn button(loaded: &LoadedGame, label: impl ToText, verb: Verb) -> Button {
    Button::new(label, &Action::Game(loaded.record.id, None, verb))
}

/// A button that acts only on the present position.
pub fn button_now(loaded: &LoadedGame, label: impl ToText, verb: Verb) -> Button {
    Button::new(
        label,
        &Action::Game(loaded.record.id, Some(loaded.record.revision), verb),
    )
}

/// A reader's own side. A spectator has White's.
pub fn side_of(loaded: &LoadedGame, reader: &Player) -> Color {
    loaded.seat(reader.id).unwrap_or(Color::White)
}

/// A scene as a reader likes it.
pub fn dress(scene: Scene, settings: &Settings, side: Color) -> Scene {
    scene
        .styled(settings.style)
        .seen_by(settings.orientation.viewer(side))
}

/// The game as it stands, for one reader.
pub fn scene(loaded: &LoadedGame, reader: &Player) -> Scene {
    let mut scene = Scene::new(&loaded.game);
    if !loaded.record.is_running() {
        scene = scene.finished();
    }
    dress(
        scene.named(&loaded.game, &names(loaded)),
        &reader.settings,
        side_of(loaded, reader),
    )
}

/// The game as it stood, or would stand, after the moves of `line`.
pub fn scene_after(loaded: &LoadedGame, line: &Game, reader: &Player) -> Scene {
    dress(
        Scene::new(line).named(line, &names(loaded)),
        &reader.settings,
        side_of(loaded, reader),
    )
}

/// What a picture calls the players. A name that it cannot write gives way to the colour.
fn names(loaded: &LoadedGame) -> ByColor<Text> {
    ByColor::new(|color| {
        let player = &loaded.players[color];
        if player.user.is_none() {
            return player_name(player);
        }
        let name = clip(&player.name, MAX_NAME);
        if can_write(&name) {
            name.to_text()
        } else {
            color.to_text()
        }
    })
}

/// A scene that has been dressed for one member, turned as their server wants it in public.
pub fn in_public(scene: Scene, server: &Server) -> Scene {
    let viewer = server.orientation.viewer(scene.viewer());
    scene.seen_by(viewer)
}

/// The board for the game's channel, under `news`. It follows the person on move, and pings nobody yet.
pub fn public_board(
    loaded: &LoadedGame,
    server: &Server,
    news: impl ToText,
    outage: Span,
    now: Now,
) -> Message {
    let followed = loaded
        .computer()
        .map_or(loaded.on_move(), |(color, _)| &loaded.players[!color]);
    let scene = in_public(scene(loaded, followed), server);
    let mut message = captioned(loaded, news, outage, now);

    message.outdates = Some(more_button(loaded).id);
    let is_signed_in = |player: &Player| player.has_browser || player.user.is_none();
    let open = web_button(loaded, loaded.players.0.iter().all(is_signed_in));
    let buttons = board_buttons(loaded, true, !loaded.on_move().is_computer(), open);
    message
        .shared_board(scene, &loaded.players.0.each_ref())
        .buttons(buttons)
}

pub fn private_board(
    loaded: &LoadedGame,
    news: impl ToText,
    outage: Span,
    reader: &Player,
    now: Now,
) -> Message {
    let is_player = loaded.seat(reader.id).is_some();
    let open = web_button(loaded, is_player && reader.has_browser);
    let buttons = board_buttons(loaded, is_player, loaded.record.waits_on(reader.id), open);
    captioned(loaded, news, outage, now)
        .board(scene(loaded, reader), reader)
        .buttons(buttons)
}

/// The board as it stands, under its last move.
pub fn present_board(loaded: &LoadedGame, reader: &Player, now: Now) -> Message {
    let news = match last_move(loaded) {
        Some(played) => text!("board-last-move", played),
        None => text!("board-no-moves"),
    };
    private_board(loaded, news, loaded.outage, reader, now)
}

fn captioned(loaded: &LoadedGame, news: impl ToText, outage: Span, now: Now) -> Message {
    let mut message = Message::new(news).lines(match loaded.record.progress {
        Progress::Running { .. } => turn_lines(loaded, now),
        Progress::Finished { ending, .. } => [
            Some(result(loaded, ending, mention)),
            rating_changes(loaded, mention),
        ]
        .into_iter()
        .flatten()
        .collect(),
    });
    if let Some(offer) = loaded.offer {
        message = message.line(offer_line(loaded, offer, mention));
    }
    if outage > Span::ZERO && loaded.record.clock.control != Control::None {
        message = message.line(text!("board-outage", time = outage.rough()));
    }
    let plies = loaded.game.moves().len();
    if plies > 1 {
        let moves = shown_moves(&loaded.game, plies.saturating_sub(RECENT_PLIES));
        message = message.footnote(text!("board-recent", moves));
    }
    message.footnote(details(loaded, now))
}

/// The game's number, its players and its clock.
fn details(loaded: &LoadedGame, now: Now) -> Text {
    let clock = &loaded.record.clock;
    let side = |color: Color| {
        let player = mention(&loaded.players[color]);
        if !matches!(clock.control, Control::Bank { .. }) || !loaded.record.is_running() {
            return player;
        }
        let used = if color == loaded.turn() {
            clock.used_at(now.service)
        } else {
            Span::ZERO
        };
        text!(
            "board-player-time",
            player,
            time = (clock.time(color) - used).rough()
        )
    };
    let mut parts = vec![
        title(loaded),
        text!(
            "board-players",
            white = side(Color::White),
            black = side(Color::Black)
        ),
        clock_phrase(clock.control),
    ];
    parts.extend(
        loaded
            .record
            .tournament
            .map(|number| text!("board-tournament", number)),
    );
    if loaded.record.on_ladder {
        parts.push(text!("board-ladder"));
    }
    if loaded.record.is_assisted {
        parts.push(text!("board-assisted"));
    }
    Text::join(parts, " · ")
}

/// Whose move it is, and by when.
fn turn_lines(loaded: &LoadedGame, now: Now) -> Vec<Text> {
    let mut sentences = vec![turn_line(loaded, mention)];
    if let Some(deadline) = loaded.deadline() {
        sentences.push(text!(
            "board-deadline",
            when = relative(deadline, now),
            date = date(deadline, now)
        ));
    } else if !loaded.record.reachable {
        sentences.push(text!("board-paused"));
    }
    let mut lines = vec![Text::sentences(sentences)];
    for player in &loaded.players.0 {
        lines.extend(
            player
                .vacation_end
                .map(|end| vacation_line(player, end, now)),
        );
    }
    if loaded.game.status() == Status::Claimable {
        lines.push(text!("board-claimable"));
    }
    lines
}

pub fn vacation_line(player: &Player, end: Moment, now: Now) -> Text {
    text!(
        "vacation-of-player",
        player = mention(player),
        date = date(end, now)
    )
}

/// They name the offer, and so can never answer another.
pub fn offer_buttons(loaded: &LoadedGame, offer: Offer) -> [Button; 2] {
    let [accept, decline] = if offer.kind == OfferKind::Draw {
        [text!("button-accept-draw"), text!("button-decline-draw")]
    } else {
        [
            text!("button-accept-takeback"),
            text!("button-decline-takeback"),
        ]
    };
    [
        button(loaded, accept, Verb::Accept(Some(offer.id))),
        button(loaded, decline, Verb::Decline(Some(offer.id))),
    ]
}

/// Starts picking a move in the game as it then stands, so that it also works under an old board.
pub fn pick_button(loaded: &LoadedGame, label: Text) -> Button {
    button(loaded, label, Verb::Tap(Tap::Pieces(0))).primary()
}

/// For whoever has beaten any level but the highest.
fn next_level_button(loaded: &LoadedGame) -> Option<Button> {
    let (_, level) = loaded
        .computer()
        .filter(|&(color, _)| loaded.winner() == Some(!color))?;
    let label = text!("button-next-level", level = level.above(1)?.number());
    Some(button(loaded, label, Verb::NextLevel).primary())
}

/// What a reader can do at once. Everything rarer is behind More.
fn board_buttons(
    loaded: &LoadedGame,
    is_player: bool,
    is_on_move: bool,
    open: Option<Button>,
) -> Vec<Button> {
    let mut buttons = Vec::new();
    if loaded.record.is_running() {
        if is_on_move {
            buttons.push(pick_button(loaded, text!("button-move")));
            buttons.extend(
                loaded
                    .computer()
                    .map(|_| button(loaded, text!("button-hint"), Verb::Hint)),
            );
        }
        if is_player && let Some(offer) = loaded.offer {
            buttons.extend(offer_buttons(loaded, offer));
        }
        if is_player && loaded.game.status() == Status::Claimable {
            buttons.push(button_now(
                loaded,
                text!("button-claim-draw"),
                Verb::ClaimDraw,
            ));
        }
    } else {
        if is_player {
            buttons.extend(next_level_button(loaded));
            buttons.push(button(loaded, text!("button-rematch"), Verb::Rematch).primary());
        }
        if !loaded.game.moves().is_empty() {
            buttons.push(button(loaded, text!("button-review"), Verb::Review));
        }
        buttons.push(button(
            loaded,
            text!("button-replay"),
            Verb::Export(Format::Gif),
        ));
    }
    buttons.extend(open);
    buttons.push(more_button(loaded));
    buttons
}

/// Opens the game in a browser, if there is a web board: at once for those who are signed in, or else by a private link.
pub fn web_button(loaded: &LoadedGame, is_signed_in: bool) -> Option<Button> {
    let site = loaded.site.as_ref()?;
    let label = text!("button-open-board");
    Some(if is_signed_in {
        Button::link(label, site.page(Some(loaded.record.id)))
    } else {
        button(loaded, label, Verb::Web)
    })
}

/// Every board has it, and no other message does.
fn more_button(loaded: &LoadedGame) -> Button {
    button(loaded, text!("button-more"), Verb::More)
}

/// A button that plays a move in the present position.
pub fn move_button(loaded: &LoadedGame, label: impl ToText, mv: Move) -> Button {
    button_now(
        loaded,
        label,
        Verb::Play(coordinates(loaded.position(), mv)),
    )
}

pub fn claim_button(loaded: &LoadedGame) -> Button {
    button_now(loaded, text!("button-claim-game"), Verb::ClaimGame)
}

pub fn computer_button() -> Button {
    Button::new(text!("button-play-computer"), &Action::Computer(1)).primary()
}

/// Opens the most urgent game that waits on whoever presses it.
pub fn next_button() -> Button {
    Button::new(text!("button-next-game"), &Action::Next(None)).primary()
}
