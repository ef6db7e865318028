//! Blocks, and everything that is kept about one player.

use super::Topic;
use super::{Db, Result, sql};
use crate::model::{Player, PlayerId, UserId};

impl Db {
    pub async fn set_block(
        &mut self,
        player: PlayerId,
        other: PlayerId,
        blocked: bool,
    ) -> Result<()> {
        let text = if blocked {
            "INSERT OR IGNORE INTO blocks (player, blocked) VALUES (?, ?)"
        } else {
            "DELETE FROM blocks WHERE player = ? AND blocked = ?"
        };
        sql!(query, text, player, other)
            .execute(self.link())
            .await?;
        Ok(())
    }

    pub async fn blocked_by(&mut self, player: PlayerId) -> Result<Vec<Player>> {
        let text = "SELECT players.* FROM blocks JOIN players ON id = blocked WHERE player = ?";
        Ok(sql!(query_as, text, player).fetch_all(self.link()).await?)
    }

    /// All that is stored about a player but their games' moves, as JSON. It has their latest trees, up to `tree_bytes`.
    pub async fn personal_data(&mut self, player: PlayerId, tree_bytes: u32) -> Result<String> {
        let text = "SELECT json_pretty(json_object(
            'user', CAST(user AS TEXT), 'name', name, 'settings', json(settings), 'dm_channel', CAST(dm_channel AS TEXT),
            'on_holiday', holiday_end IS NOT NULL, 'holiday_year', holiday_year, 'holiday_days', holiday_days,
            'blocked', json((SELECT json_group_array(CAST(other.user AS TEXT)) FROM blocks JOIN players AS other ON other.id = blocked WHERE player = ?1)),
            'games', json((SELECT json_group_array(json_object('game', id, 'server', CAST(server AS TEXT), 'channel', CAST(channel AS TEXT),
                'color', iif(white = ?1, 'white', 'black'), 'ending', ending)) FROM games WHERE white = ?1 OR black = ?1)),
            'challenges', json((SELECT json_group_array(json_object('server', CAST(server AS TEXT), 'mine', challenger = ?1, 'start', start,
                'clock', control, 'state', state)) FROM challenges WHERE challenger = ?1 OR opponent = ?1)),
            'conditional_moves', json((SELECT json_group_array(json_object('game', game, 'line', line)) FROM plans WHERE player = ?1)),
            'offers', json((SELECT json_group_array(json_object('game', game, 'kind', kind)) FROM offers WHERE player = ?1)),
            'analyses', json((SELECT json_group_array(json_object('game', game, 'start', start, 'moves', moves,
                'tree', json(iif(total > ?2, NULL, tree)), 'tree_is_left_out', total > ?2))
                FROM (SELECT *, total(octet_length(tree)) OVER (ORDER BY id DESC) AS total FROM analyses WHERE player = ?1))),
            'web_sign_ins', json((SELECT json_group_array(json_object('kind', iif(is_session, 'browser', 'link'),
                'expires', datetime(expires_wall / 1000, 'unixepoch'), 'server', CAST(server AS TEXT), 'channel', CAST(channel AS TEXT)))
                FROM web_tokens WHERE player = ?1)),
            'watched_games', json((SELECT json_group_array(game) FROM watchers WHERE player = ?1)),
            'ratings', json((SELECT json_group_array(json_object('server', CAST(ratings.server AS TEXT), 'variant', ratings.variant, 'game', game,
                'rating', rating, 'deviation', deviation, 'volatility', volatility)) FROM ratings JOIN results ON results.id = result WHERE player = ?1)),
            'tournaments', json((SELECT json_group_array(json_object('tournament', id, 'name', name, 'organiser', organiser = ?1)) FROM tournaments
                WHERE organiser = ?1 OR id IN (SELECT tournament FROM entrants WHERE player = ?1))),
            'daily_puzzles', json((SELECT json_group_array(json_object('server', CAST(server AS TEXT), 'day', date(day * 86400, 'unixepoch'),
                'solved', is_solved)) FROM daily_finishers JOIN daily_puzzles ON daily_puzzles.id = daily WHERE player = ?1)),
'ladders', json((SELECT json_group_array(json_object('server', CAST(server AS TEXT), 'variant', variant, 'place',
                (SELECT count(*) FROM rungs AS above WHERE above.server = rungs.server AND above.variant = rungs.variant
                AND above.place <= rungs.place))) FROM rungs WHERE player = ?1)),
            'votes', json((SELECT json_group_array(json_object('vote_game', game, 'color', iif(is_white, 'white', 'black'),
                'vote', json(choice), 'votes_for_the_move_played', matches)) FROM voters WHERE player = ?1)),
            'vote_games_started', json((SELECT json_group_array(id) FROM vote_games WHERE organiser = ?1)),
'puzzle_record', json((SELECT json_object('rating', rating, 'deviation', deviation, 'volatility', volatility, 'solved', solved,
                'streak', streak, 'best_streak', best_streak) FROM solvers WHERE player = ?1)),
            'puzzles', json((SELECT json_group_array(json_object('position', start, 'outcome', outcome))
                FROM puzzle_attempts JOIN puzzles ON puzzles.id = puzzle WHERE player = ?1)),
            'draft_variants', json((SELECT json_group_array(coalesce(text, source)) FROM server_variants WHERE state = 'draft' AND author = ?1)),
            'rulings', json((SELECT json_group_array(json_object('game', game, 'kind', kind, 'reason', reason)) FROM rulings WHERE moderator = ?1))
            )) FROM players WHERE id = ?1";
        Ok(sql!(query_scalar, text, player, tree_bytes)
            .fetch_one(self.link())
            .await?)
    }

    /// Whether any server has something of a player's, or they block anyone.
    pub async fn is_player_in_use(&mut self, player: PlayerId) -> Result<bool> {
        let text = "SELECT EXISTS (SELECT 1 FROM games WHERE white = ?1 OR black = ?1)
                    OR EXISTS (SELECT 1 FROM challenges WHERE challenger = ?1 OR opponent = ?1)
                    OR EXISTS (SELECT 1 FROM entrants WHERE player = ?1)
                    OR EXISTS (SELECT 1 FROM blocks WHERE player = ?1)
                    OR EXISTS (SELECT 1 FROM tournaments WHERE organiser = ?1)
                    OR EXISTS (SELECT 1 FROM rungs WHERE player = ?1) OR EXISTS (SELECT 1 FROM voters WHERE player = ?1)
            OR EXISTS (SELECT 1 FROM vote_games WHERE organiser = ?1)
OR EXISTS (SELECT 1 FROM puzzle_attempts WHERE player = ?1)
OR EXISTS (SELECT 1 FROM rulings WHERE moderator = ?1)
                    OR EXISTS (SELECT 1 FROM server_variants WHERE state = 'draft' AND author = ?1)";
        Ok(sql!(query_scalar, text, player)
            .fetch_one(self.link())
            .await?)
    }

    /// Cuts the link between a player and their user, and deletes all that only they had a use for.
    ///
    /// Other members' blocks of them are those members' own, and move to a new, bare record of the user.
    pub async fn forget_player(&mut self, player: PlayerId) -> Result<()> {
        let text = "SELECT user FROM players WHERE id = ?1 AND user IS NOT NULL AND id IN (SELECT blocked FROM blocks)";
        let blocked: Option<UserId> = sql!(query_scalar, text, player)
            .fetch_optional(self.link())
            .await?;
        for text in [
            "DELETE FROM challenges WHERE challenger = ?1 OR opponent = ?1",
            "DELETE FROM analyses WHERE player = ?1",
"DELETE FROM web_tokens WHERE player = ?1",
            "DELETE FROM watchers WHERE player = ?1",
            "DELETE FROM puzzle_attempts WHERE player = ?1",
            "DELETE FROM solvers WHERE player = ?1",
            "DELETE FROM daily_finishers WHERE player = ?1",
            "DELETE FROM rungs WHERE player = ?1",
            "DELETE FROM voters WHERE player = ?1",
            "DELETE FROM server_variants WHERE state = 'draft' AND author = ?1",
            "DELETE FROM blocks WHERE player = ?1",
            "DELETE FROM notices WHERE player = ?1",
            "UPDATE players SET user = NULL, name = 'Former player', settings = '{}', dm_channel = NULL, holiday_end = NULL,
             holiday_year = 0, holiday_days = 0, digest_wall = NULL, wake_at = NULL WHERE id = ?1",
        ] {
            sql!(query, text, player).execute(self.link()).await?;
        }
        self.purge_unused_rulesets().await?;
        self.announce(Topic::SignOut(player));
        if let Some(user) = blocked {
            let bare = self.enrol(user, "member").await?;
            sql!(
                query,
                "UPDATE blocks SET blocked = ? WHERE blocked = ?",
                bare.id,
                player
            )
            .execute(self.link())
            .await?;
        }
        Ok(())
    }
}
