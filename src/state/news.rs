//! What only the page's second part can bring about. It is apart from [`Action`](super::Action) so
//! that the code for it is in that part too.

use gobang_messages::{ReadAs, Report, Survey};
use gobang_record::{NodeId, Record};
use gobang_table::Letter;

use super::{Change, Decision, Effect, State, Thought};

#[derive(Clone, Debug)]
pub enum News {
    FileChosen,
    Import(Box<Record>),
    /// The worker has read the chosen file.
    Read(ReadAs, Report, Option<Box<Record>>),
    /// The worker has written a file.
    Written(Report),
    FollowLink(Box<Record>),
    /// A move has come by link. If the game is known here, it has been put on the board.
    Letter(Box<Letter>, bool),
    /// The player takes the version of the game that a link brought, though it changes ours.
    AcceptLetter,
    Surveyed(Survey),
    Decided(Thought, Decision),
    /// The game on the board goes on with the computer at these levels, by seat.
    Seat([u8; 2]),
    Puzzle(Box<Record>),
    TryAgain(NodeId),
}

impl State {
    pub fn hear(&mut self, news: News) -> Vec<Effect> {
        match news {
            News::FileChosen => (self.reading, self.dialog) = (None, None),
            News::Import(record) => return self.import(*record, Change::Replaced),
            News::Read(read_as, report, record) => return self.read(read_as, report, record),
            News::Written(report) => self.written(report),
            News::FollowLink(record) => return self.follow_link(*record),
            News::Letter(letter, is_known) => return self.receive(*letter, is_known),
            News::AcceptLetter => return self.accept_letter(),
            News::Surveyed(survey) => self.survey = Some(survey),
            News::Decided(thought, decision) => {
                return self.flag_fall().unwrap_or_else(|| self.decided(thought, decision));
            }
            News::Seat(levels) => return self.change_players(levels),
            News::Puzzle(record) => return self.open_puzzle(*record),
            News::TryAgain(node) => return self.try_again(node),
        }
        Vec::new()
    }
}
