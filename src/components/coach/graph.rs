//! Who stood better, move by move. A slider lies over the picture, for the pointer and the keys.

use gobang_messages::thought::PROVED;
use leptos::prelude::*;

use super::desk;
use super::review::{go_to, length, number_on_view};
use crate::app::App;
use crate::text::CoachPhrase;
use crate::ui::{El, el};

pub fn graph(app: App) -> El {
    let picture = el("div").attr("aria-hidden", "true").showing(
        move || {
            (desk().findings.read().chances.clone(), app.read(length), app.read(number_on_view))
        },
        |(chances, length, on_view)| Some(el("div").drawing(&markup(chances, *length, *on_view))),
    );
    let slider = el("input")
        .attr("type", "range")
        .bind("max", move || app.read(length).to_string())
        .bind("aria-label", app.text(CoachPhrase::Graph))
        .value(move || app.read(number_on_view).unwrap_or(0).to_string())
        .on_input(move |number| go_to(app, number.parse().unwrap_or(0)));
    el("div.graph").child(picture).child(slider)
}

/// Black's share is dark and rises from below. A proved position has a solid bar at its edge.
fn markup(chances: &[u8], length: usize, on_view: Option<usize>) -> String {
    let first = (length + 1).saturating_sub(chances.len());
    let (mut curve, mut bars) = (String::new(), String::new());
    for (number, chance) in (first..).zip(chances) {
        curve += &format!(" {number},{}", 100_u8.saturating_sub(*chance));
        if PROVED.contains(chance) {
            bars += &format!("M{number} {}m-.5 0h1", 100 - chance);
        }
    }
    let cursor = on_view.map(|number| format!("M{number} 0V100")).unwrap_or_default();
    format!(
        r#"<svg viewBox="0 0 {} 100" preserveAspectRatio="none"><path class="whites" d="M{first} 0H{length}V100H{first}z"/><path class="blacks" d="M{first},100{curve}V100z"/><path class="even" d="M0 50H{length}"/><path class="bars" d="{bars}"/><path class="cursor" d="{cursor}"/></svg>"#,
        length.max(1)
    )
}
