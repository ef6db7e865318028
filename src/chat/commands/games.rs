//! `/games`: a member's games and challenges, and working through those that wait.

use crate::chat::context::{Chat, Result};
use crate::chat::protocol::action::{Action, Verb};
use crate::chat::protocol::markdown::{link, mention, quote, relative};
use crate::chat::protocol::message::{Button, Message};
use crate::chat::protocol::page::Page;
use crate::chat::protocol::request::Person;
use crate::chat::spec::{Handler, command};
use crate::chat::views::boards::{button, next_button, present_board};
use crate::chat::views::challenges::{challenge_entry, challenge_line};
use crate::chat::views::reminders::waiting_line;
use crate::chat::views::variant_buttons::gallery_button;
use crate::host::{GameAction, LoadedGame};
use crate::language::{Text, text};
use crate::model::{GameId, GameRecord, Player, PlayerId, Progress, Revision};
use crate::wording::phrases::{game_label, opponent_of, title};

/// Lines a page, which keeps it within one message.
const PAGE: usize = 8;
const MAX_CHALLENGES: usize = 40;

command! {
    pub struct Games = "games", Anyone {
        member: Option<Person>,
    }
}

impl Handler for Games {
    async fn run(self, chat: &Chat<'_>) -> Result {
        let Some(person) = self.member else {
            return inbox(chat, 0).await;
        };
        let player = known_player(chat, &person).await?;
        let games = chat.host.games_of(&chat.actor, player.id).await?;
        page_of_games(chat, &player, &games, 0).await
    }
}

/// The games that wait on the actor, then challenges, then their other games.
pub async fn inbox(chat: &Chat<'_>, page: u16) -> Result {
    let reader = chat.reader();
    let games = chat.host.inbox(&chat.actor).await?;
    let invitations = chat.host.invitations(&chat.actor, MAX_CHALLENGES).await?;
    if games.is_empty() && invitations.is_empty() {
        let play = chat
            .actor
            .server
            .map(|_| gallery_button(text!("button-play")).primary());
        return Ok(chat.privately(Message::new(text!("inbox-empty")).buttons(play)));
    }
    let waiting = games
        .iter()
        .take_while(|game| game.waits_on(reader.id))
        .count();
    let first_other = waiting + invitations.len();
    let page = Page::new(games.len() + invitations.len(), PAGE, page);

    let mut message = Message::default();
    let mut entries = Vec::new();
    let mut section = Text::default();
    for place in page.places.clone() {
        let (heading, (line, entry)) = if place < waiting {
            (
                text!("inbox-waiting", waiting),
                inbox_item(chat, games[place].id).await?,
            )
        } else if place < first_other {
            let invitation = &invitations[place - waiting];
            (
                text!("inbox-challenges"),
                (
                    challenge_line(invitation, reader),
                    Some(challenge_entry(invitation)),
                ),
            )
        } else {
            (
                text!("inbox-others"),
                inbox_item(chat, games[place - invitations.len()].id).await?,
            )
        };
        if heading != section {
            message = message.line(&heading);
            section = heading;
        }
        message = message.bullets([line]);
        entries.extend(entry);
    }
    if let Some(label) = page.label() {
        message = message.footnote(label);
    }
    let mut buttons = page.turns(Action::Inbox);
    if waiting > 0 {
        buttons.insert(0, next_button());
    }
    Ok(chat.privately(message.menus(text!("menu-open"), &entries).buttons(buttons)))
}

/// A game's line, and the menu entry that opens it.
async fn inbox_item(chat: &Chat<'_>, game: GameId) -> Result<(Text, Option<Button>)> {
    let Some(loaded) = chat.host.load_games(&[game]).await?.pop() else {
        return Ok((text!("inbox-damaged", game), None));
    };
    let entry = button(&loaded, game_label(&loaded, chat.reader()), Verb::Board);
    Ok((
        waiting_line(&loaded, chat.reader(), chat.actor.now),
        Some(entry),
    ))
}

/// The board of the waiting game that follows `after`, or of the most urgent.
pub async fn next(chat: &Chat<'_>, after: Option<GameId>) -> Result {
    let mut waiting = chat.host.inbox(&chat.actor).await?;
    waiting.retain(|game| game.waits_on(chat.reader().id));
    let place = waiting
        .iter()
        .position(|game| Some(game.id) == after)
        .map_or(0, |place| place + 1);
    let all = Button::new(text!("button-all-games"), &Action::Inbox(0));
    let Some(game) = waiting.get(place) else {
        let news = if waiting.is_empty() {
            text!("none-waiting")
        } else {
            text!("last-waiting")
        };
        return Ok(chat.privately(Message::new(news).buttons([all])));
    };
    let skip = Button::new(text!("button-skip"), &Action::Next(Some(game.id)));
    let board = match chat.host.load_games(&[game.id]).await?.pop() {
        Some(loaded) => present_board(&loaded, chat.reader(), chat.actor.now),
        None => Message::new(text!("inbox-damaged", game = game.id)),
    };
    let progress = text!("waiting-place", place = place + 1, count = waiting.len());
    Ok(chat.privately(board.footnote(progress).buttons([skip, all])))
}

pub async fn snooze(chat: &Chat<'_>, game: GameId, revision: Option<Revision>) -> Result {
    let done = chat
        .host
        .act(&chat.actor, game, revision, GameAction::Snooze)
        .await?;
    let now = chat.actor.now;
    let news = match done.loaded.next_reminder(now) {
        Some(at) => text!("snoozed-until", when = relative(at, now)),
        None => text!("snoozed"),
    };
    Ok(chat.aside(Message::new(news)))
}

pub async fn snooze_all(chat: &Chat<'_>) -> Result {
    let news = match chat.host.snooze_all(&chat.actor).await? {
        0 => text!("none-waiting"),
        games => text!("snoozed-all", games),
    };
    Ok(chat.aside(Message::new(news)))
}

/// The player behind a member. Looking someone up does not make a record of them.
pub async fn known_player(chat: &Chat<'_>, person: &Person) -> Result<Player> {
    let player = chat.host.known_player(person.user).await?;
    player.ok_or_else(|| text!("unknown-member", name = quote(&person.name)).into())
}

pub async fn of_player(chat: &Chat<'_>, player: PlayerId, page: u16) -> Result {
    let games = chat.host.games_of(&chat.actor, player).await?;
    if games.is_empty() {
        return Err(text!("no-games-of-member").into());
    }
    page_of_games(chat, &chat.host.player_by_id(player).await?, &games, page).await
}

async fn page_of_games(
    chat: &Chat<'_>,
    player: &Player,
    games: &[GameRecord],
    page: u16,
) -> Result {
    let page = Page::new(games.len(), PAGE, page);
    let turns = page.turns(|page| Action::GamesOf(player.id, page));
    let heading = text!("games-of", player = mention(player), games = games.len());
    let message = Message::new(Text::sentences([heading, page.sentence()]));
    let message = with_games(chat, message, &games[page.places], player).await?;
    Ok(chat.privately(message.buttons(turns)))
}

/// Lists the games under `message`, with a menu that opens each.
pub async fn with_games(
    chat: &Chat<'_>,
    mut message: Message,
    games: &[GameRecord],
    player: &Player,
) -> Result<Message> {
    let ids: Vec<GameId> = games.iter().map(|game| game.id).collect();
    let mut entries = Vec::new();
    for loaded in chat.host.load_games(&ids).await? {
        message = message.bullets([game_line(&loaded, player)]);
        entries.push(button(&loaded, game_label(&loaded, player), Verb::Board));
    }
    Ok(message.menus(text!("menu-watch"), &entries))
}

/// One line on a game, as it went for one of its players.
fn game_line(loaded: &LoadedGame, player: &Player) -> Text {
    let state = match loaded.record.progress {
        Progress::Running { .. } => text!(
            "game-line-running",
            number = loaded.position().move_number()
        ),
        Progress::Finished { ending, .. } if ending.is_void() => text!("game-line-aborted"),
        Progress::Finished { winner: None, .. } => text!("game-line-drawn"),
        Progress::Finished {
            winner: Some(winner),
            ..
        } if winner == player.id => text!("game-line-won"),
        Progress::Finished { .. } => text!("game-line-lost"),
    };
    text!(
        "game-line",
        state,
        title = title(loaded),
        opponent = mention(opponent_of(loaded, player)),
        link = link(&loaded.record)
    )
}
