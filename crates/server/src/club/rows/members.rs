//! Members, and their careers.

use std::collections::BTreeSet;

use gobang_club::{Career, LADDER_ROWS, Member, Refusal};
use gobang_protocol::Id;
use sqlx::Result;

use super::{Rows, json, number, parse, parse_all};
use crate::club::Done;

impl Rows<'_> {
    pub async fn member(&mut self, id: Id) -> Done<Member> {
        let query = self.select("SELECT member FROM members WHERE club = $1 AND id = $2");
        Ok(parse_all(self.fetch(query.bind(number(id))).await?)?.pop().ok_or(Refusal::Stale)?)
    }

    pub async fn members(&mut self, ids: &[Id]) -> Result<Vec<Member>> {
        let ids: BTreeSet<_> = ids.iter().map(|&id| number(id).to_string()).collect();
        if ids.is_empty() {
            return Ok(Vec::new());
        }
        let list = Vec::from_iter(ids).join(", ");
        let sql =
            format!("SELECT member FROM members WHERE club = $1 AND id IN ({list}) ORDER BY id");
        parse_all(self.fetch(self.select(&sql).persistent(false)).await?)
    }

    pub async fn all_members(&mut self) -> Result<Vec<Member>> {
        parse_all(self.fetch(self.select("SELECT member FROM members WHERE club = $1")).await?)
    }

    /// Its top, best first.
    pub async fn ladder(&mut self) -> Result<Vec<Member>> {
        let sql = "SELECT member FROM members WHERE club = $1 AND rating IS NOT NULL \
            ORDER BY rating DESC, id DESC LIMIT $2";
        parse_all(self.fetch(self.select(sql).bind(LADDER_ROWS as i64)).await?)
    }

    pub async fn career(&mut self, id: Id) -> Done<(Member, Career)> {
        let query = self.select("SELECT member, career FROM members WHERE club = $1 AND id = $2");
        let (member, career): (String, String) =
            self.fetch(query.bind(number(id))).await?.pop().ok_or(Refusal::Stale)?;
        Ok((parse(&member)?, parse(&career)?))
    }

    /// Adds a member, or changes all but their career.
    pub async fn put_member(&mut self, member: &Member) -> Result<()> {
        self.write_member(member, &Career::default(), "").await
    }

    pub async fn put_career(&mut self, member: Member, career: &Career) -> Result<()> {
        self.write_member(
            &Member { standing: career.standing(), ..member },
            career,
            ", career = $5",
        )
        .await
    }

    async fn write_member(&mut self, member: &Member, career: &Career, more: &str) -> Result<()> {
        let sql = format!(
            "INSERT INTO members VALUES ($1, $2, $3, $4, $5) ON CONFLICT (club, id) \
             DO UPDATE SET rating = $3, member = $4{more}"
        );
        let ranked =
            self.statement(&sql).bind(number(member.id)).bind(member.rank().map(i64::from));
        self.run(ranked.bind(json(member)).bind(json(career))).await
    }

    pub async fn remove_unless_played(&mut self, id: Id) -> Result<()> {
        let sql = "DELETE FROM members WHERE club = $1 AND id = $2 \
            AND NOT EXISTS (SELECT 1 FROM results WHERE club = $1 AND black = $2) \
            AND NOT EXISTS (SELECT 1 FROM results WHERE club = $1 AND white = $2)";
        self.run(self.statement(sql).bind(number(id))).await
    }
}
