//! Nothing done in one server changes another's data.

use super::Club;
use crate::host::limits;
use crate::store::ServerId;

impl Club {
    /// Removes the bot from a server, and purges it as it will be a month on. No clock moves.
    async fn purge(&self, server: i64) {
        let (host, mut now) = (&self.console.service.host, self.console.service.now());
        now.service = now.service - limits::PURGE_AFTER;
        host.left(ServerId(server), now).await.unwrap();
        while host.tidy(self.console.service.now()).await.unwrap() {}
    }

    /// Exports a variant of the first server, and gives the file's path.
    async fn exported(&mut self, variant: &str) -> String {
        let path = self.folder.path().join(variant);
        let export = self.say(&format!("ann@general: /variant export {variant}")).await;
        std::fs::write(&path, &export.posts[0].files[0].bytes).unwrap();
        path.display().to_string()
    }
}

#[tokio::test]
async fn a_purge_leaves_the_built_in_rules_that_its_server_once_drafted() {
    let mut club = Club::playing("variant:chess", "e4").await;
    let file = club.exported("chess").await;
    club.say(&format!("eve@server2: /variant add file:{file}")).await;
    club.say("eve@server2: [Discard]").await.has("Nothing was saved");
    club.purge(2).await;
    club.outage(crate::time::Span::ZERO).await;
    club.say("bo@1: /move e5").await.has("played 1... e5");
}
