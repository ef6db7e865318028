//! Checking the keys that are not about moves: royalty, hands, goals, shuffles and the like.

use super::file::File;
use super::{Fault, Place, piece};
use crate::language::{Text, text};
use crate::rules::{
    BareKing, Board, Checks, Goal, Laws, PieceType, Race, Role, Royalty, Shuffle, Stalemate,
};

pub(super) fn laws(file: &File, board: Option<Board>, faults: &mut Vec<Fault>) -> Laws {
    let goal = file
        .goal
        .as_deref()
        .zip(board)
        .map(|(text, board)| goal(text, board));
    if let Some(None) = goal {
        faults.push((Place::Key("goal"), text!("definition-goal")));
    }
    Laws {
        royal: file.royal,
        hands: file.hands,
        blast: file.blast,
        captures: file.captures,
        checks: file.checks,
        checks_to_win: file.checks_to_win.map(Into::into),
        goal: goal.flatten(),
        race: file.race,
        stalemate: file.stalemate,
        bare_king: file.bare_king,
        quiet_moves: file
            .quiet_moves
            .map_or(Laws::ORTHODOX.quiet_moves, Into::into),
        first_move_in_check: file
            .first_move_in_check
            .unwrap_or(Laws::ORTHODOX.first_move_in_check),
    }
}

fn goal(text: &str, board: Board) -> Option<Goal> {
    Some(match text {
        "centre" | "center" => Goal::Centre,
        "top-rank" => Goal::TopRank,
        "far-rank" => Goal::FarRank,
        _ => {
            let names = text.split([' ', ',']).filter(|name| !name.is_empty());
            let squares: Vec<_> = names
                .map(|name| board.parse_square(name))
                .collect::<Option<_>>()?;
            squares.first()?;
            Goal::Squares(squares)
        }
    })
}

/// The mixes of rules that make no sense.
pub(super) fn conflicts(
    file: &File,
    laws: &Laws,
    pieces: &[PieceType],
    castles: bool,
) -> Vec<Fault> {
    let mut faults = Vec::new();
    let mut refuse = |is_at_fault: bool, key: &'static str, cause: Text| {
        if is_at_fault {
            faults.push((Place::Key(key), cause));
        }
    };
    let has_goal = file.goal.is_some();
    let counts_checks = laws.checks_to_win.is_some();
    let forbids_checks = laws.checks == Checks::Forbidden;
    let bares = laws.bare_king == BareKing::Loses;
    let of_kings = [
        ("castling", castles),
        ("goal", has_goal),
        ("checks", forbids_checks),
    ];
    for (key, is_set) in of_kings {
        refuse(
            is_set && laws.royal == Royalty::Neither,
            "royal",
            text!("mix-needs-a-king", key),
        );
    }
    for (key, is_set) in [("checks_to_win", counts_checks), ("bare_king", bares)] {
        refuse(
            is_set && laws.royal != Royalty::Both,
            key,
            text!("mix-needs-both-kings", key),
        );
    }
    refuse(
        counts_checks && forbids_checks,
        "checks",
        text!("mix-counts-forbidden-checks"),
    );
    let ends_otherwise = has_goal
        || bares
        || counts_checks
        || laws.has_blasts()
        || laws.stalemate != Stalemate::Draw;
    let is_unwinnable = forbids_checks && !ends_otherwise && laws.royal != Royalty::Neither;
    refuse(is_unwinnable, "checks", text!("mix-no-win"));
    refuse(
        laws.race != Race::FirstWins && !has_goal,
        "race",
        text!("mix-race"),
    );
    if laws.has_hands() {
        refuse(laws.has_blasts(), "hands", text!("mix-hands-blast"));
        refuse(
            !file.promote_if_lost.is_empty(),
            "hands",
            text!("mix-hands-lost"),
        );
        refuse(
            file.quiet_moves.is_some(),
            "hands",
            text!("mix-hands-quiet"),
        );
        refuse(
            pieces.iter().filter(|kind| kind.promotes).count() > 1,
            "hands",
            text!("mix-hands-promoted"),
        );
    }
    faults
}

pub(super) fn shuffle(
    file: &File,
    pieces: &[PieceType],
    faults: &mut Vec<Fault>,
) -> Option<Shuffle> {
    let earlier = faults.len();
    let mut roles = |letters: &mut dyn Iterator<Item = char>| -> Vec<Role> {
        let mut known = |letter| {
            piece::role(pieces, letter)
                .map_err(|cause| faults.push((Place::Key("shuffle"), cause)))
                .ok()
        };
        letters.filter_map(&mut known).collect()
    };
    let groups: Vec<Vec<Role>> = file
        .shuffle
        .iter()
        .map(|group| roles(&mut group.chars()))
        .collect();
    let opposite_colors = roles(&mut file.opposite_colors.iter().copied());
    let shuffled = groups.concat();
    let is_repeated = (1..shuffled.len()).any(|at| shuffled[..at].contains(&shuffled[at]));
    if is_repeated || file.shuffle.iter().any(|group| group.chars().count() < 2) {
        faults.push((Place::Key("shuffle"), text!("definition-shuffle")));
    }
    if !opposite_colors.iter().all(|role| shuffled.contains(role)) {
        faults.push((Place::Key("shuffle"), text!("definition-opposite-colors")));
    }
    (!groups.is_empty() && faults.len() == earlier).then_some(Shuffle {
        groups,
        opposite_colors,
    })
}
