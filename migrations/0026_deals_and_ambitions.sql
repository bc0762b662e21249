-- "dealt" meant two things: when a nation last made a deal, and when a god was given its ambitions.
BEGIN IMMEDIATE;

ALTER TABLE nations RENAME COLUMN dealt TO last_deals;
ALTER TABLE computers RENAME COLUMN dealt TO last_deals;
ALTER TABLE renowns RENAME COLUMN dealt TO ambitions_since;

-- The journal names columns too, and an undo could not go past the old name.
UPDATE journal SET before = json_set(
    json_remove(before, '$.dealt'),
    iif(table_name = 'renowns', '$.ambitions_since', '$.last_deals'),
    json_extract(before, '$.dealt')
) WHERE table_name IN ('nations', 'computers', 'renowns') AND json_type(before, '$.dealt') NOT NULL;

UPDATE journal SET after = json_set(
    json_remove(after, '$.dealt'),
    iif(table_name = 'renowns', '$.ambitions_since', '$.last_deals'),
    json_extract(after, '$.dealt')
) WHERE table_name IN ('nations', 'computers', 'renowns') AND json_type(after, '$.dealt') NOT NULL;

PRAGMA user_version = 26;
COMMIT;
