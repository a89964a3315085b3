//! A signal for each event.

use crate::shapes::{Field, Shape, Shapes, Type};

/// `events.gd`
pub(crate) fn signals(shapes: &Shapes) -> String {
    let signals: String = shapes.events.iter().map(signal).collect();
    let cases: String = shapes.events.iter().map(case).collect();
    format!(
        "class_name GemfallEvents
extends RefCounted
## A signal for each thing that can happen during a move. [GemfallGame] has them all.

## Any event, as its [code]type[/code] and its fields. It comes just before the event's own signal.
signal on_event(event: Dictionary)
{signals}

func _emit(event: Dictionary) -> void:
\ton_event.emit(event)
\tmatch event[\"type\"]:
{cases}"
    )
}

fn signal(event: &Shape) -> String {
    let note = |field: &Field| {
        let absent = if let Type::Optional(_) = field.of { " It may be null." } else { "" };
        format!("## [br][param {}]: {}{absent}\n", field.name, field.about)
    };
    let notes: String = event.fields.iter().map(note).collect();
    let parameters: Vec<_> =
        event.fields.iter().map(|it| format!("{}: {}", it.name, spelling(&it.of))).collect();
    format!("\n## {}\n{notes}signal on_{}({})\n", event.about, event.name, parameters.join(", "))
}

fn case(Shape { name, fields, .. }: &Shape) -> String {
    let arguments: Vec<_> = fields.iter().map(|field| format!("event[\"{}\"]", field.name)).collect();
    format!("\t\t\"{name}\":\n\t\t\ton_{name}.emit({})\n", arguments.join(", "))
}

fn spelling(of: &Type) -> &'static str {
    match of {
        Type::Flag => "bool",
        Type::Number | Type::LargeNumber => "int",
        Type::Text | Type::Choice(_) => "String",
        Type::Object(_) | Type::Event | Type::Notes => "Dictionary",
        Type::List(_) => "Array",
        Type::Optional(_) => "Variant",
    }
}
