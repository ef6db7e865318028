//! The command line.

mod bot;
mod database;
mod doctor;
mod environment;
mod playtest;
mod puzzles;
mod tools;
mod tune;
mod variants;
mod xboard;

use std::io::Write;
use std::path::PathBuf;
use std::process::ExitCode;

use clap::{Args, CommandFactory, Parser, Subcommand};

/// Correspondence games of chess variants, on Discord or in a terminal.
///
/// With no subcommand it serves if there is a token, and otherwise opens the console.
/// Settings come from flags, then the environment, then a file named .env.
#[derive(Parser)]
#[command(name = "dragonpost", version)]
struct Cli {
    #[command(subcommand)]
    command: Option<Command>,
    #[command(flatten)]
    settings: Settings,
}

#[derive(Args)]
#[command(next_help_heading = "Settings")]
struct Settings {
    /// The bot's token
    #[arg(
        long,
        global = true,
        env = "DISCORD_TOKEN",
        hide_env_values = true,
        visible_alias = "token",
        value_name = "TOKEN"
    )]
    discord_token: Option<String>,
    /// The bot's SQLite database [default: sqlite://dragonpost.db]
    #[arg(long, global = true, env = "DATABASE_URL", value_name = "URL")]
    database_url: Option<String>,
    /// The base URL of a rate-limit proxy, which then gets every REST call
    #[arg(
        long,
        global = true,
        env = "DISCORD_API_PROXY",
        hide_env_values = true,
        value_name = "URL"
    )]
    discord_api_proxy: Option<String>,
    /// Where to answer /healthz: a port on loopback, or ADDRESS:PORT [default: off]
    #[arg(long, global = true, env = "HEALTH_ADDRESS", value_name = "PORT")]
    health_address: Option<String>,
    /// Where to serve the web board: a port on loopback, or ADDRESS:PORT [default: off]
    #[arg(long, global = true, env = "WEB_ADDRESS", value_name = "PORT")]
    web_address: Option<String>,
    /// The web board's public address, such as https://board.example.org
    #[arg(long, global = true, env = "WEB_URL", value_name = "URL")]
    #[allow(rustdoc::bare_urls, reason = "this is the flag's help")]
    web_url: Option<String>,
    /// error, warn, info, debug or trace [default: info]
    #[arg(long, global = true, env = "LOG_LEVEL", value_name = "LEVEL")]
    log_level: Option<String>,
    /// text or json [default: text]
    #[arg(long, global = true, env = "LOG_FORMAT", value_name = "FORMAT")]
    log_format: Option<String>,
    /// For this project's own tests, and no promise: PORT,CERTIFICATE of a stand-in for Discord on loopback
    #[arg(long, global = true, hide = true)]
    stand_in: Option<crate::discord::StandIn>,
}

#[derive(Subcommand)]
enum Command {
    /// Run the Discord bot
    Serve,
    /// Play in this terminal, with the same commands as on Discord
    Console {
        /// The console's own database
        #[arg(long, value_name = "FILE", default_value = bot::CONSOLE_DATABASE)]
        db: PathBuf,
        /// Also serve the web board: a port on loopback, or ADDRESS:PORT
        #[arg(long, value_name = "ADDRESS", value_parser = bot::read_address)]
        web: Option<std::net::SocketAddr>,
    },
    /// Copy the database to a new file, also while the bot runs
    Backup { file: PathBuf },
    /// Verify the database and replay every game
    Check,
    /// Check the settings, the database and the way to Discord, also while the bot runs
    Doctor {
        /// Also open a thread in this channel, post and edit a board there, and archive it
        #[arg(long, value_name = "ID")]
        channel: Option<std::num::NonZeroU64>,
    },
    /// Print a shell's completion script
    Completions { shell: clap_complete::Shell },
    #[command(flatten)]
    Tool(tools::Tool),
}

/// Runs the `dragonpost` program on this process's arguments. The status is 1 after any error.
pub fn run() -> ExitCode {
    // Read first, since the flags' defaults come from it. Only the commands that use settings care if it is faulty.
    let environment = environment::load();
    let Cli { command, settings } = match Cli::try_parse() {
        Ok(cli) => cli,
        Err(error) => {
            _ = error.print();
            return if error.use_stderr() {
                ExitCode::FAILURE
            } else {
                ExitCode::SUCCESS
            };
        }
    };
    let outcome = match command {
        Some(Command::Tool(tool)) => tool.run(),
        Some(Command::Console { db, web }) => bot::console(&db, web),
        Some(Command::Serve) => environment.and_then(|()| bot::serve(&settings)),
        Some(Command::Backup { file }) => environment.and_then(|()| {
            bot::block_on(async { database::backup(&settings.database()?, &file).await })
        }),
        Some(Command::Check) => environment
            .and_then(|()| bot::block_on(async { database::check(&settings.database()?).await })),
        Some(Command::Doctor { channel }) => {
            bot::block_on(doctor::doctor(&settings, environment, channel))
        }
        Some(Command::Completions { shell }) => {
            let mut script = Vec::new();
            clap_complete::generate(shell, &mut Cli::command(), "dragonpost", &mut script);
            std::io::stdout().write_all(&script).map_err(Into::into)
        }
        None => environment.and_then(|()| bot::serve_or_console(&settings)),
    };
    match outcome {
        Ok(()) => ExitCode::SUCCESS,
        // Whoever was reading, such as `head`, has seen enough.
        Err(error)
            if error
                .downcast_ref::<std::io::Error>()
                .is_some_and(|error| error.kind() == std::io::ErrorKind::BrokenPipe) =>
        {
            ExitCode::SUCCESS
        }
        Err(error) => {
            eprintln!("dragonpost: {error:#}");
            ExitCode::FAILURE
        }
    }
}
