//! The grid that pointers and screen readers meet: an invisible cell for each point.
//!
//! One effect looks after all the cells. With one each, every move would wake hundreds.

use gobang_rules::{Color, Point, Position, Size};

use super::{lines, place};
use crate::app::App;
use crate::platform::dom;
use crate::text::{Language, Text, capital};
use crate::ui::{self, El, el};

const TAB_STOP: &str = "[role=gridcell][tabindex='0']";

fn selector(point: Point) -> String {
    format!("[data-point={point}]")
}

/// Gives the keyboard to the board, at the point where it was last.
pub fn focus() {
    dom::focus(TAB_STOP);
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
    let mut shown: Option<(Language, Position)> = None;
    ui::watch(move || {
        let (language, position) = (app.language(), app.read(|state| state.position.clone()));
        let before = shown.take().filter(|(spoken, _)| *spoken == language);
        for point in size.points() {
            let stone = position.stone(point);
            if before.as_ref().is_none_or(|(_, before)| before.stone(point) != stone)
                && let Some(cell) = grid.as_ref().and_then(|grid| grid.find(&selector(point)))
            {
                cell.set("aria-label", Some(&label(language, point, stone)));
                cell.set("data-stone", stone.map(Color::name));
            }
        }
        shown = Some((language, position));
    });
    layer
}

fn label(language: Language, point: Point, stone: Option<Color>) -> String {
    let content = match stone {
        Some(Color::Black) => Text::BlackStone,
        Some(Color::White) => Text::WhiteStone,
        None => Text::EmptyPoint,
    };
    Text::Cell.with(language, &[&capital(point), &content.get(language)])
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
