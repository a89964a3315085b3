//! `gemfall export`

mod out;
mod site;

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, bail, ensure};
use gemfall_core::Level;

use crate::failure::Reported;
use crate::output::{self, counted, safe, snippet};
use crate::workshop::{LevelFile, Workshop};
use out::Out;
use site::Site;

/// Make a folder of levels into a web site, to hand to testers
#[derive(clap::Args)]
#[command(after_help = "Example: gemfall export levels --out site --title \"Pantry Panic\"")]
pub(crate) struct Args {
    /// The levels, with their kits and pictures
    folder: PathBuf,
    /// Where to write the site: a new or empty folder, or an earlier export
    #[arg(long, value_name = "SITE")]
    out: PathBuf,
    /// The game's title [default: the folder's name]
    #[arg(long, value_name = "TEXT")]
    title: Option<String>,
}

pub(crate) fn run(args: Args) -> Result<()> {
    let workshop = Workshop::open(&args.folder)?;
    let out = Out::claim(&args.out)?;
    let contents = workshop.contents();
    contents.left_out.iter().for_each(output::warning);
    let files: Vec<&LevelFile> = contents.files.iter().filter(|file| !file.is_kit).collect();
    ensure!(!files.is_empty(), "{} holds no level", args.folder.display());

    let title = args.title.clone().unwrap_or_else(|| workshop.name.clone());
    let mut site = Site { title, levels: Vec::new(), pictures: BTreeMap::new() };
    let mut wrong = 0;
    for file in files {
        let label = args.folder.join(&file.path).display().to_string();
        if let Err(error) =
            read(&workshop, &label, file).and_then(|level| add(&mut site, &workshop, file, &level))
        {
            wrong += 1;
            if !error.is::<Reported>() {
                output::error(format_args!("{label}: {error:#}"));
            }
        }
    }
    ensure!(wrong == 0, "{} cannot be played, so nothing is written", counted(wrong, "level"));

    out.write(&site.files()?)?;
    output::line(format_args!(
        "Wrote “{}” to {}: {} and {}. Put it on any static web host.",
        safe(&site.title),
        safe(&args.out.display().to_string()),
        counted(site.levels.len() as u64, "level"),
        counted(site.pictures.len() as u64, "picture"),
    ))
}

/// The level, after what `check` would say of it.
fn read(workshop: &Workshop, label: &str, file: &LevelFile) -> Result<Level> {
    let found = workshop.inspect(&file.path, &file.text);
    if let Some(error) = found.errors.iter().find(|error| error.file.is_some()) {
        bail!("in {}: {}", error.file.as_deref().unwrap_or_default(), error.message);
    }
    snippet::errors(label, &file.text, &found.errors);
    let own: Vec<_> = found.warnings.into_iter().filter(|warning| warning.file.is_none()).collect();
    snippet::warnings(label, &file.text, &own);
    let Some(level) = found.level else { bail!(Reported) };
    if !level.has_goal() {
        output::warning(format_args!("{label} has no goal, so a tester cannot win it"));
    }
    let stem = Path::new(&file.path).file_stem().unwrap_or_default();
    Ok(level.or_named(&stem.to_string_lossy()))
}

fn add(site: &mut Site, workshop: &Workshop, file: &LevelFile, level: &Level) -> Result<()> {
    // A built-in picture's name is one plain word.
    let looks = level.setup().kinds.iter().filter_map(|kind| kind.look.as_ref());
    for look in looks.filter(|look| look.contains(['.', '/', ':'])) {
        if !site.pictures.contains_key(look) {
            let picture = workshop.picture(look).with_context(|| format!("cannot use the picture {look}"))?;
            site.pictures.insert(look.clone(), picture);
        }
    }
    site.levels.push((file.path.clone(), level.to_toml()));
    Ok(())
}
