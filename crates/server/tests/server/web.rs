//! The site, and the server as a program.

use crate::support::{Database, Server};

#[test]
fn the_site_is_served_compressed_cached_and_in_ranges() {
    let database = Database::sqlite();
    for (name, content) in [
        ("gobang-web-1.wasm", "plain"),
        ("gobang-web-1.wasm.br", "brotli"),
        ("gobang-web-1.wasm.gz", "gzip"),
        ("a.mp3", "0123456789"),
    ] {
        std::fs::write(database.path("site").join(name), content).unwrap();
    }
    let server = Server::start(&database, &[]);
    for (accepted, body) in [("gzip, br", "brotli"), ("gzip", "gzip"), ("identity", "plain")] {
        let response = server.get("/gobang-web-1.wasm", &[("accept-encoding", accepted)]);
        assert_eq!(response.body(), body);
        assert_eq!(response.headers()["content-type"], "application/wasm");
        assert_eq!(response.headers()["vary"], "accept-encoding");
    }
    for (path, status, caching) in [
        ("/", 200, "no-cache"),
        ("/gobang-web-1.wasm", 200, "public, max-age=31536000, immutable"),
        ("/gobang-web-2.wasm", 404, "no-cache"),
        ("/%2e%2e/log", 404, "no-cache"),
        ("/healthz", 200, "no-store"),
        ("/live/about", 200, "no-store"),
    ] {
        let response = server.get(path, &[]);
        assert_eq!(
            (response.status().as_u16(), response.headers()["cache-control"].to_str().unwrap()),
            (status, caching),
            "{path}"
        );
        assert_eq!(response.headers()["x-content-type-options"], "nosniff");
    }
    let part = server.get("/a.mp3", &[("range", "bytes=2-4")]);
    assert_eq!((part.status().as_u16(), part.body().as_str()), (206, "234"));
    assert_eq!(server.get("/live/about", &[]).body(), r#"{"protocol":1,"address":null}"#);
}

#[test]
fn it_stops_cleanly_and_its_log_is_json() {
    let database = Database::sqlite();
    assert!(Server::start(&database, &[]).terminate().success());
    let log = std::fs::read_to_string(database.path("log")).unwrap();
    let lines: Vec<serde_json::Value> =
        log.lines().map(|line| serde_json::from_str(line).unwrap()).collect();
    assert_eq!(lines.last().unwrap()["message"], "stopped");
}

#[test]
fn what_keeps_it_from_starting_is_named_without_a_password() {
    let taken = std::net::TcpListener::bind("127.0.0.1:0").unwrap();
    let taken = taken.local_addr().unwrap().to_string();
    for (address, url, words) in [
        (taken.as_str(), None, "cannot listen on"),
        ("127.0.0.1:0", Some("mysql://ann:hunter2@db/games"), "must be sqlite:PATH or postgres://"),
        (
            "127.0.0.1:0",
            Some("postgres://ann:hunter2@127.0.0.1:1/games"),
            "cannot use the database (PostgreSQL)",
        ),
    ] {
        let mut database = Database::sqlite();
        database.url = url.map_or(database.url, Into::into);
        let output = database.command(address).output().unwrap();
        let said = String::from_utf8_lossy(&output.stderr);
        assert!(
            !output.status.success() && said.contains(words) && !said.contains("hunter2"),
            "{said}"
        );
    }
}

#[test]
fn a_switch_in_a_variable_may_be_a_word_or_a_number() {
    let site = tempfile::tempdir().unwrap();
    std::fs::write(site.path().join("index.html"), "here").unwrap();
    for value in ["true", "1", "false", "0"] {
        let mut command = std::process::Command::new(env!("CARGO_BIN_EXE_gobang-server"));
        command.env("GOBANG_BEHIND_PROXY", value).env("STATE_DIRECTORY", site.path());
        command.args(["--listen=127.0.0.1:0", "--site"]).arg(site.path());
        assert!(Server::run(&mut command).unwrap().get("/", &[]).body().contains("here"));
    }
}

#[cfg(all(feature = "embed", target_os = "linux"))]
#[test]
fn with_the_site_inside_it_runs_in_an_empty_folder() {
    // A systemd service has the second, and no home.
    for (variable, folder) in [("HOME", ".local/share/gobang"), ("STATE_DIRECTORY", "")] {
        let empty = tempfile::tempdir().unwrap();
        let mut command = std::process::Command::new(env!("CARGO_BIN_EXE_gobang-server"));
        command.env_clear().env(variable, empty.path()).env("GOBANG_LISTEN", "127.0.0.1:0");
        let server = Server::run(command.current_dir(&empty)).unwrap();
        assert!(server.get("/", &[]).body().contains("<title>Gobang</title>"));
        assert!(empty.path().join(folder).join("gobang.sqlite").exists());
    }
}
