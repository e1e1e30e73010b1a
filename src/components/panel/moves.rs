//! The move list, with its stepping buttons, variations and comment.

use gobang_messages::thought::Mark;
use gobang_record::NodeId;
use gobang_rules::Move;
use leptos::prelude::*;
use web_sys::{Event, HtmlElement, KeyboardEvent};

use crate::app::App;
use crate::components::button::{chip, close_button, icon_button, icons, run};
use crate::components::{board, coach};
use crate::platform::dom;
use crate::state::{Action, Browse, Coach, Command, Setting, State};
use crate::text::{CoachPhrase, Describe, Language, Phrase, Text};
use crate::ui::{self, El, el, slot};

const AUTOPLAY_MILLISECONDS: i32 = 900;

const STEPS: [(Command, &[&str]); 5] = [
    (Command::First, &[icons::FIRST]),
    (Command::Back, &[icons::BACK]),
    (Command::Autoplay, &[icons::PLAY, icons::PAUSE]),
    (Command::Forward, &[icons::FORWARD]),
    (Command::Last, &[icons::LAST]),
];

pub fn moves(app: App) -> El {
    autoplay(app);
    on_cleanup(|| board::take_focus_from(".moves"));
    let step = |step: &(Command, _)| {
        let label = app.text(step.0.label());
        icon_button(app, step).bind("aria-label", label).bind("title", label)
    };
    let comment = el("textarea")
        .attr("rows", "2")
        .bind("aria-label", app.text(Text::Comment))
        .bind("placeholder", app.text(Text::Comment))
        .value(move || app.read(|state| state.record.comment(state.record.cursor()).into()))
        .on_input(move |comment| app.send(Action::Browse(Browse::Comment(comment))));
    el("div.box.moves")
        .child(
            el("div.steps").children(STEPS.iter().map(step)).child(
                close_button(app, Action::Set(Setting::MoveList(false)))
                    .flag("hidden", move || app.read(|state| state.coach == Some(Coach::Review)))
                    .bind("aria-label", app.text(Phrase::HideMoveList)),
            ),
        )
        .child(list(app))
        .child(variations(app))
        .child(comment)
}

fn autoplay(app: App) {
    let due = move || app.read(|state| state.autoplay.then_some(state.record.cursor()));
    ui::on_change(due, move |due| {
        if due.is_some() {
            dom::after_milliseconds_if_wanted(AUTOPLAY_MILLISECONDS, move || {
                app.send(Action::Browse(Browse::Tick))
            });
        }
    });
}

#[derive(Clone, PartialEq)]
struct Entry {
    play: Move,
    is_fork: bool,
    has_comment: bool,
    mark: Option<Mark>,
    language: Language,
}

fn entries(state: &State, language: Language) -> Vec<Entry> {
    let entry = |(number, node)| Entry {
        mark: coach::mark_of(state, node, number),
        play: state.record.move_at(node).unwrap_or(Move::Pass),
        is_fork: state.siblings(node).nth(1).is_some(),
        has_comment: !state.record.comment(node).is_empty(),
        language,
    };
    (1..).zip(state.record.line()).map(entry).collect()
}

fn option(index: usize, entry: &Entry) -> El {
    let fork = if entry.is_fork { ".fork" } else { "" };
    el(&format!("li{fork}{}", if entry.has_comment { ".noted" } else { "" }))
        .role("option")
        .attr("id", &format!("move-{}", index + 1))
        .child(el("small").words(&format!("{} ", index + 1)))
        .words(&entry.play.describe(entry.language))
        .children(entry.mark.map(|mark| {
            let name = CoachPhrase::from(mark).get(entry.language);
            el("b")
                .role("img")
                .attr("aria-label", name)
                .attr("title", name)
                .words(["↓", "?", "??"][mark as usize])
        }))
}

fn list(app: App) -> El {
    let on_click = move |event: Event| {
        let number = dom::around(&event, "li")
            .and_then(|item| item.id().strip_prefix("move-")?.parse::<usize>().ok());
        if let Some(node) =
            number.and_then(|number| app.peek(|state| state.record.line().get(number - 1).copied()))
        {
            app.send(Action::Browse(Browse::To(node)));
        }
    };
    let on_key = move |event: KeyboardEvent| {
        let command = match event.key().as_str() {
            "ArrowLeft" | "ArrowUp" => Command::Back,
            "ArrowRight" | "ArrowDown" => Command::Forward,
            "Home" => Command::First,
            "End" => Command::Last,
            " " => Command::Autoplay,
            _ => return,
        };
        event.prevent_default();
        run(app, command);
    };
    let entries = Memo::new(move |_| app.read(|state| entries(state, app.language())));
    let list = el("ol")
        .role("listbox")
        .attr("tabindex", "0")
        .bind("aria-label", app.text(Text::MoveList))
        .bind("data-first", move || app.read(|state| state.record.setup().first.name()))
        .flag("hidden", move || entries.read().is_empty())
        .list(move || entries.get(), option)
        .on("click", on_click)
        .on("keydown", on_key);
    let marked = list.clone();
    let on_view = move || (app.read(|state| state.moves().len()), entries.get());
    ui::on_change(on_view, move |&(number, _)| {
        let list = marked.clone();
        dom::after_render(move || _ = select(&list, number));
    });
    list
}

/// Marks the move with this number, and scrolls the list, but not the page, to it.
fn select(list: &El, number: usize) -> Option<()> {
    list.find("[aria-selected]").inspect(|old| old.set("aria-selected", None));
    let id = format!("move-{number}");
    let item = list.find(&format!("#{id}"));
    list.set("aria-activedescendant", item.as_ref().map(|_| id.as_str()));
    let item = item?.attr("aria-selected", "true");
    let (item, list): (&HtmlElement, &HtmlElement) = (item.element(), list.element());
    let lowest = item.offset_top() + item.offset_height() - list.client_height();
    list.set_scroll_top(list.scroll_top().min(item.offset_top()).max(lowest));
    Some(())
}

/// The alternatives to the move on view, and what can be done with a variation.
fn variations(app: App) -> El {
    let alternatives = move || {
        app.read(|state| {
            let with_move = |node| Some((node, state.record.move_at(node)?));
            state.siblings(state.record.cursor()).filter_map(with_move).collect::<Vec<_>>()
        })
    };
    let alternative = move |&(node, play): &(NodeId, Move)| {
        el("button.chip")
            .bind("aria-pressed", move || app.read(|state| state.record.cursor() == node))
            .on_click(move || app.send(Action::Browse(Browse::To(node))))
            .text(move || play.describe(app.language()))
    };
    let choices = slot().showing(alternatives, move |all| {
        all.iter().filter(|_| all.len() > 1).map(alternative).collect::<Vec<_>>()
    });
    el("div.chips.variations")
        .child(choices)
        .child(chip(app, Command::Promote))
        .child(chip(app, Command::Delete))
}
