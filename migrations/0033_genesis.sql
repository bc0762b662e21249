-- Gods raise lands in Genesis, out of shapes that a secret seed gives.
BEGIN IMMEDIATE;

ALTER TABLE campaigns ADD COLUMN void_seed INTEGER NOT NULL DEFAULT 0;
ALTER TABLE campaigns ADD COLUMN fills_table INTEGER NOT NULL DEFAULT 0;
ALTER TABLE regions ADD COLUMN raised_by INTEGER REFERENCES gods DEFERRABLE INITIALLY DEFERRED;

PRAGMA user_version = 33;
COMMIT;
