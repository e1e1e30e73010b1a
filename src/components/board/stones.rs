//! The stones: a keyed list, so a move adds one node however many there are.

use gobang_rules::{Color, Point, Size};
use leptos::prelude::*;

use super::place;
use crate::app::App;
use crate::state::{Editor, State};

/// No two shells have the same grain.
const SHELLS: [&str; 3] = ["images/white.svg", "images/white-2.svg", "images/white-3.svg"];

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
struct Stone {
    point: Point,
    color: Color,
    /// A set-up stone has none.
    number: Option<usize>,
}

fn on_board(state: &State) -> Vec<Stone> {
    let set_up = state.editor.as_ref().map_or(state.record.setup(), Editor::setup).stones.iter();
    let played = (1..).zip(state.moves()).filter_map(|(number, play)| {
        let point = play.point()?;
        Some(Stone { point, color: state.position.stone(point)?, number: Some(number) })
    });
    set_up.map(|&(point, color)| Stone { point, color, number: None }).chain(played).collect()
}

pub fn picture(color: Color, point: Point) -> &'static str {
    match color {
        Color::Black => "images/black.svg",
        Color::White => SHELLS[usize::from(point.column() + 2 * point.row()) % SHELLS.len()],
    }
}

#[component]
pub fn Stones(app: App, size: Size) -> impl IntoView {
    // Placed by coordinates: the browser would track a transform for each stone at every paint.
    let draw = move |Stone { point, color, number }| {
        let (x, y) = place(size, point);
        let [x, y, left, top] = [x, y, x - 60, y - 60].map(|length| length.to_string());
        view! {
            <g class=format!("stone {}", color.name())>
                <image href=picture(color, point) x=left y=top width="120" height="120" />
                <circle cx=x.clone() cy=y.clone() r="44" />
                <text x=x y=y>{number.map_or(String::new(), |number| number.to_string())}</text>
            </g>
        }
    };
    view! { <g><For each=move || app.read(on_board) key=|stone| *stone children=draw /></g> }
}
