//! The history and the standings, from what is stored.

use std::cmp::Reverse;
use std::collections::{BTreeMap, HashSet};

use gobang_messages::{Summary, Survey, stored};
use gobang_record::{Ending, Record, Seat};
use gobang_rules::Color;
use gobang_table::{GameId, Table, color_of, isolated, shortened, winner};
use gobang_words::{Language, computer_name, phrases};

use crate::entries::Entries;

phrases! {
    enum Phrase;
    Player: "Player {}", "棋手 {}";
    Black: "Black", "黑方";
    White: "White", "白方";
    Players: "{} – {}", "{} 对 {}";
    Won: "{} won", "{} 胜";
    WonByResignation: "{} won by resignation", "{} 胜（对方认输）";
    WonOnTime: "{} won on time", "{} 胜（对方超时）";
    Draw: "Draw", "和棋";
    Unfinished: "Unfinished", "未下完";
    Aided: "{} · with hints", "{} · 用过提示";
    OneMove: "{} · 1 move", "{} · 1 手";
    Moves: "{} · {} moves", "{} · {} 手";
}

/// Wins, losses and draws.
type Tally = [usize; 3];

pub fn survey(entries: &Entries, language: Language) -> Survey {
    let mut games = Vec::new();
    let mut tallies: BTreeMap<[String; 2], Tally> = BTreeMap::new();
    // A game that was exported and imported again is stored twice, and counts once.
    let mut counted = HashSet::new();
    for (id, record) in entries.games() {
        let table = Table::of(&record);
        let names = Seat::ALL.map(|seat| name(&record, &table, seat, language));
        games.push(summary(id, &record, &table, &names, language));
        let is_result = table.started.is_some() && record.ending_at(record.head()).is_some();
        if is_result
            && counted.insert((table.started, table.earlier_wins, record.moves_to(record.head())))
        {
            for seat in Seat::ALL {
                let pair = [seat, !seat].map(|seat| names[seat as usize].clone());
                tallies.entry(pair).or_default()
                    [winner(&record).map_or(2, |winner| usize::from(winner != seat))] += 1;
            }
        }
    }
    games.sort_by_key(|game| Reverse((game.date, game.id)));
    Survey { games, standings: standings(&tallies), pairs: pairs(&tallies) }
}

fn name(record: &Record, table: &Table, seat: Seat, language: Language) -> String {
    if let Some(level) = table.level(seat) {
        return computer_name(level, language);
    }
    match (record.name(seat).trim(), table.started) {
        ("", Some(_)) => Phrase::Player.with(language, &[&table.card_number(seat)]),
        ("", None) => {
            [Phrase::Black, Phrase::White][color_of(record, seat) as usize].get(language).into()
        }
        (name, _) => isolated(&name.chars().take(60).collect::<String>()),
    }
}

fn summary(
    id: GameId,
    record: &Record,
    table: &Table,
    names: &[String; 2],
    language: Language,
) -> Summary {
    let names = Seat::ALL.map(|seat| match record.name(seat).trim() {
        name if !name.is_empty() && table.level(seat).is_none() => shortened(name),
        _ => names[seat as usize].clone(),
    });
    let name = |color| &names[record.seat_of(color) as usize];
    let result = match record.ending_at(record.head()).map(|ending| (ending, ending.winner())) {
        Some((Ending::Resigned(_), Some(color))) => {
            Phrase::WonByResignation.with(language, &[name(color)])
        }
        Some((Ending::Time(_), Some(color))) => Phrase::WonOnTime.with(language, &[name(color)]),
        Some((_, Some(color))) => Phrase::Won.with(language, &[name(color)]),
        Some((_, None)) => Phrase::Draw.get(language).into(),
        None => Phrase::Unfinished.get(language).into(),
    };
    let result = if table.is_aided { Phrase::Aided.with(language, &[&result]) } else { result };
    let (position, moves) = (record.position_at(record.head()), record.path(record.head()).len());
    let points = |side| {
        let stones = position.stones().filter(|&(_, color)| color == side);
        stones.map(|(point, _)| point.to_string()).collect::<Vec<_>>().join(" ")
    };
    Summary {
        id,
        date: table.started.unwrap_or(stored::date_of(id)),
        players: Phrase::Players.with(language, &[name(Color::Black), name(Color::White)]),
        result: if moves == 1 { Phrase::OneMove } else { Phrase::Moves }
            .with(language, &[&result, &moves]),
        size: position.size().get(),
        stones: Color::ALL.map(points).join(";"),
    }
}

fn row(name: String, tally: Tally) -> Vec<String> {
    [name].into_iter().chain(tally.map(|count| count.to_string())).collect()
}

fn standings(tallies: &BTreeMap<[String; 2], Tally>) -> Vec<Vec<String>> {
    let mut totals: BTreeMap<&str, Tally> = BTreeMap::new();
    for ([name, _], tally) in tallies {
        totals
            .entry(name)
            .or_default()
            .iter_mut()
            .zip(tally)
            .for_each(|(total, count)| *total += count);
    }
    let mut totals: Vec<_> = totals.into_iter().collect();
    totals.sort_by_key(|&(_, [wins, losses, _])| (Reverse(wins), losses));
    totals.into_iter().map(|(name, tally)| row(name.into(), tally)).collect()
}

/// Each pair once, with whoever leads first.
fn pairs(tallies: &BTreeMap<[String; 2], Tally>) -> Vec<Vec<String>> {
    let mut pairs: Vec<_> = tallies
        .iter()
        .filter(|([one, other], [wins, losses, _])| (wins, other) > (losses, one))
        .collect();
    pairs.sort_by_key(|(_, tally)| Reverse(tally.iter().sum::<usize>()));
    pairs.into_iter().map(|(names, &tally)| row(names.join(" – "), tally)).collect()
}
