//! The command line's own words.

use gobang_words::{Describe, Language, phrases};

phrases! {
    pub enum Phrase;
    NotFound: "there is no such file or folder", "文件或文件夹不存在";
    Denied: "permission was denied", "没有权限";
    Folder: "this is a folder, not a file", "这是文件夹，不是文件";
    DiskFull: "the disk is full", "磁盘已满";
    Extension: "the name must end in .json, .sgf, .psq, .lib, .pos, .txt or .svg",
        "文件名须以 .json、.sgf、.psq、.lib、.pos、.txt 或 .svg 结尾";
    FirstOf: "This is the first of {} games in the file; --game chooses another.", "文件中共有 {} 局棋，这是第一局；可用 --game 另选一局。";

    Freestyle: "Freestyle", "无禁手";
    Standard: "Standard", "长连不胜";
    Renju: "Renju", "有禁手";
    Black: "Black", "黑方";
    White: "White", "白方";
    Player: "{} {}: {}", "{} {}：{}";
    Moves: "Moves ({}): {}", "着法（{} 手）：{}";
    Pass: "pass", "停一手";
    Forbidden: "Forbidden to Black: {}", "黑方禁手点：{}";
    ToMove: "{} to move", "轮到{}";
    Five: "{} wins with five in a row", "{}连成五子获胜";
    Overline: "White wins: Black made a forbidden overline", "白方获胜：黑方长连禁手";
    DoubleFour: "White wins: Black made a forbidden double four", "白方获胜：黑方四四禁手";
    DoubleThree: "White wins: Black made a forbidden double three", "白方获胜：黑方三三禁手";
    Resigned: "{} wins: {} resigned", "{}获胜：{}认输";
    Time: "{} wins: {} ran out of time", "{}获胜：{}超时";
    Full: "Draw: the board is full", "和棋：棋盘已满";
    Passes: "Draw: both players passed", "和棋：双方连续停一手";
    Over: "the game is over", "对局已结束";
    WinsByForce: "{} wins by force within {}: {}", "{}可在 {} 步内必胜：{}";
    NoFours: "{} has no win by continuous fours", "{}没有连续冲四取胜的着法";
    NoThreats: "{} has no win by continuous threats", "{}没有连续进攻取胜的着法";
    Unknown: "no win for {} was found in time; --time allows more", "限时内未找到{}的必胜着法；可用 --time 加时";
    Agreed: "Draw by agreement", "双方同意和棋";
}

impl Describe for Phrase {
    fn describe(&self, language: Language) -> String {
        self.get(language).to_owned()
    }
}
