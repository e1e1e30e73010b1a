//! What is written over the board: a record's labels, the fifth moves on offer, and the shade on
//! the points that the opening keeps a stone from.

use gobang_i18n::Key;
use gobang_record::Record;
use gobang_rules::{Color, Point};
use gobang_session::Demand;
use leptos::prelude::*;

use super::{Grid, STEP, picture, place, view_box};
use crate::app::use_app;
use crate::state::{State, abridged_label};

/// The outlines of [`Record::MARKS`], round the origin.
const OUTLINES: [&str; 4] = [
    "M0-28 26 18H-26z",
    "M-21-21H21V21H-21z",
    "M0-24a24 24 0 0 0 0 48 24 24 0 0 0 0-48z",
    "M-20-20 20 20M20-20-20 20",
];

fn labels(state: &State) -> Vec<(Point, String, Option<Color>)> {
    state
        .labels()
        .into_iter()
        .map(|(point, text)| (point, text, state.board.position.stone(point)))
        .collect()
}

/// While they are made and picked from, and again when the position before them is looked back at.
fn offers(state: &State) -> Vec<Point> {
    let is_due = state.board.moves.len() == 4 && state.variation().is_none();
    state.record().offers().filter(|_| is_due).collect()
}

/// The side of the square in which the next stone has to lie.
fn area(state: &State) -> Option<i32> {
    let Some(Demand::Place { reach, .. }) = state.demand() else { return None };
    Some((2 * i32::from(reach?) + 1) * STEP)
}

#[component]
pub fn Notes() -> impl IntoView {
    let app = use_app();
    let (grid, labels, offers, area) =
        (app.peek(Grid::of), app.follow(labels), app.follow(offers), app.follow(area));
    let square = move |side: i32| {
        let (x, y) = place(grid, grid.size.center());
        format!("M{} {}h{side}v{side}h-{side}z", x - side / 2, y - side / 2)
    };
    let outside = move |side| format!("M-999-999H9999V9999H-999z{}", square(side));
    let offer = move |point: Point| {
        view! {
            <g class="offer" transform=translation(grid, point)>
                <image href=picture(Color::Black, point) x="-60" y="-60" width="120" height="120" />
                <circle r="44" />
                <text>"5"</text>
            </g>
        }
    };
    let spoken = move || {
        let offered = offers.get().into_iter().map(|point| Key::Offered.with("point", point));
        let labelled = labels
            .get()
            .into_iter()
            .map(|(point, text, _)| Key::LabelAt.with("point", point).with("label", text));
        app.say(&gobang_i18n::Text::list(offered.chain(labelled)))
    };
    view! {
        <svg class="notes" viewBox=view_box(grid) aria-hidden="true">
            <path class="shade" d=move || area.get().map(outside) />
            <path class="area" d=move || area.get().map(square) />
            <For each=move || offers.get() key=|point| *point children=offer />
            <For each=move || labels.get() key=Clone::clone children=move |(point, text, stone)| view! { <Label grid point text stone /> } />
        </svg>
        <p class="spoken" aria-live="polite">{spoken}</p>
    }
}

fn translation(grid: Grid, point: Point) -> String {
    let (x, y) = place(grid, point);
    format!("translate({x} {y})")
}

#[component]
fn Label(grid: Grid, point: Point, text: String, stone: Option<Color>) -> impl IntoView {
    let outline =
        Record::MARKS.into_iter().zip(OUTLINES).find(|mark| mark.0 == text).map(|mark| mark.1);
    let shown = outline.map_or_else(|| abridged_label(&text).unwrap_or(text), |_| String::new());
    let width = |sign: char| if sign.is_ascii() && !"MWmw".contains(sign) { 7 } else { 11 };
    let width: u32 = shown.chars().map(width).sum();
    view! {
        <g class=format!("label {}", stone.map_or("empty", Color::name)) transform=translation(grid, point)>
            <rect x="-42" y="-34" width="84" height="68" rx="14" />
            <path d=outline />
            <text font-size=(800 / width.max(15)).to_string()>{shown}</text>
        </g>
    }
}
