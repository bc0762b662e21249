-- A people's species was text, and is now a row of `races`. Every species that the game holds, or
-- that an undo could bring back, becomes a race with no maker, gift or flaw.
BEGIN IMMEDIATE;

CREATE TABLE races (
    id        INTEGER PRIMARY KEY,
    name      TEXT NOT NULL,
    maker     INTEGER REFERENCES gods DEFERRABLE INITIALLY DEFERRED,
    gift      TEXT,
    flaw      TEXT,
    lifestyle TEXT,
    regional  TEXT,
    social    TEXT,
    form      TEXT
) STRICT;

-- Letter case never made another species. The spelling that most peoples have today is kept.
CREATE TEMP TABLE species (name TEXT PRIMARY KEY COLLATE NOCASE);
INSERT OR IGNORE INTO species
SELECT species FROM groups GROUP BY species ORDER BY count(*) DESC, min(id);
INSERT OR IGNORE INTO species
SELECT json_extract(columns, '$.species') AS name FROM (
    SELECT before AS columns FROM journal WHERE table_name = 'groups'
    UNION ALL SELECT after FROM journal WHERE table_name = 'groups'
) WHERE name IS NOT NULL;

INSERT INTO races (id, name) SELECT last_id + species.rowid, name FROM species, campaigns;

UPDATE journal SET before = json_set(json_remove(before, '$.species'), '$.race', (
    SELECT last_id + species.rowid FROM species, campaigns
    WHERE name = json_extract(before, '$.species')
)) WHERE table_name = 'groups' AND json_type(before, '$.species') IS NOT NULL;

UPDATE journal SET after = json_set(json_remove(after, '$.species'), '$.race', (
    SELECT last_id + species.rowid FROM species, campaigns
    WHERE name = json_extract(after, '$.species')
)) WHERE table_name = 'groups' AND json_type(after, '$.species') IS NOT NULL;

-- SQLite cannot add a column that both points at a table and is NOT NULL.
ALTER TABLE groups ADD COLUMN race INTEGER REFERENCES races DEFERRABLE INITIALLY DEFERRED;
UPDATE groups SET race = (
    SELECT last_id + species.rowid FROM species, campaigns WHERE name = groups.species
);
ALTER TABLE groups DROP COLUMN species;

UPDATE campaigns SET last_id = last_id + coalesce((SELECT max(rowid) FROM species), 0);
DROP TABLE species;

PRAGMA user_version = 32;
COMMIT;
