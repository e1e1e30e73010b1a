//! The position editor. It works on a setup of its own, and leaves the game alone until it is done.

use gobang_rules::{Color, Point, Position, Setup};

use super::{Announcement, Change, Effect, Notice, State};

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
    pub(super) fn edit(&mut self, edit: Edit) -> Vec<Effect> {
        if edit == Edit::Begin {
            return self.begin_editing();
        }
        let Some(editor) = &mut self.editor else { return Vec::new() };
        let mut setup = editor.setup.clone();
        match edit {
            Edit::Begin => {}
            Edit::Brush(brush) => editor.brush = brush,
            Edit::Touch(point) => {
                let stone = editor.brush.filter(|&color| self.position.stone(point) != Some(color));
                setup.stones.retain(|&(other, _)| other != point);
                setup.stones.extend(stone.map(|color| (point, color)));
            }
            Edit::ToMove(color) => setup.first = color,
            Edit::Clear => setup.stones.clear(),
            Edit::Undo => setup = editor.earlier.pop().unwrap_or(setup),
            Edit::Cancel => return self.stop_editing(),
            Edit::PlayOn => return self.play_on_from(setup),
        }
        let Ok(position) = Position::new(&setup) else {
            self.notify(Notice::BothWin);
            return Vec::new();
        };
        if edit != Edit::Undo && setup != editor.setup {
            editor.earlier.push(editor.setup.clone());
        }
        editor.setup = setup;
        self.set_position(position);
        Vec::new()
    }

    fn begin_editing(&mut self) -> Vec<Effect> {
        let is_running = self.is_live() && self.is_paused() == Some(false);
        if self.is_live() {
            self.refresh(Announcement::Editing);
            let mut setup = self.record.setup().clone();
            (setup.stones, setup.first) =
                (self.position.stones().collect(), self.position.to_move());
            self.editor = Some(Editor { brush: Some(Color::Black), setup, earlier: Vec::new() });
            self.ending = None;
            self.run_clock(None);
        }
        is_running.then_some(Effect::Store(Change::Stepped)).into_iter().collect()
    }

    fn stop_editing(&mut self) -> Vec<Effect> {
        self.refresh(Announcement::Undone);
        Vec::new()
    }
}
