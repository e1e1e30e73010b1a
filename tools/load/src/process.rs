//! A server that lasts as long as its measurement.

use std::io::{BufRead, BufReader};
use std::process::{Child, Command, Stdio};

use anyhow::Context;

pub struct Process {
    pub address: String,
    child: Child,
}

impl Process {
    /// Its first line has to name its address.
    pub fn start(command: &mut Command) -> anyhow::Result<Self> {
        let child = command.stdout(Stdio::piped()).stderr(Stdio::null()).spawn();
        let child = child.with_context(|| format!("cannot run {:?}", command.get_program()))?;
        let (mut process, mut line) = (Self { address: String::new(), child }, String::new());
        BufReader::new(process.child.stdout.take().context("no output")?).read_line(&mut line)?;
        process.address = line.split('/').nth(2).context("the server did not start")?.into();
        Ok(process)
    }

    /// The most memory that it has held, where the system tells.
    pub fn memory(&self) -> String {
        let status = std::fs::read_to_string(format!("/proc/{}/status", self.child.id()));
        let peak = status.ok().and_then(|status| {
            status.split_once("VmHWM:")?.1.split_whitespace().next()?.parse::<f64>().ok()
        });
        peak.map_or("memory unknown".into(), |kib| format!("{:.0} MB", kib * 1024.0 / 1e6))
    }
}

impl Drop for Process {
    fn drop(&mut self) {
        _ = self.child.kill();
        _ = self.child.wait();
    }
}
