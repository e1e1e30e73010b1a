//! The room, as one member sees it. Its size follows what is going on, not the club's size.

use std::collections::BTreeSet;

use gobang_protocol::{Id, Name, Secret, Table};
use gobang_rules::Color;
use gobang_session::{Millis, Terms};
use serde::{Deserialize, Serialize};

use crate::tournament::Summary;
use crate::{Challenge, Club, Member, Moment, Occasion, Report, Running};

/// So much of the ladder is in the room.
pub const LADDER_ROWS: usize = 50;

/// What a member sees on opening the club.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Room {
    /// It grows with each change of the club.
    pub revision: u64,
    /// The club's name.
    pub name: Name,
    /// Its link's secret.
    pub link: Secret,
    /// How its games are played.
    pub terms: Terms,
    /// The member who is looking.
    pub you: Id,
    /// Everyone whom the other fields name.
    pub members: Vec<Member>,
    /// Who has a page open.
    pub present: Vec<Id>,
    /// The top of the ladder, best first.
    pub ladder: Vec<Id>,
    /// The member's own challenge, and those that they could accept.
    pub challenges: Vec<Challenge>,
    /// From when they can say that their opponent has not come.
    pub no_show_at: Option<Millis>,
    /// The games that they are due to play.
    pub fixtures: Vec<Fixture>,
    /// The tournaments that have not started, and that they have not entered.
    pub unentered: Vec<Id>,
    /// Their games at one screen that wait to be confirmed.
    pub reports: Vec<Report>,
    /// The running games.
    pub games: Vec<Running>,
    /// The last games that an organiser has ended.
    pub overruled: Vec<Id>,
    /// Who is here and queues for "winner stays on".
    pub queue: Vec<Id>,
    /// The open tournaments and the last of the others, the newest first.
    pub tournaments: Vec<Summary>,
}

/// A game that a tournament or the queue has for a member.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Fixture {
    /// What it is played for.
    pub occasion: Occasion,
    /// Against whom.
    pub opponent: Id,
    /// Whether the member places the first stone.
    pub opens: bool,
    /// Its round, from 1, or 0 in the queue.
    pub round: usize,
    /// By when it has to begin, in a tournament that runs over days.
    pub due: Option<Millis>,
}

/// The stones of a running game.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Board {
    /// The game.
    pub game: Id,
    /// The number of lines.
    pub size: u8,
    /// Black's points and White's, such as `h8 i9`.
    pub stones: [String; 2],
    /// The last stone's point, or nothing.
    pub last: String,
}

impl Board {
    /// As it stands at a table.
    pub fn of(table: &Table) -> Self {
        let record = table.game().record();
        let position = record.position_at(record.head());
        let points = |color| {
            gobang_i18n::spaced(position.stones().filter(|it| it.1 == color).map(|it| it.0))
        };
        Self {
            game: table.id(),
            size: record.setup().size.get(),
            stones: Color::ALL.map(points),
            last: gobang_i18n::spaced(record.move_at(record.head()).and_then(|it| it.point())),
        }
    }
}

impl Club {
    /// Everyone whom some member's room may name, besides the ladder.
    pub fn mentions(&self, present: &BTreeSet<Id>) -> BTreeSet<Id> {
        let players = self.games.iter().flat_map(|it| it.players);
        let reporters = self.reports.iter().flat_map(|it| it.game.players);
        let challenged = self.challenges.iter().filter_map(|it| it.to);
        let entrants = self.tournaments.iter().flat_map(|it| it.entrants()).map(|it| it.id);
        present
            .iter()
            .copied()
            .chain(players)
            .chain(reporters)
            .chain(challenged)
            .chain(entrants)
            .collect()
    }

    /// A member's room, but for the members, the ladder and the list of tournaments.
    pub fn room_of(&self, you: Id, revision: u64, moment: Moment) -> Room {
        let is_offered = |it: &Challenge| {
            it.to.is_none_or(|to| to == you)
                && !it.is_declined
                && moment.present.contains(&it.from)
                && !self.is_playing(you)
        };
        let is_shown =
            |it: &&Challenge| (it.from == you || is_offered(it)) && self.is_live(it, moment);
        let challenges: Vec<_> = self.challenges.iter().filter(is_shown).copied().collect();
        let own = challenges.iter().find(|it| it.from == you);
        Room {
            revision,
            name: self.name.clone(),
            link: self.link,
            terms: self.terms,
            you,
            members: Vec::new(),
            present: moment.present.iter().copied().collect(),
            ladder: Vec::new(),
            no_show_at: own.and_then(|own| self.no_show_at(own, moment)),
            challenges,
            fixtures: self.fixtures(you, moment),
            unentered: self
                .tournaments
                .iter()
                .filter(|it| it.started_at().is_none() && it.player(you).is_none())
                .map(|it| it.id)
                .collect(),
            reports: self
                .reports
                .iter()
                .filter(|it| it.game.players.contains(&you))
                .cloned()
                .collect(),
            games: self.games.clone(),
            overruled: self.overruled.clone(),
            queue: self.queue.iter().filter(|it| moment.present.contains(it)).copied().collect(),
            tournaments: Vec::new(),
        }
    }
}

impl Room {
    /// Someone whom it names.
    pub fn member(&self, id: Id) -> Option<&Member> {
        self.members.iter().find(|member| member.id == id)
    }

    /// Whether the member who is looking is an organiser.
    pub fn is_organiser(&self) -> bool {
        self.member(self.you).is_some_and(|you| you.is_organiser)
    }

    /// The game that someone is playing.
    pub fn game_of(&self, member: Id) -> Option<&Running> {
        self.games.iter().find(|game| game.players.contains(&member))
    }

    /// The challenge of the member who is looking.
    pub fn own_challenge(&self) -> Option<&Challenge> {
        self.challenges.iter().find(|it| it.from == self.you)
    }
}
