//! What one synced commit costs, with nothing else going on.

use std::time::{Duration, Instant};

use sqlx::{AnyConnection, Connection, Executor};

use crate::times::Times;

const COMMITS: i64 = 2000;
const PAUSE: Duration = Duration::from_millis(1);

pub async fn connect(url: &str) -> sqlx::Result<AnyConnection> {
    sqlx::any::install_default_drivers();
    let mut connection = AnyConnection::connect(url).await?;
    if url.starts_with("sqlite:") {
        connection.execute("PRAGMA synchronous = FULL; PRAGMA fullfsync = ON").await?;
    }
    Ok(connection)
}

pub async fn measure(url: &str) -> anyhow::Result<Times> {
    let mut connection = connect(url).await?;
    connection.execute("CREATE TABLE baseline (number BIGINT PRIMARY KEY, event TEXT)").await?;
    let (began, mut times) = (Instant::now(), Vec::new());
    for number in 0..COMMITS {
        let query = sqlx::query("INSERT INTO baseline VALUES ($1, $2)");
        let began = Instant::now();
        query.bind(number).bind("x".repeat(100)).execute(&mut connection).await?;
        times.push(began.elapsed());
        tokio::time::sleep(PAUSE).await;
    }
    Ok(Times::new(times, began.elapsed()))
}

/// Removes what a load has left, so that its clocks do not run on in the next.
pub async fn clear(url: &str) -> anyhow::Result<()> {
    connect(url).await?.execute("DROP TABLE baseline; DELETE FROM events").await?;
    Ok(())
}
