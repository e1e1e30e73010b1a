//! What "Send move" adds to a link. `docs/links.md` has the layout.

use gobang_record::{Record, Seat, link};

use crate::{GameId, Table};

/// A move sent by link.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Letter {
    /// The game, by the id that both browsers know it by.
    pub id: GameId,
    /// The game so far, with its table as the receiver is to see it.
    pub record: Record,
}

impl Letter {
    /// The fragment that takes a game to the player who is not [`here`](Table::here).
    pub fn write(id: GameId, record: &Record) -> String {
        let (table, mut record) = (Table::of(record), record.clone());
        record.go_to(record.head());
        let to_second = table.here != Some(Seat::Second);
        let offers_draw = table.draw_offer.is_some() && table.draw_offer == table.here;
        let flags = u8::from(to_second) | u8::from(offers_draw) << 1 | u8::from(table.swapped) << 2;
        let [first, second] = table.earlier_wins;
        link::write_with(
            &record,
            &[&id.to_le_bytes()[..], &[flags, table.first_to, first, second]].concat(),
        )
    }

    /// The letter in a link, or the bare record if the link is none.
    pub fn read(mut record: Record, enclosure: &[u8]) -> Result<Self, Box<Record>> {
        let Some((id, &[flags, first_to, first, second, ..])) = enclosure.split_first_chunk()
        else {
            return Err(Box::new(record));
        };
        let here = Seat::ALL[usize::from(flags & 1)];
        let table = Table {
            swapped: flags & 4 != 0,
            earlier_wins: [first, second],
            first_to,
            here: Some(here),
            draw_offer: (flags & 2 != 0).then_some(!here),
            ..Table::default()
        };
        table.store(&mut record);
        Ok(Self { id: GameId::from_le_bytes(*id), record })
    }
}
