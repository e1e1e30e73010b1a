//! Who holds a table's seats. The server keeps only hashes of their secrets.

use gobang_protocol::{Id, Secret};
use gobang_session::Card;
use sha2::{Digest, Sha256};

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Hash(Box<str>);

impl From<Secret> for Hash {
    fn from(secret: Secret) -> Self {
        Self(format!("{:x}", Sha256::digest(secret.0.to_be_bytes())).into())
    }
}

pub fn new_secret() -> Secret {
    Secret(rand::random::<u128>().max(1))
}

impl Hash {
    /// What holds a member's seat at a club's table, whichever device they use. No secret has it.
    pub fn of_member(member: Id) -> Self {
        Self(member.to_string().into())
    }

    /// Hexadecimal digits.
    pub fn as_str(&self) -> &str {
        &self.0
    }
}

/// By card. Until the friend joins, the second is the invitation's.
#[derive(Clone, Debug, Default)]
pub struct Keys(pub [Hash; 2]);

impl Keys {
    pub fn card_of(&self, hash: &Hash) -> Option<Card> {
        Card::ALL.into_iter().find(|&card| self.0[card as usize] == *hash)
    }

    pub fn write(&self) -> String {
        format!("{} {}", self.0[0].0, self.0[1].0)
    }

    pub fn read(text: &str) -> Option<Self> {
        let (first, second) = text.split_once(' ')?;
        Some(Self([first, second].map(|hash| Hash(hash.into()))))
    }
}
