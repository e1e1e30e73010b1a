//! What the coach draws on the board: threats, a point to play, and a line as numbered ghost stones.

use gobang_messages::thought::{self, Remark};
use gobang_rules::{Color, Move, Point, Position};

use super::chosen_remark;
use super::review::{number_on_view, start_of};
use crate::app::App;
use crate::components::board::{place, view_box};
use crate::state::{Coach, State};
use crate::ui::{El, el};

pub fn sketch(app: App) -> El {
    el("div.sketch").showing(move || app.read(markup), |markup| Some(el("div").drawing(markup)))
}

fn markup(state: &State) -> String {
    let position = &state.position;
    let mut marks = if state.settings.threats { threats(position) } else { String::new() };
    if let Some(remark) =
        chosen_remark().filter(|_| state.coach.is_some() && state.editor.is_none())
    {
        let is_review = state.coach == Some(Coach::Review);
        let shows_line = !is_review || number_on_view(state) == Some(start_of(&remark));
        if !is_review || state.sparring.is_none() {
            marks += &if shows_line { ghosts(position, &remark) } else { String::new() };
            marks += &remark
                .better
                .parse()
                .map(|point| ring(position, point, "better", 52))
                .unwrap_or_default();
        }
    }
    format!(r#"<svg viewBox="{}" aria-hidden="true">{marks}</svg>"#, view_box(position.size()))
}

fn ring(position: &Position, point: Point, class: &str, radius: u8) -> String {
    let (x, y) = place(position.size(), point);
    format!(r#"<circle class="{class}" cx="{x}" cy="{y}" r="{radius}"/>"#)
}

fn threats(position: &Position) -> String {
    let mut marks = String::new();
    let sides = Color::ALL.into_iter().filter(|_| position.outcome().is_none());
    for threat in sides.flat_map(|color| position.threats(color)) {
        let class = if threat.is_four { "four" } else { "three" };
        let spots = threat.stones.iter().map(|&point| place(position.size(), point));
        let path: String = spots.map(|(x, y)| format!(" {x},{y}")).collect();
        marks += &format!(r#"<path class="{class}" d="M{path}"/>"#);
        marks.extend(threat.points.iter().map(|&point| ring(position, point, class, 14)));
    }
    marks
}

fn ghosts(position: &Position, remark: &Remark) -> String {
    let certainty = if remark.proved.get(Default::default()).is_empty() { "estimated" } else { "" };
    let colors = [position.to_move(), !position.to_move()].into_iter().cycle();
    let points = thought::moves(&remark.line).into_iter().filter_map(Move::point);
    let ghost = |(number, (point, color)): (u32, (Point, Color))| {
        let ((x, y), disc) = (place(position.size(), point), ring(position, point, certainty, 42));
        format!(
            r#"<g class="phantom {}">{disc}<text x="{x}" y="{y}">{number}</text></g>"#,
            color.name()
        )
    };
    (1..).zip(points.zip(colors)).map(ghost).collect()
}
