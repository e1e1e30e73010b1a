//! Handicaps in the page: choosing one, suggesting one, and the aids that are the page's to give.

use gobang_coach::Slip;
use gobang_i18n::{Key, Text, computer_name, shortened};
use gobang_library::handicap_text;
use gobang_rules::{Move, Point};
use gobang_session::{Act, Aid, Card, Controller, Handicap, PARTNER};

use super::{Action, LiveAction, Notice, State, view};

/// A handicap is suggested after so many losses running, and after each as many again.
const LOSSES: usize = 3;

#[derive(Debug)]
pub enum HandicapAction {
    /// The match goes on with this handicap.
    Set(Option<Handicap>),
    /// A player who is to be warned has chosen this point.
    Check(Point),
}

impl State {
    pub(super) fn handle_handicap(&mut self, action: HandicapAction) {
        match action {
            HandicapAction::Set(handicap) if self.table_on_board().is_some() => {
                self.close_dialog();
                self.use_feature(Action::Live(LiveAction::Handicap(handicap)));
            }
            HandicapAction::Set(handicap) => {
                let mut next = self.home_match();
                next.terms = next.terms.with_handicap(handicap);
                if self.is_at_home() && self.game.session.ending().is_some() {
                    self.pass_opening(&mut next);
                }
                self.close_dialog();
                self.start(next);
            }
            HandicapAction::Check(point) => {
                match Slip::of(&self.board.position, Move::Place(point)) {
                    Some(Slip::IgnoredFour) => {
                        self.notify(Notice::IgnoresFour(point, !self.board.position.to_move()))
                    }
                    _ => self.play(Move::Place(point)),
                }
            }
        }
    }

    /// A live match takes another handicap between its games. Play by link and tournaments take none.
    pub(super) fn can_set_handicap(&self) -> bool {
        match self.table_on_board() {
            Some(live) => {
                live.client.card.is_some()
                    && live.client.table.club().is_none()
                    && self.game.session.ending().is_some()
            }
            None => !self.game.is_by_link() && self.tournament_game != Some(self.game_id),
        }
    }

    /// The handicap of the match's next game.
    pub fn next_handicap(&self) -> Option<Handicap> {
        self.table_on_board()
            .map_or_else(|| self.home_match().terms, |live| live.client.table.setting().terms)
            .handicap
    }

    /// The players of that game, by card, and whether each is a person.
    pub fn next_players(&self) -> [(Text, bool); 2] {
        let home = self.home_match();
        Card::ALL.map(|card| match (self.table_on_board(), home.players[card as usize]) {
            (Some(live), _) => (live.player(card), true),
            (None, player) if player.computer > 0 => (computer_name(player.computer), false),
            (None, player) => {
                let name = self.roster.name(player.id).map(|name| shortened(name).into());
                (name.unwrap_or(Key::Player.with("number", card as u8 + 1)), true)
            }
        })
    }

    /// The line about the handicap, under the board.
    pub fn handicap_line(&self) -> Text {
        let words = |it: Handicap| handicap_text(it, view::player(self, self.game.seat(it.card)));
        let (own, session) = (self.game.handicap(), &self.game.session);
        match own {
            _ if self.table_on_board().is_some() && self.next_handicap() != own => {
                Key::HandicapNext
                    .with("handicap", self.next_handicap().map_or(Key::NoHandicap.into(), words))
            }
            Some(it) if matches!(it.aid, Aid::Hints | Aid::Undos) => {
                let left = session.aids_left(self.game.seat(it.card), it.aid);
                Key::HandicapLeft.with("handicap", words(it)).with("count", left)
            }
            _ => own.map(words).unwrap_or_default(),
        }
    }

    /// Uses one of the handicap's hints, unless this position has had one.
    pub(super) fn pay_for_hint(&mut self) {
        if self.rations_hints() && !std::mem::replace(&mut self.board.has_had_hint, true) {
            self.game.session.turn().map(|seat| self.act(seat, Act::Hint));
        }
    }

    pub(super) fn suggest_handicap(&mut self) {
        self.score_game();
        let run = match self.table_on_board() {
            Some(live) => live.client.table.losing_run(),
            None => {
                self.match_of_game().filter(|_| self.is_at_home()).and_then(|it| it.losing_run())
            }
        };
        let Some((card, losses)) = run.filter(|&(card, _)| self.game.scorer() == Some(!card))
        else {
            return;
        };
        let (seat, session) = (self.game.seat(card), &self.game.session);
        let is_uneven = session.controller(seat).level().is_none()
            && session.controller(!seat) != Controller::Computer(PARTNER);
        if losses.is_multiple_of(LOSSES)
            && is_uneven
            && self.game.handicap().is_none()
            && self.can_set_handicap()
        {
            let words = Key::SuggestHandicap.with("name", view::player(self, seat));
            self.notify(Notice::SuggestHandicap(words));
        }
    }

    /// Who seems to need a handicap: whoever has one, plays the computer, or is behind.
    pub fn weaker_card(&self) -> Card {
        let score = self.table_on_board().and(self.score()).unwrap_or(self.home_match().score());
        let behind = if score[0] < score[1] { Card::First } else { Card::Second };
        match self.next_players().map(|(_, is_person)| is_person) {
            _ if self.next_handicap().is_some() => {
                self.next_handicap().map_or(behind, |it| it.card)
            }
            [true, false] => Card::First,
            [false, true] => Card::Second,
            _ => behind,
        }
    }
}
