use std::collections::HashSet;

use super::swiss::{Card, Round, pair};

/// A tournament in which players come late, leave early and get random results. Gives how many ever sat out unpaid.
fn play(entrants: usize, rounds: usize, churn: u8, random: &mut fastrand::Rng) -> usize {
    let mut cards = vec![Card::default(); entrants];
    let mut present: Vec<usize> = (0..entrants)
        .filter(|_| random.u8(..100) >= churn)
        .collect();
    let mut waiting: Vec<usize> = (0..entrants)
        .filter(|player| !present.contains(player))
        .collect();
    let (mut met, mut left_out) = (HashSet::new(), 0);
    for _ in 0..rounds {
        let card = |&player: &usize| Card {
            opponents: (0..present.len())
                .filter(|&at| met.contains(&(player, present[at])))
                .collect(),
            ..cards[player].clone()
        };
        let Round { games, byes } = pair(&present.iter().map(card).collect::<Vec<_>>());
        let seated: Vec<usize> = games
            .iter()
            .flat_map(|&game| <[usize; 2]>::from(game))
            .chain(byes.clone())
            .collect();
        assert_eq!(seated.iter().collect::<HashSet<_>>().len(), seated.len());
        left_out += present.len() - seated.len() + byes.len().saturating_sub(1);
        for (white, black) in games
            .into_iter()
            .map(|(white, black)| (present[white], present[black]))
        {
            assert!(
                met.insert((white, black)) && met.insert((black, white)),
                "a repeat"
            );
            let halves = random.u32(..3);
            for (player, is_white, halves) in [(white, true, halves), (black, false, 2 - halves)] {
                let card = &mut cards[player];
                card.halves += halves;
                card.whites.push(is_white);
                let whites = card.whites.iter().filter(|&&had| had).count();
                assert!((2 * whites).abs_diff(card.whites.len()) <= 2, "{card:?}");
                assert!(!card.whites.ends_with(&[is_white; 3]), "{card:?}");
            }
        }
        for bye in byes {
            let card = &mut cards[present[bye]];
            assert!(
                !std::mem::replace(&mut card.has_had_bye, true),
                "a second bye"
            );
            card.halves += 2;
        }
        present.retain(|_| random.u8(..100) >= churn / 2);
        present.extend(waiting.drain(..waiting.len().div_ceil(2)));
    }
    left_out
}

#[test]
fn swiss_rounds_keep_the_rules_for_every_size_with_withdrawals_and_late_entries() {
    let mut random = fastrand::Rng::with_seed(17);
    for entrants in 2..=256 {
        // Small fields go on until they run out of opponents. Large ones are slow, and each tenth is enough to go far.
        let rounds = match entrants {
            ..=32 => 15,
            _ if entrants % 32 == 0 || entrants == 255 => 7,
            _ => 2,
        };
        play(entrants, rounds, 20, &mut random);
    }
}

#[test]
fn everyone_is_paired_while_the_field_is_more_than_twice_the_rounds() {
    let mut random = fastrand::Rng::with_seed(18);
    for entrants in 12..48 {
        assert_eq!(play(entrants, 5, 0, &mut random), 0, "{entrants}");
    }
}

#[test]
fn the_top_half_meets_the_bottom_half_and_then_winners_meet_winners() {
    let mut cards = vec![Card::default(); 9];
    let first = pair(&cards[..8]);
    assert_eq!(first.games, [(0, 4), (5, 1), (2, 6), (7, 3)]);
    assert_eq!(pair(&cards).byes, [8]);
    for (white, black) in first.games {
        for (player, other) in [(white, black), (black, white)] {
            cards[player] = Card {
                halves: 2 * u32::from(player < other),
                whites: vec![player == white],
                opponents: vec![other],
                has_had_bye: false,
            };
        }
    }
    for (white, black) in pair(&cards[..8]).games {
        assert_eq!(cards[white].halves, cards[black].halves);
        assert!(!cards[white].whites[0] && cards[black].whites[0]);
    }
}
