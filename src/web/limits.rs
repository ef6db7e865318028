//! The stated limits on what a client may ask of the server. Those on a member are the host's.

use std::time::Duration;

pub const CONNECTIONS: usize = 2048;
/// The open files that are left to the rest of the bot.
pub const RESERVED_FILES: usize = 1024;
/// A request's line and headers. The line can name every move of a long game.
pub const HEAD_BYTES: usize = 64 * 1024;
pub const BODY_BYTES: usize = 32 * 1024;
/// A pasted PGN, which is as long as an uploaded one may be, with room for JSON's escapes.
pub const IMPORT_BYTES: usize = 2 * crate::host::limits::UPLOAD_BYTES;
/// The only body that is read for a stranger.
pub const SIGN_IN_BYTES: usize = 1024;
/// For a request's head to arrive, on a new connection or an idle one.
pub const HEAD_TIME: Duration = Duration::from_secs(10);
/// For its body to arrive and its answer to be ready.
pub const REQUEST_TIME: Duration = Duration::from_secs(15);
/// The same for the engine's line, which may wait behind other members' searches.
pub const ENGINE_TIME: Duration = Duration::from_secs(60);
/// A connection takes requests for this long, so that not even a client which never reads can keep one.
pub const CONNECTION_LIFE: Duration = Duration::from_secs(15 * 60);
