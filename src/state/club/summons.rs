//! What a club asks of the player, wherever on the page they are.

use gobang_club::tournament::Summary;
use gobang_club::{Challenge, Occasion, Play, Report, Room};
use gobang_i18n::{Key, Text, isolated};
use gobang_protocol::Id;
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
    /// With the flag, the player enters it.
    Tournament(Id, bool),
    PutOff,
}

impl Summons {
    /// A declined challenge, or a report of the player's own, must not hide anything else.
    fn is_only_news(&self) -> bool {
        let is_declined = self.answers.iter().any(|answer| answer.0 == Key::Close);
        is_declined || self.is_waiting && matches!(self.subject, Subject::Report(_))
    }

    pub fn action(&self, reply: &Reply) -> ClubAction {
        match reply {
            Reply::Play(play) => ClubAction::Play(self.club, play.clone()),
            Reply::Attend(game) => ClubAction::Attend(self.club, *game),
            &Reply::Tournament(id, enters) => ClubAction::ToTournament(self.club, id, enters),
            Reply::PutOff => ClubAction::Dismiss(self.subject),
        }
    }
}

const PUT_OFF: (Key, Reply) = (Key::NotNow, Reply::PutOff);

impl Clubs {
    /// The most pressing first.
    pub fn summonses(&self, state: &State) -> Vec<Summons> {
        let online = self.attended.iter().filter(|it| it.trouble.is_none() && !self.is_big);
        let mut all: Vec<_> = online.flat_map(|club| self.summonses_of(club, state)).collect();
        all.retain(|it| !self.dismissed.contains(&it.subject));
        all.sort_by_key(|it| (!it.calls, it.is_only_news()));
        all
    }

    fn summonses_of(&self, club: &Attended, state: &State) -> Vec<Summons> {
        let Some(room) = &club.room else { return Vec::new() };
        let summons = |subject, words, about: Text, answers| {
            let origin = (self.attended.len() > 1).then(|| isolated(room.name.as_str()).into());
            let (about, club) =
                (Text::list([origin.unwrap_or_default(), about]), club.membership.club);
            Summons { subject, words, about, answers, is_waiting: false, calls: false, club }
        };
        if let Some(game) = room.game_of(room.you) {
            let opponent = game.players[usize::from(game.players[0] == room.you)];
            let words = Key::GameHasBegun.with("name", name(room, opponent));
            let answers = vec![(Key::GoToGame, Reply::Attend(game.id)), PUT_OFF];
            let begun =
                summons(Subject::Game(game.id), words, occasion_text(room, game.occasion), answers);
            let is_there = state.live.as_ref().is_some_and(|live| live.seat.table == game.id);
            return Vec::from_iter((!is_there).then_some(Summons { calls: true, ..begun }));
        }
        let is_busy = state
            .live
            .as_ref()
            .is_some_and(|it| it.client.card.and(it.client.table.turn()).is_some());
        let mut all = Vec::new();
        for challenge in
            room.challenges.iter().filter(|it| it.to.is_some() || it.from == room.you || !is_busy)
        {
            let is_waiting = challenge.from == room.you;
            let (words, answers) = if is_waiting {
                awaited(room, challenge, club.time)
            } else {
                offered(room, challenge)
            };
            let is_timed = room
                .fixtures
                .iter()
                .any(|it| it.occasion == challenge.occasion && it.due.is_none());
            let more = match challenge.occasion {
                Occasion::Rated | Occasion::Friendly => terms_text(room.terms),
                Occasion::Queue => Key::QueueWait.into(),
                Occasion::Tournament(_) if is_timed => Key::TournamentWait.into(),
                Occasion::Tournament(_) => Text::default(),
            };
            let about = [occasion_text(room, challenge.occasion), more];
            let made = summons(
                Subject::Challenge(challenge.from, challenge.at),
                words,
                Text::list(about),
                answers,
            );
            all.push(Summons { is_waiting, calls: !is_waiting && challenge.to.is_some(), ..made });
        }
        for report in room.reports.iter().filter(|_| !is_busy) {
            let (words, answers) = reported(room, report);
            let made = summons(
                Subject::Report(report.game.id),
                words,
                occasion_text(room, report.game.occasion),
                answers,
            );
            all.push(Summons { is_waiting: report.by == room.you, ..made });
        }
        // These pages list them.
        let is_listed = state.dialog == Some(Dialog::Club)
            && matches!(self.page, Page::Room | Page::Tournament(_));
        let is_asked = |occasion| room.challenges.iter().any(|it| it.occasion == occasion);
        for fixture in room.fixtures.iter().filter(|it| it.due.is_none() && !is_asked(it.occasion))
        {
            let subject = Subject::Fixture(
                fixture.occasion,
                fixture.opponent,
                self.last_game.map(|it| it.id),
            );
            let play = Reply::Play(Play::Challenge(Some(fixture.opponent), fixture.occasion));
            let words = Key::YouAreUp.with("name", name(room, fixture.opponent));
            let about = occasion_with_round(room, fixture);
            all.extend(
                (!is_listed && !is_busy)
                    .then(|| summons(subject, words, about, vec![(Key::PlayNow, play), PUT_OFF])),
            );
        }
        let is_unseen = |it: &&Summary| {
            !is_busy && (state.dialog, self.page) != (Some(Dialog::Club), Page::Tournament(it.id))
        };
        for tournament in room
            .tournaments
            .iter()
            .filter(|it| it.is_over && self.ended.contains(&it.id) && !is_busy)
        {
            let words = Key::HasEnded.with("name", isolated(tournament.name.as_str()));
            let answers = vec![(Key::SeePodium, Reply::Tournament(tournament.id, false)), PUT_OFF];
            all.push(summons(Subject::Ended(tournament.id), words, Text::default(), answers));
        }
        let is_news = |it: &&Summary| {
            room.unentered.contains(&it.id) && club.membership.passed_over < Some(it.id)
        };
        for tournament in room.tournaments.iter().filter(is_news).filter(is_unseen) {
            let words = Key::TakesEntries.with("name", isolated(tournament.name.as_str()));
            let answers =
                vec![(Key::EnterTournament, Reply::Tournament(tournament.id, true)), PUT_OFF];
            let about = FORMATS[tournament.format as usize].1.into();
            all.push(summons(
                Subject::Entries(club.membership.club, tournament.id),
                words,
                about,
                answers,
            ));
        }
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
    (words, answers.into_iter().chain([PUT_OFF]).collect())
}
