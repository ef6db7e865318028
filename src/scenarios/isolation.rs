//! Nothing done in one server changes another's data.

use super::Club;
use crate::host::limits;
use crate::model::ServerId;

impl Club {
    /// Removes the bot from a server, and purges it as it will be a month on. No clock moves.
    pub async fn purge(&self, server: i64) {
        let (host, mut now) = (&self.console.service.host, self.console.service.now());
        now.service = now.service - limits::PURGE_AFTER;
        host.left(ServerId(server), now).await.unwrap();
        while host.tidy(self.console.service.now()).await.unwrap() {}
    }

    /// Every row that belongs to the first server, with the rules and the people that those rows name.
    async fn first_servers_rows(&self) -> Vec<String> {
        let games = "(SELECT id FROM games WHERE server = 1)";
        let tournaments = "(SELECT id FROM tournaments WHERE server = 1)";
        let mut load_games = vec![("servers", "id = 1".to_owned())];
        for table in [
            "games",
            "challenges",
            "tournaments",
            "server_variants",
            "results",
            "ratings",
            "rulings",
        ] {
            load_games.push((table, "server = 1".to_owned()));
        }
        load_games.extend(
            ["moves", "offers", "plans", "notices"]
                .map(|table| (table, format!("game IN {games}"))),
        );
        load_games.extend(
            ["entrants", "pairings"].map(|table| (table, format!("tournament IN {tournaments}"))),
        );
        load_games.push((
            "analyses",
            "player IN (SELECT id FROM players WHERE name = 'ann')".to_owned(),
        ));
        load_games.push((
            "rulesets",
            "id IN (SELECT ruleset FROM games WHERE server = 1 UNION SELECT ruleset FROM challenges WHERE server = 1
             UNION SELECT ruleset FROM tournaments WHERE server = 1)"
                .to_owned(),
        ));
        let mut rows = self
            .column("SELECT user || name FROM players WHERE id <= 5")
            .await;
        for (table, condition) in load_games {
            let columns = self
                .column(&format!("SELECT name FROM pragma_table_info('{table}')"))
                .await
                .join(", ");
            rows.extend(
                self.column(&format!(
                    "SELECT json_array({columns}) FROM {table} WHERE {condition}"
                ))
                .await,
            );
        }
        rows
    }

    /// Exports a variant of the first server, and gives the file's path.
    async fn exported(&mut self, variant: &str) -> String {
        let path = self.folder.path().join(variant);
        let export = self
            .say(&format!("ann@general: /variant export {variant}"))
            .await;
        std::fs::write(&path, &export.posts[0].files[0].bytes).unwrap();
        path.display().to_string()
    }
}

#[tokio::test]
async fn a_purge_leaves_the_built_in_rules_that_its_server_once_drafted() {
    let mut club = Club::playing("variant:chess", "e4").await;
    let file = club.exported("chess").await;
    club.say(&format!("eve@server2: /variant add file:{file}"))
        .await;
    club.say("eve@server2: [Discard]")
        .await
        .has("Nothing was saved");
    club.purge(2).await;
    club.outage(crate::model::Span::ZERO).await;
    club.say("bo@1: /move e5").await.has("played 1... e5");
}

/// The first server's life. Of its five people, `mod` only rules, `org` only organises and `cy` only challenges.
const FIRST_SERVER: &str =
    "ann: /variant add name:Ours definition:pawn::::a2-h2 rook::::a1 king::K::e1
    ann: [Save]
    ann: /challenge opponent:bo color:white variant:chess
    bo: [Accept]
    ann@1: /move e4
    ann@1: /if line:e5 Nf3
    ann@1: /draw
    ann@1: /analyse
    ann: /challenge opponent:bo variant:ours
    bo: [Accept]
    mod: /admin adjudicate result:white reason:test game:2
    mod: /admin settings clock:5d
    org: /tournament create name:Cup clock:3d variant:falcon
    bo: [Join]
    cy: /challenge variant:gothic";

/// Something that members do in the second server. `#` is a number, and `$` a variant.
const EPISODES: [&str; 12] = [
    "A: /variant add file:@|A: [Discard]",
    "A: /variant add file:@|A: [Save]",
    "A: /variant add file:@",
    "A: /variant remove ours|A: [Remove]",
    "A: /challenge opponent:B variant:$ color:white|B: [Accept]|A: /move e3",
    "A: /challenge opponent:B variant:$|B: [Accept]|B: /resign|B: [Resign]",
    "A: /challenge variant:$|A: /analyse variant:$",
    "A: /tournament create name:Cup clock:3d variant:$|A: [Join]|B: [Join]|A: [Start]",
    "A: /admin adjudicate result:black reason:test game:#|A: /admin reopen reason:test game:#",
    "A: /admin move reason:test game:#|A: /admin settings variant:$ clock:1d",
    "A: /tournament join tournament:#|A: /tournament cancel tournament:#|A: [Cancel it]|A: /draw game:#",
    "eve: /privacy erase|eve: [Erase for good]",
];

#[tokio::test]
async fn nothing_done_in_one_server_changes_anothers_data() {
    let mut club = Club::new().await;
    for line in FIRST_SERVER.lines() {
        club.say(line.trim()).await;
    }
    let variants = ["chess", "ours", "falcon", "gothic"];
    let mut files = Vec::new();
    for variant in variants {
        files.push(club.exported(variant).await);
    }
    let before = club.first_servers_rows().await;
    let mut random = fastrand::Rng::with_seed(11);
    for _ in 0..8 {
        let mut story = Vec::new();
        for _ in 0..20 {
            let mut people = ["bo", "cy", "mod", "org", "eve"];
            random.shuffle(&mut people);
            let variant = random.usize(..variants.len());
            for line in random.choice(EPISODES).unwrap().split('|') {
                let line = line
                    .replace("A:", &format!("{}:", people[0]))
                    .replace("B:", &format!("{}:", people[1]))
                    .replace(":B", &format!(":{}", people[1]))
                    .replace('$', variants[variant])
                    .replace('#', &random.usize(1..8).to_string())
                    .replace('@', &files[variant])
                    .replacen(':', "@server2:", 1);
                // A button that is not there is no fault: the step before it was refused.
                _ = club.console.enter(&line).await.unwrap();
                story.push(line);
            }
        }
        assert_eq!(club.first_servers_rows().await, before, "after {story:#?}");
        club.purge(2).await;
        assert_eq!(
            club.first_servers_rows().await,
            before,
            "after the purge of {story:#?}"
        );
        assert_eq!(
            club.column("SELECT 'a game' FROM games WHERE server = 2")
                .await,
            [""; 0]
        );
    }
}

#[tokio::test]
async fn rules_that_an_earlier_release_purged_are_repaired() {
    let mut club = Club::playing("variant:chess clock:1d", "e4 e5").await;
    club.begin("ann", "bo", "variant:falcon").await;
    club.say("mod: /admin adjudicate result:white reason:test game:2")
        .await;
    club.say("cy: /challenge variant:passed-pawns-9").await;
    club.say("wait 23h").await;
    club.sql("UPDATE rulesets SET source = '# purged ' || id; UPDATE games SET wake_at = NULL")
        .await;
    club.say("wait 5d").await;
    club.outage(crate::model::Span::ZERO).await;
    club.say("")
        .await
        .has("I have repaired this game's record")
        .has("Deadline in 1d");
    club.say("ann@1: /move Nf3").await.has("played 2. Nf3");
    club.say("ann: /board game:2").await.has("Falcon Chess");
    club.say("dee: /games").await.has("Passed Pawns");
}

#[tokio::test]
async fn a_purged_rule_set_that_fits_several_games_is_not_guessed() {
    let mut club = Club::playing("variant:chess fen:4k3/p7/8/8/8/8/P7/4K3 w - - 0 1", "Kd1").await;
    club.sql("UPDATE rulesets SET source = '# purged ' || id")
        .await;
    club.outage(crate::model::Span::ZERO).await;
    club.say("bo@general: /board game:1").await.has("damaged");
}
