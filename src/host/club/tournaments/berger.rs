//! Round-robin pairings by the Berger tables.

/// For each round, the numbers of White and Black in each game, counted from 0. With an odd number, one sits out.
pub(super) fn rounds(players: usize, is_double: bool) -> Vec<Vec<(usize, usize)>> {
    // The last seat stays put, changing colour each round, while the others turn round it.
    let seats = players.next_multiple_of(2);
    let last = seats - 1;
    let round = |number: usize| {
        let pivot = number * seats / 2 % last;
        let first = if number.is_multiple_of(2) {
            (pivot, last)
        } else {
            (last, pivot)
        };
        let rest =
            (1..seats / 2).map(|board| ((pivot + board) % last, (pivot + last - board) % last));
        std::iter::once(first)
            .chain(rest)
            .filter(|&(white, black)| white.max(black) < players)
            .collect()
    };
    let mut rounds: Vec<Vec<(usize, usize)>> = (0..last).map(round).collect();
    if is_double {
        let reversed = |round: &Vec<(usize, usize)>| {
            round.iter().map(|&(white, black)| (black, white)).collect()
        };
        rounds.extend(rounds.iter().map(reversed).collect::<Vec<_>>());
        // As FIDE advises, so that nobody has one colour three times running across the turn.
        if players >= 4 && players.is_multiple_of(2) {
            rounds.swap(last - 2, last - 1);
        }
    }
    rounds
}

#[cfg(test)]
mod tests {
    use std::collections::BTreeMap;

    use super::*;

    #[test]
    fn six_players_get_the_published_table() {
        let written = |round: &Vec<(usize, usize)>| {
            round
                .iter()
                .map(|(a, b)| format!("{}-{}", a + 1, b + 1))
                .collect::<Vec<_>>()
                .join(" ")
        };
        let table: Vec<String> = rounds(6, false).iter().map(written).collect();
        assert_eq!(
            table,
            [
                "1-6 2-5 3-4",
                "6-4 5-3 1-2",
                "2-6 3-1 4-5",
                "6-5 1-4 2-3",
                "3-6 4-2 5-1"
            ]
        );
    }

    /// Every case is tried, since there are only 62.
    #[test]
    fn everyone_meets_everyone_with_balanced_colours() {
        for (players, cycles) in (2..=32_usize).flat_map(|players| [(players, 1), (players, 2)]) {
            let rounds = rounds(players, cycles == 2);
            assert_eq!(rounds.len(), (players.next_multiple_of(2) - 1) * cycles);
            let mut met = BTreeMap::new();
            for &(white, black) in rounds.iter().flatten() {
                met.entry((white.min(black), white.max(black)))
                    .or_insert_with(Vec::new)
                    .push(white);
            }
            assert_eq!(met.len(), players * (players - 1) / 2);
            assert!(met.iter().all(|(pair, whites)| pair.0 != pair.1
                && whites.len() == cycles
                && whites.first() != whites.get(1)));
            for player in 0..players {
                let games = |round: &Vec<(usize, usize)>| {
                    round
                        .iter()
                        .filter(|game| game.0 == player || game.1 == player)
                        .count()
                };
                assert!(rounds.iter().all(|round| games(round) <= 1));
                let own = rounds
                    .iter()
                    .flatten()
                    .filter(|game| game.0 == player || game.1 == player);
                let colours: Vec<i32> = own
                    .map(|game| if game.0 == player { 1 } else { -1 })
                    .collect();
                assert_eq!(
                    colours.iter().sum::<i32>().abs(),
                    i32::from(cycles == 1 && players % 2 == 0)
                );
                assert!(
                    colours
                        .windows(3)
                        .all(|run| run.iter().sum::<i32>().abs() < 3),
                    "{players} {cycles}: {colours:?}"
                );
            }
        }
    }
}
