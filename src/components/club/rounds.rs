//! One round's pairings, with their results and the way to set them.

use gobang_club::tournament::{Outcome, Pairing, Tournament};
use gobang_i18n::{Key, Text};
use gobang_protocol::Id;
use gobang_session::Card;
use leptos::html;
use leptos::prelude::*;

use super::forms::NamedButton;
use super::{follow_tournament, orders};
use crate::app::use_app;
use crate::components::button::{Button, IconButton, aria, icons};
use crate::components::focus::focus;
use crate::state::club::view::{entrant, mark, outcome_text, round_text};
use crate::state::club::{ClubAction, Order};

const OUTCOMES: [Option<Outcome>; 7] = [
    Some(Outcome::Won(Card::First)),
    Some(Outcome::Drawn),
    Some(Outcome::Won(Card::Second)),
    Some(Outcome::Forfeit(Card::First)),
    Some(Outcome::Forfeit(Card::Second)),
    Some(Outcome::Absent),
    None,
];

#[derive(Clone, PartialEq, Eq, Hash)]
struct Row {
    names: [Option<String>; 2],
    pair: Option<[Id; 2]>,
    outcome: Option<Outcome>,
    draws: u8,
    is_under_way: bool,
    is_playable: bool,
}

/// Each round's name, its games, and who has a bye.
fn rounds(tournament: &Tournament) -> Vec<(Text, Vec<Row>, Text)> {
    let row = |round, pairing: &Pairing| Row {
        names: pairing.players.map(|it| it.map(|player| entrant(tournament, player))),
        pair: tournament.ids(pairing),
        outcome: pairing.outcome,
        draws: pairing.draws,
        is_under_way: pairing.is_open() && pairing.game.is_some(),
        is_playable: pairing.is_open() && tournament.is_playable(round, pairing),
    };
    let round = |(round, pairings): (usize, &Vec<Pairing>)| {
        let (byes, games): (Vec<_>, Vec<_>) =
            pairings.iter().partition(|it| it.outcome == Some(Outcome::Bye));
        let stays = |&player: &u8| tournament.entrant(player).is_some_and(|it| !it.has_left);
        let byes = byes.iter().filter_map(|it| it.players[0].filter(stays));
        let byes = Text::list(byes.map(|player| entrant(tournament, player).into()));
        (round_text(tournament, round), games.into_iter().map(|it| row(round, it)).collect(), byes)
    };
    tournament.rounds().iter().enumerate().map(round).collect()
}

#[component]
pub fn Rounds(is_local: bool, can_manage: RwSignal<bool>) -> impl IntoView {
    let (app, heading) = (use_app(), NodeRef::<html::H3>::new());
    let (all, present) =
        (follow_tournament(rounds), follow_tournament(|it| it.summary().round.saturating_sub(1)));
    // It follows the round that is being played, unless another has been turned to.
    let chosen = RwSignal::new(None::<usize>);
    let shown =
        move || chosen.get().unwrap_or(present.get()).min(all.read().len().saturating_sub(1));
    let turn = move |by: isize| {
        let round = untrack(shown)
            .saturating_add_signed(by)
            .min(all.read_untracked().len().saturating_sub(1));
        chosen.set(Some(round).filter(|&it| it != present.get_untracked()));
    };
    let rows = move || all.read().get(shown()).map(|it| it.1.clone()).unwrap_or_default();
    let byes = move || all.read().get(shown()).map(|it| it.2.clone()).filter(|it| !it.is_empty());
    let on_set =
        Callback::new(move |()| _ = heading.get_untracked().inspect(|heading| focus(heading)));
    view! {
        <section class="rounds" data-local=is_local>
            <div class="turning">
                <h3 tabindex="-1" aria-live="polite" node_ref=heading>{move || all.read().get(shown()).map(|it| app.say(&it.0))}</h3>
                <IconButton label=Key::EarlierRound outline=icons::BACK press=move || turn(-1) />
                <IconButton label=Key::LaterRound outline=icons::FORWARD press=move || turn(1) />
            </div>
            <ul>
                <For
                    each=move || rows().into_iter().enumerate()
                    key=Clone::clone
                    children=move |(_, row)| view! { <PairingRow row is_local can_manage on_set /> }
                />
            </ul>
            {move || byes().map(|names| view! { <p class="quiet">{app.text(Key::HasBye.with("names", names))}</p> })}
            <small>{app.text(if is_local { Key::LocalPairingsHint } else { Key::FirstNamedOpens })}</small>
        </section>
    }
}

#[component]
fn PairingRow(
    row: Row,
    is_local: bool,
    can_manage: RwSignal<bool>,
    on_set: Callback<()>,
) -> impl IntoView {
    let (app, is_setting) = (use_app(), RwSignal::new(false));
    let [one, other] = row.names.map(|name| name.unwrap_or_else(|| "…".into()));
    let score =
        row.outcome.map_or(" : ".into(), |it| Card::ALL.map(|card| mark(it, card)).join(" : "));
    let has_won = |card| row.outcome.and_then(Outcome::winner) == Some(card);
    let about = |key: Key| key.with("one", one.clone()).with("other", other.clone());
    let outcomes = StoredValue::new(OUTCOMES.map(|it| (it, outcome_text(it, [&one, &other]))));
    let choice = move |(outcome, label): (Option<Outcome>, Text)| {
        let set = move || {
            is_setting.set(false);
            on_set.run(());
            row.pair
                .into_iter()
                .for_each(|pair| app.send(ClubAction::Order(Order::Decide(pair, outcome)).into()));
        };
        view! { <Button class="chip" label press=set /> }
    };
    let play = row.pair.filter(|_| is_local && row.is_playable).map(|pair| {
        let (label, name) = if row.is_under_way { (Key::ResumeGame, Key::ResumePair) } else { (Key::PlayNow, Key::PlayPair) };
        view! { <NamedButton is_strong=true label name=about(name) press=orders(Order::Play(pair)) /> }
    });
    let notes = [
        (row.is_under_way && !is_local).then(|| Key::IsPlaying.into()),
        (row.draws > 0).then(|| Key::ReplayCount.with("count", row.draws)),
    ];
    view! {
        <li class="pairing">
            <span data-won=has_won(Card::First)>{one.clone()}</span>
            <b>{score}</b>
            <span data-won=has_won(Card::Second)>{other.clone()}</span>
            <div class="chips">
                {play}
                <button
                    type="button"
                    class="chip"
                    hidden=move || !can_manage.get() || row.pair.is_none()
                    aria-label=app.text(about(Key::ResultOf))
                    aria-expanded=move || aria(is_setting.get())
                    on:click=move |_| is_setting.update(|it| *it = !*it)
                >
                    {app.text(Key::SetResult)}
                </button>
            </div>
            {notes.into_iter().flatten().map(|note: Text| view! { <small>{app.text(note)}</small> }).collect_view()}
            <Show when=move || is_setting.get()><div class="chips outcomes">{outcomes.get_value().map(choice).collect_view()}</div></Show>
        </li>
    }
}
