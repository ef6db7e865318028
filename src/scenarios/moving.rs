//! The everyday move: how few taps it takes, what it leaves behind, and the words that it may be typed in.

use super::Club;
use crate::language::{Language, Locale};
use crate::notation::{all_variants, parse_fen, read_chat_move};
use crate::render::describe_move;
use crate::rules::{Game, Position};

#[tokio::test]
async fn without_confirm_a_move_is_three_taps_and_a_recapture_two() {
    let mut club = Club::playing("variant:chess", "e4 d5").await;
    for name in ["ann", "bo"] {
        club.say(&format!("{name}: /settings confirm-taps:false"))
            .await;
    }
    club.say("ann: [Move]").await;
    let targets = club.say("ann: [Pawn e4]").await;
    assert_eq!(
        targets.buttons()[0].label.to_string(),
        "Pawn e4 takes Pawn on d5 · exd5"
    );
    let board = club.say("ann: [exd5]").await;
    assert_eq!(board.has("Latest moves: 1. e4 d5 2. exd5").posts.len(), 1);
    club.say("bo: [Move]").await;
    club.say("bo: [Queen d8 takes Pawn on d5]")
        .await
        .has("played 2... Qxd5");
}

#[tokio::test]
async fn a_few_legal_moves_are_offered_at_once() {
    let mut club = Club::playing("variant:chess", "e4 f5 Qh5").await;
    club.say("bo: [Move]").await.has("[Pawn g7 to g6 · g6]");
}

#[tokio::test]
async fn a_server_can_keep_its_boards_one_way_up() {
    let mut club = Club::playing("variant:chess", "").await;
    club.say("ann: /admin settings orientation:white").await;
    club.say("ann: e4").await.has("a b c d e f g h");
    club.say("bo: /board").await.has("h g f e d c b a");
}

#[tokio::test]
async fn prose_only_gives_words_and_neither_picture_nor_grid() {
    let mut club = Club::playing("variant:falcon", "e4").await;
    club.say("bo: /settings prose-only:true text-only:true")
        .await;
    for (line, words) in [
        ("/board", "Last move"),
        ("/rules piece:F", "three steps"),
        ("/learn piece:F", "White:"),
    ] {
        let output = club.say(&format!("bo: {line}")).await;
        assert!(
            output.has(words).lacks(". . .").posts[0].files.is_empty(),
            "{line}"
        );
    }
}

#[tokio::test]
async fn a_bare_square_is_a_move_on_the_widest_boards() {
    let mut club = Club::new().await;
    club.say("ann: /variant add name:Wide definition:files=14 ranks=8 pawn::::a2-n2 rook::::a1 king::::g1")
        .await;
    club.say("ann: [Save]").await;
    club.begin("ann", "bo", "variant:wide").await;
    club.say("bo: m5").await.has("not your turn");
    club.say("ann: m4").await.has("played 1. m4");
}

#[test]
fn every_move_reads_back_from_the_bots_own_words() {
    let mut random = fastrand::Rng::with_seed(13);
    let languages: Vec<Language> = Language::all().collect();
    for variant in all_variants() {
        let mut game = Game::new(Position::start(&variant));
        while game.moves().len() < 60 && !game.status().is_over() {
            let position = game.position();
            let legal = position.legal_moves();
            let locale = Locale {
                language: *random.choice(&languages).unwrap(),
                has_own_letters: random.bool(),
            };
            for &mv in legal
                .iter()
                .filter(|mv| mv.is_castling() || mv.promotion().is_some() || random.u8(..8) == 0)
            {
                for locale in [Locale::ENGLISH, locale] {
                    let words = describe_move(position, mv).words(locale);
                    assert_eq!(
                        read_chat_move(position, &words, locale),
                        Ok(mv),
                        "{words} in {position:?}, {locale:?}"
                    );
                }
            }
            game.push(random.choice(legal).unwrap());
        }
    }
}

#[test]
fn another_languages_piece_letter_is_never_taken_for_a_pawns_file() {
    let chess = all_variants()
        .find(|variant| variant.id() == "chess")
        .unwrap();
    for (fen, typed) in [
        ("4k3/8/8/8/3p4/2P2N2/8/4K3", "Cxd4"),
        ("4k3/8/8/4p3/3P4/8/4Q3/K7", "Dxe5"),
        ("4k3/8/8/8/1p6/P7/3B4/4K3", "Axb4"),
        ("4k3/8/8/6p1/5P1B/8/8/4K3", "Fxg5"),
    ] {
        let position = parse_fen(&chess, fen).unwrap();
        assert_eq!(
            read_chat_move(&position, typed, Locale::ENGLISH)
                .unwrap_err()
                .choices
                .len(),
            2,
            "{typed}"
        );
        assert!(
            read_chat_move(&position, &typed.to_lowercase(), Locale::ENGLISH)
                .unwrap()
                .is_pawn_move()
        );
    }
}

#[test]
fn a_victim_or_an_origin_is_never_taken_for_something_else() {
    let chess = all_variants()
        .find(|variant| variant.id() == "chess")
        .unwrap();
    let position = parse_fen(&chess, "r1b1k3/1P6/8/8/8/8/8/R3K1N1").unwrap();
    let read = |typed| {
        read_chat_move(&position, typed, Locale::ENGLISH)
            .map(|mv| crate::notation::coordinates(&position, mv))
    };
    for typed in [
        "b7 takes a8 rook",
        "b7 takes c8 bishop",
        "pawn takes on c8 from b",
    ] {
        assert_eq!(read(typed).unwrap_err().choices.len(), 4, "{typed}");
    }
    for typed in [
        "rook from d1",
        "from b8",
        "knight on f3 moves",
        "knight from",
    ] {
        assert_eq!(read(typed).unwrap_err().choices, [], "{typed}");
    }
    for (typed, meant) in [
        ("knight to f3 from g1", "g1f3"),
        ("knight on g1 to f3", "g1f3"),
        ("from g1 to f3", "g1f3"),
        ("b7 takes a8=rook", "b7a8r"),
        ("b7 takes a8 rook, promoting to knight", "b7a8n"),
        ("b7 to b8 queen", "b7b8q"),
    ] {
        assert_eq!(read(typed).unwrap(), meant, "{typed}");
    }
}
