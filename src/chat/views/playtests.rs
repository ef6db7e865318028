//! A playtest, while it runs and when it is done.

use crate::chat::protocol::attachment::Picture;
use crate::chat::protocol::message::Message;
use crate::language::{Text, text};
use crate::model::Player;
use crate::playtest::{Playtest, Report};
use crate::wording::playtests::{
    caveat, findings, game_charts, heading, piece_charts, piece_values,
};

pub fn word_progress(playtest: &Playtest) -> Message {
    Message::new(text!(
        "playtest-progress",
        variant = playtest.variant(),
        percent = playtest.percent()
    ))
}

pub fn word_report(report: &Report, reader: &Player) -> Message {
    let mut message = Message::new(heading(report)).bullets(findings(report));
    let values = piece_values(report);
    let rest = Text::join(values.iter().chain([&caveat(report)]), "\n- ");
    if message.has_room(&rest, 0, reader.locale()) {
        message = message.bullets(values);
    } else {
        let words = Text::join(values, "\n").plain_words(reader.locale());
        let file = Picture::text_file("values.txt".to_owned(), text!("alt-playtest"), words);
        message = message.line(text!("playtest-overflow")).picture(file);
    }
    if let Some(summary) = &report.summary
        && reader.settings.has_pictures()
    {
        for charts in [game_charts(summary), piece_charts(&report.variant, summary)] {
            message = message.picture(Picture::Bars(charts, reader.settings.style.theme));
        }
    }
    message.footnote(caveat(report))
}
