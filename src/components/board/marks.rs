//! What is drawn besides the stones: the last move, rows that win or offend, the ghost stone.

use gobang_rules::{Point, Size};
use leptos::prelude::*;

use super::stones::picture;
use super::{STEP, Spot, live, place, translate};
use crate::app::App;
use crate::state::{Notice, State};

/// A mark is one path that is always there, and empty while it has nothing to show.
fn mark(app: App, class: &'static str, outline: fn(&State) -> Option<String>) -> impl IntoView {
    view! { <path class=class d=live(move || app.read(outline)) /> }
}

/// The marks that lie under the stones.
#[component]
pub fn Underlay(app: App) -> impl IntoView {
    [
        mark(app, "crosshair", crosshair),
        mark(app, "winning", winning_stones),
        mark(app, "forbidden", forbidden),
        mark(app, "branches", branches),
    ]
}

#[component]
pub fn Marks(app: App, size: Size, hover: Spot) -> impl IntoView {
    let paths = [
        mark(app, "winning-line", winning_lines),
        mark(app, "fault", fault),
        mark(app, "last", last_move),
        mark(app, "taken", taken),
    ];
    let ghost = move || {
        app.read(|state| {
            let point = state
                .preview
                .or(state.notice.as_ref().and_then(Notice::forbidden_point))
                .or(hover.get())?;
            Some((state.stone_for(point)?, point))
        })
    };
    let href = live(move || ghost().map(|(color, point)| picture(color, point).into()));
    let transform = live(move || ghost().map(|(_, point)| translate(size, point)));
    view! {
        {paths}
        <image class="ghost" href=href transform=transform x="-60" y="-60" width="120" height="120" />
    }
}

fn at(state: &State, point: Point) -> (i32, i32) {
    place(state.position.size(), point)
}

fn circle(state: &State, point: Point, radius: i32) -> String {
    let (x, y) = at(state, point);
    let arc = format!("a{radius} {radius} 0 0 0 0 ");
    format!("M{x} {}{arc}{}{arc}-{}z", y - radius, 2 * radius, 2 * radius)
}

/// A dot, or a ring round the stone's number.
fn last_move(state: &State) -> Option<String> {
    let radius = if state.settings.move_numbers { 44 } else { 11 };
    Some(circle(state, state.moves().last()?.point()?, radius))
}

fn taken(state: &State) -> Option<String> {
    let Some(Notice::Occupied(point)) = state.notice else { return None };
    Some(circle(state, point, 54))
}

/// Shows where a tap landed, since the finger hid it.
fn crosshair(state: &State) -> Option<String> {
    let (x, y) = at(state, state.preview?);
    let span = (i32::from(state.position.size().get()) - 1) * STEP;
    Some(format!("M0 {y}H{span}M{x} 0V{span}"))
}

/// A glow under each winning stone.
fn winning_stones(state: &State) -> Option<String> {
    let rows = state.position.winning_rows();
    Some(rows.iter().flatten().map(|&point| circle(state, point, 56)).collect())
}

fn winning_lines(state: &State) -> Option<String> {
    Some(strokes(state, &state.position.winning_rows()))
}

/// A line from end to end of each row.
fn strokes(state: &State, rows: &[Vec<Point>]) -> String {
    let stroke = |row: &Vec<Point>| {
        let ((x, y), (to_x, to_y)) = (at(state, *row.first()?), at(state, *row.last()?));
        Some(format!("M{x} {y}L{to_x} {to_y}"))
    };
    rows.iter().filter_map(stroke).collect()
}

/// The threes, fours or overline that a forbidden move makes, or a six that does not win.
fn fault(state: &State) -> Option<String> {
    let rows = match state.notice {
        Some(Notice::Overline(point)) => state.position.overlines(point),
        Some(Notice::Forbidden(point, _)) => state.position.fault(point)?.shapes,
        _ => state.position.fault(state.moves().last()?.point()?)?.shapes,
    };
    let rings = rows.iter().flatten().map(|&point| circle(state, point, 48));
    Some(strokes(state, &rows) + &rings.collect::<String>())
}

fn forbidden(state: &State) -> Option<String> {
    let cross = |&point| {
        let (x, y) = at(state, point);
        format!("M{x} {y}m-18-18 36 36m0-36-36 36")
    };
    Some(state.forbidden().iter().map(cross).collect())
}

/// With the move list open, the recorded next moves where there is more than one.
fn branches(state: &State) -> Option<String> {
    let record = &state.record;
    let next = || record.children(record.cursor());
    next().nth(1).filter(|_| state.settings.move_list && state.editor.is_none())?;
    Some(
        next().filter_map(|node| Some(circle(state, record.move_at(node)?.point()?, 20))).collect(),
    )
}
