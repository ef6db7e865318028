//! The files that pages load. All are part of the program; a debug build reads them from the source when it starts.

use std::collections::BTreeMap;
use std::sync::LazyLock;

use axum::body::Bytes;
use axum::extract::Path;
use axum::http::StatusCode;
use axum::http::header::{CACHE_CONTROL, CONTENT_TYPE};
use axum::response::{IntoResponse, Response};
use rust_embed::Embed;
use sha2::{Digest, Sha256};

use crate::render::{Theme, drawing_names, piece_svg};
use crate::rules::Color;

const TEMPLATES: &str = "templates/";

#[derive(Embed)]
#[folder = "assets/web"]
struct Sources;

struct Asset {
    media_type: String,
    bytes: Bytes,
}

struct Assets {
    files: BTreeMap<String, Asset>,
    /// It changes with any of the files.
    version: String,
}

static ASSETS: LazyLock<Assets> = LazyLock::new(Assets::gather);

impl Assets {
    fn gather() -> Assets {
        let mut files = BTreeMap::new();
        let mut add = |path: String, media_type: &str, bytes: Vec<u8>| {
            files.insert(
                path,
                Asset {
                    media_type: format!("{media_type}; charset=utf-8"),
                    bytes: bytes.into(),
                },
            );
        };
        for path in
            Sources::iter().filter(|path| !path.starts_with(TEMPLATES) && !path.ends_with(".ts"))
        {
            if let Some(file) = Sources::get(&path) {
                add(
                    path.to_string(),
                    file.metadata.mimetype(),
                    file.data.to_vec(),
                );
            }
        }
        for drawing in drawing_names().map(Some).chain([None]) {
            for color in Color::ALL {
                add(
                    piece_path(drawing, color),
                    "image/svg+xml",
                    piece_svg(drawing.unwrap_or_default(), color).into(),
                );
            }
        }
        add("themes.css".to_owned(), "text/css", themes().into());
        let hash = files
            .values()
            .fold(Sha256::new(), |hash, file| hash.chain_update(&file.bytes));
        Assets {
            version: hex::encode(&hash.finalize()[..6]),
            files,
        }
    }
}

fn piece_path(drawing: Option<&str>, color: Color) -> String {
    format!(
        "pieces/{}-{}.svg",
        color.pick("white", "black"),
        drawing.unwrap_or("token")
    )
}

fn themes() -> String {
    let rule = |theme: Theme| {
        format!(
            "[data-theme={}]{{{}}}\n",
            serde_json::json!(theme),
            theme.css_properties()
        )
    };
    Theme::ALL.map(rule).concat()
}

/// What each file's address starts with.
pub fn prefix() -> String {
    format!("/assets/{}", ASSETS.version)
}

/// A piece's image: that drawing, or else the blank token.
pub fn piece_url(drawing: Option<&str>, color: Color) -> String {
    format!("{}/{}", prefix(), piece_path(drawing, color))
}

/// Each template's name, with its text.
pub fn templates() -> impl Iterator<Item = (String, String)> {
    Sources::iter().filter_map(|path| {
        let name = path.strip_prefix(TEMPLATES)?.to_owned();
        Some((
            name,
            String::from_utf8_lossy(&Sources::get(&path)?.data).into_owned(),
        ))
    })
}

/// A page that was open during an upgrade gets today's file, and is not to keep it.
pub async fn serve(Path((version, path)): Path<(String, String)>) -> Response {
    let Some(asset) = ASSETS.files.get(&path) else {
        return StatusCode::NOT_FOUND.into_response();
    };
    let caching = if version == ASSETS.version {
        "public, max-age=31536000, immutable"
    } else {
        "no-store"
    };
    (
        [
            (CONTENT_TYPE, asset.media_type.as_str()),
            (CACHE_CONTROL, caching),
        ],
        asset.bytes.clone(),
    )
        .into_response()
}
