//! `/vote`, and a vote game's buttons.

use crate::chat::context::{Chat, Result};
use crate::chat::options::Words;
use crate::chat::protocol::action::{Action, Tap, VoteStep};
use crate::chat::protocol::attachment::Picture;
use crate::chat::protocol::markdown::channel_mention;
use crate::chat::protocol::message::{Button, Message};
use crate::chat::spec::{Handler, command};
use crate::chat::views::move_picker::move_form;
use crate::chat::views::questions::misread;
use crate::chat::views::vote_games::{BallotPaper, plain_team_name, vote_button, word_more};
use crate::host::{Ballot, Denied};
use crate::language::text;
use crate::model::{Choice, VoteGameId, VoteGameRecord};
use crate::notation::{MAX_MOVE_CHARS, coordinates, read_chat_move};
use crate::rules::ByColor;
use crate::wording::offered_moves::CheckMarks;

command! {
    pub struct Vote = "vote", Members {
        typed as "move": Option<Words<{ MAX_MOVE_CHARS as u16 }>>,
    }
}

impl Handler for Vote {
    async fn run(self, chat: &Chat<'_>) -> Result {
        match (
            &chat.host.vote_games(&chat.actor).await?[..],
            self.typed.as_deref(),
        ) {
            ([], _) => Err(Denied::NoSuchVoteGame.into()),
            ([game], Some(text)) => vote_typed(chat, game.id, game.ballot, text).await,
            ([game], None) => step(chat, game.id, game.ballot, VoteStep::Open, None).await,
            (several, _) => {
                let line = |game: &VoteGameRecord| {
                    text!(
                        "vote-game-in",
                        number = game.id,
                        channel = channel_mention(game.channel)
                    )
                };
                let choice = |game: &VoteGameRecord| {
                    Button::new(
                        text!("vote-game-number", number = game.id),
                        &Action::Vote(game.id, game.ballot, VoteStep::Open),
                    )
                };
                let question =
                    Message::new(text!("which-vote-game")).bullets(several.iter().map(line));
                Ok(chat.privately(question.buttons(several.iter().map(choice))))
            }
        }
    }
}

fn paper<'a>(chat: &'a Chat<'_>, ballot: &'a Ballot) -> BallotPaper<'a> {
    BallotPaper {
        ballot,
        reader: chat.reader(),
        now: chat.actor.now,
    }
}

/// A step in the game's ballot of that `number`. `typed` is what its form was given.
pub async fn step(
    chat: &Chat<'_>,
    id: VoteGameId,
    number: u32,
    step: VoteStep,
    typed: Option<&str>,
) -> Result {
    let Chat { host, actor, .. } = chat;
    let message = match (step, typed) {
        (VoteStep::Cast(choice), _) => return cast(chat, id, number, choice).await,
        (VoteStep::Tap(Tap::Target(text)), _) => {
            return cast(chat, id, number, Some(Choice::Move(text))).await;
        }
        (VoteStep::Tap(Tap::Form), Some(text)) => return vote_typed(chat, id, number, text).await,
        (VoteStep::Tap(Tap::Form), None) => {
            host.vote_game(actor, id).await?;
            return Ok(move_form(&Action::Vote(id, number, VoteStep::Tap(Tap::Form))).into());
        }
        (VoteStep::Open, _) => paper(chat, &host.ballot(actor, id).await?).pieces(0),
        (VoteStep::Tap(Tap::Pieces(page)), _) => {
            paper(chat, &host.ballot(actor, id).await?).pieces(page)
        }
        (VoteStep::Tap(Tap::Piece(square, page)), _) => paper(chat, &host.ballot(actor, id).await?)
            .targets(&square, page)
            .ok_or(Denied::BallotClosed)?,
        (VoteStep::More, _) => {
            let game = host.vote_game(actor, id).await?;
            word_more(&game, actor.runs_vote_game(&game.record))
        }
        (VoteStep::Export, _) => {
            let game = host.vote_game(actor, id).await?;
            let pgn = game.pgn(ByColor::new(|color| {
                plain_team_name(game.team(color), color).to_string()
            }));
            let file = Picture::text_file(
                format!("vote-game-{id}.pgn"),
                text!("alt-vote-game"),
                pgn.to_string(),
            );
            return Ok(
                chat.aside(Message::new(text!("vote-game-number", number = id)).picture(file))
            );
        }
        (VoteStep::AskCancel, _) => {
            let game = host.vote_game(actor, id).await?;
            Message::new(text!("confirm-cancel-vote-game", number = id)).buttons([
                vote_button(&game, text!("button-cancel-it"), VoteStep::Cancel).danger(),
                vote_button(&game, text!("button-keep-it"), VoteStep::More),
            ])
        }
        (VoteStep::Cancel, _) => {
            host.cancel_vote_game(actor, id).await?;
            Message::new(text!("vote-game-you-cancelled", number = id))
        }
    };
    Ok(chat.privately(message))
}

async fn cast(chat: &Chat<'_>, id: VoteGameId, number: u32, choice: Option<Choice>) -> Result {
    let ballot = chat.host.vote(&chat.actor, id, number, choice).await?;
    Ok(chat.privately(paper(chat, &ballot).receipt()))
}

async fn vote_typed(chat: &Chat<'_>, id: VoteGameId, number: u32, text: &str) -> Result {
    let game = chat.host.vote_game(&chat.actor, id).await?;
    if game.record.ballot != number {
        return Err(Denied::BallotClosed.into());
    }
    let position = game.game.position();
    let error = match read_chat_move(position, text, chat.locale()) {
        Ok(mv) => {
            return cast(
                chat,
                id,
                number,
                Some(Choice::Move(coordinates(position, mv))),
            )
            .await;
        }
        Err(error) => error,
    };
    // Out of turn, that is the more useful thing to hear.
    let ballot = chat.host.ballot(&chat.actor, id).await?;
    let choice = |label, mv| {
        vote_button(
            &game,
            label,
            VoteStep::Tap(Tap::Target(coordinates(position, mv))),
        )
    };
    let scene = paper(chat, &ballot).scene();
    let question = misread(
        position,
        CheckMarks::Hidden,
        scene,
        &error,
        chat.reader(),
        chat.source,
        choice,
    );
    Ok(chat.privately(question.buttons([vote_button(
        &game,
        text!("button-back-to-board"),
        VoteStep::Open,
    )])))
}
