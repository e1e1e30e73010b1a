//! One client's socket: it reads and limits the messages, and passes them to the table's room.

use std::error::Error;
use std::net::IpAddr;
use std::sync::Arc;
use std::time::Duration;

use axum::extract::ws::{Message, WebSocket};
use gobang_protocol::{Hello, Reason, ToClient, ToServer};
use gobang_session::Millis;
use tokio::time::{Instant, interval, timeout};

use crate::limits::Rates;
use crate::node::{Door, Node};
use crate::room::{Call, MemberId, Outbox};

/// How long a client has to say hello, or to take a message.
const PATIENCE: Duration = Duration::from_secs(10);
/// A browser answers a ping by itself, even from a tab whose timers it has slowed.
const PING: Duration = Duration::from_secs(10);
const SILENCE: Duration = Duration::from_secs(25);

/// Why a socket is closed: for a reason that the client is told, or because it has gone.
type Closed = Option<Reason>;

struct Connection {
    socket: WebSocket,
    rates: Rates,
    heard_at: Instant,
    pinged_at: Option<Instant>,
    /// The last ping's round trip: a move's way out to the player, and the answer's way back.
    lag: Millis,
    /// It does not take its messages as fast as they come.
    is_slow: bool,
}

pub async fn serve(node: Arc<Node>, socket: WebSocket, address: IpAddr) {
    let (rates, heard_at) = (Rates::default(), Instant::now());
    let mut connection =
        Connection { socket, rates, heard_at, pinged_at: None, lag: 0, is_slow: false };
    let closed = match node.limits.connect(address) {
        Some(_permit) => {
            node.metrics.connections.inc();
            let closed = node.stopping.run_until_cancelled(connection.visit(&node, address)).await;
            node.metrics.connections.dec();
            closed.and_then(Result::err).flatten()
        }
        None => Some(Reason::TooManyConnections),
    };
    if connection.is_slow {
        node.metrics.slow_readers.inc();
        return;
    }
    if let Some(reason) = closed {
        node.metrics.count_refusal(reason);
        _ = connection.send(Message::text(ToClient::Refused { id: None, reason }.write())).await;
    }
    // Closing with input unread would reset the connection, and the refusal could be lost with it.
    let part = async {
        _ = connection.socket.send(Message::Close(None)).await;
        while let Some(Ok(_)) = connection.socket.recv().await {}
    };
    _ = timeout(Duration::from_secs(1), part).await;
}

impl Connection {
    async fn visit(&mut self, node: &Arc<Node>, address: IpAddr) -> Result<(), Closed> {
        let ToServer::Hello(hello) =
            timeout(PATIENCE, self.receive()).await.map_err(|_| None)??
        else {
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
                        if let Some(call) = self.call(member, received?)? {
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

    fn ping(&mut self) -> Result<Message, Closed> {
        if self.heard_at.elapsed() > SILENCE {
            return Err(None);
        }
        self.pinged_at = Some(Instant::now());
        Ok(Message::Ping(Default::default()))
    }

    async fn send(&mut self, message: Message) -> Result<(), Closed> {
        let sent = timeout(PATIENCE, self.socket.send(message)).await;
        self.is_slow |= sent.is_err();
        sent.ok().and_then(Result::ok).ok_or(None)
    }

    async fn receive(&mut self) -> Result<ToServer, Closed> {
        loop {
            let message = self.socket.recv().await.ok_or(None)?.map_err(reason_for)?;
            self.rates.messages.check().map_err(|_| Reason::TooFast)?;
            self.heard_at = Instant::now();
            match message {
                Message::Text(text) => return Ok(ToServer::read(&text)?),
                Message::Binary(_) => return Err(Some(Reason::Malformed)),
                Message::Close(_) => return Err(None),
                Message::Ping(_) => {}
                Message::Pong(_) => {
                    let trip =
                        self.pinged_at.take().map(|time| time.elapsed().as_millis() as Millis);
                    self.lag = trip.unwrap_or(self.lag);
                }
            }
        }
    }
}

fn reason_for(error: axum::Error) -> Closed {
    match error.source()?.downcast_ref()? {
        tungstenite::Error::Capacity(_) => Some(Reason::TooLarge),
        tungstenite::Error::Utf8(_) => Some(Reason::Malformed),
        _ => None,
    }
}
