//! What members do in a vote game: start it, vote in it and cancel it.

use super::VoteGame;
use crate::host::game::start::check_playable;
use crate::host::members::visibility::Place;
use crate::host::{Actor, Denied, Host, Purpose, Result, limits};
use crate::model::{Choice, Ending, Revision, Span, Team, VoteGameId, VoteGameRecord, Voter};
use crate::notation::{fen, is_start, parse_coordinates};
use crate::rules::{ByColor, Color, Position};

/// What an organiser asks for.
pub struct VotePlan {
    pub start: Position,
    pub teams: ByColor<Team>,
    pub turn_time: Span,
    pub quorum: Option<u32>,
}

/// A game whose team on move the actor is in, and so whose tally they may see.
pub struct Ballot {
    pub game: VoteGame,
    pub choice: Option<Choice>,
}

impl Actor {
    fn is_in(&self, team: Team, other: Team) -> bool {
        let holds = |team| matches!(team, Team::Role(role) if self.rights.roles.contains(&role));
        holds(team) || (team == Team::Everyone && !holds(other))
    }

    pub fn runs_vote_game(&self, record: &VoteGameRecord) -> bool {
        self.rights.manages_server || record.organiser == self.player.id
    }
}

impl VoteGame {
    fn check_voter(&self, actor: &Actor, voter: Option<&Voter>) -> Result<()> {
        let turn = self.turn();
        let is_in = |color: Color| actor.is_in(self.team(color), self.team(!color));
        if !self.is_running() {
            Err(Denied::GameOver)
        } else if !is_in(turn) && !is_in(!turn) {
            Err(Denied::NotInTeam)
        } else if !is_in(turn)
            || voter.is_some_and(|voter| voter.is_white != (turn == Color::White))
        {
            Err(Denied::NotYourTeamsTurn)
        } else {
            Ok(())
        }
    }
}

impl Host {
    /// The worker posts its first board.
    pub async fn start_vote_game(&self, actor: &Actor, plan: VotePlan) -> Result<VoteGame> {
        let server = actor.server.ok_or(Denied::NeedsServer)?;
        check_playable(&plan.start)?;
        actor.check_open(actor.channel, Purpose::Posting)?;
        if !is_start(&plan.start)
            && plan
                .teams
                .0
                .iter()
                .any(|team| matches!(team, Team::Computer(_)))
        {
            self.check_set_position(actor, &plan.start).await?;
        }
        let mut db = self.begin(actor).await?;
        let running = db.running_vote_games(server).await?;
        let own = running
            .iter()
            .filter(|game| game.organiser == actor.player.id)
            .count();
        if running.iter().any(|game| game.channel == actor.channel) {
            return Err(Denied::VoteGameInChannel);
        } else if running.len() >= limits::VOTE_GAMES
            || (own >= limits::OWN_VOTE_GAMES && !actor.rights.manages_server)
        {
            return Err(Denied::TooManyVoteGames);
        }
        self.note_channel(&mut db, actor).await?;
        let record = VoteGameRecord {
            id: VoteGameId::default(),
            server,
            channel: actor.channel,
            organiser: actor.player.id,
            ruleset: db
                .ruleset_id(&plan.start.variant().definition.source)
                .await?,
            start: fen(&plan.start),
            white: plan.teams[Color::White],
            black: plan.teams[Color::Black],
            turn_time: plan.turn_time,
            quorum: plan.quorum,
            moves: String::new(),
            ballot: 0,
            deadline: actor.now.service,
            is_extended: false,
            draw_offer: None,
            ending: None,
            white_won: None,
            message: None,
            message_ballot: None,
            revision: Revision(0),
        };
        let id = db.add_vote_game(&record).await?;
        let mut game = self.load_vote_game(&mut db, id).await?;
        game.save(&mut db, None, actor.now).await?;
        db.commit().await?;
        Ok(game)
    }

    /// A manager also sees one whose channel is gone, so that someone can cancel it.
    fn may_follow_vote(&self, actor: &Actor, record: &VoteGameRecord) -> bool {
        let place = Place {
            server: record.server,
            channel: record.channel,
            is_party: false,
        };
        self.may_see(actor, place) || (actor.rights.manages_server && !self.is_hidden(actor, place))
    }

    /// The running game of the actor's channel, or else all those that they may see.
    pub async fn vote_games(&self, actor: &Actor) -> Result<Vec<VoteGameRecord>> {
        let mut games = self
            .store
            .read()
            .await?
            .running_vote_games(actor.server.ok_or(Denied::NeedsServer)?)
            .await?;
        let is_here = |game: &VoteGameRecord| game.channel == actor.channel;
        if games.iter().any(is_here) {
            games.retain(is_here);
        }
        games.retain(|game| self.may_follow_vote(actor, game));
        Ok(games)
    }

    /// A game as anyone may see it, with no tally.
    pub async fn vote_game(&self, actor: &Actor, id: VoteGameId) -> Result<VoteGame> {
        Ok(VoteGame {
            tally: Vec::new(),
            ..self.visible_vote_game(actor, id).await?
        })
    }

    async fn visible_vote_game(&self, actor: &Actor, id: VoteGameId) -> Result<VoteGame> {
        let game = self
            .load_vote_game(&mut self.store.read().await?, id)
            .await?;
        if self.may_follow_vote(actor, &game.record) {
            Ok(game)
        } else {
            Err(Denied::NoSuchVoteGame)
        }
    }

    /// Seeing a team's tally takes that side, as a vote does.
    pub async fn ballot(&self, actor: &Actor, id: VoteGameId) -> Result<Ballot> {
        let game = self.visible_vote_game(actor, id).await?;
        let voter = self.store.read().await?.voter(id, actor.player.id).await?;
        game.check_voter(actor, voter.as_ref())?;
        match voter {
            None if !game.is_tally_public() => self.enter_vote(actor, game, None).await,
            voter => Ok(Ballot {
                game,
                choice: voter.and_then(|voter| voter.choice),
            }),
        }
    }

    /// Casts, changes or withdraws the actor's vote, provided that it is still the game's `ballot`.
    pub async fn vote(
        &self,
        actor: &Actor,
        id: VoteGameId,
        ballot: u32,
        choice: Option<Choice>,
    ) -> Result<Ballot> {
        let game = self.visible_vote_game(actor, id).await?;
        let is_legal = match &choice {
            Some(Choice::Move(text)) => parse_coordinates(game.game.position(), text).is_some(),
            _ => true,
        };
        if game.record.ballot != ballot || !is_legal {
            return Err(Denied::BallotClosed);
        } else if choice == Some(Choice::Draw) && game.is_offering_draw() {
            return Err(Denied::DrawAlreadyOffered);
        }
        self.enter_vote(actor, game, choice).await
    }

    async fn enter_vote(
        &self,
        actor: &Actor,
        mut game: VoteGame,
        choice: Option<Choice>,
    ) -> Result<Ballot> {
        let id = game.record.id;
        let mut db = self.begin(actor).await?;
        let present = db
            .vote_game(id)
            .await?
            .filter(|record| record.ballot == game.record.ballot);
        game.record = present.ok_or(Denied::BallotClosed)?;
        game.check_voter(actor, db.voter(id, actor.player.id).await?.as_ref())?;
        let voter = Voter {
            is_white: game.turn() == Color::White,
            choice,
        };
        db.save_voter(&game.record, actor.player.id, &voter).await?;
        db.touch_vote_game(id, actor.now.service).await?;
        game.tally = db.count_votes(id).await?;
        db.commit().await?;
        Ok(Ballot {
            game,
            choice: voter.choice,
        })
    }

    /// It ends with no result.
    pub async fn cancel_vote_game(&self, actor: &Actor, id: VoteGameId) -> Result<()> {
        let mut db = self.begin(actor).await?;
        let mut game = self.load_vote_game(&mut db, id).await?;
        if !self.may_follow_vote(actor, &game.record) {
            return Err(Denied::NoSuchVoteGame);
        } else if !actor.runs_vote_game(&game.record) {
            return Err(Denied::NotVoteOrganiser);
        } else if !game.is_running() {
            return Err(Denied::GameOver);
        }
        game.end(Ending::Annulled, None);
        game.save(&mut db, None, actor.now).await?;
        Ok(db.commit().await?)
    }
}
