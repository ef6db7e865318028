//! The variants that servers have added.

use super::{Db, Result, sql};
use crate::model::{Moment, PlayerId, RulesetId, ServerId, ServerVariant, VariantId};

impl Db {
    /// Stores a draft, in place of any other of its author's in that server.
    pub async fn add_draft(
        &mut self,
        server: ServerId,
        author: PlayerId,
        [key, name, source]: [&str; 3],
        at: Moment,
    ) -> Result<VariantId> {
        let text =
            "DELETE FROM server_variants WHERE server = ? AND state = 'draft' AND author = ?";
        sql!(query, text, server, author)
            .execute(self.link())
            .await?;
        let text = "INSERT INTO server_variants (server, key, name, source, state, author, at) VALUES (?, ?, ?, ?, 'draft', ?, ?)";
        Ok(VariantId(
            sql!(query, text, server, key, name, source, author, at)
                .execute(self.link())
                .await?
                .last_insert_rowid(),
        ))
    }

    pub async fn server_variant(
        &mut self,
        server: ServerId,
        id: VariantId,
    ) -> Result<Option<ServerVariant>> {
        let text =
            "SELECT id, key, name, state, author FROM server_variants WHERE server = ? AND id = ?";
        Ok(sql!(query_as, text, server, id)
            .fetch_optional(self.link())
            .await?)
    }

    pub async fn current_variants(&mut self, server: ServerId) -> Result<Vec<ServerVariant>> {
        let text = "SELECT id, key, name, state, author FROM server_variants WHERE server = ? AND state = 'current' ORDER BY key";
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

    pub async fn confirm_draft(&mut self, id: VariantId) -> Result<()> {
        sql!(
            query,
            "UPDATE server_variants SET state = 'current', author = NULL WHERE id = ?",
            id
        )
        .execute(self.link())
        .await?;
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
                    AND NOT EXISTS (SELECT 1 FROM games WHERE ruleset = rulesets.id)
                    AND id NOT IN (SELECT ruleset FROM challenges UNION SELECT ruleset FROM tournaments)";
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
