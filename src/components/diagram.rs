//! Small still pictures of stones.

use gobang_rules::{Color, Point};

use crate::ui::{El, el};

/// Stones of one colour, from a list such as `h8 i9`.
pub fn stones(names: &str, color: Color) -> impl Iterator<Item = (Point, Color)> {
    names.split(' ').filter_map(move |name| Some((name.parse().ok()?, color)))
}

/// A patch of board with these stones, `a1` at its bottom left. `marked` has a dot.
pub fn diagram(
    lines: u8,
    stones: impl Iterator<Item = (Point, Color)>,
    marked: Option<Point>,
) -> El {
    let side = u32::from(lines) * 10;
    let dot = |point: Point| {
        format!(
            "M{} {}h0",
            u32::from(point.column()) * 10 + 5,
            side - u32::from(point.row()) * 10 - 5
        )
    };
    let grid: String =
        (0..side).step_by(10).map(|at| format!("M0 {}h{side}M{0} 0v{side}", at + 5)).collect();
    let mut sides = [String::new(), String::new()];
    for (point, color) in stones {
        sides[color as usize] += &dot(point);
    }
    let ([black, white], mark) = (sides, marked.map(dot).unwrap_or_default());
    el("span.diagram").drawing(&format!(
        r#"<svg viewBox="0 0 {side} {side}" aria-hidden="true"><path d="{grid}"/><path class="black" d="{black}"/><path class="white" d="{white}"/><path class="mark" d="{mark}"/></svg>"#
    ))
}
