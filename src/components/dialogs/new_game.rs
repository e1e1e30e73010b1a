use gobang_rules::{Color, Rule, Size};
use gobang_table::TOP_LEVEL;
use gobang_table::TimeControl::{self, PerMove, Total};
use gobang_words::computer_name;
use leptos::prelude::*;

use super::controls::{checkbox, form, group, hinted, radio, select, sizes};
use crate::app::App;
use crate::state::{Action, State, Terms};
use crate::text::{ComputerPhrase, Describe, Phrase, Text};
use crate::ui::{El, slot};

const HINTS: [Phrase; 3] = [Phrase::FreestyleHint, Phrase::StandardHint, Phrase::RenjuHint];

const TARGETS: [u8; 8] = [0, 1, 2, 3, 4, 5, 7, 10];
const CLOCKS: [Option<TimeControl>; 10] = [
    None,
    Some(Total(60, 0)),
    Some(Total(180, 0)),
    Some(Total(300, 0)),
    Some(Total(600, 0)),
    Some(Total(180, 2)),
    Some(Total(600, 5)),
    Some(PerMove(15)),
    Some(PerMove(30)),
    Some(PerMove(60)),
];

pub fn new_game(app: App) -> El {
    let terms = RwSignal::new(app.peek(State::terms));
    let rule = |(&rule, hint): (&Rule, Phrase)| {
        let is_chosen = move || terms.get().rule == rule;
        hinted(
            app,
            radio(app, "rule", Text::from(rule), is_chosen, move || terms.write().rule = rule),
            hint,
        )
    };
    let swap2 =
        checkbox(app, Text::Swap2, move || terms.get().swap2, move |on| terms.write().swap2 = on);
    let size = select(
        app,
        Phrase::BoardSize,
        sizes(),
        Some(terms.get_untracked().size.get()),
        move |lines| {
            terms.write().size = Size::new(lines).unwrap_or_default();
        },
    );
    let first = |color: Color| {
        let is_chosen = move || terms.get().opening_color() == color;
        radio(app, "first", Text::from(color), is_chosen, move || terms.write().first = color)
    };
    let levels = RwSignal::new(app.peek(State::levels_by_color));
    let fields = slot()
        .children(Color::ALL.map(|color| player(app, color, levels)))
        .child(
            group(app, "fieldset", Phrase::Rule)
                .children(Rule::ALL.iter().zip(HINTS).map(rule))
                .child(hinted(app, swap2, Phrase::Swap2Hint)),
        )
        .child(size)
        .child(
            group(app, "fieldset.inline", Phrase::FirstMove)
                .flag("disabled", move || terms.get().black_must_open())
                .children(Color::ALL.map(first)),
        )
        .child(match_fields(app, terms));
    form(app, fields, Phrase::Start, move || {
        let (terms, levels) = (terms.get_untracked(), levels.get_untracked());
        let opener = terms.opening_color();
        let levels = Some([opener, !opener].map(|color| levels[color as usize]));
        app.send(Action::NewGame(Terms { levels, ..terms }));
    })
}

fn player(app: App, color: Color, levels: RwSignal<[u8; 2]>) -> El {
    let language = app.language();
    let computers = (1..=TOP_LEVEL).map(|level| (level, computer_name(level, language)));
    let options =
        [(0, ComputerPhrase::Person.get(language).into())].into_iter().chain(computers).collect();
    let chosen = Some(levels.get_untracked()[color as usize]);
    select(app, Text::from(color), options, chosen, move |level| {
        levels.write()[color as usize] = level
    })
}

fn match_fields(app: App, terms: RwSignal<Terms>) -> El {
    let (language, before) = (app.language(), terms.get_untracked());
    let clocks = (0..).zip(CLOCKS).map(|(index, time)| (index, time.describe(language))).collect();
    let chosen = CLOCKS.iter().position(|&time| time == before.time).map(|index| index as u8);
    let clock = select(app, Phrase::Clock, clocks, chosen, move |index| {
        terms.write().time = CLOCKS.get(usize::from(index)).copied().flatten();
    });
    let target = |wins: u8| {
        (wins, if wins == 0 { Text::OpenEnded } else { Text::FirstTo }.with(language, &[&wins]))
    };
    let first_to = select(
        app,
        Phrase::Match,
        TARGETS.map(target).into(),
        Some(before.first_to),
        move |wins| {
            let mut terms = terms.write();
            (terms.first_to, terms.reset_score) = (wins, wins != before.first_to);
        },
    );
    let reset = checkbox(
        app,
        Phrase::ResetScore,
        move || terms.get().reset_score,
        move |on| terms.write().reset_score = on,
    );
    let has_score = app.peek(|state| state.table.score(&state.record) != [0; 2]);
    slot().child(clock).child(first_to).children(has_score.then_some(reset))
}
