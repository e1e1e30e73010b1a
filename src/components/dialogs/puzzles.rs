//! The list of puzzles.

use gobang_i18n::Key;
use leptos::prelude::*;

use crate::app::{Listed, use_app};
use crate::components::button::{Button, sends};
use crate::platform::dom;
use crate::state::Action;

const GRADES: [Key; 5] = [Key::Yours, Key::Easy, Key::Medium, Key::Hard, Key::Hardest];

fn grade(listed: &Listed) -> Key {
    GRADES
        [if listed.is_own { 0 } else { usize::from(listed.puzzle.length.clamp(1, 8)).div_ceil(2) }]
}

#[component]
pub fn Puzzles() -> impl IntoView {
    let (app, list) = (use_app(), RwSignal::new(Vec::<Listed>::new()));
    dom::spawn(async move { _ = list.try_set(app.puzzles().await) });
    let progress = move || {
        let (solved, total) =
            list.with(|list| (list.iter().filter(|it| it.is_solved).count(), list.len()));
        app.say(&if total == 0 {
            Key::Working.into()
        } else {
            Key::Progress.with("solved", solved).with("total", total)
        })
    };
    let section = move |title: Key| {
        let numbered = (1..).zip(list.get()).filter(|(_, it)| grade(it) == title);
        let items: Vec<_> =
            numbered.map(|(number, listed)| view! { <Item number listed /> }).collect();
        (!items.is_empty())
            .then(|| view! { <section><h3>{app.text(title)}</h3><div>{items}</div></section> })
    };
    view! {
        <p>{progress}</p>
        <Button class="primary" label=Key::Continue press=sends(|| Action::NextPuzzle) />
        <div class="puzzles" tabindex="-1">{move || GRADES.map(section).collect_view()}</div>
    }
}

#[component]
fn Item(number: usize, listed: Listed) -> impl IntoView {
    let app = use_app();
    let (class, name, face) = match listed.is_solved {
        true => ("chip strong", Key::PuzzleSolved, "✓".into()),
        false => ("chip", Key::Puzzle, number.to_string()),
    };
    view! {
        <button class=class aria-label=app.text(name.with("number", number)) on:click=move |_| app.send(Action::Puzzle(listed.puzzle.clone()))>
            {face}
        </button>
    }
}
