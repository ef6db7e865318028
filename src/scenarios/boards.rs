//! Boards that teach: explanations, history, analysis, and play without pictures.

use super::Club;

#[tokio::test]
async fn a_refused_move_says_exactly_why() {
    let mut club = Club::new().await;
    for (number, (variant, fen, typed, why, has_picture)) in (1..).zip([
        (
            "falcon",
            "k9/10/10/10/10/10/3PP5/3F5K",
            "Fe4",
            "The Falcon on d1 can't reach e4: its three paths are blocked at d2 and e2. It can go to a2",
            true,
        ),
        ("falcon", "k9/10/10/10/1f8/10/NP8/K9", "Nc3", "it is pinned to your King by the Falcon on b4", true),
        ("falcon", "k9/10/10/10/1f8/9R/10/K9", "Ra3", "your King would still be in check from the Falcon on b4", true),
        ("falcon", "k9/10/10/10/10/10/9r/K9", "Ka2", "it would be in check from the Rook on j2", true),
        ("chess", "k4r2/8/8/8/8/8/8/4K2R w K", "O-O", "the King's route is attacked at f1", true),
        ("chess", "k7/8/8/8/8/8/8/4KB1R w K", "Kg1", "blocked by the Bishop on f1", true),
        ("chess", "k3r3/8/8/8/8/8/8/4K2R w K", "O-O", "in check from the Rook on e8", true),
        ("chess", "1k6/8/8/8/8/8/8/R3K2R w K", "O-O-O", "with the piece from a1 has been lost", false),
        ("passed-pawns-9", "9/4NN3/4K3R/9/9/9/k8/9/9 w K", "O-O-g8", "blocked by the Knight on f8", true),
        ("falcon", "1k8/10/10/10/10/10/10/R4K3R w KQ", "O-O-g1", "castles only to b1, c1, d1, h1 or i1", false),
        ("passed-pawns-8", "8/8/3KR3/8/8/3k4/8/8", "O-O", "no castling", false),
        ("dragon-wars", "7k/8/1P6/8/8/8/8/K7", "Pc8=Q", "The Drake's leap cannot promote", false),
        ("dragon-wars", "7k/8/1P6/8/8/8/8/K7", "c8", "only by a leap", false),
        ("dragon-wars", "7k/1P6/8/8/8/8/8/K7", "b8=N", "promotes to Dragon (Q), Flying Dragon (F)", false),
        ("dragon-wars", "7k/8/8/8/8/4p3/4P3/K7", "e3", "it does not capture that way", true),
        ("dragon-wars", "7k/8/8/8/8/8/4P3/K7", "Nf4", "No piece is called N here", false),
    ]) {
        let fen = if fen.contains(' ') { format!("{fen} - 0 1") } else { format!("{fen} w - - 0 1") };
        club.begin("ann", "bo", &format!("variant:{variant} fen:{fen}")).await;
        let output = club.say(&format!("ann@{number}: /move {typed}")).await;
        assert_eq!(output.has("only ann sees this").has(why).posts[0].files.len(), usize::from(has_picture), "{typed}");
    }
}

#[tokio::test]
async fn show_marks_the_moves_of_either_sides_piece() {
    let mut club = Club::playing("variant:falcon", "d4 d5").await;
    club.say("cy@1: /show D8")
        .await
        .has("Black's Falcon on d8 can go to b5, c5, e5 or f5")
        .has(" 5 . * * p * * . . . .")
        .lacks("[Move it]");
    club.say("ann: /show b1")
        .await
        .has("a3, c3 or d2")
        .has("[Move it]");
    club.begin(
        "ann",
        "bo",
        "variant:chess fen:4k2R/8/8/8/8/8/8/R3K3 b Q - 0 1",
    )
    .await;
    club.say("ann@2: /show h8")
        .await
        .has("gives check, and can go to f8, g8");
    club.say("ann@2: /show e1")
        .await
        .has("f1 or f2, or castle to c1");
    club.say("ann@1: /show e4").await.has("no piece on e4");
    club.say("ann@1: /show z9").await.has("no square");
}

#[tokio::test]
async fn the_rules_pages_follow_from_the_variants_data() {
    let mut club = Club::new().await;
    club.say("ann: /settings text-only:true").await;
    let mut pages = Vec::new();
    for line in [
        "/rules",
        "[Drake]",
        "/rules variant:passed-pawns-11",
        "/rules piece:scorpion",
        "/rules variant:courier-dragon",
        "/rules chess",
        "/rules chess piece:F",
    ] {
        pages.push(
            club.say(&format!("ann: {line}"))
                .await
                .lacks("…")
                .text
                .clone(),
        );
    }
    insta::assert_snapshot!(pages.join("\n"));
}

#[tokio::test]
async fn a_challenge_has_its_rules_and_a_first_board_its_legend() {
    let mut club = Club::new().await;
    club.say("ann: /challenge variant:falcon").await;
    club.say("bo: [Rules]")
        .await
        .has("only bo sees this")
        .has("Falcon (F): Exactly three steps");
    let first = club
        .say("bo: [Accept]")
        .await
        .has("F Falcon")
        .has("[Move] [More]\n")
        .posts
        .last()
        .unwrap()
        .clone();
    assert_eq!(
        first
            .files
            .iter()
            .map(|file| file.name.as_str())
            .collect::<Vec<_>>(),
        ["board.png", "legend.png"]
    );
}

#[tokio::test]
async fn a_public_board_follows_the_player_on_move_and_a_private_one_its_reader() {
    let (from_white, from_black) = ("   a b c d e f g h", "   h g f e d c b a");
    let mut club = Club::playing("", "").await;
    club.say("ann: e4").await.has(from_black);
    club.say("ann: /board").await.has(from_white);
    club.say("bo: /settings orientation:white theme:color-blind letters:true")
        .await;
    let styled = club.say("bo: /board").await.has(from_white).posts[0].files[0]
        .bytes
        .clone();
    assert_ne!(
        styled,
        club.say("ann: /board").await.posts[0].files[0].bytes
    );
}

#[tokio::test]
async fn typed_moves_can_be_confirmed_first() {
    let mut club = Club::playing("", "").await;
    club.say("ann: /settings confirm:true").await;
    club.say("ann: /move e4")
        .await
        .has("Play 1. e4, Drake e2 to e4?")
        .lacks("pings");
    club.say("ann: [Confirm]").await.has("pings bo");
}

#[tokio::test]
async fn everything_can_be_played_without_a_picture() {
    let mut club = Club::playing("variant:chess", "").await;
    club.say("bo: /settings text-only:true").await;
    let public = club.say("ann: e4").await.posts.remove(0);
    assert!(public.message.text().contains(
        "Last move: White's Pawn e2 to e4. Black to move. White: King e1; Queen d1; Rooks a1, h1;"
    ));
    for line in [
        "[Move]",
        "[Knight g8]",
        "[Nf6]",
        "/show e4",
        "/move Ke7",
        "/rules",
        "[Knight]",
        "/analyse",
        "/board",
        "[Back]",
    ] {
        let output = club.say(&format!("bo: {line}")).await;
        assert!(
            output.posts[0].files.is_empty() && output.posts[0].message.text().contains("```"),
            "{line}"
        );
    }
    club.say("bo: [Confirm]").await.has("played 1... Nf6");
}

#[tokio::test]
async fn a_spectator_steps_through_the_history() {
    let mut club = Club::playing("", "a3 a6 b3 b6 c3 c6 e3 e6 g3 g6 h3 h6").await;
    club.say("cy@1: /board")
        .await
        .has("[More]\n[First] [Back 10] [Back]\n")
        .lacks("[Move]");
    club.say("cy: [Back 10]")
        .await
        .has("after 1... a6: ply 2 of 12");
    club.say("cy: [Forward]").await.has("after 2. b3");
    club.say("cy: [Analyse]")
        .await
        .has("1. a3 a6 2. b3\n")
        .has("[Redo]");
    club.say("cy@1: [More]")
        .await
        .has("[Rules]")
        .lacks("[Resign]");
}

#[tokio::test]
async fn an_analysis_board_moves_both_sides_and_changes_no_game() {
    let mut club = Club::playing("variant:chess", "f3").await;
    club.say("ann: /analyse")
        .await
        .has("only ann sees this")
        .has("Black to move");
    club.say("ann: [Pawn e7]").await;
    club.say("ann: [e5]").await.has("1. f3 e5");
    club.say("ann: [Type it]").await;
    club.say("ann: g4").await.has("2. g4");
    club.say("ann: [Queen d8]").await;
    club.say("ann: [Qh4#]")
        .await
        .has("would be over: checkmate");
    club.say("ann: [Undo]")
        .await
        .has("Black to move")
        .has("[Redo]");
    club.say("ann: /board").await.has("Last move: 1. f3");

    club.say("cy: /analyse variant:falcon fen:k9/10/10/10/10/10/10/F8K w - - 0 1")
        .await
        .has("[Falcon a1 to b4 · Fb4]");
    club.say("cy: /analyse pgn:1. e4 e5 2. Nf3 *")
        .await
        .has("of Chess")
        .has("1. e4 e5 2. Nf3");
    club.say("cy: /analyse pgn:1. e4 ; good 1... e5")
        .await
        .has("would hide the rest");
    club.say("cy: /analyse pgn:1. e4 fen:k7/8/8/8/8/8/4P3/K7 w - - 0 1")
        .await
        .has("Give one of");
    club.say("cy: /analyse pgn:1. e4 e5 2. Ke3")
        .await
        .has("game 1, line 1, move 2. `Ke3`");
}

#[tokio::test]
async fn a_fen_that_fits_several_variants_offers_the_others() {
    let mut club = Club::new().await;
    club.say("ann: /analyse fen:8/8/4k3/8/8/4P3/4K3/Q7 w")
        .await
        .has("Analysis of Dragon Wars");
    club.say("ann: [Chess]").await.has("Analysis of Chess");
}
