-- SQLite and PostgreSQL both run these. A migration that has been released is never changed.

-- All that a table is. Two nodes cannot both append the same number.
CREATE TABLE events (
    table_id BIGINT NOT NULL,
    number BIGINT NOT NULL,
    -- Milliseconds since 1970.
    at BIGINT NOT NULL,
    -- JSON, as clients are sent it.
    event TEXT NOT NULL,
    -- Where the event changes them: the SHA-256 of each card's secret, with a space between.
    keys TEXT,
    -- When a flag falls, unless another event comes first.
    due BIGINT,
    PRIMARY KEY (table_id, number)
);

CREATE INDEX events_due ON events (due) WHERE due IS NOT NULL;

-- The spans of time in which some node was up. Clocks are not charged for the gaps.
CREATE TABLE uptime (
    since BIGINT PRIMARY KEY,
    until BIGINT NOT NULL
);
