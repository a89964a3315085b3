//! Gems, cells and moves appear in JSON under the names that level files give them.

use crate::{Blast, Cell, Countable, Gem, Match, Move, Name, Palette, Special, Token, Wall};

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

macro_rules! from_text {
    ($type:ident, $what:literal, $read:expr) => {
        impl<'de> serde::Deserialize<'de> for $type {
            fn deserialize<D: serde::Deserializer<'de>>(deserializer: D) -> Result<$type, D::Error> {
                let text = String::deserialize(deserializer)?;
                $read(&text).ok_or_else(|| serde::de::Error::custom(format!("{text:?} is no {}", $what)))
            }
        }
    };
}

as_text!(Gem, "enum": Gem::ALL);
as_text!(Special, "enum": Special::ALL);
as_text!(Cell, "description": "A cell as a level file writes it, such as R, R!, X2, * or vase2.");
as_text!(Move, "description": "A swap such as 10-11, a tap such as 10, or a booster such as hit:10.");
as_text!(Name, "description": "A kind's name.");
as_text!(Token, "description": "A kind's name with its direction, count and colour, such as honey2.");
as_text!(Wall, "description": "Two cells, and the wall's layers if it has any: 10-11 or 10-11:2.");
as_text!(Blast, "description": "line, cross, all, color, WxH, or rows of x and . split by /.");
as_text!(Match, "description": "five, cross, four, square, or the size of a tapped group.");
as_text!(Countable, "description": "A gem's letter or a kind's name.");
as_text!(Palette, "description": "Gems' letters, such as RTA.");

from_text!(Gem, "gem", gem);
from_text!(Cell, "cell", Cell::from_text);
from_text!(Name, "name", Name::new);
from_text!(Token, "token", Token::from_text);
from_text!(Wall, "wall", Wall::from_text);
from_text!(Blast, "blast", Blast::from_text);
from_text!(Match, "match", Match::from_text);
from_text!(Countable, "gem or kind", |text| gem(text)
    .map(Countable::Gem)
    .or(Name::new(text).map(Countable::Kind)));
from_text!(Palette, "palette", |text: &str| text.chars().map(Gem::from_letter).collect::<Option<_>>());

fn gem(letter: &str) -> Option<Gem> {
    Gem::from_letter(letter.parse().ok()?)
}
