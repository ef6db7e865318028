//! `/privacy`, `/block` and `/unblock`.

use super::protocol::action::{Action, Privacy};
use super::protocol::attachment::Picture;
use super::protocol::markdown::{count, list, mention};
use super::{Args, Button, Chat, Message, Refusal, Result};

/// The most blocked members named in one message.
const NAMED: usize = 50;

const KEPT: &str = "I keep your Discord id and display name, your settings and holidays, whom you block, your challenges, your games with \
    their moves and times, your conditional moves, your analysis boards, your ratings, your tournaments and your rulings as a moderator. I read other messages only to see whether they are moves, and keep none.\n\
    A server's games are deleted 30 days after I am removed from it. Backups keep what was deleted until they are replaced.";

impl Chat<'_> {
    pub(super) async fn privacy(&self, step: Privacy) -> Result {
        let button = |label: &str, step: Privacy| Button::new(label, &Action::Privacy(step));
        Ok(self.privately(match step {
            Privacy::Explain => Message::new(KEPT).buttons([button("Export my data", Privacy::Export), button("Erase my data", Privacy::AskErase).danger()]),
            Privacy::Export => {
                let data = Picture::text_file("my-data.json".to_owned(), "Your data as JSON", self.host.personal_data(&self.actor).await?);
                let export = self.host.export_games(&self.actor, None).await?;
let rest = if export.is_whole { "" } else { " It holds your latest games; `/export` gives any other." };
                let message = Message::new(format!("Everything that I keep about you, from every server. Your games' moves are in PGN.{rest}")).picture(data);
                if export.games == 0 { message } else { message.picture(Picture::text_file("games.pgn".to_owned(), "Your games in PGN", export.pgn)) }
            }
            Privacy::AskErase => Message::new(
                "Erase your data in every server? You leave your tournaments and resign your running games. Your opponents keep their games, with you as \"Former player\". \
                 Messages and thread names already in Discord stay there, and so does anyone's block of you. This can't be undone.",
            )
            .buttons([button("Erase for good", Privacy::Erase).danger(), button("Keep my data", Privacy::Explain)]),
            Privacy::Erase => {
                self.host.erase(&self.actor).await?;
                Message::new("Your data is erased. If you use me again, you start afresh.")
            }
        }))
    }

    pub(super) async fn block(&self, args: &Args, blocked: bool) -> Result {
        let mut refuses_all = self.actor.player.settings.no_challenges;
        match (args.person("member"), args.flag("everyone")) {
            (Some(_), Some(_)) => return Err(Refusal::Invalid("Give a `member` or `everyone`, not both.".into())),
            (Some(person), _) if Some(person.user) == self.actor.player.user => {
                return Err(Refusal::Invalid("That is you.".into()));
            }
            (Some(person), _) => self.host.block(&self.actor, person.user, &person.name, blocked).await?,
            (None, Some(true)) => {
                refuses_all = self
                    .host
                    .configure(&self.actor, |settings| settings.no_challenges = blocked)
                    .await?
                    .settings
                    .no_challenges
            }
            (None, _) => {}
        }
        let members = self.host.blocked(&self.actor).await?;
        let message = Message::new(match members.len() {
            0 => "You block no member.".to_owned(),
            number => format!(
                "You block {}, who can't challenge you or accept your challenges: {}.",
                count(number, "member"),
                list(members.iter().take(NAMED).map(mention), "and")
            ),
        });
        Ok(self.privately(if refuses_all {
            message.line("Nobody at all can challenge you, until you `/unblock everyone:true`.")
        } else {
            message
        }))
    }
}
