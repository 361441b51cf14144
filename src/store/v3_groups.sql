-- A group has a row while it has an account. Unless it `is_owned`, it belongs to all organizers.
CREATE TABLE groups (
    folded TEXT PRIMARY KEY,
    is_owned INTEGER NOT NULL DEFAULT 0
) STRICT;
INSERT INTO groups (folded) SELECT DISTINCT class_folded FROM accounts WHERE class_folded NOT NULL;

-- The rowid gives the order of a group's organizers.
CREATE TABLE owners (
    class_folded TEXT NOT NULL,
    account INTEGER NOT NULL,
    UNIQUE (class_folded, account)
) STRICT;

CREATE TRIGGER member_moves AFTER UPDATE OF class_folded ON accounts BEGIN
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
