//! The standings of a round robin, by opponent, or of a Swiss, by round.

use gobang_club::tournament::{Format, Outcome, Pairing, Place, Tournament};
use gobang_i18n::Key;
use leptos::prelude::*;

use super::follow_tournament;
use super::forms::Section;
use crate::app::use_app;
use crate::state::club::view::{entrant, mark, points_text};

#[derive(Clone, PartialEq)]
struct Line {
    place: Place,
    /// Its row while the tournament runs, and then its rank.
    number: String,
    name: String,
    has_left: bool,
    /// A result and, in a Swiss, the opponent's row. A player's own column has none.
    cells: Vec<Option<(&'static str, String)>>,
}

fn lines(tournament: &Tournament) -> Vec<Line> {
    let places = tournament.standings();
    let number_of = |player| {
        let row = places.iter().position(|it| Some(it.player) == player)?;
        let rank = places[row].rank;
        let is_shared =
            tournament.is_over() && places.iter().filter(|it| it.rank == rank).count() > 1;
        Some(if is_shared { format!("{rank}=") } else { (row + 1).to_string() })
    };
    let line = |&place: &Place| {
        let games: Vec<_> = tournament.games_of(place.player).collect();
        let against = |other: &Place| {
            let game =
                games.iter().find(|(it, card)| it.players[!*card as usize] == Some(other.player));
            let result = game.and_then(|&(it, card)| Some(mark(it.outcome?, card)));
            (other.player != place.player).then(|| (result.unwrap_or_default(), String::new()))
        };
        let in_round = |round: &Vec<Pairing>| {
            let game = round.iter().find_map(|it| Some((it, it.card_of(place.player)?)));
            let result =
                |outcome, card| if outcome == Outcome::Bye { "1" } else { mark(outcome, card) };
            Some(game.map_or_else(Default::default, |(it, card)| {
                (
                    it.outcome.map_or("", |it| result(it, card)),
                    number_of(it.players[!card as usize]).unwrap_or_default(),
                )
            }))
        };
        Line {
            place,
            number: number_of(Some(place.player)).unwrap_or_default(),
            name: entrant(tournament, place.player),
            has_left: tournament.entrant(place.player).is_some_and(|it| it.has_left),
            cells: match tournament.plan.format {
                Format::Swiss => tournament.rounds().iter().map(in_round).collect(),
                _ => places.iter().map(against).collect(),
            },
        }
    };
    places.iter().map(line).collect()
}

#[component]
pub fn CrossTable() -> impl IntoView {
    let (app, lines) = (use_app(), follow_tournament(lines));
    let is_swiss = follow_tournament(|it| it.plan.format == Format::Swiss).get_untracked();
    let heading = move |key: Key| view! { <th scope="col">{app.text(key)}</th> };
    let columns = move || {
        let count = lines.read().first().map_or(0, |line| line.cells.len());
        let title = move |number: usize| {
            if is_swiss { Key::RoundShort.with("number", number) } else { number.into() }
        };
        (1..=count)
            .map(|number| view! { <th scope="col">{app.text(title(number))}</th> })
            .collect_view()
    };
    let cell = |cell: Option<(&'static str, String)>| {
        let (is_own, (result, opponent)) = (cell.is_none(), cell.unwrap_or_default());
        view! { <td data-own=is_own data-result=result>{result}<sub>{opponent}</sub></td> }
    };
    let row = move |Line { place, number, name, has_left, cells }| {
        view! {
            <tr>
                <td>{number}</td>
                <th scope="row">{name}<small>{has_left.then(|| app.text(Key::Withdrawn))}</small></th>
                <td><b>{points_text(2 * place.score)}</b></td>
                {cells.into_iter().map(cell).collect_view()}
                {is_swiss.then(|| view! { <td class="quiet">{points_text(2 * place.buchholz)}</td> })}
                <td class="quiet">{points_text(place.sonneborn_berger)}</td>
            </tr>
        }
    };
    view! {
        <Section title=Key::CrossTable>
            <div class="wide" role="group" tabindex="0" aria-label=app.text(Key::CrossTable)>
                <table class="cross" aria-label=app.text(Key::CrossTable)>
                    <thead>
                        <tr>
                            {[Key::Rank, Key::Name, Key::Points].map(heading).collect_view()}
                            {columns}
                            {is_swiss.then(|| heading(Key::Buchholz))}
                            {heading(Key::SonnebornBerger)}
                        </tr>
                    </thead>
                    <tbody>{move || lines.get().into_iter().map(row).collect_view()}</tbody>
                </table>
            </div>
            <small>{app.text(if is_swiss { Key::TieBreaksSwiss } else { Key::TieBreaksRoundRobin })}</small>
        </Section>
    }
}
