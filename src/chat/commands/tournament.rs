//! `/tournament`, and a tournament's buttons.

use crate::chat::context::{Chat, Result};
use crate::chat::options::TournamentName;
use crate::chat::protocol::action::{Action, Entry};
use crate::chat::protocol::attachment::Picture;
use crate::chat::protocol::markdown::quote;
use crate::chat::protocol::message::{Answer, Button, MENU_ENTRIES, Message, Reply};
use crate::chat::protocol::request::Source;
use crate::chat::spec::{Handler, command};
use crate::chat::views::crosstables::{
    entry_button, tournament_name, word_standings, word_tournament,
};
use crate::host::{Denied, Leaving, Posting, Tournament};
use crate::language::text;
use crate::model::{TournamentId, TournamentRecord, TournamentState};

/// Declares a subcommand that does what one of a tournament's buttons does.
macro_rules! entry_command {
    ($command:ident = $name:literal, $entry:expr) => {
        command! {
            pub struct $command = $name, Members {
                tournament: Option<TournamentName>,
            }
        }

        impl Handler for $command {
            async fn run(self, chat: &Chat<'_>) -> Result {
                enter_meant(chat, self.tournament.as_deref(), $entry).await
            }
        }
    };
}

entry_command!(Show = "tournament show", Entry::Show);
entry_command!(Join = "tournament join", Entry::Join);
entry_command!(Leave = "tournament leave", Entry::Leave);
entry_command!(Start = "tournament start", Entry::Start);
entry_command!(Cancel = "tournament cancel", Entry::AskCancel);
entry_command!(Export = "tournament export", Entry::Export);

/// Acts on the tournament that is named, or else the only one that fits, or asks which.
async fn enter_meant(chat: &Chat<'_>, named: Option<&str>, entry: Entry) -> Result {
    let mut records = chat.host.tournaments(&chat.actor, MENU_ENTRIES).await?;
    if let Some(text) = named {
        return enter(chat, read_tournament(text, &records)?, entry).await;
    }
    let entered = chat.host.entered_tournaments(&chat.actor).await?;
    let fits = |record: &TournamentRecord| match entry {
        Entry::Join => {
            record.state == TournamentState::Open
                || (record.is_live() && record.swiss_rounds.is_some())
        }
        Entry::Start => record.state == TournamentState::Open && chat.actor.runs(record),
        Entry::AskCancel | Entry::Cancel => record.is_live() && chat.actor.runs(record),
        Entry::Leave | Entry::Withdraw => entered.contains(&record.id),
        Entry::Show | Entry::Export => true,
    };
    if records.iter().any(fits) {
        records.retain(fits);
    } else {
        // The likeliest one then says why it does not fit.
        records.truncate(1);
    }
    match &records[..] {
        [] => Err(Denied::NoSuchTournament.into()),
        [only] => enter(chat, only.id, entry).await,
        several => {
            let choice = |record: &TournamentRecord| {
                Button::new(
                    format!("#{} {}", record.id, record.name),
                    &Action::Tournament(record.id, entry),
                )
            };
            let question = Message::new(text!("which-tournament"));
            Ok(chat.privately(question.choices(
                text!("menu-tournament"),
                several.iter().map(choice).collect(),
            )))
        }
    }
}

fn read_tournament(text: &str, records: &[TournamentRecord]) -> Result<TournamentId> {
    // A suggestion is `#12`, or its whole label.
    let marked = text
        .strip_prefix('#')
        .and_then(|rest| rest.split_whitespace().next()?.parse().ok());
    let named = records
        .iter()
        .find(|record| record.name.to_lowercase() == text.to_lowercase());
    match marked
        .or(named.map(|record| record.id.0))
        .or(text.parse().ok())
    {
        Some(number) => Ok(TournamentId(number)),
        None => Err(text!("tournament-unknown", typed = quote(text)).into()),
    }
}

pub async fn enter(chat: &Chat<'_>, id: TournamentId, entry: Entry) -> Result {
    let Chat { host, actor, .. } = chat;
    let tournament = match entry {
        Entry::Show => {
            let tournament = host.tournament(actor, id).await?;
            return Ok(chat.privately(word_tournament(&tournament, Some(chat.reader()))));
        }
        Entry::Export => return export(chat, &host.tournament(actor, id).await?).await,
        Entry::AskCancel => return ask_cancel(chat, &host.tournament(actor, id).await?),
        Entry::Join => host.join_tournament(actor, id).await?,
        Entry::Start => host.start_tournament(actor, id).await?,
        Entry::Cancel => host.cancel_tournament(actor, id).await?,
        Entry::Leave | Entry::Withdraw => match host
            .leave_tournament(actor, id, entry == Entry::Withdraw)
            .await?
        {
            Leaving::WouldForfeit(tournament) => {
                return Ok(chat.privately(ask_withdraw(&tournament)));
            }
            Leaving::Left(tournament) => tournament,
        },
    };
    let name = tournament_name(&tournament);
    let message = match entry {
        Entry::Start => Message::new(text!("tournament-you-started", name)),
        Entry::Cancel => Message::new(text!("tournament-you-cancelled", name)),
        Entry::Withdraw => Message::new(text!("tournament-you-withdrew", name)),
        Entry::Join if tournament.has_begun() => {
            return Ok(chat.aside(Message::new(text!("tournament-you-joined-late", name))));
        }
        _ => word_tournament(&tournament, None),
    };
    let record = &tournament.record;
    let needs_sign_up = record.state == TournamentState::Open && record.sign_up.is_none();
    Ok(match chat.source {
        Source::Button { .. } => Answer::Replace(message).into(),
        _ if needs_sign_up && actor.channel == record.channel => {
            post_sign_up(&tournament, message.silent())
        }
        _ => chat.aside(message),
    })
}

pub async fn standings(chat: &Chat<'_>, id: TournamentId, page: u16) -> Result {
    Ok(chat.privately(word_standings(
        &chat.host.tournament(&chat.actor, id).await?,
        page,
    )))
}

pub fn post_sign_up(tournament: &Tournament, message: Message) -> Reply {
    Reply {
        posts: Some(Posting::SignUp(tournament.record.id)),
        ..Answer::Public(message).into()
    }
}

fn ask_withdraw(tournament: &Tournament) -> Message {
    let question = text!("confirm-withdraw", name = tournament_name(tournament));
    Message::new(question).buttons([
        entry_button(
            tournament,
            text!("button-withdraw-for-good"),
            Entry::Withdraw,
        )
        .danger(),
        entry_button(tournament, text!("button-keep-playing"), Entry::Show),
    ])
}

fn ask_cancel(chat: &Chat<'_>, tournament: &Tournament) -> Result {
    if !chat.actor.runs(&tournament.record) {
        return Err(Denied::NotOrganiser.into());
    }
    if !tournament.record.is_live() {
        return Err(Denied::TournamentIs(tournament.record.state).into());
    }
    let question = text!(
        "confirm-cancel-tournament",
        name = tournament_name(tournament)
    );
    let buttons = [
        entry_button(tournament, text!("button-cancel-it"), Entry::Cancel).danger(),
        entry_button(tournament, text!("button-keep-it"), Entry::Show),
    ];
    Ok(chat.privately(Message::new(question).buttons(buttons)))
}

async fn export(chat: &Chat<'_>, tournament: &Tournament) -> Result {
    let export = chat.host.export_tournament(&chat.actor, tournament).await?;
    if export.games == 0 {
        return Err(text!("tournament-export-none").into());
    }
    let heading = text!(
        "tournament-export",
        name = tournament_name(tournament),
        games = export.games,
        begun = tournament.games_begun()
    );
    let file = Picture::text_file(
        format!("tournament-{}.pgn", tournament.record.id),
        text!("alt-tournament-games"),
        export.pgn,
    );
    Ok(chat.privately(Message::new(heading).picture(file)))
}
