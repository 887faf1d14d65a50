CREATE TABLE principal (
  id INTEGER PRIMARY KEY,
  name TEXT NOT NULL UNIQUE COLLATE NOCASE,
  -- Null for a group.
  password_hash TEXT,
  admin INTEGER NOT NULL DEFAULT 0,
  upload INTEGER NOT NULL DEFAULT 0
) STRICT;

CREATE TABLE membership (
  member INTEGER NOT NULL REFERENCES principal ON DELETE CASCADE,
  of_group INTEGER NOT NULL REFERENCES principal ON DELETE CASCADE,
  PRIMARY KEY (member, of_group)
) STRICT;

CREATE TABLE granted (
  principal INTEGER NOT NULL REFERENCES principal ON DELETE CASCADE,
  kind TEXT NOT NULL,
  path TEXT NOT NULL,
  access TEXT NOT NULL,
  PRIMARY KEY (principal, kind, path, access)
) STRICT;
