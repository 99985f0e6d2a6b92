-- A dump of saves in format 5: the games of format_2.sql.
BEGIN TRANSACTION;
CREATE TABLE bookmarks (
            game TEXT NOT NULL REFERENCES games (id) ON DELETE CASCADE,
            step INTEGER NOT NULL,
            PRIMARY KEY (game, step)
        ) WITHOUT ROWID;
INSERT INTO "bookmarks" VALUES('fd8a2a4451e465bc',1);
CREATE TABLE coached (start TEXT PRIMARY KEY);
CREATE TABLE deleted_games (
            id TEXT PRIMARY KEY,
            game TEXT NOT NULL,
            recency INTEGER NOT NULL,
            deleted_at TEXT NOT NULL
        );
CREATE TABLE deleted_tries (
            variant TEXT NOT NULL,
            deal TEXT NOT NULL,
            id TEXT NOT NULL,
            started_at TEXT NOT NULL,
            PRIMARY KEY (variant, deal, id)
        );
CREATE TABLE games (
            id TEXT PRIMARY KEY,
            variant TEXT NOT NULL,
            deal TEXT,
            start TEXT NOT NULL,
            cursor INTEGER NOT NULL,
            revision INTEGER NOT NULL,
            elapsed_ms INTEGER NOT NULL,
            undos INTEGER NOT NULL,
            created_at TEXT NOT NULL,
            won_at TEXT,
            recency INTEGER NOT NULL
        , level TEXT, daily TEXT, hints INTEGER NOT NULL DEFAULT 0, assisted INTEGER NOT NULL DEFAULT 0, practice INTEGER NOT NULL DEFAULT 0, lesson INTEGER, started_at TEXT, won_ms INTEGER, won_moves INTEGER, watched_from INTEGER, best_score INTEGER NOT NULL DEFAULT 0, score INTEGER, standing TEXT, added_in INTEGER, replaced_in INTEGER, mistake TEXT, won_zone INTEGER, puzzle TEXT, restarted INTEGER NOT NULL DEFAULT 0, hinted TEXT NOT NULL DEFAULT '', ended_at TEXT);
INSERT INTO "games" VALUES('fd8a2a4451e465bc','josephine','7','{"variant":"josephine","columns":[["TC","2H","QC","3C"],["3S","2S","4C","6C"],["5S","QS","JH","AH"],["7S","6D","4D","4S"],["9S","6S","9C","5C"],["4H","5C","4C","8H"],["2S","8S","2C","5S"],["6C","TS","QS","3H"]],"stock":["5D","KS","KS","4H","7D","7H","8C","JS","9D","AS","3D","8D","TH","JC","8C","4S","9H","AC","KD","7S","TS","6D","JD","KH","AS","QH","AD","QD","7C","QH","7H","2D","3H","TH","KD","3C","9S","8H","9D","5D","2C","TD","TD","3D","TC","KH","JS","AD","7C","6S","5H","8D","JC","KC","7D","2H","AC","3S","4D","2D","6H","5H","8S","JD","6H","AH","9H","KC","QD","JH","QC","9C"],"waste":[],"foundations":{"C":[0,0],"D":[0,0],"H":[0,0],"S":[0,0]},"hidden":[0,0,0,0,0,0,0,0]}',2,4,9000,1,'2026-12-25T06:13:36+00:00',NULL,6,'medium',NULL,2,1,0,NULL,'2026-12-25T06:13:36+00:00',NULL,NULL,NULL,0,NULL,NULL,NULL,NULL,NULL,NULL,NULL,0,'',NULL);
INSERT INTO "games" VALUES('0b6f1c52a9d3e784','josephine','1','{"variant":"josephine","columns":[["QS","KS"],["KS"],[],[],[],[],[],[]],"stock":[],"waste":[],"foundations":{"C":[13,13],"D":[13,13],"H":[13,13],"S":[12,11]},"hidden":[0,0,0,0,0,0,0,0]}',1,1,5000,0,'2026-12-24T18:00:00+00:00','2026-12-24T18:00:05+00:00',0,NULL,NULL,0,0,0,NULL,'2026-12-24T18:00:00+00:00',5000,1,NULL,0,NULL,NULL,NULL,NULL,NULL,NULL,NULL,0,'',NULL);
CREATE TABLE puzzles (
            id TEXT PRIMARY KEY,
            result TEXT,
            played TEXT,
            position TEXT,
            moves TEXT
        , tried_at TEXT, missed INTEGER, days TEXT);
INSERT INTO "puzzles" VALUES('7','solved',NULL,NULL,NULL,NULL,NULL,NULL);
CREATE TABLE settings (name TEXT PRIMARY KEY, value TEXT NOT NULL);
INSERT INTO "settings" VALUES('language','"ru"');
INSERT INTO "settings" VALUES('theme','"night"');
CREATE TABLE steps (
            game TEXT NOT NULL REFERENCES games (id) ON DELETE CASCADE,
            number INTEGER NOT NULL,
            moves TEXT NOT NULL,
            elapsed_ms INTEGER NOT NULL,
            PRIMARY KEY (game, number)
        ) WITHOUT ROWID;
INSERT INTO "steps" VALUES('0b6f1c52a9d3e784',1,'1-f 1-f 2-f',5000);
INSERT INTO "steps" VALUES('fd8a2a4451e465bc',1,'s 3-f',0);
INSERT INTO "steps" VALUES('fd8a2a4451e465bc',2,'s',2000);
INSERT INTO "steps" VALUES('fd8a2a4451e465bc',3,'s',4000);
CREATE INDEX games_by_deal ON games (variant, deal);
CREATE INDEX games_by_mistake ON games (mistake) WHERE mistake IS NOT NULL;
CREATE INDEX games_by_recency ON games (recency);
COMMIT;
PRAGMA user_version = 5;
