//! The fields for the terms of games that are agreed from afar.

use gobang_i18n::Key;
use gobang_rules::{Rule, Size};
use gobang_session::{Opening, Terms};
use leptos::prelude::*;

use super::new_game::{ClockField, LengthField};
use crate::components::controls::{Select, Switch, sizes};

#[component]
pub fn TermsFields(
    before: Terms,
    #[prop(optional)] has_length: bool,
    #[prop(optional)] needs_clock: bool,
    #[prop(into)] on_change: Callback<(Terms,)>,
) -> impl IntoView {
    let wish = RwSignal::new(before);
    let change = move |change: &dyn Fn(&mut Terms)| {
        wish.update(change);
        on_change.run((wish.get_untracked(),));
    };
    view! {
        <Select
            label=Key::Rule
            options=(0..).zip(Rule::ALL.iter().map(|&rule| rule.into())).collect()
            chosen=Rule::ALL.iter().position(|&rule| rule == before.rule).unwrap_or(0) as u64
            on_choose=move |index: u64| change(&|wish| wish.rule = Rule::ALL.get(index as usize).copied().unwrap_or_default())
        />
        <Select
            label=Key::BoardSize
            options=sizes()
            chosen=before.size.get().into()
            on_choose=move |lines: u64| change(&|wish| wish.size = Size::new(lines as u8).unwrap_or_default())
        />
        <ClockField chosen=before.time is_needed=needs_clock on_choose=move |time| change(&|wish| wish.time = time) />
        {has_length.then(|| view! {
            <LengthField chosen=before.first_to on_choose=move |wins: u64| change(&|wish| wish.first_to = wins as u8) />
        })}
        <Switch
            label=Key::Swap2
            hint=Key::Swap2Hint
            is_on=Signal::derive(move || wish.get().opening == Opening::Swap2)
            on_change=move |is_on| change(&|wish| wish.opening = if is_on { Opening::Swap2 } else { Opening::Free })
        />
    }
}
