//! `/tournament`, and a tournament's buttons.

use super::challenges::read_control;
use super::protocol::action::{Action, Entry};
use super::protocol::attachment::Picture;
use super::protocol::markdown::{count, quote};
use super::protocol::message::MENU_ENTRIES;
use super::views::crosstables::{entry_button, tournament_name, word_tournament};
use super::{Answer, Args, Button, Chat, Message, Refusal, Reply, Result, Source};
use crate::host::{Denied, Leaving, Plan, Tournament};
use crate::model::{TournamentId, TournamentRecord, TournamentState};

/// How many games a player has at once, unless the organiser says.
const USUAL_CAP: i64 = 2;

impl Chat<'_> {
    pub(super) async fn tournament_command(&self, name: &str, args: &Args) -> Result {
        let entry = match name {
            "create" => return self.create_tournament(args).await,
            "join" => Entry::Join,
            "leave" => Entry::Leave,
            "start" => Entry::Start,
            "cancel" => Entry::AskCancel,
            "export" => Entry::Export,
            _ => Entry::Show,
        };
        let mut records = self.host.tournaments(&self.actor, MENU_ENTRIES).await?;
        if let Some(text) = args.text("tournament") {
            let is_named = |record: &&TournamentRecord| record.name.to_lowercase() == text.to_lowercase();
            // A suggestion is `#12`, or its whole label.
            let marked = text.strip_prefix('#').and_then(|rest| rest.split_whitespace().next()?.parse().ok());
            let id = marked.or_else(|| records.iter().find(is_named).map(|record| record.id.0)).or(text.parse().ok());
            let unknown = || {
                Refusal::Invalid(format!(
                    "No tournament here is called {}. `/tournament show` lists them.",
                    quote(text)
                ))
            };
            return self.enter(TournamentId(id.ok_or_else(unknown)?), entry).await;
        }
        let entered = self.host.entered_tournaments(&self.actor).await?;
        let fits = |record: &TournamentRecord| match entry {
            Entry::Join => record.state == TournamentState::Open,
            Entry::Start => record.state == TournamentState::Open && self.actor.runs(record),
            Entry::AskCancel => record.is_live() && self.actor.runs(record),
            Entry::Leave => entered.contains(&record.id),
            _ => true,
        };
        if records.iter().any(fits) {
            records.retain(fits);
        } else {
            // The likeliest one then says why it does not fit.
            records.truncate(1);
        }
        match &records[..] {
            [] => Err(Denied::NoSuchTournament.into()),
            [only] => self.enter(only.id, entry).await,
            _ => {
                let choice = |record: &TournamentRecord| {
                    Button::new(format!("#{} {}", record.id, record.name), &Action::Tournament(record.id, entry))
                };
                Ok(self.privately(
                    Message::new("Which tournament?").choices("Choose one", records.iter().map(choice).collect()),
                ))
            }
        }
    }

    async fn create_tournament(&self, args: &Args) -> Result {
        let name =
            args.text("name").map(|name| name.replace(char::is_control, " ")).filter(|name| !name.trim().is_empty());
        let plan = Plan {
            name: name.ok_or_else(|| Refusal::Invalid("Give the tournament a `name`.".into()))?,
            variant: self.variant_or_default(args.text("variant")).await?,
            control: read_control(args.text("clock").unwrap_or_default())?,
            is_double: args.text("rounds") == Some("double"),
            cap: args.integer("games").unwrap_or(USUAL_CAP) as u8,
            rated: args.flag("rated") != Some(false),
        };
        Ok(Answer::Public(word_tournament(&self.host.create_tournament(&self.actor, plan).await?)).into())
    }

    pub(super) async fn enter(&self, id: TournamentId, entry: Entry) -> Result {
        let (host, actor) = (self.host, &self.actor);
        let tournament = match entry {
            Entry::Show => return Ok(self.privately(word_tournament(&host.tournament(actor, id).await?))),
            Entry::Export => return self.export_tournament(&host.tournament(actor, id).await?).await,
            Entry::AskCancel => return self.ask_cancel(&host.tournament(actor, id).await?),
            Entry::Join => host.join_tournament(actor, id).await?,
            Entry::Start => host.start_tournament(actor, id).await?,
            Entry::Cancel => host.cancel_tournament(actor, id).await?,
            Entry::Leave | Entry::Withdraw => match host.leave_tournament(actor, id, entry == Entry::Withdraw).await? {
                Leaving::WouldForfeit(tournament) => return Ok(self.ask_withdraw(&tournament)),
                Leaving::Left(tournament) => tournament,
            },
        };
        let message = match entry {
            Entry::Start => Message::new(format!(
                "{} has started. Its crosstable follows, and each game gets a thread.",
                tournament_name(&tournament)
            )),
            Entry::Cancel => Message::new(format!("You have cancelled {}.", tournament_name(&tournament))),
            Entry::Withdraw => Message::new(format!("You have withdrawn from {}.", tournament_name(&tournament))),
            _ => word_tournament(&tournament),
        };
        // The list of players is public: its buttons bring it up to date, and anything else posts it anew.
        Ok(match (self.source, entry) {
            (Source::Button { .. }, _) => Answer::Replace(message),
            (_, Entry::Start) => Answer::Private(message),
            _ if !host.may_show_here(actor, tournament.record.channel) => Answer::Private(message),
            _ => Answer::Public(message.silent()),
        }
        .into())
    }

    fn ask_withdraw(&self, tournament: &Tournament) -> Reply {
        let question = format!(
            "Withdraw from {}? You lose your running games in it, forfeit the rest and are placed last. This can't be undone.",
            tournament_name(tournament)
        );
        let buttons = [
            entry_button(tournament, "Withdraw for good", Entry::Withdraw).danger(),
            entry_button(tournament, "Keep playing", Entry::Show),
        ];
        self.privately(Message::new(question).buttons(buttons))
    }

    fn ask_cancel(&self, tournament: &Tournament) -> Result {
        if !self.actor.runs(&tournament.record) {
            return Err(Denied::NotOrganiser.into());
        } else if !tournament.record.is_live() {
            return Err(Denied::TournamentIs(tournament.record.state).into());
        }
        let question = format!(
            "Cancel {}? It gets no winner and no more games. Those under way may be played out.",
            tournament_name(tournament)
        );
        let buttons = [
            entry_button(tournament, "Cancel it", Entry::Cancel).danger(),
            entry_button(tournament, "Keep it", Entry::Show),
        ];
        Ok(self.privately(Message::new(question).buttons(buttons)))
    }

    async fn export_tournament(&self, tournament: &Tournament) -> Result {
        let export = self.host.export_tournament(&self.actor, tournament).await?;
        if export.games == 0 {
            return Err(Refusal::Invalid("That tournament has no games that you can see.".into()));
        }
        let games_begun = count(tournament.games_begun(), "game");
        let file =
            Picture::text_file(format!("tournament-{}.pgn", tournament.record.id), "The games in PGN", export.pgn);
        Ok(self.privately(
            Message::new(format!("{}: {} of its {games_begun}.", tournament_name(tournament), export.games))
                .picture(file),
        ))
    }
}
