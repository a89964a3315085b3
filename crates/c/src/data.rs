//! Read-only data, in the shapes of the command line's JSON, that C can walk without a parser.

use std::ffi::{CString, c_char};
use std::ptr::NonNull;

use serde::{Serialize, Serializer};
use serde_json::Value;

use crate::boundary::{Result, c_string, call, given, text};

/// An answer of the library: nothing, a number, a text, a list, or an object with named fields. It never changes.
pub struct GemfallData(Node);

enum Node {
    Nothing,
    Flag(bool),
    Number(i64),
    Text(CString),
    List(Vec<GemfallData>),
    Object(Vec<(CString, GemfallData)>),
}

pub(crate) fn data(value: impl Serialize) -> Result<Option<Box<GemfallData>>> {
    Ok(Some(Box::new(serde_json::to_value(value)?.into())))
}

impl From<Value> for GemfallData {
    fn from(value: Value) -> GemfallData {
        GemfallData(match value {
            Value::Null => Node::Nothing,
            Value::Bool(flag) => Node::Flag(flag),
            // Only the cell of a move that is off every board can be larger.
            Value::Number(number) => Node::Number(number.as_i64().unwrap_or(i64::MAX)),
            Value::String(text) => Node::Text(c_string(&text)),
            Value::Array(items) => Node::List(items.into_iter().map(Value::into).collect()),
            Value::Object(fields) => {
                Node::Object(fields.into_iter().map(|(key, field)| (c_string(&key), field.into())).collect())
            }
        })
    }
}

impl Serialize for GemfallData {
    fn serialize<S: Serializer>(&self, serializer: S) -> std::result::Result<S::Ok, S::Error> {
        match &self.0 {
            Node::Nothing => serializer.serialize_none(),
            Node::Flag(flag) => flag.serialize(serializer),
            Node::Number(number) => number.serialize(serializer),
            Node::Text(text) => text.to_string_lossy().serialize(serializer),
            Node::List(items) => items.serialize(serializer),
            Node::Object(fields) => {
                serializer.collect_map(fields.iter().map(|(key, field)| (key.to_string_lossy(), field)))
            }
        }
    }
}

impl GemfallData {
    fn unless_nothing(&self) -> Option<&GemfallData> {
        (!matches!(self.0, Node::Nothing)).then_some(self)
    }
}

/// An object's field. It is null, with no error, if the field is absent or holds nothing.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn gemfall_data_get(
    data: Option<&GemfallData>,
    key: *const c_char,
) -> Option<&GemfallData> {
    call(|| {
        // SAFETY: the header asks for a text.
        let key = unsafe { text(key, "key") }?;
        let Node::Object(fields) = &given(data, "data")?.0 else {
            return Err("the data is no object".into());
        };
        let field = fields.iter().find(|(name, _)| name.as_bytes() == key.as_bytes());
        Ok(field.and_then(|(_, field)| field.unless_nothing()))
    })
}

/// The number of a list's items, or of an object's fields.
#[unsafe(no_mangle)]
pub extern "C" fn gemfall_data_length(data: Option<&GemfallData>) -> usize {
    call(|| match &given(data, "data")?.0 {
        Node::List(items) => Ok(items.len()),
        Node::Object(fields) => Ok(fields.len()),
        _ => Err("the data is no list or object".into()),
    })
}

/// A list's item, counted from 0. It is null, with no error, if the item holds nothing.
#[unsafe(no_mangle)]
pub extern "C" fn gemfall_data_at(data: Option<&GemfallData>, index: usize) -> Option<&GemfallData> {
    call(|| match &given(data, "data")?.0 {
        Node::List(items) => Ok(items.get(index).ok_or("`index` is past the list's end")?.unless_nothing()),
        _ => Err("the data is no list".into()),
    })
}

/// The name of an object's field, counted from 0.
#[unsafe(no_mangle)]
pub extern "C" fn gemfall_data_key(data: Option<&GemfallData>, index: usize) -> *const c_char {
    call(|| match &given(data, "data")?.0 {
        Node::Object(fields) => Ok(fields.get(index).ok_or("`index` is past the last field")?.0.as_ptr()),
        _ => Err("the data is no object".into()),
    })
}

/// A whole number. True is 1, and false is 0.
#[unsafe(no_mangle)]
pub extern "C" fn gemfall_data_number(data: Option<&GemfallData>) -> i64 {
    call(|| match given(data, "data")?.0 {
        Node::Number(number) => Ok(number),
        Node::Flag(flag) => Ok(flag.into()),
        _ => Err("the data is no number".into()),
    })
}

/// A text. It is null, with no error, if the data holds nothing.
#[unsafe(no_mangle)]
pub extern "C" fn gemfall_data_text(data: Option<&GemfallData>) -> *const c_char {
    call(|| match &given(data, "data")?.0 {
        Node::Text(text) => Ok(text.as_ptr()),
        Node::Nothing => Ok(std::ptr::null()),
        _ => Err("the data is no text".into()),
    })
}

/// New data that holds one text: this data as JSON.
#[unsafe(no_mangle)]
pub extern "C" fn gemfall_data_json(data: Option<&GemfallData>) -> Option<Box<GemfallData>> {
    call(|| self::data(serde_json::to_string(given(data, "data")?)?))
}

/// Frees data, and with it all that was read from it.
#[unsafe(no_mangle)]
pub extern "C" fn gemfall_data_free(data: Option<Box<GemfallData>>) {
    drop(data);
}

/// Stores data where the caller asked for it, if they did.
///
/// # Safety
///
/// `place` is null, or can be written to. What it held is not freed.
pub(crate) unsafe fn store(place: *mut *mut GemfallData, data: Option<Box<GemfallData>>) {
    if let Some(place) = NonNull::new(place) {
        // SAFETY: the caller's promise.
        unsafe { place.write(data.map_or(std::ptr::null_mut(), Box::into_raw)) }
    }
}
