//! The words round the coach's findings, which come ready worded.

use gobang_messages::thought::Mark;

gobang_words::phrases! {
    pub enum CoachPhrase;

    Proved: "Proved", "已证明";
    Estimate: "Estimate", "估计";
    Reviewing: "Reviewing… {}%", "复盘中… {}%";
    Stop: "Stop", "停止";
    Stopped: "The review was stopped.", "复盘已停止。";
    Graph: "Who stood better, move by move", "每一手的形势";
    Chance: "After move {}, Black's chances are about {}%.", "第 {} 手之后，黑方胜率约 {}%。";
    Decided: "After move {}, {} has a forced win.", "第 {} 手之后，{}已有必胜的着法。";
    Won: "After move {}, {} has won.", "第 {} 手之后，{}已获胜。";
    WonAtStart: "At the start, {} has a forced win.", "开局时{}已有必胜的着法。";
    Missed: "missed win", "漏杀";
    Losing: "losing move", "败着";
    Forced: "lost by force", "此后被杀";
    AtStart: "At the start, Black's chances are about {}%.", "开局时黑方胜率约 {}%。";
    ShowWin: "Show the win", "显示胜法";
    TryAgain: "Try again from here", "从这里重下";
    TryingAgain: "You play {} against the computer. The game itself is kept.", "你执{}与电脑对弈，原对局保持不变。";
    Continue: "Next unsolved puzzle", "下一道未解的题";
    Progress: "Solved: {} of {}", "已解 {} / {} 题";
    Easy: "Win in 1 or 2", "一两步取胜";
    Medium: "Win in 3 or 4", "三四步取胜";
    Hard: "Win in 5 or 6", "五六步取胜";
    Hardest: "Win in 7 or more", "七步以上";
    Yours: "Wins that you missed", "你错过的胜机";
    Puzzle: "Puzzle {}", "第 {} 题";
    PuzzleSolved: "Puzzle {}, solved", "第 {} 题，已解";
}

impl From<Mark> for CoachPhrase {
    fn from(mark: Mark) -> Self {
        match mark {
            Mark::Plain => Self::Forced,
            Mark::Missed => Self::Missed,
            Mark::Losing => Self::Losing,
        }
    }
}
