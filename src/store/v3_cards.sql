
-- The hash of the secret on an account's login card. It ends with the password that it came with.
CREATE TABLE cards (
    account INTEGER PRIMARY KEY,
    hash BLOB NOT NULL UNIQUE
) STRICT;
