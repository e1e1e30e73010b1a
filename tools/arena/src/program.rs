//! A Gomocup program, running as a child process.

use std::io::{BufRead, BufReader, Write};
use std::process::{Child, Command, Stdio};
use std::sync::mpsc::{Receiver, RecvTimeoutError, channel};
use std::thread;
use std::time::{Duration, Instant};

use anyhow::{Context, Result, anyhow, bail};
use gobang_rules::{Point, Position, Rule};

const START_TIMEOUT: Duration = Duration::from_secs(20);
/// Some programs drop a command that comes just after their move.
const BREATH: Duration = Duration::from_millis(2);
const MEMORY_BYTES: u32 = 80 << 20;

pub struct Program {
    child: Child,
    lines: Receiver<String>,
    /// Whether it has been told the game so far.
    knows_board: bool,
}

impl Program {
    /// Runs a command, whose words are split at spaces, and readies it for a game.
    pub fn start(command: &str, position: &Position, milliseconds: u64) -> Result<Self> {
        let mut words = command.split_whitespace();
        let mut child = Command::new(words.next().context("a command is empty")?)
            .args(words)
            .stdin(Stdio::piped())
            .stdout(Stdio::piped())
            .spawn()
            .with_context(|| format!("cannot run {command}"))?;
        let (output, (sender, lines)) = (child.stdout.take().context("no output")?, channel());
        thread::spawn(move || {
            let mut lines = BufReader::new(output).split(b'\n').map_while(Result::ok);
            lines.try_for_each(|line| sender.send(String::from_utf8_lossy(&line).trim().into()))
        });
        let mut program = Self { child, lines, knows_board: false };
        program
            .greet(position, milliseconds)
            .with_context(|| format!("{command} did not start"))?;
        Ok(program)
    }

    fn greet(&mut self, position: &Position, milliseconds: u64) -> Result<()> {
        let rule = match position.rule() {
            Rule::Standard => 1,
            Rule::Renju => 4,
            _ => 0,
        };
        self.send(&format!("INFO rule {rule}\r\nINFO max_memory {MEMORY_BYTES}"))?;
        self.send(&format!("INFO timeout_turn {milliseconds}\r\nINFO timeout_match 100000000"))?;
        self.send(&format!("START {}", position.size().get()))?;
        self.await_line(START_TIMEOUT, |line| line.starts_with("OK").then_some(()))
    }

    /// Its move after these, and how long it took.
    pub fn think(&mut self, moves: &[Point], timeout: Duration) -> Result<(Point, Duration)> {
        let name = |point: &Point| format!("{},{}", point.column(), point.row());
        let stone =
            |(index, point)| format!("{},{}\r\n", name(point), 1 + (moves.len() - index) % 2);
        let command = match moves.last() {
            None => "BEGIN".into(),
            Some(last) if self.knows_board => format!("TURN {}", name(last)),
            Some(_) => {
                format!("BOARD\r\n{}DONE", moves.iter().enumerate().map(stone).collect::<String>())
            }
        };
        self.knows_board = true;
        thread::sleep(BREATH);
        let start = Instant::now();
        self.send(&format!("INFO time_left 100000000\r\n{command}"))?;
        let point = self.await_line(timeout, |line| {
            let (column, row) = line.split_once(',')?;
            Point::new(column.parse().ok()?, row.trim().parse().ok()?)
        })?;
        Ok((point, start.elapsed()))
    }

    fn send(&mut self, text: &str) -> Result<()> {
        let input = self.child.stdin.as_mut().context("no input")?;
        input.write_all(format!("{text}\r\n").as_bytes()).context("it has stopped")
    }

    /// Waits for a line that `parse` takes, and skips the chatter before it.
    fn await_line<T>(&self, timeout: Duration, parse: impl Fn(&str) -> Option<T>) -> Result<T> {
        let deadline = Instant::now() + timeout;
        loop {
            let left = deadline.saturating_duration_since(Instant::now());
            let line = self.lines.recv_timeout(left).map_err(|error| match error {
                RecvTimeoutError::Timeout => anyhow!("it did not answer in time"),
                RecvTimeoutError::Disconnected => anyhow!("it has stopped"),
            })?;
            if let Some(answer) = parse(&line) {
                return Ok(answer);
            } else if line.starts_with("ERROR") {
                bail!("it said {line:?}");
            }
        }
    }
}

impl Drop for Program {
    fn drop(&mut self) {
        _ = self.send("END");
        _ = self.child.kill();
        _ = self.child.wait();
    }
}
