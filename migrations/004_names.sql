-- A file's `key` is its name as it was written, since names that fold alike can be different files.
UPDATE files SET key = name;

-- A name from the time zone database, or an offset such as +02:00. With none, times are read in UTC.
ALTER TABLE members ADD COLUMN time_zone TEXT;
