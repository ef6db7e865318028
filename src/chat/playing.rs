//! What players do in one game, by command or by button.

use super::autocomplete::strip_label;
use super::conditional::read_lines;
use super::protocol::action::{Action, Format, MAX_ID_CHARS, Verb};
use super::protocol::markdown;
use super::protocol::markdown::{mention, quote, relative};
use super::rules::Subject;
use super::views::boards::{button, button_now, private_board};
use super::views::notices::word_notice;
use super::views::phrases::{game_label, title};
use super::{Answer, Args, Button, Chat, Message, Refusal, Reply, Result, Source};
use crate::host::{Denied, Done, Found, GameAction, LoadedGame, MoveInput, Played, Wanted};
use crate::language::text;
use crate::model::{Fact, GameId, News, Revision, Span};
use crate::notation::move_label;

/// The number that a `game` option begins with: `12`, `#12`, or a whole suggestion.
pub fn read_game(text: &str) -> Result<GameId> {
    let number = text.trim_start_matches('#').split_whitespace().next().and_then(|word| word.parse().ok());
    number
        .map(GameId)
        .ok_or_else(|| Refusal::Invalid(format!("{} is not a game's number. `/games` lists yours.", quote(text))))
}

fn read_verb(name: &str, args: &Args) -> Result<(Verb, Wanted)> {
    Ok(match (name, args.text("action").or(args.text("format"))) {
        ("move", _) => (Verb::Type(strip_label(args.text("move").unwrap_or_default()).to_owned()), Wanted::OnMyMove),
        ("show", _) => (Verb::Show(strip_label(args.text("square").unwrap_or_default()).to_owned()), Wanted::Any),
        ("export", Some("fen")) => (Verb::Export(Format::Fen), Wanted::Any),
        ("export", Some("gif")) => (Verb::Export(Format::Gif), Wanted::Any),
        ("export", _) => (Verb::Export(Format::Pgn), Wanted::Any),
        ("resign", _) => (Verb::AskResign, Wanted::Running),
        ("draw", Some("accept")) => (Verb::Accept(None), Wanted::Running),
        ("draw", Some("decline")) => (Verb::Decline(None), Wanted::Running),
        ("draw", Some("claim")) => (Verb::ClaimDraw, Wanted::Running),
        ("draw", _) => (Verb::OfferDraw, Wanted::Running),
        ("if", _) if args.flag("clear") == Some(true) => (Verb::ClearPlans, Wanted::OnTheirMove),
        ("if", _) => (args.text("line").map_or(Verb::Plans, |line| Verb::Plan(line.to_owned())), Wanted::OnTheirMove),
        ("game takeback", _) => (Verb::Takeback, Wanted::Running),
        ("game abort", _) => (Verb::Abort, Wanted::Running),
        ("game nudge", _) => (Verb::Nudge, Wanted::OnTheirMove),
        ("game give-time", _) => {
            let unreadable =
                |text| Refusal::Invalid(format!("{} is not a length of time. Try `12h` or `2 days`.", quote(text)));
            let time =
                args.text("time").map_or(Ok(Span::DAY), |text| Span::parse(text).ok_or_else(|| unreadable(text)))?;
            (Verb::GiveTime(time), Wanted::Running)
        }
        _ => (Verb::Board, Wanted::Any),
    })
}

impl Chat<'_> {
    /// The game that a command means: the one it names, or else the one that fits.
    pub(super) async fn pick_game(&self, args: &Args, wanted: Wanted) -> Result<GameId> {
        match self.find_game(args, wanted).await? {
            Found::One(game) => Ok(game),
            Found::Several(_) => Err(Refusal::Invalid(text!("refusal-which-game").to_string())),
        }
    }

    pub(super) async fn find_game(&self, args: &Args, wanted: Wanted) -> Result<Found> {
        match args.text("game") {
            Some(text) => read_game(text).map(Found::One),
            None => Ok(self.host.find(&self.actor, wanted).await?),
        }
    }

    pub(super) async fn game_command(&self, name: &str, args: &Args) -> Result {
        let (verb, wanted) = read_verb(name, args)?;
        match self.find_game(args, wanted).await? {
            Found::Several(games) => Ok(self.which_game(&games, &verb)),
            Found::One(game) => self.perform(game, None, verb).await,
        }
    }

    /// Offers the same verb in each game.
    pub(super) fn which_game(&self, games: &[LoadedGame], verb: &Verb) -> Reply {
        let is_tied_to_position = matches!(verb, Verb::Type(_) | Verb::Plan(_));
        let make = if is_tied_to_position { button_now } else { button };
        let entries: Vec<Button> =
            games.iter().map(|loaded| make(loaded, game_label(loaded, &self.actor.player), verb.clone())).collect();
        self.privately(match verb {
            _ if entries.iter().any(|entry| entry.id.encode_utf16().count() > MAX_ID_CHARS) => {
                Message::new("Several of your games fit. Send that again in the game's thread, or choose one with the `game` option.")
            }
            Verb::Type(text) => Message::new(format!("In which game do you play {}?", quote(text))).choices("Choose a game", entries),
            _ => Message::new("Which game?").choices("Choose a game", entries),
        })
    }

    pub(super) async fn perform(&self, game: GameId, revision: Option<Revision>, verb: Verb) -> Result {
        let picked = |coordinates, ends_holiday| MoveInput::Picked { coordinates, ends_holiday };
        let action = match verb {
            Verb::Board => return self.browse(game, None).await,
            Verb::History(ply) => return self.browse(game, Some(ply)).await,
            Verb::More => return self.more(game).await,
            Verb::Tap(tap) => return self.tap(game, revision, tap).await,
            Verb::Show(square) => return self.show(game, &square).await,
            Verb::Analyse(ply) => return self.analyse_game(game, ply).await,
            Verb::Export(format) => return self.export(game, format).await,
            Verb::Rules(piece) => {
                return self.rules_page(
                    self.host.view(&self.actor, game).await?.variant(),
                    Subject::Game(game),
                    piece.map(String::from).as_deref(),
                );
            }
            Verb::AskResign => return self.ask_resign(game).await,
            Verb::Cancel => return self.cancel(game).await,
            Verb::Plans => return self.list_plans(&self.host.view(&self.actor, game).await?).await,
            Verb::Rematch => return self.rematch(game).await,
            Verb::Review => return self.review(game).await,
            Verb::Type(text) => return self.play(game, revision, MoveInput::Typed { text, preview: false }).await,
            Verb::Play(coordinates) => return self.play(game, revision, picked(coordinates, false)).await,
            Verb::EndHolidayAndPlay(coordinates) => return self.play(game, revision, picked(coordinates, true)).await,
            Verb::Resign => GameAction::Resign,
            Verb::Abort => GameAction::Abort,
            Verb::OfferDraw => GameAction::OfferDraw,
            Verb::ClaimDraw => GameAction::ClaimDraw,
            Verb::Takeback => GameAction::AskTakeback,
            Verb::Accept(offer) => GameAction::Answer { offer, accept: true },
            Verb::Decline(offer) => GameAction::Answer { offer, accept: false },
            Verb::GiveTime(time) => GameAction::GiveTime(time),
            Verb::Nudge => GameAction::Nudge,
            Verb::Snooze => GameAction::Snooze,
            Verb::Plan(text) => {
                let loaded = self.host.view(&self.actor, game).await?;
                let lines = read_lines(loaded.position(), loaded.check_seat(&self.actor, revision)?, &text)?;
                return self.act(game, Some(loaded.record.revision), GameAction::AddLines(Box::new(lines))).await;
            }
            Verb::ClearPlans => GameAction::ClearLines,
        };
        self.act(game, revision, action).await
    }

    pub(super) async fn play(&self, game: GameId, revision: Option<Revision>, input: MoveInput) -> Result {
        match self.host.play(&self.actor, game, revision, &input).await? {
            Played::Done(done) => self.report(done, None).await,
            Played::Asks(loaded, question) => Ok(self.privately(self.ask(&loaded, question))),
        }
    }

    async fn act(&self, game: GameId, revision: Option<Revision>, action: GameAction) -> Result {
        self.report(self.host.act(&self.actor, game, revision, action.clone()).await?, Some(action)).await
    }

    async fn report(&self, Done { loaded, notice, leased }: Done, action: Option<GameAction>) -> Result {
        let (now, reader) = (self.actor.now, &self.actor.player);
        let Some(notice) = notice else {
            return match action {
                Some(GameAction::Nudge) => {
                    Ok(self.privately(Message::new(format!("I have nudged {}.", mention(loaded.on_move())))))
                }
                Some(GameAction::Snooze) => {
                    let again =
                        loaded.next_reminder(now).map(|at| format!(" I will remind you {}.", relative(at, now)));
                    Ok(self.source.aside(Message::new(format!("Snoozed.{}", again.unwrap_or_default()))).into())
                }
                _ => self.list_plans(&loaded).await,
            };
        };
        let Some(told) = word_notice(&notice, &loaded, now) else { return Ok(self.privately(Message::new("Done."))) };
        let played = match notice.fact {
            Fact::Board { news: News::Moved { ply }, .. } => {
                loaded.game.history().nth(ply).map(|(before, mv)| move_label(before, mv))
            }
            _ => None,
        };
        let is_at_the_game = loaded.record.channel == Some(self.actor.channel);
        let moved = played.is_some();
        let reply = match (self.source, played) {
            _ if leased => Reply { tells: Some(notice.id), ..Answer::Public(told).into() },
            (Source::Message, _) => Answer::Silence.into(),
            (Source::Button { private: false, .. }, Some(played)) => {
                Answer::Replace(Message::new(format!("Played **{played}**."))).into()
            }
            (Source::Button { private: false, .. }, None) if is_at_the_game => Answer::Acknowledge.into(),
            (_, Some(played)) if is_at_the_game => {
                self.privately(self.with_next(Message::new(format!("Played **{played}**."))).await)
            }
            (_, Some(played)) => {
                let news = format!("Played **{played}**, and posted it with the {}.", markdown::link(&loaded.record));
                self.privately(self.with_next(private_board(&loaded, &news, Span::ZERO, reader, now)).await)
            }
            (_, None) => self.privately(Message::new(told.text)),
        };
        Ok(Reply { moved, advanced: moved && loaded.has_only_advanced(), ..reply })
    }

    /// Offers the next waiting game, if there is one.
    async fn with_next(&self, message: Message) -> Message {
        // The move is made by now, so a failure here must not turn the answer into a refusal.
        let waits = self
            .host
            .inbox(&self.actor)
            .await
            .is_ok_and(|games| games.iter().any(|game| game.waits_on(self.actor.player.id)));
        message.buttons(waits.then(|| Button::new("Next", &Action::Next(None)).primary()))
    }

    async fn ask_resign(&self, game: GameId) -> Result {
        let loaded = self.host.view(&self.actor, game).await?;
        let opponent = &loaded.players[!loaded.check_seat(&self.actor, None)?];
        let buttons =
            [button_now(&loaded, "Resign", Verb::Resign).danger(), button(&loaded, "Keep playing", Verb::Cancel)];
        Ok(self.privately(
            Message::new(format!("Resign {} against {}?", title(&loaded), mention(opponent))).buttons(buttons),
        ))
    }

    /// Clears a question away. A public one was put to the player on move, so only they may.
    async fn cancel(&self, game: GameId) -> Result {
        if let Source::Button { private: false, .. } = self.source {
            let loaded = self.host.view(&self.actor, game).await?;
            if loaded.check_seat(&self.actor, None)? != loaded.turn() {
                return Err(Denied::NotYourTurn.into());
            }
        }
        Ok(Answer::Replace(Message::new("Cancelled. Nothing has changed.")).into())
    }
}
