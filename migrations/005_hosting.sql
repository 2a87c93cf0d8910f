-- A step after the first has its state here, and not in `state`. It is the same JSON, as a Zstandard frame whose
-- dictionary is the state of step 0.
ALTER TABLE steps ADD COLUMN packed BLOB;

-- The message that a thread is to be opened on, once it has been posted. Such a row's `action` is 3: its message is there,
-- and only its pin or its thread is left to do.
ALTER TABLE outbox ADD COLUMN starter INTEGER;

-- Servers that have removed the bot, and when it found that out.
CREATE TABLE departures (
    server INTEGER PRIMARY KEY,
    at     INTEGER NOT NULL
) STRICT;

-- A row for each erasure whose old pages may still be in the write-ahead log.
CREATE TABLE erasures (
    id INTEGER PRIMARY KEY AUTOINCREMENT
) STRICT;

-- Each restore ends an era and begins the `next`. The first is 0. The rest is the highest id of each kind that the backup had.
CREATE TABLE eras (
    id       INTEGER PRIMARY KEY,
    era      INTEGER NOT NULL UNIQUE,
    next     INTEGER NOT NULL,
    polls    INTEGER NOT NULL,
    seasons  INTEGER NOT NULL,
    bookings INTEGER NOT NULL
) STRICT;

-- The last step that the backup had of each match.
CREATE TABLE era_steps (
    match_id INTEGER NOT NULL REFERENCES matches,
    era      INTEGER NOT NULL,
    step     INTEGER NOT NULL,
    PRIMARY KEY (match_id, era)
) STRICT, WITHOUT ROWID;

-- Without these, deleting a piece of content reads every pin.
CREATE INDEX pins_by_content ON pins (content);
CREATE INDEX season_pins_by_content ON season_pins (content);

-- The outbox is read in order of id.
DROP INDEX outbox_in_order;
