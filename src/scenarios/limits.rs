use super::Club;
use crate::host::limits;
use crate::model::{GameId, Wall};
use crate::notation::{builtin_variant, coordinates};
use crate::rules::{Game, Position};
use crate::store::Store;

#[tokio::test]
async fn open_challenges_and_games_are_limited() {
    let mut club = Club::new().await;
    for _ in 0..limits::OPEN_CHALLENGES {
        club.say("cy: /challenge variant:passed-pawns-6")
            .await
            .has("challenges anyone");
    }
    club.say("cy: /challenge").await.has("25 challenges open");
    for _ in 0..limits::RUNNING_GAMES {
        club.begin("ann", "bo", "variant:passed-pawns-6")
            .await
            .has("begins");
    }
    club.begin("ann", "dee", "")
        .await
        .has("200 games going at once");
}

#[tokio::test]
async fn challenges_cannot_be_used_to_pester() {
    let mut club = Club::new().await;
    for _ in 0..limits::UNWANTED_CHALLENGES {
        club.say("ann: /challenge opponent:bo variant:passed-pawns-6")
            .await
            .has("pings bo");
        club.say("ann: [Withdraw]").await;
    }
    club.say("ann: /challenge opponent:bo")
        .await
        .has("Try again tomorrow");
    club.say("wait 25h").await;
    club.say("bo: /block member:ann")
        .await
        .has("You block 1 member");
    club.say("ann: /challenge opponent:bo")
        .await
        .has("not taking games")
        .lacks("pings");
    club.say("ann: /privacy erase").await;
    club.say("ann: [Erase for good]").await;
    club.say("ann: /challenge opponent:bo")
        .await
        .has("not taking games");
    club.say("bo: /challenge").await;
    club.say("ann: [Accept]").await.has("not taking games");
    club.say("bo: /unblock member:ann").await;
    club.say("bo: /block everyone:true")
        .await
        .has("Nobody at all");
    club.say("cy: /challenge opponent:bo")
        .await
        .has("not taking games");
    club.say("bo: /unblock everyone:true").await;
    club.say("ann: /challenge opponent:bo")
        .await
        .has("pings bo");
}

#[tokio::test]
async fn overlong_text_is_refused() {
    let mut club = Club::playing("", "").await;
    for (option, limit) in [
        ("move move:", 100),
        ("challenge fen:", 400),
        ("if line:", 600),
        ("admin abort reason:", 200),
    ] {
        club.say(&format!("ann: /{option}{}", "e".repeat(limit + 1)))
            .await
            .has(&format!("at most {limit} characters"));
    }
}

#[tokio::test]
async fn a_game_is_drawn_at_the_limit_on_its_length() {
    let mut club = Club::playing("variant:courier-dragon", "").await;
    let mut random = fastrand::Rng::with_seed(5);
    let mut game = Game::new(Position::start(&builtin_variant("courier-dragon").unwrap()));
    while game.moves().len() < limits::PLIES {
        let (position, plies) = (game.position().clone(), game.moves().len());
        // A pawn moves only often enough to keep the seventy-five-move rule away, and nothing is taken.
        let wanted = position.legal_moves().into_iter().filter(|&mv| {
            mv.is_pawn_move() == (plies % 61 == 0) && position.captured_by(mv).is_none()
        });
        match random.choice(wanted.collect::<Vec<_>>()) {
            Some(mv) => game.push(mv),
            None => game.truncate(plies - 3),
        }
    }
    let mut db = Store::open(&club.folder.path().join("club.db"))
        .await
        .unwrap()
        .write()
        .await
        .unwrap();
    let record = db.game(GameId(1)).await.unwrap().unwrap().record;
    let mut moves: Vec<String> = game
        .history()
        .map(|(before, mv)| coordinates(before, mv))
        .collect();
    let last = moves.pop().unwrap();
    for (ply, text) in moves.iter().enumerate() {
        db.add_move(&record, ply, text, Wall(0)).await.unwrap();
    }
    db.commit().await.unwrap();
    club.press("bo", &format!(r#"{{"game":[1,null,{{"play":"{last}"}}]}}"#))
        .await
        .has("Drawn at the limit of 1,000 moves each");
}
