//! `gemfall studio FOLDER`: what its server reads and writes, and what it refuses.

use std::fs;
use std::io::Write;
use std::thread;
use std::time::Duration;

use serde_json::Value;

use crate::server::Server;
use crate::{Folder, project};

const LAKE: &str = "size = '6x5'\n";
const POND: &str = "size = '4x4'\n";
const NEW: &str = "If-None-Match: *\r\n";

struct Studio {
    server: Server,
    /// The headers that the studio's own page sends.
    own: String,
}

impl Studio {
    fn start(folder: &Folder) -> Studio {
        let server = Server::start(folder, "studio game");
        let token = server.fragment.strip_prefix("#/studio/").unwrap();
        let host = format!("127.0.0.1:{}", server.port);
        Studio {
            own: format!("Host: {host}\r\nOrigin: http://{host}\r\nAuthorization: Bearer {token}\r\n"),
            server,
        }
    }

    fn status(&self, request: &str, headers: &str, body: impl AsRef<[u8]>) -> u16 {
        let headers = format!("{headers}Content-Length: {}\r\n", body.as_ref().len());
        self.server.send(request, &headers, body.as_ref()).0[9..12].parse().unwrap()
    }

    fn put(&self, path: &str, condition: &str, body: impl AsRef<[u8]>) -> u16 {
        self.status(&format!("PUT /folder/{path}"), &format!("{}{condition}", self.own), body)
    }

    fn listing(&self) -> Value {
        serde_json::from_slice(&self.server.send("GET /folder/", &self.own, b"").1).unwrap()
    }

    fn paths(&self) -> Vec<String> {
        let files = self.listing()["files"].as_array().unwrap().clone();
        files.iter().map(|file| file["path"].as_str().unwrap().to_owned()).collect()
    }

    /// The condition for replacing the first file as it is now.
    fn if_unchanged(&self) -> String {
        format!("If-Match: {}\r\n", self.listing()["files"][0]["revision"])
    }
}

fn read(folder: &Folder, name: &str) -> String {
    fs::read_to_string(folder.0.path().join(name)).unwrap()
}

#[test]
fn levels_are_listed_by_name_unless_they_say_where_they_stand() {
    let folder = Folder::new();
    for name in ["10", "2", "1", "w/1", ".hidden/1"] {
        folder.write(&format!("game/{name}.toml"), LAKE);
    }
    folder.write("game/z.toml", "size = '4x4'\nmeta.order = '1 +0.5'");
    folder.write("game/y.toml", "size = '4x4'\nmeta.order = '1 -1'");
    folder.write("game/Cargo.toml", "[package]\nname = 'secret'");
    let studio = Studio::start(&folder);
    assert_eq!(studio.paths(), ["y.toml", "1.toml", "z.toml", "2.toml", "10.toml", "w/1.toml"]);
    assert_eq!(studio.listing()["left_out"][0], "Cargo.toml is left out: it is no level or kit");
}

#[test]
fn a_save_keeps_the_files_form_and_notices_a_change_from_outside() {
    let folder = Folder::new();
    let studio = Studio::start(folder.write("game/lake.toml", "\u{feff}size = '6x5'\r\n"));
    let seen = studio.if_unchanged();
    assert_eq!(studio.put("lake.toml", &seen, POND), 200);
    assert_eq!(read(&folder, "game/lake.toml"), "\u{feff}size = '4x4'\r\n");

    let seen = studio.if_unchanged();
    folder.write("game/lake.toml", LAKE);
    assert_eq!([&seen, NEW, ""].map(|condition| studio.put("lake.toml", condition, POND)), [412, 412, 428]);
    assert_eq!(read(&folder, "game/lake.toml"), LAKE);
    assert_eq!(studio.put("caf%C3%A9%201.toml", NEW, POND), 200);
    assert_eq!(read(&folder, "game/café 1.toml"), POND);
}

#[test]
fn only_the_page_of_this_run_is_let_in() {
    let folder = Folder::new();
    let studio = Studio::start(folder.write("game/lake.toml", LAKE));
    let [host, origin, token] = studio.own.split_inclusive('\n').collect::<Vec<_>>()[..] else { panic!() };
    let earlier = Studio::start(&folder).own;
    for headers in [
        format!("{host}{origin}"),
        format!("{host}{origin}{}", earlier.split_inclusive('\n').nth(2).unwrap()),
        format!("{host}Origin: http://game.example\r\n{token}"),
        format!("{host}Origin: http://127.0.0.1:1\r\n{token}"),
        format!("{host}Origin: null\r\n{token}"),
        format!("Host: game.example\r\nOrigin: http://game.example\r\n{token}"),
    ] {
        assert_eq!(studio.status("PUT /folder/new.toml", &format!("{headers}{NEW}"), POND), 403, "{headers}");
        assert_eq!(studio.status("GET /folder/", &headers, ""), 403, "{headers}");
    }
    assert_eq!(studio.status("PUT /folder/new.toml", &format!("{host}{token}{NEW}"), POND), 403);
    assert_eq!(studio.status("DELETE /folder/lake.toml", &studio.own, ""), 405);
    assert_eq!(studio.paths(), ["lake.toml"]);
}

#[test]
fn nothing_but_levels_kits_and_pictures_inside_the_folder_is_written() {
    let folder = Folder::new();
    let studio = Studio::start(folder.write("game/lake.toml", LAKE));
    let outside = format!("{}/out.toml", folder.0.path().display());
    for path in ["../out.toml", "%2e%2e%2fout.toml", "..%5Cout.toml", &outside, ".git.toml", "a.sh", "a.svg"]
    {
        assert_eq!(studio.put(path, NEW, POND), 403, "{path}");
    }
    let icon = fs::read(project("web/public/icon-192.png")).unwrap();
    let mut vast = icon.clone();
    vast[16..20].copy_from_slice(&5000_u32.to_be_bytes());
    assert_eq!(studio.put("Cargo.toml", NEW, "[package]"), 422);
    for wrong in [b"<svg/>".to_vec(), vast, [icon.clone(), vec![0; 256_000]].concat()] {
        assert_eq!(studio.put("egg.png", NEW, wrong), 422);
    }
    assert_eq!(studio.put("big.toml", NEW, vec![b'#'; 1_100_000]), 413);
    assert_eq!(
        [folder.0.path(), &folder.0.path().join("game")].map(|at| fs::read_dir(at).unwrap().count()),
        [1, 1]
    );

    assert_eq!(studio.put("egg.png", NEW, &icon), 200);
    assert_eq!(studio.server.send("GET /folder/egg.png", &studio.own, b"").1, icon);
}

#[cfg(unix)]
#[test]
fn no_link_is_followed() {
    let folder = Folder::new();
    folder.write("game/a.toml", LAKE).write("outside/lake.toml", LAKE);
    let at = |name: &str| folder.0.path().join(name);
    fs::copy(project("web/public/icon-192.png"), at("outside/egg.png")).unwrap();
    for (link, target) in
        [("door", ""), ("lake.toml", "lake.toml"), ("new.toml", "new.toml"), ("egg.png", "egg.png")]
    {
        std::os::unix::fs::symlink(at("outside").join(target), at("game").join(link)).unwrap();
    }
    fs::hard_link(at("game/a.toml"), at("outside/twin.toml")).unwrap();
    let studio = Studio::start(&folder);
    assert_eq!(studio.paths(), ["a.toml"]);
    assert_eq!(studio.listing()["left_out"].as_array().unwrap().len(), 4);
    let same = studio.if_unchanged();
    for (path, condition) in
        [("lake.toml", &*same), ("door/lake.toml", &same), ("door/b.toml", NEW), ("new.toml", NEW)]
    {
        assert_eq!(studio.put(path, condition, POND), 403, "{path}");
    }
    assert_eq!(studio.status("GET /folder/egg.png", &studio.own, ""), 403);
    assert_eq!(studio.put("a.toml", &same, POND), 200);
    assert_eq!([read(&folder, "outside/lake.toml"), read(&folder, "outside/twin.toml")], [LAKE, LAKE]);
    assert_eq!(fs::read_dir(at("outside")).unwrap().count(), 3);
}

#[test]
fn a_kill_during_a_save_leaves_the_old_file_or_the_new() {
    let folder = Folder::new();
    let new = format!("{POND}#{}\n", "-".repeat(900_000));
    for round in 0..20 {
        let mut studio = Studio::start(folder.write("game/lake.toml", LAKE));
        let head = format!("{}{}Content-Length: {}\r\n", studio.own, studio.if_unchanged(), new.len());
        // The first is cut short; the others are whole, and get more and more time.
        let sent = if round == 0 { &new[..500_000] } else { &new };
        let mut stream = studio.server.connect();
        stream.write_all(format!("PUT /folder/lake.toml HTTP/1.1\r\n{head}\r\n{sent}").as_bytes()).unwrap();
        thread::sleep(Duration::from_micros(400 * round * round));
        studio.server.process.kill().unwrap();
        studio.server.process.wait().unwrap();
        let left = read(&folder, "game/lake.toml");
        assert!(left == LAKE || left == new && round > 0, "round {round} left {} bytes", left.len());
    }
}
