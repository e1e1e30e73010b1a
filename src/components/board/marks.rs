//! What is drawn besides the stones: the last move, rows that win or offend, the ghost stone.

use gobang_rules::{Point, Size};
use leptos::prelude::*;

use super::stones::picture;
use super::{STEP, place};
use crate::app::use_app;
use crate::state::view::{Board, Marks};

/// A mark is one path that is always there, and empty while it has nothing to show.
#[component]
fn Mark(
    class: &'static str,
    size: Size,
    marks: RwSignal<Marks>,
    outline: fn(Size, &Marks) -> String,
) -> impl IntoView {
    view! { <path class=class d=move || outline(size, &marks.read()) /> }
}

/// The marks that lie under the stones.
#[component]
pub fn Underlay(size: Size, marks: RwSignal<Marks>) -> impl IntoView {
    view! {
        <Mark class="crosshair" size marks outline=crosshair />
        <Mark class="winning" size marks outline=|size, marks| circles(size, marks.winning_rows.iter().flatten(), 56) />
        <Mark class="forbidden" size marks outline=crosses />
        <Mark class="branches" size marks outline=|size, marks| circles(size, &marks.branches, 20) />
    }
}

#[component]
pub fn Overlay(size: Size, marks: RwSignal<Marks>) -> impl IntoView {
    // A dot, or a ring round the stone's number.
    let last = use_app().follow(move |state| {
        let point = state.board.moves.last().and_then(|play| play.point());
        circles(size, &point, if state.settings.move_numbers { 44 } else { 11 })
    });
    let fault = |size, marks: &Marks| {
        strokes(size, &marks.faults) + &circles(size, marks.faults.iter().flatten(), 48)
    };
    view! {
        <Mark class="winning-line" size marks outline=|size, marks| strokes(size, &marks.winning_rows) />
        <Mark class="fault" size marks outline=fault />
        <path class="last" d=move || last.get() />
        <Mark class="taken" size marks outline=|size, marks| circles(size, &marks.taken, 54) />
    }
}

/// The stone that a click would place.
#[component]
pub fn Ghost(size: Size, board: RwSignal<Board>, hover: RwSignal<Option<Point>>) -> impl IntoView {
    let ghost = move || {
        let board = board.read();
        let point = board.pending.or(hover.get())?;
        Some((
            board.in_hand.filter(|_| board.stones.iter().all(|stone| stone.point != point))?,
            point,
        ))
    };
    let translate = move |(_, point)| {
        let (x, y) = place(size, point);
        format!("translate({x} {y})")
    };
    view! {
        <image
            class="ghost"
            href=move || ghost().map(|(color, point)| picture(color, point))
            transform=move || ghost().map(translate)
            x="-60"
            y="-60"
            width="120"
            height="120"
        />
    }
}

fn circles<'a>(size: Size, points: impl IntoIterator<Item = &'a Point>, radius: i32) -> String {
    points.into_iter().map(|&point| circle(size, point, radius)).collect()
}

fn circle(size: Size, point: Point, radius: i32) -> String {
    let (x, y) = place(size, point);
    let arc = format!("a{radius} {radius} 0 0 0 0 ");
    format!("M{x} {}{arc}{}{arc}-{}z", y - radius, 2 * radius, 2 * radius)
}

fn crosshair(size: Size, marks: &Marks) -> String {
    let span = (i32::from(size.get()) - 1) * STEP;
    let lines = marks
        .preview
        .map(|point| place(size, point))
        .map(|(x, y)| format!("M0 {y}H{span}M{x} 0V{span}"));
    lines.unwrap_or_default()
}

/// A line from end to end of each row.
fn strokes(size: Size, rows: &[Vec<Point>]) -> String {
    let stroke = |row: &Vec<Point>| {
        let ((x, y), (to_x, to_y)) = (place(size, *row.first()?), place(size, *row.last()?));
        Some(format!("M{x} {y}L{to_x} {to_y}"))
    };
    rows.iter().filter_map(stroke).collect()
}

fn crosses(size: Size, marks: &Marks) -> String {
    let places = marks.forbidden.iter().map(|&point| place(size, point));
    places.map(|(x, y)| format!("M{x} {y}m-18-18 36 36m0-36-36 36")).collect()
}
