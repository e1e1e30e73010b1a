//! Choosing an opponent. A click on a level starts the game.

use gobang_rules::Color;
use gobang_table::TOP_LEVEL;
use gobang_words::level_name;
use leptos::prelude::*;

use super::controls::select;
use crate::app::App;
use crate::state::{Action, News, Setting, State, Terms};
use crate::text::ComputerPhrase::{self, *};
use crate::ui::{El, el, slot};

const HINTS: [ComputerPhrase; TOP_LEVEL as usize + 1] =
    [TwoPeopleHint, Beginner, Casual, Steady, Skilled, Expert, Master];
/// How the computer joins. The last two need a game under way.
const WAYS: [ComputerPhrase; 4] = [YouOpen, ItOpens, TakesBlack, TakesWhite];
const SECONDS: [u8; 5] = [1, 3, 5, 10, 30];

pub fn opponent(app: App) -> El {
    let (language, way) = (app.language(), RwSignal::new(YouOpen));
    let levels = app.peek(|state| state.table.levels);
    let row = |level: u8| {
        let name = if level == 0 { TwoPeople.get(language) } else { level_name(level, language) };
        let row = el("button.level")
            .attr("data-level", &level.to_string())
            .child(el("b").words(name))
            .child(el("small").words(HINTS[usize::from(level)].get(language)))
            .on_click(move || seat(app, way.get_untracked(), level));
        row.set("autofocus", (level == 1).then_some(""));
        row.set("aria-current", (level > 0 && levels.contains(&level)).then_some("true"));
        row
    };
    let rows = (1..=TOP_LEVEL).chain(app.peek(State::has_computer).then_some(0)).map(row);

    let count = if app.peek(State::is_open) { WAYS.len() } else { 2 };
    let ways = (0..).zip(&WAYS[..count]).map(|(index, way)| (index, way.get(language).into()));
    let ways = select(app, Game, ways.collect(), None, move |index| {
        way.set(WAYS.get(usize::from(index)).copied().unwrap_or(YouOpen));
    });
    let times = SECONDS.map(|seconds| (seconds, Seconds.with(language, &[&seconds])));
    let chosen = Some(app.peek(|state| state.settings.think_seconds));
    let time = select(app, ThinkTime, times.into(), chosen, move |seconds| {
        app.send(Action::Set(Setting::ThinkSeconds(seconds)));
    });
    slot().child(ways).child(el("div.rows").children(rows)).child(time)
}

fn seat(app: App, way: ComputerPhrase, level: u8) {
    let takes = |color| {
        let mut levels = [0; 2];
        levels[app.peek(|state| state.record.seat_of(color)) as usize] = level;
        app.tell(News::Seat(levels));
    };
    let starts = |levels| {
        app.send(Action::NewGame(Terms {
            levels: Some(levels),
            first: Color::Black,
            ..app.peek(State::terms)
        }))
    };
    match way {
        TakesBlack => takes(Color::Black),
        TakesWhite => takes(Color::White),
        ItOpens => starts([level, 0]),
        _ => starts([0, level]),
    }
}
