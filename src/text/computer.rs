//! The words for choosing an opponent.

gobang_words::phrases! {
    pub enum ComputerPhrase;

    Beginner: "It often overlooks a threat.", "适合第一次下棋，常常看漏。";
    Casual: "It blocks most threats, but not all.", "多数时候会防守，偶尔看漏。";
    Steady: "It sees short combinations.", "不会看漏，能算简单的连攻。";
    Skilled: "It plans a few moves ahead.", "会提前几步布局。";
    Expert: "A hard game for a club player.", "俱乐部棋手也不易取胜。";
    Master: "Its full strength.", "全力以赴。";
    Person: "A person", "真人";
    TwoPeople: "Two people", "双人对弈";
    TwoPeopleHint: "Play a friend at this screen.", "和朋友同屏下棋。";
    Game: "Game", "对局";
    YouOpen: "New; you open", "新对局，你先手";
    ItOpens: "New; the computer opens", "新对局，电脑先手";
    TakesBlack: "This one; it takes Black", "接着下，电脑执黑";
    TakesWhite: "This one; it takes White", "接着下，电脑执白";
    ThinkTime: "Master's time for a move", "大师每手用时";
    Seconds: "{} s", "{} 秒";
}
