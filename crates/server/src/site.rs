//! The static site.

use std::path::{Path, PathBuf};

use anyhow::ensure;
use axum::Router;
use axum::http::header::{CACHE_CONTROL, VARY};
use axum::http::{HeaderValue, Uri};
use axum::middleware::map_response;
use axum::response::Response;
use tower_http::services::ServeDir;

/// Files whose paths begin like this have a hash in their names.
const HASHED: [&str; 4] = ["/gobang-web-", "/locales-", "/style/main-", "/style/lazy-"];

/// The folder to serve.
pub fn folder(given: Option<PathBuf>) -> anyhow::Result<PathBuf> {
    let folder = given.map_or_else(built_in, Ok)?;
    ensure!(
        folder.join("index.html").is_file(),
        "the site ({}) has no index.html",
        folder.display()
    );
    Ok(folder)
}

/// Unpacks the site that is inside the executable. Each version has a folder of its own, since an
/// older server may be running.
#[cfg(feature = "embed")]
fn built_in() -> anyhow::Result<PathBuf> {
    use anyhow::Context;
    use sha2::{Digest, Sha256};

    static SITE: include_dir::Dir = include_dir::include_dir!("$CARGO_MANIFEST_DIR/../../dist");
    // The service worker lists a hash of every file.
    let list = SITE.get_file("service-worker.js").context("the site inside is not whole")?;
    let version = format!("{:.16x}", Sha256::digest(list.contents()));
    let folder = crate::options::data_folder()?.join(format!("site-{version}"));
    let whole = folder.with_extension("whole");
    if !whole.exists() || !folder.exists() {
        let unpack = || std::fs::create_dir_all(&folder).and(SITE.extract(&folder));
        let unpacked = unpack().and_then(|()| std::fs::write(whole, ""));
        unpacked.with_context(|| format!("cannot unpack the site into {}", folder.display()))?;
    }
    Ok(folder)
}

#[cfg(not(feature = "embed"))]
fn built_in() -> anyhow::Result<PathBuf> {
    anyhow::bail!("this build has no site inside: name its folder with --site")
}

pub fn routes(folder: &Path) -> Router {
    let files = ServeDir::new(folder).precompressed_br().precompressed_gzip();
    Router::new().fallback_service(files).layer(map_response(add_caching))
}

async fn add_caching(address: Uri, mut response: Response) -> Response {
    let is_hashed = HASHED.iter().any(|start| address.path().starts_with(start));
    let is_lasting = is_hashed && response.status().as_u16() < 400;
    let caching = if is_lasting { "public, max-age=31536000, immutable" } else { "no-cache" };
    response.headers_mut().insert(CACHE_CONTROL, HeaderValue::from_static(caching));
    response.headers_mut().insert(VARY, HeaderValue::from_static("accept-encoding"));
    response
}
