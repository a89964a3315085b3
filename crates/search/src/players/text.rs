//! Reading the text of results and models, and quoting it.

use std::borrow::Cow;

use serde::de::DeserializeOwned;
use serde_json::Value;

use super::PlayersError;

/// Reads a file of Gemfall's that states its `format` and `version`. `what` says what it should have been.
pub(super) fn read_json<T: DeserializeOwned>(
    bytes: &[u8],
    format: &str,
    version: u32,
    what: &str,
) -> Result<T, PlayersError> {
    let text = decode(bytes);
    let wrong = |error: serde_json::Error| PlayersError(format!("it is damaged, or not {what}: {error}"));
    let head: Value = serde_json::from_str(&text).map_err(wrong)?;
    match head["version"].as_u64().filter(|_| head["format"] == format) {
        Some(found) if found == u64::from(version) => serde_json::from_str(&text).map_err(wrong),
        Some(found) if found > 0 => {
            Err(PlayersError(format!("it has version {found}, and needs a newer Gemfall")))
        }
        _ => Err(PlayersError(format!("it is not {what}"))),
    }
}

/// A byte-order mark overrides the encoding that is named here.
pub(super) fn decode(bytes: &[u8]) -> Cow<'_, str> {
    let encoding = if str::from_utf8(bytes).is_ok() { encoding_rs::UTF_8 } else { encoding_rs::WINDOWS_1252 };
    encoding.decode(bytes).0
}

/// Someone's text, fit to stand in a message.
pub(super) fn quoted(text: &str) -> String {
    format!("{:?}", text.chars().take(60).collect::<String>())
}
