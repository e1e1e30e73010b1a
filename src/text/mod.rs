//! The page's words, in English and Simplified Chinese.

mod describe;
mod phrases;

pub use describe::{Describe, capital, player};
pub use gobang_words::Language;
pub use phrases::Text;
