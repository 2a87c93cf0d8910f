-- `listens` is the channel in which a GM asked for what is typed to join the story, and is null if none has.
ALTER TABLE servers ADD COLUMN listens INTEGER;
CREATE INDEX servers_that_listen ON servers (id) WHERE listens IS NOT NULL;

-- Whether their buttons act at once, without asking what happens.
ALTER TABLE members ADD COLUMN terse INTEGER NOT NULL DEFAULT FALSE;

-- Whether it is a first practice match, which offers few choices and has a sparring partner.
ALTER TABLE matches ADD COLUMN guided INTEGER NOT NULL DEFAULT FALSE;

-- The seat whose player may take back the step in `undoable` without asking anyone.
ALTER TABLE steps ADD COLUMN retractor INTEGER;

-- The message, typed in the channel, that the step puts in the story.
ALTER TABLE steps ADD COLUMN message INTEGER;
UPDATE steps SET message = intent ->> '$.data.Quote.id' WHERE instr(intent, '"Quote"') AND json_valid(intent);
CREATE INDEX steps_by_message ON steps (message) WHERE message IS NOT NULL;

-- `server` is whose names and portraits the card is given on its way out. `action` is 0 to post the card, or to edit a
-- live message; 1 to edit one only if it is still there; and 2 to delete one. All three keep their order unless `edit` is set.
ALTER TABLE outbox ADD COLUMN server INTEGER;
ALTER TABLE outbox ADD COLUMN action INTEGER NOT NULL DEFAULT 0;
CREATE INDEX outbox_by_live ON outbox (live) WHERE live IS NOT NULL;
CREATE INDEX live_messages_by_message ON live_messages (message);

-- A record is a stretch of a match that the channel tells as one. It runs from event `first` of `step` up to the next
-- record. `turn` stands for whose run of turns it is. An aside has only prose.
CREATE TABLE records (
    match_id INTEGER NOT NULL REFERENCES matches,
    number   INTEGER NOT NULL,
    step     INTEGER NOT NULL,
    first    INTEGER NOT NULL,
    turn     INTEGER,
    aside    INTEGER NOT NULL,
    PRIMARY KEY (match_id, number)
) STRICT, WITHOUT ROWID;

-- A message that a match has in its channel, whose key in `live_messages` is 'slot:' and its id. It shows a page of a
-- record, or what `asks` names, or both. `digest` is of the card that it was last given.
CREATE TABLE slots (
    id       INTEGER PRIMARY KEY AUTOINCREMENT,
    match_id INTEGER NOT NULL REFERENCES matches,
    record   INTEGER,
    page     INTEGER,
    asks     TEXT,
    digest   INTEGER NOT NULL
) STRICT;
CREATE INDEX slots_by_record ON slots (match_id, record);
CREATE INDEX slots_that_ask ON slots (match_id) WHERE asks IS NOT NULL;

-- What a member, a role or a channel was called on a server when the bot last saw it.
CREATE TABLE names (
    server INTEGER NOT NULL,
    id     INTEGER NOT NULL,
    name   TEXT NOT NULL,
    PRIMARY KEY (server, id)
) STRICT, WITHOUT ROWID;
INSERT OR REPLACE INTO names
    SELECT server, person.value ->> 'id', person.value ->> 'name'
    FROM (SELECT server, season AS stored FROM seasons UNION ALL SELECT server, lineup FROM bookings),
        json_tree(iif(json_valid(stored), stored, '{}')) AS person
    WHERE iif(person.type = 'object', json_remove(person.value, '$.id', '$.name') = '{}'
        AND json_type(person.value, '$.name') = 'text' AND person.value ->> 'id' > 0, FALSE);
INSERT OR REPLACE INTO names
    SELECT server, user, name FROM seats JOIN matches ON id = match_id WHERE user > 0 AND name != '' ORDER BY id;

-- `digest` is the SHA-256 of `png`.
CREATE TABLE portraits (
    digest BLOB PRIMARY KEY,
    png    BLOB NOT NULL
) STRICT;

-- How a server has a character look. `key` is the name, in lower case.
CREATE TABLE looks (
    server   INTEGER NOT NULL,
    key      TEXT NOT NULL,
    colour   INTEGER,
    portrait BLOB REFERENCES portraits,
    PRIMARY KEY (server, key)
) STRICT, WITHOUT ROWID;
CREATE INDEX looks_by_portrait ON looks (portrait);
