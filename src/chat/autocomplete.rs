//! Autocomplete.

use super::commands::rules::meant_variant;
use super::context::{Chat, Result};
use super::options::Kind;
use super::protocol::markdown::clip;
use super::protocol::message::MENU_ENTRIES;
use crate::wording::phrases::game_label;

use super::{Answer, Args};
use crate::chat::game_actions::find_game;
use crate::chat::options::{Completion, FOLLOW_DISCORD, strip_label};
use crate::chat::spec::Command;
use crate::host::{Found, LoadedGame, Wanted};
use crate::language::{Language, Locale, Roster, Text, ToText, text};
use crate::model::{Control, GameId, Wall, zone_names, zones_meant};
use crate::notation::{coordinates, read_chat_move, unmarked_moves};
use crate::render::describe_move;
use crate::rules::{Move, Piece, Position, Square};
use crate::wording::offered_moves::CheckMarks;
use crate::wording::offered_moves::LABEL_SEPARATOR;

const MAX_LABEL: usize = 100;
const TIMED_CLOCKS: [&str; 6] = ["3d", "1d", "7d", "14d", "12h", "10d+1d"];

/// A label, and the value that it stands for.
type Suggestion = (String, String);

pub async fn suggest(chat: &Chat<'_>, command: &str, args: &Args, focused: &str) -> Result {
    let parameter = Command::named(command).and_then(|command| command.parameter(focused));
    let Some(Kind::Suggested(completion)) = parameter.map(|parameter| parameter.kind) else {
        return Ok(Answer::Suggestions(Vec::new()).into());
    };
    let typed = args.text(focused).unwrap_or_default();
    let suggestions = complete(chat, completion, typed, args)
        .await?
        .into_iter()
        .take(MENU_ENTRIES);
    let clipped = suggestions.map(|(label, value)| (clip(&label, MAX_LABEL), value));
    Ok(Answer::Suggestions(clipped.collect()).into())
}

/// `args` has the options that are filled in so far, which can name the game or the variant.
async fn complete(
    chat: &Chat<'_>,
    completion: Completion,
    typed: &str,
    args: &Args,
) -> Result<Vec<Suggestion>> {
    let locale = chat.locale();
    let translated = |(name, id): Suggestion| (Text::term(&name).words(locale), id);
    let all: Vec<Suggestion> = match completion {
        Completion::MoveText => match meant_game(chat, args, Wanted::OnMyMove).await? {
            Some(loaded) if loaded.record.waits_on(chat.reader().id) => {
                return Ok(moves(
                    loaded.position(),
                    CheckMarks::of(&loaded),
                    strip_label(typed),
                    locale,
                ));
            }
            _ => Vec::new(),
        },
        Completion::SquareName => match meant_game(chat, args, Wanted::Any).await? {
            Some(loaded) => squares(loaded.position(), typed, locale),
            None => Vec::new(),
        },
        Completion::PieceName => {
            let (variant, _) = meant_variant(chat, args.text("variant")).await?;
            variant
                .definition
                .pieces
                .iter()
                .map(|kind| itself(&kind.to_text().words(locale)))
                .collect()
        }
        Completion::WaitingGame | Completion::RunningGame | Completion::AnyGame => {
            games(chat, completion).await?
        }
        Completion::OwnVariantName => own_variants(chat).await?,
        Completion::VariantName => chat
            .host
            .variant_names(&chat.actor)
            .await?
            .into_iter()
            .map(translated)
            .collect(),
        Completion::LanguageName => languages(locale),
        Completion::TournamentName => {
            let records = chat.host.tournaments(&chat.actor, 4 * MENU_ENTRIES).await?;
            records
                .iter()
                .map(|record| {
                    (
                        format!("#{} {}", record.id, record.name),
                        format!("#{}", record.id),
                    )
                })
                .collect()
        }
        Completion::ZoneName => return Ok(zones(typed, chat.actor.now.wall)),
        Completion::ClockText => clocks(typed, chat)
            .into_iter()
            .chain([itself("none")])
            .collect(),
        Completion::TimedClockText => clocks(typed, chat),
    };
    Ok(matching(all, typed))
}

fn itself(text: &str) -> Suggestion {
    (text.to_owned(), text.to_owned())
}

async fn meant_game(chat: &Chat<'_>, args: &Args, wanted: Wanted) -> Result<Option<LoadedGame>> {
    match find_game(chat, args.text("game"), wanted).await? {
        Found::One(game) => Ok(Some(chat.view(game).await?)),
        Found::Several(_) => Ok(None),
    }
}

/// The occupied squares. One that is typed in full comes first.
fn squares(position: &Position, typed: &str, locale: Locale) -> Vec<Suggestion> {
    let suggestion = |(square, piece): (Square, Piece)| {
        let name = position.board().name(square);
        let occupant = text!(
            "square-occupant",
            color = piece.color,
            piece = position.variant().piece_type(piece.role)
        );
        (
            format!("{name}{LABEL_SEPARATOR}{}", occupant.words(locale)),
            name,
        )
    };
    let mut squares: Vec<Suggestion> = position.pieces().map(suggestion).collect();
    squares.sort_by_key(|(_, name)| !name.eq_ignore_ascii_case(typed));
    squares
}

async fn own_variants(chat: &Chat<'_>) -> Result<Vec<Suggestion>> {
    let own = chat.host.server_variants(&chat.actor).await?;
    Ok(own.into_iter().map(|row| (row.name, row.key)).collect())
}

/// The zones that the text means, and then those whose names hold it.
fn zones(typed: &str, now: Wall) -> Vec<Suggestion> {
    let meant = zones_meant(typed, now.timestamp());
    let others = zone_names().filter(|zone| !meant.contains(zone));
    let alike = matching(others.map(|zone| itself(&zone)), &typed.replace(' ', "_"));
    meant.iter().map(|zone| itself(zone)).chain(alike).collect()
}

fn languages(locale: Locale) -> Vec<Suggestion> {
    let each = Language::all().map(|language| (language.name(), language.tag().to_owned()));
    each.chain([(
        text!("set-language-auto").words(locale),
        FOLLOW_DISCORD.to_owned(),
    )])
    .collect()
}

/// The usual clocks, after the typed one if it is another.
fn clocks(typed: &str, chat: &Chat<'_>) -> Vec<Suggestion> {
    let mut clocks = Vec::from(TIMED_CLOCKS.map(itself));
    let is_timed = chat
        .time_in_english(typed)
        .parse()
        .is_ok_and(|control: Control| control != Control::None);
    if is_timed && !TIMED_CLOCKS.contains(&typed) {
        clocks.insert(0, itself(typed));
    }
    clocks
}

/// The actor's running games and then, if those are wanted too, their finished ones.
async fn games(chat: &Chat<'_>, completion: Completion) -> Result<Vec<Suggestion>> {
    let reader = chat.reader();
    let mut running = chat.host.inbox(&chat.actor).await?;
    if completion == Completion::WaitingGame {
        running.retain(|game| game.waits_on(reader.id));
    }
    let mut ids: Vec<GameId> = running.iter().map(|game| game.id).collect();
    if completion == Completion::AnyGame {
        let mut recent = chat
            .host
            .history(reader.id, chat.actor.server, MENU_ENTRIES as u32)
            .await?;
        recent.retain(|id| !ids.contains(id));
        ids.extend(recent);
    }
    // One at a time, since a long game is large.
    let mut suggestions = Vec::new();
    for id in ids {
        for loaded in chat.host.load_games(&[id]).await? {
            suggestions.push((
                game_label(&loaded, reader).words(chat.locale()),
                id.to_string(),
            ));
        }
    }
    Ok(suggestions)
}

fn matching(all: impl IntoIterator<Item = (String, String)>, typed: &str) -> Vec<(String, String)> {
    let typed = typed.to_lowercase();
    all.into_iter()
        .filter(|(label, value)| label.to_lowercase().contains(&typed) || value.contains(&typed))
        .collect()
}

/// The legal moves that the text may be the start of. What it already means comes first.
fn moves(
    position: &Position,
    marks: CheckMarks,
    typed: &str,
    locale: Locale,
) -> Vec<(String, String)> {
    let alphabet = Roster::of(position.variant()).shown(locale);
    let meant =
        read_chat_move(position, typed, locale).map_or_else(|error| error.choices, |mv| vec![mv]);
    let plain = |text: &str| {
        text.to_lowercase()
            .replace(['x', '-', '=', ' '], "")
            .replace('0', "o")
    };
    let typed = plain(typed);
    let rank = |mv: Move, san: &str| {
        if meant.contains(&mv) {
            Some(0)
        } else if plain(&alphabet.write_all(san)).starts_with(&typed) {
            Some(1)
        } else if plain(&coordinates(position, mv)).starts_with(&typed) {
            Some(2)
        } else {
            plain(&describe_move(position, mv).words(locale))
                .contains(&typed)
                .then_some(3)
        }
    };
    let named = unmarked_moves(position).into_iter();
    let mut ranked: Vec<(usize, String, Move)> = named
        .filter_map(|(mv, san)| Some((rank(mv, &san)?, san, mv)))
        .collect();
    // After the captures come pawn moves, whose SAN has no capital.
    ranked.sort_by_cached_key(|(rank, san, mv)| {
        (
            *rank,
            position.captured_by(*mv).is_none(),
            !mv.is_pawn_move(),
            san.clone(),
        )
    });
    let suggestion = |(_, _, mv): (usize, String, Move)| {
        (
            marks.label(position, mv).words(locale),
            coordinates(position, mv),
        )
    };
    ranked
        .into_iter()
        .take(MENU_ENTRIES)
        .map(suggestion)
        .collect()
}
