//! Links that hold a level in an address's fragment, so that no server need know it.
//!
//! A fragment reads `/KIND?v=1&seed=N&moves=PACKED&level=PACKED`, where packed text is zlib in URL-safe
//! Base64. The level comes last and has a checksum, so a link that was cut short is always noticed.

use base64::Engine;
use base64::engine::general_purpose::URL_SAFE_NO_PAD;
use gemfall_core::{MAX_EXACT, Move};
use miniz_oxide::deflate::compress_to_vec_zlib;
use miniz_oxide::inflate::{TINFLStatus, decompress_to_vec_zlib_with_limit};

const VERSION: u32 = 1;
/// The longest fragment.
const MAX_PACKED: usize = 256 * 1024;
/// The longest level, and the longest list of moves, as text.
const MAX_UNPACKED: usize = 1024 * 1024;

/// What a link opens. Each `level` is the text of a level file, which the link does not check.
///
/// ```
/// use gemfall_controller::link::Link;
///
/// let link = Link::Play { level: "size = '8x8'".into(), seed: Some(7) };
/// assert_eq!(Link::from_fragment(&link.to_fragment()?)?, link);
/// # Ok::<(), gemfall_controller::link::LinkError>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize), serde(tag = "kind", rename_all = "snake_case"))]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[non_exhaustive]
pub enum Link {
    /// A level to play.
    Play {
        /// The level's text.
        level: String,
        /// The seed, in place of the level's own.
        seed: Option<u64>,
    },
    /// A level to edit.
    Studio {
        /// The level's text.
        level: String,
    },
    /// A game to watch.
    Replay {
        /// The level's text.
        level: String,
        /// The game's seed.
        seed: u64,
        /// The moves that were played.
        moves: Vec<Move>,
    },
}

/// Why a link cannot be made or opened.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum LinkError {
    /// A part is missing or cannot be read.
    #[error("the link is damaged or cut short: its {0} cannot be read")]
    Damaged(&'static str),
    /// The link is over a limit.
    #[error("too large for a link, which holds 256 kB, or 1 MB when unpacked")]
    TooLarge,
    /// A later release made it.
    #[error("the link has version {0}, and needs a newer Gemfall")]
    Newer(u32),
}

impl Link {
    /// The part of the address that follows `#`.
    pub fn to_fragment(&self) -> Result<String, LinkError> {
        let (kind, level, seed, moves) = match self {
            Link::Play { level, seed } => ("play", level, *seed, None),
            Link::Studio { level } => ("studio", level, None, None),
            Link::Replay { level, seed, moves } => ("replay", level, Some(*seed), Some(moves)),
        };
        let mut fragment = format!("/{kind}?v={VERSION}");
        if let Some(seed) = seed {
            fragment += &format!("&seed={seed}");
        }
        if let Some(moves) = moves {
            let moves: Vec<String> = moves.iter().map(Move::to_string).collect();
            fragment += &format!("&moves={}", pack(&moves.join(" "))?);
        }
        fragment += &format!("&level={}", pack(level)?);
        if fragment.len() > MAX_PACKED { Err(LinkError::TooLarge) } else { Ok(fragment) }
    }

    /// Reads a fragment, with or without its `#`. Unknown fields are ignored.
    pub fn from_fragment(fragment: &str) -> Result<Link, LinkError> {
        let fragment = fragment.strip_prefix('#').unwrap_or(fragment);
        if fragment.len() > MAX_PACKED {
            return Err(LinkError::TooLarge);
        }
        let (kind, query) = fragment.split_once('?').unwrap_or((fragment, ""));
        let field = |name: &'static str| {
            let value = query.split('&').find_map(|pair| pair.strip_prefix(name)?.strip_prefix('='));
            value.ok_or(LinkError::Damaged(name))
        };
        match field("v").ok().and_then(|version| version.parse().ok()) {
            Some(VERSION) => {}
            Some(version) if version > VERSION => return Err(LinkError::Newer(version)),
            _ => return Err(LinkError::Damaged("version")),
        }
        let level = unpack(field("level")?, "level")?;
        match kind {
            "/play" => Ok(Link::Play { level, seed: field("seed").ok().map(read_seed).transpose()? }),
            "/studio" => Ok(Link::Studio { level }),
            "/replay" => {
                let moves = unpack(field("moves")?, "moves")?;
                let moves: Result<_, _> = moves.split_ascii_whitespace().map(str::parse).collect();
                let moves = moves.map_err(|_| LinkError::Damaged("moves"))?;
                Ok(Link::Replay { level, seed: read_seed(field("seed")?)?, moves })
            }
            _ => Err(LinkError::Damaged("kind")),
        }
    }
}

fn read_seed(text: &str) -> Result<u64, LinkError> {
    text.parse().ok().filter(|&seed| seed <= MAX_EXACT).ok_or(LinkError::Damaged("seed"))
}

fn pack(text: &str) -> Result<String, LinkError> {
    if text.len() > MAX_UNPACKED {
        return Err(LinkError::TooLarge);
    }
    Ok(URL_SAFE_NO_PAD.encode(compress_to_vec_zlib(text.as_bytes(), 9)))
}

fn unpack(packed: &str, part: &'static str) -> Result<String, LinkError> {
    let damaged = LinkError::Damaged(part);
    let deflated = URL_SAFE_NO_PAD.decode(packed).map_err(|_| damaged)?;
    match decompress_to_vec_zlib_with_limit(&deflated, MAX_UNPACKED) {
        Ok(bytes) => String::from_utf8(bytes).map_err(|_| damaged),
        Err(error) if error.status == TINFLStatus::HasMoreOutput => Err(LinkError::TooLarge),
        Err(_) => Err(damaged),
    }
}
