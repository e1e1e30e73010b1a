//! RenLib's .pos: the number of moves, then a byte for each, row by row from the top left.

use std::collections::BTreeSet;

use super::Detail::{Comments, Ending, Labels, Names, Rule, Swap2, Variations};
use super::draft::{Draft, Entry};
use super::{Format, Options, Reading, WriteError, Written, export};
use crate::{ReadError, Record};

const SIDE: u8 = 15;
const PASS: u8 = 240;
/// A game may end on an occupied point, but text of the right length repeats far more bytes.
const MAX_REPEATS: usize = 2;

pub(super) fn fits(bytes: &[u8]) -> bool {
    let Some((_, moves)) = bytes.split_first().filter(|(n, rest)| rest.len() == usize::from(**n))
    else {
        return false;
    };
    let stones = || moves.iter().filter(|&&byte| byte != PASS);
    stones().all(|&byte| byte < SIDE * SIDE)
        && stones().count() <= stones().collect::<BTreeSet<_>>().len() + MAX_REPEATS
}

pub(super) fn read(bytes: &[u8], options: &Options) -> Result<Reading, ReadError> {
    let mut draft = Draft::default();
    draft.size = Some(SIDE);
    for &byte in bytes.iter().skip(1) {
        draft.append(match byte {
            PASS => Entry::Pass,
            _ => Entry::Stone(((byte % SIDE).into(), (SIDE - 1 - byte / SIDE).into())),
        })?;
    }
    draft.into_reading(Format::Pos, options)
}

pub(super) fn write(record: &Record) -> Result<Written, WriteError> {
    let swapped = export::renlib_start(record)?;
    let line = export::line(record);
    let count = u8::try_from(line.len()).map_err(|_| WriteError::TooLong(u8::MAX.into()))?;
    let mut bytes = vec![count];
    bytes.extend(line.iter().map(|play| {
        play.point().map_or(PASS, |point| (SIDE - 1 - point.row()) * SIDE + point.column())
    }));
    let lost =
        export::left_out(record, &[Rule, Names, Comments, Labels, Variations, Ending, Swap2]);
    Ok(export::written(bytes, swapped.into_iter().chain(lost)))
}
