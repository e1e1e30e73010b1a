//! What the coach draws on the board: threats, a point to play, and a line as numbered ghost stones.

use gobang_coach::question::{self, Remark};
use gobang_rules::{Color, Move, Point, Size, Threat};
use leptos::prelude::*;

use crate::app::use_app;
use crate::components::board::{place, view_box};
use crate::state::{Coach, State, start_of};

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
struct Phantom {
    number: usize,
    point: Point,
    color: Color,
    is_proved: bool,
}

fn threats(state: &State) -> Vec<Threat> {
    let position = &state.board.position;
    let sides =
        Color::ALL.into_iter().filter(|_| state.shows_threats() && position.outcome().is_none());
    sides.flat_map(|color| position.threats(color)).collect()
}

/// The remark to draw. A second try is played without the review's help.
fn remark(state: &State) -> Option<&Remark> {
    state
        .chosen_remark()
        .filter(|_| state.coach() != Some(Coach::Review) || state.board.sparring.is_none())
}

fn line(state: &State) -> Vec<Phantom> {
    let starts_here = |it: &&Remark| {
        state.coach() != Some(Coach::Review) || state.number_in_review() == Some(start_of(it))
    };
    let Some(remark) = remark(state).filter(starts_here) else { return Vec::new() };
    let mover = state.board.position.to_move();
    let phantom = |(number, point): (usize, Point)| Phantom {
        number,
        point,
        color: if number % 2 == 1 { mover } else { !mover },
        is_proved: !remark.proved.is_empty(),
    };
    (1..)
        .zip(question::moves(&remark.line).into_iter().filter_map(Move::point))
        .map(phantom)
        .collect()
}

#[component]
pub fn Sketch() -> impl IntoView {
    let app = use_app();
    let size = app.peek(|state| state.board.position.size());
    let (threats, line) = (app.follow(threats), app.follow(line));
    let better = app.follow(|state| remark(state)?.better.parse().ok());
    let threat = move |threat: Threat| {
        let class = if threat.is_four { "four" } else { "three" };
        let corners =
            threat.stones.iter().map(|&point| place(size, point)).map(|(x, y)| format!(" {x},{y}"));
        view! {
            <path class=class d=format!("M{}", corners.collect::<String>()) />
            {threat.points.iter().map(|&point| view! { <Ring size point class radius="14" /> }).collect_view()}
        }
    };
    let phantom = move |Phantom { number, point, color, is_proved }| {
        let (x, y) = place(size, point);
        view! {
            <g class=if color == Color::Black { "phantom black" } else { "phantom white" }>
                <Ring size point class=if is_proved { "" } else { "estimated" } radius="42" />
                <text x=x.to_string() y=y.to_string()>{number.to_string()}</text>
            </g>
        }
    };
    view! {
        <svg class="sketch" viewBox=view_box(size) aria-hidden="true">
            {move || threats.get().into_iter().map(threat).collect_view()}
            <For each=move || line.get() key=|phantom| *phantom children=phantom />
            {move || better.get().map(|point| view! { <Ring size point class="better" radius="52" /> })}
        </svg>
    }
}

#[component]
fn Ring(size: Size, point: Point, class: &'static str, radius: &'static str) -> impl IntoView {
    let (x, y) = place(size, point);
    view! { <circle class=class cx=x.to_string() cy=y.to_string() r=radius /> }
}
