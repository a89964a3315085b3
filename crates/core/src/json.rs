//! Gems, cells and moves appear in JSON under the names that level files give them.

use crate::{Cell, Gem, Move, Special};

macro_rules! as_text {
    ($type:ident, $($schema:tt)+) => {
        impl serde::Serialize for $type {
            fn serialize<S: serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
                serializer.collect_str(self)
            }
        }

        #[cfg(feature = "schema")]
        impl schemars::JsonSchema for $type {
            fn schema_name() -> std::borrow::Cow<'static, str> {
                stringify!($type).into()
            }

            fn json_schema(_: &mut schemars::SchemaGenerator) -> schemars::Schema {
                schemars::json_schema!({ "type": "string", $($schema)+ })
            }
        }
    };
}

as_text!(Gem, "enum": Gem::ALL);
as_text!(Special, "enum": Special::ALL);
as_text!(Cell, "description": "A cell as a level file writes it, such as R, R!, X2 or *.");
as_text!(Move, "description": "A swap such as 10-11, or a tap such as 10.");

impl<'de> serde::Deserialize<'de> for Cell {
    fn deserialize<D: serde::Deserializer<'de>>(deserializer: D) -> Result<Cell, D::Error> {
        let name = String::deserialize(deserializer)?;
        Cell::from_name(&name).ok_or_else(|| serde::de::Error::custom(format!("{name:?} is no cell")))
    }
}

impl<'de> serde::Deserialize<'de> for Gem {
    fn deserialize<D: serde::Deserializer<'de>>(deserializer: D) -> Result<Gem, D::Error> {
        match Cell::deserialize(deserializer)? {
            Cell::Gem(gem) => Ok(gem),
            other => Err(serde::de::Error::custom(format!("\"{other}\" is no gem"))),
        }
    }
}
