//! `cargo xtask`: Gemfall's build, test and benchmark commands.

mod bench;
mod dist;
mod engines;
mod files;
mod python;
mod shell;
mod shrink;
mod test;
mod tools;
mod wasm;
mod web;

use std::process::ExitCode;

use wasm::Profile;

const USAGE: &str = "\
Usage: cargo xtask COMMAND

  test [SUITE...]  get what is missing, then run every check, or only the named suites
  wasm [--dev]     build the npm package's crates/wasm/pkg/dist (--dev: quickly, unoptimised)
  web [--dev]      also build the page into crates/cli/page, and stamp it
  web --check      fail if the page's stamp does not match its sources
  bench [NAME...]  run the benchmarks
  bench best DIR   search a folder of SameGame positions for their highest scores
  dist             build the crates, wheel, sdist, npm tarball, site and engines' packages into target/dist
  dist --check     also install each outside the checkout, and solve Jewel Match with it
  dist --engines [--check | --target TARGET]
                   only the packages for C, C# and Godot, for this machine or a Rust target";

fn main() -> ExitCode {
    let args: Vec<String> = std::env::args().skip(1).collect();
    let args: Vec<&str> = args.iter().map(String::as_str).collect();
    let result = match args.as_slice() {
        ["test", names @ ..] => test::run(names),
        ["dist"] => dist::build(),
        ["dist", "--check"] => dist::build().and_then(|()| dist::check()),
        ["dist", "--engines"] => dist::build_engines(None),
        ["dist", "--engines", "--check"] => dist::build_engines(None).and_then(|()| dist::check_engines()),
        ["dist", "--engines", "--target", target] => dist::build_engines(Some(target)),
        ["wasm"] => wasm::build(Profile::Release),
        ["wasm", "--dev"] => wasm::build(Profile::Dev),
        ["web"] => web::build(Profile::Release),
        ["web", "--dev"] => web::build(Profile::Dev),
        ["web", "--check"] => web::check_stamp(),
        ["bench", names @ ..] => bench::run(names),
        [] | ["help" | "--help" | "-h"] => {
            println!("{USAGE}");
            Ok(())
        }
        _ => {
            eprintln!("error: no such command: {}\n\n{USAGE}", args.join(" "));
            return ExitCode::from(2);
        }
    };
    match result {
        Ok(()) => ExitCode::SUCCESS,
        Err(error) => {
            eprintln!("error: {error:#}");
            ExitCode::FAILURE
        }
    }
}
