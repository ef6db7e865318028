//! Proves each lesson solvable, by the public rules alone.

use super::*;
use crate::notation::{
    all_variants, fen, parse_fen, parse_variant, read_definition, variant_by_id,
};
use crate::rules::{Move, PieceClass, Royalty};

/// Checks a lesson's positions, and gives their goals.
fn prove(variant: &Arc<Variant>, topic: Topic) -> Vec<Goal> {
    let lesson = exercises(variant, topic);
    let label = format!("{} {topic:?}", variant.id());
    assert!(!lesson.is_empty(), "{label} has no lesson");
    for (exercise, again) in lesson.iter().zip(exercises(variant, topic)) {
        let text = fen(&exercise.position);
        assert_eq!(
            (&text, &exercise.offers),
            (&fen(&again.position), &again.offers),
            "{label}"
        );
        let position = parse_fen(variant, &text).unwrap();
        let (offered, count): (Vec<Move>, usize) = match &exercise.offers {
            Offers::Moves(moves) => (moves.clone(), moves.len()),
            Offers::Squares(squares) => {
                let is_offered =
                    |mv: &Move| mv.origin() == exercise.from && squares.contains(&mv.to());
                (
                    position
                        .legal_moves()
                        .into_iter()
                        .filter(is_offered)
                        .collect(),
                    squares.len(),
                )
            }
        };
        assert!(
            offered.iter().all(|&mv| position.play(mv).is_ok()),
            "{label} {text}"
        );
        let right: Vec<Move> = offered
            .into_iter()
            .filter(|&mv| exercise.is_solved_by(mv))
            .collect();
        assert_eq!(right.len(), 1, "{label} {text}");
        assert!((2..=4).contains(&count), "{label} {text}");
        if matches!(
            exercise.goal,
            Goal::Check | Goal::DropWithCheck | Goal::PromoteWithCheck | Goal::CastleWithCheck
        ) {
            assert!(
                position.play(right[0]).unwrap().is_check(),
                "{label} {text}"
            );
        }
    }
    lesson.iter().map(|exercise| exercise.goal).collect()
}

fn goals(id: &str, topic: Topic) -> Vec<Goal> {
    prove(&builtin_variant(id).unwrap(), topic)
}

#[test]
fn every_built_in_piece_and_rule_has_a_lesson_with_one_right_answer_a_position() {
    for variant in all_variants() {
        // Lessons are played as White, who in Horde has no King.
        let has_king = variant.laws().royal != Royalty::Black;
        for kind in variant
            .definition
            .pieces
            .iter()
            .filter(|kind| has_king || kind.class != PieceClass::King)
        {
            assert!(
                prove(&variant, Topic::Piece(kind.letter)).len() >= 2,
                "{}",
                kind.name
            );
        }
        assert!(!topics(&variant).is_empty());
        for topic in topics(&variant) {
            prove(&variant, topic);
        }
    }
}

#[test]
fn lessons_show_what_is_special() {
    for letter in ['F', 'S', 'D'] {
        assert!(goals("courier-dragon", Topic::Piece(letter)).contains(&Goal::OpenPath));
    }
    assert_eq!(
        goals("dragon-wars", Topic::Promotion),
        [Goal::Promote, Goal::PromoteWithCheck]
    );
    assert!(goals("passed-pawns-11", Topic::Castling).contains(&Goal::CastleForward));
    assert!(!goals("falcon", Topic::Castling).contains(&Goal::CastleForward));
    let drake = goals("dragon-wars", Topic::Piece('P'));
    assert_eq!(drake.iter().filter(|&&goal| goal == Goal::Reach).count(), 3);
    assert!(drake.contains(&Goal::Capture));
}

#[test]
fn a_variants_own_rule_comes_first() {
    for id in [
        "three-check",
        "king-of-the-hill",
        "racing-kings",
        "antichess",
        "atomic",
    ] {
        let variant = variant_by_id(id).unwrap();
        assert_eq!(topics(&variant)[0], Topic::Winning, "{id}");
        assert_eq!(prove(&variant, Topic::Winning), [Goal::Win; 2], "{id}");
    }
    assert!(topics(&variant_by_id("shatranj").unwrap()).contains(&Topic::Winning));
    assert_eq!(
        topics(&variant_by_id("crazyhouse").unwrap())[0],
        Topic::Drops
    );
    assert!(topics(&variant_by_id("chess960").unwrap()).contains(&Topic::Castling));
}

#[test]
fn a_chess_player_is_taught_only_the_new_pieces() {
    let topics_of = |id| topics(&builtin_variant(id).unwrap());
    assert_eq!(
        topics_of("falcon"),
        [Topic::Piece('F'), Topic::Promotion, Topic::Castling]
    );
    assert_eq!(
        topics_of("passed-pawns-8"),
        [Topic::Piece('F'), Topic::Piece('P'), Topic::Promotion]
    );
    assert_eq!(topics_of("chess").len(), 8);
}

#[test]
fn an_invented_piece_gets_a_lesson_from_its_moves() {
    for moves in [
        "C", "mRcpR", "gQ", "NN", "fW", "bF", "nA", "mNcB", "WAD", "R2", "fhN", "sR", "DD", "afsW",
        "FyafsF",
    ] {
        let diagram =
            format!("files=8 ranks=8 promoChoice=O pawn::::a2-h2 ogre:O:{moves}::a1,h1 king::::e1");
        prove(
            &read_definition(&diagram, "Ogres").unwrap(),
            Topic::Piece('O'),
        );
    }
    let crowded = parse_variant(include_str!("../../tests/data/crowded.toml")).unwrap();
    for topic in topics(&crowded) {
        prove(&crowded, topic);
    }
}
