//! A device of a club's member.

use futures_util::{SinkExt, StreamExt};
use gobang_club::tournament::{Format, Plan, Tournament};
use gobang_club::{
    Answer, Ask, Change, Entry, Hello, News, Occasion, Organise, Play, Query, Refusal, Request,
    Room, VERSION,
};
use gobang_protocol::{Client, Id, Name, Secret};
use gobang_session::{Terms, TimeControl};
use tokio_tungstenite::tungstenite::Message;

use super::{PATIENCE, Player, Server, Socket, act, agent, connect_to};

/// A key for a club, which may or may not be a member's.
#[derive(Clone, Copy)]
pub struct Device {
    pub club: Id,
    pub key: Secret,
}

impl Device {
    pub fn new(club: Id) -> Self {
        Self { club, key: Secret(rand::random()) }
    }

    pub fn ask(self, server: &Server, request: Request) -> Answer {
        let body =
            serde_json::to_vec(&Ask { version: VERSION, club: self.club, key: self.key, request });
        let response =
            agent().post(format!("http://{}/club/ask", server.address)).send(body.unwrap());
        let mut response = response.unwrap();
        let answer = serde_json::from_slice(&response.body_mut().read_to_vec().unwrap()).unwrap();
        assert_eq!(response.status().is_success(), !matches!(answer, Answer::Refused(_)));
        answer
    }

    pub fn order(self, server: &Server, request: Request) {
        assert_eq!(self.ask(server, request), Answer::Done);
    }

    pub fn join(self, server: &Server, link: Secret, name: &str) -> Answer {
        self.ask(server, Request::Entry(Entry::Join { link, name: Name::new(name) }))
    }

    pub fn tournament(self, server: &Server) -> Tournament {
        match self.ask(server, Request::Query(Query::Tournament(CUP))) {
            Answer::Tournament(tournament) => *tournament,
            other => panic!("{other:?}"),
        }
    }

    pub async fn enter(self, server: &Server) -> Result<Member, Refusal> {
        let mut socket = connect_to(&format!("{}/club/socket", server.address), &[]).await.unwrap();
        let hello = Hello { version: VERSION, club: self.club, key: self.key };
        socket.send(Message::text(serde_json::to_string(&hello).unwrap())).await.unwrap();
        let room = next_room(&mut socket).await?;
        Ok(Member { device: self, id: room.you, socket, room })
    }

    pub async fn sit(self, server: &Server, game: Id) -> Result<Player, gobang_protocol::Reason> {
        Player::enter(server, Client::new(game, self.key), None).await
    }
}

async fn next_room(socket: &mut Socket) -> Result<Room, Refusal> {
    loop {
        let message =
            tokio::time::timeout(PATIENCE, socket.next()).await.unwrap().unwrap().unwrap();
        match serde_json::from_slice(&message.into_data()) {
            Ok(News::Room(room)) => return Ok(*room),
            Ok(News::Refused { reason }) => return Err(reason),
            _ => {}
        }
    }
}

/// A member who is in the room.
pub struct Member {
    pub device: Device,
    pub id: Id,
    pub room: Room,
    socket: Socket,
}

impl Member {
    pub async fn until(&mut self, holds: impl Fn(&Room) -> bool) -> Result<(), Refusal> {
        let wait = async {
            while !holds(&self.room) {
                self.room = next_room(&mut self.socket).await?;
            }
            Ok(())
        };
        tokio::time::timeout(PATIENCE, wait).await.unwrap()
    }
}

pub const CUP: Id = Id(99);

pub fn plan(format: Format) -> Plan {
    let terms = Terms { time: Some(TimeControl::Total(600, 0)), ..Terms::default() };
    Plan { name: Name::new("Cup"), format, terms, days: 0, rounds: 0 }
}

/// A new club, with a member on each of these servers. The first is its organiser.
pub async fn club<const N: usize>(servers: [&Server; N]) -> [Member; N] {
    let (id, mut members) = (Id(rand::random()), Vec::<Member>::new());
    for (server, name) in servers.into_iter().zip(["Ann", "Bob", "Cho", "Dev"]) {
        let (device, name) = (Device::new(id), Name::new(name));
        let entry = match members.first() {
            Some(founder) => Entry::Join { link: founder.room.link, name },
            None => Entry::Found { club: Name::new("Office"), name },
        };
        device.order(server, Request::Entry(entry));
        members.push(device.enter(server).await.unwrap());
    }
    for member in &mut members {
        member.until(|room| room.present.len() == N).await.unwrap();
    }
    members.try_into().ok().unwrap()
}

pub fn start_cup(server: &Server, members: &[Member], format: Format) {
    let organiser = members[0].device;
    organiser.order(server, Request::Organise(Organise::Plan(CUP, plan(format))));
    members
        .iter()
        .for_each(|it| it.device.order(server, Request::Member(it.id, Change::Enter(CUP))));
    organiser.order(server, Request::Organise(Organise::Start(CUP)));
}

/// Two members begin a game, and each moves once. Gives their seats, in the members' order.
pub async fn meet(
    server: &Server,
    [one, other]: [&mut Member; 2],
    occasion: Occasion,
) -> [Player; 2] {
    // Its socket may have earlier games waiting in it.
    *one = one.device.enter(server).await.unwrap();
    one.device.order(server, Request::Play(Play::Challenge(Some(other.id), occasion)));
    other.device.order(server, Request::Play(Play::Challenge(Some(one.id), occasion)));
    one.until(|room| room.game_of(room.you).is_some()).await.unwrap();
    let game = one.room.game_of(one.id).unwrap().id;
    let mut seats = [
        one.device.sit(server, game).await.unwrap(),
        other.device.sit(server, game).await.unwrap(),
    ];
    let [first, second] = &mut seats;
    tokio::join!(first.play("h8"), second.play("h9"));
    seats
}

pub async fn resign(player: &mut Player) {
    player.ask(act("resign")).await.unwrap();
}
