//! What is printed on the wood: lines, star points and coordinates.

use gobang_rules::Size;
use leptos::prelude::*;

use super::STEP;

/// From the outer line to the edge of the wood. On a screen 360 px wide, this leaves the lines of
/// a 15×15 board just over 22 px apart.
const MARGIN: i32 = 110;
const LABEL_OFFSET: i32 = 78;

fn span(size: Size) -> i32 {
    (i32::from(size.get()) - 1) * STEP
}

pub fn view_box(size: Size) -> String {
    let side = span(size) + 2 * MARGIN;
    format!("-{MARGIN} -{MARGIN} {side} {side}")
}

/// The paths of the lines, the frame and the star points.
fn outlines(size: Size) -> [String; 3] {
    let span = span(size);
    let lines = (0..=span).step_by(STEP as usize).map(|at| format!("M0 {at}H{span}M{at} 0V{span}"));
    let near = if size.get() < 13 { 2 * STEP } else { 3 * STEP };
    let (far, middle) = (span - near, span / 2);
    let mut stars = format!("M{near} {near}h0M{near} {far}h0M{far} {near}h0M{far} {far}h0");
    if middle % STEP == 0 {
        stars += &format!("M{middle} {middle}h0");
    }
    [lines.collect(), format!("M0 0H{span}V{span}H0z"), stars]
}

/// Each coordinate, with its place.
fn labels(size: Size) -> impl Iterator<Item = (i32, i32, String)> {
    (0..size.get()).flat_map(move |index| {
        let (at, letter) = (i32::from(index) * STEP, char::from(b'A' + index));
        [
            (at, span(size) + LABEL_OFFSET, letter.into()),
            (-LABEL_OFFSET, at, (size.get() - index).to_string()),
        ]
    })
}

#[component]
pub fn Lines(size: Size) -> impl IntoView {
    let [lines, frame, stars] = outlines(size);
    let label = |(x, y, label): (i32, i32, String)| view! { <text x=x.to_string() y=y.to_string()>{label}</text> };
    view! {
        <svg viewBox=view_box(size) aria-hidden="true">
            <path class="lines" d=lines />
            <path class="frame" d=frame />
            <path class="stars" d=stars />
            <g class="labels">{labels(size).map(label).collect_view()}</g>
        </svg>
    }
}

#[test]
fn the_still_board_in_index_html_is_the_same_picture() {
    let size = Size::default();
    let labels = labels(size).map(|(x, y, label)| format!(r#"x="{x}" y="{y}">{label}<"#));
    for part in outlines(size).into_iter().chain(labels).chain([view_box(size)]) {
        assert!(include_str!("../../../index.html").contains(&part), "it should hold {part}");
    }
}
