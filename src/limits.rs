//! Every bound, with its reason. Units are in the names or the types.

use std::time::Duration;

// Input.

/// The longest name: room for any script, yet short enough to show on a screen. A character takes
/// up to four bytes.
pub const NAME_CHARACTERS: usize = 32;
/// Normalising text stops at this length, which no words of a command reach. One character can grow
/// to eighteen.
pub const NORMALIZED_CHARACTERS: usize = 160;
/// Combining marks on one letter of a name or a chat message. This is enough for any script, and
/// more would smear over other lines.
pub const MARKS_IN_A_ROW: usize = 4;
/// The longest typed line, or frame on the dice port.
pub const LINE_BYTES: usize = 512;
/// A peer that sends this much with no line end is not speaking our protocol.
pub const ENDLESS_LINE_BYTES: usize = 64 * 1024;
/// The longest JSON line or WebSocket message. It fits a full line of chat with every character
/// escaped.
pub const JSON_MESSAGE_BYTES: usize = 4096;
/// An HTTP request's first line and headers: room for three of the largest cookies, which other
/// services on the host may have set.
pub const HTTP_HEAD_BYTES: usize = 16 * 1024;
/// Headers in a request; a browser behind two proxies sends about thirty.
pub const HTTP_HEADERS: usize = 64;

// Connections.

/// The default of `--max-per-address`. A whole school may share one address.
pub const CONNECTIONS_PER_ADDRESS: u32 = 1024;
/// Descriptors kept from players, for starting workers, for the operator and for a reload.
pub const RESERVED_DESCRIPTORS: usize = 10;
/// A chain of certificates and its key together. A usual chain has 4 KiB.
pub const IDENTITY_BYTES: usize = 64 * 1024;
/// The life of the server's own certificate. Apple's systems refuse one of more than 825 days.
pub const OWN_CERTIFICATE_TIME: Duration = Duration::from_secs(820 * 24 * 3600);
/// The listen backlog is large because a class connects all at once. The kernel cuts it to
/// `somaxconn`.
pub const LISTEN_BACKLOG: i32 = 65_535;
/// A socket's send buffer, which the kernel doubles. By default it would grow to megabytes for a
/// client that does not read.
pub const SEND_BUFFER_BYTES: usize = 32 * 1024;
/// The silence before TCP's first keepalive probe, and the time between probes.
pub const KEEPALIVE_SECONDS: (u64, u64) = (8, 4);
/// TCP gives up on a probe or on data that is not acknowledged for this long. Data that is sent in
/// a silence starts the wait anew, so twice this must be within `SILENCE_TIME`.
pub const UNACKNOWLEDGED_TIME: Duration = Duration::from_secs(28);
/// A connection that has gone silent is noticed within this time.
pub const SILENCE_TIME: Duration = Duration::from_secs(60);
/// Output that may wait for a client that is already behind. With more, the client is dropped.
pub const UNSENT_BYTES: usize = 64 * 1024;
/// A client with more unsent output than this misses chatter, so that nobody can get another client
/// dropped.
pub const UNSENT_BYTES_FOR_CHATTER: usize = 8 * 1024;
/// Unsent output of all clients together: a small part of a Pi's memory.
pub const UNSENT_BYTES_IN_ALL: usize = 32 * 1024 * 1024;
/// A client that accepts nothing for this long is dropped.
pub const STALL_TIME: Duration = Duration::from_secs(30);
/// How long an HTTP request may take to arrive whole.
pub const HTTP_REQUEST_TIME: Duration = Duration::from_secs(10);
/// How long a kept-alive connection waits for its next request. A browser asks for the page's files
/// within this time, and a class's idle connections soon make room.
pub const KEEP_ALIVE_TIME: Duration = Duration::from_secs(5);
/// How long the server waits after a goodbye for the client to close first. Closing on unread input
/// would reset the connection, and the goodbye could be lost.
pub const LINGER_TIME: Duration = Duration::from_secs(2);
/// Connections that may linger at once. Any further one is closed immediately.
pub const LINGERING: usize = 256;
/// The time between sweeps that ping each WebSocket that was sent nothing since the last sweep. A
/// reload can stretch the silence to three periods, still well within a proxy's usual timeout of a
/// minute.
pub const PING_SWEEP_TIME: Duration = Duration::from_secs(14);
/// A WebSocket that has sent nothing at so many sweeps gets a ping too, and at twice as many it is
/// closed. Behind a proxy, TCP cannot tell that it has gone.
pub const SILENT_SWEEPS: u8 = 2;
/// How many spare buffers are pooled, and the size in bytes of the largest that is kept.
pub const POOLED_BACKLOGS: (usize, usize) = (16, 1024);

// One pass of the loop. Whatever exceeds its share goes on in the next.

/// A pass, or a delay in waking, that is longer than this is a pause of the server's own.
pub const PAUSE_THRESHOLD: Duration = Duration::from_millis(100);
/// Sockets that one poll reports. Each may bring a move, and a pass answers them all.
pub const EVENTS_PER_PASS: usize = 32;
pub const DEADLINES_PER_PASS: usize = 32;
/// The size of one read from one connection.
pub const READ_BYTES: usize = 4096;
/// The work that one pass does for clients who are not moving, and one turn for any client. Work is
/// counted in about a microsecond of a desktop's time; `net/turns.rs` has the prices.
pub const WORK_PER_PASS: u32 = 24;
/// The work for clients who are not moving in one millisecond, while a worker has a job. The loop
/// and the worker may share a core.
pub const WORK_PER_MILLISECOND: u32 = 200;
/// Replies taken from one worker.
pub const REPLIES_PER_PASS: usize = 2;
/// The pass ends once there is this much to write. The shared buffer keeps this size.
pub const OUTPUT_BYTES_PER_PASS: usize = 48 * 1024;
/// Watchers of a crowded game, or recipients of chat, served in one pass. Each costs a write, which
/// delays moves.
pub const LISTENERS_PER_PASS: usize = 4;
/// Players examined in one pass to find the recipients of chat.
pub const SKIPS_PER_PASS: usize = 512;
pub const SUMMARIES_PER_PASS: usize = 2;
/// Games examined in one pass for the next batch of checkpoints. Together they take as long as a
/// few moves.
pub const CHECKPOINTS_PER_PASS: usize = 32;

// The full screen. Its state takes no more than 2 KB per client.

/// How long a terminal has to agree to character mode: a round trip on a poor mobile network.
pub const NEGOTIATION_TIME: Duration = Duration::from_millis(1500);
/// An ESC with nothing behind it for this long is the Escape key.
pub const ESCAPE_KEY_TIME: Duration = Duration::from_millis(100);
/// The operator's limit for a move is counted down only this near its end, so that a game in which
/// nobody moves does not wake the server.
pub const SCREEN_COUNTDOWN_TIME: Duration = Duration::from_secs(30);
/// An Enter that arrives this soon after a board appears was pressed before the player saw it.
pub const SCREEN_REACTION_TIME: Duration = Duration::from_millis(500);
/// The space that the log, the history and the input line share. It fits the longest chat message,
/// or a dozen usual lines.
pub const SCREEN_TEXT_BYTES: usize = 792;
/// Private talk and a game's talk each keep this much of `SCREEN_TEXT_BYTES`, however busy the lobby.
pub const SCREEN_THREAD_BYTES: usize = 160;
/// The history's share of `SCREEN_TEXT_BYTES`. The latest command is kept however long it is.
pub const SCREEN_HISTORY_BYTES: usize = 200;
/// The space for the players' names: all that fits beside a board, or a short form of each name in
/// a race.
pub const SCREEN_NAMES_BYTES: usize = 128;
/// The longest command that is remembered for scrolling its output. The output of a longer one does
/// not scroll.
pub const SCREEN_PAGE_COMMAND_BYTES: usize = 80;
/// Full screens painted in one pass. Each costs about as much as a few moves.
pub const SCREENS_PER_PASS: usize = 8;

// The hall.

/// A rate limit as a token bucket: it holds `burst` tokens, and gains one each `every`.
#[derive(Clone, Copy, Debug)]
pub struct Rate {
    pub burst: u32,
    pub every: Duration,
}

/// The default of `--move-seconds`.
pub const MOVE_SECONDS: u64 = 300;
/// How long a client has to give a name or a password.
pub const NAMING_TIME: Duration = Duration::from_secs(120);
/// How long a player has to answer an invitation or an offer of a rematch.
pub const INVITATION_TIME: Duration = Duration::from_secs(60);
/// How long a player has to answer a challenge. It is longer than for an invitation, as the player
/// may be reading or watching something else.
pub const CHALLENGE_TIME: Duration = Duration::from_secs(120);
/// How long a link is valid. It starts a game without asking, so its host must still be expecting
/// one.
pub const LINK_TIME: Duration = Duration::from_secs(30 * 60);
/// How long an account or a browser has to come back after a lost connection.
pub const COME_BACK_TIME: Duration = Duration::from_secs(60);
/// A player's tabs besides the one that plays. A teacher needs two or three.
pub const COMPANIONS: usize = 16;
/// How long a browser's tab can come back without a password, after its connection has ended.
pub const VISIT_TIME: Duration = Duration::from_secs(2 * 3600);
/// How often the stored visits of connected browsers are extended, for the case of a power cut.
pub const VISIT_RENEWAL_TIME: Duration = Duration::from_secs(15 * 60);
/// Visits in the store. Past this, the guests' that expire first make room.
pub const STORED_VISITS: u32 = 16_384;
/// Visits in one write, and the visits that wait for a write. Past that, no more are saved.
pub const VISITS_PER_WRITE: (usize, usize) = (128, 4096);
/// Disconnected players whose places are held. Past this, players from the address that has the
/// most lose theirs.
pub const AWAY_PLAYERS: usize = 4096;
/// Results held for players who were away, at about 400 bytes each. When the limit is reached, the
/// older half is dropped.
pub const UNDELIVERED_RESULTS: usize = 1024;
/// Results held for watchers who were away: more than a class ends in a few minutes.
pub const WATCHED_RESULTS: usize = 64;
/// Results that are also held for a minute because their players may have gone silent: those of
/// several classes.
pub const RESULTS_IN_DOUBT: usize = 256;
/// The time between two checkpoints of the games under way. A power cut can lose this much play,
/// and each checkpoint costs one sync of an SD card.
pub const CHECKPOINT_INTERVAL: Duration = Duration::from_secs(1);
/// How long the players of an adjourned game have to come back, from the start of the server.
pub const ADJOURNED_TIME: Duration = Duration::from_secs(30 * 60);
/// A player is warned this long before a move is due, or at half of the time if that is later.
pub const TIME_WARNING: Duration = Duration::from_secs(30);
/// Where players have chosen their time, a warning with less notice than this is left out: it would
/// only distract them.
pub const SHORTEST_WARNING: Duration = Duration::from_secs(5);
/// Offers of a draw and requests for a takeback by one player, not counting those accepted.
pub const OFFERS_PER_GAME: u8 = 3;
/// The rate of failed invitations. Only one that is refused, lapses or is withdrawn counts.
pub const INVITATIONS: Rate = Rate { burst: 5, every: Duration::from_secs(10) };
pub const TALK: Rate = Rate { burst: 8, every: Duration::from_secs(1) };
/// The rate of searches among players or games. Each scans every name, and the page sends one for
/// each letter typed.
pub const NAME_SEARCHES: Rate = Rate { burst: 30, every: Duration::from_millis(200) };
/// The rate at which one account's games are stored. The burst fits several times in
/// `STORE_WRITES`.
pub const STORED_GAMES: Rate = Rate { burst: 1000, every: Duration::from_millis(100) };
/// Registrations and changes of password under one name.
pub const NEW_PASSWORDS: Rate = Rate { burst: 10, every: Duration::from_secs(10) };
/// The rate of wrong passwords on one connection. It refills more slowly than `GUESSES_AT_ACCOUNT`,
/// so a client that keeps guessing stays over its limit.
pub const WRONG_PASSWORDS: Rate = Rate { burst: 20, every: Duration::from_secs(20) };
/// A connection with this many wrong passwords is treated as a guesser, not as the owner.
pub const TYPING_ERRORS: u32 = 3;
/// The rate of wrong passwords for one account. The last try of the burst is reserved for the
/// owner.
pub const GUESSES_AT_ACCOUNT: Rate = Rate { burst: 5, every: Duration::from_secs(15) };
/// A password that follows a wrong one from its address this soon is taken for the same guesser's,
/// who may have reconnected. A person needs longer to type it again.
pub const GUESSER_RETURNS: Rate = Rate { burst: 8, every: Duration::from_secs(2) };
/// The rate of registrations from one address other than loopback. Any school fits in the burst,
/// and further ones wait their turn.
pub const REGISTRATIONS: Rate = Rate { burst: 2000, every: Duration::from_secs(1) };
/// When players leave, what they had used of their rate limits is charged to their address at this
/// rate. Past it, guests from that address wait.
pub const DEPARTED_GUEST_DEBT: Rate = Rate { burst: 32, every: Duration::from_millis(100) };
/// The longest that `DEPARTED_GUEST_DEBT` makes a guest wait.
pub const GUEST_WAIT: Duration = Duration::from_secs(3);
/// Players' password jobs in flight. With two, the next is ready when the worker finishes one.
pub const PASSWORDS_AT_ONCE: usize = 2;
/// How often somebody in the queue for passwords is told how many are ahead.
pub const QUEUE_NOTICE_TIME: Duration = Duration::from_secs(5);
/// Places in the password queue for clients that have hung up. A script may close its sending side
/// and still read.
pub const HUNG_UP_IN_QUEUE: usize = 64;
/// The rate at which games and hints may be given up while the computer thinks.
pub const ABANDONED_SEARCHES: Rate = Rate { burst: 10, every: Duration::from_secs(5) };
/// Names of several words that `tell` still knows after their players have left.
pub const DEPARTED_NAMES: usize = 128;
/// The partners in private talk that the hall remembers for a terminal, to warn it of a namesake.
pub const PARTNERS_EACH: usize = 32;
/// Entries in the ledger, each of which records the use of one rate limit.
pub const LEDGER_ENTRIES: usize = 16_384;
/// Room in the queue of happenings: more than the end of a full race publishes.
pub const HAPPENINGS: usize = 2 * RACE_SEATS;
/// Registered accounts. The loop keeps 16 or 24 bytes for each.
pub const ACCOUNTS: usize = 1_000_000;
pub const IGNORED_NAMES: usize = 64;
/// Devices on which one account stays logged in. A further one logs the oldest out.
pub const LOGIN_TOKENS: u32 = 8;
/// How long a login token lasts. A player types the password once a month, and a lost phone does
/// not stay logged in for ever.
pub const LOGIN_TOKEN_TIME: Duration = Duration::from_secs(30 * 24 * 60 * 60);
/// The rate of writes to one account's style, ignore list and login tokens, each of which costs a
/// sync. The burst is enough to fill the ignore list.
pub const SAVED_PREFERENCES: Rate = Rate { burst: 80, every: Duration::from_secs(2) };
/// Watchers of one game.
pub const WATCHERS: usize = 4096;
/// Messages still being delivered to a large lobby. Past this, only players who have been quiet can
/// add more, up to four times as many.
pub const BROADCASTS: usize = 32;
/// Challenges that one player may have open. They are charged only when they fail, so this must not
/// exceed the burst of `INVITATIONS`.
pub const CHALLENGES_SENT: usize = 5;
/// Open challenges to one player. A whole class may challenge its teacher.
pub const CHALLENGES_RECEIVED: usize = 32;
pub const LINKS_EACH: usize = 4;
/// Links whose hosts have gone and may return. Each takes about 250 bytes.
pub const ORPHANED_LINKS: usize = 2048;
/// Waiting players that pairing may skip because one of the two ignores the other.
pub const PAIRING_CANDIDATES: usize = 64;
pub const PAGE_ROWS: usize = 100;
/// The names in one request. It takes the largest race, and the rows that a live list loses at once.
pub const NAMES_ASKED: usize = 32;
/// Names in a list of partners: a few lines of a terminal.
pub const PARTNER_NAMES: usize = 20;
/// Rows of the live lobby.
pub const SUMMARY_PLAYERS: usize = 48;
pub const SUMMARY_GAMES: usize = 16;
/// The least time between two updates of the live lobby.
pub const FEED_PAUSE: Duration = Duration::from_millis(250);
/// The least time between two updates of the live lobby, per client that follows it.
pub const FEED_PAUSE_EACH: Duration = Duration::from_millis(2);

// Admin commands.

/// The longest name of a group.
pub const GROUP_CHARACTERS: usize = 32;
/// The longest notice of a group.
pub const NOTICE_CHARACTERS: usize = 400;
/// The work on a group's progress between which logins are served. Passing over a game costs 1.
pub const PROGRESS_SLICE_COST: i32 = 1000;
/// What it costs beyond that to find a game's mistakes, or to look up a pupil.
pub const PROGRESS_GAME_COST: i32 = 24;
/// Rows in one part of a long list. A part passes through the loop whole, so moves wait for it.
pub const LISTING_ROWS: usize = 100;
/// A part of a list also ends once it holds this many bytes of moves or of chat.
pub const LISTING_BYTES: usize = 8 * 1024;
/// Stored games examined for one part of a list. Logins wait meanwhile.
pub const LISTING_SEARCH: i64 = 2000;
/// An export gives ranks down to this one: each part has to count them anew.
pub const EXPORTED_RANKS: i64 = 10_000;
/// The largest class list. In Base64 it must fit `LOCAL_MESSAGE_BYTES`.
pub const CLASS_LIST_BYTES: usize = 512 * 1024;
/// Names in one class list: enough for a large school.
pub const CLASS_LIST_NAMES: u32 = 3000;
/// Names in a class list sent from the page, where all the passwords must fit `UNSENT_BYTES`.
pub const ORGANIZER_LIST_NAMES: u32 = 600;
/// Bad rows of a class list that are reported. A list with more is probably the wrong file.
pub const CLASS_LIST_FAULTS: usize = 20;
/// Rows of a class list, with those that are left out. All of them must fit one reply.
pub const CLASS_LIST_ROWS: usize = 6000;
/// Columns of a class list that are looked at. A school's widest export has fewer.
pub const CLASS_LIST_COLUMNS: usize = 200;
/// The unpacked size of a workbook, which holds 3,000 rows of 100 columns.
pub const WORKBOOK_UNPACKED_BYTES: u64 = 16 * 1024 * 1024;
/// Cells of a sheet, from its corner to the last that is filled.
pub const WORKBOOK_CELLS: u64 = 500_000;
/// Sheets of a workbook: one for each class of a large school.
pub const WORKBOOK_SHEETS: usize = 100;
/// The memory of the process that reads a workbook: a small part of a Pi's.
pub const WORKBOOK_MEMORY_BYTES: u64 = 96 * 1024 * 1024;
/// The time to read a workbook. Logins wait meanwhile.
pub const WORKBOOK_TIME: Duration = Duration::from_secs(3);
/// Rows that may come before the header of a class list.
pub const CLASS_LIST_TITLE_ROWS: usize = 30;
/// The most bans, and the most mutes: more than any school needs, yet few enough to list at once.
pub const BANS: usize = 1000;
/// Lines of chat held in memory in case of a report: in all, per speaker, and per speaker and
/// audience. The separate limits keep anyone from flushing out the evidence by talking.
pub const RECENT_LINES: (usize, usize, usize) = (1024, 64, 5);
/// How long a line of chat can be reported: about one lesson.
pub const RECENT_TIME: Duration = Duration::from_secs(3600);
/// Open reports: in all, and of one reporter. Guests cannot take the second half.
pub const REPORTS: (usize, usize) = (512, 8);
/// Lines that wait for the talk log. More are not logged.
pub const UNLOGGED_LINES: usize = 1024;
/// The size of the talk log for what accounts say, and again for what guests say, whose names cost
/// nothing. It holds some 60,000 ordinary lines, and trimming it sorts it in memory.
pub const TALK_LOG_BYTES: u32 = 8 * 1024 * 1024;
/// A logged line counts this much beyond its text, for its names, its numbers and its index entry.
pub const TALK_LINE_BYTES: u32 = 100;

// Automatic backups.

pub const DAY_SECONDS: u64 = 24 * 3600;
/// A backup is kept this long: enough to notice a loss, yet a forgotten name soon leaves the disk.
pub const BACKUP_KEPT_SECONDS: u64 = 14 * DAY_SECONDS;
/// The newest backup is renewed at this age though nothing has changed. So it can expire like any
/// other, and still has a week left when a mistake ends a quiet time.
pub const BACKUP_RENEWED_SECONDS: u64 = BACKUP_KEPT_SECONDS / 2;
/// The most backups. Only a clock that is wrong again and again leads to so many.
pub const BACKUPS: usize = 32;
/// Backups take at most one part in this many of the disk, which other programs share.
pub const BACKUP_DISK_PARTS: u64 = 10;
/// Backups leave this much free, beyond the room to rewrite the database: weeks of a school's games.
pub const BACKUP_SPARED_BYTES: u64 = 64 * 1024 * 1024;
/// The time between two rounds of backups. Most only list a folder, but one that fails may copy.
pub const BACKUP_ROUND_SECONDS: u64 = 600;
/// How often the store's worker looks at a round that is under way, and otherwise at the clock.
pub const BACKUP_POLL_TIMES: (Duration, Duration) =
    (Duration::from_millis(100), Duration::from_secs(60));

// Workers.

/// The limits of the queue for one kind of job.
#[derive(Clone, Copy, Debug)]
pub struct LaneLimits {
    /// The most jobs in the queue. Further ones are refused.
    pub most: usize,
    /// The most jobs sent to the worker and not yet answered. Unsent jobs can still be withdrawn.
    pub with_worker: usize,
    /// After this long the requester is told that the job has failed, or that a write is late.
    pub patience: Duration,
}

/// Few are with the worker at a time, so that a login or a write has few to wait for.
pub const STORE_READS: LaneLimits =
    LaneLimits { most: 2048, with_worker: 1, patience: Duration::from_secs(5) };
pub const STORE_LOGINS: LaneLimits = LaneLimits { with_worker: 4, ..STORE_READS };
pub const STORE_WRITES: LaneLimits =
    LaneLimits { most: 4096, with_worker: STORE_BATCH_JOBS, patience: Duration::from_secs(3) };
/// The part of `STORE_WRITES` that games cannot take from accounts and the operator.
pub const STORE_WRITES_RESERVED: usize = 256;
/// The part of `STORE_WRITES` that preferences and puzzles cannot use, so that games have room.
pub const STORE_WRITES_BEFORE_PREFERENCES: usize = 3584;
/// Players wait in a queue of their own, so only the operator can have more than a few password
/// jobs.
pub const PASSWORD_JOBS: LaneLimits =
    LaneLimits { most: 256, with_worker: 1, patience: Duration::from_secs(90) };
/// The search worker shares its time among all its jobs, and answers long before `patience` ends.
pub const SEARCH_JOBS: LaneLimits =
    LaneLimits { most: 2048, with_worker: 256, patience: Duration::from_secs(60) };
/// The capacity that an empty job queue keeps.
pub const KEPT_JOBS: usize = 4;
/// The time between tries of a write that the store has failed.
pub const STORE_RETRY_TIME: Duration = Duration::from_secs(1);
/// The least time between two starts of a worker, so that repeated crashes are no busy loop.
pub const WORKER_RESTART_TIME: Duration = Duration::from_millis(500);
/// A job that has been alone with a worker at its death fails, if it has seen so many deaths.
pub const WORKER_DEATHS_PER_JOB: u8 = 2;
/// Workers with a job that get next to no processor time for this long are starved.
pub const STARVATION_WINDOW: Duration = Duration::from_millis(8);
/// The same, in windows, where it is the loop that leaves them none.
pub const STARVATION_WINDOWS_BY_LOOP: u32 = 25;
/// Starved workers then run at normal priority for this long.
pub const PROMOTION_TIME: Duration = Duration::from_secs(5);
/// A worker that is idle for this long is ended, which frees its memory.
pub const WORKER_IDLE_TIME: Duration = Duration::from_secs(10);
/// A worker that owes a reply is checked this often, and replaced if a signal has stopped it.
pub const WORKER_STOPPED_TIME: Duration = Duration::from_secs(15);
/// A worker that owes a reply and is silent this long is replaced, before a search has failed for
/// good.
pub const WORKER_SILENCE_TIME: Duration = Duration::from_secs(30);
/// The store's worker is replaced after this long a silence. A worn SD card can take a minute over
/// one sync.
pub const STORE_SILENCE_TIME: Duration = Duration::from_secs(120);
/// The silence allowed to a worker doubles with each hang in a row, up to this many times, so that
/// a long migration on a Pi can finish.
pub const SILENCE_DOUBLINGS: u32 = 5;
/// The longest reply from a worker, or command from an operator.
pub const LOCAL_MESSAGE_BYTES: usize = 1024 * 1024;

// Starting, reloading and stopping.

/// How long the store has for its first answer. It may have a long journal to recover from an SD
/// card.
pub const STORE_START_SECONDS: u64 = 60;
/// How long a new binary has to check the snapshot. Play goes on meanwhile.
pub const RELOAD_CHECK_TIME: Duration = Duration::from_secs(10);
/// A binary that prints more lines than this in place of its verdict is not a Parlor server.
pub const RELOAD_CHECK_LINES: usize = 16;
/// A SIGHUP and the close of the terminal belong together if they are no further apart.
pub const HANG_UP_WINDOW: Duration = Duration::from_secs(2);
/// A snapshot is written and read in pieces of about this size.
pub const SNAPSHOT_BLOCK_BYTES: usize = 16 * 1024;
/// A higher slot number in a snapshot means damage: this is twice the descriptors that Linux allows
/// a process.
pub const SNAPSHOT_SLOTS: u32 = 1 << 21;
/// How long a stopping server waits for its goodbyes to be sent.
pub const SHUTDOWN_TIME: Duration = Duration::from_secs(3);
/// How long a stopping server waits for the store to take the next queued write. It allows for
/// replacing a stopped worker, or for a slow sync.
pub const SHUTDOWN_STORE_TIME: Duration = Duration::from_secs(40);
/// The pause after `accept` has failed for want of memory or descriptors.
pub const ACCEPT_RETRY_TIME: Duration = Duration::from_millis(100);
/// Operators connected at once. A further connection replaces the oldest.
pub const OPERATOR_CONNECTIONS: usize = 4;
/// How long an admin command waits for its answer. A new password may queue behind a class that
/// logs in.
pub const OPERATOR_ANSWER_SECONDS: u64 = 100;

// Games.

/// The shortest time on a clock or for a move: enough for a bot on the same network.
pub const SHORTEST_TIME: Duration = Duration::from_millis(50);
/// The longest time on a clock or for a move. Both players stay connected throughout, so more must
/// be a typing error.
pub const LONGEST_TIME: Duration = Duration::from_secs(24 * 3600);
pub const LONGEST_INCREMENT: Duration = Duration::from_secs(3600);
/// The longest opening: enough moves to fill the largest board.
pub const OPENING_MOVES: usize = 42;
/// Pieces in an open race; the next racer opens another.
pub const RACE_SEATS: usize = 16;
/// Seats at a dice table that plays in turns.
pub const DICE_TABLE_SEATS: usize = 8;
/// Catches can prolong a race for ever, and a stored game must end: past this it is drawn.
pub const DICE_TABLE_ROLLS: usize = 2000;

// Tournaments.

/// Entrants of one tournament. Pairing a Swiss round takes memory that grows with the square of
/// this.
pub const ENTRANTS: usize = 1024;
/// Tournaments, finished or not. Of a finished one, memory holds only a line for the list.
pub const TOURNAMENTS: usize = 200;
/// Games of one tournament: enough for a round robin of 200. The store ranks that many in some
/// tens of milliseconds.
pub const TOURNAMENT_GAMES: usize = 20_000;
/// Games of all tournaments, at about 100 bytes each. Past this, no tournament is created until one
/// is deleted.
pub const TOURNAMENT_GAMES_IN_ALL: usize = 200_000;
pub const PAIRING_GAMES: u32 = 100;
pub const SWISS_ROUNDS: u32 = 100;
/// Extra games for a tied knockout pairing, after which the better seed goes on. The number is
/// even, so that both players begin equally often.
pub const KNOCKOUT_EXTRA_GAMES: usize = 4;
/// The longest opening in a tournament. The opening book goes no deeper.
pub const TOURNAMENT_OPENING_MOVES: u32 = 8;
/// Different openings in one tournament: too many for a bot to prepare for.
pub const TOURNAMENT_OPENINGS: usize = 128;
/// The defaults of `--no-show` and `--length`.
pub const NO_SHOW_TIME: Duration = Duration::from_secs(60);
pub const ARENA_TIME: Duration = Duration::from_secs(30 * 60);
/// An entrant is withdrawn after this many no-shows.
pub const NO_SHOWS: u8 = 2;
/// The longest time in any option of a tournament. In milliseconds it fits 32 bits.
pub const LONGEST_TOURNAMENT_WAIT: Duration = Duration::from_secs(30 * 24 * 3600);
/// If the pause between rounds is longer than this, entrants have time for other games.
pub const SHORT_PAUSE: Duration = Duration::from_secs(5 * 60);
/// How long an arena waits for more games to finish, so that there is a choice of opponents.
pub const ARENA_WAIT: Duration = Duration::from_secs(1);
/// How long entrants have to come back after a restart, before any counts as a no-show.
pub const RESTART_GRACE_TIME: Duration = Duration::from_secs(10 * 60);
/// How long a tournament waits to try again after a worker has failed, or while the store is far
/// behind.
pub const TOURNAMENT_RETRY_TIME: Duration = Duration::from_millis(500);
/// Entrants handled in one pass. Each may start a game, and so cost two writes.
pub const VISITS_PER_PASS: usize = 4;
/// The rate of joining and withdrawing, each of which is a write to the store.
pub const ENTRIES: Rate = Rate { burst: 12, every: Duration::from_secs(5) };
/// The loop ranks a tournament of up to this many games itself. The store ranks a larger one, whose
/// standings can be `STANDINGS_AGE_EACH` old for each game while it runs.
pub const GAMES_RANKED_ON_THE_LOOP: usize = 1000;
pub const STANDINGS_AGE_EACH: Duration = Duration::from_micros(100);
/// Pairings of a round robin that are made at a time.
pub const PAIRINGS_MADE_AT_ONCE: usize = 128;
/// Pairings in one reply, while a finished tournament is read back from the store.
pub const PAIRINGS_READ_AT_ONCE: u32 = 500;
/// Finished tournaments that stay in memory, for `FINISHED_KEPT_TIME` after the last look at them.
pub const FINISHED_KEPT: usize = 2;
pub const FINISHED_KEPT_TIME: Duration = Duration::from_secs(30);
/// Large finished tournaments that can be half read at a time.
pub const HALF_READ_TOURNAMENTS: usize = 4;
/// Groups in one tournament.
pub const TEAMS: usize = 16;
/// How long the seat of somebody who walks out of a tournament game is kept, in case the opponent
/// leaves too because the lesson is over.
pub const LEAVING_TIME: Duration = Duration::from_secs(8);
/// How long a room may be empty before its tournament adjourns, unless `--no-show` is shorter.
pub const EMPTY_ROOM_TIME: Duration = Duration::from_secs(60);
/// A room is empty once this many have gone for each who is still here.
pub const GONE_FOR_EACH_STRAGGLER: usize = 4;
/// How long a Swiss that had too few to pair waits for more, unless `--no-show` is shorter.
pub const GATHERING_TIME: Duration = Duration::from_secs(15);
/// An arena that has used a quarter of its games slows its quickest entrants down, so that the rest
/// last its time. An entrant's first games, up to this many, are never slowed.
pub const UNPACED_ARENA_GAMES: usize = 8;
/// A tournament is paused when the worker has left its pairing job unanswered so often in a row.
pub const PAIRING_FAILURES: u8 = 2;
/// Names in the list of those whom a round waits for.
pub const AWAITED_NAMES: usize = 12;
/// Rows of a scoreboard: a whole class. The follower's own row comes on top of them.
pub const SCOREBOARD_ROWS: usize = 40;
/// The least time between two updates of a tournament's screen. An entrant's screen also waits
/// `SCOREBOARD_PAUSE_EACH` for each client that follows any tournament.
pub const SCOREBOARD_PAUSE: Duration = Duration::from_millis(500);
pub const SCOREBOARD_PAUSE_EACH: Duration = Duration::from_millis(10);
/// Tournaments on one page of the list. Each takes two lines.
pub const TOURNAMENT_ROWS: usize = 20;
/// Games on one page of pairings. With the longest names the page still fits `UNSENT_BYTES`.
pub const PAIRINGS_PAGE_GAMES: usize = 200;
/// Live boards shown of one tournament: as many as fit on a projector.
pub const TOURNAMENT_BOARDS: usize = 12;
/// The longest text in a QR code. More would make the code too fine to scan across a room.
pub const QR_CODE_BYTES: usize = 200;
/// How often `start --wait` asks, and how long it bears with a server that does not answer.
pub const PROGRESS_PAUSE: Duration = Duration::from_millis(200);
pub const PROGRESS_PATIENCE: Duration = Duration::from_secs(30);

// The bundled clients.

/// Tables that `parlor load` has joining at once: few enough for any listen backlog.
pub const LOAD_JOINING_TABLES: usize = 48;
/// Reads of one socket in a row. No reply is this long, and the other players must have their turn.
pub const LOAD_READS_IN_A_ROW: usize = 64;
/// The longest line that `parlor load` accepts from the server, relayed chat included.
pub const LOAD_LINE_BYTES: usize = 4096;
/// Different errors that a load test lists; the rest are only counted.
pub const LOAD_ERROR_CAUSES: usize = 10;
/// The longest frame that `parlor dice` accepts. It fits the greeting of the longest track with
/// every seat taken, yet is less than any two bytes of text read as a frame's length.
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
/// The graph of a rating covers this many of the newest games. Each costs two lookups, which delay
/// logins.
pub const RATING_POINTS_GAMES: usize = 1000;
/// Moves on a page of a replay in text: any board game whole, and a long race in parts.
pub const REPLAY_PAGE_MOVES: usize = 100;
/// Writes that share one sync; more would keep a login waiting behind them.
pub const STORE_BATCH_JOBS: usize = 128;
/// The wait for the database's lock, which the worker from before a reload may still hold.
pub const STORE_BUSY_SECONDS: u64 = 5;
/// SQLite's own cache: enough for one job's pages, as the kernel caches the file anyway.
pub const STORE_CACHE_KIB: u32 = 96;
/// SQLite's cache while a migration rewrites whole tables.
pub const STORE_MIGRATION_CACHE_KIB: u32 = 8 * 1024;
/// A database up to this size is checked page by page when opened. Checking a larger one would
/// delay the start.
pub const STORE_CHECKED_BYTES: u64 = 16 * 1024 * 1024;

// The computer.

/// The transposition table that all searches share. With it the worker stays within 32 MiB.
pub const SEARCH_TABLE_BYTES: usize = 28 << 20;
/// Nodes in one search's turn. They take a few milliseconds, which is the longest that an easy
/// level waits.
pub const SEARCH_TURN_NODES: u64 = 20_000;
/// How long a player waits for a proven move before getting the best one found.
pub const SEARCH_TIME: Duration = Duration::from_secs(5);

// Puzzles and homework.

/// `puzzle mine` looks for lessons in so many of an account's latest games.
pub const GAMES_WITH_LESSONS: u32 = 20;
/// The solved lessons that are remembered of one player: more than those games can hold.
pub const SOLVED_LESSONS: usize = 512;
/// Homework of one group: two a week for a school year.
pub const HOMEWORK_PER_GROUP: usize = 100;
/// Puzzles in one piece of homework. Every theme has at least twice as many.
pub const HOMEWORK_PUZZLES: u8 = 50;
pub const HOMEWORK_NAME_CHARACTERS: usize = 40;
/// Unfinished homework that a terminal is told of on entering. `homework` lists all of it.
pub const HOMEWORK_IN_A_NOTICE: usize = 3;
/// Puzzles that the results of homework name as its hardest.
pub const HARDEST_PUZZLES: u32 = 5;

// Reviews.

/// Unfinished reviews of all players. Each player can have one of a game and one of a position.
pub const WAITING_REVIEWS: usize = 1024;
/// Search turns that a review gets before the next player's goes on. Most games need fewer.
pub const REVIEW_SLICE_TURNS: u32 = 10;
/// The computer's moves go first, but after this many of their search turns a review gets one.
pub const TURNS_BEFORE_A_REVIEW: u32 = 7;
/// With more writes waiting, a review is not kept: it can be worked out again, and a game cannot.
pub const WRITES_BEFORE_A_REVIEW: usize = 256;
