//! The computer under each opening rule.

use gobang_coach::question::{self, Answer, Game, Question, Task};
use gobang_coach::{Duty, closed_points};
use gobang_engine::Limits;
use gobang_record::{Decision, Opening, Record};
use gobang_rules::{Rule, Setup};
use gobang_thinker::Thinker;

fn take(record: &mut Record, word: &str) {
    if record.demand().unwrap().1.wants_stone() {
        record.check_opening(word.parse().unwrap()).unwrap();
        record.play(word.parse().unwrap()).unwrap();
    } else {
        record.decide(Decision::from_word(word).unwrap()).unwrap();
    }
}

fn opened(opening: Opening, steps: &str) -> Record {
    let mut setup = Setup::default();
    setup.rule = Rule::Renju;
    let mut record = Record::new(setup).unwrap();
    record.use_opening(opening);
    steps.split_whitespace().for_each(|word| take(&mut record, word));
    record
}

fn reply(record: &Record, level: u8, seed: u32) -> String {
    let game = Game::new(record, &record.moves_to(record.head())).without(closed_points(record));
    let question = Question {
        game,
        task: Task::Opening(Duty::of(record).unwrap()),
        level,
        milliseconds: 0,
        seed,
    };
    match Thinker::new().answer(&question, Limits::NONE.nodes(200_000), &mut |_| {}) {
        Some(Answer::Moves(words) | Answer::Decision(words)) => words,
        other => panic!("{other:?}"),
    }
}

#[test]
fn it_keeps_to_every_rule_and_varies_its_openings() {
    for &opening in &Opening::ALL[1..] {
        let mut games: Vec<_> = (0..3)
            .map(|seed| {
                let mut record = opened(opening, "");
                while record.demand().is_some() {
                    reply(&record, 1 + seed as u8, seed)
                        .split(' ')
                        .for_each(|word| take(&mut record, word));
                }
                record.moves_to(record.head())
            })
            .collect();
        games.dedup();
        assert!(games.len() > 1, "{opening:?}");
    }
}

#[test]
fn it_takes_black_in_kagetsu_and_white_in_suisei() {
    assert_eq!(reply(&opened(Opening::Rif, "h8 h9 i9"), 5, 0), "black");
    assert_eq!(reply(&opened(Opening::Rif, "h8 i9 f6"), 5, 0), "white");
}

#[test]
fn it_declares_more_fifth_moves_the_better_black_stands() {
    let declared = |steps| reply(&opened(Opening::Yamaguchi, steps), 5, 0).parse::<u8>().unwrap();
    let (strong, weak) = (declared("h8 h9 i9"), declared("h8 i9 f6"));
    assert!(strong >= 3 && weak == 1, "{strong} and {weak}");
}

#[test]
fn it_offers_moves_in_play_and_picks_the_worst_for_black() {
    let offer = question::points(&reply(&opened(Opening::Rif, "h8 h9 i9 white g7"), 3, 0))[0];
    assert!((5..=10).contains(&offer.column()) && (5..=10).contains(&offer.row()), "{offer}");
    assert_eq!(reply(&opened(Opening::Rif, "h8 h9 i9 white g7 i8 b2"), 3, 0), "b2");
}

#[test]
fn under_taraguchi_it_offers_ten_only_where_all_ten_are_good() {
    let choice = |steps| reply(&opened(Opening::Taraguchi10, steps), 5, 0);
    assert_eq!(choice("h8 white h9 black i9 white e5"), "10");
    assert_eq!(choice("h8 white i9 black f6 white i7"), "white");
}
