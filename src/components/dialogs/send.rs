//! Dialogs that hand the player a text to pass on.

use gobang_i18n::Key;
use gobang_record::save;
use leptos::html;
use leptos::prelude::*;

use crate::app::use_app;
use crate::components::button::Button;
use crate::platform::{self, dom};
use crate::state::{Action, LinkAction, Notice};

#[component]
pub fn LinkAsText() -> impl IntoView {
    view! { <ToCopy hint=Key::CopyByHand text=use_app().link() /> }
}

#[component]
pub fn SaveAsText() -> impl IntoView {
    view! { <ToCopy hint=Key::CopySaveHint text=save::write(&use_app().exported_board()) /> }
}

#[component]
pub fn FileAsText() -> impl IntoView {
    view! { <ToCopy hint=Key::CopySaveHint text=use_app().peek(|state| state.shown_file.clone()) /> }
}

#[component]
pub fn Picture() -> impl IntoView {
    let app = use_app();
    view! {
        <img class="picture" src=app.peek(|state| state.shown_file.clone()) alt=app.text(Key::Board) />
        <p class="remarks">{app.text(Key::SavePictureHint)}</p>
    }
}

/// Looking at the link changes nothing. Play by link begins when it is passed on.
#[component]
pub fn SendMove() -> impl IntoView {
    let app = use_app();
    let sender = app.peek(|state| state.game.sender().map(|seat| state.game.session.color(seat)));
    let Some((address, color)) = app.move_link().zip(sender) else {
        return view! { <p class="remarks">{app.text(Key::FinishTurn)}</p> }.into_any();
    };
    let is_local = app.peek(|state| !state.game.is_by_link());
    let has_clocks = app.peek(|state| state.game.session.time_control().is_some());
    let sent = move || app.send(Action::Link(LinkAction::Sent));
    let done = move || {
        sent();
        app.send(Action::CloseDialog);
    };
    let shared = StoredValue::new(address.clone());
    let share = move || {
        let address = shared.get_value();
        dom::spawn(async move { _ = platform::share(&address).await.map(|()| sent()) });
    };
    view! {
        <QrCode text=address.clone() />
        <ToCopy hint=Key::SendHint text=address on_copy=Callback::new(move |()| sent())>
            {platform::can_share().then(|| view! { <Button class="primary" label=Key::Share press=share /> })}
            {is_local.then(|| view! { <Button class="chip" label=Key::Sent press=done /> })}
        </ToCopy>
        <small class="remarks">
            {is_local.then(|| app.text(Key::SendingAs.with("color", color)))}
            {has_clocks.then(|| view! { " "{app.text(Key::ClocksStowed)} })}
        </small>
    }
    .into_any()
}

#[component]
pub fn QrCode(text: String) -> impl IntoView {
    let (app, code) = (use_app(), RwSignal::new(None));
    dom::spawn(async move { _ = code.try_set(app.qr_code(&text).await) });
    let picture = |(side, outline): (i32, String)| view! { <svg viewBox=format!("0 0 {side} {side}")><path d=outline /></svg> };
    view! { <div class="code" role="img" aria-label=app.text(Key::QrCode)>{move || code.get().map(picture)}</div> }
}

#[component]
pub fn ToCopy(
    hint: Key,
    /// The field's name, unless that is the hint.
    #[prop(optional)]
    label: Option<Key>,
    #[prop(default = 4)] rows: u8,
    #[prop(default = true)] takes_focus: bool,
    text: String,
    #[prop(optional)] on_copy: Option<Callback<()>>,
    /// More buttons.
    #[prop(optional)]
    children: Option<Children>,
) -> impl IntoView {
    let (app, field) = (use_app(), NodeRef::<html::Textarea>::new());
    let select = move || field.get_untracked().inspect(|field| field.select());
    let note_copy = move || _ = on_copy.and_then(|callback| callback.try_run(()));
    let copy = move || {
        let (text, is_copied) =
            (select().map(|field| field.value()).unwrap_or_default(), platform::copy_selection());
        dom::spawn(async move {
            if is_copied || platform::copy(&text).await.is_ok() {
                note_copy();
                app.send(Action::Notify(Notice::Copied));
            }
        });
    };
    view! {
        <p class="remarks">{app.text(hint)}</p>
        <textarea
            rows=rows.to_string()
            readonly=true
            autofocus=takes_focus
            aria-label=app.text(label.unwrap_or(hint))
            prop:value=text
            node_ref=field
            on:focus=move |_| _ = select()
            on:copy=move |_| note_copy()
        ></textarea>
        <div class="actions">
            <Button class="primary" label=Key::Copy press=copy />
            {children.map(|children| children())}
        </div>
    }
}
