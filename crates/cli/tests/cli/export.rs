//! `gemfall export`

use std::fs;

use serde_json::Value;

use crate::{Folder, project};

const LAKE: &str = "size = '6x5'\nmoves = 9\ngoal.clear = 9\n";

fn page(folder: &Folder) -> String {
    fs::read_to_string(folder.0.path().join("site/index.html")).unwrap()
}

/// The game that a site's page holds.
fn game(folder: &Folder) -> Value {
    let page = page(folder);
    let (_, rest) = page.split_once(r#"id="site">"#).unwrap();
    serde_json::from_str(rest.split_once('<').unwrap().0).unwrap()
}

#[test]
fn a_site_holds_the_levels_in_order_and_their_names_as_text() {
    let folder = Folder::new();
    let name = "</script><script>alert(1)</script>";
    folder.write("game/10.toml", LAKE).write("game/2.toml", format!("name = '{name}'\n{LAKE}"));
    assert_eq!(folder.run(&format!("export game --out site --title '{name}'")).status, 0);
    let game = game(&folder);
    assert_eq!(
        [&game["title"], &game["levels"][0]["path"], &game["levels"][1]["path"]],
        [name, "2.toml", "10.toml"]
    );
    assert!(game["levels"][1]["text"].as_str().unwrap().contains("name = \"10\""));
    assert!(!page(&folder).contains("<script>alert"));
}

#[test]
fn an_export_replaces_only_an_export() {
    let folder = Folder::new();
    folder.write("game/1.toml", LAKE);
    // As the first release of the command left it, with a file that later pages no longer have.
    folder.write("site/gemfall-site.json", r#"{"version": 1, "files": ["assets/old.js", "../game/1.toml"]}"#);
    folder.write("site/assets/old.js", "");
    assert_eq!(folder.run("export game --out site").status, 0);
    assert!(!folder.0.path().join("site/assets/old.js").exists());
    let worker = || fs::read(folder.0.path().join("site/sw.js")).unwrap();
    let first = worker();
    assert_eq!(folder.write("game/2.toml", LAKE).run("export game --out site").status, 0);
    assert_ne!(worker(), first, "the offline copy must be renewed");

    let before = page(&folder);
    folder.write("site/assets/mine.txt", "").write("game/3.toml", LAKE);
    folder.run("export game --out site").assert_fails(1, "site holds assets/mine.txt, which no export wrote");
    folder.run("export game --out game").assert_fails(1, "game holds 1.toml");
    folder.write("other/index.html", "").run("export game --out other").assert_fails(1, "holds index.html");
    assert_eq!(page(&folder), before);
}

#[test]
fn a_wrong_level_stops_the_export() {
    let folder = Folder::new();
    folder.write("game/1.toml", LAKE).write("game/2.toml", "size = '6x5'\nmvoes = 3");
    folder.run("export game --out site").assert_fails(1, "did you mean `moves`");
    assert!(!folder.0.path().join("site").exists());
}

#[test]
fn kits_and_pictures_come_from_inside_the_folder_alone() {
    let folder = Folder::new();
    let icon = fs::read(project("web/public/icon-192.png")).unwrap();
    let kit = |look: &str| format!("piece.egg = {{ loose = true, look = '{look}' }}");
    let level = |kit: &str| format!("include = '{kit}'\nspawn = [{{ piece = 'egg', max = 1 }}]\n{LAKE}");
    folder.write("egg.png", &icon).write("game/art/egg.png", &icon).write("game/egg.svg", "<svg/>");
    folder.write("kit.toml", kit("egg")).write("game/kit.toml", kit("art/egg.png"));
    assert_eq!(folder.write("game/w/1.toml", level("../kit.toml")).run("export game --out site").status, 0);
    let game = game(&folder);
    assert_eq!(game["levels"].as_array().unwrap().len(), 1);
    assert!(game["levels"][0]["text"].as_str().unwrap().contains("art/egg.png"));
    assert!(game["pictures"]["art/egg.png"].as_str().unwrap().starts_with("data:image/png;base64,iVBOR"));

    for look in ["../egg.png", "egg.svg", "none.png", "https://game.example/egg.png"] {
        folder
            .write("game/kit.toml", kit(look))
            .run("export game --out site")
            .assert_fails(1, "cannot be played");
    }
    folder.write("game/w/1.toml", level("../../kit.toml"));
    folder.run("export game --out site").assert_fails(1, "not inside the folder");
    #[cfg(unix)]
    {
        std::os::unix::fs::symlink("../../kit.toml", folder.0.path().join("game/w/door.toml")).unwrap();
        folder.write("game/w/1.toml", level("door.toml"));
        folder.run("export game --out site").assert_fails(1, "reached by a link");
    }
}
