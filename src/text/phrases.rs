//! Every phrase, with its two languages side by side, so that one cannot be added without the other.

macro_rules! phrases {
    ($($name:ident: $english:literal, $chinese:literal;)*) => {
        #[derive(Clone, Copy, Debug, PartialEq, Eq)]
        pub enum Text { $($name),* }

        pub(super) static PHRASES: &[[&str; 2]] = &[$([$english, $chinese]),*];
    };
}

phrases! {
    Title: "Gobang", "五子棋";
    English: "English", "English";
    Chinese: "简体中文", "简体中文";
    Close: "Close", "关闭";

    // The board
    Board: "Board", "棋盘";
    Black: "Black", "黑方";
    White: "White", "白方";
    Cell: "{}, {}", "{}，{}";
    EmptyPoint: "empty", "空";
    BlackStone: "black", "黑子";
    WhiteStone: "white", "白子";
    ToMove: "{} to move", "轮到{}";
    Wins: "{} wins", "{}获胜";
    Draw: "Draw", "和棋";
    FiveInARow: "Five in a row", "五子连珠";
    BoardFull: "The board is full", "棋盘已满";
    BothPassed: "Both players passed", "双方连续停一手";
    MoveNumber: "Move {}", "第 {} 手";
    TapAgain: "Tap again to play {}", "再点一次，落子 {}";
    Pass: "pass", "停一手";
    Played: "{}: {}", "{}：{}";
    TookBack: "Took back {}: {}", "已悔棋，{}：{}";
    Cleared: "The board is clear. Undo brings the last game back.", "棋盘已清空。悔棋可找回上一局。";
    Opened: "Game opened. Stones on the board: {}.", "已打开棋局，盘上有 {} 子。";

    // Menus and the toolbar
    Menu: "Menu", "菜单";
    Tools: "Tools", "工具栏";
    Game: "Game", "对局";
    View: "View", "视图";
    Sound: "Sound", "声音";
    Help: "Help", "帮助";
    NewGame: "New game", "新对局";
    Restart: "Restart", "重新开始";
    NextGame: "Next game", "再来一局";
    PreviousGame: "Previous game", "上一局";
    Undo: "Undo", "悔棋";
    Redo: "Redo", "恢复";
    Import: "Import", "导入";
    Export: "Export", "导出";
    DownloadSetAside: "Download unreadable data", "下载无法读取的数据";
    Settings: "Settings", "设置";
    MoveNumbers: "Move numbers", "显示手数";
    Mute: "Mute", "静音";
    Volume: "Volume", "音量";
    RulesAndKeys: "Rules and keys", "规则与按键";

    // Dialogs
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
    HelpRules: "Take turns to place a stone where two lines cross. The first to make an unbroken row of five or more, across, down or diagonally, wins. A full board is a draw.",
        "双方轮流在交叉点上落子。横、竖或斜向率先连成五子或以上者获胜。棋盘下满则为和棋。";
    HelpSaving: "Every move is saved in this browser. Undo brings back a game that you cleared.",
        "每一手都会保存在本浏览器中。清空棋盘后，悔棋即可找回。";
    Keys: "Keys", "按键";
    KeyArrows: "Move on the board", "在棋盘上移动";
    KeyEnter: "Place a stone", "落子";
    KeyMenu: "Go to the menu", "转到菜单";

    // Notices
    Occupied: "{} is taken. Choose an empty point.", "{} 已有棋子，请选空位。";
    GameOver: "This game is over. Undo, or start the next.", "本局已结束。可以悔棋，或再来一局。";
    Unsaved: "Not saved", "未保存";
    NotSaved: "This game is not being saved: the browser's storage is full or blocked. Export it to keep it.",
        "本局没有被保存：浏览器存储已满或被禁用。如需保留，请导出。";
    SetAside: "Some stored data could not be read. It is set aside, unchanged.", "部分已存数据无法读取，已原样另行保留。";
    Download: "Download", "下载";
    DropHere: "Drop a file to open it", "松开即可打开棋谱";

    // Why a file was refused
    Refused: "Not opened: {}.", "无法打开：{}。";
    FileUnreadable: "the browser could not read the file", "浏览器无法读取该文件";
    FileEmpty: "the file is empty", "文件是空的";
    FileTooLarge: "the file is too large; the limit is {} MB", "文件过大，上限为 {} MB";
    FileTooManyMoves: "the file has too many moves; the limit is {}", "手数过多，上限为 {} 手";
    FileForeign: "this is not a Gobang game file", "这不是五子棋棋谱文件";
    FileCutOff: "the file is cut off before its end", "文件不完整，结尾缺失";
    FileSyntax: "the file is damaged at line {}", "文件第 {} 行已损坏";
    FileNewer: "the file is from a newer version of Gobang (format {})", "文件来自更新版本的五子棋（格式 {}）";
    FileField: "the field “{}” is missing or invalid", "字段“{}”缺失或无效";
    FileNodeField: "at move {} of the file, “{}” is missing or invalid", "文件中第 {} 手的“{}”缺失或无效";
    MoveOccupied: "move {} ({}) is on an occupied point", "第 {} 手（{}）落在已有棋子的位置";
    MoveOffBoard: "move {} ({}) is off the board", "第 {} 手（{}）在棋盘之外";
    MoveAfterEnd: "move {} ({}) comes after the game is over", "第 {} 手（{}）下在对局结束之后";
}
