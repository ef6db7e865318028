-- The ratings of a pool are yet to be worked out again from result `first` on.
CREATE TABLE stale_ratings (
    server INTEGER NOT NULL,
    variant TEXT NOT NULL,
    first INTEGER NOT NULL,
    PRIMARY KEY (server, variant)
) STRICT, WITHOUT ROWID;
