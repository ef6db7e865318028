//! Challenges.

use crate::model::RoleId;

use super::loaded::replay;
use super::start::{Fixture, check_playable, check_room, seat};
use crate::host::members::visibility::Place;
use crate::host::{Actor, Denied, Host, LoadedGame, Purpose, Result, limits};
use crate::model::{
    Challenge, ChallengeId, ChallengeState, ChannelId, Control, GameId, MessageId, Moment, Player,
    PlayerId, Response, Server, Span, UserId,
};
use crate::notation::{fen, is_start};
use crate::rules::{Color, Game, Position};
use crate::store::{Db, StoreError};

/// What a challenger asks for.
pub struct Proposal {
    /// The opponent's id and name, unless anyone may accept.
    pub opponent: Option<(UserId, String)>,
    pub start: Position,
    pub color: Option<Color>,
    pub control: Control,
    /// Whether it is to be rated, if it can be.
    pub rated: bool,
    /// Whether the engine may help with it.
    pub is_assisted: bool,
}

/// A stored challenge, loaded.
pub struct Invitation {
    pub record: Challenge,
    pub server: Server,
    pub game: Game,
    pub challenger: Player,
    pub opponent: Option<Player>,
    /// The game that accepting it has just begun.
    pub begun: Option<LoadedGame>,
    /// The role that its announcement is to ping.
    pub ping: Option<RoleId>,
}

impl Host {
    pub async fn challenge(&self, actor: &Actor, proposal: Proposal) -> Result<Invitation> {
        let server = actor.server.ok_or(Denied::NeedsServer)?;
        check_playable(&proposal.start)?;
        let mut db = self.begin(actor).await?;
        let opponent = match &proposal.opponent {
            Some((user, _)) if Some(*user) == actor.player.user => {
                return Err(Denied::SelfChallenge);
            }
            Some((user, name)) => Some(db.enrol(*user, name).await?.id),
            None => None,
        };
        let record = Challenge {
            id: ChallengeId::default(),
            server,
            channel: usual_parent(&mut db, actor).await?,
            origin: Some(actor.channel),
            challenger: actor.player.id,
            opponent,
            ruleset: db
                .ruleset_id(&proposal.start.variant().definition.source)
                .await?,
            start: fen(&proposal.start),
            plays_white: proposal.color.map(|color| color == Color::White),
            control: proposal.control,
            rated: proposal.rated && !proposal.is_assisted && is_start(&proposal.start),
            is_assisted: proposal.is_assisted,
            rematch_of: None,
            expires: actor.now.service + limits::CHALLENGE_LIFE,
            state: ChallengeState::Open,
            message: None,
        };
        self.issue(db, record, Game::new(proposal.start), actor)
            .await
    }

    /// Challenges the opponent of a finished game with colours swapped, or accepts if they have asked first.
    pub async fn rematch(&self, actor: &Actor, game: GameId) -> Result<Invitation> {
        let mut db = self.begin(actor).await?;
        let loaded = self.load(&mut db, game).await?;
        self.check_visible(actor, &loaded.record)?;
        let color = loaded.seat(actor.player.id).ok_or(Denied::NotAPlayer)?;
        if loaded.record.is_running() {
            return Err(Denied::StillRunning);
        }
        let is_at_the_game = actor.server.is_none() || loaded.record.channel == Some(actor.channel);
        if !is_at_the_game && !self.may_show_here(actor, loaded.record.parent) {
            return Err(Denied::TooPublic);
        }
        let open = db
            .open_challenges(actor.player.id, None, actor.now.service)
            .await?;
        match open
            .into_iter()
            .find(|challenge| challenge.rematch_of == Some(game))
        {
            Some(challenge) if challenge.challenger == actor.player.id => {
                return Err(Denied::RematchPending);
            }
            Some(challenge) => {
                return self
                    .settle(db, actor, challenge, Response::Accept, None)
                    .await;
            }
            None if actor.server.is_none() => return Err(Denied::NeedsServer),
            None => {}
        }
        let record = Challenge {
            id: ChallengeId::default(),
            server: loaded.record.server,
            channel: loaded.record.parent,
            origin: Some(actor.channel),
            challenger: actor.player.id,
            opponent: Some(loaded.players[!color].id),
            ruleset: loaded.record.ruleset,
            start: loaded.record.start,
            plays_white: Some(color == Color::Black),
            control: loaded.record.clock.control,
            rated: loaded.record.rated,
            is_assisted: loaded.record.is_assisted,
            rematch_of: Some(game),
            expires: actor.now.service + limits::CHALLENGE_LIFE,
            state: ChallengeState::Open,
            message: None,
        };
        self.issue(db, record, Game::new(loaded.game.start().clone()), actor)
            .await
    }

    async fn issue(
        &self,
        mut db: Db,
        mut record: Challenge,
        game: Game,
        actor: &Actor,
    ) -> Result<Invitation> {
        let challenger = actor.player.id;
        let now = actor.now.service;
        let open = db.open_challenges(challenger, None, now).await?;
        if open
            .iter()
            .filter(|challenge| challenge.challenger == challenger)
            .count()
            >= limits::OPEN_CHALLENGES
        {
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
            if db
                .unwanted_challenges(challenger, opponent.id, record.expires - Span::DAY)
                .await?
                >= limits::UNWANTED_CHALLENGES
            {
                return Err(Denied::Pestering);
            }
        }
        let mut server = db.server(record.server).await?;
        record.channel = server.channel.unwrap_or(record.channel);
        actor.check_open(record.channel, Purpose::Playing)?;
        self.note_channel(&mut db, actor).await?;
        record.id = db.add_challenge(&record).await?;
        let ping = match opponent {
            Some(_) => None,
            None => take_role_ping(&mut db, &mut server, now).await?,
        };
        db.commit().await?;
        Ok(Invitation {
            record,
            server,
            game,
            challenger: actor.player.clone(),
            opponent,
            begun: None,
            ping,
        })
    }

    /// Answers a challenge. One that has expired is given as it is, if its own message can then say so.
    pub async fn respond(
        &self,
        actor: &Actor,
        id: ChallengeId,
        response: Response,
    ) -> Result<Invitation> {
        let mut db = self.begin(actor).await?;
        let record = self.visible_challenge(&mut db, actor, id).await?;
        if record.has_expired(actor.now) && actor.pressed.is_some() {
            return self.invitation(&mut db, record).await;
        }
        self.settle(db, actor, record, response, actor.pressed)
            .await
    }

    /// `own_message` is the challenge's public message, if the answer is about to replace it.
    async fn settle(
        &self,
        mut db: Db,
        actor: &Actor,
        mut record: Challenge,
        response: Response,
        own_message: Option<MessageId>,
    ) -> Result<Invitation> {
        let player = actor.player.id;
        if record.state != ChallengeState::Open {
            return Err(Denied::ChallengeClosed(record.state));
        }
        if record.has_expired(actor.now) {
            return Err(Denied::ChallengeExpired);
        }
        record.state = match response {
            Response::Withdraw if record.challenger == player => ChallengeState::Withdrawn,
            Response::Withdraw => return Err(Denied::NotChallenger),
            _ if record.challenger == player => return Err(Denied::SelfChallenge),
            Response::Accept if record.opponent.is_none_or(|opponent| opponent == player) => {
                ChallengeState::Accepted
            }
            Response::Decline if record.opponent == Some(player) => ChallengeState::Declined,
            _ => return Err(Denied::NotInvited),
        };
        db.close_challenge(record.id, record.state).await?;

        db.set_challenge_due(
            record.id,
            own_message.is_none().then_some(actor.now.service),
        )
        .await?;
        let mut invitation = self.invitation(&mut db, record).await?;
        if response == Response::Accept {
            let anchor = if actor.channel == invitation.record.channel {
                own_message
            } else {
                None
            };
            invitation.begun = Some(start_game(&mut db, actor, &invitation, anchor).await?);
        }
        db.commit().await?;
        Ok(invitation)
    }

    async fn visible_challenge(
        &self,
        db: &mut Db,
        actor: &Actor,
        id: ChallengeId,
    ) -> Result<Challenge> {
        let is_visible =
            |challenge: &Challenge| self.may_see(actor, Place::of_challenge(actor, challenge));
        db.challenge(id)
            .await?
            .filter(is_visible)
            .ok_or(Denied::NoSuchChallenge)
    }

    pub(in crate::host) async fn invitation(
        &self,
        db: &mut Db,
        record: Challenge,
    ) -> Result<Invitation> {
        let game = replay(&self.variant(db, record.ruleset).await?, &record.start, "")
            .map_err(StoreError::Damaged)?;
        let opponent = opponent_of(db, &record).await?;
        Ok(Invitation {
            server: db.server(record.server).await?,
            challenger: db.player(record.challenger).await?,
            record,
            game,
            opponent,
            begun: None,
            ping: None,
        })
    }

    pub async fn view_challenge(&self, actor: &Actor, id: ChallengeId) -> Result<Invitation> {
        let mut db = self.store.read().await?;
        let record = self.visible_challenge(&mut db, actor, id).await?;
        self.invitation(&mut db, record).await
    }

    /// Up to `limit` open challenges that concern the actor: those to them, then their own, then those to anyone.
    pub async fn invitations(&self, actor: &Actor, limit: usize) -> Result<Vec<Invitation>> {
        let mut db = self.store.read().await?;
        let mut open = db
            .open_challenges(actor.player.id, actor.server, actor.now.service)
            .await?;
        open.retain(|challenge| self.may_see(actor, Place::of_challenge(actor, challenge)));
        open.sort_by_key(|challenge| {
            (
                challenge.opponent != Some(actor.player.id),
                challenge.challenger != actor.player.id,
            )
        });
        let mut invitations = Vec::new();
        for record in open.into_iter().take(limit) {
            invitations.push(self.invitation(&mut db, record).await?);
        }
        Ok(invitations)
    }
}

/// The server's role for open challenges, unless it has been pinged lately.
async fn take_role_ping(db: &mut Db, server: &mut Server, now: Moment) -> Result<Option<RoleId>> {
    let is_recent = |at: Moment| now - at < limits::ROLE_PING_INTERVAL;
    if server.role.is_none() || server.role_pinged_at.is_some_and(is_recent) {
        return Ok(None);
    }
    server.role_pinged_at = Some(now);
    db.save_server(server).await?;
    Ok(server.role)
}

async fn opponent_of(db: &mut Db, challenge: &Challenge) -> Result<Option<Player>> {
    Ok(match challenge.opponent {
        Some(id) => Some(db.player(id).await?),
        None => None,
    })
}

async fn blocks(db: &mut Db, player: PlayerId, other: PlayerId) -> Result<bool> {
    Ok(db
        .blocked_by(player)
        .await?
        .iter()
        .any(|blocked| blocked.id == other))
}

async fn start_game(
    db: &mut Db,
    actor: &Actor,
    invitation: &Invitation,
    anchor: Option<MessageId>,
) -> Result<LoadedGame> {
    let challenge = &invitation.record;
    if blocks(db, challenge.challenger, actor.player.id).await? {
        return Err(Denied::Blocked);
    }
    actor.check_open(challenge.channel, Purpose::Playing)?;
    for player in [challenge.challenger, actor.player.id] {
        check_room(db, player).await?;
    }
    let fixture = Fixture {
        server: challenge.server,
        parent: challenge.channel,
        anchor,
        ruleset: challenge.ruleset,
        start: invitation.game.start().clone(),
        players: seat(
            invitation.challenger.clone(),
            db.player(actor.player.id).await?,
            challenge.plays_white,
        ),
        control: challenge.control,
        rated: challenge.rated,
        is_assisted: challenge.is_assisted,
        tournament: None,
        on_ladder: false,
    };
    fixture.begin(db, actor.now).await
}

/// Where a challenge made by the actor belongs. From one game's thread, the next game's is opened beside it.
pub(in crate::host) async fn usual_parent(db: &mut Db, actor: &Actor) -> Result<ChannelId> {
    Ok(db
        .game_in_thread(actor.channel)
        .await?
        .map_or(actor.channel, |game| game.parent))
}
