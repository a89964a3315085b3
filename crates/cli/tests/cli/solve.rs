//! `gemfall solve`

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
fn ctrl_c_ends_in_unknown() {
    use std::process::{Command, Stdio};

    const SIGINT_BIT: u64 = 1 << 1;
    let folder = with_deep_level();
    let child = folder.command("solve deep.toml").stdout(Stdio::piped()).spawn().unwrap();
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
    let shown = String::from_utf8(output.stdout).unwrap();
    assert!(output.status.success() && shown.contains("Unknown") && shown.contains("interrupted"), "{shown}");
}
