//! Finished games.

use gobang_club::{Played, Refusal};
use gobang_protocol::Id;
use gobang_session::{Card, Millis};
use sqlx::Result;

use super::{Rows, json, number, parse, parse_all};
use crate::club::Done;

const DRAW: i64 = 2;

fn rated(played: &Played) -> Option<i64> {
    played.is_rated().then(|| played.winner.map_or(DRAW, |card| card as i64))
}

impl Rows<'_> {
    pub async fn add_result(&mut self, played: &Played, revision: u64) -> Result<()> {
        let add = self.statement("INSERT INTO results VALUES ($1, $2, $3, $4, $5, $6, $7, $8)");
        let [black, white] = played.players.map(number);
        let numbers = [revision as i64, number(played.id), black, white, played.at as i64];
        let add = numbers.into_iter().fold(add, |add, number| add.bind(number));
        self.run(add.bind(rated(played)).bind(json(played))).await
    }

    pub async fn replace_result(&mut self, played: &Played) -> Result<()> {
        let sql = "UPDATE results SET rated = $3, result = $4 WHERE club = $1 AND id = $2";
        self.run(self.statement(sql).bind(number(played.id)).bind(rated(played)).bind(json(played)))
            .await
    }

    async fn find_result(&mut self, id: Id) -> Result<Option<Played>> {
        let query = self.select("SELECT result FROM results WHERE club = $1 AND id = $2");
        Ok(parse_all(self.fetch(query.bind(number(id))).await?)?.pop())
    }

    pub async fn has_result(&mut self, id: Id) -> Result<bool> {
        Ok(self.find_result(id).await?.is_some())
    }

    pub async fn result(&mut self, id: Id) -> Done<Played> {
        Ok(self.find_result(id).await?.ok_or(Refusal::Stale)?)
    }

    /// Who had Black in two members' last game.
    pub async fn last_black(&mut self, [one, other]: [Id; 2]) -> Result<Option<Id>> {
        let sql = "SELECT number, black FROM results WHERE club = $1 AND black = $2 AND white = $3 \
            ORDER BY number DESC LIMIT 1";
        let mut last: Vec<(i64, i64)> = Vec::new();
        for (black, white) in [(one, other), (other, one)] {
            last.extend::<Vec<(i64, i64)>>(
                self.fetch(self.select(sql).bind(number(black)).bind(number(white))).await?,
            );
        }
        Ok(last.into_iter().max().map(|(_, black)| Id(black as u64)))
    }

    /// A member's games, the newest first.
    pub async fn results_of(&mut self, member: Id) -> Result<Vec<Played>> {
        let sql = "SELECT number, result FROM results WHERE club = $1 AND black = $2 UNION ALL \
            SELECT number, result FROM results WHERE club = $1 AND white = $2";
        let mut rows: Vec<(i64, String)> =
            self.fetch(self.select(sql).bind(number(member))).await?;
        // Asked to sort them, SQLite would rather walk the whole club's in order.
        rows.sort_by_key(|&(number, _)| std::cmp::Reverse(number));
        rows.iter().map(|(_, text)| parse(text)).collect()
    }

    /// Each with its number, the oldest first.
    pub async fn results_after(&mut self, after: u64, count: usize) -> Result<Vec<(u64, Played)>> {
        let sql = "SELECT number, result FROM results WHERE club = $1 AND number > $2 \
            ORDER BY number LIMIT $3";
        let query = self.select(sql).bind(after.min(i64::MAX as u64) as i64).bind(count as i64);
        let rows: Vec<(i64, String)> = self.fetch(query).await?;
        rows.iter().map(|(number, text)| Ok((*number as u64, parse(text)?))).collect()
    }

    /// The players, winner and time of every rated game, the oldest first.
    pub async fn rated_results(&mut self) -> Result<Vec<([Id; 2], Option<Card>, Millis)>> {
        let sql = "SELECT black, white, rated, at FROM results \
            WHERE club = $1 AND rated IS NOT NULL AND black <> white ORDER BY number";
        let rows: Vec<(i64, i64, i64, i64)> = self.fetch(self.select(sql)).await?;
        let read = |(black, white, rated, at): (i64, i64, i64, i64)| {
            let winner = (rated != DRAW).then(|| Card::from(rated as u8));
            ([black, white].map(|id| Id(id as u64)), winner, at as Millis)
        };
        Ok(rows.into_iter().map(read).collect())
    }
}
