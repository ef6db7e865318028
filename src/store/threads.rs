//! The threads that things were begun in.

use super::{Db, Result, sql};
use crate::model::{ChannelId, ServerId, Thread};

impl Db {
    pub async fn known_threads(&mut self) -> Result<Vec<(ChannelId, Thread)>> {
        let rows: Vec<(ChannelId, Option<ChannelId>)> =
            sql!(query_as, "SELECT id, parent FROM threads WHERE is_known")
                .fetch_all(self.link())
                .await?;
        let thread = |parent: Option<ChannelId>| {
            parent.map_or(Thread::Private, |parent| Thread::Public { parent })
        };
        Ok(rows
            .into_iter()
            .map(|(id, parent)| (id, thread(parent)))
            .collect())
    }

    /// Notes a channel that may be a thread.
    pub async fn add_unknown_channel(&mut self, server: ServerId, id: ChannelId) -> Result<()> {
        sql!(
            query,
            "INSERT OR IGNORE INTO threads (id, server) VALUES (?, ?)",
            id,
            server
        )
        .execute(self.link())
        .await?;
        Ok(())
    }

    /// The first such channel after `after`.
    pub async fn next_unknown_channel(
        &mut self,
        after: ChannelId,
    ) -> Result<Option<(ServerId, ChannelId)>> {
        let text = "SELECT server, id FROM threads WHERE NOT is_known AND id > ?
                    AND server NOT IN (SELECT id FROM servers WHERE removed_at IS NOT NULL) ORDER BY id LIMIT 1";
        Ok(sql!(query_as, text, after)
            .fetch_optional(self.link())
            .await?)
    }

    /// Stores what kind of thread a channel is, or that it is none.
    pub async fn set_thread(
        &mut self,
        server: ServerId,
        id: ChannelId,
        thread: Option<Thread>,
    ) -> Result<()> {
        let text =
            "INSERT OR REPLACE INTO threads (id, server, parent, is_known) VALUES (?, ?, ?, 1)";
        let query = match thread {
            Some(Thread::Public { parent }) => sql!(query, text, id, server, parent),
            Some(Thread::Private) => sql!(query, text, id, server, None::<ChannelId>),
            None => sql!(
                query,
                "DELETE FROM threads WHERE id = ? AND NOT is_known",
                id
            ),
        };
        query.execute(self.link()).await?;
        Ok(())
    }
}
