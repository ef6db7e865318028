//! What the service needs of a chat platform.

use crate::chat::{Answer, File, Message};
use crate::host::Channels;
use crate::model::{ChannelId, EventId, MessageId, NoticeId, ServerId, Thread, UserId, Wall};
use std::sync::Arc;

/// Why the platform did not do something, by what can be done about it.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Failure {
    #[error("a passing fault: {0}")]
    Passing(String),
    #[error("the member does not take DMs from the bot")]
    DmsClosed,
    #[error("the channel is gone")]
    Gone,
    #[error("the bot lacks access or a permission")]
    Forbidden,
    #[error("the thread is locked, or no more threads can be opened")]
    Locked,
    #[error("the thread is archived")]
    Archived,
    #[error("the channel is a forum, which takes only posts")]
    PostsOnly,
    #[error("AutoMod blocked it")]
    Blocked,
    #[error("files cannot be sent there")]
    NoFiles,
    #[error("the interaction has expired")]
    Expired,
    #[error("the interaction had been answered already")]
    AlreadyAnswered,
    #[error("the request was invalid: {0}")]
    Invalid(String),
}

/// A message that was written while the bot was away, without any mention of the bot that it had.
#[derive(Clone, Debug)]
pub struct Heard {
    pub event: EventId,
    pub author: UserId,
    pub at: Wall,
    pub text: String,
}

pub trait Transport: Send + Sync + 'static {
    /// Whether many people share it, so that each must keep to the limit on requests.
    const IS_SHARED: bool;

    /// Waits until one more message may be sent. [`Transport::send`] relies on its caller for this.
    fn pace(&self) -> impl Future<Output = ()> + Send;

    /// Posts a message. Sending the same notice to a channel twice within minutes posts it once.
    fn send(
        &self,
        channel: ChannelId,
        message: &Message,
        files: Vec<File>,
        notice: Option<NoticeId>,
    ) -> impl Future<Output = Result<(), Failure>> + Send;

    /// Edits a message, or else posts one, and gives its id if the platform says. Posting with one `nonce` twice within minutes posts once.
    fn publish(
        &self,
        channel: ChannelId,
        replaces: Option<MessageId>,
        message: &Message,
        files: Vec<File>,
        nonce: &str,
    ) -> impl Future<Output = Result<Option<MessageId>, Failure>> + Send;

    /// Takes all buttons off the bot's recent messages that have this one, but for the latest. It makes nothing else wait.
    fn retire_buttons(
        &self,
        channel: ChannelId,
        button: &str,
    ) -> impl Future<Output = Result<(), Failure>> + Send;

    /// Opens a public thread, from `anchor` if it can, or a forum post that begins with `opening`. `None` where neither
    /// is possible.
    fn open_thread(
        &self,
        parent: ChannelId,
        anchor: Option<MessageId>,
        name: &str,
        opening: &Message,
    ) -> impl Future<Output = Result<Option<ChannelId>, Failure>> + Send;

    /// An active thread of the bot's own that is newer than `after`, and whose name starts so.
    fn find_thread(
        &self,
        server: ServerId,
        name_start: &str,
        after: ChannelId,
    ) -> impl Future<Output = Result<Option<ChannelId>, Failure>> + Send;

    /// A server's channels, for no member in particular.
    fn channels(&self, server: ServerId) -> impl Channels;

    /// What kind of thread a channel is, if it is one.
    fn look_up_thread(
        &self,
        server: ServerId,
        channel: ChannelId,
    ) -> impl Future<Output = Result<Option<Thread>, Failure>> + Send;

    fn is_in_server(&self, server: ServerId) -> impl Future<Output = Result<bool, Failure>> + Send;

    fn is_member(
        &self,
        server: ServerId,
        user: UserId,
    ) -> impl Future<Output = Result<bool, Failure>> + Send;

    /// A server's channels as they stand for a member, unless they have left it.
    fn look_up_channels(
        &self,
        server: ServerId,
        user: UserId,
    ) -> impl Future<Output = Result<Option<Arc<dyn Channels>>, Failure>> + Send;

    fn open_dm(&self, user: UserId) -> impl Future<Output = Result<ChannelId, Failure>> + Send;

    /// Those of a server's threads in which something may have been said since then.
    fn threads_used_since(
        &self,
        server: ServerId,
        since: Wall,
    ) -> impl Future<Output = Result<Vec<ChannelId>, Failure>> + Send;

    /// What people have said in a channel since then, the latest first.
    fn heard_since(
        &self,
        channel: ChannelId,
        since: Wall,
    ) -> impl Future<Output = Result<Vec<Heard>, Failure>> + Send;
}

/// The way back to whoever made one request.
pub trait Responder: Send + Sync {
    /// Tells the platform that the answer is coming, which gains time for it. After this it can only be private.
    fn defer(&self) -> impl Future<Output = Result<(), Failure>> + Send;

    /// Gives the first and only answer.
    fn answer(
        &self,
        answer: &Answer,
        files: Vec<File>,
    ) -> impl Future<Output = Result<(), Failure>> + Send;

    /// The message that the answer has become, if the platform can say.
    fn posted(&self) -> impl Future<Output = Result<Option<MessageId>, Failure>> + Send;

    /// Gives a private answer new words.
    fn amend(&self, message: &Message) -> impl Future<Output = Result<(), Failure>> + Send;

    /// Follows the answer with a private message.
    fn follow_up(
        &self,
        message: &Message,
        files: Vec<File>,
    ) -> impl Future<Output = Result<(), Failure>> + Send;
}
