//! One page of a long list.

use crate::chat::protocol::message::Button;
use std::ops::Range;

use super::action::Action;
use crate::language::{Text, text};

pub struct Page {
    /// The places in the list that it shows.
    pub places: Range<usize>,
    index: usize,
    count: usize,
}

impl Page {
    /// The `wanted` page of a list of that `length`, or its last if the list has since become shorter.
    pub fn new(length: usize, size: usize, wanted: u16) -> Page {
        let count = length.div_ceil(size).max(1);
        let index = usize::from(wanted).min(count - 1);
        Page {
            places: index * size..length.min((index + 1) * size),
            index,
            count,
        }
    }

    /// `Page 2 of 3`, unless it is the only one.
    pub fn label(&self) -> Option<Text> {
        (self.count > 1).then(|| text!("page-number", page = self.index + 1, pages = self.count))
    }

    /// The label as a sentence, or nothing.
    pub fn sentence(&self) -> Text {
        self.label()
            .map(|label| text!("page-sentence", label))
            .unwrap_or_default()
    }

    /// The buttons that lead to the pages beside it.
    pub fn turns(&self, action: impl Fn(u16) -> Action) -> Vec<Button> {
        let next = Some(self.index + 1).filter(|&next| next < self.count);
        let turns = [
            (text!("page-previous"), self.index.checked_sub(1)),
            (text!("page-next"), next),
        ];
        turns
            .into_iter()
            .filter_map(|(label, to)| Some(Button::new(label, &action(to? as u16))))
            .collect()
    }
}
