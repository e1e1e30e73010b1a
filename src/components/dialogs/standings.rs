//! Wins, losses and draws, by player and by pair.

use gobang_i18n::Key;
use gobang_library::{History, Standing};
use leptos::prelude::*;

use super::history::Placeholder;
use crate::app::use_app;
use crate::components::button::CommandButton;
use crate::state::{Command, Dialog};

#[component]
pub fn Standings() -> impl IntoView {
    view! {
        <div class="chips" tabindex="-1" autofocus=true>
            <CommandButton class="chip" command=Command::Open(Dialog::History) />
        </div>
        <Placeholder empty=Key::NoResults is_empty=|history| history.standings.is_empty() />
        <Table title=Key::Name rows=|history| &history.standings />
        <Table title=Key::HeadToHead rows=|history| &history.pairs />
    }
}

#[component]
fn Table(title: Key, rows: fn(&History) -> &Vec<Standing>) -> impl IntoView {
    let app = use_app();
    let rows =
        app.follow(move |state| state.history.as_ref().map(rows).cloned().unwrap_or_default());
    let heading = move |heading: Key| view! { <th scope="col">{app.text(heading)}</th> };
    let row = move |Standing { name, tally }| {
        let cells = [name].into_iter().chain(tally.map(Into::into));
        view! { <tr>{cells.map(|cell| view! { <td>{app.text(cell)}</td> }).collect_view()}</tr> }
    };
    view! {
        <Show when=move || !rows.read().is_empty()>
            <table>
                <tr>{[title, Key::Won, Key::Lost, Key::Drawn].map(heading).collect_view()}</tr>
                {move || rows.get().into_iter().map(row).collect_view()}
            </table>
        </Show>
    }
}
