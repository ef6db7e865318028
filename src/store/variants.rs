//! The variants that servers have added.

use super::{Db, Result, sql};
use crate::model::{Moment, PlayerId, RulesetId, ServerId, ServerVariant, VariantId};

/// A definition as a member gave it.
pub struct Draft<'a> {
    pub name: &'a str,
    pub text: &'a str,
    /// The variant's id and its file, if the text could be read.
    pub reading: Option<(&'a str, &'a str)>,
}

impl Db {
    /// Stores a draft, in place of any other of its author's in that server. One that is faulty displaces no sound one.
    pub async fn add_draft(
        &mut self,
        server: ServerId,
        author: PlayerId,
        draft: &Draft<'_>,
        at: Moment,
    ) -> Result<VariantId> {
        let (key, source) = draft.reading.unwrap_or_default();
        let text = "DELETE FROM server_variants WHERE server = ? AND state = 'draft' AND author = ? AND (? != '' OR key = '')";
        sql!(query, text, server, author, key)
            .execute(self.link())
            .await?;
        let text =
            "INSERT INTO server_variants (server, key, name, source, text, state, author, at)
                    VALUES (?1, ?2, ?3, ?4, nullif(?5, ?4), 'draft', ?6, ?7)";
        let added = sql!(
            query, text, server, key, draft.name, source, draft.text, author, at
        );
        Ok(VariantId(
            added.execute(self.link()).await?.last_insert_rowid(),
        ))
    }

    pub async fn server_variant(
        &mut self,
        server: ServerId,
        id: VariantId,
    ) -> Result<Option<ServerVariant>> {
        let text = "SELECT id, key, name, state, author, version FROM server_variants WHERE server = ? AND id = ?";
        Ok(sql!(query_as, text, server, id)
            .fetch_optional(self.link())
            .await?)
    }

    pub async fn current_variants(&mut self, server: ServerId) -> Result<Vec<ServerVariant>> {
        let text = "SELECT id, key, name, state, author, version FROM server_variants WHERE server = ? AND state = 'current' ORDER BY key";
        Ok(sql!(query_as, text, server).fetch_all(self.link()).await?)
    }

    pub async fn variant_source(&mut self, id: VariantId) -> Result<Option<String>> {
        Ok(sql!(
            query_scalar,
            "SELECT source FROM server_variants WHERE id = ?",
            id
        )
        .fetch_optional(self.link())
        .await?)
    }

    /// What its author wrote.
    pub async fn variant_text(&mut self, id: VariantId) -> Result<String> {
        let text = "SELECT coalesce(text, source) FROM server_variants WHERE id = ?";
        Ok(sql!(query_scalar, text, id).fetch_one(self.link()).await?)
    }

    /// Makes a draft current, as the next version of its key, and gives that number.
    pub async fn confirm_draft(&mut self, id: VariantId) -> Result<u32> {
        let text = "UPDATE server_variants SET state = 'current', author = NULL, version = 1 + (
                    SELECT coalesce(max(version), 0) FROM server_variants AS other
                    WHERE other.server = server_variants.server AND other.key = server_variants.key)
                WHERE id = ? RETURNING version";
        let versions: Vec<u32> = sql!(query_scalar, text, id).fetch_all(self.link()).await?;
        Ok(versions
            .into_iter()
            .next()
            .ok_or(sqlx::Error::RowNotFound)?)
    }

    /// Which version of one of the server's variants a rule set is, if it is one.
    pub async fn version_of(
        &mut self,
        server: ServerId,
        ruleset: RulesetId,
    ) -> Result<Option<u32>> {
        let text = "SELECT max(version) FROM server_variants WHERE server = ? AND source = (SELECT source FROM rulesets WHERE id = ?)";
        Ok(sql!(query_scalar, text, server, ruleset)
            .fetch_one(self.link())
            .await?)
    }

    /// Deletes the text of the rule sets that nothing uses, such as a draft whose boards are gone.
    pub async fn purge_unused_rulesets(&mut self) -> Result<()> {
        let text = "UPDATE rulesets SET source = '# purged ' || id WHERE source != '# purged ' || id
                AND NOT EXISTS (SELECT 1 FROM games WHERE ruleset = rulesets.id)
                AND NOT EXISTS (SELECT 1 FROM analyses WHERE ruleset = rulesets.id)
                AND NOT EXISTS (SELECT 1 FROM puzzles WHERE ruleset = rulesets.id)
                AND id NOT IN (SELECT ruleset FROM challenges UNION SELECT ruleset FROM tournaments UNION SELECT ruleset FROM vote_games)";
        sql!(query, text).execute(self.link()).await?;
        Ok(())
    }

    /// Takes a variant out of use. Its row stays only if it was saved, and its text has become a rule set.
    pub async fn retire_variant(&mut self, id: VariantId) -> Result<()> {
        for text in [
            "DELETE FROM server_variants WHERE id = ? AND (state = 'draft' OR source NOT IN (SELECT source FROM rulesets))",
            "UPDATE server_variants SET state = 'past', author = NULL WHERE id = ?",
        ] {
            sql!(query, text, id).execute(self.link()).await?;
        }
        Ok(())
    }

    /// Deletes the variants of a server that has no games left, and the text of the rule sets that only it had.
    /// Their rows remain, since a rule set's id must never come to mean another.
    pub(super) async fn purge_variants(&mut self, server: ServerId) -> Result<()> {
        let text = "SELECT id FROM rulesets
                    WHERE source IN (SELECT source FROM server_variants WHERE server = ?1 AND state != 'draft')
                    AND source NOT IN (SELECT source FROM server_variants WHERE server != ?1 AND state != 'draft')
                    AND NOT EXISTS (SELECT 1 FROM puzzles WHERE ruleset = rulesets.id)
                    AND NOT EXISTS (SELECT 1 FROM games WHERE ruleset = rulesets.id)
                    AND id NOT IN (SELECT ruleset FROM challenges UNION SELECT ruleset FROM tournaments UNION SELECT ruleset FROM vote_games)";
        let unused: Vec<RulesetId> = sql!(query_scalar, text, server)
            .fetch_all(self.link())
            .await?;
        for ruleset in unused {
            for text in [
                "DELETE FROM analyses WHERE ruleset = ?",
                "UPDATE rulesets SET source = '# purged ' || id WHERE id = ?",
            ] {
                sql!(query, text, ruleset).execute(self.link()).await?;
            }
        }
        sql!(
            query,
            "DELETE FROM server_variants WHERE server = ?",
            server
        )
        .execute(self.link())
        .await?;
        Ok(())
    }
}
