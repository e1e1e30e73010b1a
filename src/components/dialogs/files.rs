//! Dialogs for games that come in or go out.

use gobang_messages::ReadAs;
use gobang_rules::Rule;
use leptos::prelude::*;
use web_sys::{Event, HtmlTextAreaElement};

use super::controls::{form, select, sizes};
use crate::app::App;
use crate::components::button::button;
use crate::platform::dom;
use crate::state::{Action, Dialog, Effect, FileFormat};
use crate::text::{Describe, Phrase, Text, Wording};
use crate::ui::{El, el, slot};

const EXPORTS: [(FileFormat, Phrase); 5] = [
    (FileFormat::Sgf, Phrase::AsSgf),
    (FileFormat::Psq, Phrase::AsPsq),
    (FileFormat::Text, Phrase::AsMoves),
    (FileFormat::Png, Phrase::AsPng),
    (FileFormat::Svg, Phrase::AsSvg),
];

/// How many of a file's games are listed before "More".
const PAGE: usize = 200;
/// A drop-down list's value for "as read from the file".
const UNSAID: u8 = u8::MAX;

pub fn export_as(app: App) -> El {
    let export = |(format, label)| button(app, "button", label, Action::Do(Effect::Export(format)));
    el("div.rows").children(EXPORTS.map(export)).child(button(
        app,
        "button",
        Text::CopySave,
        Action::Open(Dialog::SaveAsText),
    ))
}

pub fn text_box(app: App, label: impl Wording) -> El {
    el("textarea").attr("rows", "5").attr("autofocus", "").bind("aria-label", app.text(label))
}

pub fn paste(app: App) -> El {
    let field = text_box(app, Text::Paste).bind("placeholder", app.text(Phrase::PasteHint));
    form(app, field.clone(), Phrase::Open, move || {
        app.import_text(&field.element::<HtmlTextAreaElement>().value())
    })
}

/// The games of the chosen file, and the rule and size to read it by.
pub fn reading(app: App) -> El {
    let Some((read_as, report)) =
        app.peek(|state| state.reading.as_ref().map(|file| (file.read_as, file.report.clone())))
    else {
        return slot();
    };
    let (language, read_as) = (app.language(), RwSignal::new(read_as));
    let read =
        move |game| app.send(Action::Do(Effect::Read(ReadAs { game, ..read_as.get_untracked() })));
    let with_unsaid = |options: Vec<(u8, String)>| {
        [vec![(UNSAID, Phrase::AsInFile.get(language).into())], options].concat()
    };
    let said = |value| Some(value).filter(|&value| value != UNSAID);
    let rules =
        (0..).zip(Rule::ALL).map(|(index, &rule)| (index, Text::from(rule).get(language).into()));
    let ReadAs { rule, size, game } = read_as.get_untracked();
    let fields = slot()
        .child(select(app, Phrase::Rule, with_unsaid(rules.collect()), rule, move |value| {
            read_as.write().rule = said(value)
        }))
        .child(select(app, Phrase::BoardSize, with_unsaid(sizes()), size, move |value| {
            read_as.write().size = said(value)
        }));
    if report.games.len() < 2 {
        let remarks = el("p.remarks").words(&report.warnings.describe(language));
        return form(app, slot().child(remarks).child(fields), Phrase::Open, move || read(game));
    }

    let (count, listed) = (report.games.len(), RwSignal::new(PAGE));
    let row = move |index: usize, _: &()| {
        let row = el("button")
            .attr("value", &index.to_string())
            .child(el("small").words(&format!("{} ", index + 1)));
        row.set("aria-current", (game == Some(index as u32)).then_some("true"));
        row.words(report.games[index].get(language))
    };
    let on_click = move |event: Event| {
        if let Some(index) =
            dom::around(&event, "[value]").and_then(|row| row.get_attribute("value"))
        {
            read(index.parse().ok());
        }
    };
    let games = slot().list(move || vec![(); listed.get().min(count)], row).on("click", on_click);
    let more = el("button.link")
        .flag("hidden", move || listed.get() >= count)
        .on_click(move || listed.set(listed.get_untracked() * 2))
        .text(app.text(Phrase::More));
    slot()
        .child(el("h3").words(&Phrase::GamesInFile.with(language, &[&count])))
        .child(el("div.rows.long").child(games).child(more))
        .child(fields)
}
