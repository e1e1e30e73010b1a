//! Who can see and change a club.

use gobang_club::tournament::{Format, Outcome};
use gobang_club::{Answer, Change, Entry, Occasion, Organise, Play, Query, Refusal, Request};
use gobang_protocol::{self as live, Id, Name, Reason, Secret};

use crate::support::{
    CUP, Database, Device, Member, Server, act, agent, club, connect_to, meet, plan, start_cup,
};

crate::on_both_databases!(
    every_route_refuses_whoever_has_no_right_to_it,
    a_removed_member_is_cut_off_in_mid_game,
    links_and_passes_work_only_while_they_should,
    a_deleted_club_leaves_no_row,
);

/// One of each kind that is about this member: those open to any member, and the rest.
fn requests(member: Id) -> [Vec<Request>; 2] {
    let report = Play::Report {
        game: CUP,
        record: String::new(),
        had_black: true,
        opponent: member,
        occasion: Occasion::Rated,
    };
    let plays = [
        Play::Challenge(Some(member), Occasion::Rated),
        Play::Decline(member),
        Play::Withdraw,
        Play::NoShow,
        Play::Queue(true),
        Play::Confirm(CUP, true),
        report,
    ];
    let queries = [Query::Members, Query::Profile(member, 0), Query::Tournament(CUP)];
    let changes = [
        Change::Rename(Name::new("Eve")),
        Change::Pass,
        Change::Remove,
        Change::Enter(CUP),
        Change::Withdraw(CUP),
    ];
    let orders = [
        Organise::Set(Name::new("Eve's"), plan(Format::Swiss).terms),
        Organise::Appoint(member, false),
        Organise::ReplaceLink,
        Organise::Void(CUP, true),
        Organise::Delete,
        Organise::Plan(Id(1), plan(Format::Swiss)),
        Organise::Start(CUP),
        Organise::Decide(CUP, [member; 2], Some(Outcome::Drawn)),
        Organise::Discard(CUP),
    ];
    let open = plays.map(Request::Play).into_iter().chain(queries.map(Request::Query));
    let closed = changes
        .map(|it| Request::Member(member, it))
        .into_iter()
        .chain(orders.map(Request::Organise));
    [open.collect(), closed.chain([Request::Query(Query::Results(0))]).collect()]
}

async fn revision(server: &Server, member: &Member) -> u64 {
    member.device.enter(server).await.unwrap().room.revision
}

async fn every_route_refuses_whoever_has_no_right_to_it(database: Database) {
    let server = Server::start(&database, &[]);
    let (mut members, [neighbour]) = (club([&server; 4]).await, club([&server]).await);
    start_cup(&server, &members, Format::Swiss);
    let [ann, bob, cho, removed] = &mut members;
    ann.device.order(&server, Request::Member(removed.id, Change::Remove));
    let game = meet(&server, [ann, bob], Occasion::Rated).await[0].client.table.id();
    let (id, before, [open, closed]) =
        (ann.device.club, revision(&server, ann).await, requests(ann.id));

    let with = |key| Device { club: id, key };
    let no_club = Device { club: Id(1), ..ann.device };
    for outsider in
        [Device::new(id), removed.device, with(neighbour.device.key), with(ann.room.link), no_club]
    {
        for request in open.iter().chain(&closed) {
            assert_eq!(
                outsider.ask(&server, request.clone()),
                Answer::Refused(Refusal::NotMember),
                "{request:?}"
            );
        }
        for link in [Secret(1), neighbour.room.link, bob.device.key] {
            let look = outsider.ask(&server, Request::Entry(Entry::Look(link)));
            assert_eq!(
                [look, outsider.join(&server, link, "Eve")],
                [(); 2].map(|()| Answer::Refused(Refusal::BadLink))
            );
        }
        assert_eq!(outsider.enter(&server).await.err(), Some(Refusal::NotMember));
        if outsider.club == id {
            let found = Entry::Found { club: Name::new("Mine"), name: Name::new("Eve") };
            assert_eq!(
                outsider.ask(&server, Request::Entry(found)),
                Answer::Refused(Refusal::NotMember)
            );
            assert_eq!(outsider.sit(&server, game).await.err(), Some(Reason::NoTable));
        }
    }
    for request in &closed {
        assert_eq!(
            cho.device.ask(&server, request.clone()),
            Answer::Refused(Refusal::NotOrganiser),
            "{request:?}"
        );
    }
    let mut watcher = cho.device.sit(&server, game).await.unwrap();
    assert_eq!(watcher.ask(act("resign")).await, Err(Reason::NotSeated));
    assert_eq!(watcher.sit(ann.device.key).await, Err(Reason::SeatTaken));
    // Another club's organiser, in their own club, reaches nobody of this one.
    let theirs = [
        Request::Query(Query::Profile(ann.id, 0)),
        Request::Query(Query::Tournament(CUP)),
        Request::Member(ann.id, Change::Pass),
    ];
    for request in theirs {
        assert_eq!(neighbour.device.ask(&server, request), Answer::Refused(Refusal::Stale));
    }
    assert_eq!(revision(&server, ann).await, before);
}

async fn a_removed_member_is_cut_off_in_mid_game(database: Database) {
    let server = Server::start(&database, &[]);
    let [mut ann, mut bob] = club([&server; 2]).await;
    let [mut anns, mut bobs] = meet(&server, [&mut ann, &mut bob], Occasion::Rated).await;
    assert_eq!(anns.ask(live::Request::Name(Name::new("Bob"))).await, Err(Reason::NotAllowed));
    ann.device.order(&server, Request::Member(bob.id, Change::Remove));
    assert_eq!(bob.until(|_| false).await, Err(Refusal::NotMember));
    anns.until(|it| it.table.game().scorer() == it.card).await;
    assert_eq!(bobs.until_refused().await, Reason::NoTable);
    assert_eq!(bobs.client.table.game().scorer(), anns.client.card);
}

async fn links_and_passes_work_only_while_they_should(database: Database) {
    let server = Server::start(&database, &[]);
    let [ann, bob, cho] = club([&server; 3]).await;
    let (new, bad) = (|| Device::new(ann.device.club), Answer::Refused(Refusal::BadLink));
    let pass = |by: &Member, of: &Member| match by
        .device
        .ask(&server, Request::Member(of.id, Change::Pass))
    {
        Answer::Pass(secret) => secret,
        other => panic!("{other:?}"),
    };
    let (own, phone) = (pass(&bob, &bob), new());
    assert_eq!(Device { key: own, ..phone }.enter(&server).await.err(), Some(Refusal::NotMember));
    assert_eq!(
        [phone.join(&server, own, ""), phone.join(&server, own, "")],
        [Answer::Done, Answer::Done]
    );
    assert_eq!(
        (new().join(&server, own, ""), phone.enter(&server).await.unwrap().id),
        (bad.clone(), bob.id)
    );

    let old = pass(&bob, &bob);
    database.run("UPDATE member_keys SET at = at - 8 * 86400000").await;
    assert_eq!(new().join(&server, old, ""), bad);

    ann.device.order(&server, Request::Organise(Organise::Appoint(cho.id, true)));
    let taken = pass(&cho, &ann);
    ann.device.order(&server, Request::Organise(Organise::Appoint(cho.id, false)));
    assert_eq!(new().join(&server, taken, ""), bad);

    ann.device.order(&server, Request::Organise(Organise::ReplaceLink));
    assert_eq!(new().join(&server, ann.room.link, "Eve"), bad);
}

async fn a_deleted_club_leaves_no_row(database: Database) {
    let server = Server::start(&database, &[]);
    let mut members = club([&server; 3]).await;
    start_cup(&server, &members, Format::Knockout);
    let [ann, bob, _] = &mut members;
    crate::support::resign(&mut meet(&server, [ann, bob], Occasion::Rated).await[0]).await;
    ann.until(|room| !room.ladder.is_empty()).await.unwrap();
    ann.device.order(&server, Request::Organise(Organise::Delete));
    assert_eq!(bob.until(|_| false).await, Err(Refusal::NotMember));
    for table in ["clubs", "members", "member_keys", "results", "tournaments", "events"] {
        let rows = sqlx::query(&format!("SELECT 1 FROM {table}"))
            .fetch_all(&mut database.connect().await)
            .await;
        assert_eq!(rows.unwrap().len(), 0, "{table}");
    }
}

#[tokio::test]
async fn another_sites_page_and_a_bad_body_are_refused() {
    let database = Database::sqlite();
    let server = Server::start(&database, &[]);
    let (own, other) = (format!("http://{}", server.address), "http://127.0.0.1:1");
    for (origin, body, status) in
        [(other, "{}".into(), 403), (&own, "{}".into(), 400), (&own, " ".repeat(9000), 413)]
    {
        let response = agent().post(format!("{own}/club/ask")).header("origin", origin).send(body);
        assert_eq!(response.unwrap().status(), status);
    }
    assert!(
        connect_to(&format!("{}/club/socket", server.address), &[("origin", other)]).await.is_err()
    );
}
