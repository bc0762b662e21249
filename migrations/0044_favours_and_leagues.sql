-- A computer god remembers favours, and may be in league against the leader.
BEGIN IMMEDIATE;

ALTER TABLE computers ADD COLUMN favours TEXT NOT NULL DEFAULT '{}';
ALTER TABLE computers ADD COLUMN foe INTEGER REFERENCES gods DEFERRABLE INITIALLY DEFERRED;

PRAGMA user_version = 44;
COMMIT;
