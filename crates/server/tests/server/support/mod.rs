mod player;
mod process;

pub use player::{Player, Socket, act, connect, pair, receive};
pub use process::{Database, Server};
