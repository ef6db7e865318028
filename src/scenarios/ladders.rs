//! Ladders.

use super::Club;

impl Club {
    async fn with_ladder(names: &str) -> Club {
        let mut club = Club::new().await;
        for name in names.split(' ') {
            club.say(&format!("{name}: /ladder action:join"))
                .await
                .has(&format!("@{name}"));
        }
        club
    }

    async fn order(&self) -> String {
        self.column("SELECT name FROM rungs JOIN players ON id = player ORDER BY place")
            .await
            .join(" ")
    }
}

#[tokio::test]
async fn a_challenger_who_wins_takes_the_place_and_the_limits_hold() {
    let mut club = Club::with_ladder("ann bo cy dee eve").await;
    club.say("eve: /ladder challenge:ann")
        .await
        .has("only the 3 members");
    club.say("fay: /ladder challenge:eve")
        .await
        .has("not on that ladder");
    club.say("eve: /ladder")
        .await
        .has("5. @eve")
        .lacks("Challenge ann");
    club.say("eve: [Challenge bo]")
        .await
        .has("for a place on the ladder")
        .has("ladder game");
    club.say("eve: /ladder challenge:cy")
        .await
        .has("still being played");
    club.say("dee: /ladder challenge:bo")
        .await
        .has("defending their place already");
    club.say("bo: /game abort").await.has("allows no abort");
    club.win("eve", 1).await;
    assert_eq!(club.order().await, "ann eve bo cy dee");

    club.say("bo: /ladder challenge:eve")
        .await
        .has("less than 7d ago");
    club.say("wait 8d").await;
    club.say("bo: /ladder challenge:eve").await.has("is on");
    club.win("eve", 2).await;
    assert_eq!(club.order().await, "ann eve bo cy dee");
    club.say("ann@server2: /ladder")
        .await
        .has("Nobody is on it");
}

#[tokio::test]
async fn a_vacation_or_a_block_is_passed_over_and_a_forfeit_costs_the_place() {
    let mut club = Club::with_ladder("ann bo cy dee eve").await;
    club.say("dee: /vacation days:9").await;
    club.say("cy: /block member:eve").await;
    club.say("ann: /block everyone:true").await;
    club.say("eve: /ladder")
        .await
        .has("@dee, on vacation")
        .has("[Challenge bo] [Challenge ann]")
        .lacks("Challenge cy");
    club.say("eve: [Challenge ann]").await;
    club.say("eve: /move e4").await;
    club.say("wait 4d").await.has("forfeit");
    assert_eq!(club.order().await, "eve bo cy dee");
}

#[tokio::test]
async fn idle_members_sink_below_active_ones_and_at_last_drop_off() {
    let mut club = Club::with_ladder("ann bo cy dee").await;
    club.say("wait 20d").await;
    club.say("dee: /ladder challenge:cy").await;
    club.win("cy", 1).await;
    club.say("wait 11d").await;
    assert_eq!(club.order().await, "ann cy bo dee");
    club.say("wait 7d").await;
    assert_eq!(club.order().await, "ann cy dee bo");
    club.say("wait 90d").await;
    assert_eq!(club.order().await, "cy dee");
}

#[tokio::test]
async fn leaving_erasure_and_a_purge_take_members_off() {
    let mut club = Club::with_ladder("ann bo cy").await;
    club.say("ann: /ladder action:leave").await;
    club.say("ann: [Leave the ladder]").await.has("1. @bo");
    club.say("cy: /ladder challenge:bo").await;
    club.press("bo", r#"{"privacy":"erase"}"#).await;
    assert_eq!(club.order().await, "cy");
    club.purge(1).await;
    assert_eq!(
        club.column("SELECT variant FROM rungs UNION ALL SELECT variant FROM ladder_games")
            .await,
        [""; 0]
    );
}
