//! The page's words, in English and Simplified Chinese.

mod coach;
mod computer;
mod describe;
mod dialogs;
mod phrases;

pub use coach::CoachPhrase;
pub use computer::ComputerPhrase;
pub use describe::{Describe, capital, player};
pub use dialogs::Phrase;
pub use gobang_words::{Language, Wording};
pub use phrases::Text;
