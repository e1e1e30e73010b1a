//! The board: an SVG in which one step of the grid is 100 units, with `a15` at the origin.

mod cells;
mod input;
mod lines;
mod marks;
mod stones;

use gobang_rules::{Point, Size};
use leptos::prelude::*;

use super::{Part, later};
use crate::app::App;
use crate::platform::dom;
use crate::ui::{El, el, slot};
pub use cells::{focus, take_focus_from};
pub use lines::view_box;
use marks::{Marks, Underlay};
use stones::Stones;

const STEP: i32 = 100;

/// A point that the pointer is on.
type Spot = RwSignal<Option<Point>>;

/// An attribute that follows signals. Giving them all one type lets them share one copy of code.
fn live(
    value: impl Fn() -> Option<String> + Send + 'static,
) -> Box<dyn Fn() -> Option<String> + Send> {
    Box::new(value)
}

/// Where a point is drawn.
pub fn place(size: Size, point: Point) -> (i32, i32) {
    (i32::from(point.column()) * STEP, (i32::from(size.get()) - 1 - i32::from(point.row())) * STEP)
}

fn translate(size: Size, point: Point) -> String {
    let (x, y) = place(size, point);
    format!("translate({x} {y})")
}

pub fn board(app: App) -> El {
    let size = move || app.read(|state| state.position.size());
    slot().showing(size, move |&size| {
        // The pointer has a signal of its own: it never touches the game.
        let hover = RwSignal::new(None);
        on_cleanup(|| _ = dom::find(".board:focus-within").map(|_| dom::after_render(focus)));
        let board = el("div.board")
            .drawing(&lines::picture(size))
            .view(view! { <Pieces app size hover /> })
            .child(later(app, Part::Sketch, |state| {
                state.coach.is_some() || state.settings.threats
            }))
            .child(cells::cells(app, size));
        Some(input::listen(board, app, size, hover))
    })
}

/// The pieces lie in a layer of their own, so that a new stone does not repaint the wood.
#[component]
fn Pieces(app: App, size: Size, hover: Spot) -> impl IntoView {
    let class = live(move || {
        let numbered = app.read(|state| state.settings.move_numbers);
        Some(if numbered { "pieces numbered" } else { "pieces" }.into())
    });
    view! {
        <svg viewBox=lines::view_box(size) aria-hidden="true" class=class>
            <Underlay app />
            <Stones app size />
            <Marks app size hover />
        </svg>
    }
}
