//! Databases and servers that last as long as a test.

use std::io::{BufRead, BufReader};
use std::path::PathBuf;
use std::process::{Child, Command, ExitStatus, Stdio};

use sqlx::{AnyConnection, Connection, Executor};
use tempfile::TempDir;

pub struct Database {
    pub url: String,
    /// It holds the site and the logs too.
    pub folder: TempDir,
}

impl Database {
    fn at(url: impl FnOnce(&TempDir) -> String) -> Self {
        // Not in /tmp, which may be memory, where a sync costs nothing.
        let folder = TempDir::new_in(env!("CARGO_TARGET_TMPDIR")).unwrap();
        std::fs::create_dir(folder.path().join("site")).unwrap();
        std::fs::write(folder.path().join("site/index.html"), "<h1>Gobang</h1>").unwrap();
        sqlx::any::install_default_drivers();
        Self { url: url(&folder), folder }
    }

    pub fn sqlite() -> Self {
        Self::at(|folder| format!("sqlite:{}/new/games.sqlite", folder.path().display()))
    }

    pub async fn postgres() -> Self {
        let host = std::env::var("GOBANG_TEST_POSTGRES").expect("tools/with-postgres.sh sets this");
        let name = format!("test_{}", rand::random::<u64>());
        let database = Self::at(|_| format!("{host}/{name}"));
        let mut connection = AnyConnection::connect(&format!("{host}/postgres")).await.unwrap();
        connection.execute(&*format!("CREATE DATABASE {name}")).await.unwrap();
        database
    }

    pub async fn connect(&self) -> AnyConnection {
        AnyConnection::connect(&self.url).await.unwrap()
    }

    pub async fn run(&self, sql: &str) {
        self.connect().await.execute(sql).await.unwrap();
    }

    pub fn path(&self, name: &str) -> PathBuf {
        self.folder.path().join(name)
    }

    /// The command for a server on this database.
    pub fn command(&self, address: &str) -> Command {
        let mut command = Command::new(env!("CARGO_BIN_EXE_gobang-server"));
        command
            .args(["--listen", address, "--database", &self.url, "--site"])
            .arg(self.path("site"));
        command
    }
}

pub fn agent() -> ureq::Agent {
    ureq::Agent::config_builder().http_status_as_error(false).proxy(None).build().new_agent()
}

pub struct Server {
    pub address: String,
    pub process: Child,
}

impl Server {
    pub fn start(database: &Database, flags: &[&str]) -> Self {
        Self::try_start(database, "127.0.0.1:0", flags).expect("the server should start")
    }

    pub fn try_start(database: &Database, address: &str, flags: &[&str]) -> Option<Self> {
        let log =
            std::fs::File::options().create(true).append(true).open(database.path("log")).unwrap();
        Self::run(database.command(address).args(flags).stderr(log))
    }

    /// Returns once it has said where it listens.
    pub fn run(command: &mut Command) -> Option<Self> {
        let process = command.stdout(Stdio::piped()).spawn().unwrap();
        let mut server = Self { address: String::new(), process };
        let greeting = BufReader::new(server.process.stdout.take()?).lines().next()?.ok()?;
        server.address = greeting.split('/').nth(2)?.into();
        Some(server)
    }

    /// As `kill -9` does.
    pub fn kill(&mut self) {
        _ = self.process.kill();
        _ = self.process.wait();
    }

    pub fn terminate(&mut self) -> ExitStatus {
        Command::new("kill").arg(self.process.id().to_string()).status().unwrap();
        self.process.wait().unwrap()
    }

    pub fn get(&self, path: &str, headers: &[(&str, &str)]) -> ureq::http::Response<String> {
        let request = agent().get(format!("http://{}{path}", self.address));
        let request =
            headers.iter().fold(request, |request, (name, value)| request.header(*name, *value));
        request.call().unwrap().map(|mut body| body.read_to_string().unwrap())
    }
}

impl Drop for Server {
    fn drop(&mut self) {
        self.kill();
    }
}
