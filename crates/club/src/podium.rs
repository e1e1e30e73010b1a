//! The picture that a tournament ends with.

const WIDTH: usize = 1200;
const FLOOR: usize = 690;
/// By place: the middle of its step, the step's height, and its medal's colour.
const STEPS: [(usize, usize, &str); 3] =
    [(600, 270, "#d9a521"), (270, 200, "#b4b7bd"), (930, 150, "#b9773f")];
/// More players than this on one step are cut short.
const NAMES_PER_STEP: usize = 3;
const FONT: &str =
    "'Iowan Old Style','Palatino Linotype',Georgia,'Songti SC','Noto Serif CJK SC',serif";

fn cut(text: &str, letters: usize) -> String {
    let more = text.chars().nth(letters).map(|_| '…');
    text.chars().take(letters).chain(more).collect()
}

/// A centred line, in smaller type if it would be wider than `room`.
fn line(text: &str, [x, y]: [usize; 2], size: usize, room: usize, color: &str) -> String {
    let text = &cut(text, room / 15);
    let tenths: usize = text.chars().map(|letter| if letter < '\u{1100}' { 6 } else { 10 }).sum();
    let size = size.min(room * 10 / tenths.max(1));
    let text: String = text.chars().filter(|it| !matches!(it, '\u{fffe}' | '\u{ffff}')).collect();
    let text = text.replace('&', "&amp;").replace('<', "&lt;").replace('>', "&gt;");
    format!(r#"<text x="{x}" y="{y}" font-size="{size}" fill="{color}">{text}</text>"#)
}

/// An SVG picture, with the names of those in the first, second and third places.
pub fn podium_picture(title: &str, subtitle: &str, places: &[Vec<String>; 3]) -> String {
    let mut svg = format!(
        r##"<svg xmlns="http://www.w3.org/2000/svg" width="{WIDTH}" height="750" viewBox="0 0 {WIDTH} 750" text-anchor="middle" font-family="{FONT}" font-weight="600">
<defs><radialGradient id="glow" cy=".45" r=".75"><stop stop-color="#fdf9ef"/><stop offset="1" stop-color="#e9dfca"/></radialGradient>
<radialGradient id="shine" cx=".35" cy=".3" r=".8"><stop stop-color="#fff" stop-opacity=".7"/><stop offset=".5" stop-color="#fff" stop-opacity="0"/><stop offset="1" stop-opacity=".3"/></radialGradient>
<pattern id="grid" width="55" height="55" x="22" y="30" patternUnits="userSpaceOnUse"><rect width="55" height="55" fill="#e2b86f"/><path d="M0 27h55M27 0v55" stroke="#3d2a12" opacity=".3" stroke-width="2"/></pattern></defs>
<rect width="{WIDTH}" height="750" fill="url(#glow)"/><rect y="{FLOOR}" width="{WIDTH}" height="60" fill="#2b251d"/>"##
    );
    svg += &line(title, [WIDTH / 2, 110], 68, 1080, "#2b251d");
    svg += &line(subtitle, [WIDTH / 2, 170], 32, 1080, "#675d4e");
    for (place, (names, (x, height, medal))) in places.iter().zip(STEPS).enumerate() {
        let (left, top) = (x - 160, FLOOR - height);
        svg += &format!(r#"<path d="M{left} {FLOOR}V{top}h320V{FLOOR}z" fill="url(#grid)"/>"#);
        if names.is_empty() {
            continue;
        }
        for fill in [medal, "url(#shine)"] {
            svg += &format!(r#"<circle cx="{x}" cy="{}" r="52" fill="{fill}"/>"#, top + 75);
        }
        svg += &line(&(place + 1).to_string(), [x, top + 95], 58, 100, "#2b251d");
        let more = (names.len() > NAMES_PER_STEP).then_some("…");
        let lines: Vec<_> =
            names.iter().take(NAMES_PER_STEP).map(String::as_str).chain(more).collect();
        let size = if lines.len() > 1 { 44 } else { [64, 52, 52][place] };
        let color = if place == 0 { "#a8391f" } else { "#2b251d" };
        for (row, name) in lines.into_iter().rev().enumerate() {
            svg += &line(name, [x, top - 28 - row * 54], size, 310, color);
        }
    }
    svg + "</svg>"
}
