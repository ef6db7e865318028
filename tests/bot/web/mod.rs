//! The web board, served by the real program.

mod access;
mod analysis;
mod chromium;
mod guards;
mod playing;
mod starting;

use crate::stand_in::*;

/// Game 1, in which ann has White and bo has Black, and both are signed in.
struct Table {
    bot: Bot,
    discord: Discord,
    thread: u64,
    ann: Member,
    bo: Member,
    anns: Browser,
    bos: Browser,
}

impl Table {
    async fn new(variant: &str) -> Table {
        let bot = Bot::with_web(Route::Proxy).await;
        let discord = bot.discord.clone();
        let (ann, bo) = (discord.member(1), discord.member(2));
        let thread = discord.game(&ann, &bo, &[("variant", variant)]).await;
        bot.settled().await;
        let (anns, bos) = (bot.browser_of(&ann).await, bot.browser_of(&bo).await);
        Table {
            bot,
            discord,
            thread,
            ann,
            bo,
            anns,
            bos,
        }
    }
}

#[track_caller]
fn assert_has(text: impl ToString, part: &str) {
    let text = text.to_string();
    assert!(text.contains(part), "no {part:?} in {text}");
}
