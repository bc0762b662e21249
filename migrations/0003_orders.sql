-- Sealed orders, and the shapes in which regions are drawn.
BEGIN IMMEDIATE;

CREATE TABLE orders (
    id     INTEGER PRIMARY KEY,
    god    INTEGER NOT NULL REFERENCES gods DEFERRABLE INITIALLY DEFERRED,
    intent TEXT NOT NULL,
    cost   TEXT NOT NULL
) STRICT;

CREATE TABLE shapes (
    id       INTEGER PRIMARY KEY REFERENCES regions DEFERRABLE INITIALLY DEFERRED,
    outlines TEXT NOT NULL
) STRICT;

CREATE TABLE wilds (
    id       INTEGER PRIMARY KEY,
    outlines TEXT NOT NULL
) STRICT;

PRAGMA user_version = 3;
COMMIT;
