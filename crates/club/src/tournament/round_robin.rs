//! The Berger tables.

use super::Pairing;

/// All rounds for so many players. What has happened in `earlier` ones is carried over.
pub fn rounds(players: u8, earlier: &[Vec<Pairing>]) -> Vec<Vec<Pairing>> {
    // With an odd number, the last place is the bye.
    let last = players.next_multiple_of(2) - 1;
    let boards = last.div_ceil(2);
    let kept: Vec<_> =
        earlier.iter().flatten().filter(|it| it.has_begun() || it.asked.contains(&true)).collect();
    let pairing = |round: u8, board: u8| {
        let centre = (u32::from(round) * u32::from(boards) % u32::from(last)) as u8;
        let pair = match board {
            0 if last == players => return Pairing::between(centre, None),
            0 if round.is_multiple_of(2) => [centre, last],
            0 => [last, centre],
            _ => [(centre + board) % last, (centre + last - board) % last],
        };
        let known = kept.iter().find(|it| it.is_between(pair));
        known.map_or_else(|| Pairing::between(pair[0], Some(pair[1])), |&it| it.clone())
    };
    (0..last).map(|round| (0..boards).map(|board| pairing(round, board)).collect()).collect()
}
