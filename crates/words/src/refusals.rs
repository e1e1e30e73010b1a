//! Why a file was refused, as a clause that a sentence can end with.

use gobang_record::link::LinkError;
use gobang_record::{BadMove, MAX_BYTES, MAX_GAMES, MAX_NODES, ReadError};
use gobang_rules::{IllegalMove, Point, SetupError};

use crate::{Describe, Language, phrases};

phrases! {
    enum Refusal;
    Empty: "the file is empty", "文件是空的";
    TooLarge: "the file is too large; the limit is {} MB", "文件过大，上限为 {} MB";
    TooManyMoves: "the file has too many moves; the limit is {}", "手数过多，上限为 {} 手";
    Foreign: "this is not a Gobang game file, nor a record in another known format", "这不是可识别的五子棋棋谱";
    CutOff: "the file is cut off before its end", "文件不完整，结尾缺失";
    Syntax: "the file is damaged at line {}", "文件第 {} 行已损坏";
    Newer: "the file is from a newer version of Gobang (format {})", "文件来自更新版本的五子棋（格式 {}）";
    Field: "the field “{}” is missing or invalid", "字段“{}”缺失或无效";
    Size: "the board's size must be from 9 to 20", "棋盘大小须在 9 到 20 路之间";
    Rule: "the rule must be freestyle, standard or renju", "规则须为 freestyle、standard 或 renju";
    NodeField: "at move {} of the file, “{}” is missing or invalid", "文件中第 {} 手的“{}”缺失或无效";
    NodePlay: "move {} of the file is not a point such as H8", "文件中第 {} 手不是 H8 这样的坐标";
    Occupied: "move {} ({}) is on an occupied point", "第 {} 手（{}）处已有棋子";
    OffBoard: "move {} ({}) is off the board", "第 {} 手（{}）在棋盘之外";
    AfterEnd: "move {} ({}) comes after the game is over", "第 {} 手（{}）下在对局结束之后";
    SetupOffBoard: "the set-up stone at {} is off the board", "摆放的棋子 {} 在棋盘之外";
    SetupDoubled: "two set-up stones are at {}", "{} 处摆放了两枚棋子";
    SetupFarOff: "a set-up stone is off the board", "有摆放的棋子在棋盘之外";
    TooManyGames: "the file has too many games; the limit is {}", "棋局过多，上限为 {} 局";
    NoSuchGame: "the file ends with game {}", "文件中只有 {} 局棋";
    LinkDamaged: "the link is damaged or cut short", "链接已损坏或不完整";
    LinkNewer: "the link is from a newer version of Gobang", "链接来自更新版本的五子棋";
    BothWin: "both sides have five in a row", "双方都已连成五子";
}

impl Describe for Point {
    /// As the board's edge labels it: `H8`.
    fn describe(&self, _: Language) -> String {
        self.to_string().to_ascii_uppercase()
    }
}

impl Describe for ReadError {
    fn describe(&self, language: Language) -> String {
        match self {
            Self::Empty => Refusal::Empty.with(language, &[]),
            Self::TooLarge => Refusal::TooLarge.with(language, &[&(MAX_BYTES >> 20)]),
            Self::TooManyNodes => Refusal::TooManyMoves.with(language, &[&MAX_NODES]),
            Self::CutOff => Refusal::CutOff.with(language, &[]),
            Self::Syntax(line) => Refusal::Syntax.with(language, &[line]),
            Self::Newer(version) => Refusal::Newer.with(language, &[version]),
            Self::Field("size") => Refusal::Size.with(language, &[]),
            Self::Field("rule") => Refusal::Rule.with(language, &[]),
            Self::Field(name) => Refusal::Field.with(language, &[name]),
            Self::NodeField(node, "play") => Refusal::NodePlay.with(language, &[node]),
            Self::NodeField(node, name) => Refusal::NodeField.with(language, &[node, name]),
            Self::Setup(error) => error.describe(language),
            Self::Move(bad) => bad.describe(language),
            Self::SetupOffBoard => Refusal::SetupFarOff.with(language, &[]),
            Self::TooManyGames => Refusal::TooManyGames.with(language, &[&MAX_GAMES]),
            Self::NoSuchGame(games) => Refusal::NoSuchGame.with(language, &[games]),
            Self::Link(LinkError::Newer) => Refusal::LinkNewer.with(language, &[]),
            Self::Link(_) => Refusal::LinkDamaged.with(language, &[]),
            _ => Refusal::Foreign.with(language, &[]),
        }
    }
}

impl Describe for SetupError {
    fn describe(&self, language: Language) -> String {
        match self {
            Self::OffBoard(point) => {
                Refusal::SetupOffBoard.with(language, &[&point.describe(language)])
            }
            Self::Doubled(point) => {
                Refusal::SetupDoubled.with(language, &[&point.describe(language)])
            }
            _ => Refusal::BothWin.with(language, &[]),
        }
    }
}

impl Describe for BadMove {
    fn describe(&self, language: Language) -> String {
        let phrase = match self.cause {
            IllegalMove::Occupied => Refusal::Occupied,
            IllegalMove::GameOver => Refusal::AfterEnd,
            _ => Refusal::OffBoard,
        };
        phrase.with(language, &[&self.number, &self.text.to_ascii_uppercase()])
    }
}
