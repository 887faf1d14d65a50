-- A store as schema version 1 wrote it. Every later version must open it, so it never changes.
PRAGMA application_id = 1281451116;
PRAGMA user_version = 1;
CREATE TABLE item (
  id INTEGER PRIMARY KEY AUTOINCREMENT, parent INTEGER REFERENCES item, kind TEXT NOT NULL,
  name TEXT NOT NULL COLLATE NOCASE, created_at TEXT NOT NULL, trashed_from TEXT, trashed_at TEXT,
  UNIQUE (parent, kind, name));
CREATE TABLE revision (
  id INTEGER PRIMARY KEY AUTOINCREMENT, item INTEGER NOT NULL REFERENCES item, number INTEGER NOT NULL,
  author TEXT NOT NULL, comment TEXT NOT NULL, saved_at TEXT NOT NULL, content BLOB NOT NULL,
  UNIQUE (item, number));
INSERT INTO item VALUES
  (1, NULL, 'FOLDER', '', '2024-05-01T08:00:00Z', NULL, NULL),
  (2, 1, 'FOLDER', 'sales', '2024-05-01T08:01:00Z', NULL, NULL),
  (3, 2, 'TRANSFORMATION', 'load', '2024-05-01T08:01:00Z', NULL, NULL),
  (4, 1, 'CONNECTION', 'Shop', '2024-05-01T08:02:00Z', NULL, NULL),
  (5, NULL, 'JOB', 'nightly', '2024-05-01T08:03:00Z', '/sales', '2024-05-03T10:00:00.250Z');
INSERT INTO revision VALUES
  (1, 3, 1, 'ada', 'First try', '2024-05-01T08:01:00Z',
   CAST('<transformation><info><name>load</name><description>old</description></info></transformation>' AS BLOB)),
  (2, 4, 1, 'ada', '', '2024-05-01T08:02:00Z',
   CAST('<connection><name>Shop</name><type>SQLITE</type><database>shop.db</database></connection>' AS BLOB)),
  (3, 5, 1, 'ada', '', '2024-05-01T08:03:00Z', CAST('<job><name>nightly</name></job>' AS BLOB)),
  (4, 3, 2, 'grace', 'Größer', '2024-05-02T09:30:00.123456789Z',
   CAST('<transformation><info><name>load</name><description>new</description></info></transformation>' AS BLOB));
