//! What holds for every size of field, with seeded results.

use std::collections::BTreeSet;

use fastrand::Rng;
use gobang_club::tournament::{Format, MAX_ENTRANTS, MIN_ENTRANTS, Outcome, Plan, Tournament};
use gobang_protocol::{Id, Name};
use gobang_session::Card::{First, Second};

use crate::support::{plan, playable, round, started, started_with};

const RESULTS: [Outcome; 5] = [
    Outcome::Won(First),
    Outcome::Won(First),
    Outcome::Won(Second),
    Outcome::Won(Second),
    Outcome::Drawn,
];

fn sizes() -> impl Iterator<Item = u64> {
    MIN_ENTRANTS as u64..=MAX_ENTRANTS as u64
}

fn play_out(tournament: &mut Tournament, random: &mut Rng) {
    while !tournament.is_over() {
        let pairs = playable(tournament);
        assert!(!pairs.is_empty(), "nobody can play in {tournament:?}");
        for pair in pairs {
            tournament.decide(pair, random.choice(RESULTS), 0).unwrap();
        }
    }
}

/// 1 for each game that a player opened, and -1 for each other.
fn openings(tournament: &Tournament, player: u8) -> Vec<i32> {
    let games = tournament.games_of(player).filter(|(it, _)| it.both().is_some());
    games.map(|(_, card)| if card == First { 1 } else { -1 }).collect()
}

fn assert_nobody_is_doubled(tournament: &Tournament) {
    let mut pairs = BTreeSet::new();
    for pairings in tournament.rounds() {
        let mut players = BTreeSet::new();
        for pairing in pairings {
            assert!(pairing.players.into_iter().flatten().all(|it| players.insert(it)));
            let pair = BTreeSet::from(pairing.players);
            assert!(pairing.outcome.is_none() || pairs.insert(pair), "{pairing:?} again");
        }
    }
}

/// FIDE Handbook C.05, annex 1.
#[test]
fn a_round_robin_follows_the_berger_tables() {
    for (players, table) in [
        (4, "1-4 2-3, 4-3 1-2, 2-4 3-1"),
        (5, "1 2-5 3-4, 4 5-3 1-2, 2 3-1 4-5, 5 1-4 2-3, 3 4-2 5-1"),
        (6, "1-6 2-5 3-4, 6-4 5-3 1-2, 2-6 3-1 4-5, 6-5 1-4 2-3, 3-6 4-2 5-1"),
        (
            8,
            "1-8 2-7 3-6 4-5, 8-5 6-4 7-3 1-2, 2-8 3-1 4-7 5-6, 8-6 7-5 1-4 2-3, 3-8 4-2 5-1 6-7, \
            8-7 1-6 2-5 3-4, 4-8 5-3 6-2 7-1",
        ),
        (
            12,
            "1-12 2-11 3-10 4-9 5-8 6-7, 12-7 8-6 9-5 10-4 11-3 1-2, 2-12 3-1 4-11 5-10 6-9 7-8, \
            12-8 9-7 10-6 11-5 1-4 2-3, 3-12 4-2 5-1 6-11 7-10 8-9, 12-9 10-8 11-7 1-6 2-5 3-4, \
            4-12 5-3 6-2 7-1 8-11 9-10, 12-10 11-9 1-8 2-7 3-6 4-5, 5-12 6-4 7-3 8-2 9-1 10-11, \
            12-11 1-10 2-9 3-8 4-7 5-6, 6-12 7-5 8-4 9-3 10-2 11-1",
        ),
    ] {
        let tournament = started(Format::RoundRobin, players);
        let rounds: Vec<_> =
            (0..tournament.round_count()).map(|it| round(&tournament, it)).collect();
        assert_eq!(rounds.join(", "), table);
    }
}

#[test]
fn in_a_round_robin_all_meet_once_with_even_colours() {
    for size in sizes() {
        let tournament = started(Format::RoundRobin, size);
        for player in 0..size as u8 {
            let games = tournament.games_of(player).map(|(it, card)| it.players[!card as usize]);
            assert_eq!(games.collect::<BTreeSet<_>>().len() as u64, size - 1 + size % 2);
            let balance: i32 = openings(&tournament, player).iter().sum();
            assert_eq!(u64::from(balance.unsigned_abs()), 1 - size % 2);
        }
        assert_nobody_is_doubled(&tournament);
    }
}

#[test]
fn a_knockout_gives_its_byes_to_the_best_seeds_and_they_meet_last() {
    for size in sizes() {
        let mut tournament = started(Format::Knockout, size);
        let byes = tournament.rounds()[0].iter().filter(|it| it.outcome.is_some());
        let byes: BTreeSet<_> = byes.map(|it| u64::from(it.players[0].unwrap())).collect();
        assert_eq!(byes, (0..size.next_power_of_two() - size).collect());
        let mut upsets = tournament.clone();
        while let Some(&[one, other]) = playable(&tournament).first() {
            tournament
                .decide([one.min(other), one.max(other)], Some(Outcome::Won(First)), 0)
                .unwrap();
        }
        assert_eq!(tournament.podium(), [vec![0], vec![1], (2..4.min(size as u8)).collect()]);
        play_out(&mut upsets, &mut Rng::with_seed(size));
        let games = upsets.rounds().iter().flatten().filter(|it| it.both().is_some());
        assert_eq!(games.count() as u64, size - 1);
    }
}

#[test]
fn a_swiss_has_no_second_meeting_fair_byes_and_even_colours() {
    for (size, seed) in sizes().flat_map(|size| (0..3).map(move |seed| (size, seed))) {
        let (mut tournament, mut random) = (started(Format::Swiss, size), Rng::with_seed(seed));
        let planned = tournament.round_count();
        while !tournament.is_over() {
            let (last, earlier) = tournament.rounds().split_last().unwrap();
            assert_eq!(last.len() as u64, size.div_ceil(2));
            if let Some(bye) = last.iter().find(|it| it.both().is_none()).filter(|_| size > 8) {
                let had_bye =
                    |player| earlier.iter().flatten().any(|it| it.players == [Some(player), None]);
                let standings = tournament.standings();
                let score =
                    standings.iter().find(|it| Some(it.player) == bye.players[0]).unwrap().score;
                assert!(standings.iter().all(|it| had_bye(it.player) || it.score + 2 >= score));
            }
            for pair in playable(&tournament) {
                tournament.decide(pair, random.choice(RESULTS), 0).unwrap();
            }
        }
        assert_eq!(tournament.rounds().len(), planned);
        assert_nobody_is_doubled(&tournament);
        for player in 0..size as u8 {
            let openings = openings(&tournament, player);
            assert!(openings.iter().sum::<i32>().abs() <= 2, "{size} {seed}: {openings:?}");
            assert!(openings.windows(3).all(|it| it.iter().sum::<i32>().abs() < 3));
        }
    }
}

#[test]
fn whatever_happens_a_tournament_comes_to_an_end() {
    let formats = [Format::RoundRobin, Format::Knockout, Format::Swiss];
    for (size, format) in sizes().flat_map(|size| formats.map(|format| (size, format))) {
        let mut random = Rng::with_seed(size);
        // A large round robin has too many games to play out in a quick test.
        let size = if format == Format::RoundRobin { 3 + size % 12 } else { size };
        let mut tournament =
            started_with(Plan { rounds: random.u8(0..9), ..plan(format, 0) }, size);
        for _ in 0..40 {
            let (before, someone) = (tournament.clone(), Id(random.u64(1..size + 4)));
            let pairings = before.rounds().iter().flatten().filter_map(|it| before.ids(it));
            let any = random.choice(pairings.collect::<Vec<_>>()).unwrap();
            let odd =
                [None, Some(Outcome::Absent), Some(Outcome::Forfeit(First)), Some(RESULTS[2])];
            let done = match random.u8(0..10) {
                0 => tournament.enter(someone, Name::new("Late"), 0),
                1 => tournament.withdraw(someone, 0),
                2 | 3 => tournament.decide(any, random.choice(odd).unwrap(), 0),
                _ => {
                    let pair = random.choice(playable(&before)).unwrap_or(any);
                    tournament.decide(pair, random.choice(RESULTS), 0)
                }
            };
            assert!(done.is_ok() || tournament == before);
            assert!(tournament.is_sound());
            assert_nobody_is_doubled(&tournament);
        }
        play_out(&mut tournament, &mut random);
        let text = serde_json::to_string(&tournament).unwrap();
        assert_eq!(serde_json::from_str::<Tournament>(&text).unwrap(), tournament);
    }
}
