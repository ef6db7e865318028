//! `/vacation`.

use crate::chat::context::Chat;
use crate::chat::context::Result;
use crate::chat::options::Number;
use crate::chat::protocol::markdown::date;
use crate::chat::protocol::message::Message;
use crate::chat::spec::Handler;
use crate::chat::spec::command;
use crate::host::limits;
use crate::language::text;

command! {
    pub struct Vacation = "vacation", Anyone {
        days: Option<Number<0, 30>>,
    }
}

impl Handler for Vacation {
    async fn run(self, chat: &Chat<'_>) -> Result {
        let now = chat.actor.now;
        let player = match self.days {
            Some(Number(days)) => chat.host.vacation(&chat.actor, days.into()).await?,
            None => chat.reader().clone(),
        };
        let state = match player.vacation_end {
            Some(end) => text!("vacation-on", date = date(end, now)),
            None if chat.reader().vacation_end.is_some() => text!("vacation-ended"),
            None => text!("vacation-off"),
        };
        let left = (limits::VACATION_DAYS - player.vacation_taken(now)).max(0);
        let allowance = text!("vacation-left", left, limit = limits::VACATION_DAYS);
        Ok(chat.privately(Message::new(state).line(allowance)))
    }
}
