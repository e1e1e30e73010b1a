-- Each TEXT without a remark is JSON, as crates/club writes it.

-- A change of a club first counts its revision up, so it has the club to itself on every node.
CREATE TABLE clubs (
    id BIGINT PRIMARY KEY,
    revision BIGINT NOT NULL,
    state TEXT NOT NULL
);

-- All but the name and the roles follows from the results.
CREATE TABLE members (
    club BIGINT NOT NULL REFERENCES clubs ON DELETE CASCADE,
    id BIGINT NOT NULL,
    -- The rating of someone on the ladder.
    rating BIGINT,
    member TEXT NOT NULL,
    career TEXT NOT NULL,
    PRIMARY KEY (club, id)
);

CREATE INDEX members_ladder ON members (club, rating, id) WHERE rating IS NOT NULL;

-- Devices' keys, and passes that have yet to be exchanged for one.
CREATE TABLE member_keys (
    club BIGINT NOT NULL REFERENCES clubs ON DELETE CASCADE,
    -- The secret's SHA-256.
    hash TEXT NOT NULL,
    member BIGINT NOT NULL,
    -- Who made a pass. A key has nobody.
    issuer BIGINT,
    at BIGINT NOT NULL,
    PRIMARY KEY (club, hash)
);

CREATE TABLE results (
    club BIGINT NOT NULL REFERENCES clubs ON DELETE CASCADE,
    -- The revision that added it.
    number BIGINT NOT NULL,
    id BIGINT NOT NULL,
    black BIGINT NOT NULL,
    white BIGINT NOT NULL,
    at BIGINT NOT NULL,
    -- If it is rated: 0 where Black won, 1 where White did, and 2 for a draw.
    rated BIGINT,
    result TEXT NOT NULL,
    PRIMARY KEY (club, number),
    UNIQUE (club, id)
);

CREATE INDEX results_black ON results (club, black, white, number);
CREATE INDEX results_white ON results (club, white);

CREATE TABLE tournaments (
    club BIGINT NOT NULL REFERENCES clubs ON DELETE CASCADE,
    id BIGINT NOT NULL,
    -- The revision that added it.
    number BIGINT NOT NULL,
    is_over BIGINT NOT NULL,
    summary TEXT NOT NULL,
    state TEXT NOT NULL,
    PRIMARY KEY (club, id)
);

CREATE INDEX tournaments_listed ON tournaments (club, is_over, number);

-- Where there are several nodes: the members whose sockets each one has.
CREATE TABLE presence (
    club BIGINT NOT NULL,
    node BIGINT NOT NULL,
    members TEXT NOT NULL,
    until BIGINT NOT NULL,
    PRIMARY KEY (club, node)
);
