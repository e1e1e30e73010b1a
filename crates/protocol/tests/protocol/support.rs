use gobang_protocol::{Ask, Event, Fact, Id, Name, Reason, Request, Secret, Setting, Table};
use gobang_session::{Card, Millis, Terms};

/// A table with its events, and a clock that moves when it is told to.
pub struct Desk {
    pub table: Table,
    pub events: Vec<Event>,
    pub now: Millis,
    pub lag: Millis,
}

pub fn act(word: &str) -> Request {
    serde_json::from_str(&format!(r#"{{"act":"{word}"}}"#)).unwrap()
}

pub fn sit() -> Request {
    Request::Sit { secret: Secret(1), name: Name::new("Bob") }
}

impl Desk {
    pub fn opened(terms: Terms) -> Self {
        let mut desk =
            Self { table: Table::new(Id(7)), events: Vec::new(), now: 1_000_000, lag: 0 };
        let setting = Setting { terms, black: Card::First };
        desk.store(
            desk.table.next_event(
                Fact::Opened { setting, name: Name::new("Ann"), game: Id(1) },
                desk.now,
            ),
        );
        desk
    }

    pub fn joined(terms: Terms) -> Self {
        let mut desk = Self::opened(terms);
        desk.ask(Card::Second, sit()).unwrap();
        desk
    }

    pub fn store(&mut self, event: Event) {
        assert!(self.table.apply(&event), "{event:?}");
        self.events.push(event);
    }

    pub fn ask(&mut self, card: Card, request: Request) -> Result<(), Reason> {
        self.ask_at(self.table.last().0, card, request)
    }

    pub fn ask_at(&mut self, seen: u32, card: Card, request: Request) -> Result<(), Reason> {
        let id = Id(self.events.len() as u64 + 1);
        let event = self.table.judge(card, &Ask { id, seen, request }, self.now, self.lag, id)?;
        self.store(event);
        Ok(())
    }

    /// Each word is an act of whoever is on turn.
    pub fn play(&mut self, words: &str) {
        for word in words.split(' ') {
            self.ask(self.table.turn().unwrap(), act(word)).unwrap();
        }
    }

    pub fn left(&self, card: Card) -> Millis {
        let game = self.table.game();
        game.session.clock().unwrap().left(game.seat(card), self.now)
    }
}
