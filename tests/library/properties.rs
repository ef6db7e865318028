//! Properties of random games, from a fixed seed.

use std::collections::HashSet;

use dragonpost::notation::{
    all_variants, coordinates, fen, parse_coordinates, parse_fen, read_move, san,
};
use dragonpost::rules::{Game, Position};
use proptest::prelude::*;
use proptest::sample::Index;
use proptest::test_runner::RngSeed;

use crate::mixes::MIXES;

pub fn games() -> impl Strategy<Value = Game> {
    (
        any::<Index>(),
        any::<u64>(),
        prop::collection::vec(any::<Index>(), 0..150),
    )
        .prop_map(|(variant, seed, picks)| {
            let variants: Vec<_> = all_variants().chain(MIXES.iter().cloned()).collect();
            let mut game = Game::new(Position::shuffled_start(variant.get(&variants), seed));
            for pick in picks {
                if !game.status().is_over() {
                    game.play(*pick.get(&game.position().legal_moves()))
                        .unwrap();
                }
            }
            game
        })
}

pub fn seeded() -> ProptestConfig {
    ProptestConfig {
        rng_seed: RngSeed::Fixed(7),
        failure_persistence: None,
        ..ProptestConfig::default()
    }
}

proptest! {
    #![proptest_config(seeded())]

    #[test]
    fn a_fen_reads_back_as_the_same_position(game in games()) {
        let position = game.position();
        let read = parse_fen(position.variant(), &fen(position)).unwrap();
        prop_assert_eq!(fen(&read), fen(position));
        prop_assert_eq!(read.legal_moves(), position.legal_moves());
    }

    #[test]
    fn san_and_coordinates_read_back_as_the_same_move(game in games()) {
        let position = game.position();
        for mv in position.legal_moves() {
            prop_assert_eq!(read_move(position, &san(position, mv)), Ok(mv));
            prop_assert_eq!(read_move(position, &coordinates(position, mv)), Ok(mv));
            prop_assert_eq!(parse_coordinates(position, &coordinates(position, mv)), Some(mv));
        }
    }

    #[test]
    fn a_change_of_case_plays_the_same_move_or_offers_it(game in games()) {
        let position = game.position();
        for mv in position.legal_moves() {
            match read_move(position, &format!("{}!", san(position, mv).to_uppercase())) {
                Ok(read) => prop_assert_eq!(read, mv),
                Err(error) => prop_assert!(error.choices().contains(&mv)),
            }
        }
    }

    #[test]
    fn no_move_leaves_its_king_to_be_taken(game in games()) {
        let position = game.position();
        for mv in position.legal_moves() {
            let next = position.play(mv).unwrap();
            let king = next.king_of(position.turn());
            prop_assert!(next.legal_moves().iter().all(|reply| Some(reply.to()) != king));
            prop_assert!(parse_fen(position.variant(), &fen(&next)).is_ok());
        }
    }

    #[test]
    fn no_move_is_listed_twice(game in games()) {
        let moves = game.position().legal_moves();
        let spellings: HashSet<String> = moves.iter().map(|&mv| coordinates(game.position(), mv)).collect();
        prop_assert_eq!(spellings.len(), moves.len());
    }

    #[test]
    fn junk_is_refused_or_read_as_something_legal(
        game in games(),
        texts in prop::collection::vec("\\PC{0,20}|[a-pxKQRBNFSDPO0-9@=+#,. ♘К-]{0,9}", 100),
    ) {
        let position = game.position();
        let legal = position.legal_moves();
        for text in texts {
            match read_move(position, &text) {
                Ok(mv) => prop_assert!(legal.contains(&mv)),
                Err(error) => prop_assert!(error.choices().iter().all(|mv| legal.contains(mv))),
            }
            prop_assert!(parse_coordinates(position, &text).is_none_or(|mv| coordinates(position, mv) == text));
            prop_assert!(parse_fen(position.variant(), &text).is_err());
        }
    }

    #[test]
    fn a_damaged_fen_is_refused_or_playable(game in games(), at in any::<Index>(), symbol in "[a-rA-R0-9/ ,~+\\[\\]-]") {
        let mut text = fen(game.position());
        let at = at.index(text.len());
        text.replace_range(at..=at, &symbol);
        if let Ok(position) = parse_fen(game.position().variant(), &text) {
            prop_assert!(parse_fen(position.variant(), &fen(&position)).is_ok());
            // Each move must lead to a position that the FEN reader's own checks accept, with the mover's King safe.
            let mut replies = 0;
            for mv in position.legal_moves() {
                let next = parse_fen(position.variant(), &fen(&position.play(mv).unwrap()));
                prop_assert!(next.is_ok(), "{} in {text}: {next:?}", san(&position, mv));
                replies += next.unwrap().legal_moves().len() as u64;
            }
            prop_assert_eq!(position.perft(2), replies);
        }
    }
}
