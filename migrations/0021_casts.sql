-- Writing and scenes belong to gods and characters, so that they can change hands with them.
BEGIN IMMEDIATE;

ALTER TABLE prose ADD COLUMN voice INTEGER;
ALTER TABLE prose ADD COLUMN week INTEGER;
ALTER TABLE prose ADD COLUMN scene TEXT;
ALTER TABLE prose ADD COLUMN dice TEXT;

-- Until now, only a piece's title said whose name it was written in.
UPDATE prose SET voice = (
    SELECT gods.id FROM gods
    WHERE prose.title IN ('As ' || gods.name || ' tells it', 'A free act of ' || gods.name)
) WHERE kind IN ('change', 'order');

-- Who has a part in each scene's thread. A private scene keeps its row after it has closed.
CREATE TABLE casts (
    id       INTEGER PRIMARY KEY,
    private  INTEGER NOT NULL,
    parts    TEXT NOT NULL,
    players  TEXT NOT NULL,
    admitted TEXT NOT NULL
) STRICT;

INSERT INTO casts
SELECT scenes.id, scenes.private, (
    SELECT json_group_array(
        json_array(iif(seats.god IS NULL, 'member', 'god'), coalesce(seats.god, player.value))
    )
    FROM json_each(scenes.players) AS player LEFT JOIN seats ON seats.id = player.value
), scenes.players, scenes.players
FROM scenes;

-- Messages in Discord that still show writing as it was before an edit or a removal.
CREATE TABLE stale_copies (
    id      INTEGER PRIMARY KEY,
    channel INTEGER NOT NULL,
    prose   INTEGER,
    week    INTEGER,
    is_post INTEGER NOT NULL
) STRICT;

PRAGMA user_version = 21;
COMMIT;
