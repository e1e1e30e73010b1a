//! A club's requests, one to a line, and a tournament as storage may hold it.
#![no_main]

use gobang_club::tournament::Tournament;
use gobang_club::{Ask, Change, Club, Consequence, Moment, Organise, Request, Running, check_name};
use gobang_protocol::{Id, Name, Secret};

libfuzzer_sys::fuzz_target!(|data: &[u8]| {
    let mut club = Club::new(Name::new("Club"), Secret(1)).unwrap();
    let present = (1..=4).map(Id).collect();
    for (now, line) in (0..).step_by(200_000).zip(data.split(|&byte| byte == b'\n')) {
        club.tournaments.extend(serde_json::from_slice(line).ok().filter(Tournament::is_sound));
        // Its key says who sent it.
        let Ok(Ask { key, request, .. }) = Ask::read(line) else { continue };
        let (asker, moment) = (Id(key.0 as u64), Moment { now, present: &present });
        _ = match request {
            Request::Play(play) => club.play(asker, play, moment).map(|consequence| {
                if let Some(Consequence::Game(players, occasion)) = consequence {
                    club.begin(Running { id: Id(now + 1), players, occasion });
                }
            }),
            Request::Member(_, Change::Rename(name)) => check_name(&name, [&club.name]),
            Request::Member(member, Change::Enter(id)) => {
                club.tournament(id).and_then(|it| it.enter(member, Name::default(), now))
            }
            Request::Member(member, Change::Withdraw(id)) => {
                club.tournament(id).and_then(|it| it.withdraw(member, now))
            }
            Request::Organise(Organise::Plan(id, plan)) => club.plan(id, plan),
            Request::Organise(Organise::Start(id)) => {
                club.tournament(id).and_then(|it| it.start(|_| 0, now))
            }
            Request::Organise(Organise::Decide(id, pair, outcome)) => {
                club.tournament(id).and_then(|it| it.decide(pair, outcome, now))
            }
            _ => Ok(()),
        };
        club.room_of(asker, 0, moment);
    }
    for tournament in &mut club.tournaments {
        _ = (tournament.podium(), tournament.summary());
        tournament.settle(1 << 42);
    }
});
