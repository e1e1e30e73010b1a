//! The computer's names.

use crate::Language;

crate::phrases! {
    enum Phrase;
    Beginner: "Beginner", "入门";
    Casual: "Casual", "初级";
    Steady: "Steady", "中级";
    Skilled: "Skilled", "高级";
    Expert: "Expert", "专家";
    Master: "Master", "大师";
    Computer: "Computer ({})", "电脑（{}）";
}

/// The name of a level, counted from 1.
pub fn level_name(level: u8, language: Language) -> &'static str {
    use Phrase::*;
    [Beginner, Casual, Steady, Skilled, Expert, Master][usize::from(level.clamp(1, 6) - 1)]
        .get(language)
}

/// The computer at a level, as a player's name.
pub fn computer_name(level: u8, language: Language) -> String {
    Phrase::Computer.with(language, &[&level_name(level, language)])
}
