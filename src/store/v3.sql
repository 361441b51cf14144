-- Version 3. Comments stay outside the statements, whose text SQLite keeps in memory.

-- The format of `contents`. Entries from before this column are of version 1.
ALTER TABLE kept ADD version INTEGER NOT NULL DEFAULT 1;
