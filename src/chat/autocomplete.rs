//! Autocomplete.

use super::protocol::markdown::clip;
use super::protocol::message::MENU_ENTRIES;
use super::settings::zones;
use super::views::phrases::game_label;
use super::{Answer, Args, Chat, Result};
use crate::host::Wanted;
use crate::model::{Control, GameId};
use crate::notation::{builtin_variants, coordinates, read_chat_move, san, unmarked_moves};
use crate::render::describe_move;
use crate::rules::{Move, Piece, Position, Square};

const MAX_LABEL: usize = 100;
/// Between a suggested move's SAN and its description.
const SEPARATOR: &str = " · ";
const CLOCKS: [&str; 7] = ["3d", "1d", "7d", "14d", "12h", "10d+1d", "none"];

/// The move in a suggestion's label, which some clients send in place of its value. Other text is left alone.
pub fn strip_label(text: &str) -> &str {
    text.split(SEPARATOR).next().unwrap_or(text)
}

impl Chat<'_> {
    pub(super) async fn suggest(&self, command: &str, args: &Args, focused: &str) -> Result {
        let typed = args.text(focused).unwrap_or_default();
        let same = |text: String| (text.clone(), text);
        let mut suggestions = match focused {
            "move" => {
                let loaded = self.host.view(&self.actor, self.pick_game(args, Wanted::OnMyMove).await?).await?;
                if loaded.record.waits_on(self.actor.player.id) {
                    moves(loaded.position(), strip_label(typed))
                } else {
                    Vec::new()
                }
            }
            "square" => {
                let loaded = self.host.view(&self.actor, self.pick_game(args, Wanted::Any).await?).await?;
                let (position, variant) = (loaded.position(), loaded.variant());
                let entry = |(square, piece): (Square, Piece)| {
                    let name = position.board().name(square);
                    (format!("{name}{SEPARATOR}{} {}", piece.color, variant.piece_type(piece.role).name()), name)
                };
                let mut squares = matching(position.pieces().map(entry), typed);
                squares.sort_by_key(|(_, name)| !name.eq_ignore_ascii_case(typed));
                squares
            }
            "piece" => matching(
                self.meant_variant(args).await?.0.definition.pieces.iter().map(|kind| same(kind.name.clone())),
                typed,
            ),
            "game" => matching(self.games(command).await?, typed),
            "variant" => {
                let own = self.host.server_variants(&self.actor).await?.into_iter().map(|row| (row.name, row.key));
                let builtin = builtin_variants().map(|variant| (variant.name().to_owned(), variant.id().to_owned()));
                matching(own.chain(builtin.filter(|_| command != "variant remove")), typed)
            }
            "tournament" => {
                let records = self.host.tournaments(&self.actor, 4 * MENU_ENTRIES).await?;
                matching(
                    records
                        .into_iter()
                        .map(|record| (format!("#{} {}", record.id, record.name), format!("#{}", record.id))),
                    typed,
                )
            }
            "timezone" => matching(zones().map(same), &typed.replace(' ', "_")),
            "clock" => {
                let own =
                    typed.parse::<Control>().ok().filter(|_| !CLOCKS.contains(&typed)).map(|_| same(typed.to_owned()));
                let usual = CLOCKS.into_iter().filter(|&clock| clock != "none" || command != "tournament create");
                own.into_iter().chain(matching(usual.map(|clock| same(clock.to_owned())), typed)).collect()
            }
            _ => Vec::new(),
        };
        suggestions.truncate(MENU_ENTRIES);
        Ok(Answer::Suggestions(
            suggestions.into_iter().map(|(label, value)| (clip(&label, MAX_LABEL), value)).collect(),
        )
        .into())
    }

    /// The actor's running games and then, for a command that only looks, their finished ones.
    async fn games(&self, command: &str) -> Result<Vec<(String, String)>> {
        let reader = &self.actor.player;
        let running = self
            .host
            .inbox(&self.actor)
            .await?
            .into_iter()
            .filter(|game| command != "move" || game.waits_on(reader.id));
        let mut ids: Vec<GameId> = running.map(|game| game.id).collect();
        if ["board", "show", "export", "analyse"].contains(&command) {
            let recent = self.host.history(reader.id, self.actor.server, MENU_ENTRIES as u32).await?;
            ids.extend(recent.into_iter().filter(|id| !ids.contains(id)).collect::<Vec<_>>());
        }
        // One at a time, since a long game is large.
        let mut labelled = Vec::new();
        for id in ids {
            labelled.extend(
                self.host
                    .load_games(&[id])
                    .await?
                    .iter()
                    .map(|loaded| (game_label(loaded, reader).to_string(), id.to_string())),
            );
        }
        Ok(labelled)
    }
}

fn matching(all: impl IntoIterator<Item = (String, String)>, typed: &str) -> Vec<(String, String)> {
    let typed = typed.to_lowercase();
    all.into_iter().filter(|(label, value)| label.to_lowercase().contains(&typed) || value.contains(&typed)).collect()
}

/// The legal moves that the text may be the start of. What it already means comes first.
fn moves(position: &Position, typed: &str) -> Vec<(String, String)> {
    let meant = read_chat_move(position, typed).map_or_else(|error| error.choices, |mv| vec![mv]);
    let plain = |text: &str| text.to_lowercase().replace(['x', '-', '=', ' '], "").replace('0', "o");
    let typed = plain(typed);
    let rank = |mv: Move, san: &str| {
        if meant.contains(&mv) {
            Some(0)
        } else if plain(san).starts_with(&typed) {
            Some(1)
        } else if plain(&coordinates(position, mv)).starts_with(&typed) {
            Some(2)
        } else {
            plain(&describe_move(position, mv).to_string()).contains(&typed).then_some(3)
        }
    };
    let named = unmarked_moves(position).into_iter();
    let mut ranked: Vec<(usize, String, Move)> =
        named.filter_map(|(mv, san)| Some((rank(mv, &san)?, san, mv))).collect();
    // Pawn moves, whose SAN has no capital, come first.
    ranked.sort_by_cached_key(|(rank, san, mv)| (*rank, !mv.is_pawn_move(), san.clone()));
    let suggestion = |(_, _, mv): (usize, String, Move)| {
        (format!("{}{SEPARATOR}{}", san(position, mv), describe_move(position, mv)), value(position, mv))
    };
    ranked.into_iter().take(MENU_ENTRIES).map(suggestion).collect()
}

/// A move's coordinates. Where their first letter could also name a piece, the mover's letter goes before them.
fn value(position: &Position, mv: Move) -> String {
    let text = coordinates(position, mv);
    match position.piece_at(mv.from).filter(|_| read_chat_move(position, &text) != Ok(mv)) {
        Some(piece) => format!("{}{text}", position.variant().piece_type(piece.role).letter()),
        None => text,
    }
}
