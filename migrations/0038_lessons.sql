-- A member's first three weeks are a lesson. Whoever has played already gets none.
BEGIN IMMEDIATE;

ALTER TABLE members ADD COLUMN first_week INTEGER;
UPDATE members SET first_week = 0
WHERE id IN (SELECT id FROM seats UNION SELECT row_id FROM journal WHERE table_name = 'seats');

PRAGMA user_version = 38;
COMMIT;
