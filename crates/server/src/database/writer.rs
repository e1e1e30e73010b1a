//! The one writer of events. All that come during a commit go into the next, and share its sync.

use std::sync::Arc;
use std::time::Instant;

use sqlx::{AnyExecutor, AnyPool};
use tokio::sync::{mpsc, oneshot};

use super::{Appended, Health, Row, Unavailable};

/// Each size of group is a statement of its own, and a connection keeps 100 prepared.
const MAX_GROUP: usize = 64;
const COLUMNS: usize = 6;

pub type Job = (Row, oneshot::Sender<Result<Appended, Unavailable>>);

pub async fn run(mut queue: mpsc::UnboundedReceiver<Job>, pool: AnyPool, health: Arc<Health>) {
    let mut group = Vec::new();
    while queue.recv_many(&mut group, MAX_GROUP).await > 0 {
        // In one order on every node, so that two cannot deadlock.
        group.sort_by_key(|(row, _)| row.table);
        let began = Instant::now();
        let Ok(stored) =
            health.write(insert(&pool, group.iter().map(|(row, _)| row).collect())).await
        else {
            // Dropping a job refuses it. Those in the queue have waited long enough too.
            group.clear();
            while queue.try_recv().is_ok() {}
            continue;
        };
        health.metrics.commit_seconds.observe(began.elapsed().as_secs_f64());
        health.metrics.events.inc_by(stored.len() as u64);
        for (row, reply) in group.drain(..) {
            let is_stored = stored.contains(&(row.table.0 as i64));
            _ = reply.send(Ok(if is_stored { Appended::Stored } else { Appended::Taken }));
        }
    }
}

/// Returns the table of each row that went in. The writer's groups have at most one row for each.
pub async fn insert(database: impl AnyExecutor<'_>, group: Vec<&Row>) -> sqlx::Result<Vec<i64>> {
    let places =
        |row: usize| (1..=COLUMNS).map(move |column| format!("${}", row * COLUMNS + column));
    let values: Vec<_> =
        (0..group.len()).map(|row| places(row).collect::<Vec<_>>().join(", ")).collect();
    let sql = format!(
        "INSERT INTO events (table_id, number, at, event, keys, due) VALUES ({}) \
         ON CONFLICT DO NOTHING RETURNING table_id",
        values.join("), (")
    );
    let query = group.iter().fold(sqlx::query_scalar(&sql), |query, row| {
        query
            .bind(row.table.0 as i64)
            .bind(i64::from(row.number))
            .bind(row.at as i64)
            .bind(row.event.as_str())
            .bind(row.keys.as_deref())
            .bind(row.due.map(|due| due as i64))
    });
    query.fetch_all(database).await
}
