//! When some node was up and could store. Clocks are charged for no other time.

use std::sync::{Mutex, MutexGuard, PoisonError};
use std::time::Duration;

use gobang_session::Millis;

use crate::database::{Database, Unavailable};
use crate::node::now;

/// How often a node notes that it is up.
pub const BEAT: Duration = Duration::from_secs(1);
/// A longer silence is an outage.
const SILENCE: Millis = 2500;

pub struct Uptime {
    /// In order. The last ends at this node's last note.
    spans: Mutex<Vec<(Millis, Millis)>>,
    noting: tokio::sync::Mutex<()>,
    /// Other nodes may have been up before this one started.
    has_peers: bool,
}

impl Uptime {
    pub fn new(has_peers: bool) -> Self {
        Self { spans: Mutex::default(), noting: Default::default(), has_peers }
    }

    fn spans(&self) -> MutexGuard<'_, Vec<(Millis, Millis)>> {
        self.spans.lock().unwrap_or_else(PoisonError::into_inner)
    }

    fn is_fresh(&self, now: Millis) -> bool {
        self.spans().last().is_some_and(|&(_, until)| until + SILENCE >= now)
    }

    /// Notes that this node is up.
    pub async fn beat(&self, database: &Database) -> Result<(), Unavailable> {
        let _alone = self.noting.lock().await;
        self.note(database).await
    }

    async fn note(&self, database: &Database) -> Result<(), Unavailable> {
        let (now, is_restart) = (now(), !self.has_peers && self.spans().is_empty());
        database
            .note_uptime(if is_restart { now } else { now.saturating_sub(SILENCE) }, now)
            .await?;
        if !self.is_fresh(now) {
            let spans = database.uptime().await?;
            *self.spans() = spans;
        } else if let Some((_, until)) = self.spans().last_mut() {
            *until = now.max(*until);
        }
        Ok(())
    }

    /// For how long no node has been up, from a moment until now.
    pub async fn outage_since(
        &self,
        moment: Millis,
        database: &Database,
    ) -> Result<Millis, Unavailable> {
        if !self.is_fresh(now()) {
            // Many tables ask at once. While the database is away, they do not each wait for it.
            let _alone = match database.is_storing() {
                true => self.noting.lock().await,
                false => self.noting.try_lock().map_err(|_| Unavailable)?,
            };
            if !self.is_fresh(now()) {
                self.note(database).await?;
            }
        }
        Ok(gaps(&self.spans(), moment))
    }
}

fn gaps(spans: &[(Millis, Millis)], from: Millis) -> Millis {
    let (mut covered, mut total) = (from, 0);
    for &(since, until) in spans {
        total += since.saturating_sub(covered);
        covered = covered.max(until);
    }
    total
}

#[test]
fn only_the_gaps_after_the_moment_count() {
    let spans = [(10, 20), (15, 18), (30, 40), (45, 50)];
    assert_eq!([0, 12, 25, 41, 45, 60].map(|from| gaps(&spans, from)), [25, 15, 10, 4, 0, 0]);
}
