-- Every played nation stores its colour. Until now, one that had not chosen wore the colour of its
-- god's seniority or, if another nation had stored that one, a spare from the end of the list.
BEGIN IMMEDIATE;

CREATE TEMP TABLE palette AS SELECT key AS place, value AS colour FROM json_each('[
    "red", "blue", "gold", "purple", "turquoise", "pink", "orange", "lime",
    "navy", "wine", "sky", "green", "magenta", "brown", "yellow", "indigo",
    "coral", "teal", "lilac", "olive", "mint", "plum", "white", "black"
]');

CREATE TEMP TABLE spares AS
SELECT row_number() OVER (ORDER BY place DESC) - 1 AS place, colour FROM palette
WHERE colour NOT IN (SELECT colour FROM nations WHERE colour IS NOT NULL);
INSERT INTO spares SELECT * FROM palette WHERE NOT EXISTS (SELECT 1 FROM spares);

CREATE TEMP TABLE worn AS
WITH by_seniority AS (
    SELECT nations.id, ruler, palette.colour,
        palette.colour IN (SELECT colour FROM nations WHERE colour IS NOT NULL) AS is_taken
    FROM nations JOIN palette ON place = (SELECT count(*) FROM gods WHERE gods.id < ruler) % 24
    WHERE ruler IS NOT NULL AND nations.colour IS NULL
), queued AS (
    SELECT *, row_number() OVER (PARTITION BY is_taken ORDER BY ruler) - 1 AS turn FROM by_seniority
)
SELECT id, iif(
    is_taken,
    (SELECT colour FROM spares WHERE place = turn % (SELECT count(*) FROM spares)),
    colour
) AS colour FROM queued;

-- An undo must not leave a played nation with no colour. These lines of the journal would: one that
-- puts back an empty colour, and one that puts back the ruler of a nation that stores no colour.
CREATE TEMP TABLE blanks AS
SELECT change, row_id, CASE
    WHEN json_type(before, '$.ruler') IS NOT NULL AND json_type(after, '$.colour') IS NULL
        THEN json_extract(before, '$.ruler')
    ELSE coalesce(json_extract(before, '$.ruler'), nations.ruler)
END AS ruler, iif(
    -- Unless its player chose it, the colour that was stored is the one that it already wore.
    EXISTS (
        SELECT 1 FROM events JOIN subjects ON event = events.id AND thing = row_id
        WHERE events.change = journal.change AND kind = 'ColourChosen'
    ), NULL, json_extract(after, '$.colour')
) AS colour
FROM journal LEFT JOIN nations ON nations.id = row_id
WHERE table_name = 'nations' AND (
    json_type(before, '$.colour') = 'null'
    OR json_type(before, '$.colour') IS NULL AND json_type(before, '$.ruler') IS NOT NULL
        AND nations.colour IS NULL
);

UPDATE journal SET before = json_set(before, '$.colour', coalesce(blanks.colour, (
    SELECT colour FROM palette WHERE blanks.ruler IS NOT NULL
        AND place = (SELECT count(*) FROM gods WHERE gods.id < blanks.ruler) % 24
)))
FROM blanks
WHERE journal.change = blanks.change AND table_name = 'nations' AND journal.row_id = blanks.row_id;

UPDATE nations SET colour = worn.colour FROM worn WHERE worn.id = nations.id;

DROP TABLE blanks;
DROP TABLE worn;
DROP TABLE spares;
DROP TABLE palette;

PRAGMA user_version = 25;
COMMIT;
