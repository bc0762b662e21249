-- What missed weeks bring. A running campaign keeps its settings until its GM chooses.
BEGIN IMMEDIATE;

ALTER TABLE campaigns ADD COLUMN word_after INTEGER;
ALTER TABLE campaigns ADD COLUMN offer_after INTEGER;
ALTER TABLE campaigns ADD COLUMN patience_chosen INTEGER NOT NULL DEFAULT 0;
ALTER TABLE gods ADD COLUMN unread INTEGER NOT NULL DEFAULT 0;
ALTER TABLE applications ADD COLUMN god INTEGER REFERENCES gods DEFERRABLE INITIALLY DEFERRED;
ALTER TABLE timetable ADD COLUMN absences TEXT NOT NULL DEFAULT '[]';

PRAGMA user_version = 39;
COMMIT;
