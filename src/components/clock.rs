//! The clocks' faces. Their ticks have a signal of their own, and never redraw or save the game.

use gobang_record::Ending;
use gobang_table::{Millis, color_of};
use leptos::prelude::*;

use crate::app::App;
use crate::platform::{self, dom};
use crate::state::{Action, Call, Effect, Sound, State};
use crate::text::Text;
use crate::ui::{self, El, el, slot};

/// From here down, a clock turns red and says so.
const SHORT_SECONDS: Millis = 10;
/// From here down, it ticks.
const LAST_SECONDS: Millis = 5;

/// Counts the changes of the running clock's face.
pub type Ticks = RwSignal<u32>;

pub fn ticking(app: App) -> Ticks {
    let ticks = RwSignal::new(0);
    ui::on_change(
        move || (app.read(|state| state.table.clock), ticks.get()),
        move |&(clock, _)| {
            let Some((clock, seat)) = clock.and_then(|clock| Some((clock, clock.running()?)))
            else {
                return;
            };
            let left = move || clock.left(seat, platform::now());
            let delay = left().saturating_sub(1) % 1000 + 1;
            dom::after_milliseconds_if_wanted(delay as i32, move || {
                if left() == 0 {
                    app.catch_up();
                    app.send(Action::Call(Call::Time));
                } else if left() <= LAST_SECONDS * 1000 {
                    app.send(Action::Do(Effect::Play(Sound::Tick)));
                }
                *ticks.write() += 1;
            });
        },
    );
    ticks
}

pub fn clock(app: App, card: usize, ticks: Ticks) -> El {
    let seconds = move |state: &State| {
        ticks.track();
        let seat = state.table.cards()[card];
        let has_fallen = state.ending == Some(Ending::Time(color_of(&state.record, seat)));
        let left = state.table.clock?.left(seat, platform::now());
        Some(if has_fallen { 0 } else { left.div_ceil(1000) })
    };
    let is_short = move || app.read(seconds).is_some_and(|seconds| seconds <= SHORT_SECONDS);
    let face = el("p.clock")
        .role("timer")
        .flag("hidden", move || app.read(seconds).is_none())
        .bind("data-short", move || is_short().then_some(""))
        .text(move || {
            app.read(seconds).map(|seconds| format!("{}:{:02}", seconds / 60, seconds % 60))
        });
    let warning = el("p.spoken")
        .attr("aria-live", "assertive")
        .text(move || is_short().then(app.text(Text::TimeIsShort)));
    slot().child(face).child(warning)
}
