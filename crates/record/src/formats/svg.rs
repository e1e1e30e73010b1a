//! A numbered diagram. It holds no words but the players' names, so it suits either language.

use gobang_rules::{Color, Move, Point, Position, Size};

use super::{Detail, Written, export};
use crate::{Ending, Record};

const WIDTH: f32 = 1000.0;
/// From the picture's edge to the outermost lines.
const MARGIN: f32 = 84.0;
/// The height of the strip for the players, and of each row of passes.
const STRIP: f32 = 64.0;
const PASSES_PER_ROW: usize = 10;
/// The room for a name, in widths of a Latin letter.
const NAME_WIDTH: usize = 22;

const INK: &str = "#3b2710";
const ACCENT: &str = "#d23c22";
const DEFINITIONS: &str = r##"<defs>
<linearGradient id="wood" x2="1" y2=".35"><stop stop-color="#ecc98a"/><stop offset=".45" stop-color="#e4ba74"/><stop offset="1" stop-color="#d9a960"/></linearGradient>
<radialGradient id="slate" cx=".38" cy=".32" r=".7"><stop stop-color="#55585e"/><stop offset=".5" stop-color="#26282b"/><stop offset="1" stop-color="#0b0b0c"/></radialGradient>
<radialGradient id="shell" cx=".38" cy=".32" r=".75"><stop stop-color="#fff"/><stop offset=".6" stop-color="#f4f0e8"/><stop offset="1" stop-color="#c9c1b0"/></radialGradient>
<radialGradient id="shade"><stop offset=".7" stop-color="#2a1603" stop-opacity=".5"/><stop offset="1" stop-color="#2a1603" stop-opacity="0"/></radialGradient>
</defs>
"##;

struct Diagram {
    svg: String,
    size: Size,
    /// The distance between lines.
    gap: f32,
}

pub(super) fn write(record: &Record) -> Written {
    let setup = record.setup();
    let turns = [setup.first, !setup.first].into_iter().cycle();
    let moves: Vec<_> = (1..).zip(export::line(record)).zip(turns).collect();
    let passes: Vec<_> = moves.iter().filter(|((_, play), _)| *play == Move::Pass).collect();
    let end = record.line().last().copied().unwrap_or_default();
    let (names, ending) =
        (Color::ALL.map(|color| export::name(record, color)), record.ending_at(end));
    let has_players = ending.is_some() || names.iter().any(|name| !name.is_empty());
    let passes_top = WIDTH + if has_players { STRIP } else { 0.0 };
    let height = passes_top + STRIP * passes.len().div_ceil(PASSES_PER_ROW) as f32;

    let mut diagram = Diagram::new(setup.size, height);
    diagram.grid();
    diagram.winning_rows(&record.position_at(end));
    let radius = diagram.radius();
    for &(point, color) in &setup.stones {
        diagram.stone(diagram.place(point), radius, color);
    }
    for &((number, play), color) in &moves {
        if let Some(at) = play.point().map(|point| diagram.place(point)) {
            diagram.stone(at, radius, color);
            diagram.number(at, radius, color, number, number == moves.len());
        }
    }
    if has_players {
        diagram.players(&names, ending);
    }
    for (index, &&((number, _), color)) in passes.iter().enumerate() {
        let (column, row) = ((index % PASSES_PER_ROW) as f32, (index / PASSES_PER_ROW) as f32);
        let (x, y) = (MARGIN - 24.0 + column * 92.0, passes_top + (row + 0.5) * STRIP);
        diagram.stone((x, y), 20.0, color);
        diagram.number((x, y), 20.0, color, number, number == moves.len());
        diagram.text((x + 38.0, y), 24.0, INK, "", "–");
    }
    export::written(diagram.svg + "</svg>\n", export::left_out(record, &[Detail::Labels]))
}

impl Diagram {
    fn new(size: Size, height: f32) -> Self {
        let mut svg = format!(
            r##"<svg xmlns="http://www.w3.org/2000/svg" width="{WIDTH}" height="{height}" viewBox="0 0 {WIDTH} {height}" font-family="system-ui, sans-serif" text-anchor="middle">
{DEFINITIONS}<rect width="{WIDTH}" height="{height}" fill="#f6eedd"/>
<rect width="{WIDTH}" height="{WIDTH}" fill="url(#wood)"/>
<g fill="none" stroke="#9a6524">"##
        );
        // The grain: faint, nearly upright strokes, scattered by multiples of primes.
        for n in 0..90 {
            let (x, sway, width) = (n * 11 + n * 37 % 13, n * 7 % 11 - 5, 1 + n * 5 % 3);
            let strength = 3 + n * 3 % 7;
            svg += &format!(
                r#"<path d="M{x} 0q{sway} 250 0 500t0 500" stroke-width="{width}" opacity=".0{strength}"/>"#
            );
        }
        Self { svg: svg + "</g>\n", size, gap: (WIDTH - 2.0 * MARGIN) / f32::from(size.get() - 1) }
    }

    /// A stone's. On the smallest boards it must stay clear of the coordinates.
    fn radius(&self) -> f32 {
        (self.gap * 0.475).min(MARGIN / 2.0)
    }

    fn offset(&self, line: u8) -> f32 {
        MARGIN + self.gap * f32::from(line)
    }

    fn place(&self, point: Point) -> (f32, f32) {
        (self.offset(point.column()), WIDTH - self.offset(point.row()))
    }

    fn grid(&mut self) {
        let (lines, span) = (self.size.get(), WIDTH - 2.0 * MARGIN);
        let mut path = String::new();
        for line in 0..lines {
            let at = self.offset(line);
            path += &format!("M{at:.1} {MARGIN}v{span}M{MARGIN} {at:.1}h{span}");
            for edge in [22.0, WIDTH - 22.0] {
                self.text((at, edge), 20.0, INK, "", &char::from(b'A' + line).to_string());
                self.text((edge, WIDTH - at), 20.0, INK, "", &(line + 1).to_string());
            }
        }
        self.svg += &format!(
            r#"<g fill="none" stroke="{INK}"><path d="{path}" stroke-width="1.4"/><rect x="{MARGIN}" y="{MARGIN}" width="{span}" height="{span}" stroke-width="3"/></g>"#
        );
        let near = if lines < 13 { 2 } else { 3 };
        let far = lines - 1 - near;
        let center = (lines % 2 == 1).then_some((lines / 2, lines / 2));
        for (x, y) in [(near, near), (near, far), (far, near), (far, far)].into_iter().chain(center)
        {
            self.circle((self.offset(x), self.offset(y)), 5.5, INK);
        }
    }

    /// A band under each winning row.
    fn winning_rows(&mut self, end: &Position) {
        for row in end.winning_rows() {
            if let [first, .., last] = row[..] {
                let ((x1, y1), (x2, y2)) = (self.place(first), self.place(last));
                let width = self.radius() * 2.4;
                self.svg += &format!(
                    r#"<path d="M{x1:.1} {y1:.1}L{x2:.1} {y2:.1}" stroke="{ACCENT}" stroke-width="{width:.1}" stroke-linecap="round" opacity=".55"/>"#
                );
            }
        }
    }

    fn players(&mut self, names: &[String; 2], ending: Option<Ending>) {
        let y = WIDTH + STRIP / 2.0;
        self.stone((MARGIN - 24.0, y), 18.0, Color::Black);
        self.text((MARGIN + 6.0, y), 26.0, INK, r#" text-anchor="start""#, &fitted(&names[0]));
        self.stone((WIDTH - MARGIN + 24.0, y), 18.0, Color::White);
        let right = (WIDTH - MARGIN - 6.0, y);
        self.text(right, 26.0, INK, r#" text-anchor="end""#, &fitted(&names[1]));
        let score = match ending.map(Ending::winner) {
            Some(Some(Color::Black)) => "1 : 0",
            Some(Some(Color::White)) => "0 : 1",
            Some(None) => "½ : ½",
            None => return,
        };
        self.text((WIDTH / 2.0, y), 26.0, INK, r#" font-weight="600""#, score);
    }

    fn stone(&mut self, (x, y): (f32, f32), radius: f32, color: Color) {
        self.circle((x + radius * 0.06, y + radius * 0.12), radius * 1.13, "url(#shade)");
        let fill = if color == Color::Black { "url(#slate)" } else { "url(#shell)" };
        self.circle((x, y), radius, fill);
    }

    fn number(&mut self, at: (f32, f32), radius: f32, stone: Color, number: usize, is_last: bool) {
        let fill = match (stone, is_last) {
            (Color::Black, false) => "#fff",
            (Color::Black, true) => "#ff9d85",
            (Color::White, false) => "#1b1b1d",
            (Color::White, true) => ACCENT,
        };
        let height = radius * if number < 100 { 1.0 } else { 0.8 };
        self.text(at, height, fill, r#" font-weight="600""#, &number.to_string());
    }

    fn circle(&mut self, (x, y): (f32, f32), radius: f32, fill: &str) {
        self.svg += &format!(r#"<circle cx="{x:.1}" cy="{y:.1}" r="{radius:.1}" fill="{fill}"/>"#);
    }

    /// Text whose middle is at `y`. Not every viewer knows `dominant-baseline`.
    fn text(&mut self, (x, y): (f32, f32), height: f32, fill: &str, style: &str, text: &str) {
        let y = y + height * 0.355;
        let text = text.replace('&', "&amp;").replace('<', "&lt;").replace('>', "&gt;");
        self.svg += &format!(
            "<text x=\"{x:.1}\" y=\"{y:.1}\" font-size=\"{height:.1}\" fill=\"{fill}\"{style}>{text}</text>\n"
        );
    }
}

/// As much of a name as there is room for, without the two characters that XML cannot hold.
fn fitted(name: &str) -> String {
    let (mut fitted, mut width) = (String::new(), 0);
    for c in name.chars().filter(|c| !matches!(c, '\u{fffe}' | '\u{ffff}')) {
        width += if c >= '\u{2e80}' || matches!(c, 'M' | 'W' | 'm' | 'w') { 2 } else { 1 };
        if width > NAME_WIDTH {
            return fitted + "…";
        }
        fitted.push(c);
    }
    fitted
}
