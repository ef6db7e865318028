//! Challenges, and the rule sets that they and games refer to.

use super::{Db, Result, sql};
use crate::model::{
    Challenge, ChallengeId, ChallengeState, MessageId, Moment, PlayerId, RulesetId, ServerId,
};

impl Db {
    /// Stores a challenge under a new id.
    pub async fn add_challenge(&mut self, challenge: &Challenge) -> Result<ChallengeId> {
        let added = sql!(
            query,
            "INSERT INTO challenges (server, channel, origin, challenger, opponent, ruleset, start, plays_white, control, rated,
                                     is_assisted, rematch_of, expires, state, due)
             VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)",
            challenge.server,
            challenge.channel,
            challenge.origin,
            challenge.challenger,
            challenge.opponent,
            challenge.ruleset,
            &challenge.start,
            challenge.plays_white,
            challenge.control.to_string(),
            challenge.rated, challenge.is_assisted,
            challenge.rematch_of,
            challenge.expires,
            challenge.state, challenge.expires);
        Ok(ChallengeId(
            added.execute(self.link()).await?.last_insert_rowid(),
        ))
    }

    pub async fn challenge(&mut self, id: ChallengeId) -> Result<Option<Challenge>> {
        Ok(sql!(query_as, "SELECT * FROM challenges WHERE id = ?", id)
            .fetch_optional(self.link())
            .await?)
    }

    pub async fn close_challenge(&mut self, id: ChallengeId, state: ChallengeState) -> Result<()> {
        sql!(
            query,
            "UPDATE challenges SET state = ? WHERE id = ?",
            state,
            id
        )
        .execute(self.link())
        .await?;
        Ok(())
    }

    pub async fn set_challenge_message(
        &mut self,
        id: ChallengeId,
        message: MessageId,
    ) -> Result<()> {
        sql!(
            query,
            "UPDATE challenges SET message = ? WHERE id = ?",
            message,
            id
        )
        .execute(self.link())
        .await?;
        Ok(())
    }

    /// Sets when a challenge's message is to be edited, if ever.
    pub async fn set_challenge_due(&mut self, id: ChallengeId, due: Option<Moment>) -> Result<()> {
        sql!(query, "UPDATE challenges SET due = ? WHERE id = ?", due, id)
            .execute(self.link())
            .await?;
        Ok(())
    }

    /// The challenge whose message has been out of date for longest.
    pub async fn due_challenge(&mut self, now: Moment) -> Result<Option<Challenge>> {
        let text =
            "SELECT * FROM challenges WHERE due <= ? AND message IS NOT NULL ORDER BY due LIMIT 1";
        Ok(sql!(query_as, text, now)
            .fetch_optional(self.link())
            .await?)
    }

    /// The open challenges that a player made or received, and those of `server` that anyone may accept.
    pub async fn open_challenges(
        &mut self,
        player: PlayerId,
        server: Option<ServerId>,
        now: Moment,
    ) -> Result<Vec<Challenge>> {
        let text = "SELECT * FROM challenges WHERE state = 'open' AND expires > ?3
                    AND (challenger = ?1 OR opponent = ?1 OR (server = ?2 AND opponent IS NULL AND state = 'open')) ORDER BY id DESC";
        Ok(sql!(query_as, text, player, server, now)
            .fetch_all(self.link())
            .await?)
    }

    /// How many of a challenger's challenges to one opponent, of those that expire after `time`, were not accepted.
    pub async fn unwanted_challenges(
        &mut self,
        challenger: PlayerId,
        opponent: PlayerId,
        time: Moment,
    ) -> Result<u32> {
        let text = "SELECT count(*) FROM challenges WHERE challenger = ? AND opponent = ? AND expires > ? AND state != 'accepted'";
        Ok(sql!(query_scalar, text, challenger, opponent, time)
            .fetch_one(self.link())
            .await?)
    }

    /// The id of a variant file, which is stored if it is new.
    pub async fn ruleset_id(&mut self, source: &str) -> Result<RulesetId> {
        sql!(
            query,
            "INSERT OR IGNORE INTO rulesets (source) VALUES (?)",
            source
        )
        .execute(self.link())
        .await?;
        Ok(sql!(
            query_scalar,
            "SELECT id FROM rulesets WHERE source = ?",
            source
        )
        .fetch_one(self.link())
        .await?)
    }

    pub async fn ruleset(&mut self, id: RulesetId) -> Result<Option<String>> {
        Ok(
            sql!(query_scalar, "SELECT source FROM rulesets WHERE id = ?", id)
                .fetch_optional(self.link())
                .await?,
        )
    }
}
