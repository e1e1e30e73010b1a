//! Refusals and warnings.

use super::button::{button, close_button};
use crate::app::App;
use crate::platform::dom;
use crate::state::{Action, Effect, Notice};
use crate::text::{Describe, Text};
use crate::ui::{El, el};

const PASSING_MILLISECONDS: i32 = 3000;

/// While a dialog is open, notices are shown in it: nothing behind it can be reached.
pub fn notice(app: App, in_dialog: bool) -> El {
    let showing = move || {
        app.read(|state| {
            (state.notice.is_some() && state.dialog.is_some() == in_dialog)
                .then_some(state.notices_given)
        })
    };
    el("div.notices").showing(showing, move |&number| {
        number.and(app.peek(|state| state.notice.clone())).map(|notice| alert(app, notice))
    })
}

fn alert(app: App, notice: Notice) -> El {
    let offer = notice.offer();
    let is_passing = notice.is_passing();
    if is_passing {
        dom::after_milliseconds_if_wanted(PASSING_MILLISECONDS, move || {
            app.send(Action::DismissNotice)
        });
    }
    el(if is_passing { "div.notice.passing" } else { "div.notice" })
        .role("alert")
        .child(el("p").attr("tabindex", "0").text(move || notice.describe(app.language())))
        .children(offer.map(|(label, action)| button(app, "button.link", label, action)))
        .children((!is_passing).then(|| close_button(app, Action::DismissNotice)))
}

/// Stays in the header for as long as changes are not being stored.
pub fn unsaved_badge(app: App) -> El {
    button(app, "button.badge", Text::Unsaved, Action::Notify(Notice::NotSaved))
        .flag("hidden", move || app.read(|state| !state.stock.unsaved))
}

/// Offers a new version, unless a reload would lose the game.
pub fn update_badge(app: App) -> El {
    button(app, "button.badge", Text::Update, Action::Do(Effect::Update))
        .bind("title", app.text(Text::UpdateHint))
        .flag("hidden", move || app.read(|state| !state.has_update || state.stock.unsaved))
}
