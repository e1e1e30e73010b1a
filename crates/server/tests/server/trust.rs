//! Who may do what, and how much.

use futures_util::SinkExt;
use gobang_protocol::{Client, Hello, Id, Reason, Request, Secret, ToClient, ToServer};
use gobang_session::{Card, Terms};
use tokio_tungstenite::tungstenite::Message;

use crate::support::{Database, Player, Server, Socket, act, connect, pair, receive};

crate::on_both_databases!(
    only_a_seats_holder_acts_for_it,
    a_seat_moves_once_and_no_secret_is_kept,
    a_bad_message_is_refused_by_name_and_harms_no_game,
    the_limits_hold,
    a_slow_reader_is_dropped,
);

async fn refusal(socket: &mut Socket) -> Option<Reason> {
    loop {
        if let ToClient::Refused { id: None, reason } = receive(socket).await? {
            return Some(reason);
        }
    }
}

async fn only_a_seats_holder_acts_for_it(database: Database) {
    let server = Server::start(&database, &[]);
    let mut ann = Player::open(&server, Terms::default()).await.unwrap();
    let (table, invitation) = (ann.client.table.id(), ann.invitation);
    let mut posing = Player::enter(&server, Client::new(table, invitation), None).await.unwrap();
    assert_eq!(posing.ask(Request::Set(Default::default())).await, Err(Reason::NotSeated));
    assert_eq!(ann.sit(invitation).await, Err(Reason::NotAllowed));

    let mut bob = Player::visit(&server, table).await.unwrap();
    assert_eq!(bob.sit(Secret(5)).await, Err(Reason::SeatTaken));
    bob.sit(invitation).await.unwrap();
    assert_eq!(bob.ask(act("h8")).await, Err(Reason::NotYourTurn));
    let mut late = Player::visit(&server, table).await.unwrap();
    assert_eq!(late.sit(invitation).await, Err(Reason::SeatTaken));
    for request in [act("h8"), act("resign"), Request::NextGame, Request::Name(Default::default())]
    {
        assert_eq!(late.ask(request.clone()).await, Err(Reason::NotSeated));
        assert_eq!(posing.ask(request).await, Err(Reason::NotSeated));
    }
    ann.play("h8").await;
    assert_eq!(ann.client.table.last().0, 3);
}

async fn a_seat_moves_once_and_no_secret_is_kept(database: Database) {
    let server = Server::start(&database, &[]);
    let (mut ann, bob) = pair([&server; 2], Terms::default()).await;
    let mut phone = Player::visit(&server, ann.client.table.id()).await.unwrap();
    phone.sit(ann.client.key).await.unwrap();
    ann.until(|it| it.card.is_none()).await;
    assert_eq!(ann.ask(act("h8")).await, Err(Reason::NotSeated));
    assert_eq!(ann.sit(ann.client.key).await, Err(Reason::SeatTaken));
    phone.play("h8").await;
    assert_eq!(phone.client.card, Some(Card::First));

    let sql = "SELECT event || COALESCE(keys, '') FROM events";
    let rows: Vec<String> =
        sqlx::query_scalar(sql).fetch_all(&mut database.connect().await).await.unwrap();
    let kept = rows.concat() + &std::fs::read_to_string(database.path("log")).unwrap();
    for secret in [ann.client.key, ann.invitation, bob.client.key, phone.client.key] {
        assert!(!kept.contains(&String::from(secret)));
    }
}

async fn a_bad_message_is_refused_by_name_and_harms_no_game(database: Database) {
    let server = Server::start(&database, &[]);
    let (mut ann, mut bob) = pair([&server; 2], Terms::default()).await;
    let hello = |hello| Message::text(ToServer::Hello(hello).write());
    let (sound, ping) = (ann.client.hello(), Message::text(ToServer::Ping(9).write()));
    for (messages, reason) in [
        (vec![Message::text("hello")], Reason::Malformed),
        (vec![Message::binary(vec![1])], Reason::Malformed),
        (vec![ping.clone()], Reason::Malformed),
        (vec![hello(sound.clone()); 2], Reason::Malformed),
        (vec![Message::text(" ".repeat(2100))], Reason::TooLarge),
        (vec![hello(Hello { version: 2, ..sound.clone() })], Reason::TooNew),
        (vec![hello(Hello { table: Id(1), ..sound.clone() })], Reason::NoTable),
        (
            [vec![hello(sound.clone())], vec![Message::Pong(Default::default()); 1000]].concat(),
            Reason::TooFast,
        ),
    ] {
        let mut socket = connect(&server.address, &[]).await.unwrap();
        for message in messages {
            _ = socket.feed(message).await;
        }
        _ = socket.flush().await;
        assert_eq!(refusal(&mut socket).await, Some(reason));
    }
    ann.play("h8").await;
    bob.play("h9").await;
    assert!(
        server
            .get("/metrics", &[])
            .body()
            .contains("gobang_refusals_total{reason=\"malformed\"} 4")
    );
}

async fn the_limits_hold(database: Database) {
    for (flag, reason) in [
        ("--max-connections=2", Reason::TooManyConnections),
        ("--max-connections-per-address=2", Reason::TooManyConnections),
        ("--max-tables=1", Reason::TooManyTables),
        ("--max-new-tables-per-hour=1", Reason::TooManyTables),
    ] {
        let server = Server::start(&database, &[flag]);
        let (mut ann, mut bob) = pair([&server; 2], Terms::default()).await;
        assert_eq!(Player::open(&server, Terms::default()).await.err(), Some(reason), "{flag}");
        ann.play("h8").await;
        bob.play("h9").await;
    }
}

#[tokio::test]
async fn a_forwarded_address_counts_only_behind_a_proxy() {
    for (flags, reason) in
        [(&[][..], Reason::TooManyConnections), (&["--behind-proxy"], Reason::Malformed)]
    {
        let database = Database::sqlite();
        let server =
            Server::start(&database, &[flags, &["--max-connections-per-address=1"]].concat());
        let _first = Player::open(&server, Terms::default()).await.unwrap();
        let mut second =
            connect(&server.address, &[("x-forwarded-for", "127.0.0.1, 192.0.2.7")]).await.unwrap();
        second.send(Message::text("?")).await.unwrap();
        assert_eq!(refusal(&mut second).await, Some(reason));
    }
}

#[tokio::test]
async fn only_the_sites_own_page_may_open_a_socket() {
    let database = Database::sqlite();
    let server = Server::start(&database, &["--public-url", "https://games.example/gobang/"]);
    let own = format!("http://{}", server.address);
    for (origin, is_let_in) in [
        (own.as_str(), true),
        ("https://games.example", true),
        ("https://games.example.org", false),
        ("http://127.0.0.1:1", false),
        ("null", false),
    ] {
        assert_eq!(
            connect(&server.address, &[("origin", origin)]).await.is_ok(),
            is_let_in,
            "{origin}"
        );
    }
}

async fn a_slow_reader_is_dropped(database: Database) {
    let server = Server::start(&database, &[]);
    let (mut ann, mut bob) = pair([&server; 2], Terms::default()).await;
    for _ in 0..4 {
        let mut tab = Player::enter(&server, ann.client.clone(), None).await.unwrap();
        for _ in 0..64 {
            tab.ask(Request::Name(gobang_protocol::Name::new(&"🀄".repeat(60)))).await.unwrap();
        }
    }
    // Each answer is some 80 KB, and none is read. It asks no faster than it may.
    let mut slow = Player::visit(&server, ann.client.table.id()).await.unwrap();
    for sent in 0.. {
        if slow.socket.send(Message::text(ToServer::Ping(0).write())).await.is_err() {
            break;
        }
        assert!(sent < 1000, "it is still connected");
        tokio::time::sleep(std::time::Duration::from_millis(if sent < 80 { 1 } else { 55 })).await;
    }
    assert!(server.get("/metrics", &[]).body().contains("gobang_slow_readers_total 1"));
    (ann, bob) = (ann.come_back(&server).await, bob.come_back(&server).await);
    for player in [&mut ann, &mut bob] {
        player.send(&player.client.ping()).await;
        player.until(|it| !it.is_behind()).await;
    }
    ann.play("h8").await;
    bob.play("h9").await;
}
