//! Devices' keys, and passes.

use gobang_protocol::Id;
use gobang_session::Millis;
use sqlx::Result;

use super::{Rows, number};
use crate::keys::Hash;

const PASS_LASTS: Millis = 7 * 24 * 3600 * 1000;
/// With one more, a member's oldest key stops working.
const MAX_DEVICES: i64 = 10;

impl Rows<'_> {
    /// The member who has this key.
    pub async fn holder(&mut self, key: &Hash) -> Result<Option<Id>> {
        Ok(self.holders(std::slice::from_ref(key)).await?.pop().flatten())
    }

    pub async fn holders(&mut self, keys: &[Hash]) -> Result<Vec<Option<Id>>> {
        if keys.is_empty() {
            return Ok(Vec::new());
        }
        let places: Vec<_> = (2..).take(keys.len()).map(|place| format!("${place}")).collect();
        let sql = format!(
            "SELECT hash, member FROM member_keys WHERE club = $1 AND issuer IS NULL AND hash IN ({})",
            places.join(", ")
        );
        let query = keys.iter().fold(self.select(&sql), |query, key| query.bind(key.as_str()));
        let known: Vec<(String, i64)> = self.fetch(query).await?;
        let holder =
            |key: &Hash| known.iter().find(|it| it.0 == key.as_str()).map(|it| Id(it.1 as u64));
        Ok(keys.iter().map(holder).collect())
    }

    /// Whose place a pass gives, and who made it.
    pub async fn pass(&mut self, pass: &Hash, now: Millis) -> Result<Option<(Id, Id)>> {
        let sql = "SELECT member, issuer FROM member_keys \
            WHERE club = $1 AND hash = $2 AND issuer IS NOT NULL AND at > $3";
        let query =
            self.select(sql).bind(pass.as_str()).bind(now.saturating_sub(PASS_LASTS) as i64);
        let found: Option<(i64, i64)> = self.fetch(query).await?.pop();
        Ok(found.map(|(member, issuer)| (Id(member as u64), Id(issuer as u64))))
    }

    /// With an issuer, it is a pass.
    pub async fn put_key(
        &mut self,
        key: &Hash,
        member: Id,
        issuer: Option<Id>,
        now: Millis,
    ) -> Result<()> {
        let put = "INSERT INTO member_keys VALUES ($1, $2, $3, $4, $5) ON CONFLICT (club, hash) \
            DO UPDATE SET member = $3, issuer = $4, at = $5";
        let put = self.statement(put).bind(key.as_str()).bind(number(member));
        self.run(put.bind(issuer.map(number)).bind(now as i64)).await?;
        let trim = "DELETE FROM member_keys WHERE club = $1 AND member = $2 AND issuer IS NULL \
            AND hash NOT IN (SELECT hash FROM member_keys WHERE club = $1 AND member = $2 \
            AND issuer IS NULL ORDER BY at DESC LIMIT $3)";
        self.run(self.statement(trim).bind(number(member)).bind(MAX_DEVICES)).await
    }

    /// A member's keys, and the passes to their place.
    pub async fn remove_keys(&mut self, member: Id) -> Result<()> {
        self.remove_where("member = $2", member).await
    }

    pub async fn remove_passes(&mut self, member: Id) -> Result<()> {
        self.remove_where("member = $2 AND issuer IS NOT NULL", member).await
    }

    /// Those that a member has made for others.
    pub async fn remove_passes_by(&mut self, issuer: Id) -> Result<()> {
        self.remove_where("issuer = $2 AND member <> $2", issuer).await
    }

    async fn remove_where(&mut self, condition: &str, id: Id) -> Result<()> {
        let sql = format!("DELETE FROM member_keys WHERE club = $1 AND {condition}");
        self.run(self.statement(&sql).bind(number(id))).await
    }
}
