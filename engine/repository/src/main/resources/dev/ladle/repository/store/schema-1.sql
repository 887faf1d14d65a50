-- The root folder is item 1. What was trashed has no parent, and takes its contents along.
CREATE TABLE item (
  id INTEGER PRIMARY KEY AUTOINCREMENT,
  parent INTEGER REFERENCES item,
  kind TEXT NOT NULL,
  name TEXT NOT NULL COLLATE NOCASE,
  created_at TEXT NOT NULL,
  trashed_from TEXT,
  trashed_at TEXT,
  UNIQUE (parent, kind, name)
);
CREATE TABLE revision (
  id INTEGER PRIMARY KEY AUTOINCREMENT,
  item INTEGER NOT NULL REFERENCES item,
  number INTEGER NOT NULL,
  author TEXT NOT NULL,
  comment TEXT NOT NULL,
  saved_at TEXT NOT NULL,
  content BLOB NOT NULL,
  UNIQUE (item, number)
);
INSERT INTO item (id, kind, name, created_at) VALUES (1, 'FOLDER', '', strftime('%Y-%m-%dT%H:%M:%SZ'));
