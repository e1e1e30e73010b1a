//! A knockout's bracket.

use gobang_club::tournament::{Outcome, Pairing, Tournament};
use gobang_i18n::{Key, Text};
use leptos::prelude::*;

use super::follow_tournament;
use super::forms::Section;
use crate::app::use_app;
use crate::state::club::view::{entrant, round_text};

/// A place in a pairing: who has it, and whether they have gone on from it or out.
type Slot = (Text, Option<bool>);

fn slots(tournament: &Tournament, pairing: &Pairing) -> [Slot; 2] {
    let winner = Tournament::goes_on(pairing);
    pairing.players.map(|player| match player {
        Some(player) => (entrant(tournament, player).into(), winner.map(|it| it == player)),
        None if pairing.outcome == Some(Outcome::Bye) => (Key::Bye.into(), Some(false)),
        None => (Text::default(), None),
    })
}

#[component]
pub fn Bracket() -> impl IntoView {
    let app = use_app();
    let rounds = follow_tournament(|tournament| {
        let round = |(round, pairings): (usize, &Vec<Pairing>)| {
            (
                round_text(tournament, round),
                pairings.iter().map(|it| slots(tournament, it)).collect(),
            )
        };
        tournament.rounds().iter().enumerate().map(round).collect::<Vec<(Text, Vec<_>)>>()
    });
    let slot = move |(name, has_won): Slot| {
        let fate = has_won.map(|has_won| if has_won { "on" } else { "out" });
        let name = app.text(name);
        let title = name.clone();
        view! { <span data-fate=fate title=title>{name}</span> }
    };
    let column = move |(title, pairings): (Text, Vec<[Slot; 2]>)| {
        let pairing =
            |slots: [Slot; 2]| view! { <li><div>{slots.map(slot).collect_view()}</div></li> };
        let is_long = pairings.len() > 8;
        view! { <div data-long=is_long><small>{app.text(title)}</small><ol>{pairings.into_iter().map(pairing).collect_view()}</ol></div> }
    };
    view! {
        <Section title=Key::Bracket>
            <div class="wide bracket" role="group" tabindex="0" aria-label=app.text(Key::Bracket)>
                {move || rounds.get().into_iter().map(column).collect_view()}
            </div>
            <small>{app.text(Key::KnockoutHint)}</small>
        </Section>
    }
}
