//! What an organiser does to a tournament's field.

use gobang_club::tournament::Tournament;
use gobang_i18n::{Key, Text, isolated};
use gobang_protocol::{Id, Name};
use leptos::prelude::*;

use super::forms::{Careful, NameField, PersonForm, Section};
use super::{does, follow, follow_tournament, orders};
use crate::app::use_app;
use crate::components::button::Button;
use crate::components::controls::Form;
use crate::state::club::{ClubAction, Order};

fn options<'a>(people: impl Iterator<Item = (Id, &'a Name)>) -> Vec<(u64, Text)> {
    let mut people: Vec<_> = people.collect();
    people.sort_by_cached_key(|it| it.1.as_str().to_lowercase());
    people.into_iter().map(|(id, name)| (id.0, isolated(name.as_str()).into())).collect()
}

#[component]
pub fn Manage(is_local: bool) -> impl IntoView {
    let (app, is_over) = (use_app(), follow_tournament(Tournament::is_over));
    let order = move |order| app.send(ClubAction::Order(order).into());
    let playing = follow_tournament(|it| {
        options(it.entrants().iter().filter(|it| !it.has_left).map(|it| (it.id, &it.name)))
    });
    let others = follow(|clubs| {
        let entrants = clubs.tournament()?.entrants();
        let is_in = |id| entrants.iter().any(|it| it.id == id && !it.has_left);
        Some(options(
            clubs
                .everyone
                .iter()
                .filter(|it| !it.is_gone && !is_in(it.id))
                .map(|it| (it.id, &it.name)),
        ))
    });
    let name = StoredValue::new(String::new());
    let adding = move || {
        match is_local {
        true => {
            // The field is new, and empty, once the name is in.
            playing.track();
            name.set_value(String::new());
            view! { <Form is_short=true submit=Key::Add on_submit=move || order(Order::Add(name.get_value()))><NameField label=Key::AddPlayer text=name /></Form> }.into_any()
        }
        false => view! { <PersonForm label=Key::AddPlayer submit=Key::Add people=others on_submit=move |id| order(Order::Enter(id)) /> }.into_any(),
    }
    };
    view! {
        <Section title=Key::Manage class="manage">
            <Show when=move || !is_over.get()>
                {adding}
                <PersonForm label=Key::WithdrawPlayer submit=Key::WithdrawNow people=playing on_submit=move |id| order(Order::Withdraw(id)) />
            </Show>
            <div class="chips">
                <Button class="chip" label=Key::ExportResults press=does(|| ClubAction::ExportTournament) />
                <Careful label=Key::DeleteTournament hint=Key::DeleteTournamentHint press=orders(Order::Discard) />
            </div>
        </Section>
    }
}
