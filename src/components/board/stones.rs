//! The stones: a keyed list, so a move adds one node however many there are.

use gobang_rules::{Color, Point};
use leptos::prelude::*;
use leptos::tachys::view::keyed::keyed;

use super::{Grid, place};
use crate::state::view::{Board, Stone};

/// No two shells have the same grain.
const SHELLS: [&str; 3] = ["images/white.svg", "images/white-2.svg", "images/white-3.svg"];

pub fn picture(color: Color, point: Point) -> &'static str {
    match color {
        Color::Black => "images/black.svg",
        Color::White => SHELLS[usize::from(point.column() + 2 * point.row()) % SHELLS.len()],
    }
}

#[component]
pub fn Stones(grid: Grid, board: RwSignal<Board>) -> impl IntoView {
    // Placed by coordinates: the browser would track a transform for each stone at every paint.
    let draw = move |Stone { point, color, number }| {
        let (x, y) = place(grid, point);
        let [x, y, left, top] = [x, y, x - 60, y - 60].map(|length| length.to_string());
        view! {
            <g class=if color == Color::Black { "stone black" } else { "stone white" }>
                <image href=picture(color, point) x=left y=top width="120" height="120" />
                <circle cx=x.clone() cy=y.clone() r="44" />
                <text x=x y=y>{number.map_or(String::new(), |number| number.to_string())}</text>
            </g>
        }
    };
    // `For` would keep a trace of every stone that it has ever drawn.
    let stones = move || {
        keyed(board.read().stones.clone(), |stone| *stone, move |_, stone| (drop, draw(stone)))
    };
    view! { <g>{stones}</g> }
}
