//! The real program, as a child process.

use std::collections::HashMap;
use std::path::PathBuf;
use std::process::{Child, Command, ExitStatus, Stdio};

use sqlx::{Connection, SqliteConnection};

use super::{Discord, TOKEN};

/// How the bot reaches the stand-in.
#[derive(Clone, Copy)]
pub enum Route {
    /// Through `DISCORD_API_PROXY`, which turns serenity's rate limiter off.
    Proxy,
    /// By TLS, with every name resolving to loopback, and the limiter on as in production.
    Direct,
}

pub struct Bot {
    pub discord: Discord,
    pub folder: tempfile::TempDir,
    /// Further settings, for its next start.
    pub settings: HashMap<&'static str, String>,
    route: Route,
    child: Option<Child>,
}

impl Bot {
    /// A bot that has yet to be started.
    pub async fn new(route: Route) -> Bot {
        let (discord, folder) = (Discord::start().await, tempfile::tempdir().unwrap());
        std::fs::write(folder.path().join("stand-in.der"), &discord.certificate).unwrap();
        Bot {
            discord,
            folder,
            settings: HashMap::new(),
            route,
            child: None,
        }
    }

    pub async fn running(route: Route) -> Bot {
        let mut bot = Bot::new(route).await;
        bot.start().await;
        bot
    }

    /// The program, confined to the stand-in, with none of this process's environment.
    pub fn program(&self) -> Command {
        // Another build can stand in, to see that a test fails without its fix or to pair a benchmark.
        let path = std::env::var("DRAGONPOST_PROGRAM")
            .unwrap_or(env!("CARGO_BIN_EXE_dragonpost").to_owned());
        let mut command = Command::new(path);
        command
            .env_clear()
            .env("DISCORD_TOKEN", TOKEN)
            .env("LOG_LEVEL", "trace")
            .envs(&self.settings)
            .current_dir(self.folder.path())
            .stdin(Stdio::null());
        match self.route {
            Route::Proxy => command.env(
                "DISCORD_API_PROXY",
                format!("http://127.0.0.1:{}", self.discord.port),
            ),
            Route::Direct => {
                command.arg(format!("--stand-in={},stand-in.der", self.discord.tls_port))
            }
        };
        command
    }

    pub fn spawn(&mut self, mut program: Command) {
        let log = std::fs::File::create(self.folder.path().join("log")).unwrap();
        self.child = Some(
            program
                .arg("serve")
                .stdout(log.try_clone().unwrap())
                .stderr(log)
                .spawn()
                .unwrap(),
        );
    }

    pub async fn start(&mut self) {
        self.spawn(self.program());
        self.logged("the clocks are running").await;
    }

    pub async fn logged(&self, text: &str) {
        let deadline = std::time::Instant::now() + std::time::Duration::from_secs(60);
        while !self.log().contains(text) {
            assert!(
                std::time::Instant::now() < deadline,
                "the log never said {text:?}"
            );
            tokio::time::sleep(std::time::Duration::from_millis(5)).await;
        }
    }

    pub fn log(&self) -> String {
        std::fs::read_to_string(self.folder.path().join("log")).unwrap_or_default()
    }

    pub fn pid(&self) -> u32 {
        self.child.as_ref().unwrap().id()
    }

    pub fn kill(&mut self) {
        if let Some(mut child) = self.child.take() {
            _ = child.kill().and(child.wait());
        }
        self.discord.world().socket = None;
    }

    pub async fn exit(&mut self) -> ExitStatus {
        let child = self.child.as_mut().unwrap();
        self.discord
            .until("the bot to exit", |_| child.try_wait().unwrap())
            .await
    }

    pub async fn restart(&mut self) {
        self.kill();
        self.start().await;
    }

    pub fn database(&self) -> PathBuf {
        self.folder.path().join("dragonpost.db")
    }

    /// Where the next frame of the database's log will be written. Its index holds the number of frames so far.
    pub fn log_end(&self) -> u64 {
        let mut index = [0; 20];
        let mut file = std::fs::File::open(self.folder.path().join("dragonpost.db-shm")).unwrap();
        std::io::Read::read_exact(&mut file, &mut index).unwrap();
        // Closing it would drop the locks that this process's connections hold on it.
        std::mem::forget(file);
        32 + u64::from(u32::from_ne_bytes(index[16..20].try_into().unwrap())) * (24 + 4096)
    }

    pub async fn connect(&self) -> SqliteConnection {
        SqliteConnection::connect(&format!("sqlite://{}", self.database().display()))
            .await
            .unwrap()
    }

    pub async fn sql(&self, statement: &str) {
        let mut connection = self.connect().await;
        sqlx::raw_sql(sqlx::AssertSqlSafe(statement.to_owned()))
            .execute(&mut connection)
            .await
            .unwrap();
        connection.close().await.unwrap();
    }

    pub async fn number(&self, query: &str) -> i64 {
        sqlx::query_scalar(sqlx::AssertSqlSafe(query.to_owned()))
            .fetch_one(&mut self.connect().await)
            .await
            .unwrap()
    }

    /// Waits until a query gives something other than zero.
    pub async fn until(&self, query: &str) {
        for _ in 0..6000 {
            if self.number(query).await != 0 {
                return;
            }
            tokio::time::sleep(std::time::Duration::from_millis(10)).await;
        }
        panic!("never true: {query}");
    }

    pub async fn settled(&self) {
        self.until("SELECT count(*) = 0 FROM notices").await;
    }

    /// Moves service time on by restarting the bot, as if it had been running all along.
    pub async fn pass_hours(&mut self, hours: f64) {
        // The bot notes a first board a moment after the stand-in has it, and only then does that clock run.
        for channel in self.discord.channels_with("begins") {
            self.until(&format!(
                "SELECT count(*) = 0 FROM games WHERE awaits_board AND channel = {channel}"
            ))
            .await;
        }
        self.kill();
        self.sql(&format!(
            "UPDATE service SET time = time + {}",
            (hours * 3_600_000.0) as i64
        ))
        .await;
        self.start().await;
    }
}

/// Every test also holds the bot to Discord's rules and to keeping its secrets.
impl Drop for Bot {
    fn drop(&mut self) {
        self.kill();
        if std::thread::panicking() {
            eprintln!("{}", self.log());
        } else {
            assert_eq!(self.discord.world().violations, Vec::<String>::new());
            assert!(
                !self.log().contains("secret") && !self.log().contains("panicked"),
                "{}",
                self.log()
            );
        }
    }
}
