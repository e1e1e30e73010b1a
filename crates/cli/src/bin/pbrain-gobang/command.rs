//! The manager's commands, from their text.

use gobang_rules::{Point, Size};

/// No board has more points.
const MAX_STONES: usize = (Size::MAX.get() as usize).pow(2);

pub enum Command {
    Start(Size),
    Restart,
    Begin,
    Turn(Point),
    /// The stones, each with whether it is the brain's own.
    Board(Vec<(Point, bool)>),
    Swap2(Vec<Point>),
    TakeBack(Point),
    Info(String, Option<i64>),
    About,
}

pub enum Failure {
    Unknown,
    Error(&'static str),
}

impl Command {
    /// The next command, from lines in lower case. `None` at END, or at the end of the input.
    pub fn read(lines: &mut impl Iterator<Item = String>) -> Option<Result<Self, Failure>> {
        let line = lines.next()?;
        let (name, rest) = first_word(&line);
        Some(match name {
            "end" => return None,
            "start" => size(rest).map(Self::Start),
            "rectstart" => match rest.split_once(',') {
                Some((width, height)) if width.trim() == height.trim() => {
                    size(width).map(Self::Start)
                }
                _ => Err(Failure::Error("the board must be square")),
            },
            "restart" => Ok(Self::Restart),
            "begin" => Ok(Self::Begin),
            "turn" => point(rest).map(Self::Turn),
            "takeback" => point(rest).map(Self::TakeBack),
            "board" => list(lines, stone)?.map(Self::Board),
            "swap2board" => list(lines, point)?.map(Self::Swap2),
            "info" => {
                let (key, value) = first_word(rest);
                Ok(Self::Info(key.into(), value.parse().ok()))
            }
            "about" => Ok(Self::About),
            _ => Err(Failure::Unknown),
        })
    }
}

fn first_word(text: &str) -> (&str, &str) {
    text.split_once(char::is_whitespace).map_or((text, ""), |(word, rest)| (word, rest.trim()))
}

/// Reads up to DONE, even after a bad line, so that a command has one answer.
fn list<T>(
    lines: &mut impl Iterator<Item = String>,
    item: fn(&str) -> Result<T, Failure>,
) -> Option<Result<Vec<T>, Failure>> {
    let mut items = Ok(Vec::new());
    loop {
        let line = lines.next().filter(|line| line != "end")?;
        if line == "done" {
            return Some(items);
        }
        items = items.and_then(|mut items| {
            items.push(item(&line)?);
            (items.len() <= MAX_STONES).then_some(items).ok_or(Failure::Error("too many stones"))
        });
    }
}

fn size(text: &str) -> Result<Size, Failure> {
    text.trim().parse().ok().and_then(Size::new).ok_or(Failure::Error("the size must be 9 to 20"))
}

/// Rows count from the top here and from the bottom in Gobang, but a mirrored game is the same game.
fn point(text: &str) -> Result<Point, Failure> {
    let number = |text: &str| text.trim().parse().ok();
    let point = text.split_once(',').and_then(|(x, y)| Point::new(number(x)?, number(y)?));
    point.ok_or(Failure::Error("expected a point on the board, as X,Y"))
}

fn stone(text: &str) -> Result<(Point, bool), Failure> {
    match text.rsplit_once(',').map(|(at, field)| (at, field.trim())) {
        Some((at, field @ ("1" | "2"))) => Ok((point(at)?, field == "1")),
        _ => Err(Failure::Error("expected a stone, as X,Y,1 or X,Y,2")),
    }
}
