//! What the bot says.

use std::sync::Arc;
use std::sync::atomic::AtomicBool;

use crate::model::RoleId;

use super::action::Action;
use super::attachment::Picture;
use super::markdown::{clip, code_block, role_mention};
use crate::host::Posting;
use crate::language::{Locale, Text, ToText, text};
use crate::model::{NoticeId, Now, Player, PlayerId, UserId};
use crate::render::Scene;

pub const MAX_TEXT: usize = 2000;
/// What a line of small print starts with.
const SMALL_PRINT: &str = "-#";
const MAX_LABEL: usize = 80;
pub(in crate::chat) const ROW_BUTTONS: usize = 5;
pub(in crate::chat) const MAX_ROWS: usize = 5;
pub(in crate::chat) const MENU_ENTRIES: usize = 25;
pub(in crate::chat) const MAX_CHOICES: usize = 4 * MENU_ENTRIES;

pub struct Reply {
    pub answer: Answer,
    /// The notice that the answer tells, which is cleared once the answer is out.
    pub tells: Option<NoticeId>,
    /// What the answer stands for, if it is to be edited later.
    pub posts: Option<Posting>,
    /// A private message to follow the answer.
    pub aside: Option<Message>,
    /// Whether a move was played.
    pub moved: bool,
    /// Whether that move took its game further than it has ever been.
    pub advanced: bool,
    pub job: Option<Job>,
}

/// Slow work for the engine, whose message follows the answer privately.
pub struct Job {
    pub member: PlayerId,
    /// Whether it takes minutes, and so must leave the member's place for other requests free.
    pub is_long: bool,
    pub work: Work,
    /// That of its messages.
    pub locale: Locale,
}

/// It is given the flag that tells it to stop.
pub type Work = Box<dyn FnOnce(Arc<AtomicBool>) -> Stage + Send + Sync>;

pub enum Stage {
    Done(Message),
    /// What the answer should now say, and the rest of the work, which goes to the back of the queue.
    UnderWay(Message, Work),
}

impl Job {
    /// Work that is done in one go.
    pub(in crate::chat) fn short(
        member: PlayerId,
        work: impl FnOnce(Arc<AtomicBool>) -> Message + Send + Sync + 'static,
    ) -> Job {
        Job {
            member,
            is_long: false,
            locale: Locale::default(),
            work: Box::new(|stop| Stage::Done(work(stop))),
        }
    }
}

#[derive(Debug)]
pub enum Answer {
    /// Nothing at all is sent.
    Silence,
    /// A button is acknowledged, and its effect follows as a notice.
    Acknowledge,
    /// It is acknowledged and leaves nothing behind, not even the message whose button was pressed.
    Dismiss,
    Public(Message),
    Private(Message),
    /// In place of the message whose button was pressed.
    Replace(Message),
    Form(Form),
    /// Labels with their values.
    Suggestions(Vec<(String, String)>),
}

impl From<Answer> for Reply {
    fn from(answer: Answer) -> Reply {
        Reply {
            answer,
            tells: None,
            posts: None,
            aside: None,
            moved: false,
            advanced: false,
            job: None,
        }
    }
}

impl Reply {
    /// Words the answer in one locale, and whatever follows it privately in the `reader`'s.
    pub fn worded(mut self, answer: Locale, reader: Locale) -> Reply {
        if let Answer::Form(form) = &mut self.answer {
            form.locale = reader;
        }
        if let Some(message) = self.answer.message_mut() {
            message.locale = answer;
        }
        if let Some(job) = &mut self.job {
            job.locale = reader;
        }
        Reply {
            aside: self.aside.map(|message| message.worded(reader)),
            ..self
        }
    }
}

impl Answer {
    pub fn message_mut(&mut self) -> Option<&mut Message> {
        match self {
            Answer::Public(message) | Answer::Private(message) | Answer::Replace(message) => {
                Some(message)
            }
            _ => None,
        }
    }
}

/// A box with one text field.
#[derive(Clone, Debug, Default)]
pub struct Form {
    pub id: String,
    pub title: Text,
    pub label: Text,
    pub max_chars: u16,
    /// Whether it takes several lines.
    pub is_long: bool,
    /// What it holds when it opens.
    pub text: Option<String>,
    pub locale: Locale,
}

#[derive(Clone, Debug, Default)]
pub struct Message {
    pub lines: Vec<Line>,
    /// What its lines, labels and pictures are worded in. That is set last, by whoever knows who will read it.
    pub locale: Locale,
    /// The only people whom a mention in the text may ping.
    pub pings: Vec<UserId>,
    /// The only role that it may ping.
    pub role_ping: Option<RoleId>,
    /// It raises no notification, even for those pinged.
    pub silent: bool,
    pub pictures: Vec<Picture>,
    /// Whether the text has its board in letters.
    pub has_letters: bool,
    pub rows: Vec<Row>,
    /// The id of one of its buttons. Earlier messages that have that button are outdated by this one.
    pub outdates: Option<String>,
    /// What to say instead if AutoMod objects.
    pub without_members_text: Option<Vec<Line>>,
}

#[derive(Clone, Debug)]
pub struct Line {
    text: Text,
    is_small: bool,
}

#[derive(Clone, Debug)]
pub enum Row {
    Buttons(Vec<Button>),
    /// Choosing an entry is pressing it.
    Menu {
        placeholder: Text,
        entries: Vec<Button>,
    },
    /// The platform's list of the server's members, under that button's label. A choice comes with its id.
    Members(Button),
}

#[derive(Clone, Debug)]
pub struct Button {
    pub label: Text,
    pub id: String,
    pub style: ButtonStyle,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ButtonStyle {
    Plain,
    Primary,
    Danger,
    /// It opens the address that its id holds, and the bot never hears of it.
    Link,
}

fn as_label(text: Text) -> Text {
    text.edited(|words| clip(words, MAX_LABEL))
}

impl Button {
    pub(in crate::chat) fn new(label: impl ToText, action: &Action) -> Button {
        Button {
            label: as_label(label.to_text()),
            id: action.encode(),
            style: ButtonStyle::Plain,
        }
    }

    pub(in crate::chat) fn link(label: Text, url: String) -> Button {
        Button {
            label: as_label(label),
            id: url,
            style: ButtonStyle::Link,
        }
    }

    pub(in crate::chat) fn primary(self) -> Button {
        Button {
            style: ButtonStyle::Primary,
            ..self
        }
    }

    pub(in crate::chat) fn danger(self) -> Button {
        Button {
            style: ButtonStyle::Danger,
            ..self
        }
    }
}

impl Row {
    pub fn buttons(&self) -> &[Button] {
        match self {
            Row::Buttons(buttons)
            | Row::Menu {
                entries: buttons, ..
            } => buttons,
            Row::Members(button) => std::slice::from_ref(button),
        }
    }
}

impl Message {
    pub fn new(text: impl ToText) -> Message {
        Message::default().line(text)
    }

    pub fn worded(self, locale: Locale) -> Message {
        Message { locale, ..self }
    }

    /// Its lines in words, as far as one message holds them.
    pub fn text(&self) -> String {
        clip(&self.whole_text(self.locale), MAX_TEXT)
    }

    fn whole_text(&self, locale: Locale) -> String {
        let words = |line: &Line| {
            let words = line.text.words(locale);
            if line.is_small {
                format!("{SMALL_PRINT} {words}")
            } else {
                words
            }
        };
        let lines: Vec<String> = self
            .lines
            .iter()
            .map(words)
            .skip_while(String::is_empty)
            .collect();
        lines.join("\n")
    }

    pub(in crate::chat) fn line(mut self, line: impl ToText) -> Message {
        self.lines.push(Line {
            text: line.to_text(),
            is_small: false,
        });
        self
    }

    pub(in crate::chat) fn silent(self) -> Message {
        Message {
            silent: true,
            ..self
        }
    }

    /// Pings a player whom the text mentions, silently in their quiet hours or vacation.
    pub(in crate::chat) fn ping(mut self, player: &Player, now: Now) -> Message {
        self.pings.extend(player.user);
        self.silent |= player.is_resting(now);
        self
    }

    /// Pings a role, on a first line of its own.
    pub(in crate::chat) fn ping_role(mut self, role: RoleId) -> Message {
        self.lines.insert(
            0,
            Line {
                text: role_mention(role).to_text(),
                is_small: false,
            },
        );
        Message {
            role_ping: Some(role),
            ..self
        }
    }

    pub(in crate::chat) fn picture(mut self, picture: Picture) -> Message {
        self.pictures.push(picture);
        self
    }

    pub(in crate::chat) fn buttons(mut self, buttons: impl IntoIterator<Item = Button>) -> Message {
        let buttons: Vec<Button> = buttons.into_iter().collect();
        self.rows.extend(
            buttons
                .chunks(ROW_BUTTONS)
                .map(|row| Row::Buttons(row.to_vec())),
        );
        self
    }

    /// Adds as many menus as the entries need.
    pub(in crate::chat) fn menus(
        mut self,
        placeholder: impl ToText,
        entries: &[Button],
    ) -> Message {
        for (index, chunk) in entries.chunks(MENU_ENTRIES).enumerate() {
            let placeholder = if index == 0 {
                placeholder.to_text()
            } else {
                text!("menu-more", first = chunk[0].label)
            };
            self.rows.push(Row::Menu {
                placeholder,
                entries: chunk.to_vec(),
            });
        }
        self
    }

    pub(in crate::chat) fn member_menu(
        mut self,
        placeholder: impl ToText,
        action: &Action,
    ) -> Message {
        self.rows
            .push(Row::Members(Button::new(placeholder, action)));
        self
    }

    /// Adds choices as buttons while they fit two rows, and otherwise as up to four menus.
    pub(in crate::chat) fn choices(
        self,
        placeholder: impl ToText,
        mut entries: Vec<Button>,
    ) -> Message {
        entries.truncate(MAX_CHOICES);
        if entries.len() <= 2 * ROW_BUTTONS {
            self.buttons(entries)
        } else {
            self.menus(placeholder, &entries)
        }
    }

    pub(in crate::chat) fn lines(self, lines: impl IntoIterator<Item = impl ToText>) -> Message {
        lines.into_iter().fold(self, Message::line)
    }

    /// Adds a line in small print.
    pub(in crate::chat) fn footnote(mut self, note: Text) -> Message {
        self.lines.push(Line {
            text: note,
            is_small: true,
        });
        self
    }

    pub(in crate::chat) fn bullets(self, items: impl IntoIterator<Item = Text>) -> Message {
        self.lines(
            items
                .into_iter()
                .map(|item| Text::join(["-".to_text(), item], " ")),
        )
    }

    /// Adds a board in letters, and the position in words.
    fn letters(self, scene: &Scene) -> Message {
        let board = Text::join([scene.grid().edited(code_block), scene.description()], "");
        Message {
            has_letters: true,
            ..self.line(board)
        }
    }

    /// Adds a board in words, ahead of any small print.
    fn words(mut self, scene: &Scene) -> Message {
        let end = self
            .lines
            .iter()
            .position(|line| line.is_small)
            .unwrap_or(self.lines.len());
        self.lines.insert(
            end,
            Line {
                text: scene.description(),
                is_small: false,
            },
        );
        self
    }

    /// Adds a board for one reader: a picture, unless they have asked for letters or words.
    pub(in crate::chat) fn board(self, scene: Scene, reader: &Player) -> Message {
        if reader.settings.has_pictures() {
            self.picture(Picture::Board(Box::new(scene)))
        } else {
            self.spell_out(&scene, &[reader])
        }
    }

    /// Adds a board for everyone: a picture, with whatever else its players need.
    pub(in crate::chat) fn shared_board(self, scene: Scene, players: &[&Player]) -> Message {
        self.spell_out(&scene, players)
            .picture(Picture::Board(Box::new(scene)))
    }

    fn spell_out(self, scene: &Scene, readers: &[&Player]) -> Message {
        let wants_words = readers.iter().any(|reader| reader.settings.prose_only);
        let wants_grid = readers.iter().any(|reader| reader.settings.has_grids());
        match (wants_words, wants_grid) {
            (false, false) => self,
            (false, true) => self.letters(scene),
            (true, false) => self.words(scene),
            (true, true) => Message {
                has_letters: true,
                ..self.words(scene).line(scene.grid().edited(code_block))
            },
        }
    }

    /// Whether a line of that text would fit in a locale's words, with `reserved` to spare.
    pub(in crate::chat) fn has_room(&self, line: &Text, reserved: usize, locale: Locale) -> bool {
        format!(
            "{}\n{SMALL_PRINT} {}",
            self.whole_text(locale),
            line.words(locale)
        )
        .encode_utf16()
        .count()
            + reserved
            <= MAX_TEXT
    }

    /// Gives it other words, for when AutoMod objects to members' text in these.
    pub(in crate::chat) fn or_plainly(self, plain: Message) -> Message {
        Message {
            without_members_text: Some(plain.lines),
            ..self
        }
    }

    /// The same message with its boards in letters, for where files cannot be sent.
    pub fn without_files(mut self) -> Message {
        for picture in std::mem::take(&mut self.pictures) {
            self = match picture.grid() {
                Some(board) if !self.has_letters => self.line(board.edited(code_block)),
                None if matches!(picture, Picture::Replay(..) | Picture::Document { .. }) => {
                    self.line(text!("no-files"))
                }
                _ => self,
            };
        }
        self
    }
}
