//! Every way for a game to leave: as a picture, a replay, a link or a file.

use gobang_i18n::Key;
use leptos::prelude::*;
use wasm_bindgen::JsValue;

use crate::app::{Picture, effect, use_app};
use crate::components::button::{Button, aria, sends};
use crate::components::controls::Fold;
use crate::platform::poster::Words;
use crate::platform::{self, dom, files};
use crate::state::{Action, Dialog, FileAction, FileFormat, LinkAction};

const EXPORTS: [(FileFormat, Key); 8] = [
    (FileFormat::Json, Key::AsJson),
    (FileFormat::Sgf, Key::AsSgf),
    (FileFormat::Psq, Key::AsPsq),
    (FileFormat::Lib, Key::AsLib),
    (FileFormat::Text, Key::AsMoves),
    (FileFormat::C5, Key::AsContest),
    (FileFormat::Png, Key::AsPng),
    (FileFormat::Svg, Key::AsSvg),
];

#[component]
pub fn Share() -> impl IntoView {
    let app = use_app();
    let caption = Memo::new(move |_| app.caption());
    move || view! { <Ways caption=caption.get() /> }
}

#[component]
fn Ways(caption: Words) -> impl IntoView {
    let (app, is_replay) = (use_app(), RwSignal::new(false));
    // The still picture and the replay, each drawn when it is first wanted.
    let (pictures, are_begun) = (RwSignal::new_local([None, None]), StoredValue::new([false; 2]));
    effect(move || {
        let wanted = is_replay.get();
        let place = usize::from(wanted);
        if !std::mem::replace(&mut are_begun.write_value()[place], true) {
            let caption = caption.clone();
            dom::spawn(async move {
                let picture = app
                    .draw_picture(wanted, caption, || is_replay.try_get_untracked() == Some(wanted))
                    .await;
                if wanted && picture.is_none() {
                    is_replay.try_set(false);
                }
                are_begun.try_update_value(|it| it[place] = picture.is_some());
                pictures.try_update(|it| it[place] = picture);
            });
        }
    });
    let picture = move || pictures.read()[usize::from(is_replay.get())].clone();
    let kind = move |(label, is_this): (Key, bool)| {
        view! {
            <button class="chip" aria-pressed=move || aria(is_replay.get() == is_this) on:click=move |_| is_replay.set(is_this)>
                {app.text(label)}
            </button>
        }
    };
    let export = |(format, label): (FileFormat, Key)| {
        view! { <Button label press=sends(move || Action::File(FileAction::Export(format))) /> }
    };
    view! {
        <div class="sharing">
            <div class="poster">
                {move || picture().map(|it: Picture| view! { <img prop:src=JsValue::from(it.address) alt=it.description /> })}
            </div>
            <div class="choices">
                <div class="actions">{[(Key::SharePicture, false), (Key::ShareReplay, true)].map(kind).collect_view()}</div>
                <Handover picture=Signal::derive_local(picture) />
                <Button class="chip" label=Key::CopyLink press=sends(|| Action::Link(LinkAction::Copy)) />
                <Fold label=Key::AsFile>
                    <div class="rows">
                        {EXPORTS.map(export).collect_view()}
                        <Button label=Key::CopySave press=sends(|| Action::Open(Dialog::SaveAsText)) />
                    </div>
                </Fold>
            </div>
        </div>
    }
}

/// The ways that this browser has of passing a picture on.
#[component]
fn Handover(picture: Signal<Option<Picture>, LocalStorage>) -> impl IntoView {
    let app = use_app();
    if platform::blocks_downloads() {
        return view! { <p class="remarks">{app.text(Key::SavePictureHint)}</p> }.into_any();
    }
    let share = move || {
        if let Some(picture) = picture.get_untracked() {
            dom::spawn(async move { _ = files::share(&picture.name, &picture.file).await });
        }
    };
    view! {
        <div class="actions">
            <button
                class="primary"
                aria-disabled=move || aria(picture.read().is_none())
                on:click=move |_| _ = picture.get_untracked().inspect(|it| app.save_picture(it))
            >
                {app.text(Key::Save)}
            </button>
            {files::can_share().then(|| view! { <Button class="chip" label=Key::Share press=share /> })}
        </div>
    }
    .into_any()
}
