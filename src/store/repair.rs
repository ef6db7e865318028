//! Rule sets that release 0.1.0 purged while other servers still used them.

use super::{Db, Result, sql};
use crate::model::{GameId, RulesetId};

/// What is left to say which rules a purged rule set held.
pub struct Traces {
    /// The variant's id, if a rated game of it has finished.
    pub variant: Option<String>,
    /// Start positions as FEN, each with the moves that were played from it.
    pub lines: Vec<(String, String)>,
}

impl Db {
    pub async fn purged_rulesets_in_use(&mut self) -> Result<Vec<RulesetId>> {
        let text = "SELECT id FROM rulesets WHERE source GLOB '# purged *' AND source = '# purged ' || id
                    AND (EXISTS (SELECT 1 FROM games WHERE ruleset = rulesets.id)
                    OR id IN (SELECT ruleset FROM challenges UNION SELECT ruleset FROM tournaments))";
        Ok(sql!(query_scalar, text).fetch_all(self.link()).await?)
    }

    /// The traces in up to `limit` of a rule set's games, and in its challenges.
    pub async fn traces_of(&mut self, ruleset: RulesetId, limit: u32) -> Result<Traces> {
        let text =
            "SELECT variant FROM games JOIN results ON game = games.id WHERE ruleset = ? LIMIT 1";
        let variant = sql!(query_scalar, text, ruleset)
            .fetch_optional(self.link())
            .await?;
        let text = "SELECT start, (SELECT coalesce(group_concat(coordinates, ' ' ORDER BY ply), '') FROM moves WHERE game = id)
                    FROM (SELECT id, start FROM games WHERE ruleset = ?1 LIMIT ?2)
                    UNION ALL SELECT start, '' FROM challenges WHERE ruleset = ?1";
        let lines = sql!(query_as, text, ruleset, limit)
            .fetch_all(self.link())
            .await?;
        Ok(Traces { variant, lines })
    }

    /// Has everything that used one rule set use another. Gives the running games among them.
    pub async fn replace_ruleset(&mut self, old: RulesetId, new: RulesetId) -> Result<Vec<GameId>> {
        let text = "SELECT id FROM games WHERE ruleset = ? AND ending IS NULL";
        let running = sql!(query_scalar, text, old).fetch_all(self.link()).await?;
        for text in [
            "UPDATE games SET ruleset = ?2 WHERE ruleset = ?1",
            "UPDATE challenges SET ruleset = ?2 WHERE ruleset = ?1",
            "UPDATE tournaments SET ruleset = ?2 WHERE ruleset = ?1",
        ] {
            sql!(query, text, old, new).execute(self.link()).await?;
        }
        Ok(running)
    }
}
