//! `gemfall solve` and `gemfall best`

use serde_json::json;

use crate::Folder;

fn with_deep_level() -> Folder {
    let folder = Folder::new();
    folder.write("deep.toml", "size = '8x8'\ncolors = 6\ngoal.clear = 5000");
    folder
}

#[test]
fn each_budget_ends_in_unknown_and_is_named() {
    let folder = with_deep_level();
    for (flag, value, limit) in
        [("--max-states", "500", "states"), ("--max-memory", "1", "memory"), ("--seconds", "0.05", "caller")]
    {
        let answer = folder.run(&format!("solve deep.toml {flag} {value} --json")).json();
        assert_eq!(json!([answer["result"], answer["stopped_by"]]), json!(["unknown", limit]));
        assert!(answer["at_least"].as_u64() > Some(0) && answer["route"].is_null());
        let outcome = folder.run(&format!("solve deep.toml {flag} {value}"));
        assert!(outcome.status == 0 && outcome.out.contains("Unknown") && outcome.out.contains(flag));
    }
}

#[test]
fn threads_change_no_byte() {
    let folder = with_deep_level();
    let [one, two, seven] = [1, 2, 7]
        .map(|threads| folder.run(&format!("solve deep.toml --max-memory 2 --threads {threads}")).out);
    assert!(one.contains("stored") && one == two && one == seven);
}

#[test]
fn a_level_that_cannot_be_won_is_an_answer() {
    let folder = Folder::new();
    let outcome = folder.write("a.toml", "size = '5x5'\nmoves = 1\ngoal.clear = 5000").run("solve a.toml");
    assert!(outcome.status == 0 && outcome.out.contains("Unsolvable"), "{outcome:?}");
}

#[test]
fn wrong_requests_say_what_to_do() {
    let folder = Folder::new();
    folder.run("solve classic").assert_fails(1, "classic: the level has no goal");
    folder.run("solve jewel-match --threads 0").assert_fails(2, "--threads");
    for seconds in ["-1", "nan", "1e300", "soon"] {
        folder.run(&format!("solve jewel-match --seconds={seconds}")).assert_fails(2, "such as 30 or 0.5");
    }
}

#[cfg(target_os = "linux")]
#[test]
fn ctrl_c_ends_in_unknown_or_keeps_the_best_so_far() {
    let folder = with_deep_level();
    folder.write("long.toml", "size = '8x8'\nmoves = 30");
    for (arguments, words) in
        [("solve deep.toml", "Unknown"), ("best long.toml --seconds 999", "by a route of")]
    {
        let shown = interrupted(&folder, arguments);
        assert!(shown.contains(words) && shown.contains("interrupted"), "{shown}");
    }
}

/// What a command prints if Ctrl-C comes as soon as it listens.
#[cfg(target_os = "linux")]
fn interrupted(folder: &Folder, arguments: &str) -> String {
    use std::process::{Command, Stdio};

    const SIGINT_BIT: u64 = 1 << 1;
    let child = folder.command(arguments).stdout(Stdio::piped()).spawn().unwrap();
    let is_listening = || {
        let status = std::fs::read_to_string(format!("/proc/{}/status", child.id())).unwrap();
        let caught = status.lines().find_map(|line| line.strip_prefix("SigCgt:")).unwrap();
        u64::from_str_radix(caught.trim(), 16).unwrap() & SIGINT_BIT != 0 || status.contains("zombie")
    };
    while !is_listening() {
        std::thread::sleep(std::time::Duration::from_millis(5));
    }
    Command::new("sh").args(["-c", &format!("kill -INT {}", child.id())]).status().unwrap();
    let output = child.wait_with_output().unwrap();
    assert!(output.status.success(), "{output:?}");
    String::from_utf8(output.stdout).unwrap()
}

#[cfg(target_os = "linux")]
#[test]
fn a_system_with_less_memory_than_the_budget_ends_in_unknown() {
    let folder = Folder::new();
    // Large keys fill the memory in few moves.
    let row = "? ? ? ? ? ? ? ? ? ? ? ? ? ? ? ?\n".repeat(15);
    folder.write(
        "wide.toml",
        format!("board = '''\n* X{}\n{row}'''\ncolors = 8\ngoal.clear = 5000", " ?".repeat(14)),
    );
    let mut limited = std::process::Command::new("sh");
    limited.args(["-c", "ulimit -v 200000 && exec \"$0\" solve wide.toml --threads 1"]);
    limited.arg(env!("CARGO_BIN_EXE_gemfall")).current_dir(&folder.0);
    let outcome = crate::Outcome::of(limited, "");
    assert!(
        outcome.status == 0 && outcome.out.contains("Unknown") && outcome.out.contains("--max-memory"),
        "{outcome:?}"
    );
}

/// The state in which `replay` leaves an answer's route.
fn replayed(folder: &Folder, level: &str, answer: &serde_json::Value) -> serde_json::Value {
    let route: Vec<String> = serde_json::from_value(answer["route"].clone()).unwrap();
    let replay = folder.run(&format!("replay {level} --moves '{}' --json", route.join(" "))).json();
    replay["steps"][route.len() - 1]["state"].clone()
}

#[test]
fn any_finds_a_win_and_says_that_it_may_not_be_the_shortest() {
    let folder = with_deep_level();
    let answer = folder.run("solve deep.toml --any --max-states 20000 --json").json();
    assert_eq!(json!([answer["result"], answer["stopped_by"]]), json!(["found", "states"]));
    assert!(answer["at_least"].as_u64() < answer["moves"].as_u64());
    assert_eq!(replayed(&folder, "deep.toml", &answer)["status"], "won");
    let shown = folder.run("solve deep.toml --any --max-states 20000").out;
    assert!(shown.contains("Found a win") && shown.contains("The shortest has at least"), "{shown}");
}

#[test]
fn best_gives_a_route_that_replay_confirms() {
    let folder = Folder::new();
    folder.write("a.toml", "size = '7x7'\nspecials = true\nmoves = 8");
    let answer = folder.run("best a.toml --seed 3 --max-states 5000 --json").json();
    let end = replayed(&folder, "a.toml --seed 3", &answer);
    assert_eq!(
        json!([answer["score"], answer["status"], answer["proved"]]),
        json!([end["score"], "out_of_moves", false])
    );
    folder.write("endless.toml", "size = '5x5'").run("best endless.toml").assert_fails(1, "set a limit");
}
