//! Round robins.

use super::{Club, Output};

impl Club {
    /// Starts a tournament of ann's among those players.
    pub async fn tournament(options: &str, players: &[&str]) -> (Club, Output) {
        let mut club = Club::new().await;
        club.say(&format!(
            "ann: /tournament create name:Cup variant:chess {options}"
        ))
        .await
        .has("Nobody has joined");
        for player in players {
            club.say(&format!("{player}: [Join]")).await;
        }
        let started = club.say("ann: [Start]").await;
        (club, started)
    }

    async fn rule(&mut self, game: usize, ruling: &str) -> Output {
        self.say(&format!("mod: /admin {ruling} reason:test game:{game}"))
            .await
    }
}

#[tokio::test]
async fn signing_up_is_checked() {
    let mut club = Club::new().await;
    club.say("ann: /tournament create name:Cup clock:none")
        .await
        .has("needs a clock");
    club.say("ann: /tournament create name:Cup clock:2d").await;
    club.say("bo: [Leave]").await.has("not playing in");
    club.say("bo: [Join]").await.has("1 player: @bo.");
    club.say("bo: /tournament join").await.has("already joined");
    club.say("ann: [Start]").await.has("at least two");
    club.say("bo: [Leave]").await.has("Nobody has joined");
    for number in 1..=32 {
        club.say(&format!("p{number}: /tournament join"))
            .await
            .has(&format!("{number} player"));
    }
    club.say("bo: /tournament join").await.has("full");
    club.press("bo", r#"{"tournament":[1,"cancel"]}"#)
        .await
        .has("Only its organiser");
    club.say("bo@server2: /tournament show tournament:1")
        .await
        .has("can't find");
    club.say("wait 31d").await.has("is cancelled");
}

#[tokio::test]
async fn nobody_has_more_games_than_the_cap() {
    let (mut club, started) = Club::tournament(
        "clock:3d games:2 rounds:double",
        &["ann", "bo", "cy", "dee"],
    )
    .await;
    assert_eq!(
        started
            .has("0 of 12 games decided")
            .text
            .matches("begins")
            .count(),
        4
    );
    for game in 1..=12 {
        club.rule(game, "adjudicate result:draw").await;
        for player in ["ann", "bo", "cy", "dee"] {
            assert!(
                club.console
                    .service
                    .host
                    .running_games(crate::console::person(player).user)
                    .await
                    .unwrap()
                    .len()
                    <= 2
            );
        }
    }
    club.say("bo: /tournament show")
        .await
        .has("final standings")
        .has("4. @dee 3");
}

#[tokio::test]
async fn no_shows_forfeit_so_that_it_ends_by_itself() {
    let (mut club, _) = Club::tournament("clock:1d games:1", &["ann", "bo", "cy"]).await;
    club.say("bo@1: /move e4").await;
    for line in [
        "bo@1: /game abort",
        "bo@1: /game takeback",
        "bo@1: /game give-time",
    ] {
        club.say(line).await.has("A tournament game allows no");
    }
    club.say("wait 4d")
        .await
        .has("wins by forfeit")
        .has("@bo wins, with 2 of 2")
        .lacks("aborted")
        .lacks("Ratings");
}

#[tokio::test]
async fn a_vacation_only_puts_a_game_off() {
    let (mut club, _) = Club::tournament("clock:1d", &["ann", "bo"]).await;
    club.say("ann: /vacation days:5").await;
    club.say("wait 5d").await.lacks("forfeit");
    club.say("wait 2d")
        .await
        .has("@bo wins by forfeit")
        .has("is over");
}

#[tokio::test]
async fn rulings_change_the_standings_and_the_winner_even_after_the_end() {
    let (mut club, _) = Club::tournament("clock:3d", &["ann", "bo"]).await;
    club.rule(1, "adjudicate result:white")
        .await
        .has("@ann wins, with 1 of 1");
    club.rule(1, "adjudicate result:white")
        .await
        .lacks("is over");
    club.rule(1, "reopen").await.has("0 of 1 game decided");
    club.rule(1, "adjudicate result:draw")
        .await
        .has("@ann and @bo share first place, with ½ of 1")
        .has("2. @bo ½, shares place 1");
    club.rule(1, "abort").await.has("1. @ann 0");
}

#[tokio::test]
async fn erasing_withdraws_and_cancelling_starts_nothing_more() {
    let (mut club, _) = Club::tournament("clock:3d games:1", &["ann", "bo", "cy", "dee"]).await;
    club.say("dee: /privacy action:erase").await;
    club.say("dee: [Erase for good]")
        .await
        .has("wins by forfeit")
        .has("a former player 0, withdrew")
        .has("3 of 6");
    club.say("ann: /tournament cancel").await;
    club.say("ann: [Cancel it]").await.has("is cancelled");
    club.say("bo@2: /game abort")
        .await
        .has("was aborted")
        .lacks("begins")
        .lacks("is over");
}

#[tokio::test]
async fn names_that_the_font_lacks_are_in_the_message() {
    let (mut club, started) = Club::tournament("clock:3d", &["Ольга", "王小明", "**سارة**"]).await;
    let table = started
        .posts
        .iter()
        .find(|post| post.message.text().contains("decided"))
        .unwrap();
    assert!(
        table.message.text().contains("2\\. 王小明")
            && table.message.text().contains("3\\. \\*\\*سارة\\*\\*"),
        "{}",
        table.message.text()
    );
    assert!(
        ["Ольга", "Number 2", "Number 3"]
            .iter()
            .all(|name| table.files[0].alt_text.contains(name))
    );
    let pgn = String::from_utf8(
        club.say("ann: /tournament export").await.posts[0].files[0]
            .bytes
            .clone(),
    )
    .unwrap();
    assert_eq!(
        crate::notation::read_pgn(&pgn, None)
            .map(|game| game.unwrap().tags[0].1.clone())
            .collect::<Vec<_>>(),
        ["Cup"; 3]
    );
    assert!(pgn.contains("[White \"王小明\"]") && pgn.contains("[Round \"3\"]"));
}

#[tokio::test]
async fn a_tournament_is_picked_by_its_number_or_its_whole_name() {
    let mut club = Club::new().await;
    for name in ["Кубок", "Three", "1"] {
        club.say(&format!("ann: /tournament create name:{name} clock:1d"))
            .await;
    }
    for (text, found) in [
        ("кубок", "#1)"),
        ("#1", "#1)"),
        ("#2 Three", "#2)"),
        ("1", "#3)"),
        ("2", "#2)"),
        ("2 cup", "No tournament"),
    ] {
        club.say(&format!("bo: /tournament show tournament:{text}"))
            .await
            .has(found);
    }
    club.say("bo: /tournament join tournament:three")
        .await
        .has("1 player")
        .has("general, edited\nThree");
    club.say("bo: /tournament leave")
        .await
        .has("Three")
        .has("Nobody has joined");
}

#[tokio::test]
async fn a_damaged_game_is_set_aside_and_can_be_ruled_on() {
    for damage in [
        "UPDATE moves SET coordinates = 'e2e5'",
        "UPDATE games SET control = '?'",
    ] {
        let (mut club, _) = Club::tournament("clock:2d", &["ann", "bo"]).await;
        club.say("ann@1: /move e4").await;
        club.sql(damage).await;
        club.say("wait 2d")
            .await
            .has("I have set it aside")
            .has("is over");
        club.rule(1, "adjudicate result:black")
            .await
            .has("You adjudicated a win for Black in #1.")
            .has("A moderator adjudicated a win for Black in #1. Their reason: test")
            .has("@bo wins, with 1 of 1");
        club.say("cy: /leaderboard").await.has("1. @bo 1662?");
        assert_eq!(club.column("SELECT coordinates FROM moves").await.len(), 1);
    }
}

#[tokio::test]
async fn a_withdrawal_or_an_erasure_ends_a_damaged_game_too() {
    let (mut club, _) = Club::tournament("clock:2d", &["ann", "bo"]).await;
    club.play("e4").await;
    club.begin("bo", "cy", "").await;
    club.sql("UPDATE games SET start = '?'").await;
    club.say("bo@general: /privacy erase").await;
    club.say("bo: [Erase for good]")
        .await
        .has("@ann wins, with 1 of 1");
    assert_eq!(
        club.column("SELECT ending FROM games").await,
        ["forfeit", "aborted"]
    );
}

#[tokio::test]
async fn a_variant_that_is_over_at_its_start_gets_no_tournament() {
    let mut club = Club::new().await;
    club.say("ann: /variant add name:Bare definition:maxPromote=0 knight:N:N::b1 king::K::e1 symmetry=mirror").await;
    club.say("ann: [Save]").await.has("is saved");
    club.sql("UPDATE server_variants SET source = replace(source, '1n2k3', '4k3')")
        .await;
    club.outage(crate::model::Span::ZERO).await;
    club.say("ann: /tournament create name:Cup clock:1d variant:bare")
        .await
        .has("would be over at once");
}

#[tokio::test]
async fn a_tournament_takes_nobody_past_the_limit_on_games_and_does_not_wait_for_ever() {
    let mut club = Club::new().await;
    club.say("ann: /tournament create name:Cup clock:30d rounds:double games:2")
        .await;
    club.say("ann: [Join]").await;
    club.say("bo: [Join]").await;
    club.begin("bo", "cy", "clock:none").await;
    let copy = |games: usize| {
        format!(
            "WITH RECURSIVE n(i) AS (SELECT 1 UNION ALL SELECT i + 1 FROM n WHERE i < {games})
             INSERT INTO games (server, parent, channel, ruleset, start, white, black, started_wall, to_move, control, white_time, black_time, turn_began)
             SELECT 1, 1, 1, ruleset, start, white, black, 0, white, control, 0, 0, 0 FROM n, games WHERE id = 1"
        )
    };
    club.sql(&copy(199)).await;
    club.say("cy: /tournament join")
        .await
        .has("200 games going at once");
    club.say("ann: /tournament start")
        .await
        .has("@bo 0, has too many games")
        .lacks("begins");
    assert_eq!(
        club.rule(1, "abort").await.text.matches("begins").count(),
        1
    );
    club.rule(1, "reopen").await.has("200 games going at once");
    club.sql(&copy(1).replace("id = 1", "id = 2")).await;
    club.rule(201, "adjudicate result:draw")
        .await
        .lacks("begins");
    club.say("wait 6d").await.lacks("withdrew");
    club.say("wait 2d")
        .await
        .has("@bo ½, withdrew")
        .has("@ann wins");
}

#[tokio::test]
async fn damage_ends_a_paused_game_and_a_tournament_without_rules() {
    let (mut club, _) = Club::tournament("clock:2d", &["ann", "bo"]).await;
    club.say("ann: /tournament create name:Next clock:2d variant:falcon")
        .await;
    let service = club.console.service.clone();
    service
        .host
        .pause(crate::model::GameId(1), service.now())
        .await
        .unwrap();
    club.sql("UPDATE games SET start = '?'; UPDATE rulesets SET source = '?' WHERE id = 2")
        .await;
    club.say("").await.has("I have set it aside").has("is over");
    club.outage(crate::model::Span::ZERO).await;
    club.say("wait 31d").await;
    assert_eq!(
        club.column("SELECT state FROM tournaments").await,
        ["finished", "cancelled"]
    );
}
