//! From the bytes of a request to the bytes of its answer.

use httparse::{EMPTY_HEADER, Request, Status};

/// Each file's path below the root, and its content.
pub(super) type Files<'a> = &'a [(&'a str, &'a [u8])];

/// Other programs on this machine may have left large cookies, which are sent to every port.
const MAX_REQUEST: usize = 64 * 1024;
const TEXT: &str = "text/plain; charset=utf-8";

/// `no-cache` makes a browser ask each time, so a newer binary on the same port shows at once.
const HEADERS: &str = "\
Allow: GET, HEAD\r\n\
Cache-Control: no-cache\r\n\
Connection: close\r\n\
Content-Security-Policy: default-src 'self'; script-src 'self' 'wasm-unsafe-eval'; \
style-src 'self' 'unsafe-inline'; img-src 'self' data: blob:; \
object-src 'none'; base-uri 'none'; form-action 'self'; frame-ancestors 'none'\r\n\
Cross-Origin-Opener-Policy: same-origin\r\n\
Cross-Origin-Resource-Policy: same-origin\r\n\
Referrer-Policy: no-referrer\r\n\
X-Content-Type-Options: nosniff\r\n";

/// The answer, or `None` if the request is not yet whole.
pub(super) fn answer(bytes: &[u8], files: Files) -> Option<Vec<u8>> {
    let mut headers = [EMPTY_HEADER; 100];
    let mut request = Request::new(&mut headers);
    let found = match request.parse(bytes) {
        Ok(Status::Complete(_)) => find(&request, files),
        Ok(Status::Partial) if bytes.len() <= MAX_REQUEST => return None,
        Ok(Status::Partial) => Err("431 Request Header Fields Too Large"),
        Err(_) => Err("400 Bad Request"),
    };
    let (status, kind, body) = match found {
        Ok((path, content)) => ("200 OK", media_type(path), content),
        Err(status) => (status, TEXT, status.as_bytes()),
    };
    let length = body.len();
    let head =
        format!("HTTP/1.1 {status}\r\nContent-Type: {kind}\r\nContent-Length: {length}\r\n{HEADERS}\r\n");
    Some([head.as_bytes(), if request.method == Some("HEAD") { &[] } else { body }].concat())
}

fn find<'a>(request: &Request, files: Files<'a>) -> Result<(&'a str, &'a [u8]), &'static str> {
    let mut hosts = request.headers.iter().filter(|header| header.name.eq_ignore_ascii_case("host"));
    // Any other name could be a web site's own, pointed at this machine.
    if !matches!((hosts.next(), hosts.next()), (Some(host), None) if is_loopback(host.value)) {
        return Err("403 Forbidden");
    }
    if !matches!(request.method, Some("GET" | "HEAD")) {
        return Err("405 Method Not Allowed");
    }
    let path = request.path.and_then(|target| target.split('?').next()?.strip_prefix('/'));
    let path = path.map(|path| if path.is_empty() { "index.html" } else { path });
    files.iter().copied().find(|&(name, _)| Some(name) == path).ok_or("404 Not Found")
}

fn is_loopback(host: &[u8]) -> bool {
    let host = String::from_utf8_lossy(host).to_ascii_lowercase();
    let with_port = host.rsplit_once(':').filter(|(_, port)| port.parse::<u16>().is_ok());
    matches!(with_port.map_or(host.as_str(), |(name, _)| name), "127.0.0.1" | "localhost" | "[::1]")
}

fn media_type(path: &str) -> &'static str {
    match path.rsplit('.').next() {
        Some("html") => "text/html; charset=utf-8",
        Some("js") => "text/javascript; charset=utf-8",
        Some("css") => "text/css; charset=utf-8",
        Some("wasm") => "application/wasm",
        Some("json") => "application/json",
        Some("webmanifest") => "application/manifest+json",
        Some("svg") => "image/svg+xml",
        Some("png") => "image/png",
        Some("txt") => TEXT,
        _ => "application/octet-stream",
    }
}
