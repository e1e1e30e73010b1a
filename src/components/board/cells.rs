//! The grid that pointers and screen readers meet: an invisible cell for each point.
//!
//! One effect looks after all the cells. With one each, every move would wake hundreds.

use gobang_rules::{Color, Point, Size};

use super::{lines, place};
use crate::app::App;
use crate::platform::dom;
use crate::state::State;
use crate::text::{Language, Text, capital};
use crate::ui::{self, El, el};

const STONES: [Text; 2] = [Text::BlackStone, Text::WhiteStone];
const TAB_STOP: &str = "[role=gridcell][tabindex='0']";

fn selector(point: Point) -> String {
    format!("[data-point={point}]")
}

/// Gives the keyboard to the board, at the point where it was last.
pub fn focus() {
    dom::focus(TAB_STOP);
}

/// Takes the focus if it is inside something that is about to go.
pub fn take_focus_from(selector: &str) {
    if dom::find(&format!("{selector}:focus-within")).is_some() {
        focus();
    }
}

pub fn focus_point(point: Point) {
    dom::focus(&selector(point));
}

/// Makes this the one cell that Tab stops at.
pub fn move_tab_stop(point: Point) {
    for (cell, index) in [(TAB_STOP, "-1"), (&selector(point), "0")] {
        dom::find(cell).map(|cell| cell.set_attribute("tabindex", index));
    }
}

pub fn cells(app: App, size: Size) -> El {
    let layer = el("div.cells").drawing(&markup(size));
    let grid = layer.find("svg").map(|grid| grid.bind("aria-label", app.text(Text::Board)));
    let mut shown: Option<(Language, Vec<Text>)> = None;
    ui::watch(move || {
        let (language, contents) = (app.language(), app.read(contents));
        let before = shown.take().filter(|(spoken, _)| *spoken == language);
        for (index, (point, &content)) in size.points().zip(&contents).enumerate() {
            if before.as_ref().is_none_or(|(_, before)| before.get(index) != Some(&content))
                && let Some(cell) = grid.as_ref().and_then(|grid| grid.find(&selector(point)))
            {
                let stone = Color::ALL.into_iter().find(|&color| STONES[color as usize] == content);
                cell.set(
                    "aria-label",
                    Some(&Text::Cell.with(language, &[&capital(point), &content.get(language)])),
                );
                cell.set("data-stone", stone.map(Color::name));
            }
        }
        shown = Some((language, contents));
    });
    layer
}

/// What is at each point, in a word.
fn contents(state: &State) -> Vec<Text> {
    let content = |point| match state.position.stone(point) {
        Some(color) => STONES[color as usize],
        None if state.forbidden().contains(&point) => Text::ForbiddenPoint,
        None => Text::EmptyPoint,
    };
    state.position.size().points().map(content).collect()
}

fn markup(size: Size) -> String {
    let view_box = lines::view_box(size);
    let mut grid = format!(r#"<svg viewBox="{view_box}" role="grid" tabindex="-1">"#);
    for row in (0..size.get()).rev() {
        grid += r#"<g role="row">"#;
        for point in (0..size.get()).filter_map(|column| Point::new(column, row)) {
            let (x, y) = place(size, point);
            let index = if point == size.center() { 0 } else { -1 };
            grid += &format!(
                r#"<rect role="gridcell" data-point="{point}" tabindex="{index}" x="{}" y="{}" width="100" height="100"/>"#,
                x - 50,
                y - 50
            );
        }
        grid += "</g>";
    }
    grid + "</svg>"
}
