//! What a diagram's `key=value` settings say about play.

use crate::language::{Text, text};
use crate::notation::betza::extend_unique;
use crate::notation::variant::Problem;
use crate::rules::Stalemate;

/// `key=value`.
pub(super) struct Setting {
    pub line: usize,
    pub key: String,
    pub value: String,
}

/// Keys that only change how the diagram looks.
const DISPLAY: &[&str] = &[
    "background",
    "blackPrefix",
    "borders",
    "coordColor",
    "darkShade",
    "enableAI",
    "graphicsDir",
    "graphicsType",
    "holeColor",
    "lightShade",
    "newClick",
    "oddShade",
    "rimColor",
    "satellite",
    "shady",
    "squareSize",
    "startShade",
    "theme",
    "useMarkers",
    "whitePrefix",
];

/// If a key is for a rule that we do not have: the value that leaves the rule out, and the rule.
fn unsupported(key: &str) -> Option<(&'static str, Text)> {
    Some(match key {
        "holdingsType" => ("0", text!("feature-hands")),
        "promoOffset" => ("0", text!("feature-shogi-promotion")),

        "baring" | "counterbare" => ("", text!("feature-baring")),
        "iron" => ("", text!("feature-iron")),
        "protected" | "counterStrike" | "antiTrade" | "tradeThreshold" => {
            ("", text!("feature-trade-limits"))
        }
        "autoGate" => ("0", text!("feature-gating")),
        "zonal" => ("0", text!("feature-zones")),
        "morph" => ("", text!("feature-morph")),
        "captureMatrix" => ("", text!("feature-capture-rules")),
        "spell" => ("", text!("feature-spells")),
        "trackPieces" => ("0", text!("feature-spells")),
        _ => return None,
    })
}

pub(super) fn affects_play(key: &str) -> bool {
    let honoured = [
        "files",
        "ranks",
        "firstRank",
        "promoZone",
        "maxPromote",
        "castleFlip",
        "promoChoice",
        "symmetry",
        "royal",
        "shuffle",
        "stalemate",
    ];
    honoured.contains(&key) || unsupported(key).is_some()
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Symmetry {
    Mirror,
    Rotate,
    None,
}

pub(super) struct Settings {
    pub files: u8,
    pub ranks: u8,
    pub first_rank: u8,
    pub symmetry: Symmetry,
    pub promotion_ranks: u8,
    /// How many of the types, from the first, promote.
    pub promoting: u8,
    pub choices: String,
    /// Each royal type's number or id. With none, the last type is royal.
    pub royals: Vec<String>,
    pub mirror_castling: bool,
    pub shuffle: String,
    pub stalemate: Stalemate,
}

impl Settings {
    pub fn read(settings: &[Setting], problems: &mut Vec<Problem>) -> Settings {
        let mut read = Settings {
            files: 8,
            ranks: 8,
            first_rank: 1,
            symmetry: Symmetry::Mirror,
            promotion_ranks: 1,
            promoting: 1,
            choices: "QNRB".to_owned(),
            royals: Vec::new(),
            mirror_castling: false,
            shuffle: String::new(),
            stalemate: Stalemate::Draw,
        };
        for setting in settings {
            if let Err(cause) = read.apply(setting) {
                problems.push(Problem {
                    line: Some(setting.line),
                    cause,
                });
            }
        }
        // With `promoOffset`, which is refused, `promoChoice` means nothing.
        if settings
            .iter()
            .any(|setting| setting.key == "promoOffset" && setting.value != "0")
        {
            read.promoting = 0;
        }
        read
    }

    fn apply(&mut self, Setting { key, value, .. }: &Setting) -> Result<(), Text> {
        let number = || {
            value
                .parse::<u8>()
                .map_err(|_| text!("diagram-number", key))
        };
        match key.as_str() {
            "files" => self.files = number()?,
            "ranks" => self.ranks = number()?,
            "firstRank" => self.first_rank = number()?,
            "promoZone" => self.promotion_ranks = number()?,
            "maxPromote" => self.promoting = number()?,
            "castleFlip" => self.mirror_castling = number()? != 0,
            "promoChoice" => self.choices.clone_from(value),
            "shuffle" => self.shuffle.clone_from(value),
            // The diagram gives the result for the side that stalemates.
            "stalemate" => {
                self.stalemate = match value.as_str() {
                    "draw" => Stalemate::Draw,
                    "win" => Stalemate::Loss,
                    "loss" => Stalemate::Win,
                    _ => return Err(text!("diagram-stalemate")),
                }
            }
            "symmetry" => {
                self.symmetry = match value.as_str() {
                    "mirror" => Symmetry::Mirror,
                    "rotate" => Symmetry::Rotate,
                    "none" | "" => Symmetry::None,
                    _ => return Err(text!("diagram-symmetry")),
                }
            }
            "royal" => extend_unique(&mut self.royals, [value.clone()]),
            // With one King a side, losing all of them is losing any.
            "extinction" => {}
            _ if DISPLAY.contains(&key.as_str()) => {}
            _ => match unsupported(key) {
                Some((off, _)) if value == off => {}
                Some((_, rule)) => return Err(text!("diagram-unsupported", key, rule)),
                None => return Err(text!("diagram-unknown-key", key = format!("{key:.40}"))),
            },
        }
        Ok(())
    }
}
