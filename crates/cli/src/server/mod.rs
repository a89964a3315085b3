//! Serves the page from inside the binary, to this machine only.

mod desk;
mod http;

use std::io::{self, Read};
use std::net::{Ipv4Addr, Shutdown, TcpListener, TcpStream};
use std::sync::Arc;
use std::thread;
use std::time::Duration;

use anyhow::{Result, anyhow};

use crate::output::{self, BOLD};
pub(crate) use desk::Desk;
use http::{Answer, Request};

/// A browser keeps saves by port, so this must never change.
const DEFAULT_PORT: u16 = 4363;
/// Each file of the page: its path below the root, and its content.
pub(crate) const PAGE: &[(&str, &[u8])] = include!(concat!(env!("OUT_DIR"), "/page.rs"));
/// How long a connection may stay silent.
const PATIENCE: Duration = Duration::from_secs(60);
/// How much of a refused request is still taken in.
const MAX_UNREAD: u64 = 4 << 20;

#[derive(clap::Args)]
pub(crate) struct Options {
    /// The port on 127.0.0.1; 0 takes any free one. A browser keeps saves by port
    #[arg(long, value_name = "N", default_value_t = DEFAULT_PORT)]
    port: u16,
    /// Print the address, but do not open the browser
    #[arg(long)]
    no_open: bool,
}

/// Serves until the program is ended. `fragment` is the part of the address that follows `#`.
pub(crate) fn run(options: &Options, fragment: Option<&str>) -> Result<()> {
    listen(options, fragment, None)
}

/// Like [`run`], and opens the studio on a designer's folder.
pub(crate) fn run_desk(options: &Options, desk: Desk) -> Result<()> {
    listen(options, Some(&format!("/studio/{}", desk.token)), Some(Arc::new(desk)))
}

fn listen(options: &Options, fragment: Option<&str>, desk: Option<Arc<Desk>>) -> Result<()> {
    let fragment = fragment.map(|fragment| format!("#{fragment}")).unwrap_or_default();
    let address = |port| format!("http://127.0.0.1:{port}/{fragment}");
    let port = options.port;
    let listener = TcpListener::bind((Ipv4Addr::LOCALHOST, port)).map_err(|error| match error.kind() {
        io::ErrorKind::AddrInUse if desk.is_some() => {
            anyhow!("port {port} is taken; choose another with --port")
        }
        io::ErrorKind::AddrInUse => anyhow!(
            "port {port} is taken; choose another with --port, or if Gemfall is running there, open {}",
            address(port)
        ),
        _ => anyhow!("cannot serve on port {port}: {error}; choose another with --port"),
    })?;
    let address = address(listener.local_addr()?.port());
    output::line(format_args!("{BOLD}{address}{BOLD:#}"))?;
    output::note("Gemfall is running at this address. Press Ctrl-C to stop.");
    if !options.no_open {
        // With no browser to open, the printed address will do.
        thread::spawn(move || open::that_detached(address));
    }
    loop {
        let desk = desk.clone();
        let spawn = |(stream, _)| thread::Builder::new().spawn(move || serve(&stream, desk.as_deref()));
        let serving = listener.accept().and_then(spawn);
        if serving.is_err() {
            // Out of threads or sockets: let some connections end.
            thread::sleep(Duration::from_millis(50));
        }
    }
}

/// Answers one request, and closes the connection.
fn serve(stream: &TcpStream, desk: Option<&Desk>) -> io::Result<()> {
    stream.set_read_timeout(Some(PATIENCE))?;
    stream.set_write_timeout(Some(PATIENCE))?;
    match Request::read(stream) {
        Ok(mut request) => answer(&mut request, desk).write(stream, request.method != "HEAD")?,
        Err(refusal) => refusal.write(stream, true)?,
    }
    // Closing with bytes unread would reset the connection, and the answer could be lost.
    stream.shutdown(Shutdown::Write)?;
    io::copy(&mut stream.take(MAX_UNREAD), &mut io::sink()).map(drop)
}

fn answer(request: &mut Request, desk: Option<&Desk>) -> Answer {
    let path = request.path.clone();
    if let (Some(desk), Some(path)) = (desk, path.strip_prefix("folder/")) {
        return desk.answer(request, path);
    }
    if !matches!(request.method.as_str(), "GET" | "HEAD") {
        return Answer::plain("405 Method Not Allowed");
    }
    let path = if path.is_empty() { "index.html" } else { &path };
    let file = PAGE.iter().find(|&&(name, _)| name == path);
    file.map_or_else(|| Answer::plain("404 Not Found"), |&(name, content)| Answer::file(name, content))
}
