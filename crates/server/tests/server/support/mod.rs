mod member;
mod player;
mod process;

pub use member::*;
pub use player::{PATIENCE, Player, Socket, act, connect, connect_to, pair, receive};
pub use process::{Database, Server, agent};
