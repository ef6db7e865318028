use super::Club;
use crate::chat::{Args, Input, Request, Value};
use crate::console::person;
use crate::model::{ChannelId, EventId, ServerId, Span};

#[tokio::test]
async fn reminders_come_at_half_time_and_nine_tenths_but_twelve_hours_ahead_on_long_clocks() {
    for (clock, times) in [
        ("10h", &["04 17:00", "04 21:00", "04 22:00"][..]),
        ("1d", &["05 00:00", "05 12:00"]),
        ("3d", &["06 00:00", "07 00:00", "07 12:00"]),
        ("10d", &["09 12:00", "13 12:00", "14 12:00"]),
        (
            "none",
            &[
                "07 12:00", "14 12:00", "21 12:00", "28 12:00", "31 12:00", "03 12:00",
            ],
        ),
    ] {
        assert_eq!(
            Club::playing(&format!("clock:{clock}"), "e4 e5")
                .await
                .say("wait 90d")
                .await
                .times(),
            times,
            "{clock}"
        );
    }
}

#[tokio::test]
async fn a_player_chooses_how_often() {
    for (frequency, times) in [
        (
            "daily",
            &["05 12:00", "06 12:00", "07 00:00", "07 12:00"][..],
        ),
        ("last-warning", &["07 00:00", "07 12:00"]),
    ] {
        let mut club = Club::playing("", "e4 e5").await;
        club.say(&format!("ann: /settings frequency:{frequency}"))
            .await;
        assert_eq!(club.say("wait 4d").await.times(), times);
    }
}

#[tokio::test]
async fn snooze_repeats_a_reminder_and_never_puts_off_the_last_warning() {
    let mut club = Club::playing("", "e4 e5").await;
    club.say("wait 37h")
        .await
        .has("#1 Dragon Wars v @bo, after 1... e5, due in 1d 12h: board\n[Move] [Snooze]");
    club.say("bo: [Snooze]").await.has("not your turn");
    club.say("ann: [Snooze]")
        .await
        .has("I will remind you in 4h");
    assert_eq!(club.say("wait 21h").await.times(), ["06 05:00"]);
    club.say("ann: [Snooze]")
        .await
        .has("I will remind you in 2h");
    assert_eq!(
        club.say("wait 6h").await.has("last warning").times(),
        ["07 00:00"]
    );
}

#[tokio::test]
async fn a_move_cancels_a_reminder_that_is_already_queued() {
    let mut club = Club::playing("", "e4 e5").await;
    let service = club.console.service.clone();
    service.clock.skip(Span::HOUR * 37);
    service.host.tick(service.now()).await.unwrap();
    assert_eq!(
        service
            .host
            .ready_notices(service.now().service, &Default::default(), 9)
            .await
            .unwrap()
            .len(),
        1
    );
    let input = Input::Command {
        name: "move".into(),
        args: Args::from([("move".into(), Value::Text("d4".into()))]),
    };
    let request = Request::new(
        EventId(1),
        person("ann"),
        Some(ServerId(1)),
        ChannelId(1),
        input,
    );
    service
        .handle(&request, &service.transport.responder(&request))
        .await;
    club.say("wait 1h")
        .await
        .has("played 2. d4")
        .lacks("reminder");
}

#[tokio::test]
async fn reminders_due_together_share_a_message_within_one_server() {
    let mut club = Club::playing("", "").await;
    club.say("wait 10m").await;
    club.begin("ann", "cy", "variant:chess").await;
    club.say("ann@server2: /challenge opponent:bo color:white variant:falcon")
        .await;
    club.say("bo: [Accept]").await;
    let output = club.say("wait 37h").await;
    assert_eq!(output.has("your move in 2 games").posts.len(), 2);
    assert!(
        output
            .posts
            .iter()
            .all(|post| post.message.text().contains("Falcon")
                != post.message.text().contains("#2 Chess"))
    );
    club.say("ann: /settings reminders:dm").await;
    assert_eq!(
        club.say("wait 1d")
            .await
            .has("-- DM")
            .has("last warning: it is your move in 3 games")
            .posts
            .len(),
        1
    );
    club.say("ann: [Snooze]").await.has("Snoozed 3 games");
}

#[tokio::test]
async fn quiet_hours_silence_pings_delay_reminders_and_bring_the_last_warning_forward() {
    let mut club = Club::playing("", "e4 e5").await;
    club.say("ann: /settings timezone:berlin quiet:22-7")
        .await
        .has("Europe/Berlin")
        .has("22:00-07:00");
    let output = club.say("wait 62h").await;
    assert_eq!(
        output.has("last warning").lacks("silent").times(),
        ["06 06:00", "06 20:30"]
    );
    club.say("ann: d4").await.lacks("silent");
    club.say("bo: d5").await.has("pings ann, silent");
    club.say("ann: /settings quiet:late timezone:UTC")
        .await
        .has("Nothing was changed");
}

#[tokio::test]
async fn after_an_outage_the_last_warning_still_comes_before_quiet_hours() {
    let mut club = Club::playing("clock:10h", "e4 e5").await;
    club.say("ann: /settings quiet:22-7 frequency:last-warning")
        .await;
    club.outage(Span::HOUR * 3).await;
    assert_eq!(club.say("wait 8h").await.times(), ["04 21:30"]);
}

#[tokio::test]
async fn the_digest_keeps_to_local_time_through_daylight_saving() {
    let mut club = Club::playing("clock:30d", "e4 e5").await;
    club.set_calendar("2027-03-26T12:00Z");
    club.say("ann: /settings digest:8am timezone:Europe/London")
        .await;
    club.say("bo: /settings digest:08:00").await;
    assert_eq!(
        club.say("wait 3d").await.has("daily digest").times(),
        ["27 08:00", "28 07:00", "29 07:00"]
    );
    club.outage(Span::DAY * 5).await;
    assert_eq!(club.say("wait 1d").await.times(), ["04 07:00"]);
}

#[tokio::test]
async fn a_nudge_works_once_a_day() {
    let mut club = Club::playing("", "e4").await;
    club.say("bo: /game nudge").await.has("It is your move");
    club.say("ann: /game nudge")
        .await
        .has("pings bo")
        .has("a nudge");
    club.say("wait 23h").await;
    club.say("ann: /game nudge")
        .await
        .has("once a day")
        .lacks("pings");
    club.say("wait 1h").await;
    club.say("ann: /game nudge").await.has("pings bo");
}

#[tokio::test]
async fn the_settings_are_offered_privately_and_once() {
    let mut club = Club::new().await;
    club.begin("ann", "bo", "")
        .await
        .has("only bo sees this\nWelcome");
    club.say("ann: /board")
        .await
        .has("only ann sees this\nWelcome");
    club.begin("ann", "bo", "").await.lacks("Welcome");
}

#[tokio::test]
async fn the_inbox_puts_waiting_games_first_by_deadline_and_has_pages() {
    let mut club = Club::new().await;
    club.begin("bo", "ann", "clock:1h").await;
    for days in (1..=9).rev() {
        club.begin("ann", "bo", &format!("clock:{days}d")).await;
    }
    club.say("ann@dm: /games")
        .await
        .has("Your move in 9 games\n- #10 ")
        .has("Page 1 of 2")
        .lacks("#1 ");
    club.say("ann: [Next page]")
        .await
        .has("- #2 ")
        .has("Their move\n- #1 ");
    club.say("ann: [Next]")
        .await
        .has("#10 Dragon Wars")
        .has("1 of 9");
    club.say("ann: [Skip]").await.has("#9 Dragon Wars");
    for label in ["Move", "Drake e2", "e4"] {
        club.say(&format!("ann: [{label}]")).await;
    }
    club.say("ann: [Confirm]").await.has("-- game #9, pings bo");
    club.say("ann: [Next]").await.has("1 of 8");
}

#[tokio::test]
async fn a_bank_run_low_is_warned_like_a_short_clock() {
    let mut club = Club::playing("clock:1d+1h", "e4 e5").await;
    club.say("wait 16h").await;
    club.say("ann: d4").await;
    club.say("bo: d5")
        .await
        .has("Deadline in 10h")
        .lacks("warning");
    assert_eq!(
        club.say("wait 1d").await.times(),
        ["05 09:00", "05 13:00", "05 14:00"]
    );
}

#[tokio::test]
async fn a_warning_that_had_to_be_silent_is_repeated_aloud() {
    let mut club = Club::new().await;
    club.say("ann: /settings quiet:11-21:30").await;
    club.begin("ann", "bo", "clock:10h")
        .await
        .has("-- game #1, pings bo\n");
    let output = club.say("wait 9h 45m").await;
    assert_eq!(output.times(), ["04 21:00", "04 21:30"]);
    assert_eq!(
        output
            .posts
            .iter()
            .map(|post| post.message.silent)
            .collect::<Vec<_>>(),
        [true, false]
    );
}

#[tokio::test]
async fn snooze_leaves_alone_the_games_that_were_not_named() {
    let mut club = Club::playing("", "").await;
    club.begin("ann", "bo", "").await;
    club.begin("ann", "bo", "clock:30d").await;
    club.say("wait 37h").await;
    club.say("ann: [Snooze]").await.has("Snoozed 2 games");
    club.say("wait 5h").await.has("in 2 games").lacks("#3");
}
