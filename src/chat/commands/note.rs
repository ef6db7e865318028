//! `/note`: the private notes in a member's analysis of a game.

use crate::chat::context::{Chat, Result};
use crate::chat::game_actions::in_game;
use crate::chat::options::{AnyGame, MoveList, Words};
use crate::chat::protocol::action::{Action, Verb};
use crate::chat::protocol::attachment::Picture;
use crate::chat::protocol::markdown::escape;
use crate::chat::protocol::message::{Button, Message};
use crate::chat::spec::{Handler, command};
use crate::chat::study::read_moves;
use crate::host::{Analysis, TreeEdit, Wanted, limits};
use crate::language::Locale;
use crate::language::{Text, text};
use crate::model::GameId;
use crate::notation::shown_moves;
use crate::rules::Game;
use crate::wording::phrases::title;

/// The most plies that name a note's position.
const NAMED_PLIES: usize = 6;

/// What is kept free in a list, for saying that it goes on in a file.
const RESERVED: usize = 120;

const NOTE_CHARS: u16 = limits::NOTE_CHARS as u16;

command! {
    pub struct Note = "note", Anyone {
        text: Option<Words<NOTE_CHARS>>,
        moves: Option<MoveList>,
        clear: Option<bool>,
        game: Option<AnyGame>,
    }
}

impl Handler for Note {
    async fn run(self, chat: &Chat<'_>) -> Result {
        let text = self.text.as_deref().map(str::to_owned);
        let moves = self.moves.as_deref().map(str::to_owned);
        let clears = self.clear == Some(true);
        let verb = Verb::Note(text.clone(), moves.clone(), clears);
        in_game(chat, self.game.as_deref(), Wanted::Any, verb, |game| {
            apply(chat, game, text, moves, clears)
        })
        .await
    }
}

/// Changes the note on the game's present position, or on the one after `moves`, and lists the game's notes.
pub async fn apply(
    chat: &Chat<'_>,
    game: GameId,
    text: Option<String>,
    moves: Option<String>,
    clears: bool,
) -> Result {
    let mut analysis = chat.host.analysis_of(&chat.actor, game).await?;
    let played = analysis.main_line()?;
    let moves = read_moves(&played, moves.as_deref(), chat.locale())?;
    let edit = match (text, clears) {
        (text, true) => Some(TreeEdit::SetNote(text.unwrap_or_default())),
        (text, false) => text.map(TreeEdit::AddNote),
    };
    let mut news = Text::default();
    if let Some(edit) = edit {
        let line = analysis.edit(played.clone(), TreeEdit::Play(moves))?;
        analysis.edit(line, edit)?;
        chat.host.keep_analysis(&chat.actor, &mut analysis).await?;
        news = text!("note-saved");
    }
    let open = Button::new(
        text!("button-analyse"),
        &Action::Game(game, None, Verb::Analyse(None)),
    );
    Ok(chat.privately(list(news, &analysis, &played, chat.locale())?.buttons([open])))
}

/// The notes from the game's present position on, and then the earlier ones, the latest first.
fn list(news: Text, analysis: &Analysis, played: &Game, locale: Locale) -> Result<Message> {
    let title = analysis.followed.as_ref().map(title).unwrap_or_default();
    let nodes = analysis.tree.nodes();
    let mut noted: Vec<usize> = (0..nodes.len())
        .filter(|&node| !nodes[node].note.is_empty())
        .collect();
    if noted.is_empty() {
        let none = text!("notes-none", title);
        return Ok(Message::new(Text::sentences([news, none])));
    }
    // The game's moves are the tree's first nodes, so a node's number is its ply.
    let present = played.moves().len();
    noted.sort_by_cached_key(|&node| {
        let shared = analysis
            .tree
            .path(node)
            .into_iter()
            .take_while(|&step| step <= present)
            .count();
        std::cmp::Reverse(shared)
    });
    let heading = text!("notes-heading", title);
    let mut message = Message::new(Text::sentences([news, heading]));
    for node in noted {
        let line = note_line(&analysis.line_to(node)?, played, &nodes[node].note);
        if !message.has_room(&line, RESERVED, locale) {
            let file =
                Picture::text_file("notes.pgn".to_owned(), text!("alt-notes"), analysis.pgn()?);
            return Ok(message.line(text!("notes-overflow")).picture(file));
        }
        message = message.bullets([line]);
    }
    Ok(message)
}

/// A note, after the moves by which its line leaves the game, or else after the game's move.
fn note_line(line: &Game, played: &Game, note: &str) -> Text {
    let note = escape(note);
    let Some(last) = line.moves().len().checked_sub(1) else {
        return text!("note-at-start", note);
    };
    let shared = line
        .moves()
        .iter()
        .zip(played.moves())
        .take_while(|(own, theirs)| own == theirs)
        .count();
    let first = shared.clamp(line.moves().len().saturating_sub(NAMED_PLIES), last);
    text!("note-after", moves = shown_moves(line, first), note)
}
