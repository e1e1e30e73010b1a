//! A row of "Your live games".

use gobang_i18n::{Key, Text, shortened};
use gobang_protocol::Client;

use crate::state::Seat;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Glance {
    pub title: Text,
    /// How the game stands, once the server has said.
    pub news: Option<Key>,
    /// Nothing would be lost with the seat.
    pub is_spent: bool,
}

impl Glance {
    /// From what this browser has kept.
    pub fn kept(seat: &Seat) -> Self {
        Self {
            title: title(seat.invitation.is_none(), &seat.opponent),
            news: None,
            is_spent: false,
        }
    }

    pub fn gone(seat: &Seat) -> Self {
        Self { title: title(true, &seat.opponent), news: Some(Key::TableGone), is_spent: true }
    }

    /// From a client that knows the table.
    pub fn of(seat: &Seat, client: &Client) -> Self {
        let table = &client.table;
        let Some(own) = client.card else {
            return Self { news: Some(Key::TableMoved), ..Self::gone(seat) };
        };
        let is_over = table.game().session.ending().is_some();
        let news = match () {
            () if table.is_cancelled() => return Self::gone(seat),
            () if !table.is_joined() => Key::NotJoinedYet,
            () if is_over => Key::TableOver,
            () if client.is_own_turn() => Key::YourTurnLive,
            () => Key::TableTheirTurn,
        };
        Self {
            title: title(table.is_joined(), table.name(!own).as_str()),
            news: Some(news),
            // A result joins History when it has been on the board.
            is_spent: is_over && seat.seen >= table.last().0,
        }
    }
}

fn title(is_joined: bool, opponent: &str) -> Text {
    match shortened(opponent) {
        _ if !is_joined => Key::InvitationOpen.into(),
        name if name.is_empty() => Key::LiveGame.into(),
        name => Key::Against.with("name", name),
    }
}
