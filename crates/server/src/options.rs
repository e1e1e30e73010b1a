//! The command line.

use std::net::SocketAddr;
use std::num::NonZeroU32;
use std::path::PathBuf;

use anyhow::Context;
use axum::http::Uri;
use clap::Parser;

/// Serves Gobang, and referees its live games.
#[derive(Parser)]
#[command(version)]
pub struct Options {
    /// Where to listen. 0.0.0.0:8080 opens the game to the network.
    #[arg(
        long,
        env = "GOBANG_LISTEN",
        value_name = "ADDRESS:PORT",
        default_value = "127.0.0.1:8080"
    )]
    pub listen: SocketAddr,
    /// sqlite:PATH or postgres://… [default: gobang.sqlite, in your data folder]
    #[arg(long, env = "GOBANG_DATABASE", value_name = "URL", hide_env_values = true)]
    pub database: Option<String>,
    /// The folder of the site, as `./run build` leaves it in dist/
    #[arg(long, env = "GOBANG_SITE", value_name = "DIR")]
    pub site: Option<PathBuf>,
    /// The page's address as players know it, if a proxy changes it
    #[arg(long, env = "GOBANG_PUBLIC_URL", value_name = "URL", value_parser = web_address)]
    pub public_url: Option<Uri>,
    /// Take a client's address from the last entry of X-Forwarded-For
    #[arg(long, env = "GOBANG_BEHIND_PROXY", value_parser = clap::builder::BoolishValueParser::new())]
    pub behind_proxy: bool,
    /// Delete a table this many days after its last event
    #[arg(long, env = "GOBANG_KEEP_DAYS", value_name = "DAYS", default_value = "90")]
    pub keep_days: NonZeroU32,
    /// The most sockets at once
    #[arg(long, env = "GOBANG_MAX_CONNECTIONS", value_name = "N", default_value_t = 20_000)]
    pub max_connections: usize,
    /// The most sockets at once from one address
    #[arg(
        long,
        env = "GOBANG_MAX_CONNECTIONS_PER_ADDRESS",
        value_name = "N",
        default_value_t = 2000
    )]
    pub max_connections_per_address: usize,
    /// The most tables in use at once
    #[arg(long, env = "GOBANG_MAX_TABLES", value_name = "N", default_value_t = 10_000)]
    pub max_tables: usize,
    /// The most new tables in an hour from one address
    #[arg(long, env = "GOBANG_MAX_NEW_TABLES_PER_HOUR", value_name = "N", default_value = "2000")]
    pub max_new_tables_per_hour: NonZeroU32,
}

fn web_address(text: &str) -> Result<Uri, &'static str> {
    let is_web = |address: &Uri| matches!(address.scheme_str(), Some("http" | "https"));
    text.parse().ok().filter(is_web).ok_or("it must be like https://example.org/gobang/")
}

/// The folder for the server's files: the one that systemd gives a service, or the user's own.
pub fn data_folder() -> anyhow::Result<PathBuf> {
    if let Some(folder) = std::env::var_os("STATE_DIRECTORY") {
        return Ok(folder.into());
    }
    let folders = directories::ProjectDirs::from("", "", "gobang");
    Ok(folders
        .context("this user has no home folder: set STATE_DIRECTORY")?
        .data_local_dir()
        .into())
}
