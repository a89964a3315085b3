//! The JSON Schema of the data, boiled down to what a typed language needs.

use std::collections::BTreeMap;

use anyhow::{Context, Result, bail};
use gemfall_core::Problem;
use gemfall_embed::{LevelInfo, Piece, Position, Step};
use schemars::generate::SchemaSettings;
use serde_json::Value;

const EVENT: &str = "Event";
const TAG: &str = "type";

#[derive(Clone, PartialEq)]
pub(crate) enum Type {
    Flag,
    Number,
    /// A number that may not fit in 32 bits.
    LargeNumber,
    Text,
    /// One of the [`Shapes::choices`].
    Choice(String),
    /// One of the [`Shapes::objects`].
    Object(String),
    Event,
    List(Box<Type>),
    /// Texts by name.
    Notes,
    Optional(Box<Type>),
}

pub(crate) struct Field {
    pub(crate) name: String,
    pub(crate) about: String,
    pub(crate) of: Type,
}

/// An object, an event, or a choice whose fields are its values.
pub(crate) struct Shape {
    pub(crate) name: String,
    pub(crate) about: String,
    pub(crate) fields: Vec<Field>,
}

#[derive(Default)]
pub(crate) struct Shapes {
    pub(crate) choices: Vec<Shape>,
    pub(crate) objects: Vec<Shape>,
    /// In the order in which the engine declares them, so that a new one comes last.
    pub(crate) events: Vec<Shape>,
}

struct Schema(BTreeMap<String, Value>);

impl Shapes {
    pub(crate) fn read() -> Result<Shapes> {
        let mut generator = SchemaSettings::draft2020_12().for_serialize().into_generator();
        generator.subschema_for::<(LevelInfo, Piece, Position, Step, Problem)>();
        let schema = Schema(generator.take_definitions(true).into_iter().collect());

        let mut shapes = Shapes::default();
        for (name, definition) in &schema.0 {
            let shape = |fields| Shape { name: type_name(name), about: about(definition), fields };
            match schema.named(name)? {
                Type::Event => {
                    shapes.events = variants(definition).map(|it| schema.event(it)).collect::<Result<_>>()?
                }
                Type::Choice(_) => shapes.choices.push(shape(variants(definition).map(value).collect())),
                Type::Object(_) => shapes.objects.push(shape(schema.merged_fields(definition)?)),
                _ => {}
            }
        }
        Ok(shapes)
    }
}

impl Schema {
    fn named(&self, name: &str) -> Result<Type> {
        let definition = self.0.get(name).with_context(|| format!("{name} is not defined"))?;
        Ok(match definition["type"].as_str() {
            _ if name == EVENT => Type::Event,
            Some("object") => Type::Object(type_name(name)),
            None if variants(definition).all(|variant| variant["const"].is_string()) => {
                Type::Choice(name.to_owned())
            }
            _ => self.type_of(definition)?,
        })
    }

    fn type_of(&self, schema: &Value) -> Result<Type> {
        if let Some(reference) = schema["$ref"].as_str() {
            return self.named(reference.rsplit('/').next().unwrap_or_default());
        }
        if let Some([some, _null]) = schema["anyOf"].as_array().map(Vec::as_slice) {
            return Ok(optional(self.type_of(some)?));
        }
        let (name, may_be_null) = (&schema["type"], schema["type"].is_array());
        let found = match if may_be_null { &name[0] } else { name }.as_str() {
            Some("boolean") => Type::Flag,
            Some("integer") if schema["format"] == "uint64" => Type::LargeNumber,
            Some("integer") => Type::Number,
            Some("string") => Type::Text,
            // The items of every pair are alike.
            Some("array") => {
                Type::List(self.type_of(schema.pointer("/prefixItems/0").unwrap_or(&schema["items"]))?.into())
            }
            Some("object") if schema["additionalProperties"]["type"] == "string" => Type::Notes,
            _ => bail!("no type is known for {schema}"),
        };
        Ok(if may_be_null { optional(found) } else { found })
    }

    /// Those that are always there come first, in the order of their declaration.
    fn fields(&self, object: &Value) -> Result<Vec<Field>> {
        let required = object["required"].as_array().map_or(&[][..], Vec::as_slice);
        let place = |name: &str| required.iter().position(|other| other == name);
        let properties = object["properties"].as_object().into_iter().flatten();
        let fields = properties.map(|(name, schema)| {
            let of = self.type_of(schema).with_context(|| format!("in the field {name}"))?;
            let of = if place(name).is_some() { of } else { optional(of) };
            Ok(Field { name: name.clone(), about: about(schema), of })
        });
        let mut fields = fields.collect::<Result<Vec<_>>>()?;
        fields.sort_by_key(|field| (place(&field.name).unwrap_or(usize::MAX), field.name.clone()));
        Ok(fields)
    }

    /// An object's own fields, and as texts those of the variants that are flattened into it.
    fn merged_fields(&self, object: &Value) -> Result<Vec<Field>> {
        let mut fields = self.fields(object)?;
        for variant in variants(object) {
            for Field { name, .. } in self.fields(variant)? {
                if fields.iter().all(|field| field.name != name) {
                    fields.push(Field { name, about: String::new(), of: optional(Type::Text) });
                }
            }
        }
        Ok(fields)
    }

    fn event(&self, variant: &Value) -> Result<Shape> {
        let name = variant["properties"][TAG]["const"].as_str().context("an event has no type")?.to_owned();
        let fields = self.fields(variant)?.into_iter().filter(|field| field.name != TAG).collect();
        Ok(Shape { name, about: about(variant), fields })
    }
}

fn variants(schema: &Value) -> impl Iterator<Item = &Value> {
    schema["oneOf"].as_array().into_iter().flatten()
}

fn value(variant: &Value) -> Field {
    Field {
        name: variant["const"].as_str().unwrap_or_default().to_owned(),
        about: about(variant),
        of: Type::Text,
    }
}

fn optional(of: Type) -> Type {
    if matches!(of, Type::Optional(_)) { of } else { Type::Optional(of.into()) }
}

fn type_name(name: &str) -> String {
    if name.starts_with("Range_of") { "TextSpan".to_owned() } else { name.to_owned() }
}

/// The first paragraph of a description, on one line, and without Rust's links.
fn about(schema: &Value) -> String {
    let text = schema["description"].as_str().unwrap_or_default().split("\n\n").next().unwrap_or_default();
    let mut parts = text.split("](");
    let first = parts.next().unwrap_or_default().to_owned();
    let unlinked =
        parts.fold(first, |so_far, rest| so_far + rest.split_once(')').map_or(rest, |(_, after)| after));
    unlinked.replace(['[', ']'], "").replace('\n', " ")
}
