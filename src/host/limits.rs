//! The stated limits on what a member may do.

use crate::model::Span;

pub const CHALLENGE_LIFE: Span = Span::DAY.times(7);
/// A player may make this many offers of one kind within `OFFER_PLIES` plies.
pub const OFFERS: u32 = 3;
pub const OFFER_PLIES: i64 = 10;
pub const NUDGE_INTERVAL: Span = Span::DAY;
/// A game with no clock may be claimed after this much silence, and at least `CLAIM_NOTICE` after a warning.
pub const SILENCE: Span = Span::DAY.times(30);
pub const CLAIM_NOTICE: Span = Span::DAY.times(3);
pub const VACATION_DAYS: i64 = 30;
pub const CONDITIONAL_LINES: usize = 12;
pub const CONDITIONAL_PLIES: usize = 16;
/// A member's older analysis boards are dropped.
pub const ANALYSES: u32 = 20;
/// So are the trees of their older games, other than their own running ones.
pub const GAME_TREES: u32 = 400;
/// The moves in one tree.
pub const TREE_MOVES: usize = 3000;
/// The characters in one note, and in all the notes of a tree.
pub const NOTE_CHARS: usize = 1000;
pub const TREE_NOTE_CHARS: usize = 50_000;
/// The arrows on one position, and in a whole tree.
pub const ARROWS: usize = 12;
pub const TREE_ARROWS: usize = 2000;
/// How long a sign-in link works, and how long its browser then stays signed in.
pub const LINK_LIFE: Span = Span::MINUTE.times(10);
pub const SESSION_LIFE: Span = Span::DAY.times(365);
/// A member's older sessions are dropped, and so are their older links.
pub const BROWSERS: u32 = 20;
/// Others' games that a member's browsers may watch. Older ones are dropped.
pub const WATCHED_GAMES: u32 = 50;
/// One member's pages that are being told of changes.
pub const OPEN_PAGES: usize = 12;
/// Requests from one member's browsers.
pub const VISITS_PER_MINUTE: u32 = 900;
/// Games that they begin there, each of which takes requests to the platform that others' boards wait behind.
pub const WEB_STARTS_PER_MINUTE: u32 = 6;
/// One export holds the latest games up to either of these, which keeps its answer within Discord's three seconds.
pub const EXPORTED_GAMES: u32 = 1000;
pub const EXPORTED_PLIES: usize = 150_000;
/// The trees in a member's export of their data, as stored. Laid out, they still fit Discord's 10 MB.
pub const EXPORTED_TREE_BYTES: u32 = 1_500_000;
pub const UPLOAD_BYTES: usize = 256 * 1024;
pub const PLIES: usize = crate::notation::MAX_PLIES;
pub const RUNNING_GAMES: usize = 200;
pub const OPEN_CHALLENGES: usize = 25;
/// Challenges to one member in a day that they did not accept.
pub const UNWANTED_CHALLENGES: u32 = 15;
/// The least time between two pings of a server's role for open challenges.
pub const ROLE_PING_INTERVAL: Span = Span::HOUR;
pub const BLOCKS: usize = 500;
/// Commands, presses and suggestions from one member, apart from those that make a game's next move.
pub const REQUESTS_PER_MINUTE: u32 = 300;
/// How long a server's data outlasts the bot's removal from it.
pub const PURGE_AFTER: Span = Span::DAY.times(30);
/// A server's own variants.
pub const VARIANTS: usize = 25;
/// The games of one member that `/games member:` pages through.
pub const LISTED_GAMES: u32 = 1000;
/// Open and running tournaments in a server, and those of one organiser.
pub const TOURNAMENTS: usize = 20;
pub const OWN_TOURNAMENTS: usize = 3;
pub const ENTRANTS: usize = 32;
pub const SWISS_ENTRANTS: usize = 256;
/// A player who has forfeited this many games of a tournament is withdrawn.
pub const FORFEITS: usize = 2;
/// A monthly tournament ends after this many editions in a row with too few players.
pub const IDLE_EDITIONS: u8 = 3;
/// The variants that one can take turns with, and how far off its start can be set.
pub const ROTATION: usize = 12;
pub const NOTICE: Span = Span::DAY.times(90);
/// An entrant who has had no room for their next game for this long is withdrawn.
pub const WAIT_FOR_ROOM: Span = Span::DAY.times(7);
/// A tournament that has not started by then is cancelled.
pub const SIGN_UP: Span = Span::DAY.times(30);
/// The games of self-play that are mined for each version of a server's variant.
pub const MINED_GAMES: u32 = 200;
/// The most puzzles that a server's games add for one variant.
pub const PUZZLES: u32 = 500;
/// The members of one ladder, and how many of those above them each can challenge.
pub const RUNGS: usize = 500;
pub const REACH: usize = 3;
/// After a ladder game, its two players do not meet there again for this long.
pub const LADDER_REST: Span = Span::DAY.times(7);
/// A member with no game on a ladder for the first of these sinks, again after each of the second, and leaves it after the third.
pub const LADDER_IDLE: Span = Span::DAY.times(30);
pub const LADDER_SINKING: Span = Span::DAY.times(7);
pub const LADDER_ABSENCE: Span = Span::DAY.times(120);
/// A server's running vote games, and those of one member who does not manage it.
pub const VOTE_GAMES: usize = 5;
pub const OWN_VOTE_GAMES: usize = 1;
/// The results that come within this long of each other share a message.
pub const RESULTS_PAUSE: Span = Span::MINUTE;
