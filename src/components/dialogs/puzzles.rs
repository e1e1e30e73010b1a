//! The list of puzzles.

use leptos::prelude::*;
use web_sys::Event;

use crate::app::{App, Listed};
use crate::components::button::button;
use crate::platform::dom;
use crate::state::{Action, Effect};
use crate::text::{CoachPhrase, Language, Text};
use crate::ui::{El, el, slot};

const GRADES: [CoachPhrase; 5] = [
    CoachPhrase::Yours,
    CoachPhrase::Easy,
    CoachPhrase::Medium,
    CoachPhrase::Hard,
    CoachPhrase::Hardest,
];

fn grade(listed: &Listed) -> CoachPhrase {
    GRADES
        [if listed.is_own { 0 } else { usize::from(listed.puzzle.length.clamp(1, 8)).div_ceil(2) }]
}

pub fn puzzles(app: App) -> El {
    let (list, language) = (RwSignal::new(Vec::new()), app.language());
    dom::spawn(async move {
        let puzzles = app.puzzles().await?;
        list.try_set(puzzles).map(drop)
    });
    let progress = move || match list.read() {
        list if list.is_empty() => Text::Working.get(language).into(),
        list => CoachPhrase::Progress.with(
            language,
            &[&list.iter().filter(|it: &&Listed| it.is_solved).count(), &list.len()],
        ),
    };
    let on_click = move |event: Event| {
        let place = dom::around(&event, "[value]")
            .and_then(|it| it.get_attribute("value")?.parse::<usize>().ok());
        place
            .and_then(|place| list.read_untracked().get(place).cloned())
            .inspect(|it| app.open_puzzle(it));
    };
    let grades = el("div.puzzles").attr("tabindex", "-1").on("click", on_click).showing(
        move || list.get(),
        move |list| {
            GRADES
                .into_iter()
                .filter_map(|title| section(list, title, language))
                .collect::<Vec<_>>()
        },
    );
    slot()
        .child(el("p").text(progress))
        .child(button(app, "button.primary", CoachPhrase::Continue, Action::Do(Effect::NextPuzzle)))
        .child(grades)
}

fn section(list: &[Listed], title: CoachPhrase, language: Language) -> Option<El> {
    let item = |(place, listed): (usize, &Listed)| {
        let (selector, name) = if listed.is_solved {
            ("button.chip.strong", CoachPhrase::PuzzleSolved)
        } else {
            ("button.chip", CoachPhrase::Puzzle)
        };
        el(selector)
            .attr("value", &place.to_string())
            .attr("aria-label", &name.with(language, &[&(place + 1)]))
            .words(&if listed.is_solved { "✓".into() } else { (place + 1).to_string() })
    };
    let items: Vec<_> =
        list.iter().enumerate().filter(|(_, it)| grade(it) == title).map(item).collect();
    (!items.is_empty()).then(|| {
        el("section").child(el("h3").words(title.get(language))).child(el("div").children(items))
    })
}
