//! Who plays. Correcting a name and seating another person are different acts.

use gobang_session::{Card, Match, PlayerId};

use super::{Announcement, Change, LiveAction, Notice, State};

#[derive(Debug)]
pub enum Naming {
    /// A name was typed on a card.
    Typed(Card, String),
    /// The answers to the question about it.
    SamePerson,
    AnotherPlayer,
    /// The name was the opponent's: the two begin a game with each other's colours.
    Exchange,
    Cancel,
    /// A known player takes a card.
    Seat(Card, PlayerId),
    /// The first of these players is the second.
    Merge(PlayerId, PlayerId),
}

impl State {
    /// The typed name that has to be asked about, and its card.
    pub fn name_in_question(&self) -> Option<(Card, &str)> {
        Card::ALL
            .into_iter()
            .find_map(|card| Some((card, self.typed_names[card as usize].as_deref()?)))
    }

    /// Whether a card can go to another player. A game that is only looked at keeps its own.
    pub fn can_seat(&self) -> bool {
        self.is_at_home() || self.game.is_by_link() && self.game.session.ending().is_none()
    }

    /// Who has a card, or 0 for the computer: whoever made room for it is free to take the other.
    pub fn player(&self, card: Card) -> PlayerId {
        let seat = self.game.seat(card);
        let is_person = self.game.session.controller(seat).level().is_none();
        if is_person { self.game.players[seat as usize] } else { 0 }
    }

    fn label(&self, card: Card) -> &str {
        self.record().name(self.game.seat(card)).trim()
    }

    pub(super) fn name(&mut self, naming: Naming) {
        let asked = self.name_in_question().map(|(card, name)| (card, name.to_owned()));
        match (naming, asked) {
            _ if self.board.is_loading => {}
            (Naming::Typed(card, name), _) if self.table_on_board().is_some() => {
                if self.is_here(self.game.seat(card)) && name.trim() != self.label(card) {
                    self.handle_live(LiveAction::Rename(name));
                }
            }
            (Naming::Typed(card, name), _) => self.take_typed(card, name.trim()),
            (Naming::SamePerson, Some((card, name))) => self.correct(card, &name),
            (Naming::AnotherPlayer, Some((card, name))) => self.seat_by_name(card, &name),
            (Naming::Exchange, Some(_)) => self.exchange_colors(),
            (Naming::Cancel, Some((card, _))) => self.typed_names[card as usize] = None,
            (Naming::Seat(card, player), _) => self.seat(card, player),
            (Naming::Merge(from, into), _) => self.merge_players(from, into),
            (_, None) => {}
        }
    }

    fn take_typed(&mut self, card: Card, name: &str) {
        self.typed_names[card as usize] = None;
        let has_result =
            self.game.session.ending().is_some() || self.score().is_some_and(|it| it != [0; 2]);
        let is_foreign = self.game.membership().is_none() && self.player(card) == 0;
        if name == self.label(card) || name.is_empty() && !self.can_seat() && !is_foreign {
        } else if is_foreign {
            self.game.session.label(self.game.seat(card), name);
            self.note_edit();
            self.store(Change::Stepped);
        } else if self.label(card).is_empty() && (!has_result || self.game.is_by_link()) {
            self.correct(card, name);
        } else {
            self.typed_names[card as usize] = Some(name.into());
        }
    }

    /// Changes what a card's player is called, in all their games.
    pub(super) fn correct(&mut self, card: Card, name: &str) {
        self.typed_names[card as usize] = None;
        let (old, opponent) = (self.player(card), self.player(!card));
        let known = self.roster.named(name).filter(|&known| known != opponent);
        if name.is_empty() {
            return;
        } else if known.is_some_and(|known| self.have_met(old, known)) {
            return self.notify(Notice::MergeOpponents);
        } else if known.is_some() || self.label(card).is_empty() {
            let fresh = self.new_id();
            let new = self.roster.player_called(name, opponent, fresh);
            self.roster.merge(old, new);
            self.game.players[self.game.seat(card) as usize] = new;
        } else {
            self.roster.rename(old, name);
        }
        self.roster.label(&mut self.game);
        self.store(Change::Stepped);
    }

    fn seat_by_name(&mut self, card: Card, name: &str) {
        let fresh = self.new_id();
        let player = self.roster.player_called(name, self.player(!card), fresh);
        self.seat(card, player);
    }

    /// Gives a card to someone else, who starts a new match. An unfinished game goes on in it.
    fn seat(&mut self, card: Card, player: PlayerId) {
        self.typed_names[card as usize] = None;
        if !self.can_seat() || player == self.player(card) {
            return;
        }
        if self.game.is_by_link() {
            // The score is the other desk's too, so it stays.
            self.relabel(card, player);
            return self.store(Change::Stepped);
        }
        let mut next = self.rematch(&self.home_match());
        next.players[card as usize].id = player;
        if self.game.session.ending().is_some() {
            self.start(next);
        } else {
            self.move_game_to(next);
            self.announcement = Some(Announcement::Seated);
        }
    }

    /// Takes the unfinished game of this tab's match into a new match, between that one's players.
    pub(super) fn move_game_to(&mut self, next: Match) {
        self.matches.iter_mut().for_each(|old| old.remove(self.game_id));
        for card in Card::ALL {
            self.relabel(card, next.players[card as usize].id);
        }
        next.admit(self.game_id, &mut self.game);
        self.set_home(next, self.game_id);
        self.store(Change::Stepped);
    }

    pub(super) fn relabel(&mut self, card: Card, player: PlayerId) {
        let seat = self.game.seat(card);
        self.game.players[seat as usize] = player;
        self.game.session.label(seat, "");
        self.roster.label(&mut self.game);
    }

    /// Whether two players have played each other, as far as the matches and the history at hand say.
    pub fn have_met(&self, one: PlayerId, other: PlayerId) -> bool {
        let is_present = |it: &&Match| it.id == self.home.of_match || it.games().next().is_some();
        let people =
            |it: &Match| it.players.map(|player| if player.computer == 0 { player.id } else { 0 });
        let on_board = Card::ALL.map(|card| self.player(card));
        let recent = self.matches.iter().filter(is_present).map(people).chain([on_board]);
        let listed = self.history.iter().flat_map(|history| history.opponents.iter().copied());
        let mut pairs =
            recent.chain(listed).map(|pair| pair.map(|id| self.roster.identify(id, "")));
        pairs.any(|pair| pair == [one, other] || pair == [other, one])
    }

    /// Whether the name in question is that of the player on the other card.
    pub fn names_the_opponent(&self) -> bool {
        self.name_in_question()
            .is_some_and(|(card, name)| !name.is_empty() && name == self.label(!card))
    }

    fn exchange_colors(&mut self) {
        self.typed_names = [None, None];
        let mut next = self.home_match();
        next.black = !next.black;
        self.start(next);
    }

    fn merge_players(&mut self, from: PlayerId, into: PlayerId) {
        let [old, new] = [from, into].map(|id| self.roster.name(id).unwrap_or_default().to_owned());
        if self.have_met(from, into) {
            self.notify(Notice::MergeOpponents);
        } else if from != into && !self.board.is_loading {
            self.roster.merge(from, into);
            self.roster.label(&mut self.game);
            self.store(Change::Shared);
            self.notify(Notice::Merged(old, new));
        }
    }
}
