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
