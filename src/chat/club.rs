//! `/profile`, `/leaderboard`, and another member's `/games`.

use super::protocol::action::{Action, Verb};
use super::protocol::attachment::Picture;
use super::protocol::markdown;
use super::protocol::markdown::{count, list, mention, quote};
use super::protocol::message::MENU_ENTRIES;
use super::protocol::page::Page;
use super::views::boards::button;
use super::views::phrases::{game_label, rating_figure, title};
use super::{Args, Button, Chat, Message, Person, Refusal, Result};
use crate::host::LoadedGame;
use crate::language::ToText;
use crate::model::{GameId, GameRecord, Player, PlayerId, Progress, Rating, ServerVariant, Standing, Tally};
use crate::notation::find_variant;
use crate::render::Chart;

const LEADERS_A_PAGE: usize = 15;
const GAMES_A_PAGE: usize = 8;
/// How much of each list a profile shows.
const RATINGS: usize = 8;
const RIVALS: usize = 3;
const RECENT: usize = 5;

/// The page's number, as a sentence that follows another.
fn footer(page: &Page) -> String {
    page.label().map_or_else(String::new, |label| format!(" {label}."))
}

/// The name of the game that has that id, among the server's `own` or the built-in, or the id if it has been removed.
fn variant_name(own: &[ServerVariant], id: &str) -> String {
    let own = own.iter().find(|row| row.key == id).map(|row| row.name.clone());
    own.or_else(|| find_variant(id).map(|variant| variant.name().to_owned())).unwrap_or_else(|| id.to_owned())
}

fn record(tally: Tally) -> String {
    format!("{} won, {} drawn, {} lost", tally.wins, tally.draws, tally.losses)
}

/// One line on a game, as it went for one of its players.
fn game_line(loaded: &LoadedGame, player: &Player) -> String {
    let opponent = loaded.players.0.iter().find(|other| other.id != player.id).unwrap_or(player);
    let how = match loaded.record.progress {
        Progress::Running { .. } => format!("playing move {}", loaded.position().move_number()),
        Progress::Finished { ending, .. } if ending.is_void() => "aborted".to_owned(),
        Progress::Finished { winner, .. } => {
            winner.map_or("drawn", |winner| if winner == player.id { "won" } else { "lost" }).to_owned()
        }
    };
    format!("- **{}** v {}, {how}: {}", title(loaded), mention(opponent), markdown::link(&loaded.record))
}

impl Chat<'_> {
    /// The player behind a member. Looking someone up does not make a record of them.
    async fn member(&self, person: &Person) -> Result<Player> {
        let unknown = || Refusal::Invalid(format!("I have no games of {} to show.", quote(&person.name)));
        self.host.known_player(person.user).await?.ok_or_else(unknown)
    }

    /// The id of the variant that a text names. One that has been removed keeps its ratings.
    async fn pool(&self, text: &str, rated: &[String]) -> Result<String> {
        Ok(if rated.iter().any(|id| id == text) {
            text.to_owned()
        } else {
            self.read_variant(text).await?.id().to_owned()
        })
    }

    /// Lists the games under `message`, with a menu that opens each.
    async fn with_games(&self, mut message: Message, games: &[GameRecord], player: &Player) -> Result<Message> {
        let mut entries = Vec::new();
        for loaded in self.host.load_games(&games.iter().map(|game| game.id).collect::<Vec<GameId>>()).await? {
            message = message.line(game_line(&loaded, player));
            entries.push(button(&loaded, &game_label(&loaded, player), Verb::Board));
        }
        Ok(message.menus("Watch or replay one", &entries))
    }

    pub(super) async fn games_of_member(&self, person: &Person) -> Result {
        let player = self.member(person).await?;
        self.list_games(&player, &self.host.games_of(&self.actor, player.id).await?, 0).await
    }

    pub(super) async fn games_by_id(&self, player: PlayerId, page: u16) -> Result {
        let games = self.host.games_of(&self.actor, player).await?;
        if games.is_empty() {
            return Err(Refusal::Invalid("I have no games of that member to show.".into()));
        }
        self.list_games(&self.host.player_by_id(player).await?, &games, page).await
    }

    async fn list_games(&self, player: &Player, games: &[GameRecord], page: u16) -> Result {
        let page = Page::new(games.len(), GAMES_A_PAGE, page);
        let (footer, turns) = (footer(&page), page.turns(|page| Action::GamesOf(player.id, page)));
        let heading =
            format!("{} has {} in the channels that you can see.{footer}", mention(player), count(games.len(), "game"));
        Ok(self.privately(self.with_games(Message::new(heading), &games[page.places], player).await?.buttons(turns)))
    }

    pub(super) async fn profile(&self, args: &Args) -> Result {
        let player = match args.person("member") {
            Some(person) => self.member(person).await?,
            None => self.actor.player.clone(),
        };
        let profile = self.host.profile(&self.actor, player.id, RIVALS).await?;
        let mut message =
            Message::new(format!("{} in this server: {} against members.", mention(&player), record(profile.total)));
        let variants = self.host.server_variants(&self.actor).await?;
        let rating = |Standing { variant, games, rating, .. }: &Standing| {
            format!("{} **{}** ({})", variant_name(&variants, variant), rating_figure(*rating), count(*games, "game"))
        };
        let ratings: Vec<String> = profile.standings.iter().take(RATINGS).map(rating).collect();
        let initial = format!(
            "**{}** in every game, until a rated one that you can see is finished",
            rating_figure(Rating::INITIAL)
        );
        message =
            message.line(format!("Ratings: {}.", if ratings.is_empty() { initial } else { list(ratings, "and") }));
        for (opponent, tally) in &profile.tallies {
            let whom =
                if opponent.id == self.actor.player.id { "you".to_owned() } else { mention(opponent).to_string() };
            message = message.line(format!("Against {whom}: {}.", record(*tally)));
        }
        let rated: Vec<String> = profile.standings.into_iter().map(|standing| standing.variant).collect();
        let graphed = match args.text("variant") {
            Some(text) => Some(self.pool(text, &rated).await?),
            None => rated.into_iter().next(),
        };
        if let Some(variant) = graphed.filter(|_| !self.actor.player.settings.text_only) {
            message.pictures.extend(self.rating_graph(&variant, &variant_name(&variants, &variant), player.id).await?);
        }
        let games = self.host.games_of(&self.actor, player.id).await?;
        let recent: Vec<GameRecord> = games.iter().filter(|game| !game.is_running()).take(RECENT).cloned().collect();
        if !recent.is_empty() {
            message = self.with_games(message.line("Recent games:"), &recent, &player).await?;
        }
        Ok(self.privately(
            message.buttons((!games.is_empty()).then(|| Button::new("All games", &Action::GamesOf(player.id, 0)))),
        ))
    }

    async fn rating_graph(&self, variant: &str, name: &str, player: PlayerId) -> Result<Option<Picture>> {
        let history =
            [vec![Rating::INITIAL.rating], self.host.rating_history(&self.actor, variant, player).await?].concat();
        let games = history.len() - 1;
        let (lowest, highest) =
            history.iter().fold((f64::MAX, f64::MIN), |(low, high), &rating| (low.min(rating), high.max(rating)));
        // Lines at round numbers, about four of them, with the graph between the outer two.
        let step = ((highest - lowest) / 150.0).ceil().max(1.0) * 50.0;
        let (bottom, top) = (((lowest - 10.0) / step).floor() as i32, ((highest + 10.0) / step).ceil() as i32);
        let height = |rating: f64| ((rating / step - f64::from(bottom)) / f64::from(top - bottom)) as f32;
        let chart = Chart {
            title: format!("{name}: rating by game"),
            points: history.iter().copied().map(height).collect(),
            levels: (bottom..=top)
                .map(|line| f64::from(line) * step)
                .map(|rating| (height(rating), rating.to_string()))
                .collect(),
            ticks: (0..=games).step_by(games.div_ceil(8).max(1)).map(|game| (game, game.to_string())).collect(),
            flags: Vec::new(),
            is_contest: false,
            theme: self.actor.player.settings.style.theme,
        };
        let words = format!(
            "A graph of the rating in {name} over {}: from {lowest:.0} to {highest:.0}, and now {:.0}.",
            count(games, "game"),
            history[games]
        );
        Ok((games > 0).then_some(Picture::Chart(chart, words.to_text())))
    }

    pub(super) async fn leaderboard(&self, named: Option<&str>, page: u16) -> Result {
        let rated = self.host.rated_variants(&self.actor).await?;
        let variant = match named.or(rated.first().map(String::as_str)) {
            Some(text) => self.pool(text, &rated).await?,
            None => self.variant_or_default(None).await?.id().to_owned(),
        };
        let mut standings = self.host.leaderboard(&self.actor, &variant).await?;
        let variants = self.host.server_variants(&self.actor).await?;
        let page = Page::new(standings.len(), LEADERS_A_PAGE, page);
        let (footer, turns) = (footer(&page), page.turns(|page| Action::Leaderboard(variant.clone(), page)));
        let mut message = Message::new(format!("**{}** in this server", variant_name(&variants, &variant)));
        self.host.count_visible_games(&self.actor, &mut standings[page.places.clone()]).await?;
        for (place, standing) in (page.places.start + 1..).zip(&standings[page.places]) {
            let player = mention(&self.host.player_by_id(standing.player).await?);
            let games =
                if standing.games > 0 { format!(" ({})", count(standing.games, "game")) } else { String::new() };
            message = message.line(format!("{place}\\. {player} **{}**{games}", rating_figure(standing.rating)));
        }
        let own = standings.iter().position(|standing| standing.player == self.actor.player.id);
        let own =
            own.map_or_else(String::new, |index| format!(" You are number {} of {}.", index + 1, standings.len()));
        message = message.line(match standings[..] {
            [] => "Nobody has finished a rated game of it yet.".to_owned(),
            _ => format!("-# A ? marks a provisional rating.{own}{footer}"),
        });
        let other = |id: &String| Button::new(variant_name(&variants, id), &Action::Leaderboard(id.clone(), 0));
        let others: Vec<Button> = rated.iter().filter(|&id| *id != variant).take(MENU_ENTRIES).map(other).collect();
        Ok(self.privately(message.menus("Another game", &others).buttons(turns)))
    }
}
