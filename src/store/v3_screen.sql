
-- Whether a login on telnet opens the full screen.
ALTER TABLE preferences ADD has_screen INTEGER NOT NULL DEFAULT 0;
