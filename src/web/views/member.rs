//! Who is signed in, and how they like their boards.

use serde::Serialize;

use crate::model::Player;
use crate::render::Theme;

#[derive(Serialize)]
pub struct MemberView {
    name: String,
    theme: Theme,
    letters: bool,
    confirms: bool,
}

impl MemberView {
    pub fn new(player: &Player) -> MemberView {
        let settings = &player.settings;
        MemberView {
            name: player.name.clone(),
            theme: settings.style.theme,
            letters: settings.style.letters,
            confirms: !settings.skips_confirm,
        }
    }
}
