//! Tests that play through the console, on a clock that they control.

mod absences;
mod arriving;
mod boards;
mod bulletins;
mod buttons;
mod clocks;
mod computer;
mod conditional;
mod fair_play;
mod isolation;
mod ladders;
mod languages;
mod laws;
mod limits;
mod manners;
mod moderation;
mod moving;
mod pictures;
mod piece_letters;
mod puzzles;
mod ratings;
mod reminders;
mod season;
mod simulation;
mod swiss;
mod tournaments;
mod trees;
mod vacations;
mod variants;
mod votes;
mod workshop;

use std::time::Duration;

use sqlx::{AssertSqlSafe, Connection, SqliteConnection};

use crate::chat::Button;
use crate::console::{Console, Post, describe, person};
use crate::host::{Actor, Rights};
use crate::model::{ChannelId, EventId, GameId, ServerId, Span, Wall};
use crate::notation::san;
use crate::store::Store;

pub struct Club {
    pub console: Console,
    pub folder: tempfile::TempDir,
}

/// What the bot posted in answer to a line.
pub struct Output {
    pub text: String,
    pub posts: Vec<Post>,
}

impl Club {
    /// An empty server, at noon UTC on Monday 4 January 2027.
    pub async fn new() -> Club {
        // In memory where the system has that, since every action waits for the disk.
        let folder = tempfile::tempdir_in("/dev/shm")
            .or_else(|_| tempfile::tempdir())
            .unwrap();
        let club = Club {
            console: Console::open(
                Store::open(&folder.path().join("club.db")).await.unwrap(),
                None,
            )
            .await
            .unwrap(),
            folder,
        };
        club.set_calendar("2027-01-04T12:00Z");
        club
    }

    /// Game 1, in which ann has White and bo has Black, after those moves.
    pub async fn playing(options: &str, moves: &str) -> Club {
        let mut club = Club::new().await;
        club.begin("ann", "bo", options).await;
        club.play(moves).await;
        club
    }

    pub fn set_calendar(&self, time: &str) {
        let wanted: Wall = time.parse::<jiff::Timestamp>().unwrap().into();
        self.console
            .service
            .clock
            .jump(Span(wanted.0 - self.console.service.now().wall.0));
    }

    pub async fn begin(&mut self, white: &str, black: &str, options: &str) -> Output {
        self.say(&format!(
            "{white}: /challenge opponent:{black} color:white {options}"
        ))
        .await
        .has("challenges");
        self.say(&format!("{black}: [Accept]")).await
    }

    /// Plays moves in game 1, ann first.
    pub async fn play(&mut self, moves: &str) {
        for (player, text) in ["ann", "bo"].iter().cycle().zip(moves.split_whitespace()) {
            self.say(&format!("{player}@1: /move {text}"))
                .await
                .has("played");
        }
    }

    /// Has a game's players each make a move if they have not, and then the one who is not the `winner` resign.
    pub async fn win(&mut self, winner: &str, game: i64) -> Output {
        let host = &self.console.service.host;
        let mut loaded = host.load_games(&[GameId(game)]).await.unwrap().remove(0);
        while !loaded.is_under_way() {
            let mv = loaded.position().legal_moves()[0];
            self.say(&format!(
                "{}@{game}: /move {}",
                loaded.on_move().name,
                san(loaded.position(), mv)
            ))
            .await
            .has("played");
            loaded.game.push(mv);
        }
        let loser = loaded
            .players
            .0
            .iter()
            .find(|player| player.name != winner)
            .unwrap();
        self.press(
            &loser.name,
            &format!(r#"{{"game":[{game},null,"resign"]}}"#),
        )
        .await
    }

    pub async fn say(&mut self, line: &str) -> Output {
        self.console
            .enter(line)
            .await
            .unwrap()
            .unwrap_or_else(|problem| panic!("{line}: {problem}"));
        let (posts, mut text) = (self.console.service.transport.take_new(), String::new());
        for post in &posts {
            text += &describe(&self.console.service, post).await.unwrap();
        }
        Output { text, posts }
    }

    /// A member in the general channel, for asking the host directly.
    pub async fn actor(&self, name: &str) -> Actor {
        let service = &self.console.service;
        Actor {
            event: EventId(service.transport.next_id()),
            player: service.host.player(person(name).user, name).await.unwrap(),
            server: Some(ServerId(1)),
            channel: ChannelId(1),
            now: service.now(),
            answers_publicly: false,
            pressed: None,
            rights: Rights::default(),
        }
    }

    async fn connect(&self) -> SqliteConnection {
        SqliteConnection::connect(self.folder.path().join("club.db").to_str().unwrap())
            .await
            .unwrap()
    }

    /// Changes the database behind the bot's back.
    pub async fn sql(&self, statement: &str) {
        sqlx::raw_sql(AssertSqlSafe(statement.to_owned()))
            .execute(&mut self.connect().await)
            .await
            .unwrap();
    }

    /// The first column of a query, which must be text.
    pub async fn column(&self, query: &str) -> Vec<String> {
        sqlx::query_scalar(AssertSqlSafe(query.to_owned()))
            .fetch_all(&mut self.connect().await)
            .await
            .unwrap()
    }

    /// Stops the bot for that long, and starts it again.
    pub async fn outage(&mut self, length: Span) {
        let service = &self.console.service;
        service.disconnected(Duration::ZERO).await.unwrap();
        service.clock.skip(length);
        service.close().await.unwrap();
        self.console = Console::open(
            Store::open(&self.folder.path().join("club.db"))
                .await
                .unwrap(),
            None,
        )
        .await
        .unwrap();
    }
}

impl Output {
    #[track_caller]
    pub fn has(&self, text: &str) -> &Output {
        assert!(self.text.contains(text), "no {text:?} in:\n{}", self.text);
        self
    }

    #[track_caller]
    pub fn lacks(&self, text: &str) -> &Output {
        assert!(!self.text.contains(text), "{text:?} in:\n{}", self.text);
        self
    }

    #[track_caller]
    pub fn is_quiet(&self) {
        assert_eq!(self.text, "");
    }

    /// When each post was made, to the nearest minute in UTC.
    pub fn times(&self) -> Vec<String> {
        self.posts
            .iter()
            .map(|post| {
                Wall(post.at.unwrap().0 + 30_000)
                    .timestamp()
                    .strftime("%d %H:%M")
                    .to_string()
            })
            .collect()
    }

    pub fn buttons(&self) -> Vec<Button> {
        self.posts[0]
            .message
            .rows
            .iter()
            .flat_map(|row| row.buttons().to_vec())
            .collect()
    }
}
