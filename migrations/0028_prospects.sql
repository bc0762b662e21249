-- Contests are judged at the last close alone, and Glory is none of them.
BEGIN IMMEDIATE;

ALTER TABLE renowns DROP COLUMN marks;
ALTER TABLE renowns ADD COLUMN prospects TEXT NOT NULL DEFAULT '{}';
UPDATE renowns SET best = json_remove(best, '$.glory');

-- The journal holds the same columns, for undo.
UPDATE journal SET
    before = json_remove(before, '$.marks', '$.best.glory'),
    after = json_remove(after, '$.marks', '$.best.glory')
WHERE table_name = 'renowns';

PRAGMA user_version = 28;
COMMIT;
