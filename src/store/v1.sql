-- Version 1. Comments stay outside the statements, whose text SQLite keeps in memory.

-- AUTOINCREMENT, so that nobody inherits the games of a deleted account.
CREATE TABLE accounts (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    name TEXT NOT NULL,
    folded TEXT NOT NULL UNIQUE,
    hash TEXT NOT NULL,
    nonce INTEGER NOT NULL
) STRICT;

-- `subject` is a folded name or an address; `name` is the spelling, and NULL for an address.
CREATE TABLE bans (
    kind TEXT NOT NULL,
    subject TEXT NOT NULL,
    name TEXT,
    PRIMARY KEY (kind, subject)
) STRICT, WITHOUT ROWID;

-- The last four columns are NULL until the first rated game.
CREATE TABLE standings (
    account INTEGER NOT NULL,
    game TEXT NOT NULL,
    wins INTEGER NOT NULL,
    losses INTEGER NOT NULL,
    draws INTEGER NOT NULL,
    rating REAL,
    deviation REAL,
    volatility REAL,
    rated_unix_seconds INTEGER,
    PRIMARY KEY (account, game)
) STRICT, WITHOUT ROWID;
CREATE INDEX ladder ON standings (game, rating DESC, wins DESC, account);

-- `winner` is a seat, and NULL in a draw.
CREATE TABLE games (
    number INTEGER PRIMARY KEY,
    nonce INTEGER NOT NULL UNIQUE,
    game TEXT NOT NULL,
    winner INTEGER,
    ending TEXT NOT NULL,
    ended_unix_seconds INTEGER NOT NULL,
    setup BLOB NOT NULL,
    moves BLOB NOT NULL
) STRICT;

-- `account` is no foreign key: a game outlasts the accounts that played it.
CREATE TABLE seats (
    number INTEGER NOT NULL,
    seat INTEGER NOT NULL,
    name TEXT NOT NULL,
    account INTEGER,
    left_early INTEGER NOT NULL,
    rating_before INTEGER,
    rating_after INTEGER,
    PRIMARY KEY (number, seat)
) STRICT, WITHOUT ROWID;
CREATE INDEX history ON seats (account, number) WHERE account IS NOT NULL;
