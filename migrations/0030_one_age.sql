-- A new saga is one age. A running campaign is given the house rules that keep it as it began.
BEGIN IMMEDIATE;

-- One post now tells of every amendment up to its own.
DROP TRIGGER amendment_told;
CREATE TRIGGER amendment_told AFTER DELETE ON posts WHEN old.kind = 'amendment' BEGIN
    DELETE FROM amendments WHERE id <= old.subject;
END;

INSERT INTO amendments (name) SELECT 'one_age' FROM campaigns;

PRAGMA user_version = 30;
COMMIT;
