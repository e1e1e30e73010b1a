//! The terms of a new game, and who plays it.

use gobang_i18n::{Key, level_name};
use gobang_rules::Color;
use gobang_session::{Card, PARTNER, Terms};
use leptos::prelude::*;

use crate::app::use_app;
use crate::components::controls::{Form, Group, Select, Switch};
use crate::components::terms::TermsFields;
use crate::state::{Action, NewGame, State, view};

#[component]
pub fn NewGameForm() -> impl IntoView {
    let app = use_app();
    let before = app.peek(State::same_again);
    let wish = RwSignal::new(before);
    let is_white = before.levels[0] > 0 && before.levels[1] == 0;
    let color = RwSignal::new(if is_white { Color::White } else { Color::Black });
    let level_of = move |color: Color| before.levels[color as usize];
    let [own, opponent] =
        [color.get_untracked(), !color.get_untracked()].map(|it| RwSignal::new(level_of(it)));
    let start = move || {
        let levels = Color::ALL
            .map(|it| if it == color.get_untracked() { own } else { opponent }.get_untracked());
        app.send(Action::NewGame(NewGame { levels, ..wish.get_untracked() }));
    };
    let set_terms = move |terms: Terms| {
        let mut wish = wish.write();
        if terms.first_to != wish.terms.first_to {
            wish.reset_score = terms.first_to != before.terms.first_to;
        }
        wish.terms = Terms { first: wish.terms.first, ..terms };
    };
    let has_score = app.peek(|state| state.home_match().score() != [0; 2]);
    view! {
        <Form submit=Key::Start on_submit=start>
            <LevelField label=Key::Opponent none=Key::TwoPeople level=opponent />
            <TermsFields before=before.terms has_length=true is_unusual=level_of(color.get_untracked()) != 0 on_change=set_terms>
                <FirstMove wish are_people=Signal::derive(move || opponent.get() == 0 && own.get() == 0) />
                <Show when=move || opponent.get() != 0 || own.get() != 0>
                    <Select
                        label=Key::YouPlay
                        options=(0..).zip(Color::ALL.map(Into::into)).collect()
                        chosen=color.get_untracked() as u64
                        on_choose=move |index: u64| color.set(Color::ALL[usize::from(index > 0)])
                    />
                    <LevelField label=Key::PlaysForYou none=Key::Nobody level=own />
                </Show>
                <Show when=move || has_score>
                    <Switch
                        label=Key::ResetScore
                        is_on=Signal::derive(move || wish.get().reset_score)
                        on_change=move |is_on| wish.write().reset_score = is_on
                    />
                </Show>
            </TermsFields>
        </Form>
    }
}

/// The computer's level, or 0 for a person.
#[component]
fn LevelField(label: Key, none: Key, level: RwSignal<u8>) -> impl IntoView {
    let levels = (1..=PARTNER).map(|level| (level.into(), level_name(level))).collect();
    view! {
        <Select
            label
            options=vec![(0, none.into())]
            group=(Key::ComputerLevels, levels)
            chosen=level.get_untracked().into()
            on_choose=move |chosen: u64| level.set(chosen as u8)
        />
    }
}

/// Which colour opens, or where that must be Black, which of two people.
#[component]
fn FirstMove(wish: RwSignal<NewGame>, are_people: Signal<bool>) -> impl IntoView {
    let app = use_app();
    let black_opens = app.peek(|state| state.settings.black_opens);
    let is_free = move || !black_opens && !wish.get().terms.black_must_open();
    let color = move |color: Color| {
        let is_on = Signal::derive(move || wish.get().terms.first == color);
        view! { <Switch set="first" label=color is_on on_change=move |_: bool| wish.write().terms.first = color /> }
    };
    let people = move || {
        on_cleanup(move || _ = wish.try_update(|it| it.black = None));
        let home = app.peek(State::home_match);
        let option = |card: Card| (card as u64, app.peek(|state| view::person(state, &home, card)));
        view! {
            <Select
                label=Key::FirstMove
                options=Card::ALL.map(option).into()
                chosen=home.black as u64
                on_choose=move |index: u64| wish.write().black = Some(Card::ALL[usize::from(index > 0)])
            />
        }
    };
    // A handicap of fouls settles who has Black.
    let is_open = move || Card::ALL.into_iter().all(|card| wish.get().terms.black(card) == card);
    view! {
        <Show when=is_free>
            <Group class="inline" legend=Key::FirstMove>{Color::ALL.map(color).collect_view()}</Group>
        </Show>
        <Show when=move || !is_free() && are_people.get() && is_open()>{people()}</Show>
    }
}
