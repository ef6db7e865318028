//! The slash commands, one file each.
//!
//! Commands are a promise: add commands and optional parameters, and never rename or remove one.

use super::spec::Command;

/// Declares each file, and lists its commands. `cargo fmt` does not look in here, so `.ci/run` names the files.
macro_rules! commands {
    ($($file:ident: $($command:ident),+;)*) => {
        $(pub(super) mod $file;)*

        /// In the order of `/help`.
        pub const COMMANDS: &[Command] = &[$($(Command::of::<$file::$command>()),+),*];
    };
}

commands! {
    play: Play;
    challenge: Challenge;
    make_move: MakeMove;
    board: Board;
    games: Games;
    web: Web;
    draw: Draw;
    resign: Resign;
    conditional: If;
    show: Show;
    rules: Rules;
    learn: Learn;
    puzzle: Puzzle;
    analyse: Analyse;
    note: Note;
    export: Export;
    game: Takeback, Abort, GiveTime, Nudge, Claim;
    vacation: Vacation;
    settings: ChangeSettings;
    profile: Profile;
    leaderboard: Leaderboard;
    vote_game: StartVoteGame;
    vote: Vote;
ladder: ShowLadder;
new_tournament: Create;
    tournament: Show, Join, Leave, Start, Cancel, Export;
    variant: Add, Edit, Playtest, List, Export, Remove;
    block: Block, Unblock;
    privacy: ManagePrivacy;
    help: Help;
    admin: ServerSettings, Check, Adjudicate, Abort, Reopen, MoveGame, Log;
}

impl Command {
    pub fn named(name: &str) -> Option<&'static Command> {
        COMMANDS.iter().find(|command| command.name == name)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::chat::spec::Parameter;

    #[test]
    fn the_manual_lists_every_command_with_its_parameters() {
        let manual = include_str!("../../../docs/commands.md");
        for command in COMMANDS {
            let usage = |parameter: &Parameter| {
                if parameter.required {
                    format!(" {}", parameter.name)
                } else {
                    format!(" [{}]", parameter.name)
                }
            };
            let row = format!(
                "| `/{}{}` |",
                command.name,
                command.parameters.iter().map(usage).collect::<String>()
            );
            assert!(manual.contains(&row), "docs/commands.md lacks {row}");
        }
    }
}
