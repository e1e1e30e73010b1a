//! What every socket needs, whatever it carries: limits, pings, and a clean close.

use std::error::Error;
use std::net::IpAddr;
use std::time::Duration;

use axum::extract::ws::{Message, Utf8Bytes, WebSocket};
use gobang_protocol::{Reason, ToClient};
use gobang_session::Millis;
use tokio::time::{Instant, timeout};

use crate::limits::Rates;
use crate::node::Node;

/// How long a client has to say hello, or to take a message.
const PATIENCE: Duration = Duration::from_secs(10);
/// A browser answers a ping by itself, even from a tab whose timers it has slowed.
pub const PING: Duration = Duration::from_secs(10);
const SILENCE: Duration = Duration::from_secs(25);

/// Why a socket is closed: for a reason that the client is told, or because it has gone.
pub type Closed = Option<Reason>;

pub struct Connection {
    socket: WebSocket,
    pub rates: Rates,
    heard_at: Instant,
    pinged_at: Option<Instant>,
    /// The last ping's round trip: a move's way out to the player, and the answer's way back.
    pub lag: Millis,
    /// It does not take its messages as fast as they come.
    pub is_slow: bool,
}

/// Has `visit` talk to a client, until either is done or the server stops.
pub async fn serve(
    node: &Node,
    socket: WebSocket,
    address: IpAddr,
    visit: impl AsyncFnOnce(&mut Connection) -> Result<(), Closed>,
) {
    let (rates, heard_at) = (Rates::default(), Instant::now());
    let mut connection =
        Connection { socket, rates, heard_at, pinged_at: None, lag: 0, is_slow: false };
    let closed = match node.limits.connect(address) {
        Some(_permit) => {
            node.metrics.connections.inc();
            let closed = node.stopping.run_until_cancelled(visit(&mut connection)).await;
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
    pub async fn receive_first(&mut self) -> Result<Utf8Bytes, Closed> {
        timeout(PATIENCE, self.receive()).await.map_err(|_| None)?
    }

    pub fn ping(&mut self) -> Result<Message, Closed> {
        if self.heard_at.elapsed() > SILENCE {
            return Err(None);
        }
        self.pinged_at = Some(Instant::now());
        Ok(Message::Ping(Default::default()))
    }

    pub async fn send(&mut self, message: Message) -> Result<(), Closed> {
        let sent = timeout(PATIENCE, self.socket.send(message)).await;
        self.is_slow |= sent.is_err();
        sent.ok().and_then(Result::ok).ok_or(None)
    }

    pub async fn receive(&mut self) -> Result<Utf8Bytes, Closed> {
        loop {
            let message = self.socket.recv().await.ok_or(None)?.map_err(reason_for)?;
            self.rates.messages.check().map_err(|_| Reason::TooFast)?;
            self.heard_at = Instant::now();
            match message {
                Message::Text(text) => return Ok(text),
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
