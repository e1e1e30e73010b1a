//! The SQL for one club's rows. `migrations/0002_clubs.sql` has the tables.

mod keys;
mod members;
mod results;

use std::collections::BTreeSet;

use gobang_club::Club;
use gobang_club::tournament::{Summary, Tournament};
use gobang_protocol::Id;
use gobang_session::Millis;
use serde::Serialize;
use serde::de::DeserializeOwned;
use sqlx::any::AnyArguments;
use sqlx::query::{Query, QueryAs};
use sqlx::{Any, AnyConnection, FromRow, Result};

use crate::database::{self, Row};

/// So many tournaments that are over are listed.
const PAST_TOURNAMENTS: i64 = 50;

pub struct Rows<'a> {
    connection: &'a mut AnyConnection,
    club: i64,
}

fn json(value: &impl Serialize) -> String {
    serde_json::to_string(value).unwrap_or_default()
}

/// The error names no part of the text, which may hold a name or the club's link.
fn parse<T: DeserializeOwned>(text: &str) -> Result<T> {
    serde_json::from_str(text)
        .map_err(|_| sqlx::Error::Decode("a club's row cannot be read".into()))
}

fn parse_all<T: DeserializeOwned>(rows: Vec<(String,)>) -> Result<Vec<T>> {
    rows.iter().map(|(text,)| parse(text)).collect()
}

fn number(id: Id) -> i64 {
    id.0 as i64
}

impl<'a> Rows<'a> {
    pub fn new(connection: &'a mut AnyConnection, club: Id) -> Self {
        Self { connection, club: number(club) }
    }

    pub fn club_id(&self) -> Id {
        Id(self.club as u64)
    }

    /// A statement whose `$1` is the club.
    fn statement<'q>(&self, sql: &'q str) -> Query<'q, Any, AnyArguments<'q>> {
        sqlx::query(sql).bind(self.club)
    }

    /// The same, for one that gives rows.
    fn select<'q, T>(&self, sql: &'q str) -> QueryAs<'q, Any, T, AnyArguments<'q>>
    where
        T: for<'r> FromRow<'r, sqlx::any::AnyRow>,
    {
        sqlx::query_as(sql).bind(self.club)
    }

    async fn run<'q>(&mut self, statement: Query<'q, Any, AnyArguments<'q>>) -> Result<()> {
        statement.execute(&mut *self.connection).await.map(drop)
    }

    async fn fetch<'q, T>(&mut self, query: QueryAs<'q, Any, T, AnyArguments<'q>>) -> Result<Vec<T>>
    where
        T: for<'r> FromRow<'r, sqlx::any::AnyRow> + Send + Unpin,
    {
        query.fetch_all(&mut *self.connection).await
    }

    /// Returns whether its id was free.
    pub async fn add_club(&mut self, club: &Club) -> Result<bool> {
        let sql = "INSERT INTO clubs VALUES ($1, 0, $2) ON CONFLICT DO NOTHING RETURNING id";
        Ok(!self.fetch::<(i64,)>(self.select(sql).bind(json(club))).await?.is_empty())
    }

    async fn read_club(&mut self, sql: &str) -> Result<Option<(Club, u64)>> {
        let row: Option<(String, i64)> = self.fetch(self.select(sql)).await?.pop();
        row.map(|(state, revision)| Ok((parse(&state)?, revision as u64))).transpose()
    }

    /// The club without its tournaments, and its revision.
    pub async fn bare_club(&mut self) -> Result<Option<(Club, u64)>> {
        self.read_club("SELECT state, revision FROM clubs WHERE id = $1").await
    }

    pub async fn club(&mut self) -> Result<Option<(Club, u64)>> {
        let bare = self.bare_club().await?;
        self.with_tournaments(bare).await
    }

    pub async fn lock_club(&mut self) -> Result<Option<(Club, u64)>> {
        let sql =
            "UPDATE clubs SET revision = revision + 1 WHERE id = $1 RETURNING state, revision";
        let bare = self.read_club(sql).await?;
        self.with_tournaments(bare).await
    }

    async fn with_tournaments(&mut self, bare: Option<(Club, u64)>) -> Result<Option<(Club, u64)>> {
        let sql = "SELECT state FROM tournaments WHERE club = $1 AND is_over = 0 ORDER BY number";
        let tournaments = parse_all(self.fetch(self.select(sql)).await?)?;
        Ok(bare.map(|(club, revision)| (Club { tournaments, ..club }, revision)))
    }

    pub async fn put_club(&mut self, club: &Club) -> Result<()> {
        self.run(self.statement("UPDATE clubs SET state = $2 WHERE id = $1").bind(json(club))).await
    }

    /// With the tables of its finished games. Nobody can come to the others, which expire. A reported
    /// game's id is its reporter's word, so a table has to name the club itself.
    pub async fn delete_club(&mut self) -> Result<()> {
        let tables = "DELETE FROM events WHERE table_id IN (SELECT id FROM results WHERE club = $1 \
            AND EXISTS (SELECT 1 FROM events WHERE table_id = id AND number = 2 AND event LIKE $2))";
        self.run(self.statement(tables).bind(format!(r#"%"club":"{}"%"#, self.club_id()))).await?;
        self.run(self.statement("DELETE FROM presence WHERE club = $1")).await?;
        self.run(self.statement("DELETE FROM clubs WHERE id = $1")).await
    }

    /// Returns whether its number was free.
    pub async fn add_event(&mut self, row: &Row) -> Result<bool> {
        Ok(!database::insert(&mut *self.connection, vec![row]).await?.is_empty())
    }

    pub async fn tournament(&mut self, id: Id) -> Result<Option<Tournament>> {
        let query = self.select("SELECT state FROM tournaments WHERE club = $1 AND id = $2");
        Ok(parse_all(self.fetch(query.bind(number(id))).await?)?.pop())
    }

    /// The open tournaments, and then the last of the others. The newest of each come first.
    pub async fn summaries(&mut self) -> Result<Vec<Summary>> {
        let sql = "SELECT summary FROM tournaments WHERE club = $1 AND is_over = $2 \
            ORDER BY number DESC LIMIT $3";
        let mut all = Vec::new();
        for is_over in [0_i64, 1] {
            all.extend(self.fetch(self.select(sql).bind(is_over).bind(PAST_TOURNAMENTS)).await?);
        }
        parse_all(all)
    }

    pub async fn put_tournament(&mut self, tournament: &Tournament, revision: u64) -> Result<()> {
        let sql = "INSERT INTO tournaments VALUES ($1, $2, $3, $4, $5, $6) ON CONFLICT (club, id) \
            DO UPDATE SET is_over = $4, summary = $5, state = $6";
        let keyed = self.statement(sql).bind(number(tournament.id)).bind(revision as i64);
        let listed = keyed.bind(i64::from(tournament.is_over())).bind(json(&tournament.summary()));
        self.run(listed.bind(json(tournament))).await
    }

    pub async fn delete_tournament(&mut self, id: Id) -> Result<()> {
        let sql = "DELETE FROM tournaments WHERE club = $1 AND id = $2";
        self.run(self.statement(sql).bind(number(id))).await
    }

    pub async fn present_elsewhere(&mut self, node: u64, now: Millis) -> Result<Vec<Id>> {
        let sql = "SELECT members FROM presence WHERE club = $1 AND node <> $2 AND until > $3";
        let rows = self.fetch(self.select(sql).bind(node as i64).bind(now as i64)).await?;
        Ok(parse_all::<Vec<Id>>(rows)?.concat())
    }

    pub async fn put_presence(
        &mut self,
        node: u64,
        here: &BTreeSet<Id>,
        now: Millis,
        lasts: Millis,
    ) -> Result<()> {
        let clear = "DELETE FROM presence WHERE club = $1 AND (node = $2 OR until < $3)";
        self.run(self.statement(clear).bind(node as i64).bind(now as i64)).await?;
        if here.is_empty() {
            return Ok(());
        }
        let add = self.statement("INSERT INTO presence VALUES ($1, $2, $3, $4)").bind(node as i64);
        self.run(add.bind(json(here)).bind((now + lasts) as i64)).await
    }
}
