-- The search index. It is made from the events and the prose, so no export holds a search_ table.
-- `words` is the folded text, and `grams` is what `bot/store/search.py` makes of that.
BEGIN IMMEDIATE;

CREATE TABLE search_progress (
    id         INTEGER PRIMARY KEY CHECK (id = 0),
    wording    TEXT NOT NULL,
    last_event INTEGER NOT NULL
) STRICT;
INSERT INTO search_progress VALUES (0, '', 0);

-- Both under the id of the event.
CREATE TABLE search_lines (
    id    INTEGER PRIMARY KEY,
    line  TEXT NOT NULL,
    words TEXT NOT NULL
) STRICT;
CREATE VIRTUAL TABLE search_events USING fts5 (
    grams, content = '', tokenize = ascii, detail = none, columnsize = 0
);

-- Under the id of the prose. Writing leaves the index in the change that edits or removes it.
CREATE VIRTUAL TABLE search_stories USING fts5 (
    grams, words UNINDEXED, tokenize = ascii, detail = none
);
CREATE TABLE search_waiting (id INTEGER PRIMARY KEY) STRICT;
INSERT INTO search_waiting SELECT id FROM prose WHERE kind IN ('change', 'order');

CREATE TRIGGER story_written AFTER INSERT ON prose WHEN new.kind IN ('change', 'order') BEGIN
    INSERT INTO search_waiting VALUES (new.id);
END;
CREATE TRIGGER story_edited AFTER UPDATE ON prose WHEN new.kind IN ('change', 'order') BEGIN
    DELETE FROM search_stories WHERE rowid = old.id;
    DELETE FROM search_waiting WHERE id = old.id;
    INSERT INTO search_waiting VALUES (new.id);
END;
CREATE TRIGGER story_removed AFTER DELETE ON prose BEGIN
    DELETE FROM search_stories WHERE rowid = old.id;
    DELETE FROM search_waiting WHERE id = old.id;
END;

CREATE INDEX events_by_cause ON events (cause) WHERE cause IS NOT NULL;

PRAGMA user_version = 14;
COMMIT;
