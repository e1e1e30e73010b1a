//! A club's results as a file. They come a thousand at a time, so the page goes on drawing.

use std::collections::BTreeMap;

use gobang_club::export::{BYTE_ORDER_MARK, as_text, csv_line, sgf_game};
use gobang_club::tournament::Tournament;
use gobang_club::{Answer, Ask, Played, Query, Request, VERSION};
use gobang_i18n::Key;
use gobang_record::Record;
use leptos::prelude::untrack;

use super::post;
use crate::app::{App, Done};
use crate::platform;
use crate::state::Notice;
use crate::state::club::Membership;
use crate::state::club::view::{occasion_key, outcome_text};

const COLUMNS: [Key; 8] = [
    Key::ColumnDate,
    Key::Black,
    Key::White,
    Key::ColumnWinner,
    Key::ColumnKind,
    Key::Tournament,
    Key::ColumnMoves,
    Key::Voided,
];

async fn query(&Membership { club, key, .. }: &Membership, query: Query) -> Done<Answer> {
    match post(&Ask { version: VERSION, club, key, request: Request::Query(query) }).await {
        None => Err(Notice::LiveRefusal(Key::ServerUnreachable.into())),
        Some(Answer::Refused(refusal)) => Err(Notice::LiveRefusal(refusal.into())),
        Some(answer) => Ok(answer),
    }
}

impl App {
    pub(super) async fn export_club(self, membership: Membership, as_games: bool) -> Done {
        let work = self.begin_work(Key::WritingFile);
        let Answer::Members(members) = query(&membership, Query::Members).await? else {
            return Ok(());
        };
        let names: BTreeMap<_, _> = members.iter().map(|it| (it.id, it.name.as_str())).collect();
        let header = self.csv_header(&COLUMNS);
        let (mut file, mut mark) = (if as_games { Vec::new() } else { header }, Some(0));
        let (mut done, games) = (
            0,
            members.iter().filter_map(|it| it.standing).flat_map(|it| it.tally).sum::<u32>() / 2,
        );
        while let Some(after) = mark {
            work.report(done, games.max(done + 1))?;
            let Answer::Results(results, next) = query(&membership, Query::Results(after)).await?
            else {
                break;
            };
            for played in &results {
                let names = played.players.map(|id| names.get(&id).copied().unwrap_or_default());
                match played.record(names) {
                    Some(record) if !as_games => file.extend(self.csv_line(played, names, &record)),
                    Some(record) if !played.is_void => file.extend(sgf_game(&record)),
                    _ => {}
                }
            }
            (mark, done) = (next, done + results.len() as u32);
        }
        if file.is_empty() {
            return Err(Notice::Live(Key::NoMemberGames.into()));
        }
        self.hand_over(if as_games { "sgf" } else { "csv" }, &file)
    }

    /// Its pairings, also those whose outcomes come of no game on the server.
    pub(super) fn export_tournament(self, tournament: &Tournament) -> Done {
        let mut file = self.csv_header(&[
            Key::ColumnRound,
            Key::ColumnFirst,
            Key::ColumnSecond,
            Key::SetResult,
        ]);
        for (round, pairings) in (1..).zip(tournament.rounds()) {
            for pairing in pairings {
                let names = pairing
                    .players
                    .map(|it| tournament.entrant(it?).map(|it| as_text(it.name.as_str())));
                let [first, second] = names.map(Option::unwrap_or_default);
                let result =
                    untrack(|| self.say(&outcome_text(pairing.outcome, [&first, &second])));
                file.extend(csv_line(&[format!("{round}"), first, second, result]));
            }
        }
        self.hand_over("csv", &file)
    }

    fn csv_header(self, columns: &[Key]) -> Vec<u8> {
        let cells: Vec<_> = columns.iter().map(|&key| self.word(key)).collect();
        [BYTE_ORDER_MARK, &csv_line(&cells)].concat()
    }

    fn word(self, key: Key) -> String {
        untrack(|| self.say(&key.into()))
    }

    fn csv_line(self, played: &Played, names: [&str; 2], record: &Record) -> Vec<u8> {
        csv_line(&[
            format!("{} {}", platform::plain_day(played.at), platform::plain_time(played.at, ":")),
            as_text(names[0]),
            as_text(names[1]),
            self.word(
                played.winner.map_or(Key::Draw, |card| [Key::Black, Key::White][card as usize]),
            ),
            self.word(occasion_key(played.occasion)),
            played.event.as_ref().map(|name| as_text(name.as_str())).unwrap_or_default(),
            record.moves_to(record.head()).len().to_string(),
            if played.is_void { self.word(Key::Voided) } else { String::new() },
        ])
    }
}
