use super::Club;

#[tokio::test]
async fn a_vacation_stops_clocks_and_reminders_everywhere_and_warns_before_it_ends() {
    let mut club = Club::playing("", "e4 e5").await;
    club.say("bo@server2: /challenge opponent:ann color:white")
        .await;
    club.say("ann: [Accept]").await;
    club.say("wait 1d").await;
    club.say("ann: /vacation days:10")
        .await
        .has("20 days left")
        .has("silent\n@ann is on vacation until Fri 15 Jan 2027 12:00");
    club.say("bo@2: e4")
        .await
        .has("pings ann, silent")
        .has("on vacation until")
        .lacks("Deadline");
    club.say("bo@1: /game nudge").await.has("on vacation");
    assert_eq!(
        club.say("wait 10d 1m")
            .await
            .has("your vacation ends in 12h")
            .times(),
        ["15 00:00"]
    );
    club.say("ann@dm: /games")
        .await
        .has("1... e5, due in 2d")
        .has("1. e4, due in 3d");
}

#[tokio::test]
async fn the_allowance_is_thirty_days_a_year_and_unused_days_come_back() {
    let mut club = Club::new().await;
    club.begin("ann", "bo", "clock:none").await;
    club.say("ann: /vacation days:25").await.has("5 days left");
    club.say("wait 2d 5h").await;
    club.say("ann: /vacation days:0")
        .await
        .has("Welcome back")
        .has("@ann is back from vacation")
        .has("27 days left");
    club.say("ann: /vacation days:28")
        .await
        .has("You have 27 days of vacation left");
    club.say("ann: /vacation days:31").await.has("from 0 to 30");
    club.say("wait 365d").await;
    club.say("ann: /vacation").await.has("30 days left");
}

#[tokio::test]
async fn moving_asks_to_end_the_vacation_but_a_conditional_move_never_does() {
    let mut club = Club::playing("", "e4").await;
    club.say("ann: /if line:if e5 then d4").await;
    club.say("ann: /vacation days:5").await;
    club.say("bo: e5")
        .await
        .has("2. d4")
        .has("@ann is on vacation");
    club.say("bo: d5").await;
    club.say("ann: /move c3")
        .await
        .has("You are on vacation")
        .lacks("played");
    club.say("ann: [End vacation and play]")
        .await
        .has("played 3. c3")
        .lacks("is on vacation");
    club.say("bo: c6").await.has("Deadline in 3d");
}

#[tokio::test]
async fn each_announcement_of_a_vacation_costs_a_day() {
    let mut club = Club::playing("", "").await;
    for _ in 0..30 {
        club.say("ann: /vacation days:1")
            .await
            .has("@ann is on vacation");
    }
    club.say("ann: /vacation days:1")
        .await
        .has("0 days of vacation left")
        .lacks("silent");
}
