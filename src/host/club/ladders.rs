//! Ladders: join at the bottom, and take a higher place by beating its holder.

use std::sync::Arc;

use crate::host::game::challenges::usual_parent;
use crate::host::game::start::{Fixture, check_playable, check_room, draw_start, seat};
use crate::host::game::transaction::Transaction;
use crate::host::{Actor, Denied, Host, LoadedGame, Purpose, Result, limits};
use crate::model::{Control, Ending, LadderGame, LadderId, Now, Player, PlayerId, Progress, Rung};
use crate::rules::Variant;
use crate::store::Db;

/// A ladder as it stands for one member.
pub struct Ladder {
    pub variant: Arc<Variant>,
    /// From the top down.
    pub rungs: Vec<Rung>,
    /// Those that are running or have just ended.
    games: Vec<LadderGame>,
    member: PlayerId,
    /// Those whom a block keeps from the member.
    estranged: Vec<PlayerId>,
}

/// Why one member cannot challenge another just now.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Bar {
    NotOnLadder,
    AlreadyChallenging,
    OutOfReach,
    AlreadyDefending,
    MetRecently,
}

fn place_of(rungs: &[Rung], player: PlayerId) -> Option<usize> {
    rungs.iter().position(|rung| rung.player.id == player)
}

fn id_of(actor: &Actor, variant: &Variant) -> Result<LadderId> {
    Ok(LadderId {
        server: actor.server.ok_or(Denied::NeedsServer)?,
        variant: variant.id().to_owned(),
    })
}

impl Ladder {
    async fn load(db: &mut Db, actor: &Actor, variant: &Arc<Variant>) -> Result<Ladder> {
        let id = id_of(actor, variant)?;
        Ok(Ladder {
            variant: Arc::clone(variant),
            rungs: db.rungs(&id).await?,
            games: db
                .ladder_games(&id, actor.now.service - limits::LADDER_REST)
                .await?,
            member: actor.player.id,
            estranged: db.estranged_from(actor.player.id).await?,
        })
    }

    /// The member's own, counted from 0.
    pub fn place(&self) -> Option<usize> {
        place_of(&self.rungs, self.member)
    }

    /// The nearest above the member. Those who are away, or whom a block keeps from them, are passed over, and so shield nobody.
    pub fn within_reach(&self) -> impl Iterator<Item = &Player> {
        let is_there = |player: &&Player| {
            player.vacation_end.is_none() && !self.estranged.contains(&player.id)
        };
        let above = self.rungs[..self.place().unwrap_or(0)].iter().rev();
        above
            .map(|rung| &rung.player)
            .filter(is_there)
            .take(limits::REACH)
    }

    pub fn bar(&self, defender: PlayerId) -> Option<Bar> {
        let running = || self.games.iter().filter(|game| game.is_running);
        if self.place().is_none() {
            Some(Bar::NotOnLadder)
        } else if running().any(|game| game.challenger == self.member) {
            Some(Bar::AlreadyChallenging)
        } else if self.within_reach().all(|player| player.id != defender) {
            Some(Bar::OutOfReach)
        } else if running().any(|game| game.defender == defender) {
            Some(Bar::AlreadyDefending)
        } else if self
            .games
            .iter()
            .any(|game| game.seats(self.member) && game.seats(defender))
        {
            Some(Bar::MetRecently)
        } else {
            None
        }
    }
}

impl Host {
    pub async fn ladder(&self, actor: &Actor, variant: &Arc<Variant>) -> Result<Ladder> {
        Ladder::load(&mut self.store.read().await?, actor, variant).await
    }

    /// Joining again changes nothing.
    pub async fn join_ladder(&self, actor: &Actor, variant: &Variant) -> Result<()> {
        let id = id_of(actor, variant)?;
        let now = actor.now.service;
        let mut db = self.begin(actor).await?;
        let rungs = db.rungs(&id).await?;
        if place_of(&rungs, actor.player.id).is_some() {
            return Ok(());
        } else if rungs.len() >= limits::RUNGS {
            return Err(Denied::LadderFull);
        }
        db.add_rung(&id, actor.player.id, now, now + limits::LADDER_IDLE)
            .await?;
        Ok(db.commit().await?)
    }

    /// Their games go on.
    pub async fn leave_ladder(&self, actor: &Actor, variant: &Variant) -> Result<()> {
        let mut db = self.begin(actor).await?;
        db.remove_rung(&id_of(actor, variant)?, actor.player.id)
            .await?;
        Ok(db.commit().await?)
    }

    /// The game begins at once, since the defender agreed to that by joining.
    pub async fn challenge_on_ladder(
        &self,
        actor: &Actor,
        variant: &Arc<Variant>,
        defender: PlayerId,
    ) -> Result<LoadedGame> {
        let ladder = id_of(actor, variant)?;
        let start = draw_start(variant);
        check_playable(&start)?;
        let challenger = actor.player.id;
        let mut db = self.begin(actor).await?;
        if let Some(bar) = Ladder::load(&mut db, actor, variant).await?.bar(defender) {
            return Err(Denied::Ladder(bar));
        }
        for player in [challenger, defender] {
            check_room(&mut db, player).await?;
        }
        let server = db.server(ladder.server).await?;
        let [first, second] = db.two_players(challenger, defender).await?;
        let fixture = Fixture {
            server: server.id,
            parent: server
                .channel
                .unwrap_or(usual_parent(&mut db, actor).await?),
            anchor: None,
            ruleset: db.ruleset_id(&variant.definition.source).await?,
            start,
            players: seat(first, second, None),
            control: server
                .control
                .filter(|&control| control != Control::None)
                .unwrap_or(Control::DEFAULT),
            rated: true,
            is_assisted: false,
            tournament: None,
            on_ladder: true,
        };
        actor.check_open(fixture.parent, Purpose::Playing)?;
        // Otherwise a place could be won by opening the game where its holder cannot go.
        if server.channel.is_none() && !self.is_seen_by_all(actor, fixture.parent) {
            return Err(Denied::LadderNeedsOpenChannel);
        }
        self.note_channel(&mut db, actor).await?;
        let loaded = fixture.begin(&mut db, actor.now).await?;
        db.add_ladder_game(&LadderGame {
            game: loaded.record.id,
            ladder,
            challenger,
            defender,
            is_running: true,
        })
        .await?;
        db.commit().await?;
        Ok(loaded)
    }

    /// Looks at one member who may have been idle for too long, and says whether there was one.
    pub async fn sink_next_idler(&self, now: Now) -> Result<bool> {
        let now = now.service;
        let Some((id, player)) = self.store.read().await?.due_rung(now).await? else {
            return Ok(false);
        };
        let mut db = self.store.write().await?;
        let mut rungs = db.rungs(&id).await?;
        let games = db.ladder_games(&id, now).await?;
        let Some(place) = place_of(&rungs, player) else {
            return Ok(true);
        };
        let is_playing = |rung: &Rung| {
            games
                .iter()
                .any(|game| game.is_running && game.seats(rung.player.id))
        };
        let is_active =
            |rung: &Rung| is_playing(rung) || now - rung.active_at < limits::LADDER_IDLE;
        let rung = &rungs[place];
        db.time_rung(&id, player, rung.active_at, now + limits::LADDER_SINKING)
            .await?;
        let is_excused = is_active(rung) || rung.player.vacation_end.is_some();
        // The leader has nobody to challenge, and so does not sink, unless they keep a challenger off.
        let may_sink = place > 0
            || db
                .blocked_by(player)
                .await?
                .iter()
                .any(|blocked| place_of(&rungs, blocked.id).is_some());
        if !is_excused && now - rung.active_at >= limits::LADDER_ABSENCE {
            db.remove_rung(&id, player).await?;
        } else if !is_excused
            && may_sink
            && let Some(steps) = rungs[place..].iter().position(is_active)
        {
            rungs[place..=place + steps].rotate_left(1);
            db.order_rungs(&id, &rungs).await?;
        }
        db.commit().await?;
        Ok(true)
    }
}

impl Transaction<'_> {
    /// Moves the ladder by a game's first result. Whoever forfeits leaves it.
    pub(in crate::host) async fn climb(&mut self) -> Result<()> {
        let now = self.now.service;
        let Progress::Finished { ending, winner } = self.loaded.record.progress else {
            return Ok(());
        };
        let Some(LadderGame {
            ladder,
            challenger,
            defender,
            ..
        }) = self.db.end_ladder_game(self.loaded.record.id, now).await?
        else {
            return Ok(());
        };
        let mut rungs = self.db.rungs(&ladder).await?;
        if let Some((low, high)) = place_of(&rungs, challenger).zip(place_of(&rungs, defender))
            && high < low
            && winner == Some(challenger)
        {
            rungs[high..=low].rotate_right(1);
            self.db.order_rungs(&ladder, &rungs).await?;
        }
        for player in [challenger, defender] {
            if ending == Ending::Forfeit && winner != Some(player) {
                self.db.remove_rung(&ladder, player).await?;
            } else {
                self.db
                    .time_rung(&ladder, player, now, now + limits::LADDER_IDLE)
                    .await?;
            }
        }
        Ok(())
    }
}
