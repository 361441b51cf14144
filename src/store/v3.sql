-- Version 3. Comments stay outside the statements, whose text SQLite keeps in memory.

-- The format of `contents`. Entries from before this column are of version 1.
ALTER TABLE kept ADD version INTEGER NOT NULL DEFAULT 1;

-- A token can be ended by whoever has it, without its account.
CREATE INDEX login_hashes ON logins (hash);

-- What a browser's tab can come back to, by the hash of its token. `language` and `ignored`, a name
-- a line, are a guest's. `expires` is in Unix seconds.
CREATE TABLE visits (
    hash BLOB PRIMARY KEY,
    name TEXT NOT NULL,
    account INTEGER,
    language TEXT,
    ignored TEXT NOT NULL,
    is_connected INTEGER NOT NULL,
    expires INTEGER NOT NULL
) STRICT;
CREATE INDEX visit_accounts ON visits (account, expires);
CREATE INDEX visit_ends ON visits (expires);

-- The reports that no organizer has closed. `lines` has what was said, a line each.
CREATE TABLE reports (
    number INTEGER PRIMARY KEY,
    unix_seconds INTEGER NOT NULL,
    reporter TEXT NOT NULL,
    about TEXT NOT NULL,
    lines TEXT NOT NULL
) STRICT;

-- A server with a class admits no guests and no registrations, unless somebody has said otherwise.
INSERT OR IGNORE INTO settings SELECT column1, 'off' FROM (VALUES ('guests'), ('registration'))
    WHERE EXISTS (SELECT 1 FROM accounts WHERE class_folded NOT NULL);

-- The hash of the secret on an account's login card. It ends with the password that it came with.
CREATE TABLE cards (
    account INTEGER PRIMARY KEY,
    hash BLOB NOT NULL UNIQUE
) STRICT;

-- Whether a login on telnet opens the full screen.
ALTER TABLE preferences ADD has_screen INTEGER NOT NULL DEFAULT 0;

-- These hold JSON: the types `Details`, `Place` and `Position` of `tournament/extras.rs`.
ALTER TABLE tournaments ADD details TEXT;
ALTER TABLE entrants ADD place TEXT;
ALTER TABLE pairings ADD adjourned TEXT;

-- The export of games finds an organizer's corrections by this.
CREATE INDEX corrections ON results (number) WHERE reason = 'corrected';

-- A group has a row while it has an account. Unless it `is_owned`, it belongs to all organizers.
-- `question` is the number of its question, and NULL if it has none.
CREATE TABLE groups (
    folded TEXT PRIMARY KEY,
    is_owned INTEGER NOT NULL DEFAULT 0,
    notice TEXT NOT NULL DEFAULT '',
    question INTEGER,
    game TEXT,
    moves BLOB,
    is_revealed INTEGER
) STRICT;
INSERT INTO groups (folded) SELECT DISTINCT class_folded FROM accounts WHERE class_folded NOT NULL;

-- The rowid gives the order of a group's organizers.
CREATE TABLE owners (
    class_folded TEXT NOT NULL,
    account INTEGER NOT NULL,
    UNIQUE (class_folded, account)
) STRICT;

-- `vote` is a move in the question of the account's group. `last_seen` is in Unix seconds, and is
-- kept only for members of groups.
ALTER TABLE accounts ADD vote INTEGER;
ALTER TABLE accounts ADD last_seen INTEGER;

CREATE TRIGGER member_moves AFTER UPDATE OF class_folded ON accounts
WHEN new.class_folded IS NOT old.class_folded BEGIN
    UPDATE accounts SET vote = NULL WHERE id = new.id;
    INSERT OR IGNORE INTO groups (folded) SELECT new.class_folded WHERE new.class_folded NOT NULL;
    DELETE FROM groups WHERE folded = old.class_folded
        AND NOT EXISTS (SELECT 1 FROM accounts WHERE class_folded = old.class_folded);
END;
CREATE TRIGGER member_goes AFTER DELETE ON accounts BEGIN
    DELETE FROM owners WHERE account = old.id AND old.organizer;
    DELETE FROM groups WHERE folded = old.class_folded
        AND NOT EXISTS (SELECT 1 FROM accounts WHERE class_folded = old.class_folded);
END;
CREATE TRIGGER group_ends AFTER DELETE ON groups BEGIN
    DELETE FROM owners WHERE class_folded = old.folded;
END;

-- Each built-in puzzle that an account has answered. The times are in Unix seconds, and `solved_at`
-- is NULL until it is solved.
CREATE TABLE puzzle_results (
    account INTEGER NOT NULL,
    puzzle INTEGER NOT NULL,
    theme TEXT NOT NULL,
    tried_at INTEGER NOT NULL,
    first_try INTEGER NOT NULL,
    solved_at INTEGER,
    PRIMARY KEY (account, puzzle)
) STRICT, WITHOUT ROWID;

CREATE TABLE puzzle_ratings (
    account INTEGER PRIMARY KEY,
    rating INTEGER NOT NULL
) STRICT;

-- The lessons of its own games that an account has since solved, by a hash of their moves. The rowid
-- gives their order.
CREATE TABLE solved_lessons (
    account INTEGER NOT NULL,
    position INTEGER NOT NULL,
    UNIQUE (account, position)
) STRICT;
CREATE INDEX solved_lessons_in_order ON solved_lessons (account);

-- The computer's levels that an account has beaten from the empty board and without help. Earlier
-- versions did not record hints and takebacks.
CREATE TABLE beaten_levels (
    account INTEGER NOT NULL,
    game TEXT NOT NULL,
    level INTEGER NOT NULL,
    PRIMARY KEY (account, game, level)
) STRICT, WITHOUT ROWID;
INSERT OR IGNORE INTO beaten_levels
    SELECT winner.account, game, computer.level
    FROM seats AS computer CROSS JOIN games USING (number)
        CROSS JOIN seats AS winner ON winner.number = games.number AND winner.seat = games.winner
    WHERE computer.level NOT NULL AND game != 'dice' AND winner.account IN (SELECT id FROM accounts)
        AND NOT EXISTS (SELECT 1 FROM terms WHERE number = games.number AND length(opening) > 0);

-- `puzzles` holds the numbers that the whole group is given, in two bytes each with the lowest first.
-- `due` is a date such as 2026-12-24.
CREATE TABLE homework (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    class_folded TEXT NOT NULL,
    name TEXT NOT NULL,
    folded TEXT NOT NULL,
    theme TEXT NOT NULL,
    due TEXT,
    puzzles BLOB NOT NULL,
    UNIQUE (class_folded, folded)
) STRICT;

CREATE TABLE homework_results (
    account INTEGER NOT NULL,
    homework INTEGER NOT NULL,
    puzzle INTEGER NOT NULL,
    first_try INTEGER NOT NULL,
    solved INTEGER NOT NULL,
    PRIMARY KEY (account, homework, puzzle)
) STRICT, WITHOUT ROWID;
CREATE INDEX homework_answers ON homework_results (homework);

CREATE TRIGGER homework_ends AFTER DELETE ON groups BEGIN
    DELETE FROM homework WHERE class_folded = old.folded;
END;
CREATE TRIGGER homework_results_end AFTER DELETE ON homework BEGIN
    DELETE FROM homework_results WHERE homework = old.id;
END;
CREATE TRIGGER learning_ends AFTER DELETE ON accounts BEGIN
    DELETE FROM puzzle_results WHERE account = old.id;
    DELETE FROM puzzle_ratings WHERE account = old.id;
    DELETE FROM solved_lessons WHERE account = old.id;
    DELETE FROM beaten_levels WHERE account = old.id;
    DELETE FROM homework_results WHERE account = old.id;
END;
