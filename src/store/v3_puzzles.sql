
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
