-- Rights on what is in the repository's trash, by its id there.
CREATE TABLE trashed_grant (
  item TEXT NOT NULL,
  principal INTEGER NOT NULL REFERENCES principal ON DELETE CASCADE,
  kind TEXT NOT NULL,
  path TEXT NOT NULL,
  access TEXT NOT NULL,
  PRIMARY KEY (item, principal, kind, path, access)
) STRICT;

-- Changes to the repository that rights have yet to follow.
CREATE TABLE relocation (
  id INTEGER PRIMARY KEY,
  action TEXT NOT NULL,
  kind TEXT NOT NULL,
  path TEXT NOT NULL,
  detail TEXT NOT NULL
) STRICT;

-- Until this version, rights stayed on the paths of what was trashed.
INSERT INTO relocation (action, kind, path, detail) SELECT 'UPGRADE', 'FOLDER', '/', '' FROM granted LIMIT 1;
