//! A vote game, for its channel and for one voter.

use super::boards::dress;
use super::move_picker::Picker;
use crate::chat::protocol::action::{Action, Tap, VoteStep};
use crate::chat::protocol::markdown::{mention, relative, role_mention};
use crate::chat::protocol::message::{Button, Message};
use crate::host::{Ballot, VoteGame};
use crate::language::{Text, ToText, text};
use crate::model::{Choice, Ending, Now, Player, Team};
use crate::notation::{parse_coordinates, shown_moves};
use crate::render::Scene;
use crate::rules::{Color, Move};
use crate::wording::offered_moves::CheckMarks;
use crate::wording::states::result_of;

/// The most choices that a tally lists, and the most that have arrows.
const LISTED: usize = 8;
const ARROWS: usize = 4;
/// The plies before the present position that are named.
const RECENT: usize = 2;

pub fn vote_button(game: &VoteGame, label: impl ToText, step: VoteStep) -> Button {
    Button::new(
        label,
        &Action::Vote(game.record.id, game.record.ballot, step),
    )
}

fn team_name(game: &VoteGame, color: Color) -> Text {
    match game.team(color) {
        Team::Role(role) => role_mention(role).to_text(),
        Team::Everyone if matches!(game.team(!color), Team::Role(_)) => text!("team-the-rest"),
        team => plain_team_name(team, color),
    }
}

/// For where a mention would not show.
pub fn plain_team_name(team: Team, color: Color) -> Text {
    match team {
        Team::Everyone => text!("team-everyone"),
        Team::Role(_) => text!("team-of-color", color),
        Team::Computer(level) => text!("name-computer", level),
    }
}

fn move_of(game: &VoteGame, choice: &Choice) -> Option<Move> {
    let Choice::Move(text) = choice else {
        return None;
    };
    parse_coordinates(game.game.position(), text)
}

fn choice_name(game: &VoteGame, choice: &Choice) -> Text {
    match (choice, move_of(game, choice)) {
        (_, Some(mv)) => CheckMarks::Hidden.san(game.game.position(), mv),
        (Choice::Resign, _) => text!("choice-resign"),
        _ if game.draw_at_hand().is_some() => text!("choice-take-draw"),
        _ => text!("choice-offer-draw"),
    }
}

fn tally_line(game: &VoteGame) -> Text {
    let entry = |(choice, votes): &(Choice, u32)| {
        text!(
            "tally-entry",
            choice = choice_name(game, choice),
            votes = *votes
        )
    };
    match game.tally.len() {
        0 => text!("tally-empty"),
        _ => text!(
            "tally",
            count = game.votes(),
            choices = Text::join(game.tally.iter().take(LISTED).map(entry), " · ")
        ),
    }
}

fn scene_with_arrows(game: &VoteGame) -> Scene {
    let moves: Vec<Move> = game
        .tally
        .iter()
        .filter_map(|(choice, _)| move_of(game, choice))
        .take(ARROWS)
        .collect();
    let mut scene = Scene::new(&game.game).seen_by(game.turn());
    scene.show_proposals(game.game.position(), &moves);
    scene
}

fn heading(game: &VoteGame) -> Message {
    let [white, black] = Color::ALL.map(|color| team_name(game, color));
    let plies = game.game.moves().len();
    let moves = shown_moves(&game.game, plies.saturating_sub(RECENT));
    Message::new(text!(
        "vote-game-heading",
        number = game.record.id,
        variant = game.game.start().variant(),
        white,
        black
    ))
    .lines((plies > 0).then(|| text!("vote-game-recent", moves)))
}

/// Whose vote it is, until when, and what hangs on it.
fn state(game: &VoteGame, now: Now) -> Text {
    let record = &game.record;
    let mut sentences = vec![text!(
        "vote-game-turn",
        color = game.turn(),
        time = relative(record.deadline, now)
    )];
    sentences.extend(
        record
            .quorum
            .map(|quorum| text!("vote-game-quorum", quorum)),
    );
    sentences.extend(record.is_extended.then(|| text!("vote-game-last-chance")));
    sentences.extend(
        game.is_offering_draw()
            .then(|| text!("vote-game-offering-draw")),
    );
    sentences.extend(game.draw_at_hand().map(|_| text!("vote-game-draw-at-hand")));
    Text::sentences(sentences)
}

/// The public message. Between two teams it says how many have voted, and no more.
pub fn word_vote_game(game: &VoteGame, now: Now) -> Message {
    if let Some(ending) = game.record.ending {
        return word_result(game, ending);
    }
    let (tally, scene) = if game.is_tally_public() {
        (tally_line(game), scene_with_arrows(game))
    } else {
        (
            text!("tally-hidden", count = game.votes()),
            Scene::new(&game.game).seen_by(game.turn()),
        )
    };
    heading(game)
        .line(state(game, now))
        .line(tally)
        .shared_board(scene, &[])
        .buttons([
            vote_button(game, text!("button-vote"), VoteStep::Open).primary(),
            vote_button(game, text!("button-vote-more"), VoteStep::More),
        ])
        .silent()
}

/// What a ballot's message becomes once the next is due.
pub fn word_closed_ballot() -> Message {
    Message::default()
        .footnote(text!("vote-game-closed"))
        .silent()
}

fn word_result(game: &VoteGame, ending: Ending) -> Message {
    let winner = game.winner().map(|color| (color, team_name(game, color)));
    let result = match ending {
        Ending::Annulled => text!("vote-game-cancelled"),
        Ending::Aborted => text!("vote-game-abandoned"),
        _ => result_of(game.game.position(), ending, winner, true),
    };
    let honours = |color: Color| {
        let entry = |(player, count): &(Player, u32)| {
            text!("best-voter", player = mention(player), count = *count)
        };
        let voters = &game.best_voters[color];
        (!voters.is_empty()).then(|| {
            text!(
                "best-voters",
                color,
                voters = Text::all(voters.iter().map(entry))
            )
        })
    };
    heading(game)
        .line(result)
        .lines(Color::ALL.into_iter().filter_map(honours))
        .shared_board(
            Scene::new(&game.game)
                .finished()
                .seen_by(game.winner().unwrap_or(Color::White)),
            &[],
        )
        .buttons([vote_button(game, text!("button-pgn"), VoteStep::Export)])
        .silent()
}

/// The rules of voting, and the rarer things to do.
pub fn word_more(game: &VoteGame, may_cancel: bool) -> Message {
    let mut buttons = Vec::new();
    if game.is_running() {
        let cast = |choice: Choice| {
            vote_button(
                game,
                text!("button-vote-for", choice = choice_name(game, &choice)),
                VoteStep::Cast(Some(choice)),
            )
        };
        buttons.extend([cast(Choice::Draw), cast(Choice::Resign).danger()]);
        buttons.extend(
            may_cancel
                .then(|| vote_button(game, text!("button-cancel-vote-game"), VoteStep::AskCancel)),
        );
    }
    buttons.push(vote_button(game, text!("button-pgn"), VoteStep::Export));
    heading(game)
        .line(text!("vote-game-rules"))
        .buttons(buttons)
}

/// What one member of the team on move sees.
pub struct BallotPaper<'a> {
    pub ballot: &'a Ballot,
    pub reader: &'a Player,
    pub now: Now,
}

impl BallotPaper<'_> {
    pub fn scene(&self) -> Scene {
        dress(
            scene_with_arrows(&self.ballot.game),
            &self.reader.settings,
            self.ballot.game.turn(),
        )
    }

    fn step(&self, tap: Tap) -> Action {
        let record = &self.ballot.game.record;
        Action::Vote(record.id, record.ballot, VoteStep::Tap(tap))
    }

    fn picker<'a>(&'a self, scene: Scene, step: &'a (dyn Fn(Tap) -> Action + Sync)) -> Picker<'a> {
        Picker {
            game: &self.ballot.game.game,
            scene,
            marks: CheckMarks::Hidden,
            reader: self.reader,
            step,
        }
    }

    fn words(&self) -> Message {
        let Ballot { game, choice } = self.ballot;
        let own = match choice {
            Some(choice) => text!("ballot-yours", choice = choice_name(game, choice)),
            None => text!("ballot-blank"),
        };
        Message::new(Text::sentences([own, state(game, self.now)])).line(tally_line(game))
    }

    /// The board with its arrows, a button for each of the leading moves, and the menus for any other.
    pub fn pieces(&self, page: u8) -> Message {
        let game = &self.ballot.game;
        let second = |(choice, _): &(Choice, u32)| {
            vote_button(
                game,
                text!("button-vote-for", choice = choice_name(game, choice)),
                VoteStep::Cast(Some(choice.clone())),
            )
            .primary()
        };
        let leaders = game.tally.iter().take(3).map(second).collect();
        self.picker(self.scene(), &|tap| self.step(tap))
            .pieces(self.words(), page, leaders)
    }

    pub fn targets(&self, square: &str, page: u8) -> Option<Message> {
        let game = &self.ballot.game;
        let scene = dress(Scene::new(&game.game), &self.reader.settings, game.turn());
        self.picker(scene, &|tap| self.step(tap))
            .targets(square, page)
    }

    /// It has no picture, so that a whole server can vote at once.
    pub fn receipt(&self) -> Message {
        let game = &self.ballot.game;
        let change = vote_button(game, text!("button-change-vote"), VoteStep::Open);
        let withdraw = self
            .ballot
            .choice
            .as_ref()
            .map(|_| vote_button(game, text!("button-withdraw-vote"), VoteStep::Cast(None)));
        self.words().buttons([change].into_iter().chain(withdraw))
    }
}
