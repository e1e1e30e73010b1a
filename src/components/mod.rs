//! What the page shows. Components read the state and send actions; they hold no rule.

mod board;
mod button;
mod clock;
mod coach;
mod diagram;
mod dialogs;
mod importer;
mod menu;
mod notice;
mod panel;
mod players;
mod result;
mod shortcuts;
mod toolbar;
mod turn;

use leptos::prelude::document;

use crate::app::App;
use crate::state::{Action, Dialog, State};
use crate::text::{Describe, Text};
use crate::ui::{self, El, el, slot};

/// What is drawn by code that arrives later: see `app::depth`.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Part {
    Coach,
    Sketch,
    Computer,
    Dialogs,
    Editor,
    Moves,
}

pub fn draw(app: App, part: Part) -> El {
    match part {
        Part::Coach => coach::coach(app),
        Part::Sketch => coach::sketch(app),
        Part::Computer => panel::computer(app),
        Part::Dialogs => dialogs::dialogs(app),
        Part::Editor => panel::editor(app),
        Part::Moves => panel::moves(app),
    }
}

/// A place for a part, filled while `is_wanted`.
fn later(app: App, part: Part, is_wanted: fn(&State) -> bool) -> El {
    ui::on_change(
        move || app.read(is_wanted),
        move |is_wanted| _ = is_wanted.then(|| app.with_depth(|_| {})),
    );
    // The dialogs' frame stays, to hand the focus back when it closes.
    let is_ready = move || (part == Part::Dialogs || app.read(is_wanted)) && app.depth().is_some();
    slot().showing(is_ready, move |is_ready| {
        is_ready.then(|| Some((app.depth()?.draw)(app, part))).flatten()
    })
}

pub fn page(app: App) -> El {
    shortcuts::listen(app);
    ui::watch(move || {
        document().set_title(app.text(Text::Title)());
        if let Some(root) = document().document_element() {
            _ = root.set_attribute("lang", app.language().tag());
        }
    });
    let announcer = el("p.spoken")
        .attr("aria-live", "polite")
        .text(move || app.read(|state| Some(state.announcement?.describe(app.language()))));

    let header = el("header")
        .child(el("h1").text(app.text(Text::Title)))
        .child(menu::menu_bar(app))
        .child(notice::unsaved_badge(app))
        .child(notice::update_badge(app))
        .child(rule_in_force(app));
    let main = el("main")
        .child(board::board(app))
        .child(players::players(app))
        .child(el("div.state").child(announcer).child(turn::turn(app)))
        .child(result::result(app))
        .child(panel::panel(app))
        .child(toolbar::toolbar(app))
        .child(notice::notice(app, false))
        .child(importer::importer(app))
        .child(later(app, Part::Dialogs, |state| state.dialog.is_some()));
    el("div.table")
        .bind("data-look", move || app.read(|state| state.settings.look.name()))
        .bind("data-top", move || app.read(|state| state.settings.table_top.then_some("")))
        .child(header)
        .child(main)
}

fn rule_in_force(app: App) -> El {
    el("button.rule")
        .bind("title", app.text(Text::NewGame))
        .on_click(move || app.send(Action::Open(Dialog::NewGame)))
        .text(move || app.read(|state| state.terms().describe(app.language())))
}
