//! What is printed on the wood: lines, star points and coordinates.

use gobang_rules::Size;

use super::STEP;

/// From the outer line to the edge of the wood. On a screen 360 px wide, this leaves the lines of
/// a 15×15 board just over 22 px apart.
const MARGIN: i32 = 110;
const LABEL_OFFSET: i32 = 78;

fn span(size: Size) -> i32 {
    (i32::from(size.get()) - 1) * STEP
}

pub fn view_box(size: Size) -> String {
    let side = span(size) + 2 * MARGIN;
    format!("-{MARGIN} -{MARGIN} {side} {side}")
}

pub fn picture(size: Size) -> String {
    let span = span(size);
    let (mut lines, mut labels) = (String::new(), String::new());
    for index in 0..size.get() {
        let at = i32::from(index) * STEP;
        lines += &format!("M0 {at}H{span}M{at} 0V{span}");
        labels += &format!(
            r#"<text x="{at}" y="{}">{}</text>"#,
            span + LABEL_OFFSET,
            char::from(b'A' + index)
        );
        labels += &format!(r#"<text x="-{LABEL_OFFSET}" y="{at}">{}</text>"#, size.get() - index);
    }

    let near = if size.get() < 13 { 2 * STEP } else { 3 * STEP };
    let (far, middle) = (span - near, span / 2);
    let mut stars = format!("M{near} {near}h0M{near} {far}h0M{far} {near}h0M{far} {far}h0");
    if middle % STEP == 0 {
        stars += &format!("M{middle} {middle}h0");
    }
    let view_box = view_box(size);
    format!(
        r#"<svg viewBox="{view_box}" aria-hidden="true"><path class="lines" d="{lines}"/><path class="frame" d="M0 0H{span}V{span}H0z"/><path class="stars" d="{stars}"/><g class="labels">{labels}</g></svg>"#
    )
}

#[test]
fn the_still_board_in_index_html_is_the_same_picture() {
    let picture = picture(Size::default());
    assert!(include_str!("../../../index.html").contains(&picture), "it should hold:\n{picture}");
}
