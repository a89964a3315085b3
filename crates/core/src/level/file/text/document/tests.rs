//! Random texts must give what `toml_edit` makes of them: the same tree with the same places, or a refusal.

use proptest::prelude::*;
use proptest::test_runner::{Config, RngSeed};
use toml_edit::{Document, Item, TableLike};

use super::{Form, Node, Value, parse};

fn ours(node: &Node) -> String {
    let inside = match &node.value {
        Value::Text(text) => format!("{text:?}"),
        Value::Integer(number) => number.to_string(),
        Value::Flag(flag) => flag.to_string(),
        Value::List(items) | Value::Tables(items) => items.iter().map(ours).collect(),
        Value::Table(form, entries) => {
            let listed =
                entries.iter().map(|entry| format!("{}@{:?}={}", entry.name, entry.key, ours(&entry.node)));
            format!("{} {} {}", *form == Form::Dotted, *form == Form::Implied, listed.collect::<String>())
        }
        Value::Null | Value::Other => String::new(),
    };
    format!("{:?}({inside})", node.span)
}

fn theirs(item: &Item) -> String {
    use toml_edit::Value as Toml;
    let table = |table: &dyn TableLike, is_implied: bool| {
        let key = |name| table.key(name).and_then(toml_edit::Key::span).unwrap();
        let listed = table.iter().map(|(name, item)| format!("{name}@{:?}={}", key(name), theirs(item)));
        format!("{} {} {}", table.is_dotted(), is_implied && !table.is_dotted(), listed.collect::<String>())
    };
    let inside = match item {
        Item::Value(Toml::String(text)) => format!("{:?}", text.value()),
        Item::Value(Toml::Integer(number)) => number.value().to_string(),
        Item::Value(Toml::Boolean(flag)) => flag.value().to_string(),
        Item::Value(Toml::Array(items)) => {
            items.iter().map(|item| theirs(&Item::Value(item.clone()))).collect()
        }
        Item::Value(Toml::InlineTable(inner)) => table(inner, false),
        Item::Table(inner) => table(inner, inner.is_implicit()),
        Item::ArrayOfTables(list) => list.iter().map(|inner| theirs(&Item::Table(inner.clone()))).collect(),
        _ => String::new(),
    };
    format!("{:?}({inside})", item.span().unwrap())
}

fn text() -> impl Strategy<Value = String> {
    let key = || r#"([abc]|"a")( ?\.[abc]){0,2}"#;
    let scalar = prop_oneof![
        20 => r#"[0-9]|true|"x\\n"|'y'|0x1f|1\.5e3|1979-05-27"#,
        2 => r"[-+]?[01][-01._e:]{0,5}|inf|9{20}|0[xob]_?",
        1 => r#"[\[\]{},="a #]{0,3}"#,
    ];
    let value = scalar.prop_recursive(3, 8, 3, move |inner| {
        let pair = (key(), inner.clone()).prop_map(|(key, value)| format!("{key} = {value}"));
        prop_oneof![
            prop::collection::vec(inner, 0..3).prop_map(|items| format!("[{}]", items.join(",\n"))),
            prop::collection::vec(pair, 0..3).prop_map(|pairs| format!("{{ {} }}", pairs.join(", "))),
        ]
    });
    let line = prop_oneof![
        3 => (key(), value).prop_map(|(key, value)| format!("{key} = {value}")),
        2 => key().prop_map(|key| format!("[{key}] # note")),
        1 => key().prop_map(|key| format!("[[ {key} ]]")),
    ];
    prop::collection::vec(line, 0..7).prop_map(|lines| lines.join("\n"))
}

proptest! {
    #![proptest_config(Config { cases: 1000, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Config::default() })]

    #[test]
    fn a_text_reads_as_a_whole_toml_library_reads_it(text in text()) {
        let wanted = Document::parse(text.as_str()).ok().map(|document| theirs(document.as_item()));
        prop_assert_eq!(parse(&text).ok().as_ref().map(ours), wanted);
    }
}

#[test]
fn nesting_is_limited() {
    let dotted = |dots: usize| format!("{}a", "a.".repeat(dots));
    for depth in [79, 80, 81, 5000] {
        for text in
            [format!("{} = 1", dotted(depth)), format!("a = {}{}", "[".repeat(depth), "]".repeat(depth))]
        {
            assert_eq!(parse(&text).is_ok(), Document::parse(text.as_str()).is_ok(), "{text}");
        }
    }
    assert!(parse(&format!("a = {}1{}", format!("{{ {} = ", dotted(70)).repeat(70), "}".repeat(70))).is_ok());
}
