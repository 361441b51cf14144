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
