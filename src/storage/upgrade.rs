//! Makes a match of what the first release stored. That kept the score in each game's tags, and
//! while another record was on the board, an empty game of the match in the settings.

use gobang_library::Roster;
use gobang_library::stored::{self, HOME, MATCHES, PLAYERS, SETTINGS, game_key};
use gobang_record::save;
use gobang_session::{Card, Game, GameId, Match};
use serde::Deserialize;

use super::{Storage, Tab};
use crate::state::Home;

#[derive(Default, Deserialize)]
#[serde(default)]
struct OldSettings {
    kept_match: String,
    /// When the game began that was on the board as a visitor, though it was played here.
    visitor: Option<u64>,
    /// By card, the names of those whose seats the computer had taken.
    absent: [String; 2],
}

fn earlier_wins(game: &Game) -> [u8; 2] {
    Match::of_game(0, game).score()
}

/// Whether `game` is one that the same players had, and that ended at `score`.
fn leads_to(game: &Game, later: &Game, score: [u8; 2]) -> bool {
    let mut after = Match::of_game(0, game);
    after.record(0, game.scorer());
    let is_same = |card: Card| {
        let player = |game: &Game| {
            let seat = game.seat(card);
            game.session.controller(seat).level().ok_or_else(|| game.record().name(seat).to_owned())
        };
        player(game) == player(later)
    };
    game.counts() && after.score() == score && Card::ALL.into_iter().all(is_same)
}

impl Storage {
    /// A stored game that is part of no match of this release.
    fn old_game(&self, id: GameId) -> Option<Game> {
        let game = Game::from(save::read(self.store.get(&game_key(id))?.as_bytes()).ok()?);
        game.membership().is_some_and(|membership| membership.id.is_none()).then_some(game)
    }

    /// Gives a tab of the first release its home.
    pub fn upgrade(&mut self, tab: Tab) -> Tab {
        let (shown, home) = self.find(tab);
        Tab { home: home.or_else(|| self.home_for(shown?)), ..tab }
    }

    fn home_for(&mut self, shown: GameId) -> Option<Home> {
        let old: OldSettings = self.store.value(SETTINGS);
        let is_visitor =
            |game: &Game| old.visitor.is_some() && game.identity.started == old.visitor;
        let present = self.old_game(shown).filter(|game| !is_visitor(game));
        if let Some(home) = self.stored_home().filter(|_| present.is_none()) {
            // Another tab has been here first.
            return Some(home);
        }
        let kept = || Game::from(save::read(old.kept_match.as_bytes()).unwrap_or_default());
        let mut last = present.clone().unwrap_or_else(kept);
        let mut games: Vec<_> = present.map(|game| (shown, game)).into_iter().collect();

        // The games that make up the score, as far as they are at hand.
        let mut score = earlier_wins(&last);
        for id in self.order.games().rev().filter(|&id| id != shown) {
            if score == [0; 2] && !games.is_empty() {
                break;
            }
            if let Some(game) = self.old_game(id).filter(|game| leads_to(game, &last, score)) {
                score = earlier_wins(&game);
                games.push((id, game));
            }
        }

        let mut roster: Roster = self.store.value(PLAYERS);
        for card in Card::ALL {
            let seat = last.seat(card);
            let is_computer = last.session.controller(seat).level().is_some();
            let name =
                if is_computer { &old.absent[card as usize] } else { last.record().name(seat) };
            let opponent = last.players[!seat as usize];
            last.players[seat as usize] =
                roster.player_called(name.trim(), opponent, (self.new_id)());
        }
        let mut new = Match::of_game((self.new_id)(), games.last().map_or(&last, |(_, game)| game));
        new.follow(&last);
        let home =
            Home { of_match: new.id, game: games.first().map_or_else(self.new_id, |(id, _)| *id) };
        for (id, mut game) in games.into_iter().rev() {
            game.players =
                [game.first_card, !game.first_card].map(|card| new.players[card as usize].id);
            new.admit(id, &mut game);
            game.identity.started.inspect(|_| new.record(id, game.scorer()));
            self.store.set(&game_key(id), save::write(&game.into_record()));
        }
        let mut matches: Vec<Match> = self.store.value(MATCHES);
        matches.push(new);
        self.store.set(PLAYERS, stored::write_value(&roster));
        self.store.set(MATCHES, stored::write_value(&matches));
        self.store.set(HOME, home.to_string());
        Some(home)
    }
}
