//! What was assumed, left out or refused on the way in and out of a format.

use gobang_rules::{Color, IllegalMove, Rule, Size};

/// Something that the player should know about a file that was read or written.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Warning {
    /// The file names no rule that is known here, so this one was taken.
    RuleAssumed(Rule),
    /// The file names this rule, which is not known here.
    RuleUnknown(String),
    /// The file names no size, so this one was taken.
    SizeAssumed(Size),
    /// The file sets up stones and does not say who moves, so this colour does.
    TurnAssumed(Color),
    /// A line of play was cut short.
    Cut(Cut),
    /// This many more variations were cut short.
    MoreCuts(usize),
    /// The file names this winner, or a draw, which its moves do not bear out.
    ResultIgnored(Option<Color>),
    /// Text that is no part of a record was passed over, first on this line, counted from 1.
    Skipped(usize),
    /// Several lines of moves were taken for one game.
    LinesJoined,
    /// The file stops in the middle.
    CutOff,
    /// This many bytes follow the end of a library.
    TrailingBytes(usize),
    /// The encoding had to be guessed, so names and comments may be garbled.
    Encoding,
    /// Marks on the board, such as triangles, were not read.
    Marks,
    /// The format that was written has no place for this.
    LeftOut(Detail),
    /// White opened, which the format cannot say, so the colours were exchanged.
    ColorsSwapped,
    /// In a diagram, this sign was taken for Black.
    BlackSign(char),
    /// The format has a place for the date and the event, and the game's comment gives none.
    Undated,
}

/// The place where a line of play stops being sound.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Cut {
    /// The number of the first move that was left out, from 1.
    pub number: usize,
    /// That move: a point, `pass`, or the start of what the file has in its place.
    pub text: String,
    /// What is wrong with it.
    pub flaw: Flaw,
    /// Whether it is off the main line.
    pub in_variation: bool,
    /// How many moves after it were left out too.
    pub following: usize,
}

/// Why a move in a file cannot be kept.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Flaw {
    /// The rules do not allow it.
    Illegal(IllegalMove),
    /// It is the other colour's turn.
    OutOfTurn,
    /// It is not a point or a pass.
    Unreadable,
    /// Stones are set up or removed just before it.
    Setup,
}

/// A part of a record that some formats cannot hold.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Detail {
    /// A rule other than freestyle.
    Rule,
    /// The players' names.
    Names,
    /// Comments.
    Comments,
    /// Every line but one.
    Variations,
    /// Moves that were taken back.
    Undone,
    /// Where on the main line play has stopped.
    Head,
    /// A resignation, a loss on time or an agreed draw.
    Ending,
    /// The opening rule, which may be another than Swap2, and the decisions made in it.
    Swap2,
    /// Texts on the board.
    Labels,
    /// That a game was won by resignation or on time. Its winner is kept.
    Reason,
}

/// Why a record cannot be written in a format.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum WriteError {
    /// The game starts from set-up stones.
    #[error("the format cannot hold set-up stones")]
    Setup,
    /// The format is for the 15×15 board alone.
    #[error("the format holds only 15x15 boards")]
    Size,
    /// The move with this number, from 1, is a pass.
    #[error("the format cannot hold a pass (move {0})")]
    Pass(usize),
    /// The format holds no more than this many moves.
    #[error("the format holds at most {0} moves")]
    TooLong(usize),
    /// White opens a game of Renju. With the colours swapped, other moves would be forbidden.
    #[error("the format cannot hold a game of Renju that White opens")]
    WhiteOpensRenju,
    /// The format is only ever read.
    #[error("the format cannot be written")]
    ReadOnly,
}
