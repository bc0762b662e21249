-- Why a post is waiting is now a phrase, kept as JSON and worded for whoever reads it.
BEGIN IMMEDIATE;

UPDATE posts SET problem = json_quote(problem) WHERE problem IS NOT NULL;

PRAGMA user_version = 23;
COMMIT;
