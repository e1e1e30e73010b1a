//! The baseline: a server that passes each message on to the other player, and does nothing else.

use std::collections::HashMap;
use std::sync::{Arc, Mutex, PoisonError};

use axum::Router;
use axum::extract::ws::WebSocket;
use axum::extract::{Path, State, WebSocketUpgrade};
use axum::response::Response;
use axum::routing::get;
use axum::serve::ListenerExt;
use futures_util::StreamExt;
use tokio::net::TcpListener;

/// By table, the sockets that have no partner yet.
type Waiting = Arc<Mutex<HashMap<String, WebSocket>>>;

pub async fn serve() -> anyhow::Result<()> {
    let listener = TcpListener::bind("127.0.0.1:0").await?;
    println!("http://{}/", listener.local_addr()?);
    let routes = Router::new().route("/{table}", get(connect)).with_state(Waiting::default());
    Ok(axum::serve(listener.tap_io(|stream| _ = stream.set_nodelay(true)), routes).await?)
}

async fn connect(
    State(waiting): State<Waiting>,
    Path(table): Path<String>,
    upgrade: WebSocketUpgrade,
) -> Response {
    upgrade.read_buffer_size(512).on_upgrade(async move |socket| {
        if let Some((one, other)) = pair(&waiting, table, socket) {
            let ((to_one, from_one), (to_other, from_other)) = (one.split(), other.split());
            _ = tokio::try_join!(from_one.forward(to_other), from_other.forward(to_one));
        }
    })
}

fn pair(waiting: &Waiting, table: String, socket: WebSocket) -> Option<(WebSocket, WebSocket)> {
    let mut waiting = waiting.lock().unwrap_or_else(PoisonError::into_inner);
    match waiting.remove(&table) {
        Some(first) => Some((first, socket)),
        None => waiting.insert(table, socket).and(None),
    }
}
