//! Signing in to the web board, and who a browser acts as.
//!
//! A browser stands where a DM does: it reaches its member's own games in every server. The platform says nothing
//! about it, so any other game must first be opened from the chat.

use sha2::{Digest, Sha256};
use std::sync::Arc;

use super::rights::{Channels, Rights, Sight};
use crate::host::game::challenges::usual_parent;
use crate::host::{Actor, Denied, Host, Result, limits};
use crate::model::{ChannelId, EventId, GameId, Now, Player, ServerId, Site, Wall};
use crate::store::{Db, StoreError, Subscription, TokenRecord, Topic};

/// A signed-in browser, for one request.
#[derive(Clone)]
pub struct Visitor {
    pub actor: Actor,
    hash: String,
    /// Where its link was asked for.
    home: Option<(ServerId, ChannelId)>,
}

/// What an open page waits on.
pub struct Feed {
    changes: Subscription,
    sign_outs: Subscription,
}

impl Feed {
    /// Waits for the next change. It says false instead once the member has signed out somewhere.
    pub async fn changed(&mut self) -> bool {
        tokio::select! {
            biased;
            () = self.sign_outs.changed() => false,
            () = self.changes.changed() => true,
        }
    }
}

/// A token has 256 random bits, so its hash needs no salt or stretching.
fn hash(token: &str) -> String {
    hex::encode(Sha256::digest(token))
}

fn new_token() -> Result<String> {
    let mut bytes = [0; 32];
    getrandom::fill(&mut bytes).map_err(|error| StoreError::File(error.into()))?;
    Ok(hex::encode(bytes))
}

impl Actor {
    /// A member who is in no channel. The event is new, and negative so that it can be none of the platform's.
    pub fn nowhere(player: Player, now: Now) -> Actor {
        Actor {
            event: EventId(-fastrand::i64(1..)),
            player,
            server: None,
            channel: ChannelId::default(),
            now,
            answers_publicly: false,
            pressed: None,
            rights: Rights::default(),
        }
    }

    /// A browser's member at home, with the server's channels as they stand for them now, if they are still in it.
    /// A session outlasts a membership, and must not let them open threads where they could not in the chat.
    pub fn admitted(mut self, channels: Option<Arc<dyn Channels>>) -> Result<Actor> {
        self.rights.channels = channels.ok_or(Denied::NeedsServer)?;
        if self.rights.channels.sight(self.channel) == Sight::Hidden {
            return Err(Denied::NeedsServer);
        }
        Ok(self)
    }
}

impl Host {
    /// A link that signs the actor in once, and opens `game`. They may watch that game from then on.
    pub async fn sign_in_link(&self, actor: &Actor, game: Option<GameId>) -> Result<String> {
        let site: &Site = self.site.as_ref().ok_or(Denied::WebIsOff)?;
        let mut db = self.begin(actor).await?;
        if let Some(id) = game {
            let record = self.load(&mut db, id).await?.record;
            self.check_visible(actor, &record)?;
            if !record.seats(actor.player.id) {
                db.add_watcher(actor.player.id, id, limits::WATCHED_GAMES)
                    .await?;
            }
        }
        let mut channel = None;
        if actor.server.is_some() {
            self.note_channel(&mut db, actor).await?;
            channel = Some(usual_parent(&mut db, actor).await?);
        }
        let token = new_token()?;
        let link = TokenRecord {
            hash: hash(&token),
            player: actor.player.id,
            is_session: false,
            expires_wall: Wall(actor.now.wall.0 + limits::LINK_LIFE.0),
            server: actor.server,
            channel,
        };
        db.add_token(&link, limits::BROWSERS).await?;
        db.commit().await?;
        Ok(site.sign_in(&token, game))
    }

    pub fn has_web_board(&self) -> bool {
        self.site.is_some()
    }

    /// Spends a link's token, and gives that of a new session. It takes the place of the browser's `old` one,
    /// which must be the same member's.
    pub async fn sign_in(&self, token: &str, old: Option<&str>, now: Now) -> Result<String> {
        // Read first, so that no stranger's guess takes a turn at writing.
        let mut db = self.store.read().await?;
        let link = db.token(&hash(token), now.wall).await?;
        let link = link
            .filter(|link| !link.is_session)
            .ok_or(Denied::LinkIsSpent)?;
        if let Some(old) = old
            && let Some(session) = db.token(&hash(old), now.wall).await?
            && session.player != link.player
        {
            return Err(Denied::LinkIsAnothers);
        }
        drop(db);
        let mut db = self.store.write().await?;
        if !db.remove_token(&link.hash).await? {
            return Err(Denied::LinkIsSpent);
        }
        if let Some(old) = old {
            end_session(&mut db, &hash(old), now).await?;
        }
        let token = new_token()?;
        let session = TokenRecord {
            hash: hash(&token),
            is_session: true,
            expires_wall: Wall(now.wall.0 + limits::SESSION_LIFE.0),
            ..link
        };
        db.add_token(&session, limits::BROWSERS).await?;
        db.commit().await?;
        Ok(token)
    }

    /// The browser whose session has that token.
    pub async fn visitor(&self, token: &str, now: Now) -> Result<Visitor> {
        let mut db = self.store.read().await?;
        let session = db.token(&hash(token), now.wall).await?;
        let session = session
            .filter(|token| token.is_session)
            .ok_or(Denied::NotSignedIn)?;
        let mut actor = Actor::nowhere(db.player(session.player).await?, now);
        actor.rights.watched = db.watched_games(session.player).await?;
        Ok(Visitor {
            actor,
            hash: session.hash,
            home: session.server.zip(session.channel),
        })
    }

    /// The visitor as if in the channel where they asked for their link, or else in that of their latest game.
    /// That decides which variants they have, and where a game that they begin is posted.
    pub async fn at_home(&self, visitor: &Visitor) -> Result<Actor> {
        let mut db = self.store.read().await?;
        let mut actor = visitor.actor.clone();
        let mut home = visitor.home;
        if home.is_none()
            && let Some(id) = db.games_of(actor.player.id, None, 1).await?.pop()
        {
            home = db.outline(id).await?.map(|game| (game.server, game.parent));
        }
        if let Some((server, channel)) = home
            && db.server(server).await?.removed_at.is_none()
        {
            actor.server = Some(server);
            actor.channel = channel;
        }
        Ok(actor)
    }

    pub async fn sign_out(&self, visitor: &Visitor) -> Result<()> {
        let mut db = self.store.write().await?;
        end_session(&mut db, &visitor.hash, visitor.actor.now).await?;
        Ok(db.commit().await?)
    }

    /// Ends every session of the actor's, and voids their links.
    pub async fn sign_out_everywhere(&self, actor: &Actor) -> Result<()> {
        let mut db = self.begin(actor).await?;
        db.remove_tokens_of(actor.player.id).await?;
        db.announce(Topic::SignOut(actor.player.id));
        Ok(db.commit().await?)
    }

    /// The changes in a game that the visitor may see, or else in all of their own.
    pub async fn feed(&self, visitor: &Visitor, game: Option<GameId>) -> Result<Feed> {
        let actor = &visitor.actor;
        let sign_outs = self.store.subscribe(Topic::SignOut(actor.player.id));
        if sign_outs.subscribers() > limits::OPEN_PAGES {
            return Err(Denied::TooManyPages);
        }
        // Asked again, since a sign-out before the subscription would otherwise be missed.
        self.store
            .read()
            .await?
            .token(&visitor.hash, actor.now.wall)
            .await?
            .ok_or(Denied::NotSignedIn)?;
        let topic = match game {
            Some(game) => Topic::Game(self.view(actor, game).await?.record.id),
            None => Topic::GamesOf(actor.player.id),
        };
        Ok(Feed {
            changes: self.store.subscribe(topic),
            sign_outs,
        })
    }
}

async fn end_session(db: &mut Db, hash: &str, now: Now) -> Result<()> {
    if let Some(session) = db.token(hash, now.wall).await? {
        db.remove_token(hash).await?;
        db.announce(Topic::SignOut(session.player));
    }
    Ok(())
}
