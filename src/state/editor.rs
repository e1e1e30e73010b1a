//! The position editor. It works on a setup of its own, and leaves the game alone until it is done.

use gobang_record::Record;
use gobang_rules::{Color, Point, Position, Setup};
use gobang_session::Game;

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
    /// Goes back to the draft that was left.
    Resume,
    PlayOn,
}

impl State {
    pub(super) fn edit(&mut self, edit: Edit) {
        if matches!(edit, Edit::Begin | Edit::Resume) {
            self.begin_editing();
        }
        let Some(editor) = &mut self.editor else { return };
        let mut setup = editor.setup.clone();
        match edit {
            Edit::Begin => return,
            Edit::Resume => {
                let Some(draft) = self.draft.take() else { return };
                (setup, *editor) = (draft.setup.clone(), draft);
            }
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
            Edit::PlayOn => {
                self.editor = None;
                return self.play_on_from(setup);
            }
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

    /// However the editor is left, a draft can be brought back.
    pub(super) fn leave_editor(&mut self) {
        if let Some(draft) = self.editor.take().filter(Editor::can_undo) {
            self.draft = Some(draft);
            self.notify(Notice::DraftLeft);
        }
    }

    /// Whether the editor, before any new edit, can go back to a draft that was left.
    pub fn can_resume_draft(&self) -> bool {
        self.draft.is_some() && self.editor.as_ref().is_some_and(|editor| !editor.can_undo())
    }

    /// The game on the board or, in the editor, its position.
    pub fn game_on_view(&self) -> Game {
        let draft = self.editor.as_ref().and_then(|editor| Record::new(editor.setup.clone()).ok());
        draft.map_or_else(|| self.game.clone(), Game::from)
    }

    fn begin_editing(&mut self) {
        if !self.is_ready() {
            return;
        }
        self.pause_clocks();
        self.refresh(Announcement::Editing);
        let (mut setup, position) = (self.record().setup().clone(), &self.board.position);
        (setup.stones, setup.first) = (position.stones().collect(), position.to_move());
        self.editor = Some(Editor { brush: Some(Color::Black), setup, earlier: Vec::new() });
        (self.board.ending, self.board.moves, self.coach, self.pen) =
            (None, Vec::new(), None, None);
    }
}
