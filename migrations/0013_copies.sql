-- Where writing has been shown, when a silent scene was last read, and the switch for /say.
BEGIN IMMEDIATE;

ALTER TABLE prose ADD COLUMN copies TEXT NOT NULL DEFAULT '[]';
ALTER TABLE scenes ADD COLUMN last_look TEXT;
ALTER TABLE venue ADD COLUMN say_allowed INTEGER NOT NULL DEFAULT 1;

PRAGMA user_version = 13;
COMMIT;
