//! Challenges.

use super::start::{Fixture, check_playable, check_room, seat};
use super::table::replay;
use super::visibility::Place;
use super::{Denied, Host, Purpose, Result, Table, Visit, limits};
use crate::notation::{fen, is_array};
use crate::rules::{Color, Game, Position};
use crate::store::{
    Challenge, ChallengeId, ChallengeState, ChannelId, Db, GameId, MessageId, Player, PlayerId, StoreError, UserId,
};
use crate::time::{Control, Span};

/// What a challenger asks for.
pub struct Proposal {
    /// The opponent's id and name, unless anyone may accept.
    pub opponent: Option<(UserId, String)>,
    pub start: Position,
    pub color: Option<Color>,
    pub control: Control,
    /// Whether it is to be rated, if it can be.
    pub rated: bool,
}

/// A stored challenge, loaded.
pub struct Invitation {
    pub record: Challenge,
    pub game: Game,
    pub challenger: Player,
    pub opponent: Option<Player>,
    /// The game that accepting it has just begun.
    pub begun: Option<Table>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Serialize, serde::Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Response {
    Accept,
    Decline,
    Withdraw,
}

impl Host {
    pub async fn challenge(&self, visit: &Visit, proposal: Proposal) -> Result<Invitation> {
        let server = visit.server.ok_or(Denied::NeedsServer)?;
        check_playable(&proposal.start)?;
        let mut db = self.begin(visit).await?;
        let opponent = match &proposal.opponent {
            Some((user, _)) if Some(*user) == visit.player.user => return Err(Denied::SelfChallenge),
            Some((user, name)) => Some(db.enrol(*user, name).await?.id),
            None => None,
        };
        let record = Challenge {
            id: ChallengeId::default(),
            server,
            channel: usual_parent(&mut db, visit).await?,
            origin: Some(visit.channel),
            challenger: visit.player.id,
            opponent,
            ruleset: db.ruleset_id(&proposal.start.variant().definition.source).await?,
            start: fen(&proposal.start),
            plays_white: proposal.color.map(|color| color == Color::White),
            control: proposal.control,
            rated: proposal.rated && is_array(&proposal.start),
            rematch_of: None,
            expires: visit.now.service + limits::CHALLENGE_LIFE,
            state: ChallengeState::Open,
        };
        self.issue(db, record, Game::new(proposal.start), visit).await
    }

    /// Challenges the opponent of a finished game with colours swapped, or accepts if they have asked first.
    pub async fn rematch(&self, visit: &Visit, game: GameId) -> Result<Invitation> {
        let mut db = self.begin(visit).await?;
        let table = self.load(&mut db, game).await?;
        self.check_visible(visit, &table.record)?;
        let color = table.seat(visit.player.id).ok_or(Denied::NotAPlayer)?;
        if table.record.is_running() {
            return Err(Denied::StillRunning);
        }
        let is_at_the_game = visit.server.is_none() || table.record.channel == Some(visit.channel);
        if !is_at_the_game && !self.may_show_here(visit, table.record.parent) {
            return Err(Denied::TooPublic);
        }
        let open = db.open_challenges(visit.player.id, None, visit.now.service).await?;
        match open.into_iter().find(|challenge| challenge.rematch_of == Some(game)) {
            Some(challenge) if challenge.challenger == visit.player.id => return Err(Denied::RematchPending),
            Some(challenge) => return self.settle(db, visit, challenge, Response::Accept, None).await,
            None if visit.server.is_none() => return Err(Denied::NeedsServer),
            None => {}
        }
        let record = Challenge {
            id: ChallengeId::default(),
            server: table.record.server,
            channel: table.record.parent,
            origin: Some(visit.channel),
            challenger: visit.player.id,
            opponent: Some(table.players[!color].id),
            ruleset: table.record.ruleset,
            start: table.record.start,
            plays_white: Some(color == Color::Black),
            control: table.record.clock.control,
            rated: table.record.rated,
            rematch_of: Some(game),
            expires: visit.now.service + limits::CHALLENGE_LIFE,
            state: ChallengeState::Open,
        };
        self.issue(db, record, Game::new(table.game.start().clone()), visit).await
    }

    async fn issue(&self, mut db: Db, mut record: Challenge, game: Game, visit: &Visit) -> Result<Invitation> {
        let (challenger, now) = (visit.player.id, visit.now.service);
        let open = db.open_challenges(challenger, None, now).await?;
        if open.iter().filter(|challenge| challenge.challenger == challenger).count() >= limits::OPEN_CHALLENGES {
            return Err(Denied::TooManyChallenges);
        }
        let opponent = opponent_of(&mut db, &record).await?;
        if let Some(opponent) = &opponent {
            if opponent.user.is_none()
                || opponent.settings.no_challenges
                || blocks(&mut db, opponent.id, challenger).await?
            {
                return Err(Denied::Blocked);
            }
            if db.unwanted_challenges(challenger, opponent.id, record.expires - Span::DAY).await?
                >= limits::UNWANTED_CHALLENGES
            {
                return Err(Denied::Pestering);
            }
        }
        record.channel = db.server(record.server).await?.channel.unwrap_or(record.channel);
        visit.check_open(record.channel, Purpose::Playing)?;
        self.note_channel(&mut db, visit).await?;
        record.id = db.add_challenge(&record).await?;
        db.commit().await?;
        Ok(Invitation { record, game, challenger: visit.player.clone(), opponent, begun: None })
    }

    /// Answers a challenge. `message` is the public one whose button was pressed.
    pub async fn respond(
        &self,
        visit: &Visit,
        id: ChallengeId,
        response: Response,
        message: Option<MessageId>,
    ) -> Result<Invitation> {
        let mut db = self.begin(visit).await?;
        let record = self.visible_challenge(&mut db, visit, id).await?;
        self.settle(db, visit, record, response, message).await
    }

    async fn settle(
        &self,
        mut db: Db,
        visit: &Visit,
        mut record: Challenge,
        response: Response,
        message: Option<MessageId>,
    ) -> Result<Invitation> {
        let player = visit.player.id;
        if record.state != ChallengeState::Open {
            return Err(Denied::ChallengeClosed(record.state));
        }
        if record.expires <= visit.now.service {
            return Err(Denied::ChallengeExpired);
        }
        record.state = match response {
            Response::Withdraw if record.challenger == player => ChallengeState::Withdrawn,
            Response::Withdraw => return Err(Denied::NotChallenger),
            _ if record.challenger == player => return Err(Denied::SelfChallenge),
            Response::Accept if record.opponent.is_none_or(|opponent| opponent == player) => ChallengeState::Accepted,
            Response::Decline if record.opponent == Some(player) => ChallengeState::Declined,
            _ => return Err(Denied::NotInvited),
        };
        db.close_challenge(record.id, record.state).await?;
        let mut invitation = self.invitation(&mut db, record).await?;
        if response == Response::Accept {
            let anchor = message.filter(|_| visit.channel == invitation.record.channel);
            invitation.begun = Some(start_game(&mut db, visit, &invitation, anchor).await?);
        }
        db.commit().await?;
        Ok(invitation)
    }

    async fn visible_challenge(&self, db: &mut Db, visit: &Visit, id: ChallengeId) -> Result<Challenge> {
        let is_visible = |challenge: &Challenge| self.may_see(visit, Place::of_challenge(visit, challenge));
        db.challenge(id).await?.filter(is_visible).ok_or(Denied::NoSuchChallenge)
    }

    async fn invitation(&self, db: &mut Db, record: Challenge) -> Result<Invitation> {
        let game = replay(&self.variant(db, record.ruleset).await?, &record.start, "").map_err(StoreError::Damaged)?;
        let opponent = opponent_of(db, &record).await?;
        Ok(Invitation { challenger: db.player(record.challenger).await?, record, game, opponent, begun: None })
    }

    pub async fn view_challenge(&self, visit: &Visit, id: ChallengeId) -> Result<Invitation> {
        let mut db = self.store.read().await?;
        let record = self.visible_challenge(&mut db, visit, id).await?;
        self.invitation(&mut db, record).await
    }

    /// Up to `limit` open challenges that concern the visitor: those to them, then their own, then those to anyone.
    pub async fn invitations(&self, visit: &Visit, limit: usize) -> Result<Vec<Invitation>> {
        let mut db = self.store.read().await?;
        let mut open = db.open_challenges(visit.player.id, visit.server, visit.now.service).await?;
        open.retain(|challenge| self.may_see(visit, Place::of_challenge(visit, challenge)));
        open.sort_by_key(|challenge| {
            (challenge.opponent != Some(visit.player.id), challenge.challenger != visit.player.id)
        });
        let mut invitations = Vec::new();
        for record in open.into_iter().take(limit) {
            invitations.push(self.invitation(&mut db, record).await?);
        }
        Ok(invitations)
    }
}

async fn opponent_of(db: &mut Db, challenge: &Challenge) -> Result<Option<Player>> {
    Ok(match challenge.opponent {
        Some(id) => Some(db.player(id).await?),
        None => None,
    })
}

async fn blocks(db: &mut Db, player: PlayerId, other: PlayerId) -> Result<bool> {
    Ok(db.blocked_by(player).await?.iter().any(|blocked| blocked.id == other))
}

async fn start_game(db: &mut Db, visit: &Visit, invitation: &Invitation, anchor: Option<MessageId>) -> Result<Table> {
    let challenge = &invitation.record;
    if blocks(db, challenge.challenger, visit.player.id).await? {
        return Err(Denied::Blocked);
    }
    visit.check_open(challenge.channel, Purpose::Playing)?;
    for player in [challenge.challenger, visit.player.id] {
        check_room(db, player).await?;
    }
    let fixture = Fixture {
        server: challenge.server,
        parent: challenge.channel,
        anchor,
        ruleset: challenge.ruleset,
        start: invitation.game.start().clone(),
        players: seat(invitation.challenger.clone(), db.player(visit.player.id).await?, challenge.plays_white),
        control: challenge.control,
        rated: challenge.rated,
        tournament: None,
    };
    fixture.begin(db, visit.now).await
}

/// Where a challenge made by the visitor belongs. From one game's thread, the next game's is opened beside it.
pub(super) async fn usual_parent(db: &mut Db, visit: &Visit) -> Result<ChannelId> {
    Ok(db.game_in_thread(visit.channel).await?.map_or(visit.channel, |game| game.parent))
}
