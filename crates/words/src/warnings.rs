//! What was assumed or left out of a file, as whole sentences. The page gets these ready worded
//! from its worker, so nothing that the page calls may use this table.

use gobang_record::formats::{Cut, Detail, Flaw, Warning, WriteError};
use gobang_rules::{Color, IllegalMove, Rule};

use crate::{Describe, Language, phrases};

phrases! {
    enum Note;
    Freestyle: "No rule is given, so freestyle was assumed.", "棋谱未注明规则，已按无禁手读入。";
    Standard: "No rule is given and play goes on past an overline, so standard (exactly five) was assumed.",
        "棋谱未注明规则，且长连之后仍在行棋，已按长连不胜读入。";
    RuleUnknown: "The rule “{}” is not one that Gobang knows.", "无法识别规则“{}”。";
    Size: "No board size is given, so {}×{} was assumed.", "棋谱未注明棋盘大小，已按 {}×{} 读入。";
    Turn: "The file does not say whose turn it is, so {} was assumed.", "棋谱未注明轮到哪一方，已按{}先行读入。";
    Black: "Black", "黑方";
    White: "White", "白方";

    Move: "Move {} ({})", "第 {} 手（{}）";
    VariationMove: "In a variation, move {} ({})", "某个变化的第 {} 手（{}）";
    Pass: "pass", "停一手";
    Occupied: "is on an occupied point", "处已有棋子";
    OffBoard: "is off the board", "在棋盘之外";
    AfterEnd: "comes after the game is over", "下在对局结束之后";
    OutOfTurn: "is played out of turn", "不该由这一方下";
    Unreadable: "is not a point such as H8", "不是 H8 这样的坐标";
    CutLast: "{} {}, so it was left out.", "{}{}，已略去。";
    CutTwo: "{} {}, so it and the next move were left out.", "{}{}，已连同下一手一并略去。";
    CutMany: "{} {}, so it and the {} moves after it were left out.", "{}{}，已连同其后 {} 手一并略去。";
    Setup: "Stones are added or removed before move {}, so the game was read only that far.",
        "第 {} 手之前有摆子或提子，棋局只读到此处。";
    VariationSetup: "A variation sets up different stones before move {}, so it was read only that far.",
        "某个变化在第 {} 手之前另行摆子，该变化只读到此处。";
    OneMoreCut: "One more variation was cut short at a move that cannot be played.", "另有一个变化因着法无效而被截断。";
    MoreCuts: "{} more variations were cut short at moves that cannot be played.", "另有 {} 个变化因着法无效而被截断。";

    WinIgnored: "The file says that {} won, but its moves do not show how, so that result was left out.",
        "棋谱记为{}胜，但着法未能体现，已略去该结果。";
    DrawIgnored: "The file says that the game was drawn, but its moves do not bear that out, so that result was left out.",
        "棋谱记为和棋，但与着法不符，已略去该结果。";
    Skipped: "Text that is not part of a record was skipped, first at line {}.", "已跳过不属于棋谱的文字，最早见于第 {} 行。";
    LinesJoined: "The lines of moves were read as one game.", "多行着法已作为同一局读入。";
    CutOff: "The file stops short of its end, so moves may be missing.", "文件结尾不完整，可能缺少着法。";
    TrailingBytes: "{} bytes after the library's last move were left out.", "棋谱库最后一手之后还有 {} 字节，已略去。";
    Encoding: "The text is not UTF-8, UTF-16 or GB18030, so names and comments may be garbled.",
        "文字编码不是 UTF-8、UTF-16 或 GB18030，姓名和注释可能出现乱码。";
    Marks: "Marks and labels on the board were left out.", "棋盘上的标记和标签已略去。";

    NoRule: "This format does not store the rule: choose it again when you open the file.", "此格式不保存规则，打开文件时需重新选择。";
    NoNames: "This format cannot hold the players' names.", "此格式无法保存棋手姓名。";
    NoComments: "This format cannot hold comments.", "此格式无法保存注释。";
    NoVariations: "This format holds one line of play, so variations and undone moves were left out.",
        "此格式只保存一路着法，其他变化和已悔的棋已略去。";
    NoUndone: "Moves that were undone were left out.", "已悔的棋未写入文件。";
    NoHead: "This format cannot mark where play stopped, so the main line runs on past that move.",
        "此格式无法标明对局停在哪一手，主线会包含其后的着法。";
    NoEnding: "This format cannot hold a resignation, a loss on time or an agreed draw.", "此格式无法保存认输、超时或议和的结果。";
    NoSwap2: "This format holds the stones of Swap2, but not the choices.", "此格式只保存 Swap2 的落子，不保存双方的选择。";
    ColorsSwapped: "Black always opens in this format, so the colours were exchanged.", "此格式总是黑方先行，黑白已互换。";

    CannotSetUp: "this format cannot hold set-up stones; use SGF or JSON", "此格式无法保存摆放的棋子，请改用 SGF 或 JSON";
    CannotSwap: "this format cannot hold a game of Renju that White opens", "该格式无法保存白方先行的有禁手对局";
    CannotSize: "this format holds only 15×15 boards; use SGF or JSON", "此格式只支持 15×15 棋盘，请改用 SGF 或 JSON";
    CannotPass: "move {} is a pass, which this format cannot hold; use SGF or JSON", "第 {} 手是停一手，此格式无法保存，请改用 SGF 或 JSON";
    CannotLength: "this format holds at most {} moves; use SGF or JSON", "此格式最多保存 {} 手，请改用 SGF 或 JSON";
    Cannot: "this format cannot hold the whole game", "此格式无法完整保存这局棋";
}

impl Describe for Warning {
    fn describe(&self, language: Language) -> String {
        let side = |color: &Color| match color {
            Color::Black => Note::Black.get(language),
            Color::White => Note::White.get(language),
        };
        match self {
            Self::RuleAssumed(Rule::Standard) => Note::Standard.with(language, &[]),
            Self::RuleAssumed(_) => Note::Freestyle.with(language, &[]),
            Self::RuleUnknown(name) => Note::RuleUnknown.with(language, &[name]),
            Self::SizeAssumed(size) => Note::Size.with(language, &[&size.get(), &size.get()]),
            Self::TurnAssumed(color) => Note::Turn.with(language, &[&side(color)]),
            Self::Cut(cut) => describe_cut(cut, language),
            Self::MoreCuts(1) => Note::OneMoreCut.with(language, &[]),
            Self::MoreCuts(count) => Note::MoreCuts.with(language, &[count]),
            Self::ResultIgnored(Some(color)) => Note::WinIgnored.with(language, &[&side(color)]),
            Self::ResultIgnored(None) => Note::DrawIgnored.with(language, &[]),
            Self::Skipped(line) => Note::Skipped.with(language, &[line]),
            Self::LinesJoined => Note::LinesJoined.with(language, &[]),
            Self::CutOff => Note::CutOff.with(language, &[]),
            Self::TrailingBytes(count) => Note::TrailingBytes.with(language, &[count]),
            Self::Encoding => Note::Encoding.with(language, &[]),
            Self::Marks => Note::Marks.with(language, &[]),
            Self::LeftOut(detail) => left_out(*detail).with(language, &[]),
            Self::ColorsSwapped => Note::ColorsSwapped.with(language, &[]),
            _ => Note::Cannot.with(language, &[]),
        }
    }
}

fn describe_cut(cut: &Cut, language: Language) -> String {
    let cause = match cut.flaw {
        Flaw::Setup if cut.in_variation => {
            return Note::VariationSetup.with(language, &[&cut.number]);
        }
        Flaw::Setup => return Note::Setup.with(language, &[&cut.number]),
        Flaw::Illegal(IllegalMove::Occupied) => Note::Occupied,
        Flaw::Illegal(IllegalMove::GameOver) => Note::AfterEnd,
        Flaw::Illegal(_) => Note::OffBoard,
        Flaw::OutOfTurn => Note::OutOfTurn,
        _ => Note::Unreadable,
    };
    let text = match &*cut.text {
        text if cause == Note::Unreadable => format!("“{text}”"),
        "pass" => Note::Pass.with(language, &[]),
        point => point.to_ascii_uppercase(),
    };
    let subject = if cut.in_variation { Note::VariationMove } else { Note::Move };
    let sentence = match cut.following {
        0 => Note::CutLast,
        1 => Note::CutTwo,
        _ => Note::CutMany,
    };
    let subject = subject.with(language, &[&cut.number, &text]);
    sentence.with(language, &[&subject, &cause.get(language), &cut.following])
}

fn left_out(detail: Detail) -> Note {
    match detail {
        Detail::Rule => Note::NoRule,
        Detail::Names => Note::NoNames,
        Detail::Comments => Note::NoComments,
        Detail::Variations => Note::NoVariations,
        Detail::Undone => Note::NoUndone,
        Detail::Head => Note::NoHead,
        Detail::Ending => Note::NoEnding,
        Detail::Swap2 => Note::NoSwap2,
        _ => Note::Cannot,
    }
}

impl Describe for WriteError {
    /// A clause that a sentence can end with, like a refusal to read.
    fn describe(&self, language: Language) -> String {
        match self {
            Self::Setup => Note::CannotSetUp.with(language, &[]),
            Self::WhiteOpensRenju => Note::CannotSwap.with(language, &[]),
            Self::Size => Note::CannotSize.with(language, &[]),
            Self::Pass(number) => Note::CannotPass.with(language, &[number]),
            Self::TooLong(limit) => Note::CannotLength.with(language, &[limit]),
            _ => Note::Cannot.with(language, &[]),
        }
    }
}
