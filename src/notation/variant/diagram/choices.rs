//! `promoChoice`: what a diagram's pieces promote to.

use super::settings::Settings;
use crate::language::{Text, text};
use crate::notation::betza::extend_unique;
use crate::notation::variant::file::Compulsion;

/// The indexes of the types that may be chosen, and where a piece may not stay as it is.
pub(super) fn read(
    settings: &Settings,
    ids: &[String],
    royal: usize,
) -> Result<(Vec<usize>, Compulsion), Text> {
    let promoting = usize::from(settings.promoting);
    let mut chosen = Vec::new();
    let mut compulsion = Compulsion::Always;
    if promoting == 0 {
        return Ok((chosen, compulsion));
    } else if settings.choices.is_empty() {
        return Ok((
            (1..ids.len()).filter(|&index| index != royal).collect(),
            compulsion,
        ));
    }
    let unsupported = |rule: Text| Err(text!("diagram-promotion", rule));
    let mut rest = settings.choices.as_str();
    while let Some(symbol) = rest.chars().next() {
        let (text, spares_last_rank) = rest
            .strip_prefix('!')
            .map_or((rest, false), |text| (text, true));
        let longest = ids
            .iter()
            .filter(|id| !id.is_empty() && text.starts_with(*id))
            .max_by_key(|id| id.len());
        let Some(id) = longest else {
            match symbol {
                '*' => return unsupported(text!("feature-promotion-to-captured")),
                '0'..='9' => return unsupported(text!("feature-promotion-by-rank")),
                // The diagram passes over ids that no piece has, as its default list needs.
                _ => rest = &rest[symbol.len_utf8()..],
            }
            continue;
        };
        rest = &text[id.len()..];
        let named: Vec<usize> = (0..ids.len())
            .filter(|&index| ids[index] == *id && index != royal)
            .collect();
        match named[..] {
            [] => return unsupported(text!("feature-promotion-to-king")),
            [0] if promoting == 1 => {
                compulsion = if spares_last_rank {
                    Compulsion::LastRank
                } else {
                    Compulsion::Never
                }
            }
            _ if named.iter().any(|&index| index < promoting) => {
                return unsupported(text!("feature-promotion-twice"));
            }
            _ if spares_last_rank => return unsupported(text!("feature-promotion-by-rank")),
            _ => extend_unique(&mut chosen, named),
        }
    }
    Ok((chosen, compulsion))
}
