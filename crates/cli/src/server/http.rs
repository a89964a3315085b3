//! Requests and answers, as far as one page on one machine needs HTTP.

use std::borrow::Cow;
use std::io::{self, Read, Write};
use std::time::SystemTime;

use httparse::{EMPTY_HEADER, Status};
use percent_encoding::percent_decode_str;

/// Other programs on this machine may have left large cookies, which are sent to every port.
const MAX_HEAD: usize = 64 * 1024;
const TEXT: &str = "text/plain; charset=utf-8";

/// `no-cache` makes a browser ask each time, so a newer binary on the same port shows at once.
const HEADERS: &str = "\
Cache-Control: no-cache\r\n\
Connection: close\r\n\
Content-Security-Policy: default-src 'self'; script-src 'self' 'wasm-unsafe-eval'; \
style-src 'self' 'unsafe-inline'; img-src 'self' data: blob:; \
object-src 'none'; base-uri 'none'; form-action 'self'; frame-ancestors 'none'\r\n\
Cross-Origin-Opener-Policy: same-origin\r\n\
Cross-Origin-Resource-Policy: same-origin\r\n\
Referrer-Policy: no-referrer\r\n\
X-Content-Type-Options: nosniff\r\n";

/// A request that names this machine as its host. Its body is read only when it is asked for.
pub(super) struct Request<'a> {
    pub(super) method: String,
    /// With the port, if it has one.
    pub(super) host: String,
    /// Decoded, and without its first `/` and its query.
    pub(super) path: String,
    headers: Vec<(String, String)>,
    body: Box<dyn Read + 'a>,
}

impl<'a> Request<'a> {
    pub(super) fn read(mut stream: impl Read + 'a) -> Result<Request<'a>, Answer> {
        let (mut bytes, mut chunk) = (Vec::new(), [0; 4096]);
        loop {
            let length = stream.read(&mut chunk).ok().filter(|&length| length > 0).ok_or_else(Answer::bad)?;
            bytes.extend(&chunk[..length]);
            let mut headers = [EMPTY_HEADER; 100];
            let mut head = httparse::Request::new(&mut headers);
            match head.parse(&bytes).map_err(|_| Answer::bad())? {
                Status::Complete(end) => {
                    let body = io::Cursor::new(bytes[end..].to_vec()).chain(stream);
                    return Request::new(&head, Box::new(body));
                }
                Status::Partial if bytes.len() <= MAX_HEAD => {}
                Status::Partial => return Err(Answer::plain("431 Request Header Fields Too Large")),
            }
        }
    }

    fn new(head: &httparse::Request, body: Box<dyn Read + 'a>) -> Result<Request<'a>, Answer> {
        let as_text = |header: &httparse::Header| {
            (header.name.to_ascii_lowercase(), String::from_utf8_lossy(header.value).into_owned())
        };
        let headers: Vec<(String, String)> = head.headers.iter().map(as_text).collect();
        let mut hosts = headers.iter().filter(|(name, _)| name == "host");
        let (Some((_, host)), None) = (hosts.next(), hosts.next()) else { return Err(Answer::bad()) };
        let target = head.path.and_then(|target| target.split('?').next()).unwrap_or_default();
        let (named, path) = match target.split_once('/') {
            Some(("", path)) => (host.as_str(), path),
            // The absolute form, whose own host counts.
            Some((scheme, rest)) if scheme.eq_ignore_ascii_case("http:") => {
                let rest = rest.strip_prefix('/').ok_or_else(Answer::bad)?;
                rest.split_once('/').unwrap_or((rest, ""))
            }
            _ => return Err(Answer::bad()),
        };
        // Any other name could be a web site's own, pointed at this machine.
        if !is_loopback(host) || !is_loopback(named) {
            return Err(Answer::plain("403 Forbidden"));
        }
        Ok(Request {
            method: head.method.unwrap_or_default().to_owned(),
            host: named.to_owned(),
            path: percent_decode_str(path).decode_utf8().map_err(|_| Answer::bad())?.into_owned(),
            headers,
            body,
        })
    }

    /// The header with this name, in lower case.
    pub(super) fn header(&self, name: &str) -> Option<&str> {
        self.headers.iter().find(|(each, _)| each == name).map(|(_, value)| value.as_str())
    }

    /// The whole body. One that is cut short is refused, and so is one over `limit`, unread.
    pub(super) fn body(&mut self, limit: usize) -> Result<Vec<u8>, Answer> {
        let length = self.header("content-length").and_then(|length| length.parse::<usize>().ok());
        let length = length.ok_or_else(|| Answer::plain("411 Length Required"))?;
        if length > limit {
            return Err(Answer::saying("413 Content Too Large", format!("it is over {} kB", limit / 1000)));
        }
        let mut body = vec![0; length];
        self.body.read_exact(&mut body).map_err(|_| Answer::bad())?;
        Ok(body)
    }
}

fn is_loopback(host: &str) -> bool {
    let host = host.to_ascii_lowercase();
    let with_port = host.rsplit_once(':').filter(|(_, port)| port.parse::<u16>().is_ok());
    matches!(with_port.map_or(host.as_str(), |(name, _)| name), "127.0.0.1" | "localhost" | "[::1]")
}

pub(super) struct Answer {
    status: &'static str,
    kind: &'static str,
    body: Cow<'static, [u8]>,
    /// The methods that the path takes.
    pub(super) allow: &'static str,
}

impl Answer {
    /// A file's content, of the type that its name says.
    pub(super) fn file(name: &str, body: impl Into<Cow<'static, [u8]>>) -> Answer {
        Answer { kind: media_type(name), body: body.into(), ..Answer::plain("200 OK") }
    }

    pub(super) fn json(status: &'static str, value: &serde_json::Value) -> Answer {
        Answer { status, ..Answer::file(".json", value.to_string().into_bytes()) }
    }

    pub(super) fn plain(status: &'static str) -> Answer {
        Answer::saying(status, status.to_owned())
    }

    pub(super) fn saying(status: &'static str, words: String) -> Answer {
        Answer { status, kind: TEXT, body: words.into_bytes().into(), allow: "GET, HEAD" }
    }

    fn bad() -> Answer {
        Answer::plain("400 Bad Request")
    }

    pub(super) fn write(&self, mut stream: impl Write, with_body: bool) -> io::Result<()> {
        let Answer { status, kind, body, allow } = self;
        let (length, date) = (body.len(), httpdate::fmt_http_date(SystemTime::now()));
        let head = format!(
            "HTTP/1.1 {status}\r\nContent-Type: {kind}\r\nContent-Length: {length}\r\n\
             Date: {date}\r\nAllow: {allow}\r\n{HEADERS}\r\n"
        );
        stream.write_all(&[head.as_bytes(), if with_body { body } else { &[] }].concat())
    }
}

fn media_type(path: &str) -> &'static str {
    match path.rsplit('.').next() {
        Some("html") => "text/html; charset=utf-8",
        Some("js") => "text/javascript; charset=utf-8",
        Some("css") => "text/css; charset=utf-8",
        Some("wasm") => "application/wasm",
        Some("woff2") => "font/woff2",
        Some("json") => "application/json",
        Some("webmanifest") => "application/manifest+json",
        Some("svg") => "image/svg+xml",
        Some("png") => "image/png",
        Some("webp") => "image/webp",
        Some("txt") => TEXT,
        _ => "application/octet-stream",
    }
}
