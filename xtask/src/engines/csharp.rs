//! The suite `csharp`, on Mono and on .NET.

use std::env;
use std::path::{Path, PathBuf};
use std::process::Command;

use anyhow::{Context, Result};

use super::{c, vectors};
use crate::files::{list, root, target};
use crate::shell::{Run, command, find_program};
use crate::tools::{conda_prefix, debian_program};

const LIBRARY_PATH: &str = if cfg!(target_os = "macos") { "DYLD_LIBRARY_PATH" } else { "LD_LIBRARY_PATH" };

pub(crate) fn package() -> PathBuf {
    root().join("engines/csharp/package")
}

pub(crate) fn test() -> Result<()> {
    let (library, cases) = (c::build()?, vectors::all()?);
    let through_c = vectors::hold("C", &mut command(c::link_shared("tests/replay.c", &library)?), &cases)?;
    for (name, mut program) in [("C# on Mono", for_mono(&library)?), ("C# on .NET", for_dotnet()?)] {
        let games = vectors::hold(name, program.env(LIBRARY_PATH, &library), &cases)?;
        // The vectors say nothing of events or of a level's description.
        for ((case, game), wanted) in cases.iter().zip(&games).zip(&through_c) {
            vectors::includes(game, wanted)
                .with_context(|| format!("{name} differs from C in {}", case["name"]))?;
        }
    }
    Ok(())
}

fn for_mono(folder: &Path) -> Result<Command> {
    let packages = ["mono-mcs", "mono-runtime", "libmono-system-core4.0-cil"];
    let (compiler, mono) = (debian_program("mcs", &packages)?, debian_program("mono", &packages)?);
    let mut sources =
        [list(&package().join("Runtime"))?, list(&root().join("engines/csharp/tests"))?].concat();
    sources.retain(|path| path.extension() == Some("cs".as_ref()));
    sources.push(package().join("Samples~/Board/BoardAnimator.cs"));
    let program = folder.join("csharp-tests.exe");
    command(compiler).args(["-warnaserror", &format!("-out:{}", program.display())]).args(sources).read()?;
    let mut run = command(mono);
    run.arg(program);
    Ok(run)
}

fn for_dotnet() -> Result<Command> {
    let built = target().join("dotnet-build");
    dotnet("build engines/csharp/tests --disable-build-servers --artifacts-path")?.arg(&built).run()?;
    let mut run = dotnet("")?;
    run.arg(built.join("bin/Tests/debug/Tests.dll"));
    Ok(run)
}

/// `dotnet` with arguments that hold no spaces.
pub(crate) fn dotnet(args: &str) -> Result<Command> {
    let program = match env::var_os("DOTNET").map(PathBuf::from).or_else(|| find_program("dotnet")) {
        Some(program) => program,
        None => conda_prefix("dotnet", &["dotnet-sdk=8".to_owned()], "lib/dotnet/dotnet")
            .context(".NET is missing: install its SDK, 8 or later, or set DOTNET")?,
    };
    let mut dotnet = command(program);
    for switch in ["DOTNET_CLI_TELEMETRY_OPTOUT", "DOTNET_NOLOGO", "DOTNET_SYSTEM_GLOBALIZATION_INVARIANT"] {
        dotnet.env(switch, "1");
    }
    dotnet.env("DOTNET_CLI_WORKLOAD_UPDATE_NOTIFY_DISABLE", "true").args(args.split_whitespace());
    Ok(dotnet)
}
