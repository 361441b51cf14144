//! Every bound, with its reason. Units are in the names.

// Input.

/// Room for any name or password, and short enough to show on a screen.
pub const NAME_BYTES: usize = 32;
/// A typed line, or a frame on the dice port.
pub const LINE_BYTES: usize = 512;
/// A peer that sends this much with no line end is not speaking our protocol.
pub const ENDLESS_LINE_BYTES: usize = 64 * 1024;
/// A JSON line or a WebSocket message: room for a full line of talk with every character escaped.
pub const JSON_MESSAGE_BYTES: usize = 4096;
/// An HTTP request's first line and headers: room for cookies that other services on the host set.
pub const HTTP_HEAD_BYTES: usize = 8 * 1024;
/// Headers in a request; a browser behind two proxies sends about thirty.
pub const HTTP_HEADERS: usize = 64;

// Games.

/// Pieces in an open race; the next racer opens another.
pub const RACE_SEATS: usize = 16;
/// Seats at a dice table that plays in turns.
pub const DICE_TABLE_SEATS: usize = 8;
/// Catches can prolong a race for ever, and a stored game must end: past this it is drawn.
pub const DICE_TABLE_ROLLS: usize = 2000;

// The bundled clients.

/// Tables that `parlor load` has joining at once: few enough for any listen backlog.
pub const LOAD_JOINING_TABLES: usize = 48;
/// Reads of one socket in a row. No reply is this long, and the other players must have their turn.
pub const LOAD_READS_IN_A_ROW: usize = 64;
/// A line from the server, talk passed on included.
pub const LOAD_LINE_BYTES: usize = 4096;
/// Different errors that a load test lists; the rest are only counted.
pub const LOAD_ERROR_CAUSES: usize = 10;
/// Room for the greeting of the longest track with every seat taken, and less than the length
/// that a line of text would pass for.
pub const DICE_CLIENT_FRAME_BYTES: usize = 8000;
/// How long `parlor dice` waits for a connection or an answer.
pub const DICE_CLIENT_PATIENCE_SECONDS: u64 = 10;

// The store.

/// Rows of the ladder.
pub const LADDER_ROWS: usize = 20;
/// Rows of a player's history.
pub const HISTORY_ROWS: usize = 20;
/// Moves on a page of a replay in text: any board game whole, and a long race in parts.
pub const REPLAY_PAGE_MOVES: usize = 100;
/// Writes that share one sync; more would keep a login waiting behind them.
pub const STORE_BATCH_JOBS: usize = 128;
/// The wait for the database's lock, which the worker from before a reload may still hold.
pub const STORE_BUSY_SECONDS: u64 = 5;
/// SQLite's own cache: enough for one job's pages, as the kernel caches the file anyway.
pub const STORE_CACHE_KIB: u32 = 96;
/// A database up to this size is checked page by page when opened; a larger one would delay the start.
pub const STORE_CHECKED_BYTES: u64 = 16 * 1024 * 1024;

// The computer.

/// Searches under way; each game against the computer has at most one.
pub const SEARCH_JOBS: usize = 256;
/// The one table that all searches share: with it the worker stays within 32 MiB.
pub const SEARCH_TABLE_BYTES: usize = 28 << 20;
/// One search's turn, and so the longest that an easy level waits: a few milliseconds.
pub const SEARCH_TURN_NODES: u64 = 20_000;
/// How long a player waits for a proven move before getting the best one found.
pub const SEARCH_TIME: std::time::Duration = std::time::Duration::from_secs(5);
