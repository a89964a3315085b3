//! Plain values from a clean level file.

use toml::Value;

pub(crate) fn number(table: &Value, key: &str) -> Option<u64> {
    table.get(key).and_then(Value::as_integer).map(|number| number as u64)
}

/// One text, or a list of them.
pub(crate) fn texts(value: Option<&Value>) -> Vec<String> {
    match value {
        Some(Value::String(text)) => vec![text.clone()],
        Some(list @ Value::Array(_)) => list.clone().try_into().expect("a list of texts"),
        _ => vec![],
    }
}

pub(crate) fn words(grid: &str) -> Vec<String> {
    grid.split_whitespace().map(Into::into).collect()
}

/// The width and height of `WxH`.
pub(crate) fn read_size(text: &str) -> Option<(usize, usize)> {
    let (width, height) = text.split_once('x')?;
    Some((width.parse().ok()?, height.parse().ok()?))
}
