//! What a club asks of the player, wherever on the page they are.

use gobang_club::tournament::Summary;
use gobang_club::{Challenge, Fixture, Occasion, Play, Report, Room, Running};
use gobang_i18n::{Key, Text, isolated};
use gobang_protocol::Id;
use gobang_record::Record;
use gobang_session::Millis;

use super::view::{FORMATS, name, occasion_text, occasion_with_round, terms_text};
use super::{Attended, ClubAction, ClubErrand, Clubs, Page};
use crate::state::{Dialog, State};

/// What a summons is about, so that one which was put off stays away.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Subject {
    Game(Id),
    Challenge(Id, Millis),
    Report(Id),
    /// The club, and its tournament.
    Entries(Id, Id),
    Ended(Id),
    Overruled(Id),
    /// With the opponent, and the player's last game.
    Fixture(Occasion, Id, Option<Id>),
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Summons {
    pub subject: Subject,
    pub words: Text,
    /// What the game is played for, and how.
    pub about: Text,
    /// The first is the main one, unless the player is only waiting.
    pub answers: Vec<(Key, Reply)>,
    pub is_waiting: bool,
    /// It is worth a sound, and the tab's title.
    pub calls: bool,
    club: Id,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Reply {
    Play(Play),
    Attend(Id),
    Review(Box<Record>),
    /// With the flag, the player enters it.
    Tournament(Id, bool),
    PutOff,
}

impl Summons {
    /// A declined challenge, or a report of the player's own, must not hide anything else.
    fn is_only_news(&self) -> bool {
        let is_declined = self.answers.iter().any(|answer| answer.0 == Key::Close);
        self.is_waiting && (is_declined || matches!(self.subject, Subject::Report(_)))
    }

    pub fn action(&self, reply: &Reply) -> ClubAction {
        match reply {
            Reply::Play(play) => ClubAction::Play(self.club, play.clone()),
            Reply::Attend(game) => ClubAction::Attend(self.club, *game),
            &Reply::Tournament(id, enters) => ClubAction::ToTournament(self.club, id, enters),
            Reply::Review(record) => ClubAction::Review(record.clone()),
            Reply::PutOff => ClubAction::Dismiss(self.subject),
        }
    }
}

const PUT_OFF: (Key, Reply) = (Key::NotNow, Reply::PutOff);

impl Clubs {
    /// The most pressing first.
    pub fn summonses(&self, state: &State) -> Vec<Summons> {
        let online = self.attended.iter().filter(|it| it.trouble.is_none());
        let callers = online.filter_map(|club| {
            Some(Caller { clubs: self, club, room: club.room.as_ref()?, state })
        });
        let mut all: Vec<_> = callers.flat_map(|caller| caller.all()).collect();
        all.retain(|it| !self.dismissed.contains(&it.subject) && (it.calls || !self.is_big));
        all.sort_by_key(|it| (!it.calls, it.is_only_news()));
        all
    }

    pub(super) fn dismiss(&mut self, state: &mut State, subject: Subject) {
        self.dismissed.push(subject);
        if let Subject::Entries(club, tournament) = subject
            && let Some(attended) = self.get_mut(club)
        {
            attended.membership.passed_over = Some(tournament);
            state.run_club(ClubErrand::Keep(attended.membership.clone()));
        }
    }
}

/// One club's summonses, for the page as it is.
struct Caller<'a> {
    clubs: &'a Clubs,
    club: &'a Attended,
    room: &'a Room,
    state: &'a State,
}

impl Caller<'_> {
    fn all(&self) -> Vec<Summons> {
        let (room, live) = (self.room, self.state.live.as_deref());
        if let Some(game) = room.game_of(room.you) {
            let is_elsewhere = live.is_none_or(|live| live.seat.table != game.id);
            return Vec::from_iter(is_elsewhere.then(|| self.game(game)));
        }
        let mut all: Vec<_> = room.challenges.iter().map(|it| self.challenge(it)).collect();
        if live.is_some_and(|it| it.client.card.and(it.client.table.turn()).is_some()) {
            // In a game outside the club, only what cannot wait is shown.
            all.retain(|it| it.calls || it.is_waiting);
        } else {
            all.extend(self.overruled());
            all.extend(room.reports.iter().map(|it| self.report(it)));
            all.extend(room.fixtures.iter().filter_map(|it| self.fixture(it)));
            all.extend(room.tournaments.iter().filter_map(|it| self.tournament(it)));
        }
        all
    }

    fn summons(&self, subject: Subject, (words, answers): Said, about: Text) -> Summons {
        let origin =
            (self.clubs.attended.len() > 1).then(|| isolated(self.room.name.as_str()).into());
        let (about, club) =
            (Text::list([origin.unwrap_or_default(), about]), self.club.membership.club);
        Summons { subject, words, about, answers, is_waiting: false, calls: false, club }
    }

    fn page_on_view(&self) -> Option<Page> {
        (self.state.dialog == Some(Dialog::Club)).then_some(self.clubs.page)
    }

    fn game(&self, game: &Running) -> Summons {
        let opponent = game.opponent_of(self.room.you);
        let words = Key::GameHasBegun.with("name", name(self.room, opponent));
        let said = (words, vec![(Key::GoToGame, Reply::Attend(game.id)), PUT_OFF]);
        let about = occasion_text(self.room, game.occasion);
        Summons { calls: true, ..self.summons(Subject::Game(game.id), said, about) }
    }

    /// A notice would go when the board hears of the end, which may be before this or after.
    fn overruled(&self) -> Option<Summons> {
        let table = self.state.table_on_board()?.seat.table;
        let said = (Key::GameOverruled.into(), vec![(Key::Close, Reply::PutOff)]);
        self.room
            .overruled
            .contains(&table)
            .then(|| self.summons(Subject::Overruled(table), said, Text::default()))
    }

    fn challenge(&self, challenge: &Challenge) -> Summons {
        let (room, &Challenge { from, to, occasion, at, .. }) = (self.room, challenge);
        let is_waiting = from == room.you;
        let said = if is_waiting {
            awaited(room, challenge, self.club.time)
        } else {
            offered(room, challenge)
        };
        let is_timed = room.fixtures.iter().any(|it| it.occasion == occasion && it.due.is_none());
        let more = match occasion {
            Occasion::Rated | Occasion::Friendly => terms_text(room.terms),
            Occasion::Queue => Key::QueueWait.into(),
            Occasion::Tournament(_) if is_timed => Key::TournamentWait.into(),
            Occasion::Tournament(_) => Text::default(),
        };
        let about = Text::list([occasion_text(room, occasion), more]);
        let calls = !is_waiting && to.is_some();
        Summons { is_waiting, calls, ..self.summons(Subject::Challenge(from, at), said, about) }
    }

    fn report(&self, report: &Report) -> Summons {
        let (said, about) =
            (reported(self.room, report), occasion_text(self.room, report.game.occasion));
        let is_waiting = report.by == self.room.you;
        Summons { is_waiting, ..self.summons(Subject::Report(report.game.id), said, about) }
    }

    /// One that has days to run is no reason to interrupt.
    fn fixture(&self, fixture: &Fixture) -> Option<Summons> {
        let &Fixture { occasion, opponent, due, .. } = fixture;
        let is_listed = matches!(self.page_on_view(), Some(Page::Room | Page::Tournament(_)));
        let is_asked = self.room.challenges.iter().any(|it| it.occasion == occasion);
        (due.is_none() && !is_listed && !is_asked).then(|| {
            let subject =
                Subject::Fixture(occasion, opponent, self.clubs.last_game.map(|it| it.id));
            let words = Key::YouAreUp.with("name", name(self.room, opponent));
            let play = (Key::PlayNow, Reply::Play(Play::Challenge(Some(opponent), occasion)));
            self.summons(
                subject,
                (words, vec![play, PUT_OFF]),
                occasion_with_round(self.room, fixture),
            )
        })
    }

    /// That it takes entries, or has ended.
    fn tournament(&self, summary: &Summary) -> Option<Summons> {
        let (id, membership) = (summary.id, &self.club.membership);
        let (subject, words, label) = match summary.is_over {
            _ if self.page_on_view() == Some(Page::Tournament(id)) => return None,
            true if self.clubs.ended.contains(&id) => {
                (Subject::Ended(id), Key::HasEnded, Key::SeePodium)
            }
            false if self.room.unentered.contains(&id) && membership.passed_over < Some(id) => {
                (Subject::Entries(membership.club, id), Key::TakesEntries, Key::EnterTournament)
            }
            _ => return None,
        };
        let answers = vec![(label, Reply::Tournament(id, !summary.is_over)), PUT_OFF];
        let said = (words.with("name", isolated(summary.name.as_str())), answers);
        Some(self.summons(subject, said, FORMATS[summary.format as usize].1.into()))
    }
}

/// A summons's words, and its answers.
type Said = (Text, Vec<(Key, Reply)>);

fn offered(room: &Room, challenge: &Challenge) -> Said {
    let Challenge { from, to, occasion, .. } = *challenge;
    let (words, no) = match (to, occasion) {
        (None, _) => (Key::AsksAnyone, PUT_OFF),
        (_, Occasion::Tournament(_)) => (Key::ReadyToPlay, PUT_OFF),
        (_, Occasion::Queue) => {
            (Key::ReadyToPlay, (Key::LeaveQueue, Reply::Play(Play::Decline(from))))
        }
        _ => (Key::ChallengesYou, (Key::Decline, Reply::Play(Play::Decline(from)))),
    };
    let yes = (Key::Accept, Reply::Play(Play::Challenge(Some(from), occasion)));
    (words.with("name", name(room, from)), vec![yes, no])
}

fn awaited(room: &Room, challenge: &Challenge, time: Millis) -> Said {
    let withdraw = |label| (label, Reply::Play(Play::Withdraw));
    let Some(opponent) = challenge.to.map(|it| name(room, it)) else {
        return (Key::AwaitingAnyone.into(), vec![withdraw(Key::Cancel)]);
    };
    let claim =
        if challenge.occasion == Occasion::Queue { Key::SkipNoShow } else { Key::ClaimNoShow };
    let claim =
        room.no_show_at.filter(|&it| it <= time).map(|_| (claim, Reply::Play(Play::NoShow)));
    match challenge.is_declined && room.no_show_at.is_none() {
        true => (Key::HasDeclined.with("name", opponent), vec![withdraw(Key::Close)]),
        false => {
            let answers = claim.into_iter().chain([withdraw(Key::Cancel)]);
            (Key::AwaitingAnswer.with("name", opponent), answers.collect())
        }
    }
}

fn reported(room: &Room, Report { by, game }: &Report) -> Said {
    let answer = |label, is_true| (label, Reply::Play(Play::Confirm(game.id, is_true)));
    let (words, answers) = match game.is_won_by(*by) {
        _ if *by == room.you => (Key::AwaitingConfirmation, vec![answer(Key::Cancel, false)]),
        is_won => (
            is_won.map_or(Key::ReportsDraw, |it| {
                if it { Key::ReportsOwnWin } else { Key::ReportsOwnLoss }
            }),
            vec![answer(Key::Confirm, true), answer(Key::Reject, false)],
        ),
    };
    let words = words.with("name", name(room, game.opponent_of(room.you)));
    let [black, white] = game.players.map(|id| room.member(id).map_or("", |it| it.name.as_str()));
    let record = game.record([black, white]).filter(|_| *by != room.you);
    let review = record.map(|record| (Key::Review, Reply::Review(record.into())));
    (words, answers.into_iter().chain(review).chain([PUT_OFF]).collect())
}
