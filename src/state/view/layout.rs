use super::Prompt;
use crate::state::{Coach, State};

/// The table's classes, which tell the style sheet what it has to make room for.
pub fn table_classes(state: &State) -> String {
    let is_reviewing = state.coach() == Some(Coach::Review);
    // A second try is play, which needs the cards and the toolbar that a review takes.
    let is_trying = is_reviewing && state.board.sparring.is_some();
    let lists_moves = state.lists_moves() && !is_trying;
    let is_editing = state.editor.is_some() || state.pen.is_some();
    let is_naming = state.name_in_question().is_some();
    let is_asking = is_naming || Prompt::is_about_the_game(state);
    let is_analysing = matches!(state.coach(), Some(Coach::Analysis | Coach::Explorer));
    let has_result = state.result().is_some();
    // Something else may take the cards' place, unless those have clocks to watch.
    let can_hide_cards = state.game.session.is_paused().is_none();
    let has_tools_above = state.editor.is_some() || is_analysing && can_hide_cards;
    // Another game, whose moves or result leave no room for the way back.
    let is_visit = (lists_moves || has_result)
        && !is_analysing
        && can_hide_cards
        && super::elsewhere(state).is_some();
    let classes = [
        ("table", true),
        (" busy", state.awaits_features || state.awaits_storage()),
        (" with-result", has_result),
        (" with-box", lists_moves || is_editing || is_asking || state.coach.is_some()),
        (" with-question", is_asking),
        (" with-live", state.table_on_board().is_some()),
        (" with-moves", lists_moves),
        (" with-visit", is_visit),
        (" with-editor", is_editing),
        (" with-naming", is_naming),
        (" with-analysis", is_analysing),
        (" with-tools-above", has_tools_above),
        (" with-exercise", state.game.attempt().is_some()),
        (" with-review", is_reviewing && !is_trying),
        (" with-try", is_trying),
    ];
    classes.into_iter().filter(|class| class.1).map(|class| class.0).collect()
}
