-- Who has asked to be mentioned for which fighter.
CREATE TABLE follows (
    server  INTEGER NOT NULL,
    fighter TEXT NOT NULL,
    user    INTEGER NOT NULL,
    PRIMARY KEY (server, fighter, user)
) STRICT, WITHOUT ROWID;

-- What a GM has done to a match's chapter, a row for each passage. A passage that was added has `after`, and one that
-- was cut has no text. `step` was the match's latest then. `writers` lists those whose words may be in the text.
CREATE TABLE revisions (
    match_id INTEGER NOT NULL REFERENCES matches,
    spot     INTEGER NOT NULL,
    after    INTEGER,
    text     TEXT NOT NULL,
    step     INTEGER NOT NULL,
    writers  TEXT NOT NULL,
    PRIMARY KEY (match_id, spot)
) STRICT;

-- The poll that a match started from. Of the matches so far, only a season's can be traced to theirs.
ALTER TABLE matches ADD COLUMN poll INTEGER;
UPDATE matches SET poll = (
    SELECT ballot.value ->> 'poll'
    FROM seasons, json_each(iif(json_valid(seasons.season), seasons.season, '{}'), '$.data.polls') AS ballot
    WHERE seasons.id = matches.season AND ballot.value ->> 'number' = matches.number
) WHERE scene = 0;
