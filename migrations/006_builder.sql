-- JSON is written in format 3 from here on, which older releases cannot read.

-- The member whose character it is. Any other file is the server's.
ALTER TABLE files ADD COLUMN owner INTEGER;

-- What members are making, and what they have sent to the GMs.
CREATE TABLE blueprints (
    id       INTEGER PRIMARY KEY AUTOINCREMENT,
    server   INTEGER NOT NULL,
    user     INTEGER NOT NULL,
    -- It goes up with each change, and a control holds only for the one that it was drawn for.
    revision INTEGER NOT NULL,
    -- The channel in which its approval has been asked for, if it has.
    sent_in  INTEGER,
    -- A portrait that comes with it.
    png      BLOB,
    data     TEXT NOT NULL
) STRICT;
CREATE INDEX blueprints_by_member ON blueprints (server, user);
