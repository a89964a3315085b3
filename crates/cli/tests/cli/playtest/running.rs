//! A playtest while it runs.

use std::io::{BufRead, BufReader};
use std::process::{Child, Command, Stdio};
use std::sync::mpsc;
use std::time::Duration;
use std::{iter, thread};

use serde_json::Value;

use super::each;
use crate::Folder;

/// How long to wait before calling it a hang.
const HANG: Duration = Duration::from_secs(60);

fn interrupt(child: &Child) {
    assert!(
        Command::new("sh").args(["-c", &format!("kill -INT {}", child.id())]).status().unwrap().success()
    );
}

/// Starts a playtest of three levels, and returns once it has finished the first. The second fails when it is
/// dealt, which is the sign of that, and the third would take hours.
fn past_the_first_level(games: u64) -> (Folder, Child) {
    let folder = Folder::holding(&[
        ("quick.toml", "size = '5x5'\nmoves = 1\ngoal.clear = 6"),
        ("undealable.toml", "size = '4x1'\ncolors = 8\nmoves = 1"),
        ("endless.toml", "size = '16x16'\ncolors = 4"),
    ]);
    let line = format!(
        "playtest quick.toml undealable.toml endless.toml --games {games} --max-moves 1000000 --threads 2 \
         --json --html r.html"
    );
    let mut child = folder.command(&line).stdout(Stdio::piped()).stderr(Stdio::piped()).spawn().unwrap();
    let mut said = String::new();
    BufReader::new(child.stderr.as_mut().unwrap()).read_line(&mut said).unwrap();
    if !said.contains("undealable.toml: the level cannot be dealt with seed") {
        child.kill().unwrap();
        panic!("it said {said:?}");
    }
    (folder, child)
}

#[test]
fn ctrl_c_keeps_the_finished_levels() {
    let (folder, child) = past_the_first_level(1000);
    interrupt(&child);
    let output = child.wait_with_output().unwrap();
    assert_eq!(output.status.code(), Some(1));
    assert!(String::from_utf8_lossy(&output.stderr).contains("interrupted, with 1 of 3 levels finished"));

    let answer: Value = serde_json::from_slice(&output.stdout).unwrap();
    assert_eq!(answer["interrupted"], true);
    assert_eq!(answer["levels"], folder.answer("playtest quick.toml --max-moves 1000000")["levels"]);
    assert_eq!(each(&answer["errors"], "level"), ["undealable.toml"]);
    assert!(folder.text_of("r.html").contains("The playtest was interrupted"));
}

#[test]
fn ctrl_c_does_not_wait_for_a_bot_that_is_thinking() {
    // On two colours nearly every imagined move cascades without end, so the expert's first takes hours.
    let folder = Folder::holding(&[
        ("undealable.toml", "size = '4x1'\ncolors = 8\nmoves = 1"),
        ("slow.toml", "size = '16x16'\ncolors = 2\nmoves = 9\ngoal.score = 9000000000"),
    ]);
    let mut command =
        folder.command("playtest undealable.toml slow.toml --bot expert --effort 10000 --threads 1");
    let mut child = command.stdout(Stdio::null()).stderr(Stdio::piped()).spawn().unwrap();
    let (lines, said) = mpsc::channel();
    let errors = BufReader::new(child.stderr.take().unwrap());
    thread::spawn(move || errors.lines().try_for_each(|line| lines.send(line.unwrap())));
    let hears =
        |words| iter::from_fn(|| said.recv_timeout(HANG).ok()).any(|line: String| line.contains(words));

    let stopped = hears("error: undealable.toml") && {
        thread::sleep(Duration::from_millis(300));
        interrupt(&child);
        hears("Stopping") && hears("interrupted, with 0 of 2")
    };
    child.kill().unwrap();
    child.wait().unwrap();
    assert!(stopped);
}

#[cfg(target_os = "linux")]
#[test]
fn memory_does_not_grow_with_the_games() {
    let peak_kilobytes = |games| {
        let (_folder, mut child) = past_the_first_level(games);
        let status = std::fs::read_to_string(format!("/proc/{}/status", child.id())).unwrap();
        child.kill().unwrap();
        child.wait().unwrap();
        let peak = status.lines().find_map(|line| line.strip_prefix("VmHWM:")).unwrap();
        peak.trim_end_matches("kB").trim().parse::<u64>().unwrap()
    };
    // Eight bytes kept for each game would add 4,700 kB.
    let (few, many) = (peak_kilobytes(1000), peak_kilobytes(600_000));
    assert!(many < few + 3000, "{few} kB for few games, and {many} kB for many");
}
