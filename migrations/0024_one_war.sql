-- Amendments to a campaign's house rules, which bot/store/amending.py carries out as the file opens.
-- The first gives every preset one war and one way of dealing.
BEGIN IMMEDIATE;

-- The last two columns hold the rules as the amendment found them, and are NULL until then.
CREATE TABLE amendments (
    id          INTEGER PRIMARY KEY,
    name        TEXT NOT NULL,
    preset      TEXT,
    house_rules TEXT,
    CHECK ((preset IS NULL) = (house_rules IS NULL))
) STRICT;

CREATE TRIGGER amendment_told AFTER DELETE ON posts WHEN old.kind = 'amendment' BEGIN
    DELETE FROM amendments WHERE id = old.subject;
END;

INSERT INTO amendments (name) SELECT 'one_war' FROM campaigns;

PRAGMA user_version = 24;
COMMIT;
