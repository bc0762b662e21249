-- A nation's colour on the map, and posts and descriptions in the search index.
BEGIN IMMEDIATE;

ALTER TABLE nations ADD COLUMN colour TEXT;

DROP TRIGGER story_written;
DROP TRIGGER story_edited;
CREATE TRIGGER story_written AFTER INSERT ON prose BEGIN
    INSERT INTO search_waiting VALUES (new.id);
END;
CREATE TRIGGER story_edited AFTER UPDATE ON prose BEGIN
    DELETE FROM search_stories WHERE rowid = old.id;
    DELETE FROM search_waiting WHERE id = old.id;
    INSERT INTO search_waiting VALUES (new.id);
END;
INSERT INTO search_waiting SELECT id FROM prose WHERE kind IN ('description', 'post');

PRAGMA user_version = 20;
COMMIT;
