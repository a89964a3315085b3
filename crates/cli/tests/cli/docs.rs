//! The examples in the manual.
//!
//! A `toml` block is a level, saved under the name in its first line, and a `csv` block is `results.csv`.
//! A `console` block is run, and must print
//! what it shows, where a last line of `…` stands for the rest. Only `draft.toml` may have errors.

use std::collections::{BTreeMap, BTreeSet};
use std::fs;

use gemfall_core::Event;
use serde_json::Value;

use crate::{Folder, Outcome, project};

const WRONG_ON_PURPOSE: &str = "draft.toml";

fn page(name: &str) -> String {
    fs::read_to_string(project(&format!("docs/{name}.md"))).unwrap()
}

/// Runs a page's examples, and counts them.
fn run_examples(name: &str) -> usize {
    let (folder, mut count) = (Folder::new(), 0);
    for block in page(name).split("```").skip(1).step_by(2) {
        if let Some(level) = block.strip_prefix("toml\n") {
            let file =
                level.lines().next().and_then(|line| line.strip_prefix("# ")).unwrap_or("example.toml");
            let outcome = folder.write(file, level).run(&format!("check {file}"));
            assert_eq!(outcome.status, i32::from(file == WRONG_ON_PURPOSE), "{outcome:?}");
            count += 1;
        } else if let Some(sheet) = block.strip_prefix("csv\n") {
            folder.write("results.csv", sheet);
        } else if let Some(session) = block.strip_prefix("console\n") {
            for example in session.split("$ gemfall ").skip(1) {
                let (line, shown) = example.split_once('\n').unwrap();
                run_command(&folder, line, shown);
                count += 1;
            }
        }
    }
    count
}

fn run_command(folder: &Folder, line: &str, shown: &str) {
    let (arguments, file) = line.split_once(" > ").map_or((line, None), |(left, file)| (left, Some(file)));
    let outcome = folder.run(arguments);
    let Outcome { status, out, err } = &outcome;
    assert_eq!(*status, i32::from(line.contains(WRONG_ON_PURPOSE)), "{line}: {err}");
    if let Some(file) = file {
        folder.write(file, out);
    } else if line.contains("--json") {
        assert_eq!(outcome.json(), serde_json::from_str::<Value>(shown).unwrap(), "{line}");
    } else if let Some(start) = shown.strip_suffix("…\n") {
        // A table's columns widen with the rows that are left out.
        let words = start.split_whitespace();
        assert!(out.split_whitespace().take(words.clone().count()).eq(words), "{line}:\n{out}");
    } else {
        assert_eq!(format!("{err}{out}"), shown, "{line}");
    }
}

#[test]
fn the_examples_print_what_they_show() {
    for name in [
        "commands",
        "events",
        "generator",
        "journey",
        "levels",
        "players",
        "playtest",
        "records",
        "rules",
        "kinds",
        "flow",
        "solver",
        "targets",
    ] {
        assert!(run_examples(name) > 0, "{name}");
    }
}

#[test]
fn the_readmes_commands_work_on_its_level() {
    let readme = fs::read_to_string(project("README.md")).unwrap();
    let level = readme.split("```").find_map(|block| block.strip_prefix("toml\n")).unwrap();
    let folder = Folder::new();
    folder.write("rubies.toml", level);
    let commands = readme.lines().filter_map(|line| line.strip_prefix("gemfall ")?.split(" #").next());
    // The studio serves until it is stopped; the browser tests open it.
    let statuses =
        commands.filter(|line| !line.starts_with("studio")).map(|line| folder.run(line.trim()).status);
    assert_eq!(statuses.collect::<Vec<_>>(), [0; 4]);
}

#[test]
fn every_link_leads_to_a_file() {
    let pages = fs::read_dir(project("docs")).unwrap().map(|entry| entry.unwrap().path());
    for page in
        pages.chain([project("README.md")]).filter(|path| path.extension().is_some_and(|end| end == "md"))
    {
        let text = fs::read_to_string(&page).unwrap();
        let prose = text.split("```").step_by(2).flat_map(|part| part.split("](").skip(1));
        let targets = prose.filter_map(|rest| rest.split([')', '#']).next());
        for target in targets.filter(|target| !target.is_empty() && !target.contains("://")) {
            assert!(page.with_file_name(target).exists(), "{}: {target}", page.display());
        }
    }
}

#[test]
fn every_command_is_described_with_flags_that_it_has() {
    let (folder, page) = (Folder::new(), page("commands"));
    let help = folder.run("--help").out;
    let listed = help.lines().skip_while(|line| *line != "Commands:").skip(1);
    let commands: Vec<&str> = listed.map_while(|line| line.split_whitespace().next()).collect();
    assert!(commands.contains(&"replay"));
    for command in commands.into_iter().filter(|&command| command != "help") {
        assert!(page.contains(&format!("| [`{command}`](#{command})")), "{command} is not in the table");
        let (_, rest) = page.split_once(&format!("\n## {command}\n")).expect(command);
        let words = rest.split("\n## ").next().unwrap().split([' ', '[', ']', '`', '\n']);
        let help = folder.run(&format!("{command} --help")).out;
        words.filter(|word| word.starts_with("--")).for_each(|flag| assert!(help.contains(flag), "{flag}"));
    }
}

#[test]
fn every_event_has_its_shape_and_a_recorded_example() {
    type Shapes = BTreeMap<String, BTreeSet<String>>;
    let shape = |name: &Value, fields: &Value| {
        let fields = fields.as_object().unwrap().keys().filter(|field| *field != "type");
        (name.as_str().unwrap().to_owned(), fields.cloned().collect())
    };
    let schema = schemars::schema_for!(Event).to_value();
    let kinds = schema["oneOf"].as_array().unwrap().iter().map(|kind| &kind["properties"]);
    let real: Shapes = kinds.map(|fields| shape(&fields["type"]["const"], fields)).collect();

    let page = page("events");
    let events = page.lines().filter_map(|line| serde_json::from_str::<Value>(line).ok());
    let recorded: Shapes = events.map(|event| shape(&event["type"], &event)).collect();
    assert_eq!(recorded, real);

    let rows = page.lines().filter(|line| line.starts_with("| `")).map(|line| {
        let row = line.replace(['`', ' '], "");
        let columns: Vec<&str> = row.split('|').collect();
        (columns[1].to_owned(), columns[2].split(',').map(str::to_owned).collect())
    });
    assert_eq!(rows.collect::<Shapes>(), real);
}

#[test]
fn events_are_the_same_in_json() {
    let folder = Folder::new();
    let arguments = "replay jewel-match --moves '0-1 10-11' --events";
    let lines = folder.run(arguments).out;
    let printed: Value = lines.lines().filter_map(|line| serde_json::from_str::<Value>(line).ok()).collect();
    let steps = &folder.run(&format!("{arguments} --json")).json()["steps"];
    assert_eq!((&steps[0]["events"], &steps[1]["events"]), (&Value::Array(Vec::new()), &printed));
    assert_eq!(printed[0]["type"], "swap");
}
