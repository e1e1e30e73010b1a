//! The position editor. It works on a setup of its own, and leaves the game alone until it is done.

use gobang_rules::{Color, Point, Position, Setup};
use gobang_session::Act;

use super::{Announcement, Notice, State};

#[derive(Debug)]
pub struct Editor {
    /// The stone to place. `None` removes stones.
    pub brush: Option<Color>,
    setup: Setup,
    /// Earlier setups, for Undo.
    earlier: Vec<Setup>,
}

impl Editor {
    pub fn setup(&self) -> &Setup {
        &self.setup
    }

    pub fn can_undo(&self) -> bool {
        !self.earlier.is_empty()
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Edit {
    Begin,
    Brush(Option<Color>),
    /// Uses the brush at a point. On a stone of the brush's own colour, removes it.
    Touch(Point),
    ToMove(Color),
    Clear,
    Undo,
    Cancel,
    PlayOn,
}

impl State {
    pub(super) fn edit(&mut self, edit: Edit) {
        if edit == Edit::Begin {
            return self.begin_editing();
        }
        let Some(editor) = &mut self.editor else { return };
        let mut setup = editor.setup.clone();
        match edit {
            Edit::Begin => {}
            Edit::Brush(brush) => editor.brush = brush,
            Edit::Touch(point) => {
                let stone =
                    editor.brush.filter(|&color| self.board.position.stone(point) != Some(color));
                setup.stones.retain(|&(other, _)| other != point);
                setup.stones.extend(stone.map(|color| (point, color)));
            }
            Edit::ToMove(color) => setup.first = color,
            Edit::Clear => setup.stones.clear(),
            Edit::Undo => setup = editor.earlier.pop().unwrap_or(setup),
            Edit::Cancel => return self.refresh(Announcement::Undone),
            Edit::PlayOn => return self.play_on_from(setup),
        }
        let Ok(position) = Position::new(&setup) else {
            return self.notify(Notice::BothWin);
        };
        if edit != Edit::Undo && setup != editor.setup {
            editor.earlier.push(editor.setup.clone());
        }
        editor.setup = setup;
        self.set_position(position);
    }

    fn begin_editing(&mut self) {
        if !self.is_live() {
            return;
        }
        _ = self.act(self.own_seat(), Act::Pause);
        self.refresh(Announcement::Editing);
        let (mut setup, position) = (self.record().setup().clone(), &self.board.position);
        (setup.stones, setup.first) = (position.stones().collect(), position.to_move());
        self.editor = Some(Editor { brush: Some(Color::Black), setup, earlier: Vec::new() });
        (self.board.ending, self.board.moves, self.coach) = (None, Vec::new(), None);
    }
}
