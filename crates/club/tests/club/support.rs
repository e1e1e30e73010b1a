use gobang_club::tournament::{Format, Outcome, Plan, Tournament};
use gobang_protocol::{Id, Name};
use gobang_session::{Card, Terms, TimeControl};

pub const DAY: u64 = 24 * 3600 * 1000;
pub const WON: Option<Outcome> = Some(Outcome::Won(Card::First));

pub fn plan(format: Format, days: u8) -> Plan {
    let terms = Terms { time: Some(TimeControl::Total(60, 0)), ..Terms::default() };
    Plan { name: Name::new("Cup"), format, terms, days, rounds: 0 }
}

/// Players have the ids from 1, in the order of their seeds.
pub fn started_with(plan: Plan, players: u64) -> Tournament {
    let mut tournament = Tournament::new(Id(99), plan);
    (1..=players).for_each(|id| tournament.enter(Id(id), Name::new(&id.to_string()), 0).unwrap());
    tournament.start(|_| 0, 0).unwrap();
    tournament
}

pub fn started(format: Format, players: u64) -> Tournament {
    started_with(plan(format, 0), players)
}

/// The pairs that can play now.
pub fn playable(tournament: &Tournament) -> Vec<[Id; 2]> {
    let rounds = tournament.rounds().iter().enumerate();
    let all = rounds.flat_map(|(round, pairings)| pairings.iter().map(move |it| (round, it)));
    all.filter(|&(round, it)| tournament.is_playable(round, it))
        .filter_map(|(_, it)| tournament.ids(it))
        .collect()
}

/// A round as the tables print it: `1-4 2-3`, with a lone number for a bye and `?` for the unknown.
pub fn round(tournament: &Tournament, round: usize) -> String {
    let number = |player: Option<u8>| player.map_or("?".into(), |it| (it + 1).to_string());
    let pairings = tournament.rounds()[round].iter().map(|it| match it.outcome {
        Some(Outcome::Bye) => number(it.players[0]),
        _ => it.players.map(number).join("-"),
    });
    pairings.collect::<Vec<_>>().join(" ")
}

/// Results such as `1>4 2=3`.
pub fn play(tournament: &mut Tournament, results: &str) {
    for result in results.split(' ') {
        let (one, other) = result.split_once(['>', '=']).unwrap();
        let outcome = if result.contains('>') { WON } else { Some(Outcome::Drawn) };
        tournament.decide([one, other].map(|it| Id(it.parse().unwrap())), outcome, 0).unwrap();
    }
}

/// Each player's rank and number, best first: `1:3 2:1`.
pub fn ranks(tournament: &Tournament) -> String {
    let places = tournament.standings().into_iter();
    places.map(|it| format!("{}:{}", it.rank, it.player + 1)).collect::<Vec<_>>().join(" ")
}
