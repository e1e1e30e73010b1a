//! The coach's words.

use std::fmt::Display;

use gobang_messages::Words;
use gobang_rules::{Color, Point};
use gobang_words::Language;

gobang_words::phrases! {
    pub enum Phrase;

    Black: "Black", "黑方";
    White: "White", "白方";
    Joined: "{} {}", "{}{}";

    // What a move does
    Does: "{} {}.", "{} {}。";
    MakesFive: "makes five", "连成五子";
    WinsIn: "wins by force in {}", "{}必胜";
    Moves: "{} moves", "{} 步";
    MovesOrFewer: "{} moves or fewer", "{} 步内";
    BlocksFour: "blocks a four", "挡住冲四";
    BlocksOneFour: "blocks one way to five, but there is another", "挡住一个成五点，但对方还有另一个";
    BlocksThree: "blocks an open three", "挡住活三";
    MakesFour: "makes a four and forces a block", "冲四，对方必须应";
    MakesThree: "makes an open three", "做成活三";
    BreaksAttack: "gets in the way of a winning attack", "破坏对方的杀棋";
    Builds: "joins a line that has room for five", "与己方棋子连成一线，且有成五的空间";
    Hinders: "cuts into one of the other side's lines", "切断对方的一条线";
    Opens: "has room on every side", "四周开阔";
    Quiet: "is a quiet move", "是一步平稳的棋";

    HintDoomed: "The game is probably lost even so.", "即便如此，局面恐怕也已难以挽回。";
    Over: "The game is over.", "对局已结束。";
    NoMove: "Every free point is forbidden: Black has to pass.", "空位全是禁手，黑方只能停一手。";

    // Analysis
    Depth: "Depth {}", "深度 {}";
    Chances: "{}: {}'s chances {}%", "{}：{}胜率 {}%";
    SeemsToWin: "{}: seems to win", "{}：看来能赢";
    SeemsToLose: "{}: seems to lose", "{}：看来会输";

    // Review
    Played: "Move {}: {} played {}.", "第 {} 手，{}下在 {}。";
    Passed: "Move {}: {} passed.", "第 {} 手，{}停一手。";
    LeftFour: "That left a four unblocked.", "这手棋没有挡住对方的四。";
    LeftThree: "That left an open three unblocked.", "这手棋没有挡住对方的活三。";
    WasForbidden: "That point is forbidden, so it lost at once.", "这是禁手，当即告负。";
    CanMakeFive: "{} can now make five at {}.", "{}现在可在 {} 连成五子。";
    NowWins: "{} now wins by force in {}.", "{}现在 {}必胜。";
    HadFive: "{} would have made five.", "下在 {} 即可连成五子。";
    HadWin: "{} would have won by force in {}.", "下在 {} 则 {}必胜。";
    KeyOpenFour: "In the line shown, {} makes an open four.", "图示变化中，{} 形成活四。";
    KeyDoubleFour: "In the line shown, {} makes two fours at once.", "图示变化中，{} 形成双四。";
    KeyFourThree: "In the line shown, {} makes a four and an open three at once.", "图示变化中，{} 形成四三。";
    KeyDoubleThree: "In the line shown, {} makes two open threes at once.", "图示变化中，{} 形成双活三。";
    KeyForbidden: "In the line shown, the four at {} can be blocked only on a forbidden point.", "图示变化中，{} 冲四后，黑方唯一的防点是禁手。";
    Better: "For {} the engine prefers {} (ringed), which {}.", "电脑建议{}改下 {}（绿圈）：{}。";
    Left: "That would have left chances of about {}%.", "那样胜率约为 {}%。";
    SeemsLost: "From here on, {} seems lost.", "此后{}看来已难以挽回。";
    LostAlready: "The game was probably lost before this.", "在此之前，局面很可能已经输了。";

    // The whole game
    NoMoves: "There are no moves to review yet.", "还没有可复盘的着法。";
    LostAt: "{} lost the game at move {}.", "{}输在第 {} 手。";
    ProbablyLostAt: "{} probably lost the game at move {}.", "{}很可能输在第 {} 手。";
    WentWrongAt: "{} seems to have gone wrong at move {}.", "{}看来在第 {} 手走错了。";
    LostFromStart: "{} seems to have been lost from the first position.", "{}看来从初始局面起就已难以挽回。";
    NotLost: "{} does not seem lost on the board: no losing move was found.", "从盘面看{}还没有输，未发现败着。";
    NobodyLost: "No losing move was found.", "未发现败着。";
}

/// What fills a blank.
pub enum Blank<'a> {
    Side(Color),
    At(Point),
    Number(u32),
    Said(&'a Words),
}

impl Blank<'_> {
    fn text(&self, language: Language) -> String {
        match self {
            Self::Side(color) => {
                [Phrase::Black, Phrase::White][*color as usize].get(language).into()
            }
            Self::At(point) => point.to_string().to_ascii_uppercase(),
            Self::Number(number) => number.to_string(),
            Self::Said(words) => words.get(language).into(),
        }
    }
}

impl Phrase {
    /// The phrase in each language, with its blanks filled in.
    pub fn say(self, blanks: &[Blank]) -> Words {
        Words::new(|language| {
            let texts: Vec<_> = blanks.iter().map(|blank| blank.text(language)).collect();
            self.with(language, &texts.iter().map(|text| text as &dyn Display).collect::<Vec<_>>())
        })
    }
}

/// Sentences, one after another.
pub fn joined(sentences: impl IntoIterator<Item = Option<Words>>) -> Words {
    let join =
        |one: Words, other: Words| Phrase::Joined.say(&[Blank::Said(&one), Blank::Said(&other)]);
    sentences.into_iter().flatten().reduce(join).unwrap_or_default()
}
