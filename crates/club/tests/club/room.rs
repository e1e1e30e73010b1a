use std::collections::BTreeSet;

use gobang_club::tournament::Format;
use gobang_club::{Club, Consequence, Moment, Occasion, Play, Refusal, Room, Running};
use gobang_protocol::{Id, Name, Secret};
use gobang_record::{Record, link};
use gobang_session::{Card, Game};

use crate::support::{playable, started};

const BLACK_WINS: &str = "h8 h9 i8 i9 j8 j9 k8 k9 l8";
const WHITE_WINS: &str = "a1 h9 i8 i9 j8 j9 k8 k9 a3 l9";

fn record(moves: &str) -> Record {
    let mut record = Record::default();
    moves.split(' ').for_each(|play| record.play(play.parse().unwrap()).unwrap());
    record
}

/// A club with the members 1 to 4 in the room.
struct Office {
    club: Club,
    present: BTreeSet<Id>,
    now: u64,
}

impl Office {
    fn new() -> Self {
        let club = Club::new(Name::new("Office"), Secret(1)).unwrap();
        Self { club, present: (1..=4).map(Id).collect(), now: 0 }
    }

    fn ask(&mut self, member: u64, play: Play) -> Result<Option<Consequence>, Refusal> {
        self.club.play(Id(member), play, Moment { now: self.now, present: &self.present })
    }

    fn room(&self, member: u64) -> Room {
        self.club.room_of(Id(member), 0, Moment { now: self.now, present: &self.present })
    }

    /// Begins game 50, and gives its players.
    fn meet(&mut self, one: u64, other: u64, occasion: Occasion) -> [u64; 2] {
        assert_eq!(self.ask(one, Play::Challenge(Some(Id(other)), occasion)), Ok(None));
        let Ok(Some(Consequence::Game(players, _))) =
            self.ask(other, Play::Challenge(Some(Id(one)), occasion))
        else {
            panic!("no game")
        };
        self.club.begin(Running { id: Id(50), players, occasion });
        players.map(|it| it.0)
    }

    fn finish(&mut self, moves: &str) {
        assert!(self.club.finish(Id(50), &record(moves).into(), 0).is_some());
    }

    fn report(&mut self, moves: &str, occasion: Occasion) -> Result<Option<Consequence>, Refusal> {
        let record = link::write(&record(moves));
        self.ask(
            3,
            Play::Report { game: Id(7), record, had_black: true, opponent: Id(2), occasion },
        )
    }
}

#[test]
fn a_challenge_needs_both_to_be_here_and_free_and_a_game_counts_once() {
    let (mut office, rated) = (Office::new(), |to| Play::Challenge(Some(Id(to)), Occasion::Rated));
    assert_eq!(office.ask(1, rated(9)), Err(Refusal::Away));
    assert_eq!(office.ask(1, rated(1)), Err(Refusal::Stale));
    assert_eq!(office.meet(2, 1, Occasion::Rated), [2, 1]);
    assert_eq!(office.ask(3, rated(1)), Err(Refusal::Playing));
    office.finish(BLACK_WINS);
    assert_eq!(office.club.finish(Id(50), &record(BLACK_WINS).into(), 0), None);
}

#[test]
fn a_challenge_is_shown_to_whoever_could_take_it() {
    let mut office = Office::new();
    office.ask(1, Play::Challenge(Some(Id(2)), Occasion::Rated)).unwrap();
    office.ask(3, Play::Challenge(None, Occasion::Friendly)).unwrap();
    let counts = |office: &Office| [1, 2, 3, 4].map(|it| office.room(it).challenges.len());
    assert_eq!(counts(&office), [2, 2, 1, 1]);
    office.ask(2, Play::Decline(Id(1))).unwrap();
    office.present.remove(&Id(3));
    assert_eq!(counts(&office), [1, 0, 1, 0]);
    assert!(office.room(1).own_challenge().unwrap().is_declined);
    office.now = 20_000;
    assert_eq!(counts(&office), [0, 0, 1, 0]);
    office.now = 31 * 60_000;
    assert_eq!(counts(&office), [0; 4]);
}

#[test]
fn the_winner_stays_on_and_whoever_does_not_come_is_skipped() {
    let mut office = Office::new();
    (1..=4).for_each(|member| _ = office.ask(member, Play::Queue(true)));
    assert_eq!(office.ask(3, Play::Challenge(Some(Id(1)), Occasion::Queue)), Err(Refusal::Stale));
    assert_eq!(office.meet(1, 2, Occasion::Queue), [2, 1]);
    assert_eq!(office.room(3).fixtures, []);
    office.finish(BLACK_WINS);
    assert_eq!(office.club.queue, [2, 3, 4, 1].map(Id));
    office.ask(2, Play::Challenge(Some(Id(3)), Occasion::Queue)).unwrap();
    assert_eq!(office.ask(2, Play::NoShow), Err(Refusal::TooEarly));
    office.now = 60_000;
    office.ask(2, Play::NoShow).unwrap();
    office.meet(2, 4, Occasion::Queue);
    office.finish(WHITE_WINS);
    assert_eq!(office.club.queue, [2, 1, 4].map(Id));
}

#[test]
fn a_tournament_game_has_its_pairings_colours_and_a_no_show_forfeits() {
    let (mut office, cup) = (Office::new(), Occasion::Tournament(Id(99)));
    office.club.tournaments.push(started(Format::Knockout, 4));
    assert_eq!(office.meet(1, 4, cup), [4, 1]);
    assert_eq!(office.club.finish(Id(50), &Game::default(), 0), None);
    office.meet(4, 1, cup);
    office.finish(WHITE_WINS);
    office.present.remove(&Id(2));
    office.ask(3, Play::Challenge(Some(Id(2)), cup)).unwrap();
    office.now = office.room(3).no_show_at.unwrap();
    office.ask(3, Play::NoShow).unwrap();
    assert_eq!(
        (office.now, playable(&office.club.tournaments[0])),
        (300_000, vec![[Id(1), Id(3)]])
    );
}

#[test]
fn a_game_at_one_screen_counts_once_the_other_player_confirms_it() {
    let mut office = Office::new();
    office.club.tournaments.push(started(Format::RoundRobin, 3));
    assert_eq!(office.report("h8 h9", Occasion::Rated), Err(Refusal::NotFinished));
    office.report(BLACK_WINS, Occasion::Tournament(Id(99))).unwrap();
    assert_eq!(office.report(BLACK_WINS, Occasion::Rated), Err(Refusal::Reported));
    for member in [3, 1] {
        assert_eq!(office.ask(member, Play::Confirm(Id(7), true)), Err(Refusal::Stale));
    }
    let Ok(Some(Consequence::Result(played))) = office.ask(2, Play::Confirm(Id(7), true)) else {
        panic!("no result")
    };
    assert_eq!((played.players, played.winner), ([Id(3), Id(2)], Some(Card::First)));
    assert_eq!(office.club.tournaments[0].podium()[0], [2]);
}
