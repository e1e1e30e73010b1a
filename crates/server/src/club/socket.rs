//! A member's socket: it shows that they are here, and carries their room to them. Only the latest
//! room is ever sent, so nothing piles up for a slow reader.

use std::net::IpAddr;
use std::sync::Arc;

use axum::extract::ws::{Message, WebSocket};
use gobang_club::{Hello, News, Refusal};
use gobang_protocol::Id;
use tokio::time::interval;

use super::{Feeds, holders};
use crate::connection::{self, Closed, Connection, PING};
use crate::keys::Hash;
use crate::node::{Node, now};

pub async fn serve(node: Arc<Node>, socket: WebSocket, address: IpAddr) {
    let visit = async |connection: &mut Connection| {
        let reason = match Hello::read(connection.receive_first().await?.as_bytes()) {
            Ok(hello) => stay(&node, connection, hello).await?,
            Err(reason) => reason,
        };
        node.metrics.count_refusal(reason);
        send(connection, &News::Refused { reason }).await
    };
    connection::serve(&node, socket, address, visit).await;
}

async fn send(connection: &mut Connection, news: &News) -> Result<(), Closed> {
    connection.send(Message::text(serde_json::to_string(news).unwrap_or_default())).await
}

async fn member(node: &Node, hello: Hello) -> Result<Id, Refusal> {
    let holders = holders(node, hello.club, &[Hash::from(hello.key)]).await;
    holders.or(Err(Refusal::Unavailable))?.pop().flatten().ok_or(Refusal::NotMember)
}

/// Returns once the client has to be refused.
async fn stay(
    node: &Arc<Node>,
    connection: &mut Connection,
    hello: Hello,
) -> Result<Refusal, Closed> {
    let you = match member(node, hello).await {
        Ok(you) => you,
        Err(reason) => return Ok(reason),
    };
    let feed = Feeds::open(node, hello.club);
    let (mut snapshots, mut boards) = (feed.snapshot.subscribe(), feed.boards.subscribe());
    boards.mark_changed();
    let (_visit, mut pings, mut sent) = (feed.visit(you), interval(PING), None);
    send(connection, &News::Time(now())).await?;
    let mut checked_at = None;
    loop {
        let news = tokio::select! {
            biased;
            received = connection.receive() => return received.map(|_| Refusal::Malformed),
            _ = snapshots.changed() => {
                let snapshot = snapshots.borrow_and_update().clone();
                // A key is withdrawn only by a change of the club.
                let revision = snapshot.as_ref().map(|it| it.revision);
                if checked_at.replace(revision) != Some(revision) {
                    match member(node, hello).await {
                        Ok(holder) if holder == you => {}
                        // The key is another member's now, and the client comes back as them.
                        Ok(_) => return Ok(Refusal::Stale),
                        Err(reason) => return Ok(reason),
                    }
                }
                let room = snapshot.filter(|it| it.present.contains(&you)).map(|it| it.room_of(you));
                let Some(room) = room.filter(|room| sent.as_ref() != Some(room)) else { continue };
                News::Room(sent.insert(room).clone().into())
            }
            _ = boards.changed(), if sent.is_some() => News::Boards(boards.borrow_and_update().clone()),
            _ = pings.tick() => {
                let ping = connection.ping()?;
                connection.send(ping).await?;
                News::Time(now())
            }
        };
        send(connection, &news).await?;
    }
}
