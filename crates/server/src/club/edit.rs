//! One change of a club. Until it is committed or dropped, no node can make another.

use std::sync::Arc;

use gobang_club::tournament::Tournament;
use gobang_club::{Club, Refusal};
use gobang_protocol::Id;
use gobang_session::{Card, Millis};
use sqlx::{Any, Transaction};

use super::{Done, Rows};
use crate::node::{Node, now};
use crate::peers::Notice;
use crate::room::Call;

pub struct Edit {
    pub node: Arc<Node>,
    pub id: Id,
    pub club: Club,
    pub revision: u64,
    pub now: Millis,
    /// The table that it opens.
    pub new_table: Option<Id>,
    /// The running games that it ends, each with its loser.
    pub endings: Vec<(Id, Option<Card>)>,
    /// The club's tournaments, as they are stored.
    stored: Vec<Tournament>,
    transaction: Transaction<'static, Any>,
}

impl Edit {
    pub async fn begin(node: &Arc<Node>, id: Id) -> Done<Self> {
        Self::within(node.database.begin().await?, node, id).await
    }

    pub async fn within(
        mut transaction: Transaction<'static, Any>,
        node: &Arc<Node>,
        id: Id,
    ) -> Done<Self> {
        let (mut club, revision) =
            Rows::new(&mut transaction, id).lock_club().await?.ok_or(Refusal::NotMember)?;
        let (stored, now) = (club.tournaments.clone(), now());
        club.tournaments.iter_mut().filter(|it| it.is_overdue(now)).for_each(|it| it.settle(now));
        Ok(Self {
            node: node.clone(),
            id,
            club,
            revision,
            now,
            new_table: None,
            endings: Vec::new(),
            stored,
            transaction,
        })
    }

    pub fn rows(&mut self) -> Rows<'_> {
        Rows::new(&mut self.transaction, self.id)
    }

    /// A tournament, which is read first if it is over.
    pub async fn tournament(&mut self, id: Id) -> Done<&mut Tournament> {
        if self.club.tournament(id).is_err() {
            let finished = self.rows().tournament(id).await?;
            self.club.tournaments.extend(finished);
        }
        Ok(self.club.tournament(id)?)
    }

    pub async fn commit(mut self) -> Done {
        self.endings.extend(self.club.end_overruled_games());
        let mut rows = Rows::new(&mut self.transaction, self.id);
        rows.put_club(&self.club).await?;
        for tournament in &self.club.tournaments {
            if !self.stored.contains(tournament) {
                rows.put_tournament(tournament, self.revision).await?;
            }
        }
        self.end().await
    }

    pub async fn delete(mut self) -> Done {
        self.rows().delete_club().await?;
        self.end().await
    }

    async fn end(self) -> Done {
        self.transaction.commit().await?;
        // The clock runs from now, whether or not the players come.
        self.new_table.map(|table| self.node.open_room(table));
        for (table, loser) in self.endings {
            self.node.open_room(table).map(|door| door.try_send(Call::End(loser)));
        }
        self.node.feeds.get(self.id).inspect(|feed| feed.note_change());
        self.node.tell_peers(self.id, Notice::Club);
        Ok(())
    }
}
