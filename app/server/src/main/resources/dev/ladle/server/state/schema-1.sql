-- The runs and schedules of a server. Times are milliseconds since 1970.
CREATE TABLE run (
  id TEXT PRIMARY KEY,
  kind TEXT NOT NULL,
  name TEXT NOT NULL,
  source TEXT NOT NULL,
  owner TEXT NOT NULL COLLATE NOCASE,
  schedule TEXT NOT NULL,
  state TEXT NOT NULL,
  outcome TEXT NOT NULL,
  error TEXT NOT NULL,
  started INTEGER NOT NULL,
  ended INTEGER,
  -- The rows themselves are not stored.
  result_rows INTEGER NOT NULL,
  -- Carte's status document, for its steps and its result. Last, since listings skip it.
  status TEXT NOT NULL
) STRICT;

CREATE INDEX run_by_start ON run (started);

CREATE TABLE log_line (
  run TEXT NOT NULL REFERENCES run ON DELETE CASCADE,
  number INTEGER NOT NULL,
  time INTEGER NOT NULL,
  level TEXT NOT NULL,
  subject TEXT NOT NULL,
  text TEXT NOT NULL,
  PRIMARY KEY (run, number)
) STRICT;

CREATE TABLE schedule (
  id TEXT PRIMARY KEY,
  owner TEXT NOT NULL COLLATE NOCASE,
  job TEXT NOT NULL,
  cron TEXT NOT NULL,
  zone TEXT NOT NULL,
  -- Carte's execution configuration, for its parameters and its log level.
  configuration TEXT NOT NULL,
  enabled INTEGER NOT NULL,
  -- Null if it is off, or has no time left.
  next_time INTEGER,
  last_time INTEGER,
  last_run TEXT NOT NULL DEFAULT '',
  last_problem TEXT NOT NULL DEFAULT ''
) STRICT;
