//! The grid that pointers and screen readers meet: an invisible cell for each point.

use gobang_rules::{Color, Point, Size};
use leptos::prelude::*;

use super::{Spot, lines, live, translate};
use crate::app::App;
use crate::text::{Text, capital};

#[component]
pub fn Cells(app: App, size: Size, focused: Spot) -> impl IntoView {
    let row = move |row| {
        let points = (0..size.get()).filter_map(|column| Point::new(column, row));
        view! { <g role="row">{points.map(|point| view! { <Cell app size point focused /> }).collect_view()}</g> }
    };
    let label = live(move || Some(app.text(Text::Board)().into()));
    view! {
        <svg class="cells" viewBox=lines::view_box(size) role="grid" tabindex="-1" aria-label=label>
            {(0..size.get()).rev().map(row).collect_view()}
        </svg>
    }
}

#[component]
fn Cell(app: App, size: Size, point: Point, focused: Spot) -> impl IntoView {
    let stone = Memo::new(move |_| app.read(|state| state.position.stone(point)));
    let label = live(move || {
        let content = match stone.get() {
            Some(Color::Black) => Text::BlackStone,
            Some(Color::White) => Text::WhiteStone,
            None => Text::EmptyPoint,
        };
        Some(Text::Cell.with(app.language(), &[&capital(point), &app.text(content)()]))
    });
    view! {
        <rect
            role="gridcell"
            x="-50"
            y="-50"
            width="100"
            height="100"
            transform=translate(size, point)
            data-point=point.to_string()
            data-stone=live(move || stone.get().map(|color| color.name().into()))
            aria-label=label
            tabindex=live(move || Some(if focused.get() == Some(point) { "0" } else { "-1" }.into()))
        />
    }
}
