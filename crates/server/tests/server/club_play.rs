//! A club's results, through crashes and across nodes.

use gobang_club::tournament::{Format, Outcome};
use gobang_club::{Answer, Occasion, Organise, Query, Refusal, Request};
use gobang_record::Ending;
use gobang_session::Card;

use crate::support::{CUP, Database, Member, Server, club, meet, resign, start_cup};

crate::on_both_databases!(
    voiding_a_game_gives_the_ratings_of_a_club_that_never_had_it,
    a_tournament_loses_nothing_though_the_server_is_killed_at_each_result,
    a_result_that_could_not_be_stored_is_counted_later,
    an_organisers_result_ends_a_running_game_and_decides_whether_a_finished_one_counts,
);

fn results(server: &Server, organiser: &Member) -> Vec<gobang_club::Played> {
    match organiser.device.ask(server, Request::Query(Query::Results(0))) {
        Answer::Results(results, None) => results,
        other => panic!("{other:?}"),
    }
}

async fn voiding_a_game_gives_the_ratings_of_a_club_that_never_had_it(database: Database) {
    let (server, mut ladders) = (Server::start(&database, &[]), Vec::new());
    for games in [&[[0, 1], [1, 2], [2, 0], [1, 0]][..], &[[1, 2], [2, 0], [1, 0]]] {
        let mut members = club([&server; 3]).await;
        for &pair in games {
            let [winner, loser] = members.get_disjoint_mut(pair).unwrap();
            resign(&mut meet(&server, [winner, loser], Occasion::Rated).await[1]).await;
            winner.until(|room| room.games.is_empty()).await.unwrap();
        }
        let first = results(&server, &members[0])[0].id;
        members[0]
            .device
            .order(&server, Request::Organise(Organise::Void(first, games.len() == 4)));
        let Answer::Members(all) = members[0].device.ask(&server, Request::Query(Query::Members))
        else {
            panic!()
        };
        ladders.push(all.into_iter().map(|it| (it.name, it.standing.unwrap())).collect::<Vec<_>>());
    }
    assert_eq!(ladders[0], ladders[1]);
    assert_eq!((ladders[0][0].0.as_str(), ladders[0][0].1.tally), ("Bob", [2, 0, 0]));
}

async fn a_tournament_loses_nothing_though_the_server_is_killed_at_each_result(database: Database) {
    let mut server = Server::start(&database, &[]);
    let mut members = club([&server; 4]).await;
    start_cup(&server, &members, Format::RoundRobin);
    for (game, pair) in [[0, 3], [1, 2], [2, 3], [0, 1], [1, 3], [0, 2]].into_iter().enumerate() {
        let mut seats =
            meet(&server, members.get_disjoint_mut(pair).unwrap(), Occasion::Tournament(CUP)).await;
        resign(&mut seats[1]).await;
        // Before, while or after the club counts it.
        std::thread::sleep(std::time::Duration::from_millis(game as u64 * 10));
        server.kill();
        server = Server::start(&database, &[]);
        for member in &mut members {
            *member = member.device.enter(&server).await.unwrap();
        }
    }
    assert_eq!(members[0].device.tournament(&server).podium(), [[0], [1], [2]]);
    assert_eq!(results(&server, &members[0]).len(), 6);
}

async fn a_result_that_could_not_be_stored_is_counted_later(database: Database) {
    let server = Server::start(&database, &[]);
    let [mut ann, mut bob] = club([&server; 2]).await;
    let mut seats = meet(&server, [&mut ann, &mut bob], Occasion::Rated).await;
    database.run("ALTER TABLE results RENAME TO away").await;
    resign(&mut seats[1]).await;
    assert_eq!(
        ann.device.ask(&server, Request::Query(Query::Results(0))),
        Answer::Refused(Refusal::Unavailable)
    );
    tokio::time::sleep(std::time::Duration::from_millis(300)).await;
    database.run("ALTER TABLE away RENAME TO results").await;
    ann.until(|room| room.ladder == [room.you, bob.id]).await.unwrap();
}

async fn an_organisers_result_ends_a_running_game_and_decides_whether_a_finished_one_counts(
    database: Database,
) {
    let server = Server::start(&database, &[]);
    let mut members = club([&server; 3]).await;
    start_cup(&server, &members, Format::RoundRobin);
    let [ann, bob, cho] = &mut members;
    let (organiser, ids, cup) = (ann.device, [ann.id, bob.id, cho.id], Occasion::Tournament(CUP));
    let decide = |pair: [usize; 2], outcome| {
        let order = Organise::Decide(CUP, pair.map(|it| ids[it]), Some(outcome));
        organiser.order(&server, Request::Organise(order));
    };
    let [mut bobs, _] = meet(&server, [bob, cho], cup).await;
    decide([1, 2], Outcome::Drawn);
    bobs.until(|it| it.table.game().session.ending() == Some(Ending::Agreed)).await;
    ann.until(|room| room.games.is_empty() && room.overruled.len() == 1).await.unwrap();
    assert_eq!(ann.room.ladder, []);
    resign(&mut meet(&server, [ann, bob], cup).await[1]).await;
    ann.until(|room| room.ladder == ids[..2]).await.unwrap();
    decide([1, 0], Outcome::Won(Card::First));
    ann.until(|room| room.ladder.is_empty()).await.unwrap();
    decide([1, 0], Outcome::Won(Card::Second));
    ann.until(|room| room.ladder == ids[..2]).await.unwrap();
}

#[tokio::test]
#[ignore = "needs PostgreSQL"]
async fn two_results_at_one_instant_on_two_postgres_nodes_pair_the_next_round_once() {
    let database = Database::postgres().await;
    let [near, far] = [(); 2].map(|()| Server::start(&database, &[]));
    for _ in 0..10 {
        let mut members = club([&near, &far, &far, &near]).await;
        start_cup(&near, &members, Format::Swiss);
        let ([ann, bob, cho, dev], cup) = (&mut members, Occasion::Tournament(CUP));
        let [_, mut chos] = meet(&near, [ann, cho], cup).await;
        let [_, mut devs] = meet(&far, [bob, dev], cup).await;
        tokio::join!(resign(&mut chos), resign(&mut devs));
        for (member, opponent) in [(&mut *ann, bob.id), (dev, cho.id)] {
            let is_paired = |room: &gobang_club::Room| {
                room.fixtures.iter().any(|it| (it.round, it.opponent) == (2, opponent))
            };
            member.until(is_paired).await.unwrap();
        }
        assert_eq!((ann.device.tournament(&far).rounds().len(), results(&far, ann).len()), (2, 2));
    }
}
