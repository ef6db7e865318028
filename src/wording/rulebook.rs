//! A variant's rules in words, generated from its data.

use std::sync::Arc;

use super::laws;
use crate::language::{Locale, Text, ToText, text};
use crate::lessons::{Topic, is_familiar};
use crate::notation::{builtin_variant, fen, help_of, letter_of};
use crate::render::plural;
use crate::rules::{Color, Deferral, PieceClass, PieceType, Position, Variant, Wing};

/// The pieces of chess that pawns promote to, in the order that players know.
const ORTHODOX_CHOICES: [&str; 4] = ["Queen", "Rook", "Bishop", "Knight"];

/// The pieces with their letters.
pub fn legend_line(variant: &Variant) -> Text {
    let entries = variant.definition.pieces.iter().map(|kind| {
        Text::sentences([
            letter_of(variant, kind).edited(|letter| format!("**{letter}**")),
            kind.to_text(),
        ])
    });
    Text::join(entries, " · ")
}

/// The variant's name and pieces, and then all that a chess player needs to be told.
pub fn rules_lines(variant: &Variant) -> Vec<Text> {
    let opening = Text::sentences([text!("rules-name", name = variant), introduction(variant)]);
    let mut lines = vec![opening, legend_line(variant)];
    let unfamiliar = variant
        .definition
        .pieces
        .iter()
        .filter(|kind| !is_familiar(kind));
    let notes = differences(
        variant,
        unfamiliar.map(|kind| describe_piece(variant, kind)),
    );
    if !notes.is_empty() {
        lines.push(text!("rules-differences"));
    }
    lines.extend(
        notes
            .into_iter()
            .map(|note| Text::sentences(["-".to_text(), note])),
    );
    lines
}

/// The rules without markup, and the starting position as a FEN.
pub fn plain_rules(variant: &Arc<Variant>, locale: Locale) -> String {
    let mut lines = rules_lines(variant);
    lines.push(text!("rules-start", fen = fen(&Position::start(variant))));
    Text::join(lines, "\n").words(locale).replace("**", "")
}

/// The rules other than how the pieces move, for where those are shown beside them.
pub fn general_rules(variant: &Variant) -> Vec<Text> {
    let mut lines = vec![introduction(variant)];
    lines.extend(differences(variant, std::iter::empty()));
    lines
}

fn introduction(variant: &Variant) -> Text {
    let credit = &variant.definition.credit;
    let credit = (!credit.is_empty()).then(|| text!("rules-credit", credit = Text::term(credit)));
    Text::sentences([Text::term(variant.summary()), credit.unwrap_or_default()])
}

/// What is not as in chess, with the lines on the `pieces` in their place.
fn differences(variant: &Variant, pieces: impl Iterator<Item = Text>) -> Vec<Text> {
    let Some(chess) = builtin_variant("chess") else {
        return Vec::new();
    };
    let board = variant.board();
    let mut notes = Vec::new();
    if board != chess.board() {
        notes.push(text!(
            "rules-board",
            files = board.files(),
            ranks = board.ranks()
        ));
    }

    notes.extend(back_to_back(variant));
    notes.extend(laws::all(variant));
    notes.extend(pieces);
    let terms = || {
        variant
            .definition
            .pieces
            .iter()
            .flat_map(|kind| &kind.movements)
            .map(|movement| movement.terms)
    };
    if variant.pawn().is_some()
        && !(terms().any(|terms| terms.exposed) && terms().any(|terms| terms.en_passant))
    {
        notes.push(text!("rules-no-en-passant"));
    }
    let promotion = Promotion::of(variant);
    if promotion != Promotion::of(&chess) {
        notes.push(promotion.describe());
    }
    let castling = CastlingKind::of(variant);
    if castling != CastlingKind::of(&chess) {
        notes.push(castling.describe());
    }
    notes
}

fn back_to_back(variant: &Variant) -> Option<Text> {
    variant
        .starts_low(Color::Black)
        .then(|| text!("rules-back-to-back"))
}

/// The rule that a lesson teaches.
pub fn rule_of(variant: &Variant, topic: Topic) -> Text {
    match topic {
        Topic::Piece(letter) => variant
            .role(letter)
            .map(|role| help_of(variant.piece_type(role)))
            .unwrap_or_default(),
        Topic::Promotion => Text::sentences(
            back_to_back(variant)
                .into_iter()
                .chain([Promotion::of(variant).describe()]),
        ),
        Topic::Winning => Text::sentences(laws::winning(variant)),
        Topic::Drops => laws::drops(variant).unwrap_or_default(),
        Topic::Castling => CastlingKind::of(variant).describe(),
    }
}

/// A piece's name, letter and moves.
pub fn piece_line(variant: &Variant, kind: &PieceType) -> Text {
    text!(
        "rules-piece",
        name = kind,
        letter = letter_of(variant, kind),
        help = help_of(kind)
    )
}

fn terms<'a>(names: impl IntoIterator<Item = &'a &'a str>) -> impl Iterator<Item = Text> {
    names.into_iter().map(|name| Text::term(name))
}

fn describe_piece(variant: &Variant, kind: &PieceType) -> Text {
    let mut sentences = vec![piece_line(variant, kind)];
    if kind.class == PieceClass::King && kind.name() != "King" {
        sentences.push(text!("rules-royal"));
    }
    Text::sentences(sentences)
}

/// What a player needs to know of promotion.
#[derive(PartialEq)]
struct Promotion<'a> {
    promoting: Vec<&'a str>,
    choices: Vec<&'a str>,
    ranks: u8,
    deferral: Deferral,
    /// The choices that must first have been lost, each with its spares.
    rationed: Vec<(&'a str, u8)>,
}

impl Promotion<'_> {
    fn of(variant: &Variant) -> Promotion<'_> {
        let rule = &variant.definition.promotion;
        let mut choices: Vec<&str> = rule
            .choices
            .iter()
            .map(|&role| variant.piece_type(role).name())
            .collect();
        if choices.iter().all(|name| ORTHODOX_CHOICES.contains(name)) {
            choices.sort_by_key(|name| ORTHODOX_CHOICES.iter().position(|known| known == name));
        }
        let is_only_last_rank = rule.deferral == Deferral::BeforeLastRank && rule.ranks == 1;
        Promotion {
            promoting: variant
                .definition
                .pieces
                .iter()
                .filter(|kind| kind.promotes)
                .map(PieceType::name)
                .collect(),
            choices,
            ranks: rule.ranks,
            rationed: rule
                .rationed
                .iter()
                .map(|&(role, spares)| (variant.piece_type(role).name(), spares))
                .collect(),
            deferral: if is_only_last_rank {
                Deferral::Never
            } else {
                rule.deferral
            },
        }
    }

    fn describe(&self) -> Text {
        if self.promoting.is_empty() {
            return text!("rules-no-promotion");
        }
        let pieces = Text::all(terms(&self.promoting).map(plural));
        let rule = text!(
            "rules-promotion",
            pieces,
            ranks = self.ranks,
            choices = Text::any(terms(&self.choices))
        );
        let duty = match self.deferral {
            Deferral::Never => Text::default(),
            Deferral::BeforeLastRank => text!("rules-promotion-deferred"),
            Deferral::Anywhere => text!("rules-promotion-optional"),
        };
        let mut sentences = vec![rule, duty];
        if self.rationed.len() == self.choices.len() {
            sentences.push(text!("rules-promotion-all-lost"));
        } else if !self.rationed.is_empty() {
            sentences.push(text!(
                "rules-promotion-lost",
                choices = Text::any(self.rationed.iter().map(|choice| Text::term(choice.0)))
            ));
        }
        let spared = self.rationed.iter().filter(|choice| choice.1 > 0);
        sentences.extend(spared.map(|&(name, spares)| {
            text!("rules-promotion-spares", name = Text::term(name), spares)
        }));
        Text::sentences(sentences)
    }
}

/// What a player needs to know of castling.
#[derive(PartialEq)]
enum CastlingKind<'a> {
    None,
    /// To any square towards a partner, at least that many files away.
    Free {
        partners: Vec<&'a str>,
        files: u8,
        advances: bool,
        example: Option<String>,
    },
    /// That many files, on both wings.
    Fixed {
        partners: Vec<&'a str>,
        files: u8,
    },
    /// From wherever a shuffle has put them, to these squares on White's side.
    Shuffled {
        partners: Vec<&'a str>,
        landings: Vec<(String, String)>,
    },
    Listed {
        partners: Vec<&'a str>,
        squares: Vec<String>,
        must_name_square: bool,
    },
}

impl CastlingKind<'_> {
    fn of(variant: &Variant) -> CastlingKind<'_> {
        let Some(rule) = &variant.definition.castling else {
            return CastlingKind::None;
        };
        let board = variant.board();
        let all = || {
            Color::ALL
                .into_iter()
                .flat_map(|color| variant.castlings(color))
        };
        let mut partners: Vec<&str> = all()
            .map(|castling| variant.piece_type(castling.partner).name())
            .collect();
        partners.sort();
        partners.dedup();
        let distances = || {
            all().map(|castling| {
                board
                    .file_of(castling.king_from)
                    .abs_diff(board.file_of(castling.king_to))
            })
        };
        let files = distances().min().unwrap_or(0);
        let squares: Vec<String> = all().map(|castling| board.name(castling.king_to)).collect();
        let has_wing = |color, wing| {
            variant
                .castlings(color)
                .iter()
                .any(|castling| castling.wing == wing)
        };
        let has_both_wings = |color| has_wing(color, Wing::Higher) && has_wing(color, Wing::Lower);
        if variant.shuffles_castling() && !rule.is_free() {
            let landings = variant.castlings(Color::White).iter();
            CastlingKind::Shuffled {
                partners,
                landings: landings
                    .map(|castling| {
                        (
                            board.name(castling.king_to),
                            board.name(castling.partner_to),
                        )
                    })
                    .collect(),
            }
        } else if rule.is_free() && rule.partner.is_some() {
            CastlingKind::Free {
                partners,
                files,
                advances: rule.advances,
                example: squares.into_iter().next(),
            }
        } else if distances().all(|other| other == files)
            && Color::ALL
                .into_iter()
                .filter(|&color| variant.laws().royal.has(color))
                .all(has_both_wings)
        {
            CastlingKind::Fixed { partners, files }
        } else {
            CastlingKind::Listed {
                partners,
                squares,
                must_name_square: rule.is_free(),
            }
        }
    }

    fn describe(&self) -> Text {
        let naming = |square: &String| text!("rules-castling-square", square);
        match self {
            CastlingKind::None => text!("rules-no-castling"),
            CastlingKind::Free {
                partners,
                files,
                advances,
                example,
            } => {
                let partner = Text::any(terms(partners));
                let mut sentences = vec![if *files > 1 {
                    text!("rules-castling-free-far", partner, files)
                } else {
                    text!("rules-castling-free", partner)
                }];
                if *advances {
                    sentences.push(text!("rules-castling-advances"));
                }
                sentences.extend(example.as_ref().map(naming));
                Text::sentences(sentences)
            }
            CastlingKind::Shuffled { partners, landings } => {
                let pairs = landings
                    .iter()
                    .map(|(king, partner)| text!("rules-castling-landing", king, partner));
                text!(
                    "rules-castling-shuffled",
                    partner = Text::any(terms(partners)),
                    landings = Text::join(pairs, "; ")
                )
            }
            CastlingKind::Fixed { partners, files } => {
                text!(
                    "rules-castling-fixed",
                    files,
                    partner = Text::any(terms(partners))
                )
            }
            CastlingKind::Listed {
                partners,
                squares,
                must_name_square,
            } => {
                let mut sentences = vec![text!(
                    "rules-castling-listed",
                    partner = Text::any(terms(partners)),
                    squares = Text::any(squares)
                )];
                if *must_name_square {
                    sentences.extend(squares.first().map(naming));
                }
                Text::sentences(sentences)
            }
        }
    }
}
