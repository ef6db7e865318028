//! A year in a server of 60 members, whose events nobody tends once they are set up.

use super::Club;
use crate::model::{GameId, Span};
use crate::notation::san;

const MEMBERS: usize = 60;
const DAYS: usize = 365;
/// No event lasts longer: a round robin's games can wait out a vacation of each player.
const LONGEST_DAYS: i64 = 100;

struct Season {
    club: Club,
    random: fastrand::Rng,
    /// Those who have not left the server or erased their data.
    present: Vec<String>,
    said: String,
}

impl Season {
    async fn say(&mut self, line: &str) {
        self.said += &self.club.say(line).await.text;
    }

    fn anyone(&mut self) -> String {
        self.random.choice(&self.present).unwrap().clone()
    }

    async fn numbers(&self, query: &str) -> Vec<i64> {
        self.club
            .column(query)
            .await
            .iter()
            .map(|text| text.parse().unwrap())
            .collect()
    }

    /// In most running games the player on move makes one, or resigns.
    async fn play_games(&mut self) {
        for id in self
            .numbers("SELECT id || '' FROM games WHERE ending IS NULL")
            .await
        {
            let loaded = self
                .club
                .console
                .service
                .host
                .load_games(&[GameId(id)])
                .await
                .unwrap()
                .remove(0);
            let name = loaded.on_move().name.clone();
            if !loaded.record.is_running()
                || !self.present.contains(&name)
                || loaded.on_move().vacation_end.is_some()
                || self.random.u8(..4) == 0
            {
                continue;
            } else if loaded.is_under_way() && self.random.bool() {
                self.said += &self
                    .club
                    .press(&name, &format!(r#"{{"game":[{id},null,"resign"]}}"#))
                    .await
                    .text;
            } else {
                let mv = self.random.choice(loaded.position().legal_moves()).unwrap();
                self.say(&format!(
                    "{name}@{id}: /move {}",
                    san(loaded.position(), mv)
                ))
                .await;
            }
        }
    }

    async fn join_events(&mut self) {
        let open = "SELECT id || '' FROM tournaments WHERE state = 'open' OR (state = 'running' AND swiss_rounds)";
        for id in self.numbers(open).await {
            if self.random.u8(..5) == 0 {
                let name = self.anyone();
                self.say(&format!("{name}: /tournament join #{id}")).await;
            }
        }
        let name = self.anyone();
        let ladder = self.club.say(&format!("{name}: /ladder action:join")).await;
        if ladder.text.contains("[Challenge") && self.random.u8(..3) == 0 {
            self.say(&format!("{name}: [Challenge]")).await;
        }
    }

    async fn vote(&mut self) {
        let name = self.anyone();
        let actor = self.club.actor(&name).await;
        let host = &self.club.console.service.host;
        let Some(record) = host.vote_games(&actor).await.unwrap().pop() else {
            return self
                .say(&format!("{name}: /vote-game level:1 clock:1d quorum:2"))
                .await;
        };
        let game = host.vote_game(&actor, record.id).await.unwrap().game;
        if self.random.u8(..4) > 0 {
            let mv = self.random.choice(game.position().legal_moves()).unwrap();
            self.say(&format!("{name}: /vote {}", san(game.position(), mv)))
                .await;
        }
    }

    async fn suffer_mishap(&mut self, departed: &mut Vec<String>) {
        let name = self.anyone();
        match self.random.u8(..50) {
            0 | 1 => self.club.outage(Span::HOUR * self.random.i64(0..50)).await,
            2..=5 => {
                self.say(&format!("{name}: /vacation days:{}", 1 + name.len() * 5))
                    .await
            }
            6 | 7 => {
                self.present.retain(|other| *other != name);
                departed.push(name);
            }
            8 => {
                self.present.retain(|other| *other != name);
                self.club.press(&name, r#"{"privacy":"erase"}"#).await;
            }
            _ => {}
        }
        for name in departed {
            self.club
                .console
                .service
                .transport
                .set_present(crate::console::person(name).user, false);
        }
    }
}

#[tokio::test]
async fn in_a_year_of_events_with_restarts_vacations_and_departures_none_stalls() {
    let mut season = Season {
        club: Club::new().await,
        random: fastrand::Rng::with_seed(60),
        present: (0..MEMBERS).map(|number| format!("m{number}")).collect(),
        said: String::new(),
    };
    season
        .say("mod: /admin settings variant:passed-pawns-6 clock:2d results:general")
        .await;
    season.say("mod: /tournament create name:Swiss clock:2d swiss-rounds:3 round-days:6 starts:20d repeat:monthly").await;
    season.say("mod: /tournament create name:Robin clock:2d games:3 starts:30d repeat:monthly rotate:passed-pawns-6,passed-pawns-7").await;
    let mut departed = Vec::new();
    let mut begun = std::collections::HashMap::new();
    for day in 0..DAYS as i64 {
        season.play_games().await;
        season.join_events().await;
        season.vote().await;
        season.suffer_mishap(&mut departed).await;
        season.say("wait 1d").await;
        let running = "SELECT 'tournament ' || id FROM tournaments WHERE state = 'running'
            UNION ALL SELECT 'game ' || id FROM games WHERE ending IS NULL
            UNION ALL SELECT 'ballot ' || id || ' ' || ballot FROM vote_games WHERE ending IS NULL";
        for event in season.club.column(running).await {
            let limit = if event.starts_with("ballot") {
                2
            } else {
                LONGEST_DAYS
            };
            assert!(
                day - *begun.entry(event.clone()).or_insert(day) <= limit,
                "{event} has stalled"
            );
        }
    }
    let count = |text: &str| season.said.matches(text).count();
    assert_eq!(count("went wrong"), 0);
    assert!(
        count("The week in this server") >= 45,
        "{}",
        count("The week in this server")
    );
    assert!(
        count("is over.") >= 18 && count("round 3 of 3") > 0,
        "{}",
        count("is over.")
    );
    assert!(
        count("for a place on the ladder") >= 50
            && count("Most often for") >= 5
            && departed.len() >= 5
    );

    // With everyone silent, all that is left winds down by itself.
    season.say("wait 250d").await;
    let left = "SELECT name FROM tournaments WHERE state IN ('open', 'running') UNION ALL SELECT 'game' FROM games WHERE ending IS NULL
        UNION ALL SELECT 'vote game' FROM vote_games WHERE ending IS NULL UNION ALL SELECT variant FROM rungs";
    assert_eq!(season.club.column(left).await, [""; 0]);
}
