//! The server, as a process on loopback. Tests marked as ignored need PostgreSQL: `./run test`
//! starts one, and names it in GOBANG_TEST_POSTGRES.

mod club_access;
mod club_play;
mod faults;
mod play;
mod postgres_nodes;
mod support;
mod trust;
mod web;

/// Makes each of these functions a test on SQLite, and one on PostgreSQL.
macro_rules! on_both_databases {
    ($($test:ident),* $(,)?) => {
        mod sqlite {
            $(#[tokio::test] async fn $test() { super::$test(crate::support::Database::sqlite()).await })*
        }
        mod postgres {
            $(
                #[tokio::test]
                #[ignore = "needs PostgreSQL"]
                async fn $test() { super::$test(crate::support::Database::postgres().await).await }
            )*
        }
    };
}
use on_both_databases;
