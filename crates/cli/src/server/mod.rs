//! Serves the page from inside the binary, to this machine only.

mod answer;

use std::io::{self, Read, Write};
use std::net::{Ipv4Addr, TcpListener, TcpStream};
use std::thread;
use std::time::Duration;

use anyhow::{Result, anyhow};

use crate::output::{self, BOLD};
use answer::{Files, answer};

/// A browser keeps saves by port, so this must never change.
const DEFAULT_PORT: u16 = 4363;
const PAGE: Files = include!(concat!(env!("OUT_DIR"), "/page.rs"));
/// How long a connection may stay silent.
const PATIENCE: Duration = Duration::from_secs(60);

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
    let fragment = fragment.map(|fragment| format!("#{fragment}")).unwrap_or_default();
    let address = |port| format!("http://127.0.0.1:{port}/{fragment}");
    let port = options.port;
    let listener = TcpListener::bind((Ipv4Addr::LOCALHOST, port)).map_err(|error| match error.kind() {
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
        let serving =
            listener.accept().and_then(|(stream, _)| thread::Builder::new().spawn(|| serve(stream)));
        if serving.is_err() {
            // Out of threads or sockets: let some connections end.
            thread::sleep(Duration::from_millis(50));
        }
    }
}

/// Answers one request, and closes the connection.
fn serve(mut stream: TcpStream) -> io::Result<()> {
    stream.set_read_timeout(Some(PATIENCE))?;
    stream.set_write_timeout(Some(PATIENCE))?;
    let (mut request, mut chunk) = (Vec::new(), [0; 4096]);
    loop {
        let length = stream.read(&mut chunk)?;
        if length == 0 {
            return Ok(());
        }
        request.extend(&chunk[..length]);
        if let Some(answer) = answer(&request, PAGE) {
            return stream.write_all(&answer);
        }
    }
}
