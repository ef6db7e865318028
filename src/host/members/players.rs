//! Players and their settings.

use crate::host::{Actor, Host, Result};
use crate::language::Language;
use crate::model::{ChannelId, Moment, Now, Player, PlayerId, Setting, UserId};
use crate::store::Db;

impl Host {
    pub async fn known_player(&self, user: UserId) -> Result<Option<Player>> {
        Ok(self.store.read().await?.player_of(user).await?)
    }

    /// The player behind a user, added at their first request.
    pub async fn player(&self, user: UserId, name: &str) -> Result<Player> {
        if let Some(player) = self
            .known_player(user)
            .await?
            .filter(|player| player.name == name)
        {
            return Ok(player);
        }
        let mut db = self.store.write().await?;
        let player = db.enrol(user, name).await?;
        db.commit().await?;
        Ok(player)
    }

    /// Notes the language that Discord gives a player, which it does only with some of their requests.
    pub async fn note_language(&self, player: &mut Player, language: Language) -> Result<()> {
        if player.settings.language.of_discord() != language {
            let follow = |player: &mut Player| player.settings.language.follow_discord(language);
            self.amend_player(player.id, follow).await?;
            follow(player);
        }
        Ok(())
    }

    /// Changes the actor's settings, and moves their reminders to match.
    pub async fn configure(&self, actor: &Actor, changes: Vec<Setting>) -> Result<Player> {
        let mut db = self.begin(actor).await?;
        let mut player = db.player(actor.player.id).await?;
        for setting in changes {
            player.settings.set(setting);
        }
        player.welcomed = true;
        player.plan_digest(actor.now);
        self.save_player(&mut db, &mut player, actor.now).await?;
        db.commit().await?;
        Ok(player)
    }

    /// Writes a player, and brings the clock and alarms of each game that waits on them into line.
    pub(in crate::host) async fn save_player(
        &self,
        db: &mut Db,
        player: &mut Player,
        now: Now,
    ) -> Result<()> {
        player.wake_at = player.next_wake(now);
        db.save_player(player).await?;
        for mut game in db
            .running_games_of(player.id)
            .await?
            .into_iter()
            .filter(|game| game.waits_on(player.id))
        {
            let clock = game.clock.clone();
            let wake_at = game.wake_at;
            game.retime(player, now);
            if game.clock.running_since != clock.running_since {
                db.announce_game(&game);
            }
            if game.clock != clock || game.wake_at != wake_at {
                db.save_game(&game, game.revision, true).await?;
            }
        }
        Ok(())
    }

    /// Whether the player has a game and has yet to be offered the settings. It is true only once.
    pub async fn take_welcome(&self, player: &Player) -> Result<bool> {
        if player.welcomed
            || self
                .store
                .read()
                .await?
                .running_games_of(player.id)
                .await?
                .is_empty()
        {
            return Ok(false);
        }
        self.amend_player(player.id, |player| {
            !std::mem::replace(&mut player.welcomed, true)
        })
        .await
    }

    pub async fn remember_dm(&self, player: PlayerId, channel: Option<ChannelId>) -> Result<()> {
        self.amend_player(player, |player| player.dm_channel = channel)
            .await
    }

    /// Changes something about a player that no game depends on.
    async fn amend_player<T>(
        &self,
        id: PlayerId,
        change: impl FnOnce(&mut Player) -> T,
    ) -> Result<T> {
        let mut db = self.store.write().await?;
        let mut player = db.player(id).await?;
        let outcome = change(&mut player);
        db.save_player(&player).await?;
        db.commit().await?;
        Ok(outcome)
    }
}

impl Player {
    pub(in crate::host) fn plan_digest(&mut self, now: Now) {
        self.digest_wall = self
            .settings
            .digest
            .and_then(|time| time.next_after(now.wall, &self.settings.time_zone()));
    }

    fn next_wake(&self, now: Now) -> Option<Moment> {
        let digest = self.digest_wall.map(|wall| now.moment_at(wall));
        [digest, self.vacation_warning(now), self.vacation_end]
            .into_iter()
            .flatten()
            .min()
    }

    /// Whether a ping would come at a bad time.
    pub fn is_resting(&self, now: Now) -> bool {
        self.vacation_end.is_some() || self.settings.quiet_around(now.wall).is_some()
    }
}
