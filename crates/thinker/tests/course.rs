//! The solver confirms each step of the course, and the rules each term's diagram.

use std::collections::BTreeSet;

use gobang_coach::Puzzle;
use gobang_coach::course::{Chapter, STEPS, Step};
use gobang_coach::glossary::{TERMS, find};
use gobang_coach::question::{self, Answer, Game, Goal, Question, Task, Verdict};
use gobang_engine::{Attack, Limits, Solution, Solver};
use gobang_i18n::{Catalogue, Key, Language};
use gobang_record::Record;
use gobang_rules::{Color, Foul, Move, Point, Position, Rule, Setup};
use gobang_thinker::Thinker;

fn position(step: &Step) -> Position {
    Position::new(&step.puzzle().unwrap().setup).unwrap()
}

fn after(position: &Position, play: Move) -> Position {
    let mut next = position.clone();
    next.play(play).unwrap();
    next
}

fn solve(position: &Position) -> Solution {
    Solver::new(Attack::Threats).solve(position, Limits::NONE.nodes(300_000))
}

fn judge(thinker: &mut Thinker, step: &Step, moves: &[Move]) -> Verdict {
    let puzzle = step.puzzle().unwrap();
    let task = Task::Judge(puzzle.goal_as_step(moves.len() as u8 / 2));
    let game = Game::new(&Record::new(puzzle.setup).unwrap(), moves);
    let question = Question { game, task, level: 6, milliseconds: 0, seed: 0 };
    let Some(Answer::Verdict(verdict)) = thinker.answer(&question, Limits::NONE, &mut |_| {})
    else {
        panic!()
    };
    verdict
}

fn steps(wanted: fn(Goal) -> bool) -> impl Iterator<Item = &'static Step> {
    STEPS.iter().filter(move |step| wanted(step.puzzle().unwrap().goal_as_step(0)))
}

#[test]
fn the_course_has_small_steps_with_names_of_their_own_in_the_order_of_its_chapters() {
    let mut chapters: Vec<_> = STEPS.iter().map(|step| step.chapter).collect();
    chapters.dedup();
    assert_eq!(chapters, Chapter::ALL.map(|it| it.0));
    assert_eq!(STEPS.iter().map(|step| step.name).collect::<BTreeSet<_>>().len(), STEPS.len());
    assert_eq!(
        STEPS.iter().map(|step| step.puzzle().unwrap().id()).collect::<BTreeSet<_>>().len(),
        STEPS.len()
    );
    for step in STEPS {
        assert!(position(step).stones().count() <= 17, "{}", step.name);
        let sentence = Catalogue::built_in(Language::English).say(&step.sentence.into());
        assert_eq!(sentence.matches('.').count(), 1, "{sentence}");
    }
}

#[test]
fn each_attack_is_won_in_its_length_and_no_sooner_and_the_judge_agrees() {
    let mut thinker = Thinker::new();
    for step in steps(|goal| matches!(goal, Goal::Win(_))) {
        let (mut position, mut moves) = (position(step), Vec::new());
        for left in (1..=step.puzzle().unwrap().length).rev() {
            let proof = Solver::new(Attack::Threats)
                .shortest()
                .solve(&position, Limits::NONE)
                .proof()
                .expect(step.name);
            assert_eq!(proof.length, u32::from(left), "{}", step.name);
            moves.push(Move::Place(proof.line[0]));
            let verdict = judge(&mut thinker, step, &moves);
            assert!(verdict.is_right && verdict.left == left - 1, "{}: {verdict:?}", step.name);
            position = after(&position, Move::Place(proof.line[0]));
            for reply in question::moves(&verdict.line) {
                position = after(&position, reply);
                moves.push(reply);
            }
        }
        assert_eq!(
            position.outcome().unwrap().winner(),
            Some(self::position(step).to_move()),
            "{}",
            step.name
        );
    }
}

#[test]
fn each_defence_is_needed_and_can_be_found() {
    for step in steps(|goal| goal == Goal::Defend) {
        let position = position(step);
        assert!(matches!(solve(&after(&position, Move::Pass)), Solution::Win(_)), "{}", step.name);
        let free = position.size().points().filter(|&point| position.stone(point).is_none());
        let holds: Vec<_> = free
            .map(|point| (point, solve(&after(&position, Move::Place(point)))))
            .filter(|it| !matches!(it.1, Solution::Win(_)))
            .collect();
        let (sure, _) = holds.iter().find(|it| it.1 == Solution::None).expect(step.name);
        if step.chapter == Chapter::Defence && step.name != "before-four-three"
            || step.chapter == Chapter::Fours
        {
            assert_eq!(holds.len(), 1, "{}", step.name);
        }
        assert!(judge(&mut Thinker::new(), step, &[Move::Place(*sure)]).is_right, "{}", step.name);
    }
}

#[test]
fn a_sound_first_move_leaves_no_forced_win() {
    for (step, point) in steps(|goal| goal == Goal::Near).zip(["h8", "i9"]) {
        let play = point.parse().unwrap();
        assert!(judge(&mut Thinker::new(), step, &[play]).is_right);
        assert_eq!(solve(&after(&position(step), play)), Solution::None);
    }
}

#[test]
fn a_move_in_the_corner_is_wrong_in_every_step_and_is_answered_on_the_board() {
    let mut thinker = Thinker::new();
    for step in STEPS {
        let verdict = judge(&mut thinker, step, &["a1".parse().unwrap()]);
        assert!(!verdict.is_right && !verdict.line.is_empty(), "{}", step.name);
        for language in Language::ALL {
            assert!(!Catalogue::built_in(language).try_say(&verdict.words).unwrap().is_empty());
        }
    }
}

#[test]
fn the_terms_diagrams_show_what_they_mean() {
    let diagram = |names| {
        let term = TERMS.iter().find(|term| term.names == names).unwrap();
        let points = |list: &str| {
            list.split_whitespace()
                .map(|it| it.parse::<Point>().unwrap().offset(3, 3).unwrap())
                .collect::<Vec<_>>()
        };
        let mut setup = Setup::default();
        setup.rule = Rule::Renju;
        setup.stones.extend(points(term.black).into_iter().map(|it| (it, Color::Black)));
        setup.stones.extend(points(term.white).into_iter().map(|it| (it, Color::White)));
        (Position::new(&setup).unwrap(), points(term.marked))
    };
    // For each of Black's threats: whether it is a four, and how many points carry it out.
    for (names, threats) in [
        (Key::TermFour, vec![(true, 1)]),
        (Key::TermOpenFour, vec![(true, 2)]),
        (Key::TermOpenThree, vec![(false, 2)]),
        (Key::TermClosedThree, vec![]),
        (Key::TermSplitThree, vec![(false, 1)]),
        (Key::TermOpenTwo, vec![]),
        (Key::TermFourThree, vec![(false, 2), (true, 1)]),
        (Key::TermChain, vec![(true, 2)]),
    ] {
        let mut found: Vec<_> = diagram(names)
            .0
            .threats(Color::Black)
            .iter()
            .map(|it| (it.is_four, it.points.len()))
            .collect();
        found.sort_unstable();
        assert_eq!(found, threats, "{names:?}");
    }
    for (names, foul) in [
        (Key::TermDoubleThree, Foul::DoubleThree),
        (Key::TermDoubleFour, Foul::DoubleFour),
        (Key::TermOverline, Foul::Overline),
        (Key::TermForbidden, Foul::DoubleThree),
    ] {
        let (position, marked) = diagram(names);
        assert_eq!(position.fault(marked[0]).unwrap().foul, foul);
    }
}

#[test]
fn terms_are_found_as_whole_words_the_longest_first_and_once_each() {
    let found = |language, sentence: &str| {
        let names = TERMS.map(|term| Catalogue::built_in(language).say(&term.names.into()));
        let pieces = find(sentence, &names).into_iter();
        pieces
            .map(|(piece, term)| if term.is_some() { format!("[{piece}]") } else { piece.into() })
            .collect::<String>()
    };
    assert_eq!(
        found(
            Language::English,
            "Open threes, a four-three, fourteen, an open four, a four, a four."
        ),
        "[Open threes], a [four-three], fourteen, an [open four], a [four], a four."
    );
    assert_eq!(
        found(Language::Chinese, "先连续冲四，再做双活三或活三。"),
        "先[连续冲四]，再做[双活三]或[活三]。"
    );
    assert_eq!(found(Language::Russian, "Фольга не Фол."), "Фольга не [Фол].");
}

#[test]
fn where_an_open_three_is_blocked_wrongly_the_punishment_is_short() {
    let has_three = |step: &&Step| !position(step).threats(Color::White).is_empty();
    let steps = STEPS.iter().filter(|step| step.chapter == Chapter::Defence).filter(has_three);
    let mut thinker = Thinker::new();
    let mut longest = |step| {
        let position = position(step);
        let free = position.size().points().filter(|&point| position.stone(point).is_none());
        free.map(|point| {
            question::moves(&judge(&mut thinker, step, &[Move::Place(point)]).line).len()
        })
        .max()
    };
    assert_eq!(steps.map(|step| longest(step).unwrap()).collect::<Vec<_>>(), [5; 4]);
}

#[test]
fn the_hint_in_each_defence_and_each_long_attack_is_a_move_that_the_judge_takes() {
    let folder = concat!(env!("CARGO_MANIFEST_DIR"), "/../../assets/puzzles");
    let parts =
        (0..).map_while(|part| std::fs::read_to_string(format!("{folder}/{part:02}.txt")).ok());
    let shipped: String = parts.collect();
    let lines = steps(|goal| goal == Goal::Defend).map(|step| step.line).chain(shipped.lines());
    let mut thinker = Thinker::new();
    let mut is_taken = |puzzle: Puzzle| {
        let (hint, goal) = match puzzle.length {
            0 => (Task::Defence, Goal::Defend),
            _ => (Task::Hint, Goal::Win(None)),
        };
        let record = Record::new(puzzle.setup).unwrap();
        let mut ask = |task, moves: &[Move]| {
            let question = Question {
                game: Game::new(&record, moves),
                task,
                level: 6,
                milliseconds: 0,
                seed: 0,
            };
            // As little as a slow device would search.
            thinker.answer(&question, Limits::NONE.nodes(2000), &mut |_| {})
        };
        let Some(Answer::Findings(hint)) = ask(hint, &[]) else { panic!() };
        let verdict = ask(Task::Judge(goal), &question::moves(&hint.remarks[0].better));
        matches!(verdict, Some(Answer::Verdict(Verdict { is_right: true, .. })))
    };
    let hard = lines
        .map(|line| Puzzle::parse(line).unwrap())
        .filter(|it| it.length == 0 || it.length >= 7);
    let refused: Vec<_> =
        hard.filter(|it| !is_taken(it.clone())).map(|it| it.to_string()).collect();
    assert_eq!(refused, [""; 0]);
}

#[test]
fn no_step_of_the_opening_starts_with_a_threat_on_the_board() {
    for step in STEPS.iter().filter(|step| step.chapter == Chapter::Opening) {
        assert!(
            Color::ALL.iter().all(|&it| position(step).threats(it).is_empty()),
            "{}",
            step.name
        );
    }
}
