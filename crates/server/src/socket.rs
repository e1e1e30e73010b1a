//! A socket at a table: it reads the messages, and passes them to the table's room.

use std::net::IpAddr;
use std::sync::Arc;

use axum::extract::ws::{Message, WebSocket};
use gobang_protocol::{Hello, Reason, ToServer};
use tokio::time::interval;

use crate::connection::{self, Closed, Connection, PING};
use crate::node::{Door, Node};
use crate::room::{Call, MemberId, Outbox};

pub async fn serve(node: Arc<Node>, socket: WebSocket, address: IpAddr) {
    connection::serve(&node, socket, address, async |it| it.visit(&node, address).await).await;
}

impl Connection {
    async fn visit(&mut self, node: &Arc<Node>, address: IpAddr) -> Result<(), Closed> {
        let ToServer::Hello(hello) = ToServer::read(&self.receive_first().await?)? else {
            return Err(Some(Reason::Malformed));
        };
        let (door, member) =
            (node.open_room(hello.table).ok_or(Reason::TooManyTables)?, rand::random());
        let closed = self.stay(&door, member, Box::new(hello), address).await;
        _ = door.send(Call::Leave(member)).await;
        closed
    }

    async fn stay(
        &mut self,
        door: &Door,
        member: MemberId,
        hello: Box<Hello>,
        address: IpAddr,
    ) -> Result<(), Closed> {
        let (outbox, mut outgoing, overflowed) = Outbox::new();
        door.send(Call::Enter(member, hello, address, outbox)).await.map_err(|_| None)?;
        let mut pings = interval(PING);
        let talk = async {
            loop {
                let message = tokio::select! {
                    biased;
                    text = outgoing.recv() => Message::Text(text.ok_or(None)?),
                    _ = pings.tick() => self.ping()?,
                    received = self.receive() => {
                        if let Some(call) = self.call(member, ToServer::read(&received?)?)? {
                            door.send(call).await.map_err(|_| None)?;
                        }
                        continue;
                    }
                };
                self.send(message).await?;
            }
        };
        let closed = overflowed.run_until_cancelled(talk).await;
        self.is_slow |= closed.is_none();
        closed.unwrap_or(Ok(()))
    }

    fn call(&self, member: MemberId, message: ToServer) -> Result<Option<Call>, Closed> {
        Ok(Some(match message {
            ToServer::Hello(_) => return Err(Some(Reason::Malformed)),
            ToServer::Ping(seen) => Call::Ping(member, seen),
            ToServer::Ask(ask) => Call::Ask(member, Box::new(ask), self.lag),
            ToServer::React(_) if self.rates.reactions.check().is_err() => return Ok(None),
            ToServer::React(reaction) => Call::React(member, reaction),
        }))
    }
}
