//! Many games at once. Each move is timed from its sending until the opponent has it.

use std::time::Duration;

use anyhow::{Context, bail};
use futures_util::{SinkExt, StreamExt};
use gobang_protocol::{
    Ask, Client, Hello, Id, Name, Opening, Request, SOCKET_PATH, Secret, Setting, ToClient,
    ToServer,
};
use gobang_rules::{Move, Size};
use gobang_session::{Act, Terms, TimeControl};
use tokio::net::TcpStream;
use tokio::task::JoinSet;
use tokio::time::{Instant, sleep_until, timeout};
use tokio_tungstenite::tungstenite::Message;
use tokio_tungstenite::tungstenite::protocol::WebSocketConfig;
use tokio_tungstenite::{MaybeTlsStream, WebSocketStream, connect_async_with_config};

use crate::times::Times;

/// The time between a game's moves.
const THOUGHT: Duration = Duration::from_millis(2500);
/// The time between one table's opening and the next's.
const ARRIVAL: Duration = Duration::from_millis(2);
const PATIENCE: Duration = Duration::from_secs(20);

pub type Socket = WebSocketStream<MaybeTlsStream<TcpStream>>;

#[derive(Clone, Copy, PartialEq)]
pub enum Target {
    Relay,
    Server,
}

#[derive(Clone, Copy)]
pub struct Load {
    pub games: u32,
    pub seconds: u32,
}

pub async fn play(target: Target, address: &str, load: Load) -> anyhow::Result<Times> {
    let (opening, length) = (Instant::now(), Duration::from_secs(load.seconds.into()));
    let start = opening + ARRIVAL * load.games + THOUGHT;
    let mut games = JoinSet::new();
    for game in 0..load.games {
        let address = address.to_owned();
        games.spawn(async move {
            sleep_until(opening + ARRIVAL * game).await;
            let mut table = timeout(PATIENCE, Table::open(target, &address)).await??;
            let first = start + THOUGHT.mul_f64(rand::random());
            let times = table.play(first, start + length).await?;
            // Leaving is no part of the load.
            let ended = Instant::now();
            table.wait_until(start + length + THOUGHT).await?;
            anyhow::Ok((times, ended))
        });
    }
    let (mut all, mut end) = (Vec::new(), start + length);
    while let Some(game) = games.join_next().await {
        let (times, ended) = game??;
        all.extend(times);
        end = end.max(ended);
    }
    Ok(Times::new(all, end - start))
}

struct Table {
    sockets: [Socket; 2],
    target: Target,
    /// The number of the last event.
    seen: u32,
}

impl Table {
    async fn open(target: Target, address: &str) -> anyhow::Result<Self> {
        let id = Id(rand::random());
        let path = if target == Target::Relay { id.to_string() } else { SOCKET_PATH.into() };
        let config = WebSocketConfig::default().read_buffer_size(512);
        let connect =
            || connect_async_with_config(format!("ws://{address}/{path}"), Some(config), true);
        let mut table = Self { sockets: [connect().await?.0, connect().await?.0], target, seen: 1 };
        if target == Target::Server {
            let terms = Terms { time: Some(TimeControl::Total(600, 5)), ..Terms::default() };
            let (setting, invitation) =
                (Setting { terms, ..Setting::default() }, Secret(rand::random()));
            let opening = Opening { setting, name: Name::new("Ann"), invitation };
            for (card, open) in [Some(opening), None].into_iter().enumerate() {
                let hello = Hello { open, ..Client::new(id, Secret(rand::random())).hello() };
                table.send(card, ToServer::Hello(hello)).await?;
                table.receive(card).await?;
            }
            table.ask(1, Request::Sit { secret: invitation, name: Name::new("Bob") }).await?;
        }
        Ok(table)
    }

    /// Stones of alternate colours make no five in the first four rows.
    async fn play(&mut self, first: Instant, end: Instant) -> anyhow::Result<Vec<Duration>> {
        let mut times = Vec::new();
        for (number, point) in (0..).zip(Size::default().points()) {
            let due = first + THOUGHT * number;
            if due >= end {
                break;
            }
            self.wait_until(due).await?;
            let (sent, request) = (Instant::now(), Request::Act(Act::Play(Move::Place(point))));
            timeout(PATIENCE, self.ask(number as usize % 2, request)).await??;
            times.push(sent.elapsed());
        }
        Ok(times)
    }

    /// Returns once the other player has heard of it.
    async fn ask(&mut self, card: usize, request: Request) -> anyhow::Result<()> {
        let id = Id(rand::random());
        self.send(card, ToServer::Ask(Ask { id, seen: self.seen, request })).await?;
        loop {
            let text = self.receive(1 - card).await?;
            match ToClient::read(&text) {
                None if self.target == Target::Relay => return Ok(()),
                Some(ToClient::Event(event)) if event.by.is_some_and(|by| by.1 == id) => {
                    self.seen = event.number;
                    return Ok(());
                }
                _ => {}
            }
        }
    }

    async fn send(&mut self, card: usize, message: ToServer) -> anyhow::Result<()> {
        Ok(self.sockets[card].send(Message::text(message.write())).await?)
    }

    async fn receive(&mut self, card: usize) -> anyhow::Result<String> {
        loop {
            if let Some(text) = text_of(self.sockets[card].next().await)? {
                return Ok(text);
            }
        }
    }

    /// Reads both sockets meanwhile, which answers the server's pings.
    async fn wait_until(&mut self, time: Instant) -> anyhow::Result<()> {
        let [one, other] = &mut self.sockets;
        loop {
            tokio::select! {
                () = sleep_until(time) => return Ok(()),
                message = one.next() => text_of(message)?,
                message = other.next() => text_of(message)?,
            };
        }
    }
}

fn text_of(
    message: Option<tokio_tungstenite::tungstenite::Result<Message>>,
) -> anyhow::Result<Option<String>> {
    match message.context("a socket was closed")?? {
        Message::Text(text) if text.starts_with(r#"{"refused""#) => bail!("{text}"),
        Message::Text(text) => Ok(Some(text.as_str().into())),
        _ => Ok(None),
    }
}
