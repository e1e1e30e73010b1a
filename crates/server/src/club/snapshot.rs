//! A club at one moment, from which each member's room is made.

use std::collections::BTreeSet;

use gobang_club::tournament::Summary;
use gobang_club::{Club, Member, Moment, Refusal, Room};
use gobang_protocol::Id;

use super::{Done, Rows};
use crate::node::{Node, now};

pub struct Snapshot {
    pub club: Club,
    pub revision: u64,
    pub present: BTreeSet<Id>,
    ladder: Vec<Id>,
    /// Those on the ladder, and then the others whom a room may name.
    members: Vec<Member>,
    tournaments: Vec<Summary>,
}

/// Who has a socket open, on any node.
pub async fn present(node: &Node, rows: &mut Rows<'_>) -> sqlx::Result<BTreeSet<Id>> {
    let mut present = node.feeds.get(rows.club_id()).map(|feed| feed.here()).unwrap_or_default();
    if node.peers.is_some() {
        present.extend(rows.present_elsewhere(node.feeds.node_id, now()).await?);
    }
    Ok(present)
}

impl Snapshot {
    pub async fn read(node: &Node, id: Id) -> Done<Self> {
        let mut reader = node.database.reader().await?;
        let mut rows = Rows::new(&mut reader, id);
        let (club, revision) = rows.club().await?.ok_or(Refusal::NotMember)?;
        let (mut present, mut members) = (present(node, &mut rows).await?, rows.ladder().await?);
        let ladder: Vec<_> = members.iter().map(|it| it.id).collect();
        let others: Vec<_> =
            club.mentions(&present).into_iter().filter(|it| !ladder.contains(it)).collect();
        members.extend(rows.members(&others).await?);
        present.retain(|&id| members.iter().any(|it| it.id == id && !it.is_gone));
        Ok(Self { club, revision, present, ladder, members, tournaments: rows.summaries().await? })
    }

    pub fn room_of(&self, member: Id) -> Room {
        Room {
            members: self.members.clone(),
            ladder: self.ladder.clone(),
            tournaments: self.tournaments.clone(),
            ..self.club.room_of(
                member,
                self.revision,
                Moment { now: now(), present: &self.present },
            )
        }
    }
}
