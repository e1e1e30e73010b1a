//! Pointer and keys: one set of handlers for the whole board.

use gobang_rules::{Point, Size};
use leptos::prelude::*;
use web_sys::{Event, KeyboardEvent, PointerEvent};

use super::{Spot, cells};
use crate::app::App;
use crate::platform::dom;
use crate::state::Action;
use crate::ui::El;

fn point_of(event: &Event) -> Option<Point> {
    dom::around(event, "[data-point]")?.get_attribute("data-point")?.parse().ok()
}

pub fn listen(board: El, app: App, size: Size, hover: Spot) -> El {
    // Safari's click does not say what made it, so the press before it is asked.
    let touching = RwSignal::new(false);

    let on_press = move |event: PointerEvent| touching.set(event.pointer_type() == "touch");
    let on_click = move |event: Event| {
        if let Some(point) = point_of(&event) {
            app.send(Action::Choose { point, by_touch: touching.get_untracked() });
        }
    };
    let on_over = move |event: PointerEvent| {
        hover.set(point_of(&event).filter(|_| event.pointer_type() != "touch"))
    };
    let on_focus = move |event: Event| match point_of(&event) {
        Some(point) => cells::move_tab_stop(point),
        None => cells::focus(),
    };
    let on_key = move |event: KeyboardEvent| {
        let (Some(point), key) = (point_of(&event), event.key()) else { return };
        if event.alt_key() || event.meta_key() {
            return;
        } else if let Some(next) = step(size, point, &key) {
            cells::focus_point(next);
        } else if key != "Enter" && key != " " {
            return;
        } else if !event.repeat() {
            app.send(Action::Choose { point, by_touch: false });
        }
        event.prevent_default();
    };

    board
        .on("pointerdown", on_press)
        .on("click", on_click)
        .on("pointerover", on_over)
        .on("pointerleave", move |_: Event| hover.set(None))
        .on("focusin", on_focus)
        .on("keydown", on_key)
}

/// Where a key takes the focus. At the edge it stays.
fn step(size: Size, from: Point, key: &str) -> Option<Point> {
    let (column, row, last) = (from.column(), from.row(), size.get() - 1);
    let (column, row) = match key {
        "ArrowLeft" => (column.saturating_sub(1), row),
        "ArrowRight" => (column + 1, row),
        "ArrowDown" => (column, row.saturating_sub(1)),
        "ArrowUp" => (column, row + 1),
        "Home" => (0, row),
        "End" => (last, row),
        "PageDown" => (column, 0),
        "PageUp" => (column, last),
        _ => return None,
    };
    Point::new(column.min(last), row.min(last))
}
