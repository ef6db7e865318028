//! What a diagram's `key=value` settings say about play.

use crate::notation::betza::extend_unique;
use crate::notation::variant::Problem;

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

/// Keys for rules that we do not have: the key, the value that leaves its rule out, and the rule.
const UNSUPPORTED: &[(&str, &str, &str)] = &[
    ("holdingsType", "0", "pieces in hand"),
    ("promoOffset", "0", "promotion as in shogi, of each piece to a type of its own"),
    ("shuffle", "", "a shuffled array"),
    ("stalemate", "draw", "a stalemate that is no draw"),
    ("baring", "", "losing by a bare King"),
    ("counterbare", "", "losing by a bare King"),
    ("iron", "", "pieces that cannot be captured"),
    ("protected", "", "limits on trading pieces"),
    ("counterStrike", "", "limits on trading pieces"),
    ("antiTrade", "", "limits on trading pieces"),
    ("tradeThreshold", "", "limits on trading pieces"),
    ("autoGate", "0", "gating pieces onto the board"),
    ("zonal", "0", "confining pieces to zones"),
    ("morph", "", "pieces that change type on certain squares"),
    ("captureMatrix", "", "special rules for certain captures"),
    ("spell", "", "pieces that affect their neighbours"),
    ("trackPieces", "0", "pieces that affect their neighbours"),
];

pub(super) fn affects_play(key: &str) -> bool {
    let honoured =
        ["files", "ranks", "firstRank", "promoZone", "maxPromote", "castleFlip", "promoChoice", "symmetry", "royal"];
    honoured.into_iter().chain(UNSUPPORTED.iter().map(|entry| entry.0)).any(|known| known == key)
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
        };
        for setting in settings {
            if let Err(cause) = read.apply(setting) {
                problems.push(Problem { line: Some(setting.line), cause });
            }
        }
        // With `promoOffset`, which is refused, `promoChoice` means nothing.
        if settings.iter().any(|setting| setting.key == "promoOffset" && setting.value != "0") {
            read.promoting = 0;
        }
        read
    }

    fn apply(&mut self, Setting { key, value, .. }: &Setting) -> Result<(), String> {
        let number = || value.parse::<u8>().map_err(|_| format!("`{key}` must be a whole number from 0 to 255"));
        match key.as_str() {
            "files" => self.files = number()?,
            "ranks" => self.ranks = number()?,
            "firstRank" => self.first_rank = number()?,
            "promoZone" => self.promotion_ranks = number()?,
            "maxPromote" => self.promoting = number()?,
            "castleFlip" => self.mirror_castling = number()? != 0,
            "promoChoice" => self.choices.clone_from(value),
            "symmetry" => {
                self.symmetry = match value.as_str() {
                    "mirror" => Symmetry::Mirror,
                    "rotate" => Symmetry::Rotate,
                    "none" | "" => Symmetry::None,
                    _ => return Err("`symmetry` must be mirror, rotate or none".to_owned()),
                }
            }
            "royal" => extend_unique(&mut self.royals, [value.clone()]),
            // With one King a side, losing all of them is losing any.
            "extinction" => {}
            _ if DISPLAY.contains(&key.as_str()) => {}
            _ => match UNSUPPORTED.iter().find(|entry| entry.0 == key) {
                Some((_, off, _)) if value == off => {}
                Some((_, _, rule)) => return Err(format!("`{key}` is not supported: it asks for {rule}")),
                None => {
                    return Err(format!(
                        "`{key:.40}` is no setting that I know; if it does not affect play, take it out"
                    ));
                }
            },
        }
        Ok(())
    }
}
