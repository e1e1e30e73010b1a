//! The controls that forms are made of.

use gobang_i18n::{Key, Text};
use gobang_rules::Size;
use leptos::html;
use leptos::prelude::*;
use web_sys::SubmitEvent;

use super::focus::focus;
use crate::app::{effect, use_app};

#[component]
pub fn Group(
    legend: Key,
    #[prop(optional)] class: &'static str,
    children: Children,
) -> impl IntoView {
    view! {
        <fieldset class=class>
            <legend>{use_app().text(legend)}</legend>
            {children()}
        </fieldset>
    }
}

/// What few players need, behind one line.
#[component]
pub fn Fold(label: Key, #[prop(optional)] is_open: bool, children: Children) -> impl IntoView {
    view! {
        <details open=is_open>
            <summary>{use_app().text(label)}</summary>
            <div class="folded">{children()}</div>
        </details>
    }
}

/// A checkbox or, as one of a named set, a radio button.
#[component]
pub fn Switch(
    #[prop(into)] label: Text,
    #[prop(optional)] hint: Option<Key>,
    #[prop(optional)] set: Option<&'static str>,
    #[prop(into)] is_on: Signal<bool>,
    #[prop(into)] on_change: Callback<(bool,)>,
) -> impl IntoView {
    let app = use_app();
    view! {
        <label class=hint.map(|_| "hinted")>
            <input
                type=if set.is_some() { "radio" } else { "checkbox" }
                name=set
                prop:checked=is_on
                on:change=move |event| on_change.run((event_target_checked(&event),))
            />
            <span>{app.text(label)}{hint.map(|hint| view! { <small>{app.text(hint)}</small> })}</span>
        </label>
    }
}

/// A drop-down list. Each option has a number.
#[component]
pub fn Select(
    #[prop(into)] label: Text,
    options: Vec<(u64, Text)>,
    /// More options, under a heading.
    #[prop(optional)]
    group: Option<(Key, Vec<(u64, Text)>)>,
    chosen: u64,
    #[prop(into)] on_choose: Callback<(u64,)>,
) -> impl IntoView {
    let app = use_app();
    let option = |(number, words): (u64, Text)| {
        view! { <option value=number.to_string() selected=number == chosen prop:selected=number == chosen>{app.text(words)}</option> }
    };
    let group = group.map(|(heading, options)| {
        view! { <optgroup label=app.text(heading)>{options.into_iter().map(option).collect_view()}</optgroup> }
    });
    view! {
        <label class="field">
            {app.text(label)}
            <select on:input=move |event| on_choose.run((event_target_value(&event).parse().unwrap_or_default(),))>
                {options.into_iter().map(option).collect_view()}
                {group}
            </select>
        </label>
    }
}

pub fn sizes() -> Vec<(u64, Text)> {
    let option = |lines: u8| (lines.into(), format!("{lines} × {lines}").into());
    (Size::MIN.get()..=Size::MAX.get()).map(option).collect()
}

/// A form with one button to send it.
#[component]
pub fn Form(
    submit: Key,
    /// For a form that comes after its dialog has opened.
    #[prop(optional)]
    takes_focus: bool,
    /// It is one field, with a small button beside it.
    #[prop(optional)]
    is_short: bool,
    #[prop(into)] on_submit: Callback<()>,
    children: Children,
) -> impl IntoView {
    let on_submit = move |event: SubmitEvent| {
        event.prevent_default();
        on_submit.run(());
    };
    let button = NodeRef::<html::Button>::new();
    effect(move || _ = button.get().filter(|_| takes_focus).inspect(|button| focus(button)));
    view! {
        <form class=is_short.then_some("short") on:submit=on_submit>
            {children()}
            <button class=if is_short { "chip" } else { "primary" } node_ref=button>{use_app().text(submit)}</button>
        </form>
    }
}
