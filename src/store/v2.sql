-- Version 2. Comments stay outside the statements, whose text SQLite keeps in memory.

-- SQLite can leave a copy of a row behind when it moves the row, where `secure_delete` never finds
-- it. These rows never move: they are appended, padded to one size, and blanked but not deleted.
CREATE TABLE passwords (
    account INTEGER PRIMARY KEY,
    hash TEXT NOT NULL
) STRICT;
INSERT INTO passwords SELECT id, printf('%-128s', hash) FROM accounts ORDER BY id;

-- A new table rather than a dropped column, so that the pages which held the hashes are zeroed.
ALTER TABLE accounts RENAME TO old_accounts;
CREATE TABLE accounts (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    name TEXT NOT NULL,
    folded TEXT NOT NULL UNIQUE,
    nonce INTEGER NOT NULL
) STRICT;
UPDATE sqlite_sequence SET name = 'accounts' WHERE name = 'old_accounts';
INSERT INTO accounts SELECT id, name, folded, nonce FROM old_accounts ORDER BY id;
DROP TABLE old_accounts;

-- `class` is the name of the account's group, as `group` is a word of SQL's.
ALTER TABLE accounts ADD organizer INTEGER NOT NULL DEFAULT 0;
ALTER TABLE accounts ADD class TEXT;
ALTER TABLE accounts ADD class_folded TEXT;
CREATE INDEX classes ON accounts (class_folded) WHERE class_folded IS NOT NULL;

-- In Unix seconds, and NULL for a ban with no end. A mute is a row of the kind 'mute'.
ALTER TABLE bans ADD until INTEGER;

-- The talk log. `batch` is the nonce of the write, and `recipient` is NULL unless it was private.
CREATE TABLE talk (
    number INTEGER PRIMARY KEY,
    batch INTEGER NOT NULL,
    unix_seconds INTEGER NOT NULL,
    channel TEXT NOT NULL,
    speaker TEXT NOT NULL,
    recipient TEXT,
    text TEXT NOT NULL
) STRICT;
CREATE INDEX talk_times ON talk (unix_seconds);

-- Both as they are typed. A setting that has never been changed has no row.
CREATE TABLE settings (
    id TEXT PRIMARY KEY,
    value TEXT NOT NULL
) STRICT, WITHOUT ROWID;

-- `level` is the computer's, and NULL for a person. `provisional` is about `rating_after`.
-- Games of version 1 have neither.
ALTER TABLE seats ADD level INTEGER;
ALTER TABLE seats ADD provisional INTEGER;

-- `wins`, `losses` and `draws` count all games, and these the rated ones among them.
DROP INDEX IF EXISTS ladder;
ALTER TABLE standings ADD rated_wins INTEGER NOT NULL DEFAULT 0;
ALTER TABLE standings ADD rated_losses INTEGER NOT NULL DEFAULT 0;
ALTER TABLE standings ADD rated_draws INTEGER NOT NULL DEFAULT 0;
-- Counted in memory that grows with the accounts; GROUP BY would sort every seat there.
CREATE TEMP TABLE counts (
    account INTEGER, game TEXT, played INTEGER, won INTEGER, drawn INTEGER,
    PRIMARY KEY (account, game)
) WITHOUT ROWID;
INSERT INTO counts
    SELECT account, game, 1, winner IS seat, winner IS NULL AND NOT left_early
    FROM seats NOT INDEXED CROSS JOIN games USING (number) WHERE rating_after IS NOT NULL
    ON CONFLICT DO UPDATE
    SET played = played + 1, won = won + excluded.won, drawn = drawn + excluded.drawn;
UPDATE standings SET rated_wins = won, rated_draws = drawn, rated_losses = played - won - drawn
    FROM counts WHERE counts.account = standings.account AND counts.game = standings.game;
DROP TABLE counts;

-- Version 1 had no bounds. A rating that has run away says nothing, so it starts afresh.
-- SQLite stores NaN as NULL.
UPDATE standings SET rating = 1500, deviation = 350, volatility = 0.06
    WHERE rated_unix_seconds IS NOT NULL
        AND (rating BETWEEN 100 AND 4000 AND deviation > 0 AND volatility > 0) IS NOT TRUE;
UPDATE standings SET deviation = min(deviation, 350), volatility = min(volatility, 0.1)
    WHERE deviation > 350 OR volatility > 0.1;
UPDATE seats SET rating_before = max(100, min(rating_before, 4000)),
        rating_after = max(100, min(rating_after, 4000))
    WHERE rating_before NOT BETWEEN 100 AND 4000 OR rating_after NOT BETWEEN 100 AND 4000;

-- The part of the ladder: 2 for a settled rating, 1 for a provisional one, 0 for none.
ALTER TABLE standings ADD tier INTEGER
    AS (CASE WHEN rating IS NULL THEN 0 WHEN deviation <= 110 THEN 2 ELSE 1 END);
CREATE INDEX ladder ON standings (game, tier DESC, rating DESC, wins DESC, account);

-- The length of each ladder, which counting would take a scan to find.
CREATE TABLE ladders (
    game TEXT PRIMARY KEY,
    length INTEGER NOT NULL
) STRICT, WITHOUT ROWID;
INSERT INTO ladders SELECT game, count(*) FROM standings GROUP BY game;
CREATE TRIGGER ladder_grows AFTER INSERT ON standings BEGIN
    INSERT INTO ladders VALUES (new.game, 1) ON CONFLICT DO UPDATE SET length = length + 1;
END;
CREATE TRIGGER ladder_shrinks AFTER DELETE ON standings BEGIN
    UPDATE ladders SET length = length - 1 WHERE game = old.game;
END;

-- What a restart takes up again: games under way, with `seat` -1, and the results that wait for
-- a seat's player. `contents` is an `Entry` of `hall/tables/checkpoints.rs`.
CREATE TABLE kept (
    nonce INTEGER NOT NULL,
    seat INTEGER NOT NULL,
    contents BLOB NOT NULL,
    PRIMARY KEY (nonce, seat)
) STRICT;
CREATE TRIGGER game_ends AFTER INSERT ON games BEGIN
    DELETE FROM kept WHERE nonce = new.nonce AND seat = -1;
END;

-- Two bytes a move. The first is 16 times the verdict before it, plus the verdict after it: 0 for a
-- loss, 1 for a draw, 2 for a win. The second is the better move, if the two verdicts differ.
CREATE TABLE reviews (
    number INTEGER PRIMARY KEY,
    verdicts BLOB NOT NULL
) STRICT;

-- A write of a tournament sets `revision` in each row that it changes, unless that is higher.
-- `rounds_asked` is the option, and `rounds` what came of it. `millis_left` is an arena's.
CREATE TABLE tournaments (
    id INTEGER PRIMARY KEY,
    revision INTEGER NOT NULL,
    name TEXT NOT NULL,
    format TEXT NOT NULL,
    game TEXT NOT NULL,
    base_millis INTEGER,
    increment_millis INTEGER,
    move_millis INTEGER,
    rated INTEGER NOT NULL,
    rounds_asked INTEGER,
    games INTEGER NOT NULL,
    openings INTEGER NOT NULL,
    pause_millis INTEGER NOT NULL,
    no_show_millis INTEGER NOT NULL,
    only_group TEXT,
    state TEXT NOT NULL,
    finish TEXT,
    round INTEGER NOT NULL,
    rounds INTEGER NOT NULL,
    begins_unix_seconds INTEGER,
    millis_left INTEGER NOT NULL
) STRICT;
CREATE TABLE entrants (
    tournament INTEGER NOT NULL,
    entrant INTEGER NOT NULL,
    revision INTEGER NOT NULL,
    name TEXT NOT NULL,
    level INTEGER,
    seed_rating INTEGER,
    withdrawal TEXT,
    no_shows INTEGER NOT NULL,
    has_rejoined INTEGER NOT NULL,
    PRIMARY KEY (tournament, entrant)
) STRICT, WITHOUT ROWID;
-- `second` is NULL for a bye.
CREATE TABLE pairings (
    tournament INTEGER NOT NULL,
    pairing INTEGER NOT NULL,
    revision INTEGER NOT NULL,
    round INTEGER NOT NULL,
    first INTEGER NOT NULL,
    second INTEGER,
    PRIMARY KEY (tournament, pairing)
) STRICT, WITHOUT ROWID;
-- The half points of the pairing's `first` and `second`. `number` is NULL unless it was played.
CREATE TABLE results (
    tournament INTEGER NOT NULL,
    pairing INTEGER NOT NULL,
    game INTEGER NOT NULL,
    first_halves INTEGER NOT NULL,
    second_halves INTEGER NOT NULL,
    reason TEXT NOT NULL,
    number INTEGER,
    PRIMARY KEY (tournament, pairing, game)
) STRICT, WITHOUT ROWID;

-- Only for a game whose terms are not standard. The game's moves begin with `opening`. `times` has
-- the milliseconds of each later move, in four bytes with the lowest first.
CREATE TABLE terms (
    number INTEGER PRIMARY KEY,
    base_millis INTEGER,
    increment_millis INTEGER,
    move_millis INTEGER,
    casual INTEGER NOT NULL,
    opening BLOB NOT NULL,
    times BLOB NOT NULL
) STRICT;

-- The tokens of "Stay logged in". `expires` is in Unix seconds, and the rowid gives their order.
CREATE TABLE logins (
    account INTEGER NOT NULL,
    hash BLOB NOT NULL,
    expires INTEGER NOT NULL,
    UNIQUE (account, hash)
) STRICT;

-- `style` and `language` are NULL until one is chosen.
CREATE TABLE preferences (
    account INTEGER PRIMARY KEY,
    style TEXT,
    language TEXT
) STRICT;

-- It goes by name, as the one who is ignored may be a guest.
CREATE TABLE ignored (
    account INTEGER NOT NULL,
    position INTEGER NOT NULL,
    name TEXT NOT NULL,
    PRIMARY KEY (account, position)
) STRICT, WITHOUT ROWID;
