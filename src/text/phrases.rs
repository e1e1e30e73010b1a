//! The phrases that play needs. The others have tables of their own, which are loaded later.

gobang_words::phrases! {
    pub enum Text;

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
    MoreThanFive: "More than five in a row", "长连";
    Resigned: "{} resigned", "{}认输";
    OutOfTime: "{} ran out of time", "{}超时";
    Agreed: "By agreement", "双方同意和棋";
    Undone: "Undone.", "已撤销。";
    Redone: "Redone.", "已恢复。";
    BoardFull: "The board is full", "棋盘已满";
    BothPassed: "Both players passed", "双方连续停一手";
    MoveNumber: "Move {}", "第 {} 手";
    TapAgain: "Tap again to play {}", "再点一次，落子 {}";
    Pass: "Pass", "停一手";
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
    Redo: "Redo", "撤销悔棋";
    Import: "Import", "导入";
    Export: "Export", "导出";
    DownloadSetAside: "Download unreadable data", "下载无法读取的数据";
    Settings: "Settings", "设置";
    MoveNumbers: "Move numbers", "显示手数";
    Mute: "Mute", "静音";
    Volume: "Volume", "音量";
    RulesAndKeys: "Rules and keys", "规则与按键";

    // Dialogs
    KeyArrows: "Move on the board", "在棋盘上移动";
    KeyEnter: "Place a stone", "落子";
    KeyMenu: "Go to the menu", "转到菜单";

    // Notices
    Occupied: "{} is taken. Choose an empty point.", "{} 已有棋子，请选空位。";
    GameOver: "This game is over. Undo, or start the next.", "本局已结束。可以悔棋，或再来一局。";
    Unsaved: "Not saved", "未保存";
    NotSaved: "This game is not being saved: the browser's storage is full or blocked. Export it to keep it.",
        "本局没有被保存：浏览器存储已满或被禁用。如需保留，请导出。";
    SetAside: "A stored game or setting could not be read. It is set aside, unchanged.", "有已存的棋局或设置无法读取，已原样另行保留。";
    Download: "Download", "下载";
    Update: "Update", "更新";
    UpdateHint: "A new version is ready. Your game is kept.", "新版本已就绪，你的棋局会保留。";
    UpdateBlocked: "Close Gobang's other tabs first, then update.", "请先关闭五子棋的其他标签页，再更新。";

    Wood: "Wood", "榧木";
    Celadon: "Celadon", "青瓷";
    Contrast: "High contrast", "高对比度";
    Records: "Records", "记录";
    Back: "Back", "返回";
    DropHere: "Drop a file to open it", "松开即可打开棋谱";

    // Why a file was refused
    Refused: "Not opened: {}.", "无法打开：{}。";
    NotExported: "Not exported: {}.", "无法导出：{}。";
    FileUnreadable: "the browser could not read the file", "浏览器无法读取该文件";
    WorkerFailed: "A part of the game could not load. Check the connection and reload; play is not affected.",
        "部分功能未能载入。请检查网络后刷新页面；下棋不受影响。";
    OpenSoundPart: "Open up to there", "打开此前部分";
    Change: "Change", "更改";
    LinkCopied: "Link copied.", "链接已复制。";
    LinkCopiedLine: "Link copied. It holds this line, without comments or variations.", "链接已复制，仅含当前变化，不含注释和其他分支。";
    LinkOpened: "This game is from a link. Yours is kept.", "已打开链接中的棋局，你原来的棋局仍然保留。";
    LinkDamaged: "Not opened: the link is damaged or cut short.", "无法打开：链接已损坏或不完整。";
    LinkNewer: "Not opened: the link is from a newer version of Gobang.", "无法打开：链接来自更新的版本。";

    // Club rules
    Freestyle: "Freestyle", "无禁手";
    Standard: "Standard", "长连不胜";
    Renju: "Renju", "有禁手";
    Swap2: "Swap2", "Swap2";
    Overline: "an overline", "长连";
    DoubleFour: "a double four", "四四";
    DoubleThree: "a double three", "三三";
    Forbidden: "{} is forbidden: it makes {}, and Black would lose.", "{} 是{}禁手，黑方下在这里即告负。";
    ForbiddenPoint: "empty, forbidden", "空，禁手";
    PlayAnyway: "Play anyway", "仍然落子";
    MadeFoul: "Black made {}", "黑方{}禁手";
    SixDoesNotWin: "Six or more in a row does not win under this rule: it takes exactly five.", "本规则下长连不算胜，须恰好五子。";
    PlaceThree: "{}: place three stones (black, white, black).", "{}：请摆三子（黑、白、黑）。";
    PlaceTwo: "{}: add two stones (white, black).", "{}：请再摆两子（白、黑）。";
    ChooseColor: "{}: choose. White moves next.", "{}：请选择。接下来轮到白方。";
    TakeBlack: "Take Black", "执黑";
    TakeWhite: "Take White", "执白";
    AddTwo: "Add two stones", "再摆两子";
    ChooseFirst: "Choose a colour first.", "请先选择执黑或执白。";
    ClubRules: "Standard, Renju and Swap2", "长连不胜、有禁手与 Swap2";

    // Records
    MoveList: "Move list", "棋谱";
    ToStart: "To the start", "回到开头";
    StepBack: "Step back", "上一手";
    Autoplay: "Autoplay", "自动播放";
    StepForward: "Step forward", "下一手";
    ToEnd: "To the end", "跳到末尾";
    AtStart: "Start", "开局";
    Viewing: "Move {}: {}", "第 {} 手：{}";
    Looking: "Looking back", "回看中";
    InVariation: "In a variation", "分支";
    Promote: "Make main line", "设为主线";
    Promoted: "This is the main line now.", "已设为主线。";
    DeleteVariation: "Delete variation", "删除分支";
    Deleted: "The variation is deleted.", "分支已删除。";
    Undelete: "Bring it back", "撤销删除";
    Comment: "Comment", "注释";
    EditPosition: "Edit position", "摆棋";
    Editing: "Editing the position", "正在摆棋";
    Erase: "Erase", "移除";
    BlackStones: "Black", "黑子";
    WhiteStones: "White", "白子";
    BothWin: "Both sides cannot have five in a row.", "不能双方都连成五子。";
    Paste: "Paste a record", "粘贴棋谱";
    Working: "One moment…", "请稍候…";
    ImportedFile: "Imported file", "导入的文件";
    ExportAs: "Export as", "导出为";
    CopyLink: "Copy link", "复制链接";

    // The match
    Player: "Player {}", "棋手 {}";
    NameOf: "Name of player {}", "棋手 {} 的名字";
    Score: "Wins: ", "胜局：";
    YourTurn: "{} · your turn", "{} · 请落子";
    You: "{} · you", "{} · 你";
    Winner: "{} · winner", "{} · 胜";
    WinsByName: "{} wins: {}", "{}获胜：{}";
    WinsMatch: "{} wins the match, {}–{}", "{} 以 {}:{} 赢得比赛";
    OpenEnded: "Open-ended", "不限局数";
    FirstTo: "First to {}", "先胜 {} 局";
    Resign: "Resign", "认输";
    OfferDraw: "Offer a draw", "求和";
    OffersDraw: "{} offers a draw.", "{} 求和。";
    Accept: "Accept", "同意";
    Decline: "Decline", "拒绝";
    Withdraw: "Withdraw", "撤回";
    NoClock: "None", "不计时";
    SuddenDeath: "{} min each", "每方 {} 分钟";
    Increment: "{} min + {} s a move", "{} 分钟，每手加 {} 秒";
    PerMove: "{} s a move", "每手 {} 秒";
    Pause: "Pause clocks", "暂停计时";
    Paused: "Clocks paused", "计时已暂停";
    TimeIsShort: "Time is short.", "时间不多了。";
    TableTop: "Table-top layout", "对坐模式";

    // The computer
    PlayComputer: "Play the computer", "人机对弈";
    ChangeOpponent: "Change opponent", "更换对手";
    ComputerRole: "{} · computer", "{} · 电脑";
    Thinking: "Thinking…", "思考中…";
    MoveNow: "Move now", "立即落子";
    Hold: "Pause", "暂停";
    ComputersTurn: "It is the computer's turn.", "现在轮到电脑。";
    ComputerFailed: "The computer has stopped, or could not load. You can move for both sides.", "电脑已停止或未能载入。你可以替双方落子。";
    TryAgain: "Try again", "重试";
    ComputerTakes: "The computer takes {}.", "电脑选择了{}。";
    ComputerAdds: "The computer adds two stones.", "电脑选择再摆两子。";
    DrawDeclined: "The computer declines the draw.", "电脑不同意和棋。";
    Seated: "The players have changed.", "棋手已更换。";

    // The coach
    Coach: "Coach", "教练";
    Hint: "Hint", "提示";
    Threats: "Show threats", "标出威胁";
    Analysis: "Analysis", "分析";
    Review: "Review", "复盘";
    Puzzles: "Puzzles", "习题";
    NextPuzzle: "Next puzzle", "下一题";
    WinIn: "Puzzle: win in {}", "习题：{} 步取胜";
    Solved: "Puzzle solved", "解题成功";
    Aided: "{} · with hints", "{} · 用过提示";
    Slipped: "That move lets the win slip: after this reply, no forced win can be found.", "这手棋错过了胜机：对方这样应对后，已找不到必胜的着法。";
    HasSlipped: "The win has slipped: undo", "胜机已失，请悔棋";
    Sparring: "Trying again", "重试中";

    // The history
    History: "History", "历史对局";
    Standings: "Standings", "战绩";
    Delete: "Delete", "删除";
    GameDeleted: "The game is deleted.", "对局已删除。";
    GameUnreadable: "The browser could not read its stored games.", "浏览器无法读取已存的对局。";
    BackUp: "Back up", "备份";
    SuggestBackup: "Your games are in this browser alone. A backup keeps them safe.", "你的对局只保存在本浏览器中，建议备份一下。";
    StorageShort: "The browser is short of storage. Back up, then delete some games from the history.", "浏览器存储空间不足。请先备份，再删除一些历史对局。";
    NotRestored: "Not restored: the browser's storage is full or blocked.", "未能恢复：浏览器存储已满或被禁用。";

    // Play by link
    SendMove: "Send move", "发送着法";
    Copied: "Copied.", "已复制。";
    YourMove: "Your move. You play {}.", "轮到你了，你是{}。";
    Waiting: "It is the other player's turn. Send your move, and open their reply.", "现在轮到对方。请发送着法，并打开对方回发的链接。";
    PlayBothSides: "Play both sides here", "改为同屏对弈";
    LinkOlder: "That link is older than the game here, which is unchanged.", "该链接比这里的棋局旧，棋局未作改动。";
    LinkChanges: "That link changes the game from move {}. The game here is unchanged.", "该链接从第 {} 手起改动了棋局，这里的棋局未作改动。";
    LinkMovesForYou: "That link acts for your side, at move {}. The game here is unchanged.", "该链接在第 {} 手替你做了决定，这里的棋局未作改动。";
    AcceptChange: "Accept the change", "接受改动";
    CopySave: "Save as text", "以文本保存";
}
