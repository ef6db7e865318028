//! The console's stand-in for a chat platform: it collects what is posted, and remembers the buttons.

use std::path::Path;
use std::sync::{Arc, Mutex, MutexGuard, OnceLock, PoisonError};

use serde::{Deserialize, Serialize};

use crate::chat::ButtonStyle;
use crate::chat::{Answer, File, Form, Input, Message, Request, Row, Source};
use crate::host::{Channels, Sight};
use crate::language::{Text, ToText, text};
use crate::model::{ChannelId, MessageId, NoticeId, ServerId, Thread, UserId, Wall};
use crate::service::{Failure, Heard, Responder, Transport};
use crate::wording::offered_moves::LABEL_SEPARATOR;

pub const GENERAL: ChannelId = ChannelId(1);
/// A server's general channel has the server's number, a DM its user's id negated, and a thread a message's id.
const MAX_SERVER: i64 = 255;
const REMEMBERED_MESSAGES: usize = 500;
const BUTTONS_FILE: &str = "buttons.json";
/// The label under which a menu of members is remembered.
pub const MEMBER_MENU: &str = "@";

pub fn general_of(server: ServerId) -> ChannelId {
    ChannelId(server.0)
}

pub fn dm_of(user: UserId) -> ChannelId {
    ChannelId(-user.0)
}

pub fn is_thread(channel: ChannelId) -> bool {
    channel.0 > MAX_SERVER
}

/// The server of a general channel.
pub fn server_of(channel: ChannelId) -> Option<ServerId> {
    (1..=MAX_SERVER)
        .contains(&channel.0)
        .then_some(ServerId(channel.0))
}

/// A message that the bot has posted or edited.
#[derive(Clone, Debug)]
pub struct Post {
    pub channel: ChannelId,
    /// When it was posted, if time has been skipped since.
    pub at: Option<Wall>,
    /// The only person who sees it, if it is private or a DM.
    pub reader: Option<UserId>,
    pub is_edit: bool,
    pub message: Message,
    pub files: Vec<File>,
}

/// The buttons of a message that is still on the screen, as labels and ids.
#[derive(Serialize, Deserialize)]
struct Panel {
    message: MessageId,
    channel: ChannelId,
    private_to: Option<UserId>,
    buttons: Vec<(String, String)>,
}

#[derive(Default)]
struct State {
    last_id: i64,
    new: Vec<Post>,
    panels: Vec<Panel>,
    form: Option<(ChannelId, Input)>,
    departed: Vec<UserId>,
}

#[derive(Default)]
pub struct Screen(Mutex<State>);

impl Screen {
    fn state(&self) -> MutexGuard<'_, State> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }

    /// An id that no event or message of this or an earlier run has.
    pub fn next_id(&self) -> i64 {
        let mut state = self.state();
        state.last_id = (state.last_id + 1).max(jiff::Timestamp::now().as_microsecond());
        state.last_id
    }

    pub fn set_present(&self, user: UserId, is_present: bool) {
        let departed = &mut self.state().departed;
        departed.retain(|&other| other != user);
        departed.extend((!is_present).then_some(user));
    }

    pub fn take_new(&self) -> Vec<Post> {
        std::mem::take(&mut self.state().new)
    }

    /// Dates the new posts that have no date yet.
    pub fn date_new(&self, at: Wall) {
        self.state()
            .new
            .iter_mut()
            .for_each(|post| post.at = post.at.or(Some(at)));
    }

    /// A form that has just been opened, with its channel.
    pub fn take_form(&self) -> Option<(ChannelId, Input)> {
        self.state().form.take()
    }

    pub fn responder<'a>(&'a self, request: &'a Request) -> impl Responder {
        Answering {
            screen: self,
            request,
            posted: OnceLock::new(),
        }
    }

    /// The latest button that the user sees with that label or move, or else with a label that starts so, and its channel.
    pub fn find_button(
        &self,
        user: UserId,
        label: &str,
        within: Option<ChannelId>,
    ) -> Option<(ChannelId, Input)> {
        let state = self.state();
        let sees = |panel: &&Panel| {
            let is_theirs = panel.private_to.is_none_or(|reader| reader == user)
                && (panel.channel.0 > 0 || panel.channel == dm_of(user));
            is_theirs && within.is_none_or(|channel| channel == panel.channel)
        };
        let starts = |text: &str| {
            text.to_lowercase()
                .strip_prefix(&label.to_lowercase())
                .is_some_and(|rest| !rest.starts_with(char::is_alphanumeric))
        };
        let is_move =
            |san: &str| san.trim_end_matches(['+', '#']) == label.trim_end_matches(['+', '#']);
        state.panels.iter().rev().filter(sees).find_map(|panel| {
            let labelled =
                |test: &dyn Fn(&str) -> bool| panel.buttons.iter().find(|button| test(&button.0));
            let (_, id) = labelled(&|text| text == label)
                .or_else(|| labelled(&|text| text.eq_ignore_ascii_case(label)))
                .or_else(|| {
                    labelled(&|text| text.rsplit(LABEL_SEPARATOR).next().is_some_and(is_move))
                })
                .or_else(|| labelled(&starts))?;
            Some((
                panel.channel,
                Input::Press {
                    id: id.clone(),
                    message: panel.message,
                    private: panel.private_to.is_some(),
                    text: None,
                },
            ))
        })
    }

    /// Keeps the buttons for the next run, as a chat keeps its messages.
    pub fn save(&self, folder: &Path) -> std::io::Result<()> {
        let state = self.state();
        if !state.panels.is_empty() || folder.exists() {
            std::fs::create_dir_all(folder)?;
            std::fs::write(
                folder.join(BUTTONS_FILE),
                serde_json::json!(state.panels).to_string(),
            )?;
        }
        Ok(())
    }

    /// Without the file only old buttons are lost, and `/games` and `/board` make new ones.
    pub fn restore(&self, folder: &Path) {
        let saved: Option<Vec<Panel>> = std::fs::read(folder.join(BUTTONS_FILE))
            .ok()
            .and_then(|bytes| serde_json::from_slice(&bytes).ok());
        self.state().panels.splice(0..0, saved.unwrap_or_default());
    }

    fn show(
        &self,
        channel: ChannelId,
        private_to: Option<UserId>,
        replaces: Option<MessageId>,
        message: &Message,
        files: Vec<File>,
    ) -> MessageId {
        let id = replaces.unwrap_or_else(|| MessageId(self.next_id()));
        let controls = |row: &Row| match row {
            Row::Members(menu) => vec![(MEMBER_MENU.to_owned(), menu.id.clone())],
            // A link cannot be pressed here, and one that signs in must not be saved.
            _ => row
                .buttons()
                .iter()
                .filter(|button| button.style != ButtonStyle::Link)
                .map(|button| (button.label.words(message.locale), button.id.clone()))
                .collect(),
        };
        let buttons: Vec<_> = message.rows.iter().flat_map(controls).collect();
        let mut state = self.state();
        state.panels.retain(|panel| panel.message != id);
        if !buttons.is_empty() {
            state.panels.push(Panel {
                message: id,
                channel,
                private_to,
                buttons,
            });
        }
        if state.panels.len() > REMEMBERED_MESSAGES {
            state.panels.remove(0);
        }
        let reader = private_to.or((channel.0 < 0).then_some(UserId(-channel.0)));
        state.new.push(Post {
            channel,
            at: None,
            reader,
            is_edit: replaces.is_some(),
            message: message.clone(),
            files,
        });
        id
    }
}

impl Transport for Screen {
    const IS_SHARED: bool = false;

    async fn pace(&self) {}

    fn channels(&self, _: ServerId) -> impl Channels {
        Sight::Seen
    }

    async fn look_up_thread(&self, _: ServerId, _: ChannelId) -> Result<Option<Thread>, Failure> {
        Ok(None)
    }

    async fn is_in_server(&self, _: ServerId) -> Result<bool, Failure> {
        Ok(true)
    }

    async fn look_up_channels(
        &self,
        _: ServerId,
        _: UserId,
    ) -> Result<Option<Arc<dyn Channels>>, Failure> {
        Ok(Some(Arc::new(Sight::Seen)))
    }

    async fn is_member(&self, _: ServerId, user: UserId) -> Result<bool, Failure> {
        Ok(!self.state().departed.contains(&user))
    }

    async fn send(
        &self,
        channel: ChannelId,
        message: &Message,
        files: Vec<File>,
        _: Option<NoticeId>,
    ) -> Result<(), Failure> {
        self.show(channel, None, None, message, files);
        Ok(())
    }

    async fn publish(
        &self,
        channel: ChannelId,
        replaces: Option<MessageId>,
        message: &Message,
        files: Vec<File>,
        _: &str,
    ) -> Result<Option<MessageId>, Failure> {
        Ok(Some(self.show(channel, None, replaces, message, files)))
    }

    async fn retire_buttons(&self, channel: ChannelId, button: &str) -> Result<(), Failure> {
        let is_board = |panel: &Panel| {
            panel.channel == channel
                && panel.private_to.is_none()
                && panel.buttons.iter().any(|(_, id)| id == button)
        };
        let panels = &mut self.state().panels;
        let latest = panels
            .iter()
            .rfind(|panel| is_board(panel))
            .map(|panel| panel.message);
        panels.retain(|panel| !is_board(panel) || Some(panel.message) == latest);
        Ok(())
    }

    async fn open_thread(
        &self,
        _: ChannelId,
        _: Option<MessageId>,
        _: &str,
        _: &Message,
    ) -> Result<Option<ChannelId>, Failure> {
        Ok(Some(ChannelId(self.next_id())))
    }

    /// The console's threads are only numbers, so none can be left over.
    async fn find_thread(
        &self,
        _: ServerId,
        _: &str,
        _: ChannelId,
    ) -> Result<Option<ChannelId>, Failure> {
        Ok(None)
    }

    async fn open_dm(&self, user: UserId) -> Result<ChannelId, Failure> {
        Ok(dm_of(user))
    }

    /// Nobody can type while the console is closed.
    async fn threads_used_since(&self, _: ServerId, _: Wall) -> Result<Vec<ChannelId>, Failure> {
        Ok(Vec::new())
    }

    async fn heard_since(&self, _: ChannelId, _: Wall) -> Result<Vec<Heard>, Failure> {
        Ok(Vec::new())
    }
}

struct Answering<'a> {
    screen: &'a Screen,
    request: &'a Request,
    posted: OnceLock<MessageId>,
}

/// Asks for what a form asks for. A terminal cannot put text in the reader's line, so that is shown above it.
fn prompt(form: &Form) -> Message {
    let question = text!("console-prompt", label = form.label);
    let filled = form
        .text
        .as_ref()
        .map(|text| format!("```\n{}\n```", text.trim_end()).to_text());
    Message::new(Text::join(filled.into_iter().chain([question]), "\n")).worded(form.locale)
}

impl Responder for Answering<'_> {
    /// A terminal waits as long as it takes.
    async fn defer(&self) -> Result<(), Failure> {
        Ok(())
    }
    async fn answer(&self, answer: &Answer, files: Vec<File>) -> Result<(), Failure> {
        let screen = self.screen;
        let channel = self.request.channel;
        let user = self.request.from.user;
        let pressed = match self.request.source() {
            Source::Button { message, private } => Some((message, private)),
            _ => None,
        };
        let shown = match (answer, pressed) {
            (Answer::Public(message), _) => screen.show(channel, None, None, message, files),
            (Answer::Replace(new), Some((message, private))) => {
                screen.show(channel, private.then_some(user), Some(message), new, files)
            }
            (Answer::Private(message) | Answer::Replace(message), _) => {
                screen.show(channel, Some(user), None, message, files)
            }
            (Answer::Form(form), _) => {
                let (message, private) = pressed.unwrap_or_default();
                screen.state().form = Some((
                    channel,
                    Input::Press {
                        id: form.id.clone(),
                        message,
                        private,
                        text: None,
                    },
                ));
                screen.show(channel, Some(user), None, &prompt(form), files)
            }
            (Answer::Dismiss, Some((message, _))) => {
                screen
                    .state()
                    .panels
                    .retain(|panel| panel.message != message);
                return Ok(());
            }
            (
                Answer::Silence | Answer::Acknowledge | Answer::Dismiss | Answer::Suggestions(_),
                _,
            ) => return Ok(()),
        };
        self.posted.get_or_init(|| shown);
        Ok(())
    }

    async fn posted(&self) -> Result<Option<MessageId>, Failure> {
        Ok(self.posted.get().copied())
    }

    async fn amend(&self, message: &Message) -> Result<(), Failure> {
        let Request { channel, from, .. } = self.request;
        self.screen.show(
            *channel,
            Some(from.user),
            self.posted.get().copied(),
            message,
            Vec::new(),
        );
        Ok(())
    }

    async fn follow_up(&self, message: &Message, files: Vec<File>) -> Result<(), Failure> {
        self.screen.show(
            self.request.channel,
            Some(self.request.from.user),
            None,
            message,
            files,
        );
        Ok(())
    }
}
