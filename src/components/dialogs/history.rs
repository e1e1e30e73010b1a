//! The history and the standings.

use gobang_messages::{Summary, Survey};
use gobang_rules::Color;
use gobang_table::GameId;
use leptos::prelude::*;
use web_sys::{Element, Event};

use crate::app::App;
use crate::components::button::{button, chip, icon, icons};
use crate::components::diagram::{diagram, stones};
use crate::platform::{self, dom};
use crate::state::{Action, Command, Dialog, Effect};
use crate::text::{Language, Phrase, Text};
use crate::ui::{El, el, slot};

/// The list grows by this many rows as it is scrolled.
const PAGE: usize = 30;
/// It grows when its end is this many pixels away.
const LOOKAHEAD: i32 = 600;

/// What a row's buttons do, in order.
const DEEDS: [fn(GameId) -> Effect; 4] =
    [Effect::Reopen, |id| Effect::BackUp(Some(id)), Effect::Delete, Effect::Review];

fn survey<T: Default>(app: App, part: impl FnOnce(&Survey) -> T) -> T {
    app.read(|state| state.survey.as_ref().map(part).unwrap_or_default())
}

/// Says that the list is on its way, or that it is empty.
fn placeholder(app: App, empty: Phrase, is_empty: fn(&Survey) -> bool) -> El {
    el("p.remarks").text(move || match app.read(|state| state.survey.as_ref().map(is_empty)) {
        None => app.text(Text::Working)(),
        Some(true) => app.text(empty)(),
        Some(false) => "",
    })
}

pub fn history(app: App) -> El {
    let (language, listed) = (app.language(), RwSignal::new(PAGE));
    let on_scroll = move |event: Event| {
        let list: Element = event_target(&event);
        if list.scroll_top() + list.client_height() + LOOKAHEAD > list.scroll_height() {
            listed.set(list.child_element_count() as usize + PAGE);
        }
    };
    let on_click = move |event: Event| {
        let number = |selector, name| {
            dom::around(&event, selector)?.get_attribute(name)?.parse::<u64>().ok()
        };
        if let (Some(id), Some(deed)) = (number("li", "data-game"), number("button", "value")) {
            // A deleted row would take the focus away with it.
            dom::focus(".games");
            DEEDS.get(deed as usize).inspect(|deed| app.send(Action::Do(deed(id))));
        }
    };
    let rows =
        move || survey(app, |survey| survey.games.iter().take(listed.get()).cloned().collect());
    let games = el("ul.games")
        .attr("autofocus", "")
        .attr("tabindex", "-1")
        .list(rows, move |_, game| row(game, language))
        .on("scroll", on_scroll)
        .on("click", on_click);
    let tools = el("div.chips")
        .child(chip(app, Command::Open(Dialog::Standings)))
        .child(button(app, "button.chip", Text::BackUp, Action::Do(Effect::BackUp(None))))
        .child(button(app, "button.chip", Phrase::Restore, Action::Do(Effect::ChooseFile)));
    slot()
        .child(tools)
        .child(placeholder(app, Phrase::NoGames, |survey| survey.games.is_empty()))
        .child(games)
}

fn row(game: &Summary, language: Language) -> El {
    let sides =
        game.stones.split(';').zip(Color::ALL).flat_map(|(names, color)| stones(names, color));
    let words = el("span")
        .child(el("b").words(&game.players))
        .child(el("span").words(&game.result))
        .child(el("small").words(&platform::date(game.date, language)));
    let tool = |value, label: Text, outline| {
        let label = label.get(language);
        el("button.close")
            .attr("value", value)
            .attr("aria-label", label)
            .attr("title", label)
            .child(icon(outline))
    };
    el("li")
        .attr("data-game", &game.id.to_string())
        .child(
            el("button.game")
                .attr("value", "0")
                .child(diagram(game.size, sides, None))
                .child(words),
        )
        .child(tool("3", Text::Review, icons::REVIEW))
        .child(tool("1", Text::Export, icons::EXPORT))
        .child(tool("2", Text::Delete, icons::DELETE))
}

pub fn standings(app: App) -> El {
    let table = move |title, rows: fn(&Survey) -> Vec<Vec<String>>| {
        slot().showing(
            move || survey(app, rows),
            move |rows| {
                let heading = |text| el("th").attr("scope", "col").text(app.text(text));
                let row = |cells: &Vec<String>| {
                    el("tr").children(cells.iter().map(|cell| el("td").words(cell)))
                };
                let headings = el("tr")
                    .children([title, Phrase::Won, Phrase::Lost, Phrase::Drawn].map(heading));
                (!rows.is_empty())
                    .then(|| el("table").child(headings).children(rows.iter().map(row)))
            },
        )
    };
    slot()
        .child(
            el("div.chips")
                .attr("tabindex", "-1")
                .attr("autofocus", "")
                .child(chip(app, Command::Open(Dialog::History))),
        )
        .child(placeholder(app, Phrase::NoResults, |survey| survey.standings.is_empty()))
        .child(table(Phrase::Name, |survey| survey.standings.clone()))
        .child(table(Phrase::HeadToHead, |survey| survey.pairs.clone()))
}
