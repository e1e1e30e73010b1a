//! The words in dialogs and panels.

gobang_words::phrases! {
    pub enum Phrase;

    FirstMove: "First move", "先手";
    Start: "Start", "开始";
    Opener: "Who opens the next game", "下一局谁先手";
    OpenerOther: "The side that did not move last", "没下最后一手的一方";
    OpenerAlternate: "The sides take turns", "双方轮流";
    OpenerSame: "Always the same side", "始终同一方";
    OnTheBoard: "On the board", "棋盘";
    ConfirmTaps: "On a touch screen, tap twice to play", "触屏落子二次确认";
    Music: "Music", "音乐";
    Effects: "Effects", "音效";
    Rules: "Rules", "规则";
    HelpRules: "Black opens, unless New game says otherwise. Take turns to place a stone; on a touch screen, tap twice. Five or more in a row, across, down or diagonally, wins. A full board is a draw.",
        "黑方先行（可在“新对局”中更改），双方轮流落子；触屏上需点两次。横、竖或斜向连成五子或以上者获胜。棋盘下满则为和棋。";
    HelpSaving: "Every move is saved in this browser. Undo brings back a game that you cleared.",
        "每一手都会保存在本浏览器中。清空棋盘后，悔棋即可找回。";
    Keys: "Keys", "按键";
    Rule: "Rule", "规则";
    FreestyleHint: "Five or more in a row wins", "五子或以上连成一线即胜";
    StandardHint: "Exactly five wins; six does not", "恰好五子才算胜，六子及以上不算";
    RenjuHint: "Black may not make an overline, a double four or a double three", "连珠规则：黑方不得下出长连、四四或三三";
    Swap2Hint: "One player places three stones; the other picks a colour", "一方先摆三子，另一方选择执黑或执白";
    BoardSize: "Board size", "棋盘大小";
    MarkForbidden: "Mark forbidden points under Renju", "标出禁手点";
    FigureWin: "A win", "获胜";
    FigureNoWin: "No win", "不算胜";
    FigureDoubleThree: "Double three", "三三";
    FigureDoubleFour: "Double four", "四四";
    FigureOverline: "Overline", "长连";
    FigureThree: "Three stones", "开局三子";
    HelpStandard: "Exactly five wins. A row of six or more, an overline, counts for nothing.", "恰好五子连成一线才算胜。六子及以上叫长连，不算胜。";
    HelpRenju: "Black opens, and loses by any of these three moves, unless it also makes exactly five. A three counts only if a legal move can make it an open four. A four with a three is allowed. White is free, and wins with five or more. A player may pass; two passes in a row draw.",
        "黑方先行，下出以下三种禁手即告负，但同时恰好连成五子则胜。只有再下一手（非禁手）能成活四的三才算活三。四三不是禁手。白方没有禁手，长连也算胜。可以停一手；双方连续停一手为和棋。";
    HelpSwap2: "A fair opening, for any rule. The first player places two black stones and a white one. The second takes Black, takes White, or adds one of each and lets the first choose.",
        "适用于各种规则的公平开局。先手方摆两黑一白；后手方可选择执黑、执白，或再摆一黑一白，交由先手方选择。";
    HideMoveList: "Hide the move list", "收起棋谱";
    Brush: "Place", "摆放";
    SideToMove: "To move", "轮到";
    Clear: "Clear", "清空";
    Cancel: "Cancel", "取消";
    PlayOn: "Play on", "开始对弈";
    PasteHint: "Moves such as h8 i9, SGF, psq, a save or a link", "h8 i9 这样的着法、SGF、psq、存档或链接";
    Open: "Open", "打开";
    More: "More", "更多";
    GamesInFile: "Games in this file: {}", "文件中有 {} 局";
    AsInFile: "As read from the file", "按文件判断";
    AsSgf: "SGF, with variations and comments", "SGF（含分支和注释）";
    AsPsq: "psq, for Piskvork", "psq（Piskvork）";
    AsMoves: "Move text", "着法文本";
    AsPng: "Numbered diagram, PNG", "带手数的棋图（PNG）";
    AsSvg: "Numbered diagram, SVG", "带手数的棋图（SVG）";
    CopyByHand: "Copy this link", "请复制此链接";
    Match: "Match", "赛制";
    ResetScore: "Start the score from 0–0", "比分从 0:0 开始";
    Resigns: "{} ({}) resigns", "{}（{}）认输";
    Clock: "Clock", "计时";
    NoGames: "No games yet.", "还没有对局。";
    NoResults: "No game has been finished here yet.", "这里还没有下完的对局。";
    Name: "Player", "棋手";
    Won: "Won", "胜";
    Lost: "Lost", "负";
    Drawn: "Drawn", "和";
    HeadToHead: "Head to head", "交手记录";
    Restore: "Restore", "恢复备份";
    SendHint: "Send this link to the other player. They reply with a link of their own.", "把链接发给对方，对方落子后会回发一个链接。";
    QrCode: "The link as a QR code", "链接二维码";
    Copy: "Copy", "复制";
    Share: "Share", "分享";
    ClocksStowed: "The clocks are off while you play by link.", "通过链接对弈时不计时。";
    WhoResigns: "Who gives up this game?", "哪一方认输？";
    CopySaveHint: "Copy this and keep it. Paste a record opens it again.", "请复制并保存这段文本，之后可用“粘贴棋谱”打开。";
}
