use gobang_club::Refusal;
use gobang_club::tournament::Format::{Knockout, RoundRobin, Swiss};
use gobang_club::tournament::{Outcome, Tournament};
use gobang_protocol::{Id, Name};
use gobang_session::Card;

use crate::support::{DAY, WON, plan, play, playable, ranks, round, started, started_with};

fn enter(tournament: &mut Tournament, id: u64) -> Result<(), Refusal> {
    tournament.enter(Id(id), Name::new("Late"), 0)
}

#[test]
fn it_takes_3_to_64_players_and_seeds_them_by_strength() {
    let mut tournament = Tournament::new(Id(1), plan(Knockout, 0));
    (1..=2).for_each(|id| enter(&mut tournament, id).unwrap());
    assert_eq!(tournament.start(|_| 0, 0), Err(Refusal::TooFewPlayers));
    (1..=64).for_each(|id| enter(&mut tournament, id).unwrap());
    assert_eq!(enter(&mut tournament, 65), Err(Refusal::TooManyPlayers));
    tournament.start(|id| id.0 as u32, 0).unwrap();
    assert_eq!(playable(&tournament)[0], [Id(1), Id(64)]);
}

#[test]
fn a_round_robin_breaks_ties_by_the_direct_game_and_then_sonneborn_berger() {
    let mut direct = started(RoundRobin, 4);
    play(&mut direct, "2>1 1>3 1>4 2>3 4>2 3>4");
    assert_eq!(ranks(&direct), "1:2 2:1 3:3 4:4");
    let mut drawn = started(RoundRobin, 4);
    play(&mut drawn, "1=2 3>1 1>4 2>3 4>2 3>4");
    let standings = drawn.standings();
    assert_eq!([standings[1].sonneborn_berger, standings[2].sonneborn_berger], [11, 7]);
    assert_eq!(ranks(&drawn), "1:3 2:2 3:1 4:4");
    let mut circle = started(RoundRobin, 3);
    play(&mut circle, "1>2 2>3 3>1");
    assert_eq!(circle.podium(), [vec![0, 1, 2], vec![], vec![]]);
}

#[test]
fn a_swiss_pairs_like_scores_and_breaks_ties_by_buchholz() {
    let mut swiss = started(Swiss, 8);
    assert_eq!(round(&swiss, 0), "1-5 6-2 3-7 8-4");
    play(&mut swiss, "1>5 2>6 3>7 4>8");
    assert_eq!(round(&swiss, 1), "4-1 2-3 5-8 7-6");
    play(&mut swiss, "1>4 2=3 5>8 6>7");
    let line = |it: &gobang_club::tournament::Place| (it.player + 1, it.score, it.buchholz);
    let top: Vec<_> = swiss.standings().iter().map(line).collect();
    assert_eq!(top[..3], [(1, 4, 4), (2, 3, 5), (3, 3, 3)]);
}

#[test]
fn a_drawn_knockout_game_is_replayed_with_the_colours_changed() {
    let mut cup = started(Knockout, 4);
    assert_eq!(round(&cup, 0), "4-1 3-2");
    play(&mut cup, "1=4 2>3");
    assert_eq!([round(&cup, 0), round(&cup, 1)], ["1-4 3-2", "?-2"]);
}

#[test]
fn a_wrong_knockout_result_reopens_only_what_followed_from_it() {
    let mut cup = started(Knockout, 8);
    play(&mut cup, "1>8 4>5 2>7 3>6 1>4 2>3 1>2");
    assert!(cup.is_over());
    play(&mut cup, "8>1");
    assert_eq!((playable(&cup), round(&cup, 2)), (vec![[Id(4), Id(8)]], "?-2".into()));
}

#[test]
fn a_wrong_swiss_result_pairs_the_next_round_again_unless_that_has_begun() {
    let mut swiss = started(Swiss, 4);
    play(&mut swiss, "1>3 2>4");
    assert_eq!(round(&swiss, 1), "2-1 3-4");
    play(&mut swiss, "3>1");
    let again = round(&swiss, 1);
    assert!(again.starts_with("2-3") || again.starts_with("3-2"), "{again}");
    swiss.begin([Id(2), Id(3)], Id(50));
    play(&mut swiss, "1>3");
    assert_eq!(round(&swiss, 1), again);
}

#[test]
fn a_latecomer_takes_a_bye_or_gets_a_game_against_everyone() {
    let mut league = started(RoundRobin, 4);
    play(&mut league, "4>1");
    enter(&mut league, 5).unwrap();
    assert_eq!(league.games_of(4).filter(|(it, _)| it.is_open()).count(), 4);
    assert_eq!(ranks(&league), "1:4 2:1 2:2 2:3 2:5");

    let mut swiss = started(Swiss, 5);
    enter(&mut swiss, 6).unwrap();
    assert_eq!(round(&swiss, 0), "1-3 4-2 6-5");

    let mut cup = started(Knockout, 6);
    enter(&mut cup, 7).unwrap();
    assert_eq!(round(&cup, 0), "1 5-4 7-2 6-3");
    play(&mut cup, "4>5 1>4");
    assert_eq!(enter(&mut cup, 8), Err(Refusal::TooLate));
}

#[test]
fn a_player_who_withdraws_keeps_their_results_and_can_come_back() {
    let mut league = started(RoundRobin, 4);
    play(&mut league, "1>4");
    league.withdraw(Id(1), 0).unwrap();
    assert_eq!(league.standings().iter().map(|it| it.score).collect::<Vec<_>>(), [2, 2, 2, 0]);
    enter(&mut league, 1).unwrap();
    assert_eq!(league.games_of(0).filter(|(it, _)| it.is_open()).count(), 2);

    let mut swiss = started(Swiss, 6);
    swiss.withdraw(Id(1), 0).unwrap();
    play(&mut swiss, "2>5 3>6");
    assert!(!round(&swiss, 1).contains('1'));
}

#[test]
fn a_game_that_was_overruled_changes_nothing_when_it_ends() {
    let mut league = started(RoundRobin, 3);
    league.begin([Id(2), Id(3)], Id(50));
    play(&mut league, "3>2");
    league.score(Id(50), WON, 0);
    assert_eq!(league.podium()[0], [2]);
}

#[test]
fn over_a_week_any_game_can_be_played_and_whoever_asked_wins_one_that_was_not() {
    let mut league = started_with(plan(RoundRobin, 7), 3);
    assert_eq!(playable(&league).len(), 3);
    league.note_asked([Id(3), Id(2)]);
    league.begin([Id(1), Id(3)], Id(50));
    assert_eq!([7 * DAY - 1, 7 * DAY].map(|now| league.is_overdue(now)), [false, true]);
    league.settle(7 * DAY);
    let outcomes: Vec<_> = league.rounds().iter().map(|it| it[1].outcome).collect();
    assert_eq!(outcomes, [Some(Outcome::Forfeit(Card::Second)), Some(Outcome::Absent), None]);

    let cup = started_with(plan(Knockout, 14), 4);
    assert_eq!(cup.fixtures(Id(1))[0].due, Some(7 * DAY));
}

#[test]
fn version_1_of_a_stored_tournament_opens() {
    let stored: Tournament = serde_json::from_str(include_str!("tournament-v1.json")).unwrap();
    assert_eq!((ranks(&stored), playable(&stored)), ("1:2 2:3 3:1".into(), vec![[Id(1), Id(2)]]));
}

#[test]
fn a_stored_tournament_whose_rounds_cannot_be_is_not_sound() {
    for (sound, damaged) in [
        ("round-robin", "knockout"),
        ("[1, 2]", "[1, 1]"),
        ("[1, 2]", "[1, 3]"),
        ("1798300000000", "null"),
    ] {
        let text = include_str!("tournament-v1.json").replace(sound, damaged);
        assert!(!serde_json::from_str::<Tournament>(&text).unwrap().is_sound(), "{damaged}");
    }
}
