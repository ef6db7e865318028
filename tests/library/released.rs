//! A program written against the library of release 3914b9c. It must compile and pass, unedited, for ever.

use std::error::Error;
use std::fmt::{Debug, Display};
use std::hash::Hash;
use std::process::ExitCode;
use std::sync::Arc;

use dragonpost::notation::{
    FenError, ReadError, ReadErrorKind, VariantError, builtin_variant, builtin_variants,
    coordinates, fen, parse_coordinates, parse_fen, parse_variant, read_move, san,
};
use dragonpost::render::{Scene, gif};
use dragonpost::rules::{
    Board, Color, Game, IllegalMove, Move, Piece, PieceType, Position, Role, Square, Status,
    Variant,
};

fn is_value<T: Copy + Debug + Eq + Send + Sync + 'static>() {}
fn is_key<T: Copy + Debug + Eq + Hash>() {}
fn is_ordered<T: Ord>() {}
fn is_shown<T: Display>() {}
fn is_shared<T: Debug + Send + Sync + 'static>() {}
fn is_cloned<T: Clone + Debug + Send + Sync + 'static>() {}
fn is_compared<T: Eq>() {}
fn is_error<T: Error + Clone + Send + Sync + 'static>() {}

#[used]
static TRAITS: &[fn()] = &[
    is_value::<Board>,
    is_value::<Status>,
    is_value::<ReadErrorKind>,
    is_value::<IllegalMove>,
    is_key::<Square>,
    is_key::<Role>,
    is_key::<Color>,
    is_key::<Piece>,
    is_key::<Move>,
    is_ordered::<Square>,
    is_ordered::<Role>,
    is_shown::<Color>,
    is_shown::<Status>,
    is_shared::<Variant>,
    is_cloned::<Position>,
    is_cloned::<Game>,
    is_cloned::<Scene>,
    is_cloned::<PieceType>,
    is_compared::<FenError>,
    is_compared::<ReadError>,
    is_error::<FenError>,
    is_error::<ReadError>,
    is_error::<VariantError>,
    is_error::<IllegalMove>,
];
const _RUN: fn() -> ExitCode = dragonpost::run;

fn chess() -> Arc<Variant> {
    builtin_variant("chess").unwrap()
}

#[test]
fn variants_describe_their_boards_and_pieces() {
    let ids: Vec<String> = builtin_variants()
        .map(|variant| variant.id().to_owned())
        .take(16)
        .collect();
    assert_eq!(
        ids.join(" "),
        "dragon-wars dragon-wars-ryu passed-pawns-6 passed-pawns-7 passed-pawns-8 passed-pawns-9 passed-pawns-10 \
         passed-pawns-11 falcon courier-falcon courier-scorpion courier-dragon chess capablanca gothic amazon"
    );
    let variant: Arc<Variant> = chess();
    let texts: [&str; 3] = [variant.id(), variant.name(), variant.summary()];
    assert!(texts[..2] == ["chess", "Chess"] && !texts[2].is_empty());
    let knight: Role = variant.role('N').unwrap();
    let kind: &PieceType = variant.piece_type(knight);
    let described: (&str, char, &str) = (kind.name(), kind.letter(), kind.help());
    assert!((described.0, described.1) == ("Knight", 'N') && !described.2.is_empty());
    assert_eq!(variant.roles().clone().count(), 6);

    let board: Board = variant.board();
    let e4: Square = board.parse_square("e4").unwrap();
    let numbers: [u8; 4] = [
        board.files(),
        board.ranks(),
        board.file_of(e4),
        board.rank_of(e4),
    ];
    assert_eq!(
        (numbers, board.square(4, 3), board.name(e4)),
        ([8, 8, 4, 3], Some(e4), "e4".to_owned())
    );
    assert_eq!(board.squares().count(), 64);

    let refused: Result<Arc<Variant>, VariantError> = parse_variant("format = 1\nid = 3");
    assert!(refused.unwrap_err().to_string().starts_with("line 2: "));
    assert_eq!(
        parse_variant(include_str!("../data/crowded.toml"))
            .unwrap()
            .id(),
        "swarm"
    );
}

#[test]
fn positions_give_their_pieces_and_moves() {
    // A King and an origin are there in every position and move of every variant that the list gives.
    for variant in builtin_variants() {
        let start = Position::start(&variant);
        let king: Square = start.king(Color::Black);
        assert_eq!(
            start.piece_at(king).map(|Piece { color, role: _ }| color),
            Some(Color::Black)
        );
        assert!(
            start
                .legal_moves()
                .into_iter()
                .all(|mv| start.piece_at(mv.from()).is_some())
        );
    }
    let parsed: Result<Position, FenError> = parse_fen(&chess(), "4k3/P7/8/8/8/8/8/4K2R w K - 0 7");
    let position = parsed.unwrap();
    let (variant, board): (&Arc<Variant>, Board) = (position.variant(), position.board());
    let facts: (Color, u32, bool, u64) = (
        position.turn(),
        position.move_number(),
        position.is_check(),
        position.perft(2),
    );
    assert_eq!(facts, (Color::White, 7, false, 82));
    let rook = Piece {
        color: Color::White,
        role: variant.role('R').unwrap(),
    };
    assert_eq!(
        position.pieces().nth(1),
        Some((board.parse_square("h1").unwrap(), rook))
    );

    let moves: Vec<Move> = position.legal_moves();
    assert_eq!(moves.iter().filter(|mv| mv.is_castling()).count(), 1);
    let promotion: Move = parse_coordinates(&position, "a7a8q").unwrap();
    assert_eq!(
        (board.name(promotion.to()), promotion.promotion()),
        ("a8".to_owned(), variant.role('Q'))
    );
    assert_eq!(
        [coordinates(&position, promotion), san(&position, promotion)],
        ["a7a8q", "a8=Q+"]
    );
    let next: Result<Position, IllegalMove> = position.play(promotion);
    assert_eq!(
        fen(next.as_ref().unwrap()),
        "Q3k3/8/8/8/8/8/8/4K2R b K - 0 7"
    );
    assert!(next.unwrap().play(promotion).is_err());
    assert_eq!(
        parse_fen(&chess(), "8 w - -").unwrap_err().to_string(),
        "the board has 8 ranks, and the placement has 1"
    );

    let error: ReadError = read_move(&position, "a8").unwrap_err();
    let choices: &[Move] = error.choices();
    assert_eq!((error.kind(), choices.len()), (ReadErrorKind::Ambiguous, 4));
    let kinds = ["hello", "Ke5"].map(|text| read_move(&position, text).unwrap_err().kind());
    assert_eq!(kinds, [ReadErrorKind::Malformed, ReadErrorKind::Illegal]);
}

#[test]
fn games_are_played_and_drawn() {
    let mut game = Game::new(Position::start(&chess()));
    for text in ["f3", "e5", "g4", "Qh4"] {
        let played: Result<(), IllegalMove> = game.play(read_move(game.position(), text).unwrap());
        played.unwrap();
    }
    let (start, moves): (&Position, &[Move]) = (game.start(), game.moves());
    assert_eq!(
        (san(start, moves[0]), game.history().len()),
        ("f3".to_owned(), 4)
    );
    assert_eq!(
        game.history()
            .next_back()
            .map(|(before, mv)| san(before, mv)),
        Some("Qh4#".to_owned())
    );
    assert!(game.status() == Status::Checkmate && game.status().is_over());

    let scene: Scene = Scene::new(&game).seen_by(!Color::White);
    let (png, animation): (Vec<u8>, Vec<u8>) = (scene.png(), gif(&game, Color::White));
    assert!(png.starts_with(b"\x89PNG") && animation.starts_with(b"GIF89a"));
    assert!(scene.text().starts_with(" 1 R N B K Q B N R"));
    assert!(scene.alt_text().starts_with(
        "Chess. Last move: Black's Queen d8 to h4. White is checkmated. White: King e1;"
    ));
    game.truncate(1);
    assert_eq!(game.status(), Status::Play);

    use Status::*;
    let statuses = [
        Play,
        Check,
        Claimable,
        Checkmate,
        Stalemate,
        Dead,
        Fivefold,
        SeventyFive,
    ]
    .map(|status| status.to_string());
    assert_eq!(
        statuses.join(" "),
        "play check claimable checkmate stalemate dead fivefold seventy-five"
    );
    let names = Color::ALL.map(|color| match color {
        Color::White | Color::Black => color.to_string(),
    });
    assert_eq!(names, ["White", "Black"]);
}
