//! From a file's bytes to its text, and back.

use crate::level::problem::{LevelError, Problem};

pub(crate) const MAX_BYTES: usize = 1_000_000;

/// What Windows-1252 has at 0x80 to 0x9F. Everywhere else it is Unicode's first 256 characters.
const WINDOWS_1252: &str = "€\u{81}‚ƒ„…†‡ˆ‰Š‹Œ\u{8d}Ž\u{8f}\u{90}‘’“”•–—˜™š›œ\u{9d}žŸ";
pub(crate) const BYTE_ORDER_MARK: char = '\u{feff}';

#[derive(Clone, Copy)]
enum Encoding {
    Utf8,
    Utf16 { big_endian: bool },
    Windows1252,
}

impl Encoding {
    fn of(bytes: &[u8]) -> Encoding {
        // Without a byte-order mark, the zero half of the first character tells UTF-16 and its order.
        match bytes {
            [0xFF, 0xFE, ..] | [1..=0xFF, 0, ..] => Encoding::Utf16 { big_endian: false },
            [0xFE, 0xFF, ..] | [0, 1..=0xFF, ..] => Encoding::Utf16 { big_endian: true },
            [0xEF, 0xBB, 0xBF, ..] => Encoding::Utf8,
            _ if str::from_utf8(bytes).is_ok() => Encoding::Utf8,
            _ => Encoding::Windows1252,
        }
    }
}

pub(crate) fn check_length(bytes: usize) -> Result<(), LevelError> {
    if bytes <= MAX_BYTES {
        return Ok(());
    }
    Err(Problem::new("the file is over 1 MB".to_owned()).help("a level is never that large").into())
}

/// The text of a level file in UTF-8, UTF-16 or Windows-1252, without a byte-order mark.
pub fn decode(bytes: &[u8]) -> Result<String, LevelError> {
    check_length(bytes.len())?;
    let text = match Encoding::of(bytes) {
        Encoding::Utf8 => str::from_utf8(bytes).ok().map(str::to_owned),
        Encoding::Utf16 { big_endian } => {
            let (pairs, rest) = bytes.as_chunks();
            let unit = if big_endian { u16::from_be_bytes } else { u16::from_le_bytes };
            let signs = char::decode_utf16(pairs.iter().map(|&pair| unit(pair)));
            signs.map(Result::ok).collect::<Option<String>>().filter(|_| rest.is_empty())
        }
        Encoding::Windows1252 => Some(bytes.iter().map(|&byte| windows_1252(byte)).collect()),
    };
    match text {
        Some(text) if !text.contains('\0') => Ok(text.trim_start_matches(BYTE_ORDER_MARK).to_owned()),
        _ => {
            let message = "the file is not text in UTF-8, UTF-16 or Windows-1252".to_owned();
            Err(Problem::new(message).help("save it as plain text in UTF-8").into())
        }
    }
}

/// `text` in the encoding of the file `original`, or in UTF-8 if that encoding cannot hold it.
pub fn encode_like(text: &str, original: &[u8]) -> Vec<u8> {
    let is_marked = matches!(original, [0xFF, 0xFE, ..] | [0xFE, 0xFF, ..] | [0xEF, 0xBB, 0xBF, ..]);
    let text = if is_marked { format!("{BYTE_ORDER_MARK}{text}") } else { text.to_owned() };
    match Encoding::of(original) {
        Encoding::Utf8 => text.into_bytes(),
        Encoding::Utf16 { big_endian } => text
            .encode_utf16()
            .flat_map(if big_endian { u16::to_be_bytes } else { u16::to_le_bytes })
            .collect(),
        Encoding::Windows1252 => {
            let bytes = text.chars().map(|sign| (0..=u8::MAX).find(|&byte| windows_1252(byte) == sign));
            bytes.collect::<Option<_>>().unwrap_or_else(|| text.into_bytes())
        }
    }
}

fn windows_1252(byte: u8) -> char {
    let special = matches!(byte, 0x80..=0x9F).then(|| WINDOWS_1252.chars().nth(usize::from(byte - 0x80)));
    special.flatten().unwrap_or(byte.into())
}
