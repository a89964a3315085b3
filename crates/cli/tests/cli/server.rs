//! The server behind `gemfall`, `gemfall play` and `gemfall studio`.

use std::fs;
use std::io::{BufRead, BufReader, Read, Write};
use std::net::{Ipv4Addr, TcpListener, TcpStream};
use std::process::{Child, Stdio};

use gemfall_controller::link::Link;
use gemfall_core::Level;

use crate::{Folder, project};

pub(crate) struct Server {
    pub(crate) process: Child,
    pub(crate) port: u16,
    pub(crate) fragment: String,
}

impl Server {
    pub(crate) fn start(folder: &Folder, arguments: &str) -> Server {
        let mut command = folder.command(&format!("{arguments} --port 0 --no-open"));
        let process = command.stdout(Stdio::piped()).stderr(Stdio::null()).spawn().unwrap();
        let mut server = Server { process, port: 0, fragment: String::new() };
        let line = BufReader::new(server.process.stdout.take().unwrap()).lines().next().unwrap().unwrap();
        let (port, fragment) = line.strip_prefix("http://127.0.0.1:").unwrap().split_once('/').unwrap();
        (server.port, server.fragment) = (port.parse().unwrap(), fragment.to_owned());
        server
    }

    pub(crate) fn connect(&self) -> TcpStream {
        TcpStream::connect((Ipv4Addr::LOCALHOST, self.port)).unwrap()
    }

    /// The head and the body of the answer.
    fn ask(&self, request: &str, headers: &str) -> (String, Vec<u8>) {
        self.send(request, headers, b"")
    }

    pub(crate) fn send(&self, request: &str, headers: &str, body: &[u8]) -> (String, Vec<u8>) {
        let (mut stream, mut answer) = (self.connect(), Vec::new());
        stream.write_all(format!("{request} HTTP/1.1\r\n{headers}\r\n").as_bytes()).unwrap();
        stream.write_all(body).unwrap();
        stream.read_to_end(&mut answer).unwrap();
        let body = answer.split_off(answer.windows(4).position(|bytes| bytes == b"\r\n\r\n").unwrap() + 4);
        (String::from_utf8(answer).unwrap(), body)
    }

    fn status(&self, request: &str, headers: &str) -> u16 {
        self.ask(request, headers).0.split(' ').nth(1).unwrap().parse().unwrap()
    }
}

impl Drop for Server {
    fn drop(&mut self) {
        let _ = self.process.kill();
        let _ = self.process.wait();
    }
}

const LOOPBACK: &str = "Host: 127.0.0.1\r\n";

#[test]
fn it_serves_the_page_from_any_folder() {
    let index =
        fs::read(project("crates/cli/page/index.html")).expect("the page, which `cargo xtask web` builds");
    let folder = Folder::new();
    let server = Server::start(folder.write("index.html", "another page"), "");
    // A connection that says nothing holds up no other.
    let _silent = server.connect();
    for request in
        ["GET /", "GET /?from=here", "GET /index.html", "GET /index%2Ehtml", "GET http://localhost/"]
    {
        let (head, body) = server.ask(request, LOOPBACK);
        assert!(head.starts_with("HTTP/1.1 200 OK\r\nContent-Type: text/html") && body == index, "{head}");
        assert!(head.contains("Content-Security-Policy: default-src 'self'"));
    }
    let (head, body) = server.ask("HEAD /", LOOPBACK);
    assert!(head.contains(&format!("Content-Length: {}\r\n", index.len())) && body.is_empty(), "{head}");
    let date = head.lines().find_map(|line| line.strip_prefix("Date: ")).expect("a date");
    assert!(httpdate::parse_http_date(date).unwrap().elapsed().unwrap().as_secs() < 600);
}

#[test]
fn it_answers_only_for_its_own_files() {
    let folder = Folder::new();
    let server = Server::start(folder.write("mine.toml", "size = '8x8'"), "play mine.toml");
    for path in ["/mine.toml", "/../mine.toml", "/%2e%2e/mine.toml", "//index.html", "/stamp.txt", "/assets/"]
    {
        assert_eq!(server.status(&format!("GET {path}"), LOOPBACK), 404, "{path}");
    }
    assert_eq!(server.status("POST /", LOOPBACK), 405);
    assert_eq!(server.status("no request at all", LOOPBACK), 400);
}

#[test]
fn it_answers_only_a_loopback_host() {
    let folder = Folder::new();
    let server = Server::start(&folder, "play");
    let status = |host| server.status("GET /none", &format!("Host: {host}\r\n"));
    for host in ["127.0.0.1:4363", "localhost", "LocalHost:80", "[::1]:1"] {
        assert_eq!(status(host), 404, "{host}");
    }
    for host in ["game.example", "localhost.example", "127.0.0.1.example", "localhost:a", ""] {
        assert_eq!(status(host), 403, "{host}");
    }
    assert_eq!(server.status("GET http://game.example/", LOOPBACK), 403);
    assert_eq!(status("localhost\r\nHost: a"), 400);
    assert_eq!(server.status("GET /", ""), 400);
}

#[test]
fn a_taken_port_is_an_error_that_names_the_flag() {
    let holder = TcpListener::bind((Ipv4Addr::LOCALHOST, 0)).unwrap();
    let port = holder.local_addr().unwrap().port();
    let outcome = Folder::new().run(&format!("play --no-open --port {port}"));
    outcome.assert_fails(1, &format!("port {port} is taken; choose another with --port"));
}

#[test]
fn a_level_travels_in_the_address() {
    let folder = Folder::new();
    folder.write("Lake.toml", "size = '6x5' # calm\n").write("wrong.toml", "size = 6");
    let link = |arguments| Link::from_fragment(&Server::start(&folder, arguments).fragment).unwrap();
    let Link::Play { level, seed: Some(7) } = link("play Lake.toml --seed 7") else { panic!("another link") };
    assert_eq!(Level::from_toml(&level), Level::from_toml("name = 'Lake'\nsize = '6x5'"));
    assert_eq!(link("studio wrong.toml"), Link::Studio { level: "size = 6".to_owned() });
    assert!(Server::start(&folder, "studio Lake.toml").fragment.contains("&file=Lake%2Etoml&"));
    assert_eq!(Server::start(&folder, "studio").fragment, "#/studio");
}
