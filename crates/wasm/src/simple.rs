//! Reads texts, whole numbers and objects of them straight from JavaScript.
//!
//! A session needs no more. A JSON parser, with its tables for floats, would make the page's first
//! download too large.

use std::fmt::{self, Display};

use js_sys::{Array, Object, TypeError};
use serde::de::value::MapDeserializer;
use serde::de::{self, DeserializeOwned, Deserializer, Expected, IntoDeserializer, Unexpected, Visitor};
use wasm_bindgen::{JsCast, JsValue};

use crate::js::{self, read_whole};

pub(crate) fn read_simple<T: DeserializeOwned>(value: &JsValue) -> js::Result<T> {
    T::deserialize(Simple(value.clone())).map_err(|error| TypeError::new(&error.to_string()).into())
}

/// Says what was wanted and not what was found, which serde could only do with the code that prints floats.
#[derive(Debug)]
struct Error(String);

impl de::Error for Error {
    fn custom<T: Display>(message: T) -> Error {
        Error(message.to_string())
    }

    fn invalid_type(_: Unexpected, wanted: &dyn Expected) -> Error {
        Error(format!("invalid type: expected {wanted}"))
    }

    fn invalid_value(_: Unexpected, wanted: &dyn Expected) -> Error {
        Error(format!("invalid value: expected {wanted}"))
    }
}

impl Display for Error {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        out.write_str(&self.0)
    }
}

impl std::error::Error for Error {}

struct Simple(JsValue);

impl<'de> Deserializer<'de> for Simple {
    type Error = Error;

    fn deserialize_any<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, Error> {
        if let Some(text) = self.0.as_string() {
            visitor.visit_string(text)
        } else if let Ok(number) = read_whole(&self.0, "a number") {
            visitor.visit_u64(number)
        } else if self.0.is_object() {
            let entries = Object::entries(self.0.unchecked_ref()).into_iter().map(Array::unchecked_from_js);
            visitor.visit_map(MapDeserializer::new(
                entries.map(|pair| (Simple(pair.get(0)), Simple(pair.get(1)))),
            ))
        } else {
            Err(de::Error::invalid_type(Unexpected::Unit, &visitor))
        }
    }

    fn deserialize_enum<V: Visitor<'de>>(
        self,
        _name: &'static str,
        _variants: &'static [&'static str],
        visitor: V,
    ) -> Result<V::Value, Error> {
        match self.0.as_string() {
            Some(variant) => visitor.visit_enum(variant.into_deserializer()),
            None => self.deserialize_any(visitor),
        }
    }

    fn deserialize_ignored_any<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, Error> {
        visitor.visit_unit()
    }

    serde::forward_to_deserialize_any! {
        bool i8 i16 i32 i64 u8 u16 u32 u64 f32 f64 char str string bytes byte_buf option unit unit_struct
        newtype_struct seq tuple tuple_struct map struct identifier
    }
}

impl IntoDeserializer<'_, Error> for Simple {
    type Deserializer = Self;

    fn into_deserializer(self) -> Self {
        self
    }
}
