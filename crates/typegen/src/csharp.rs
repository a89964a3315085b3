//! Classes and enums for C#. They read themselves without reflection, which IL2CPP may strip.

use heck::ToUpperCamelCase;

use crate::shapes::{Field, Shape, Shapes, Type};

/// `Data.g.cs`
pub(crate) fn data(shapes: &Shapes) -> String {
    let classes = shapes.objects.iter().map(|object| class(&object.name, "", object));
    let readers: String = shapes.choices.iter().map(choice_reader).collect();
    let readers = format!("    internal static class Choices\n    {{{readers}    }}\n");
    file(shapes.choices.iter().map(choice).chain(classes).chain([readers]))
}

/// `Events.g.cs`
pub(crate) fn events(shapes: &Shapes) -> String {
    let name = |event: &Shape| format!("{}Event", event.name.to_upper_camel_case());
    let case = |event: &Shape| {
        format!("                case \"{}\": return new {}(data);\n", event.name, name(event))
    };
    let cases: String = shapes.events.iter().map(case).collect();
    let base = format!(
        r#"    /// <summary>One thing that happened during a move. Switch on its class, and pass over any that you do not know.</summary>
    public class GameEvent
    {{
        internal GameEvent() {{ }}

        internal static GameEvent Read(Data data)
        {{
            switch (data["type"].Text())
            {{
{cases}                default: return new GameEvent();
            }}
        }}
    }}
"#
    );
    file(
        [base]
            .into_iter()
            .chain(shapes.events.iter().map(|event| class(&name(event), " : GameEvent", event))),
    )
}

fn file(parts: impl Iterator<Item = String>) -> String {
    let parts = parts.collect::<Vec<_>>().join("\n");
    format!("using System.Collections.Generic;\n\nnamespace Gemfall\n{{\n{parts}}}\n")
}

fn summary(indent: usize, about: &str) -> String {
    let about = about.replace('&', "&amp;").replace('<', "&lt;").replace('>', "&gt;");
    if about.is_empty() {
        // The types of Rust's own library come with no description, and the compiler asks for a comment.
        return format!("{:indent$}/// <summary/>\n", "");
    }
    format!("{:indent$}/// <summary>{about}</summary>\n", "")
}

fn choice(Shape { name, about, fields }: &Shape) -> String {
    let value = |value: &Field| {
        format!("{}        {},\n", summary(8, &value.about), value.name.to_upper_camel_case())
    };
    let (unknown, values) =
        (summary(8, "One that a later release added."), fields.iter().map(value).collect::<String>());
    format!(
        "{}    public enum {name}\n    {{\n{unknown}        Unknown,\n{values}    }}\n",
        summary(4, about)
    )
}

fn choice_reader(Shape { name, fields, .. }: &Shape) -> String {
    let case = |value: &Field| {
        format!(
            "                case \"{}\": return {name}.{};\n",
            value.name,
            value.name.to_upper_camel_case()
        )
    };
    let cases: String = fields.iter().map(case).collect();
    format!(
        r#"
        internal static {name} Read{name}(Data data)
        {{
            switch (data.Text())
            {{
{cases}                default: return {name}.Unknown;
            }}
        }}
"#
    )
}

fn class(name: &str, base: &str, shape: &Shape) -> String {
    let (mut properties, mut assignments) = (String::new(), String::new());
    for field in &shape.fields {
        let (property, data) = (field.name.to_upper_camel_case(), format!("data[\"{}\"]", field.name));
        let may_be_null = if matches!(field.of, Type::Optional(_)) { " It may be null." } else { "" };
        properties += &summary(8, format!("{}{may_be_null}", field.about).trim());
        properties += &format!("        public {} {property} {{ get; }}\n", spelling(&field.of));
        assignments += &format!("            {property} = {};\n", reader(&field.of, &data, 0));
    }
    format!(
        "{}    public sealed class {name}{base}\n    {{\n{properties}\n        \
         internal {name}(Data data)\n        {{\n{assignments}        }}\n    }}\n",
        summary(4, &shape.about)
    )
}

fn spelling(of: &Type) -> String {
    match of {
        Type::Flag => "bool".to_owned(),
        Type::Number => "int".to_owned(),
        Type::LargeNumber => "long".to_owned(),
        Type::Text => "string".to_owned(),
        Type::Choice(name) | Type::Object(name) => name.clone(),
        Type::Event => "GameEvent".to_owned(),
        // An array, since `foreach` over an interface makes garbage.
        Type::List(item) => spelling(item) + "[]",
        Type::Notes => "IReadOnlyDictionary<string, string>".to_owned(),
        Type::Optional(inner) => match **inner {
            Type::Flag | Type::Number | Type::LargeNumber | Type::Choice(_) => spelling(inner) + "?",
            _ => spelling(inner),
        },
    }
}

fn reader(of: &Type, data: &str, depth: usize) -> String {
    match of {
        Type::Flag => format!("{data}.Flag()"),
        Type::Number => format!("{data}.Int()"),
        Type::LargeNumber => format!("{data}.Long()"),
        Type::Text => format!("{data}.Text()"),
        Type::Choice(name) => format!("Choices.Read{name}({data})"),
        Type::Object(name) => format!("new {name}({data})"),
        Type::Event => format!("GameEvent.Read({data})"),
        Type::List(item) => {
            let name = ["item", "inner", "innermost"][depth];
            format!("{data}.List({name} => {})", reader(item, name, depth + 1))
        }
        Type::Notes => format!("{data}.Notes()"),
        Type::Optional(inner) => {
            format!("{data}.IsAbsent ? ({})null : {}", spelling(of), reader(inner, data, depth))
        }
    }
}
