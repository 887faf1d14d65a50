-- Random, to tell an account from a removed one of the same name.
ALTER TABLE principal ADD COLUMN identity TEXT NOT NULL DEFAULT '';
