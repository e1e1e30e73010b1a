//! What is drawn besides the stones: the last move, the winning rows, the ghost stone, a refusal.

use gobang_rules::{Move, Point, Size};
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
    mark(app, "crosshair", crosshair)
}

#[component]
pub fn Marks(app: App, size: Size, hover: Spot) -> impl IntoView {
    let paths = [
        mark(app, "winning-halo", winning_rows),
        mark(app, "winning", winning_rows),
        mark(app, "last", last_move),
        mark(app, "taken", taken),
    ];
    let ghost = move || {
        app.read(|state| {
            let point = state.preview.or(hover.get())?;
            state.position.check(Move::Place(point)).ok()?;
            Some((state.position.to_move(), point))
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

/// A ring round each winning stone, which leaves its colour and number to be seen.
fn winning_rows(state: &State) -> Option<String> {
    let rows = state.position.winning_rows();
    Some(rows.iter().flatten().map(|&point| circle(state, point, 48)).collect())
}
