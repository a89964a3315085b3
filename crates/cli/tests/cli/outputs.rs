//! What an output may replace, and what a write keeps.

use std::fs;

use crate::Folder;

const LEVEL: &str = "size = '6x6'\nmoves = 99\ngoal.clear = 9\n";
const TUNE: &str = "tune --win-rate 0.5 --games 10 --write";

fn text(folder: &Folder, name: &str) -> String {
    fs::read_to_string(folder.0.path().join(name)).unwrap()
}

#[test]
fn no_output_replaces_a_level_whatever_its_name() {
    let folder = Folder::new();
    for (name, level) in [
        ("level.txt", LEVEL),
        ("level.html", LEVEL),
        ("draft", "# Unfinished\nboard = \"\"\"\nR S"),
        ("level.json", r#"{"size": "6x6"}"#),
        ("draft.json", r#"{"size": "6x6","#),
        ("kit.txt", "[piece.egg]\nloose = true"),
    ] {
        let outcome = folder.write(name, level).run(&format!("playtest jewel-match --html {name}"));
        outcome.assert_fails(2, &format!("not the level {name}"));
        assert_eq!(text(&folder, name), level);
    }
}

#[test]
fn an_output_replaces_what_is_no_level() {
    let folder = Folder::new();
    for old in ["", "notes", "<pre>\nsize = '6x6'", r#"{"start": {"board": []}}"#] {
        assert_eq!(folder.write("r.html", old).run("playtest jewel-match --games 1 --html r.html").status, 0);
        assert_ne!(text(&folder, "r.html"), old);
    }
}

#[test]
fn an_output_that_cannot_be_written_is_refused_before_the_work() {
    let folder = Folder::new();
    folder.write("old.html", "").write("a.toml", LEVEL);
    for name in ["old.html", "a.toml"] {
        let path = folder.0.path().join(name);
        let mut permissions = fs::metadata(&path).unwrap().permissions();
        permissions.set_readonly(true);
        fs::set_permissions(path, permissions).unwrap();
    }
    // Work that had been done would have printed its figures.
    folder.run("playtest jewel-match --html old.html").assert_fails(1, "old.html: it is read-only");
    // The answer of `tune` is of use without the write, so there it is a warning.
    assert!(folder.run(&format!("{TUNE} a.toml")).err.starts_with("warning: cannot write a.toml"));
}

#[cfg(unix)]
#[test]
fn a_write_keeps_the_owner_the_permissions_and_the_links() {
    use std::os::unix::fs::{MetadataExt, PermissionsExt, chown, symlink};

    let folder = Folder::new();
    let path = |name| folder.0.path().join(name);
    folder.write("a.toml", LEVEL).write("b.toml", LEVEL);
    symlink("a.toml", path("soft.toml")).unwrap();
    fs::hard_link(path("b.toml"), path("hard.toml")).unwrap();
    for (file, link) in [("a.toml", "soft.toml"), ("b.toml", "hard.toml")] {
        fs::set_permissions(path(file), PermissionsExt::from_mode(0o640)).unwrap();
        // Only root can give a file away. For anyone else, the owner to keep is their own.
        let _ = chown(path(file), Some(1234), Some(1234));
        let identity = || fs::metadata(path(file)).map(|it| (it.uid(), it.gid(), it.mode())).unwrap();
        let before = identity();
        assert_eq!(folder.run(&format!("{TUNE} {link}")).status, 0);
        assert!(text(&folder, file) != LEVEL && text(&folder, file) == text(&folder, link));
        assert_eq!((identity(), folder.run(&format!("check {file}")).status), (before, 0));
    }
}

#[cfg(target_os = "linux")]
#[test]
fn a_kill_during_a_write_leaves_only_the_old_file() {
    let folder = Folder::new();
    folder.write("a.toml", LEVEL);
    // The first byte past this limit kills the writer.
    let script = format!("ulimit -c 0; ulimit -f 0; exec \"$0\" {TUNE} a.toml");
    let mut shell = std::process::Command::new("sh");
    let ended = shell.args(["-c", &script, env!("CARGO_BIN_EXE_gemfall")]).current_dir(&folder.0).output();
    assert_eq!(ended.unwrap().status.code(), None);
    assert_eq!((fs::read_dir(&folder.0).unwrap().count(), text(&folder, "a.toml")), (1, LEVEL.to_owned()));
}
