use gobang_i18n::{Key, Text, shortened};
use gobang_record::{Decision, Seat};
use gobang_rules::{Color, Move};
use gobang_session::{Act, Aid, Card, Demand, Offer, Opening};

use super::{decision_text, player};
use crate::state::{Action, Coach, Command, Dialog, Halt, Naming, State};

/// A question for the people at the screen, with the labels of its answers.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Prompt {
    pub question: Text,
    pub answers: Vec<Answer>,
    /// It is for the player on the far side of a table-top layout.
    pub is_far: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Answer {
    pub label: Key,
    /// It is drawn as one of the main answers.
    pub is_strong: bool,
    /// Without an act, it is an answer about a name.
    act: Option<(Seat, Act)>,
}

impl Answer {
    pub fn words(self) -> Text {
        match self.act {
            Some((_, Act::Play(play))) => play.into(),
            Some((_, Act::Choose(Decision::Declare(count)))) if self.label == Key::Declare => {
                count.into()
            }
            Some((_, Act::Choose(Decision::Declare(count)))) => {
                Key::OfferInstead.with("count", count)
            }
            Some((_, Act::Choose(decision))) => decision_text(decision),
            _ => self.label.into(),
        }
    }

    pub fn action(self) -> Action {
        match (self.act, self.label) {
            (Some((seat, act)), _) => Action::Act(seat, act),
            (None, Key::SamePerson) => Action::Name(Naming::SamePerson),
            (None, Key::AnotherPlayer) => Action::Name(Naming::AnotherPlayer),
            (None, Key::ExchangeColors) => Action::Name(Naming::Exchange),
            (None, _) => Action::Name(Naming::Cancel),
        }
    }
}

/// What the opening asks of someone at this screen.
fn demand_here(state: &State) -> Option<(Seat, Demand)> {
    let has_begun = !state.table_on_board().is_some_and(|live| live.awaits_friend());
    let session = &state.game.session;
    session
        .turn()
        .filter(|&seat| has_begun && state.is_at_head() && state.is_here(seat))
        .zip(session.demand())
}

/// Whose offer stands. The computer answers one without being asked on the screen.
fn offerer(state: &State) -> Option<Seat> {
    let (seat, _) = state.game.session.offer().filter(|_| state.is_ready())?;
    if state.table_on_board().is_some_and(|live| !live.client.pending.is_empty()) {
        return None;
    }
    (state.is_here(!seat) || state.is_here(seat) && !state.game.session.has_computer())
        .then_some(seat)
}

impl Prompt {
    /// Whether there is one for the [opening](Self::opening) or a [draw](Self::draw).
    pub fn is_about_the_game(state: &State) -> bool {
        demand_here(state).is_some() || offerer(state).is_some()
    }

    /// What the opening asks for. It counts no stones, so it is not spoken again at each one.
    pub fn opening(state: &State) -> Option<Self> {
        let ((seat, demand), record) = (demand_here(state)?, state.record());
        let (color, is_swap2) = (state.game.session.to_move(), record.opening() == Opening::Swap2);
        let choose = |decisions: Vec<Decision>| decisions.into_iter().map(Act::Choose).collect();
        let (key, count, acts): (Key, u8, Vec<Act>) = match demand {
            Demand::Place { stones: 3, .. } if is_swap2 => (Key::PlaceThree, 0, Vec::new()),
            Demand::Place { stones: 3, .. } => (Key::PlaceOpening, 0, Vec::new()),
            Demand::Place { stones: 2, .. } => (Key::PlaceTwo, 0, Vec::new()),
            Demand::Place { reach: Some(reach), .. } => {
                (Key::PlaceWithin, 2 * reach + 1, Vec::new())
            }
            Demand::Swap(other) => (
                Key::ChooseColor,
                0,
                choose(Color::ALL.map(Decision::Take).into_iter().chain(other).collect()),
            ),
            Demand::Declare(least, most) => {
                (Key::Declare, 0, choose((least..=most).map(Decision::Declare).collect()))
            }
            Demand::Offer { left, count } if left < count => (Key::OfferMore, left, Vec::new()),
            Demand::Offer { count, .. } => (Key::OfferFifths, count, Vec::new()),
            Demand::Pick => {
                (Key::PickFifth, 0, record.offers().map(|it| Act::Play(Move::Place(it))).collect())
            }
            _ => (Key::PlaceOne, 0, Vec::new()),
        };
        let declared = record.decisions().iter().find_map(|made| match (made.1, demand) {
            (Decision::Declare(count), Demand::Swap(_) | Demand::Place { .. }) => {
                Some(Key::Declared.with("count", count))
            }
            _ => None,
        });
        let question =
            key.with("name", player(state, seat)).with("color", color).with("count", count);
        let answer = |act| Answer { label: key, is_strong: false, act: Some((seat, act)) };
        Some(Self {
            question: Text::sentences([question, declared.unwrap_or_default()]),
            answers: acts.into_iter().map(answer).collect(),
            is_far: false,
        })
    }

    /// An offer of a draw, or a request to undo.
    pub fn draw(state: &State) -> Option<Self> {
        let seat = offerer(state)?;
        let answer = |label, seat, act| Answer {
            label,
            is_strong: act == Act::Accept,
            act: Some((seat, act)),
        };
        let answers = match state.is_here(!seat) {
            true => vec![
                answer(Key::Accept, !seat, Act::Accept),
                answer(Key::Decline, !seat, Act::Decline),
            ],
            false => vec![answer(Key::Withdraw, seat, Act::Withdraw)],
        };
        let is_undo = state.game.session.offer() == Some((seat, Offer::Undo));
        let question = match (is_undo, state.is_here(!seat)) {
            (true, false) => Key::YouAskUndo.into(),
            (true, true) => Key::AsksUndo.with("name", player(state, seat)),
            (false, false) => Key::YouOfferDraw.into(),
            (false, true) => Key::OffersDraw.with("name", player(state, seat)),
        };
        Some(Self { question, answers, is_far: state.game.card(seat) == Card::First })
    }

    /// Whether a typed name corrects the old one, or is someone else's.
    pub fn naming(state: &State) -> Option<Self> {
        let (card, name) = state.name_in_question()?;
        let is_opponent = state.names_the_opponent();
        let key = match state.roster.named(name) {
            _ if is_opponent => Key::NamingOpponent,
            _ if !state.can_seat() => Key::NamingCorrect,
            Some(known) if known != state.player(!card) => Key::NamingKnown,
            _ => Key::Naming,
        };
        let new = if name.is_empty() {
            Key::Player.with("number", card as u8 + 1)
        } else {
            shortened(name).into()
        };
        let labels = [
            (Key::SamePerson, !name.is_empty() && !is_opponent),
            (Key::AnotherPlayer, state.can_seat() && !is_opponent),
            (Key::ExchangeColors, is_opponent && state.is_at_home() && !state.game.is_by_link()),
            (Key::Cancel, true),
        ];
        let answer = |(label, _)| Answer { label, is_strong: false, act: None };
        Some(Self {
            question: key.with("old", player(state, state.game.seat(card))).with("new", new),
            answers: labels.into_iter().filter(|label| label.1).map(answer).collect(),
            is_far: false,
        })
    }
}

/// What the page says while the match's game is not on the board. A game by link is no detour for
/// someone who has nothing to go back to, and an exercise has a cross of its own.
pub fn elsewhere(state: &State) -> Option<Key> {
    let is_detour = !state.game.is_by_link() || state.has_home_begun();
    let is_live = state.live.is_some() || state.is_playing_live();
    match &state.game {
        _ if state.editor.is_some() => None,
        _ if state.board.sparring.is_some() => Some(Key::ElsewhereTry),
        game if state.is_at_home() || !is_detour || is_live || game.attempt().is_some() => None,
        game if game.is_by_link() => Some(Key::ElsewhereLink),
        game if game.is_practice => Some(Key::ElsewherePractice),
        _ => Some(Key::Elsewhere),
    }
}

/// The commands that may have a button in the panel, in their order.
pub const CHIPS: [Command; 15] = [
    Command::Open(Dialog::Invite),
    Command::Open(Dialog::Opponent),
    Command::Open(Dialog::Learn),
    Command::Open(Dialog::SendMove),
    Command::MoveList,
    Command::BackToGame,
    Command::Coach(Coach::Hint),
    Command::MoveNow,
    Command::Hold,
    Command::Pause,
    Command::Pass,
    Command::OfferDraw,
    Command::Open(Dialog::Resign),
    Command::Coach(Coach::Review),
    Command::NextGame,
];

/// Whether one of the [`CHIPS`] is worth its room just now.
pub fn shows_chip(state: &State, command: Command) -> bool {
    let (game, session, is_sparring) =
        (&state.game, &state.game.session, state.board.sparring.is_some());
    let is_studying =
        matches!(state.coach(), Some(Coach::Analysis | Coach::Explorer | Coach::Review));
    let has_engine = session.has_computer() || is_sparring;
    // While the result box is open, it has the button that sends the last move or starts the next game.
    let has_box = state.result().is_some();
    let is_wanted = match command {
        Command::NextGame if state.table_on_board().is_some_and(|live| live.is_awaited()) => {
            !has_box
        }
        _ if state.editor.is_some() || game.attempt().is_some() || is_studying && !is_sparring => {
            false
        }
        Command::Open(Dialog::SendMove) => game.has_news() && !has_box,
        Command::Open(Dialog::Invite | Dialog::Learn) => {
            state.live.is_none() && shows_chip(state, Command::Open(Dialog::Opponent))
        }
        Command::OfferDraw | Command::Open(Dialog::Resign) => {
            state.is_playing_live() && session.people().next().is_some() && session.moves() > 0
        }
        Command::MoveList => {
            !state.lists_moves() && (state.has_stones() || state.record().node_count() > 0)
        }
        Command::BackToGame => {
            (state.is_at_home() || game.table.is_some())
                && session.turn().is_some()
                && !is_sparring
                && !state.lists_moves()
        }
        Command::Open(Dialog::Opponent) => {
            session.people().count() == 2 && state.record().node_count() == 0 && state.is_at_home()
        }
        Command::Coach(Coach::Hint) => {
            has_engine && session.people().next().is_some()
                || state.rations_hints()
                    && session.aided_by(Aid::Hints).is_some_and(|seat| state.is_here(seat))
        }
        // At a second a move, there is nothing to hurry.
        Command::MoveNow => {
            has_engine && (state.settings.think_seconds > 1 || state.halt == Some(Halt::Failed))
        }
        Command::Coach(Coach::Review) => state.board.ending.is_some() && !has_box,
        Command::NextGame => {
            !has_box && !state.table_on_board().is_some_and(|live| live.wants_next_game())
        }
        _ => true,
    };
    // These are greyed between turns, so that the others keep their places.
    let stays = matches!(
        command,
        Command::Coach(Coach::Hint)
            | Command::MoveNow
            | Command::OfferDraw
            | Command::Open(Dialog::Resign)
    );
    is_wanted && (stays && state.board.ending.is_none() || command.action(state).is_some())
}
