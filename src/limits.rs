//! Every bound, with its reason. Units are in the names or the types.

use std::time::Duration;

// Input.

/// Room for a name in any script, and short enough to show on a screen. Each is up to four bytes.
pub const NAME_CHARACTERS: usize = 32;
/// On one letter of a name or of talk: enough for any script, and more would smear over other lines.
pub const MARKS_IN_A_ROW: usize = 4;
/// A typed line, or a frame on the dice port.
pub const LINE_BYTES: usize = 512;
/// A peer that sends this much with no line end is not speaking our protocol.
pub const ENDLESS_LINE_BYTES: usize = 64 * 1024;
/// A JSON line or a WebSocket message: room for a full line of talk with every character escaped.
pub const JSON_MESSAGE_BYTES: usize = 4096;
/// An HTTP request's first line and headers: room for three of the largest cookies, which other
/// services on the host may have set.
pub const HTTP_HEAD_BYTES: usize = 16 * 1024;
/// Headers in a request; a browser behind two proxies sends about thirty.
pub const HTTP_HEADERS: usize = 64;

// Connections.

/// The default of `--max-per-address`: a whole school may share one.
pub const CONNECTIONS_PER_ADDRESS: u32 = 1024;
/// Descriptors kept from players, for starting workers, for the operator and for a reload.
pub const RESERVED_DESCRIPTORS: usize = 8;
/// The kernel cuts this to `somaxconn`. A class connects all at once.
pub const LISTEN_BACKLOG: i32 = 65_535;
/// The kernel doubles it. Left alone, it would hold megabytes for a client that does not read.
pub const SEND_BUFFER_BYTES: usize = 32 * 1024;
/// The silence before TCP's first keepalive probe, and the time between probes.
pub const KEEPALIVE_SECONDS: (u64, u64) = (120, 20);
/// What a client that is already behind may have waiting; more drops it.
pub const UNSENT_BYTES: usize = 64 * 1024;
/// A client that is further behind misses chatter, so that nobody can get another one dropped.
pub const UNSENT_BYTES_FOR_CHATTER: usize = 8 * 1024;
/// Over all clients: a small part of a Pi's memory.
pub const UNSENT_BYTES_IN_ALL: usize = 32 * 1024 * 1024;
/// A client that accepts nothing for this long is dropped.
pub const STALL_TIME: Duration = Duration::from_secs(30);
/// For an HTTP request to arrive whole.
pub const HTTP_REQUEST_TIME: Duration = Duration::from_secs(10);
/// For the next request on a connection that is kept alive: a browser asks for the page's files
/// within this time, and a class's idle connections soon make room.
pub const KEEP_ALIVE_TIME: Duration = Duration::from_secs(5);
/// After a goodbye, for the client to close first: closing on unread input would reset the
/// connection, and the goodbye could be lost.
pub const LINGER_TIME: Duration = Duration::from_secs(2);
/// Connections that linger at once; the next is closed without.
pub const LINGERING: usize = 256;
/// A WebSocket that is sent nothing from one sweep to the next gets a ping. Three of these, as
/// with a reload in between, are well within the minute that a proxy waits unless told otherwise.
pub const PING_SWEEP_TIME: Duration = Duration::from_secs(15);
/// Spare buffers, and the size up to which one is kept.
pub const POOLED_BACKLOGS: (usize, usize) = (16, 1024);

// One pass of the loop. Whatever exceeds its share goes on in the next.

/// A pass, or a delay in waking, that is longer than this is a pause of the server's own.
pub const HELD_UP: Duration = Duration::from_millis(100);
pub const EVENTS_PER_PASS: usize = 256;
pub const ACCEPTS_PER_PASS: usize = 4;
pub const DEADLINES_PER_PASS: usize = 32;
/// One read of one connection.
pub const READ_BYTES: usize = 4096;
/// Of one connection.
pub const COMMANDS_PER_PASS: usize = 8;
/// Between such turns, while nobody else has input and a login or a search is under way.
pub const FLOOD_PAUSE: Duration = Duration::from_millis(1);
/// A connection's turn ends once it has caused this much output.
pub const OUTPUT_BYTES_PER_TURN: usize = 1024;
/// The pass ends once there is this much to write. The shared buffer keeps this size.
pub const OUTPUT_BYTES_PER_PASS: usize = 48 * 1024;
/// Watchers of a crowded game, or hearers of talk: each costs a write, which moves wait for.
pub const LISTENERS_PER_PASS: usize = 4;
/// Players looked at in search of those hearers.
pub const SKIPS_PER_PASS: usize = 512;
pub const SUMMARIES_PER_PASS: usize = 2;
/// Games that are looked at for a batch: together they take as long as a few moves.
pub const KEPT_TABLES_PER_PASS: usize = 32;

// The full screen. One client's takes no more than 2 KB.

/// For a terminal to agree to character mode: a round trip on a poor mobile network.
pub const NEGOTIATION_TIME: Duration = Duration::from_millis(1500);
/// An ESC with nothing behind it for this long is the Escape key.
pub const ESCAPE_KEY_TIME: Duration = Duration::from_millis(100);
/// The operator's limit for a move is counted down only this near its end, so that a game in which
/// nobody moves does not wake the server.
pub const SCREEN_COUNTDOWN_TIME: Duration = Duration::from_secs(30);
/// An Enter that comes sooner after a board was pressed before the player had seen it.
pub const SCREEN_REACTION_TIME: Duration = Duration::from_millis(500);
/// The log, the history and the input line together: the longest talk, or a dozen usual lines.
pub const SCREEN_TEXT_BYTES: usize = 792;
/// The history's share. The latest command is kept however long it is.
pub const SCREEN_HISTORY_BYTES: usize = 200;
/// The names at a table: all that fits beside a board, and a short form of each in a race.
pub const SCREEN_NAMES_BYTES: usize = 128;
/// The command behind a page. A longer one gives a page that does not scroll.
pub const SCREEN_PAGE_COMMAND_BYTES: usize = 80;
/// Painted in one pass. Each costs about as much as a few moves.
pub const SCREENS_PER_PASS: usize = 8;

// The hall.

/// So many at once, and then one every so often.
#[derive(Clone, Copy, Debug)]
pub struct Rate {
    pub burst: u32,
    pub every: Duration,
}

/// The default of `--move-seconds`.
pub const MOVE_SECONDS: u64 = 300;
/// To give a name or a password.
pub const NAMING_TIME: Duration = Duration::from_secs(120);
/// To answer an invitation, or another's yes to a rematch.
pub const INVITATION_TIME: Duration = Duration::from_secs(60);
/// To answer a challenge. It is longer, as the other may be reading or watching something else.
pub const CHALLENGE_TIME: Duration = Duration::from_secs(120);
/// A link starts a game unasked, so its host must still be expecting one.
pub const LINK_TIME: Duration = Duration::from_secs(30 * 60);
/// For an account or a browser to come back after a lost connection.
pub const COME_BACK_TIME: Duration = Duration::from_secs(60);
/// Past so many players without a connection, those of the address with the most lose their place.
pub const AWAY_PLAYERS: usize = 4096;
/// Results that wait for players who were away, each of about 400 bytes. The older half makes room.
pub const MISSED_RESULTS: usize = 1024;
/// Between two batches of the games under way: what a power cut can cost, and one sync of an SD card.
pub const KEEPING_TIME: Duration = Duration::from_secs(1);
/// For the players of an adjourned game to come back, from the start of the server.
pub const ADJOURNED_TIME: Duration = Duration::from_secs(30 * 60);
/// The warning before a move is due, unless that is more than half of the time.
pub const TIME_WARNING: Duration = Duration::from_secs(30);
/// Where players have chosen their time, a later warning would only distract them.
pub const SHORTEST_WARNING: Duration = Duration::from_secs(5);
/// Offers of a draw and requests for a takeback by one player, not counting those accepted.
pub const OFFERS_PER_GAME: u8 = 3;
/// Only those that are refused, lapse or are withdrawn count.
pub const INVITATIONS: Rate = Rate { burst: 5, every: Duration::from_secs(10) };
pub const TALK: Rate = Rate { burst: 8, every: Duration::from_secs(1) };
/// Among players or games. Each looks at every name, and the page asks for one with each letter typed.
pub const NAME_SEARCHES: Rate = Rate { burst: 30, every: Duration::from_millis(200) };
/// Of one account. The burst fits several times in `STORE_WRITES`.
pub const STORED_GAMES: Rate = Rate { burst: 1000, every: Duration::from_millis(100) };
/// Registrations and changes of password under one name.
pub const NEW_PASSWORDS: Rate = Rate { burst: 10, every: Duration::from_secs(10) };
/// On one connection. It is slower than `GUESSES_AT_ACCOUNT`, so whoever guesses on stays in debt.
pub const WRONG_PASSWORDS: Rate = Rate { burst: 20, every: Duration::from_secs(20) };
/// A connection with so many wrong passwords is taken for a guesser, and not for the owner.
pub const TYPING_ERRORS: u32 = 3;
/// Wrong passwords for one account. A guesser must leave the last of the burst to the owner.
pub const GUESSES_AT_ACCOUNT: Rate = Rate { burst: 5, every: Duration::from_secs(15) };
/// From one address other than loopback: room for any school at once. More wait their turn.
pub const REGISTRATIONS: Rate = Rate { burst: 2000, every: Duration::from_secs(1) };
/// Acts that players from one address have not paid off when they go. Past it, its guests wait.
pub const LEFT_UNPAID: Rate = Rate { burst: 32, every: Duration::from_millis(100) };
/// The longest that they wait.
pub const GUEST_WAIT: Duration = Duration::from_secs(3);
/// Passwords on their way to a worker and back: the next is ready when one is done.
pub const PASSWORDS_AT_ONCE: usize = 2;
/// How often somebody in the queue for passwords is told how many are ahead.
pub const QUEUE_NOTICE_TIME: Duration = Duration::from_secs(5);
/// Places in that queue for clients that have hung up, as a script may that still reads.
pub const HUNG_UP_IN_QUEUE: usize = 64;
/// Games and hints that are given up while the computer thinks.
pub const ABANDONED_SEARCHES: Rate = Rate { burst: 10, every: Duration::from_secs(5) };
/// Names of several words that `tell` still knows after their players have left.
pub const DEPARTED_NAMES: usize = 128;
/// Rate limits whose use is remembered.
pub const LEDGER_ENTRIES: usize = 16_384;
/// Room in the queue of happenings: more than the end of a full race publishes.
pub const HAPPENINGS: usize = 2 * RACE_SEATS;
/// The loop keeps 16 or 24 bytes for each.
pub const ACCOUNTS: usize = 1_000_000;
pub const IGNORED_NAMES: usize = 64;
/// Devices on which one account stays logged in. A further one logs the oldest out.
pub const LOGIN_TOKENS: u32 = 8;
/// A player types the password once a month, and a lost phone does not stay in for ever.
pub const LOGIN_TOKEN_TIME: Duration = Duration::from_secs(30 * 24 * 60 * 60);
/// Writes of one account's style, ignore list and login tokens, each a sync. The burst fills the list.
pub const SAVED_PREFERENCES: Rate = Rate { burst: 80, every: Duration::from_secs(2) };
/// Of one game.
pub const WATCHERS: usize = 4096;
/// Messages on their way round a large lobby. Past this, only those who have been quiet can
/// add to them, up to four times as many.
pub const BROADCASTS: usize = 32;
/// Open at once. They are charged only when they fail, so no more than the burst of `INVITATIONS`.
pub const CHALLENGES_SENT: usize = 5;
/// Open at once: a whole class may challenge its teacher.
pub const CHALLENGES_RECEIVED: usize = 32;
pub const LINKS_EACH: usize = 4;
/// Links whose hosts have gone and may return. Each takes about 250 bytes.
pub const ORPHANED_LINKS: usize = 2048;
/// Waiting players who are passed over because one ignores the other.
pub const PAIRING_CANDIDATES: usize = 64;
pub const PAGE_ROWS: usize = 100;
/// Names in a list of partners: a few lines of a terminal.
pub const PARTNER_NAMES: usize = 20;
/// Rows of the live lobby.
pub const SUMMARY_PLAYERS: usize = 48;
pub const SUMMARY_GAMES: usize = 16;
/// The least time between two rounds of the live lobby, and the same for each who follows it.
pub const FEED_PAUSE: Duration = Duration::from_millis(250);
pub const FEED_PAUSE_EACH: Duration = Duration::from_millis(2);

// Orders.

/// The name of a group.
pub const GROUP_CHARACTERS: usize = 32;
/// One part of a long list. It passes through the loop whole, so moves wait for it.
pub const LISTING_ROWS: usize = 100;
/// A part also ends once its games have so many bytes of moves, or its talk so many of text.
pub const LISTING_BYTES: usize = 8 * 1024;
/// Stored games looked at for one part, which logins wait for.
pub const LISTING_SEARCH: i64 = 2000;
/// An export gives ranks down to this one: each part has to count them anew.
pub const EXPORTED_RANKS: i64 = 10_000;
/// In Base64 it must fit `LOCAL_MESSAGE_BYTES`.
pub const CLASS_LIST_BYTES: usize = 512 * 1024;
/// Names in one list: a large school.
pub const CLASS_LIST_NAMES: u32 = 3000;
/// The same on the page, where all passwords must fit `UNSENT_BYTES`.
pub const ORGANIZER_LIST_NAMES: u32 = 600;
/// Bad rows that are named; whoever has more has sent the wrong file.
pub const CLASS_LIST_FAULTS: usize = 20;
/// Rows above the header.
pub const CLASS_LIST_TITLE_ROWS: usize = 30;
/// Bans, and mutes: more than any school needs, and few enough to list at once.
pub const BANS: usize = 1000;
/// Lines of talk that are held in memory in case of a report: of all, of one speaker, and of one
/// speaker to the same hearers. So nobody can talk the evidence away.
pub const RECENT_LINES: (usize, usize, usize) = (1024, 64, 5);
/// A line is too old for a report after a lesson.
pub const RECENT_TIME: Duration = Duration::from_secs(3600);
/// Reports that are held: in all, and of one reporter.
pub const REPORTS: (usize, usize) = (64, 4);
/// Lines that wait for the talk log. More are not logged.
pub const UNLOGGED_LINES: usize = 1024;

// Workers.

/// For one kind of job.
#[derive(Clone, Copy, Debug)]
pub struct LaneLimits {
    /// More are refused.
    pub most: usize,
    /// Sent and not answered. The rest can still be withdrawn.
    pub with_worker: usize,
    /// Then the asker is told that it has failed, or for a write, that it is late.
    pub patience: Duration,
}

pub const STORE_READS: LaneLimits =
    LaneLimits { most: 2048, with_worker: 32, patience: Duration::from_secs(5) };
pub const STORE_WRITES: LaneLimits =
    LaneLimits { most: 4096, with_worker: STORE_BATCH_JOBS, patience: Duration::from_secs(3) };
/// The part of `STORE_WRITES` that games cannot take from accounts and the operator.
pub const STORE_WRITES_RESERVED: usize = 256;
/// The part that styles and ignore lists cannot take from games either.
pub const STORE_WRITES_BEFORE_PREFERENCES: usize = 3584;
/// Players wait in a queue of their own, so only the operator can use more than a few.
pub const PASSWORD_JOBS: LaneLimits =
    LaneLimits { most: 256, with_worker: 1, patience: Duration::from_secs(90) };
/// The worker shares its time among all that it has, and answers long before the patience ends.
pub const SEARCH_JOBS: LaneLimits =
    LaneLimits { most: 2048, with_worker: 256, patience: Duration::from_secs(60) };
/// Room that an empty lane keeps.
pub const KEPT_JOBS: usize = 4;
/// Between tries of a write that the store has failed.
pub const STORE_RETRY_TIME: Duration = Duration::from_secs(1);
/// Between two starts of one worker, so that one that crashes at once is no busy loop.
pub const WORKER_RESTART_TIME: Duration = Duration::from_millis(500);
/// Then a worker with nothing to do is ended, and its memory is free again.
pub const WORKER_IDLE_TIME: Duration = Duration::from_secs(10);
/// A worker that owes a reply is looked at so often, and replaced if a signal has stopped it.
pub const WORKER_STOPPED_TIME: Duration = Duration::from_secs(15);
/// One that is silent this long is replaced in any case: before a search has failed for good.
pub const WORKER_SILENCE_TIME: Duration = Duration::from_secs(30);
/// The same for the store. A worn SD card can take a minute over one sync.
pub const STORE_SILENCE_TIME: Duration = Duration::from_secs(120);
/// Those two double with each hang in a row, up to this often, for a long migration on a Pi.
pub const SILENCE_DOUBLINGS: u32 = 5;
/// A worker's reply or an operator's order.
pub const LOCAL_MESSAGE_BYTES: usize = 1024 * 1024;

// Starting, reloading and stopping.

/// For the store's first answer. It may have a long journal to recover from an SD card.
pub const STORE_START_SECONDS: u64 = 60;
/// For a new binary to check the snapshot. Play goes on meanwhile.
pub const RELOAD_CHECK_TIME: Duration = Duration::from_secs(10);
/// A program that prints more than this instead is no server.
pub const RELOAD_CHECK_LINES: usize = 16;
/// A SIGHUP and the close of the terminal belong together if they are no further apart.
pub const HANG_UP_WINDOW: Duration = Duration::from_secs(2);
/// A snapshot is written and read in pieces of about this size.
pub const SNAPSHOT_BLOCK_BYTES: usize = 16 * 1024;
/// Twice as many as Linux allows a process descriptors: a higher slot in a snapshot is damage.
pub const SNAPSHOT_SLOTS: u32 = 1 << 21;
/// For goodbyes to get out.
pub const SHUTDOWN_TIME: Duration = Duration::from_secs(3);
/// For the store to take the next queued write: time to replace a stopped worker, or for a slow sync.
pub const SHUTDOWN_STORE_TIME: Duration = Duration::from_secs(40);
/// After `accept` has failed for want of memory or descriptors.
pub const ACCEPT_RETRY_TIME: Duration = Duration::from_millis(100);
/// At once; one more takes the place of the oldest.
pub const OPERATOR_CONNECTIONS: usize = 4;
/// For the answer to an order. A new password may queue behind a class that logs in.
pub const OPERATOR_ANSWER_SECONDS: u64 = 100;

// Games.

/// On a clock or for a move: enough for a bot on the same network.
pub const SHORTEST_TIME: Duration = Duration::from_millis(50);
/// Both players stay connected throughout, so more is a slip of the hand.
pub const LONGEST_TIME: Duration = Duration::from_secs(24 * 3600);
pub const LONGEST_INCREMENT: Duration = Duration::from_secs(3600);
/// They fill the largest board.
pub const OPENING_MOVES: usize = 42;
/// Pieces in an open race; the next racer opens another.
pub const RACE_SEATS: usize = 16;
/// Seats at a dice table that plays in turns.
pub const DICE_TABLE_SEATS: usize = 8;
/// Catches can prolong a race for ever, and a stored game must end: past this it is drawn.
pub const DICE_TABLE_ROLLS: usize = 2000;

// Tournaments.

/// Of one. Pairing a Swiss round takes memory that grows with the square of this.
pub const ENTRANTS: usize = 1024;
/// They stay in memory, finished or not, until they are deleted.
pub const TOURNAMENTS: usize = 200;
/// Of one: a round robin of 200. Ranking that many holds up the loop for about a millisecond.
pub const TOURNAMENT_GAMES: usize = 20_000;
/// Each takes about 100 bytes. Past this, none is created until one is deleted.
pub const TOURNAMENT_GAMES_IN_ALL: usize = 200_000;
pub const PAIRING_GAMES: u32 = 100;
pub const SWISS_ROUNDS: u32 = 100;
/// Of a tied pairing, after which the better seed goes on. Even, so that both begin as often.
pub const KNOCKOUT_EXTRA_GAMES: usize = 4;
/// The opening book knows no longer ones.
pub const TOURNAMENT_OPENING_MOVES: u32 = 8;
/// Different ones in a tournament: too many for a bot to prepare for.
pub const TOURNAMENT_OPENINGS: usize = 128;
/// The defaults of `--no-show` and `--length`.
pub const NO_SHOW_TIME: Duration = Duration::from_secs(60);
pub const ARENA_TIME: Duration = Duration::from_secs(30 * 60);
/// After so many, an entrant is withdrawn.
pub const NO_SHOWS: u8 = 2;
/// Any time among a tournament's options. In milliseconds it fits 32 bits.
pub const LONGEST_TOURNAMENT_WAIT: Duration = Duration::from_secs(30 * 24 * 3600);
/// A longer pause between rounds leaves time for other games.
pub const SHORT_PAUSE: Duration = Duration::from_secs(5 * 60);
/// In an arena, for more to finish, so that there is a choice of opponents.
pub const ARENA_WAIT: Duration = Duration::from_secs(1);
/// For entrants to come back after a restart, before any is a no-show.
pub const RESTART_GRACE_TIME: Duration = Duration::from_secs(10 * 60);
/// After a worker has failed, or while the store is far behind.
pub const TOURNAMENT_RETRY_TIME: Duration = Duration::from_millis(500);
/// Each may start a game, and so cost two writes.
pub const VISITS_PER_PASS: usize = 4;
/// Joining and withdrawing, each of which is a write to the store.
pub const ENTRIES: Rate = Rate { burst: 12, every: Duration::from_secs(5) };
/// With more pairings than this, the standings that are shown can be this old.
pub const FRESH_STANDINGS_PAIRINGS: usize = 1000;
pub const STANDINGS_AGE: Duration = Duration::from_millis(500);
/// On a page of tournaments, which takes two lines each.
pub const TOURNAMENT_ROWS: usize = 20;
/// On a page of pairings: with the longest names it still fits `UNSENT_BYTES`.
pub const PAIRINGS_PAGE_GAMES: usize = 200;
/// As many as a projector can show.
pub const TOURNAMENT_BOARDS: usize = 12;
/// A longer text makes a code too fine to be read across a room.
pub const QR_CODE_BYTES: usize = 200;
/// How often `start --wait` asks, and how long it bears with a server that does not answer.
pub const PROGRESS_PAUSE: Duration = Duration::from_millis(200);
pub const PROGRESS_PATIENCE: Duration = Duration::from_secs(30);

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

/// Rows on a page of the ladder.
pub const LADDER_ROWS: usize = 20;
/// Rows on a page of a player's history.
pub const HISTORY_ROWS: usize = 20;
/// Points in the graph of a rating: more than a phone's screen tells apart.
pub const RATING_POINTS: usize = 200;
/// The newest games that those points are taken from. Each costs two lookups, which logins wait for.
pub const RATING_POINTS_GAMES: usize = 1000;
/// Moves on a page of a replay in text: any board game whole, and a long race in parts.
pub const REPLAY_PAGE_MOVES: usize = 100;
/// Writes that share one sync; more would keep a login waiting behind them.
pub const STORE_BATCH_JOBS: usize = 128;
/// The wait for the database's lock, which the worker from before a reload may still hold.
pub const STORE_BUSY_SECONDS: u64 = 5;
/// SQLite's own cache: enough for one job's pages, as the kernel caches the file anyway.
pub const STORE_CACHE_KIB: u32 = 96;
/// The same while a migration rewrites whole tables.
pub const STORE_MIGRATION_CACHE_KIB: u32 = 8 * 1024;
/// A database up to this size is checked page by page when opened; a larger one would delay the start.
pub const STORE_CHECKED_BYTES: u64 = 16 * 1024 * 1024;

// The computer.

/// The one table that all searches share: with it the worker stays within 32 MiB.
pub const SEARCH_TABLE_BYTES: usize = 28 << 20;
/// One search's turn, and so the longest that an easy level waits: a few milliseconds.
pub const SEARCH_TURN_NODES: u64 = 20_000;
/// How long a player waits for a proven move before getting the best one found.
pub const SEARCH_TIME: Duration = Duration::from_secs(5);

// Reviews.

/// Unfinished ones, of all players. Each player can have one of a game and one of a position.
pub const WAITING_REVIEWS: usize = 1024;
/// Search turns, after which the next player's review goes on. Most games need fewer.
pub const REVIEW_SLICE_TURNS: u32 = 10;
/// The computer's moves go first, but after so many of their turns a review gets one.
pub const TURNS_BEFORE_A_REVIEW: u32 = 7;
/// With more writes waiting, a review is not kept: it can be worked out again, and a game cannot.
pub const WRITES_BEFORE_A_REVIEW: usize = 256;
