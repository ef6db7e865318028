//! Ranking a tournament: by points, then its tie-break, then the games among those still level.

use std::cmp::Reverse;

/// One player's place. Scores are whole numbers of half points, so the tie-break is in quarters.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Line {
    /// The player's number, counted from 0.
    pub entrant: usize,
    /// From 1. Those whom nothing separates share one.
    pub place: usize,
    pub halves: u32,
    pub quarters: u32,
}

#[derive(Clone, Copy)]
pub(super) enum TieBreak {
    /// Each opponent's score, times the result against them.
    SonnebornBerger,
    /// The sum of the opponents' scores. A bye is a game against oneself.
    Buchholz,
}

/// The lines in order. A score is a player, their opponent and the player's half points. Those who withdrew come last.
pub(super) fn rank(
    withdrawn: &[bool],
    scores: &[(usize, usize, u32)],
    tie_break: TieBreak,
) -> Vec<Line> {
    let players = 0..withdrawn.len();
    let weighted = |player: usize, weight: &dyn Fn(usize) -> u32| -> u32 {
        scores
            .iter()
            .filter(|score| score.0 == player)
            .map(|&(_, opponent, halves)| halves * weight(opponent))
            .sum()
    };
    let halves: Vec<u32> = players
        .clone()
        .map(|player| weighted(player, &|_| 1))
        .collect();
    let quarters: Vec<u32> = players
        .clone()
        .map(|player| match tie_break {
            TieBreak::SonnebornBerger => weighted(player, &|opponent| halves[opponent]),
            TieBreak::Buchholz => scores
                .iter()
                .filter(|score| score.0 == player)
                .map(|score| 2 * halves[score.1])
                .sum(),
        })
        .collect();
    let level = |player: usize| (!withdrawn[player], halves[player], quarters[player]);
    let merit = |player: usize| {
        (
            level(player),
            weighted(player, &|opponent| {
                u32::from(opponent != player && level(opponent) == level(player))
            }),
        )
    };
    let merits: Vec<_> = players.clone().map(merit).collect();
    let place = |player: usize| {
        1 + merits
            .iter()
            .filter(|&&other| other > merits[player])
            .count()
    };
    let mut lines: Vec<Line> = players
        .map(|entrant| Line {
            entrant,
            place: place(entrant),
            halves: halves[entrant],
            quarters: quarters[entrant],
        })
        .collect();
    lines.sort_by_key(|line| Reverse(merits[line.entrant]));
    lines
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Each game is White, Black and White's half points.
    fn places(withdrawn: &[bool], games: &[(usize, usize, u32)]) -> Vec<(usize, usize)> {
        let scores: Vec<_> = games
            .iter()
            .flat_map(|&(a, b, halves)| [(a, b, halves), (b, a, 2 - halves)])
            .collect();
        rank(withdrawn, &scores, TieBreak::SonnebornBerger)
            .iter()
            .map(|line| (line.place, line.entrant))
            .collect()
    }

    /// 0, 1 and 2 have 2½. Sonneborn-Berger gives 1 the lead, with 4¾ against 4, and then 2 has beaten 0.
    const GAMES: [(usize, usize, u32); 10] = [
        (0, 1, 2),
        (0, 2, 0),
        (0, 3, 1),
        (0, 4, 2),
        (1, 2, 2),
        (1, 3, 2),
        (1, 4, 1),
        (2, 3, 1),
        (2, 4, 2),
        (3, 4, 2),
    ];

    #[test]
    fn ties_fall_to_sonneborn_berger_and_then_to_the_direct_game() {
        assert_eq!(
            places(&[false; 5], &GAMES),
            [(1, 1), (2, 2), (3, 0), (4, 3), (5, 4)]
        );
    }

    #[test]
    fn buchholz_adds_the_opponents_scores_and_takes_a_bye_for_ones_own() {
        let scores = [
            (0, 1, 2),
            (1, 0, 0),
            (2, 2, 2),
            (2, 0, 1),
            (0, 2, 1),
            (1, 1, 2),
        ];
        let lines = rank(&[false; 3], &scores, TieBreak::Buchholz);
        let figures: Vec<_> = lines
            .iter()
            .map(|line| (line.entrant, line.halves, line.quarters))
            .collect();
        assert_eq!(figures, [(2, 3, 12), (0, 3, 10), (1, 2, 10)]);
    }

    #[test]
    fn a_player_who_withdrew_cannot_win() {
        assert_eq!(
            places(&[false, true, false, false, false], &GAMES),
            [(1, 2), (2, 0), (3, 3), (4, 4), (5, 1)]
        );
    }

    #[test]
    fn those_whom_nothing_separates_share_a_place() {
        assert_eq!(
            places(&[false; 3], &[(0, 1, 2), (1, 2, 2), (2, 0, 2)]),
            [(1, 0), (1, 1), (1, 2)]
        );
    }
}
