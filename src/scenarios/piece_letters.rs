//! Reading and typing a language's own letters and names for the pieces.

use super::Club;
use crate::language::{Language, Locale};
use crate::notation::{
    all_variants, coordinates, parse_fen, read_chat_move, shown_move, variant_by_id,
};
use crate::rules::{Game, Position};

fn with_letters(tag: &str) -> Locale {
    Locale {
        language: Language::tagged(tag).unwrap(),
        has_own_letters: true,
    }
}

/// The move that is played, or else the choices after a question mark.
fn read(tag: &str, variant: &str, fen: &str, typed: &str) -> String {
    let position = parse_fen(&variant_by_id(variant).unwrap(), fen).unwrap();
    match read_chat_move(&position, typed, with_letters(tag)) {
        Ok(mv) => coordinates(&position, mv),
        Err(error) => {
            let mut choices: Vec<String> = error
                .choices
                .iter()
                .map(|&mv| coordinates(&position, mv))
                .collect();
            choices.sort();
            format!("? {}", choices.join(" "))
        }
    }
}

#[test]
fn a_languages_letters_and_words_are_read() {
    let fen = "4k3/1P6/8/8/3p4/8/3N4/R3K2R w KQ - 0 1";
    for (tag, typed, meant) in [
        ("de", "Sf3", "d2f3"),
        ("de", "Nf3", "d2f3"),
        ("de", "b8=D", "b7b8q"),
        ("de", "lange Rochade", "e1c1"),
        ("de", "kurze Rochade", "e1g1"),
        ("en", "castle short", "e1g1"),
        ("en", "castles short", "e1g1"),
        ("fr", "petit roque", "e1g1"),
        ("de", "turm nach d1", "a1d1"),
        ("es", "Cf3", "d2f3"),
        ("es", "cf3", "d2f3"),
        ("es", "Rf2", "e1f2"),
        ("es", "b8=A", "b7b8b"),
        ("es", "caballo a f3", "d2f3"),
        ("es", "enroque largo", "e1c1"),
        ("fr", "Tour a en d1", "a1d1"),
        ("fr", "le cavalier à f3", "d2f3"),
        ("pt-BR", "o-o-o", "e1c1"),
        ("pt-BR", "peao b8 promovendo a torre", "b7b8r"),
    ] {
        assert_eq!(read(tag, "chess", fen, typed), meant, "{tag}: {typed}");
    }
}

#[test]
fn a_letter_that_clashes_with_the_variants_own_or_a_file_is_asked_about() {
    let rook = "4k3/8/8/8/8/8/8/R3K3 w - - 0 1";
    let pawn = "4k3/8/8/8/3p4/2P2N2/8/4K3 w - - 0 1";
    let falcon = "5k4/10/10/10/10/10/10/2BF1K4 w - - 0 1";
    let hand = "4k3/8/8/8/8/8/8/4K3[BP] w - - 0 1";
    for (tag, variant, fen, typed, outcome) in [
        ("es", "chess", rook, "Rd1", "? a1d1 e1d1"),
        ("es", "chess", rook, "Rb1", "? a1b1"),
        ("es", "chess", pawn, "Cxd4", "? c3d4 f3d4"),
        ("es", "chess", pawn, "Cc4", "? c3c4"),
        ("fr", "falcon", falcon, "Fa3", "? c1a3 d1a3"),
        ("fr", "falcon", falcon, "Fb2", "? c1b2"),
        ("fr", "falcon", falcon, "Fe4", "d1e4"),
        ("fr", "falcon", falcon, "Fou a3", "c1a3"),
        ("fr", "falcon", falcon, "Faucon a3", "d1a3"),
        ("de", "crazyhouse", hand, "B@c4", "? B@c4 P@c4"),
        ("de", "crazyhouse", hand, "L@c4", "B@c4"),
    ] {
        assert_eq!(read(tag, variant, fen, typed), outcome, "{tag}: {typed}");
    }
}

#[test]
fn a_move_as_it_is_shown_is_never_read_as_another() {
    let mut random = fastrand::Rng::with_seed(18);
    for variant in all_variants() {
        for language in Language::all() {
            let locale = with_letters(language.tag());
            let mut game = Game::new(Position::start(&variant));
            while game.moves().len() < 40 && !game.status().is_over() {
                let position = game.position();
                let mv = random.choice(position.legal_moves()).unwrap();
                let shown = shown_move(position, mv).words(locale);
                match read_chat_move(position, &shown, locale) {
                    Ok(read) => assert_eq!(read, mv, "{shown} in {position:?}"),
                    Err(error) => assert!(error.choices.contains(&mv), "{shown} in {position:?}"),
                }
                game.push(mv);
            }
        }
    }
}

#[tokio::test]
async fn only_the_member_who_asks_gets_the_letters_and_pgn_never_has_them() {
    let mut club = Club::playing("variant:chess", "").await;
    club.say("ann: /settings language:de").await;
    club.say("ann: /move Sf3").await.has("keine Figur");
    club.say("ann: /settings piece-letters:true text-only:true")
        .await;
    club.say("ann: Sf3").await.has("played 1. Nf3");
    club.say("ann: /if line:wenn d5 dann Sc3; wenn e5 dann der Springer schlägt e5")
        .await
        .has("Sc3")
        .has("Sxe5");
    club.say("ann: /board")
        .await
        .has("1. Sf3")
        .has("t s l d k l s t");
    club.say("bo: /board").await.has("1. Nf3");
    let export = club.say("ann: /export").await;
    assert!(String::from_utf8_lossy(&export.posts[0].files[0].bytes).contains("1. Nf3"));
}
