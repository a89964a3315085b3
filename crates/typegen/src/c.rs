//! The two headers.

use std::path::Path;

use anyhow::{Result, anyhow};
use heck::ToUpperCamelCase;

use crate::shapes::{Field, Shape, Shapes, Type};

/// `gemfall.h`
pub(crate) fn functions(library: &Path) -> Result<String> {
    let config =
        cbindgen::Config::from_file(library.join("cbindgen.toml")).map_err(|error| anyhow!(error))?;
    let mut header = Vec::new();
    cbindgen::Builder::new()
        .with_config(config)
        .with_src(library.join("src/lib.rs"))
        .generate()?
        .write(&mut header);
    Ok(String::from_utf8(header)?)
}

/// `gemfall_events.h`. It is only a header, so a new event or field changes nothing in the library's interface.
pub(crate) fn events(shapes: &Shapes) -> String {
    let each = |text: fn(&Shape) -> String| shapes.events.iter().map(text).collect::<String>();
    let numbered = shapes.events.iter().zip(1..);
    let types: String =
        numbered.map(|(event, number)| format!("  {} = {number},\n", constant(event))).collect();
    let structs = each(|event| {
        let fields: String = event.fields.iter().map(declaration).collect();
        format!("// {}\ntypedef struct {{\n{fields}}} {};\n\n", event.about, struct_name(event))
    });
    let members = each(|event| format!("    {} {};\n", struct_name(event), event.name));
    let readers = each(|event| {
        let name = &event.name;
        let fields: String = event.fields.iter().map(|field| assignment(name, field)).collect();
        format!(
            "  if (strcmp(type, \"{name}\") == 0) {{\n    event.type = {};\n{fields}  }}\n",
            constant(event)
        )
    });
    format!(
        r#"// A move's events as structs. Their texts and data last as long as the data that they were read from.
//
// The library never sees these structs, and a later header may make them larger. So do not store one, or pass it
// between parts of a program that are compiled apart. An event's number never changes.

#ifndef GEMFALL_EVENTS_H
#define GEMFALL_EVENTS_H

#include <stdbool.h>
#include <string.h>

#include "gemfall.h"

typedef enum {{
  // An event of a later release, or data that is no event.
  GEMFALL_EVENT_UNKNOWN = 0,
{types}}} GemfallEventType;

{structs}// One thing that happened. `type` says which member of `as` holds it.
typedef struct {{
  GemfallEventType type;
  union {{
{members}  }} as;
}} GemfallEvent;

// Names that start with `gemfall_private_` may change in any release.
static inline int64_t gemfall_private_number(const GemfallData *data, int64_t absent) {{
  return data ? gemfall_data_number(data) : absent;
}}

static inline const char *gemfall_private_text(const GemfallData *data) {{
  return data ? gemfall_data_text(data) : NULL;
}}

// Reads one of the `events` that `gemfall_game_play` gave.
static inline GemfallEvent gemfall_event(const GemfallData *data) {{
  GemfallEvent event;
  const char *type = gemfall_private_text(gemfall_data_get(data, "type"));
  memset(&event, 0, sizeof event);
  if (!type) return event;
{readers}  return event;
}}

#endif  // GEMFALL_EVENTS_H
"#
    )
}

fn constant(event: &Shape) -> String {
    format!("GEMFALL_EVENT_{}", event.name.to_uppercase())
}

fn struct_name(event: &Shape) -> String {
    format!("Gemfall{}Event", event.name.to_upper_camel_case())
}

/// A field's type in C, what it holds if it is absent, and how it is read from `{}`.
fn spelling(of: &Type) -> (&'static str, &'static str, &'static str) {
    match of {
        Type::Optional(inner) => spelling(inner),
        Type::Flag => ("bool ", "false", "gemfall_private_number({}, 0) != 0"),
        Type::Number => ("int ", "-1", "(int)gemfall_private_number({}, -1)"),
        Type::LargeNumber => ("int64_t ", "-1", "gemfall_private_number({}, -1)"),
        Type::Text | Type::Choice(_) => ("const char *", "Null", "gemfall_private_text({})"),
        Type::Object(_) | Type::Event | Type::List(_) | Type::Notes => ("const GemfallData *", "Null", "{}"),
    }
}

fn declaration(field: &Field) -> String {
    let (of, absent, _) = spelling(&field.of);
    let note = match field.of {
        Type::Optional(_) => format!(" {absent} if there is none."),
        Type::List(_) => " A list.".to_owned(),
        _ => String::new(),
    };
    format!("  // {}{note}\n  {of}{};\n", field.about, field.name)
}

fn assignment(event: &str, Field { name, of, .. }: &Field) -> String {
    let value = spelling(of).2.replace("{}", &format!("gemfall_data_get(data, \"{name}\")"));
    format!("    event.as.{event}.{name} = {value};\n")
}
