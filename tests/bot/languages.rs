//! The languages that Discord gives members and servers.

use std::time::Duration;

use reqwest::Method;
use serde_json::{Value, json};

use crate::stand_in::*;
use crate::table;

/// The characters of a command that count against Discord's limit: of each description, its longest translation.
fn length(command: &Value) -> usize {
    let count = |text: &Value| text.as_str().unwrap_or_default().chars().count();
    let translations = command["description_localizations"]
        .as_object()
        .into_iter()
        .flat_map(|all| all.values());
    let parts = ["options", "choices"]
        .into_iter()
        .filter_map(|key| command[key].as_array())
        .flatten();
    count(&command["name"])
        + count(&command["value"])
        + translations
            .chain([&command["description"]])
            .map(count)
            .max()
            .unwrap()
        + parts.map(length).sum::<usize>()
}

#[tokio::test]
async fn commands_keep_their_names_and_are_described_in_each_language() {
    let (_bot, discord, ..) = table(Route::Proxy).await;
    let commands = discord.world().commands.clone();
    for command in commands.as_array().unwrap() {
        let options = command["options"].as_array().into_iter().flatten();
        for described in options.chain([command]) {
            for locale in ["de", "es-ES", "es-419", "fr", "pt-BR"] {
                assert!(
                    described["description_localizations"][locale].is_string(),
                    "{described}"
                );
                assert!(
                    described["name_localizations"][locale].is_null(),
                    "{described}"
                );
            }
        }
        assert!(length(command) <= 8000, "{}", command["name"]);
    }
}

#[tokio::test]
async fn members_and_servers_get_the_languages_that_discord_gives_them() {
    let (mut bot, discord, mut ann, mut bo) = table(Route::Proxy).await;
    discord.world().latency = Duration::from_millis(100);
    (ann.locale, bo.locale) = ("es-419", "ja");
    let mut server = discord.world().server_json(SERVER, "2020-01-01T00:00:00Z");
    server["preferred_locale"] = json!("de");
    discord.world().dispatch("GUILD_UPDATE", server);
    while bot
        .number("SELECT count(*) FROM servers WHERE discord_language = 'de'")
        .await
        == 0
    {
        tokio::time::sleep(Duration::from_millis(20)).await;
    }
    let options = [
        ("opponent", "2"),
        ("color", "white"),
        ("variant", "Ajedrez"),
    ];
    let challenge = ann.command(GENERAL, "challenge", &options).await;
    bo.press(challenge.says("**Schach**"), "Annehmen").await;
    let thread = discord.posted(challenge.id, "beginnt").await.channel;
    assert!(
        discord.world().channels[&thread]
            .name
            .starts_with("#1 Schach")
    );
    ann.command(thread, "board", &[]).await.says("#1 Ajedrez");
    bo.command(thread, "board", &[]).await.says("#1 Chess");
    ann.command(OTHER_GENERAL, "challenge", &[])
        .await
        .says("challenges anyone");

    // An ordinary message comes with no language, so it is read in the one that was stored.
    bot.settled().await;
    bot.kill();
    bot.start().await;
    ann.say(thread, &format!("<@{BOT}> caballo a f3"));
    discord.posted(thread, "1. Nf3").await;
}

#[tokio::test]
async fn the_web_board_has_its_members_language_or_else_the_browsers() {
    let bot = Bot::with_web(Route::Proxy).await;
    let (mut ann, bo) = (bot.discord.member(1), bot.discord.member(2));
    ann.locale = "de";
    bot.discord.game(&ann, &bo, &[("variant", "chess")]).await;
    ann.command(GENERAL, "settings", &[("piece-letters", "true")])
        .await;
    bot.settled().await;
    let browser = bot.browser_of(&ann).await;
    let page = browser.text("/games/1").await;
    assert!(
        page.contains(r#"<html lang="de""#)
            && page.contains("Einstellungen")
            && !page.contains("Settings")
    );
    let game = browser.play(1, "Sf3").await;
    assert_eq!(game["position"]["last"]["words"], "Springer g1 nach f3");
    assert!(game["position"]["fen"].as_str().unwrap().contains("5N2"));
    let late = json!({"revision": game["revision"], "move": "e2e4"});
    assert!(
        browser
            .refusal("/api/games/1/moves", late)
            .await
            .contains("nicht am Zug")
    );

    let stranger = bot
        .browser()
        .request(Method::GET, "/")
        .header("accept-language", "ja,fr-CA;q=0.8,en;q=0.5");
    assert!(
        stranger
            .send()
            .await
            .unwrap()
            .text()
            .await
            .unwrap()
            .contains(r#"<html lang="fr""#)
    );
}
