//! Delivering one notice: where it goes, and what to do when that fails.

use crate::chat;
use crate::chat::Message;
use crate::host::{Denied, LoadedGame, Receipt, Subject};
use crate::language::Locale;
use crate::model::{
    ChannelId, Fact, Notice, NoticeId, Now, Outline, Player, Server, Span, Urgency,
};
use crate::service::{Failure, Service, Transport};

const LONGEST_BACK_OFF: Span = Span::HOUR;
/// After this many passing faults in a row, about two minutes of them, the channel counts as unreachable.
const PATIENCE: u32 = 7;
/// A finished game's notice is given up after about three days. A running game's never is.
const LAST_ATTEMPT: u32 = 78;

#[derive(Debug, thiserror::Error)]
enum Trouble {
    #[error(transparent)]
    Host(#[from] Denied),
    #[error(transparent)]
    Platform(#[from] Failure),
    #[error("the bot has been removed from the server")]
    Removed,
}

type Result<T> = std::result::Result<T, Trouble>;

/// A wait of `first`, doubled for each earlier attempt.
pub(in crate::service) fn retry_wait(first: Span, attempts: u32) -> Span {
    LONGEST_BACK_OFF.min(first * (1 << attempts.min(20)))
}

pub(in crate::service) fn back_off(notice: &Notice, first: Span, now: Now) -> Receipt {
    Receipt::Retry(notice.id, now.service + retry_wait(first, notice.attempts))
}

/// What to send instead of a message that failed: its boards in letters if files are refused, or its text without
/// members' words if AutoMod objects. Any other failure stands.
pub(in crate::service) fn plainer(
    mut message: Message,
    had_files: bool,
    failure: Failure,
) -> std::result::Result<Message, Failure> {
    match failure {
        // A missing Attach Files permission looks like any other.
        Failure::NoFiles | Failure::Forbidden if had_files => Ok(message.without_files()),
        Failure::Blocked if let Some(lines) = message.without_members_text.take() => {
            Ok(Message { lines, ..message })
        }
        failure => Err(failure),
    }
}

impl<T: Transport> Service<T> {
    /// Tells a notice, with any reminders that can share its message.
    pub(in crate::service) async fn deliver(&self, notice: &Notice) -> Vec<Receipt> {
        let trouble = match self.tell(notice).await {
            Ok(told) => return told.into_iter().map(Receipt::Done).collect(),
            Err(trouble) => trouble,
        };
        tracing::warn!(game = notice.game.0, attempts = notice.attempts, %trouble, "a notice was not delivered");
        let (is_unreachable, first_wait) = match trouble {
            // A game whose first board can never be posted must still be able to end.
            Trouble::Platform(Failure::Invalid(_) | Failure::Blocked)
                if notice.fact == Fact::Started =>
            {
                if self.host.mark_shown(notice.game, self.now()).await.is_ok() {
                    return vec![Receipt::Done(notice.id)];
                }
                (false, Span::SECOND)
            }
            // Our own bug, or text that a server will never take. It must not block the game's later notices.
            Trouble::Platform(Failure::Invalid(_) | Failure::Blocked)
                if notice.fact != Fact::Probe =>
            {
                return vec![Receipt::Done(notice.id)];
            }
            Trouble::Platform(Failure::Archived) if notice.attempts == 0 => (false, Span::SECOND),
            Trouble::Platform(Failure::Passing(_)) => (notice.attempts >= PATIENCE, Span::SECOND),
            // Discord bans an address that is refused too often.
            Trouble::Platform(_) | Trouble::Removed => (true, Span::MINUTE),
            Trouble::Host(_) => (false, Span::SECOND),
        };
        if is_unreachable {
            match self.host.pause(notice.game, self.now()).await {
                Ok(loaded) if !loaded.record.is_running() && notice.attempts >= LAST_ATTEMPT => {
                    return vec![Receipt::Done(notice.id)];
                }
                Ok(_) => {}
                Err(error) => {
                    tracing::error!(game = notice.game.0, %error, "a game could not be paused")
                }
            }
        }
        vec![back_off(notice, first_wait, self.now())]
    }

    async fn tell(&self, notice: &Notice) -> Result<Vec<NoticeId>> {
        let mut loaded = match self.host.subject_of(notice).await? {
            Subject::Sound(loaded) => *loaded,
            Subject::Damaged(game) => return self.tell_damaged(notice, &game).await,
            Subject::Gone => return Ok(vec![notice.id]),
        };
        let server = self.host.server_record(loaded.record.server).await?;
        if server.removed_at.is_some() {
            return Err(Trouble::Removed);
        }
        let reader = notice
            .player
            .and_then(|id| loaded.seat(id))
            .map(|color| &loaded.players[color]);
        if let Some(player) =
            reader.filter(|player| player.settings.direct && loaded.record.reachable)
        {
            match self.tell_directly(notice, &loaded, &server, player).await {
                Err(Trouble::Platform(Failure::Passing(_))) if notice.attempts >= 2 => {}
                Err(Trouble::Platform(failure)) if !matches!(failure, Failure::Passing(_)) => {}
                told => return told,
            }
            self.transport.pace().await;
        }
        loop {
            match self.tell_in_channel(notice, &mut loaded, &server).await {
                Err(Trouble::Platform(Failure::Gone))
                    if let Some(home) = server.channel
                        && home != loaded.record.parent
                        && self.may_show(server.id, loaded.record.parent, home) =>
                {
                    loaded = self.host.set_parent(notice.game, home, self.now()).await?;
                }
                Err(gone @ Trouble::Platform(Failure::Gone)) => {
                    self.host
                        .channel_gone(server.id, loaded.record.parent)
                        .await?;
                    return Err(gone);
                }
                told => return told,
            }
        }
    }

    /// A damaged game cannot be paused or rehomed, so only a passing fault earns another try.
    async fn tell_damaged(&self, notice: &Notice, game: &Outline) -> Result<Vec<NoticeId>> {
        if game.is_official() && game.is_running() {
            self.host.report_damage(game.id, self.now()).await?;
        }
        if let Some(message) = chat::word_damaged(notice)
            && let Err(failure @ Failure::Passing(_)) = self
                .post(
                    game.channel.unwrap_or(game.parent),
                    message.worded(self.host.locale_of(game.server).await),
                    notice,
                )
                .await
            && notice.attempts < PATIENCE
        {
            return Err(failure.into());
        }
        Ok(vec![notice.id])
    }

    /// Posts in the game's channel. A deleted thread is replaced, and a locked one gives way to its parent.
    async fn tell_in_channel(
        &self,
        notice: &Notice,
        loaded: &mut LoadedGame,
        server: &Server,
    ) -> Result<Vec<NoticeId>> {
        let mut rehomed = false;
        loop {
            let channel = match loaded.record.channel {
                Some(channel) => channel,
                None => self.open_channel(loaded, server.locale()).await?,
            };
            // Worded as it will stand once this message has arrived, with the clock running.
            let was_unreachable = !loaded.record.reachable;
            let starts_clock = was_unreachable || loaded.record.awaits_board;
            loaded.assume_shown(self.now());
            let (message, told) = self.word(notice, loaded, server, false).await?;
            let Some(message) = message
                .or_else(|| was_unreachable.then(|| chat::word_return(loaded, server, self.now())))
            else {
                return Ok(told);
            };
            let elsewhere = match self
                .post(channel, message.worded(server.locale()), notice)
                .await
            {
                Err(Failure::Gone) if loaded.record.has_thread() && !rehomed => None,
                Err(Failure::Locked) if loaded.record.has_thread() && !rehomed => {
                    Some(loaded.record.parent)
                }
                // A send reopens an archived thread, unless it is locked too.
                Err(Failure::Archived)
                    if notice.attempts > 0 && loaded.record.has_thread() && !rehomed =>
                {
                    Some(loaded.record.parent)
                }
                // A forum is no place to fall back on. The game waits for a post of its own.
                Err(Failure::PostsOnly) => {
                    self.host
                        .set_channel(&loaded.record, None, self.now())
                        .await?;
                    return Err(if rehomed {
                        Failure::Passing("its post is locked".into())
                    } else {
                        Failure::PostsOnly
                    }
                    .into());
                }
                Err(failure) => return Err(failure.into()),
                Ok(()) if starts_clock => {
                    return Ok(self
                        .host
                        .mark_shown(notice.game, self.now())
                        .await
                        .map(|_| told)?);
                }
                Ok(()) => return Ok(told),
            };
            *loaded = self
                .host
                .set_channel(&loaded.record, elsewhere, self.now())
                .await?;
            rehomed = true;
            self.transport.pace().await;
        }
    }

    async fn tell_directly(
        &self,
        notice: &Notice,
        loaded: &LoadedGame,
        server: &Server,
        player: &Player,
    ) -> Result<Vec<NoticeId>> {
        let channel = match (player.dm_channel, player.user) {
            (Some(channel), _) => channel,
            (None, Some(user)) => {
                let channel = self.transport.open_dm(user).await?;
                self.host.remember_dm(player.id, Some(channel)).await?;
                channel
            }
            (None, None) => return Ok(vec![notice.id]),
        };
        let (Some(message), told) = self.word(notice, loaded, server, true).await? else {
            return Ok(vec![notice.id]);
        };
        let outcome = self
            .post(channel, message.worded(player.locale()), notice)
            .await;
        if outcome == Err(Failure::Gone) {
            self.host.remember_dm(player.id, None).await?;
        }
        Ok(outcome.map(|()| told)?)
    }

    /// Gives the game a channel: the thread that an interrupted attempt opened, or else a new one.
    async fn open_channel(&self, loaded: &mut LoadedGame, locale: Locale) -> Result<ChannelId> {
        let found = match self.host.begin_opening(loaded.record.id).await? {
            Some(after) => {
                self.transport
                    .find_thread(
                        loaded.record.server,
                        &chat::thread_name_start(loaded),
                        after,
                    )
                    .await
            }
            None => Ok(None),
        };
        let channel = match found {
            Ok(Some(thread)) => thread,
            Err(failure @ Failure::Passing(_)) => return Err(failure.into()),
            Ok(None) | Err(_) => self.open_thread(loaded, locale).await?,
        };
        *loaded = self
            .host
            .set_channel(&loaded.record, Some(channel), self.now())
            .await?;
        Ok(channel)
    }

    /// Opens the game's thread, or settles for its parent where there can be none.
    async fn open_thread(&self, loaded: &LoadedGame, locale: Locale) -> Result<ChannelId> {
        let parent = loaded.record.parent;
        let anchor = loaded.record.anchor;
        let opening = chat::forum_opening().worded(locale);
        let mut opened = self
            .transport
            .open_thread(
                parent,
                anchor,
                &chat::thread_name(loaded, false, locale),
                &opening,
            )
            .await;
        if opened == Err(Failure::Blocked) {
            opened = self
                .transport
                .open_thread(
                    parent,
                    anchor,
                    &chat::thread_name(loaded, true, locale),
                    &opening,
                )
                .await;
        }
        match opened {
            Ok(thread) => Ok(thread.unwrap_or(parent)),
            Err(Failure::Forbidden | Failure::Locked | Failure::Blocked | Failure::Invalid(_)) => {
                Ok(parent)
            }
            Err(failure) => Err(failure.into()),
        }
    }

    /// The message for a notice, if it is still worth one, and the notices that it tells.
    async fn word(
        &self,
        notice: &Notice,
        loaded: &LoadedGame,
        server: &Server,
        direct: bool,
    ) -> Result<(Option<Message>, Vec<NoticeId>)> {
        let (Fact::Reminder(urgency), Some(player)) = (&notice.fact, notice.player) else {
            return Ok((
                chat::word_notice(notice, loaded, server, self.now()),
                vec![notice.id],
            ));
        };
        // Discord tells nobody who leaves. Asking costs a request, so it is done only where no flag will settle the matter soon.
        if let Some(user) = loaded.on_move().user
            && (*urgency == Urgency::Nudge || loaded.deadline().is_none())
            && !direct
            && self.transport.is_member(loaded.record.server, user).await == Ok(false)
        {
            return Ok((Some(chat::word_departure(loaded)), vec![notice.id]));
        }
        let (mut games, mut told): (Vec<(Urgency, LoadedGame)>, _) =
            (vec![(*urgency, loaded.clone())], vec![notice.id]);
        for other in self
            .host
            .reminders_for(player)
            .await?
            .into_iter()
            .filter(|other| other.id != notice.id)
        {
            let Fact::Reminder(urgency) = other.fact else {
                continue;
            };
            if let Some(game) = games.iter_mut().find(|game| game.1.record.id == other.game) {
                game.0 = game.0.max(urgency);
            } else if let Subject::Sound(game) = self.host.subject_of(&other).await?
                && game.record.reachable
                && (direct || self.may_mention(&game, loaded))
            {
                games.push((urgency, *game));
            } else {
                continue;
            }
            told.push(other.id);
        }
        games.retain(|game| game.1.record.waits_on(player));
        games.sort_by_key(|game| (game.1.deadline().is_none(), game.1.deadline()));
        Ok((
            (!games.is_empty()).then(|| chat::word_reminders(&games, self.now())),
            told,
        ))
    }

    /// Whether a message in the channel of `venue` may name another game.
    fn may_mention(&self, game: &LoadedGame, venue: &LoadedGame) -> bool {
        let server = venue.record.server;
        game.record.server == server
            && self.may_show(server, game.record.parent, venue.record.parent)
    }

    /// Posts a message, or else a [`plainer`] one.
    async fn post(
        &self,
        channel: ChannelId,
        mut message: Message,
        notice: &Notice,
    ) -> std::result::Result<(), Failure> {
        let files = self.draw(&mut message).await;
        let has_files = !files.is_empty();
        let Err(failure) = self
            .transport
            .send(channel, &message, files, Some(notice.id))
            .await
        else {
            self.note_posted(channel, &message);
            return Ok(());
        };
        let message = plainer(message, has_files, failure)?;
        self.transport.pace().await;
        self.transport
            .send(channel, &message, Vec::new(), Some(notice.id))
            .await?;
        self.note_posted(channel, &message);
        Ok(())
    }
}
