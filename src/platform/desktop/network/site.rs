//! The game's own page, served from inside the program. No request ever names a file on the disk.

use std::sync::OnceLock;

use axum::body::Bytes;
use axum::http::{HeaderMap, StatusCode, Uri, header};
use axum::response::{IntoResponse, Response};

/// Each file's path, and its bytes in zlib's format. It is empty in a build with no page.
static FILES: &[(&str, &[u8])] = &include!(concat!(env!("OUT_DIR"), "/site.rs"));

pub const HOW_TO_GET_THE_PAGE: &str = "This build has no page inside, so only the desktop game \
    can join, with `carnival join LINK`. For browsers, install a package or run scripts/host.";

pub fn is_built_in() -> bool {
    !FILES.is_empty()
}

fn content_type(path: &str) -> &'static str {
    match path.rsplit('.').next() {
        Some("html") => "text/html; charset=utf-8",
        Some("js") => "text/javascript",
        Some("css") => "text/css",
        Some("json") => "application/json",
        Some("wasm") => "application/wasm",
        Some("bin") => "application/octet-stream",
        Some("png") => "image/png",
        _ => "text/plain; charset=utf-8",
    }
}

/// The files as they were, for a client that takes no compression. They are unpacked once.
fn unpacked() -> &'static [Vec<u8>] {
    static UNPACKED: OnceLock<Vec<Vec<u8>>> = OnceLock::new();
    let unpack = |&(_, packed)| miniz_oxide::inflate::decompress_to_vec_zlib(packed);
    UNPACKED.get_or_init(|| FILES.iter().map(|file| unpack(file).unwrap_or_default()).collect())
}

pub async fn serve(uri: Uri, headers: HeaderMap) -> Response {
    let path = match uri.path().trim_start_matches('/') {
        "" => "index.html",
        path => path,
    };
    let Some(place) = FILES.iter().position(|&(own, _)| own == path) else {
        let cause = if is_built_in() { "There is no such file." } else { HOW_TO_GET_THE_PAGE };
        return (StatusCode::NOT_FOUND, cause).into_response();
    };
    let caching = match path {
        // A folder is named for its contents, so what is in one never changes.
        _ if path.contains('/') => "max-age=31536000, immutable",
        // A browser asks for this whenever the page's address changes.
        "icon.png" => "max-age=86400",
        _ => "no-cache",
    };
    let about = [
        (header::CONTENT_TYPE, content_type(path)),
        (header::CACHE_CONTROL, caching),
        (header::VARY, "accept-encoding"),
        (header::X_CONTENT_TYPE_OPTIONS, "nosniff"),
        (header::X_FRAME_OPTIONS, "DENY"),
    ];
    let accepted = headers.get(header::ACCEPT_ENCODING).and_then(|it| it.to_str().ok());
    if accepted.is_some_and(|list| list.split(',').any(|it| it.trim() == "deflate")) {
        let encoding = [(header::CONTENT_ENCODING, "deflate")];
        (about, encoding, Bytes::from_static(FILES[place].1)).into_response()
    } else {
        (about, Bytes::from_static(&unpacked()[place])).into_response()
    }
}
