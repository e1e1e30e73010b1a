//! Two tabs, in which a player does anything at all.

use gobang_record::Opening;
use gobang_rules::{Color, Move, Point, Rule};
use proptest::prelude::*;
use proptest::test_runner::RngSeed;

use super::*;
use crate::state::{Advice, Coach, Conclusion, Edit, Setting, view};

const COMMANDS: [Command; 14] = [
    Command::Restart,
    Command::NextGame,
    Command::PreviousGame,
    Command::BackToGame,
    Command::ContinueMatch,
    Command::Undo,
    Command::Redo,
    Command::Back,
    Command::Forward,
    Command::Promote,
    Command::Threats,
    Command::Coach(Coach::Hint),
    Command::Coach(Coach::Analysis),
    Command::Coach(Coach::Review),
];

fn ids(browser: &Browser) -> Vec<GameId> {
    browser.keys().iter().filter_map(|key| stored::game_of_key(key)).collect()
}

fn act(tab: &mut OpenTab, deed: u8, choice: usize) {
    let point: Point =
        format!("{}{}", ["c", "d", "e"][choice % 3], 3 + choice % 7).parse().unwrap();
    let games = ids(&tab.browser);
    match deed {
        0 => *tab = tab.reload(),
        1 if !games.is_empty() => _ = tab.visit(games[choice % games.len()]),
        2 => _ = tab.import("h8 i9"),
        3 => _ = tab.play(BLACK_WINS),
        4 => {
            let mut wish = tab.same_again();
            wish.levels = [[0, 0], [0, 0], [0, 1], [1, 0], [1, 1]][choice % 5];
            wish.terms.rule = Rule::ALL[choice % Rule::ALL.len()];
            wish.terms.opening =
                if choice.is_multiple_of(4) { Opening::Swap2 } else { Opening::Free };
            tab.send(Action::NewGame(wish));
        }
        5 => {
            for edit in [Edit::Begin, Edit::Touch(point), Edit::PlayOn] {
                tab.send(Action::Edit(edit));
            }
        }
        6..12 => _ = COMMANDS[choice % COMMANDS.len()].action(tab).map(|it| tab.send(it)),
        12 => {
            let name = ["Lin", "Ana", "Bo"][choice % 3].into();
            let answer = if choice % 5 < 2 { Naming::SamePerson } else { Naming::AnotherPlayer };
            tab.send(Action::Name(Naming::Typed(Card::ALL[choice % 2], name)))
                .send(Action::Name(answer));
        }
        13 => _ = tab.send(Action::Set(Setting::BlackOpens(choice.is_multiple_of(2)))),
        14 => _ = tab.send(Action::TakeOver(Color::ALL[choice % 2], (choice % 3) as u8)),
        15 => _ = tab.send(Action::Advice(Advice::TryAgain)),
        // Two games that are begun from the save of an empty board are rightly two.
        16 if tab.record().node_count() > 0 => {
            let own = tab.game.clone().export();
            tab.run(Command::Restart).open(own);
        }
        17 => _ = tab.send(Action::TakeBackResult),
        _ => {
            let reply = |it| Action::Decided(it, Conclusion::Moves(vec![Move::Place(point)]));
            tab.send(tab.thought().map_or(Action::Choose { point, by_touch: false }, reply));
        }
    }
}

/// The names, the score, the terms and the computer's levels.
fn match_on_view(tab: &OpenTab) -> impl PartialEq + std::fmt::Debug + use<> {
    let terms = tab.game.terms();
    let levels = Card::ALL.map(|card| tab.game.session.controller(tab.game.seat(card)).level());
    (tab.cards(), terms.rule, terms.opening, terms.size, levels)
}

/// Lets both tabs hear of what one has done.
fn hear(tabs: &mut [OpenTab; 2], place: usize) -> &mut OpenTab {
    tabs[1 - place].catch_up();
    tabs[place].catch_up()
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 100, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Default::default() })]

    #[test]
    fn tabs_that_hear_of_each_change_never_part_a_game(
        deeds in prop::collection::vec((0..2usize, 0..22u8, 0..420usize, 0..2000u64), 0..60),
    ) {
        let browser = Browser::default();
        let mut tabs = [browser.tab(), browser.tab()];
        for (place, deed, choice, pause) in deeds {
            tabs.iter_mut().for_each(|tab| tab.state.now += pause);
            act(&mut tabs[place], deed, choice);
            hear(&mut tabs, place);
            let mut marks: Vec<_> = ids(&browser).into_iter().filter_map(|id| browser.game(id)?.identity.id).collect();
            marks.sort_unstable();
            prop_assert!(marks.windows(2).all(|pair| pair[0] != pair[1]), "a game is stored twice");
        }
    }

    #[test]
    fn a_look_elsewhere_leaves_the_match_as_it_was(
        deeds in prop::collection::vec((0..2usize, 0..30u8, 0..420usize, 0..2000u64), 0..80),
    ) {
        let browser = Browser::default();
        let mut tabs = [browser.tab(), browser.tab()];
        for (place, deed, choice, pause) in deeds {
            tabs.iter_mut().for_each(|tab| tab.state.now += pause);
            let is_calm = tabs.iter().all(|it| it.thought().is_none() && it.name_in_question().is_none());
            if deed < 22 || !is_calm || view::elsewhere(&tabs[place]).is_some() {
                act(&mut tabs[place], deed, choice);
                hear(&mut tabs, place);
                continue;
            }
            let restarts = deed % 2 == 0;
            if restarts {
                tabs[place].run(Command::Restart);
            }
            let before = match_on_view(hear(&mut tabs, place));
            // An earlier game, an import or the editor.
            act(&mut tabs[place], [1, 2, 5][choice % 3], choice / 3);
            let tab = hear(&mut tabs, place);
            if restarts {
                tab.run(Command::Restart);
            }
            // The first press may end only a second try.
            for _ in 0..2 {
                Command::BackToGame.action(tab).map(|it| tab.send(it));
            }
            prop_assert_eq!(match_on_view(hear(&mut tabs, place)), before);
        }
    }
}
