use gobang_club::{Career, Refusal, Strength, check_name, look_alike};
use gobang_protocol::Name;
use gobang_session::Card;

use crate::support::DAY;

/// Mark Glickman, "Example of the Glicko-2 system", which rounds as it goes.
#[test]
fn the_worked_example_of_glicko_2() {
    let games = [(1400.0, 30.0, true), (1550.0, 100.0, false), (1700.0, 300.0, false)];
    let games =
        games.map(|(rating, deviation, won)| (Strength(rating, deviation, 0.06), Some(won)));
    let Strength(rating, deviation, volatility) = Strength(1500.0, 200.0, 0.06).after(&games);
    assert!((rating - 1464.06).abs() < 0.02, "{rating}");
    assert!((deviation - 151.52).abs() < 0.01, "{deviation}");
    assert!((volatility - 0.05999).abs() < 0.00001, "{volatility}");
}

#[test]
fn a_rating_is_provisional_until_it_is_sure_and_again_after_years_away() {
    let (mut ann, mut bob) = (Career::default(), Career::default());
    assert_eq!(ann.standing(), None);
    Career::rate([&mut ann, &mut bob], Some(Card::First), 0);
    let [won, lost] = [&ann, &bob].map(|it| it.standing().unwrap());
    assert_eq!((won.rating, lost.rating, won.is_provisional), (1662, 1338, true));
    (0..20).for_each(|_| Career::rate([&mut ann, &mut bob], None, 0));
    let sure = ann.standing().unwrap();
    assert_eq!((sure.is_provisional, sure.tally), (false, [1, 0, 20]));
    Career::rate([&mut ann, &mut bob], None, 3 * 365 * DAY);
    assert!(ann.standing().unwrap().is_provisional);
}

#[test]
fn names_that_look_the_same_are_the_same() {
    let are_alike = |(one, other)| look_alike(&Name::new(one), &Name::new(other));
    for pair in [
        ("Ann", "ann"),
        ("Ann", "Аnn"),
        ("Ann", "Ａｎｎ"),
        ("Ann", "A\u{200b}nn\u{3164}"),
        ("Ian", "lan"),
        ("Ian", "ian"),
        ("BOB", "B0B"),
        ("José", "Jose\u{301}"),
        ("王 小明", "王小明"),
        ("王力", "王⼒"),
    ] {
        assert!(are_alike(pair), "{pair:?}");
    }
    for pair in [("Ann", "Anna"), ("Jose", "José"), ("王明", "王朋"), ("Lin", "Lim")] {
        assert!(!are_alike(pair), "{pair:?}");
    }
    assert_eq!(check_name(&Name::new("\u{200b}\u{2800}"), []), Err(Refusal::NoName));
}
