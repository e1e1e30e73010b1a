//! Ways to reach a player who is in another window.

use leptos::prelude::{document, window};
use web_sys::{Event, Notification, NotificationOptions, NotificationPermission};

use super::Doing;
use super::dom::listen;

/// Whether the player is looking at this page.
pub fn has_it() -> bool {
    !document().hidden() && document().has_focus().unwrap_or(true)
}

/// Changes the tab's icon.
pub fn set_icon(address: &str) {
    if let Ok(Some(link)) = document().query_selector("link[rel=icon]")
        && link.get_attribute("href").as_deref() != Some(address)
    {
        _ = link.set_attribute("href", address).doing("changing the icon");
    }
}

/// iOS has no notifications in a tab. On plain HTTP they count as denied.
fn permission() -> Option<NotificationPermission> {
    js_sys::Reflect::has(&window(), &"Notification".into()).ok()?.then(Notification::permission)
}

/// Whether the player has yet to say if they want notifications.
pub fn can_offer_notifications() -> bool {
    permission() == Some(NotificationPermission::Default)
}

pub async fn ask_for_notifications() {
    if let Ok(answer) = Notification::request_permission().doing("asking to notify") {
        _ = answer.await;
    }
}

/// Shows a notification, if the player has asked for them. It takes the place of the last.
pub fn notify(text: &str) {
    if permission() != Some(NotificationPermission::Granted) {
        return;
    }
    let options = NotificationOptions::new();
    options.set_tag("gobang");
    options.set_renotify(true);
    options.set_icon("images/icon-192.png");
    if let Ok(shown) = Notification::new_with_options(text, &options).doing("notifying") {
        listen(&shown.clone(), "click", move |_: Event| {
            _ = window().focus();
            shown.close();
        });
    }
}
