//! What the server answers over HTTP.

use std::net::{IpAddr, SocketAddr};
use std::path::Path;
use std::sync::Arc;

use axum::body::{Body, to_bytes};
use axum::extract::{ConnectInfo, FromRequestParts, State, WebSocketUpgrade};
use axum::http::header::{CACHE_CONTROL, CONTENT_TYPE, HOST, ORIGIN};
use axum::http::request::Parts;
use axum::http::{HeaderMap, HeaderValue, StatusCode, Uri};
use axum::middleware::map_response;
use axum::response::{IntoResponse, Response};
use axum::routing::{get, post};
use axum::{Json, Router};
use gobang_club::{Answer, MAX_REQUEST_BYTES, Refusal};
use gobang_protocol::{ABOUT_PATH, About, MAX_MESSAGE_BYTES, SOCKET_PATH, VERSION};

use crate::node::Node;
use crate::{club, site, socket};

/// The page sets the rest of its Content-Security-Policy itself; this part needs a header.
const SECURITY: [(&str, &str); 4] = [
    ("content-security-policy", "frame-ancestors 'self'"),
    ("x-content-type-options", "nosniff"),
    ("referrer-policy", "no-referrer"),
    ("permissions-policy", "camera=(), microphone=(), geolocation=()"),
];
/// Messages are short, and the library's default of 128 KB a socket would be most of our memory.
const READ_BUFFER_BYTES: usize = 512;

pub fn all(node: &Arc<Node>, site: &Path) -> Router {
    Router::new()
        .route("/healthz", get(health))
        .route("/metrics", get(metrics))
        .route(&format!("/{ABOUT_PATH}"), get(about))
        .route(&format!("/{SOCKET_PATH}"), get(connect))
        .route(&format!("/{}", gobang_club::SOCKET_PATH), get(connect))
        .route(&format!("/{}", gobang_club::ASK_PATH), post(ask_club))
        .with_state(node.clone())
        .fallback_service(site::routes(site))
        .layer(map_response(add_headers))
}

async fn add_headers(mut response: Response) -> Response {
    let headers = response.headers_mut();
    headers.entry(CACHE_CONTROL).or_insert(HeaderValue::from_static("no-store"));
    for (name, value) in SECURITY {
        headers.insert(name, HeaderValue::from_static(value));
    }
    response
}

async fn health(State(node): State<Arc<Node>>) -> impl IntoResponse {
    match node.database.is_storing() {
        true => (StatusCode::OK, "ok\n"),
        false => (StatusCode::SERVICE_UNAVAILABLE, "the database is unavailable\n"),
    }
}

async fn metrics(State(node): State<Arc<Node>>) -> impl IntoResponse {
    (
        [(CONTENT_TYPE, "application/openmetrics-text; version=1.0.0; charset=utf-8")],
        node.metrics.text(),
    )
}

async fn about(State(node): State<Arc<Node>>) -> Json<About> {
    Json(About { protocol: VERSION, address: node.address.clone() })
}

/// The address of a client that is not another site's page.
struct Sender(IpAddr);

impl FromRequestParts<Arc<Node>> for Sender {
    type Rejection = (StatusCode, &'static str);

    async fn from_request_parts(
        parts: &mut Parts,
        node: &Arc<Node>,
    ) -> Result<Self, Self::Rejection> {
        let peer = parts.extensions.get::<ConnectInfo<SocketAddr>>().map(|peer| peer.ip());
        let address = forwarded(&parts.headers).filter(|_| node.options.behind_proxy).or(peer);
        let is_own = is_own_page(&parts.headers, node.options.public_url.as_ref());
        address.filter(|_| is_own).map(Self).ok_or_else(|| {
            tracing::warn!("refused another site's page; behind a proxy, set --public-url");
            (StatusCode::FORBIDDEN, "the Origin is not this site\n")
        })
    }
}

async fn connect(
    State(node): State<Arc<Node>>,
    Sender(address): Sender,
    route: Uri,
    upgrade: WebSocketUpgrade,
) -> Response {
    let upgrade = upgrade
        .max_message_size(MAX_MESSAGE_BYTES)
        .max_frame_size(MAX_MESSAGE_BYTES)
        .read_buffer_size(READ_BUFFER_BYTES);
    let tasks = node.tasks.clone();
    if route.path().ends_with(SOCKET_PATH) {
        upgrade.on_upgrade(move |it| tasks.track_future(socket::serve(node, it, address)))
    } else {
        upgrade.on_upgrade(move |it| tasks.track_future(club::socket::serve(node, it, address)))
    }
}

async fn ask_club(State(node): State<Arc<Node>>, Sender(address): Sender, body: Body) -> Response {
    let answer = match to_bytes(body, MAX_REQUEST_BYTES).await {
        Ok(body) => club::answer(&node, &body, address).await,
        Err(_) => Err(Refusal::TooLarge),
    };
    let refusal = match answer {
        Ok(answer) => return Json(answer).into_response(),
        Err(refusal) => refusal,
    };
    node.metrics.count_refusal(refusal);
    let status = match refusal {
        Refusal::Malformed | Refusal::TooNew => StatusCode::BAD_REQUEST,
        Refusal::TooLarge => StatusCode::PAYLOAD_TOO_LARGE,
        Refusal::NotMember | Refusal::NotOrganiser | Refusal::BadLink => StatusCode::FORBIDDEN,
        Refusal::TooFast => StatusCode::TOO_MANY_REQUESTS,
        Refusal::Unavailable => StatusCode::SERVICE_UNAVAILABLE,
        _ => StatusCode::CONFLICT,
    };
    (status, Json(Answer::Refused(refusal))).into_response()
}

/// A browser always names the page that opens a socket. A program need not.
fn is_own_page(headers: &HeaderMap, public: Option<&Uri>) -> bool {
    let Some(origin) = headers.get(ORIGIN) else { return true };
    let Ok(origin) = Uri::try_from(origin.as_bytes()) else { return false };
    let own = [
        headers.get(HOST).and_then(|host| host.to_str().ok()),
        public.and_then(Uri::authority).map(|authority| authority.as_str()),
    ];
    let theirs = origin.authority().filter(|_| origin.scheme().is_some());
    theirs.is_some_and(|theirs| own.into_iter().flatten().any(|own| theirs == own))
}

/// The last entry is the proxy's own word. The client may have written the others.
fn forwarded(headers: &HeaderMap) -> Option<IpAddr> {
    let list = headers.get_all("x-forwarded-for").iter().next_back()?.to_str().ok()?;
    list.rsplit(',').next()?.trim().parse().ok()
}
