//! What someone most likely meant by a name that is no gem, cell or kind.

use super::rows::SEPARATE_HELP;
use crate::level::file::legend::{self, Legend};
use crate::level::file::sources::{STANDARD_KIT, kit};
use crate::level::file::text::quote::key;
use crate::level::file::text::report::nearest;
use crate::level::keys;
use crate::{Catalogue, Gem, Name, Removal};

pub(super) const GEMS_HELP: &str = "the gems are R S E T A P O D: \
    ruby, sapphire, emerald, topaz, amethyst, pearl, onyx and diamond";
pub(super) const CELLS_HELP: &str = "the cells are R S E T A P O D (gems), R! (chained), ? and ?! (dealt), \
    - | * @ (specials), C (coin), X X2 X3 (crates), . (empty) and # (hole)";

/// Names the gem that someone meant by a colour or a misspelt name.
pub(super) fn gem_help(written: &str) -> Option<String> {
    let written = keys::spelling(written);
    let colors = ["red", "blue", "green", "yellow", "purple", "white", "black", "cyan"];
    let by_color = Gem::ALL.into_iter().find(|gem| colors[gem.index()] == written).map(Gem::name);
    let name = by_color.or_else(|| nearest(&written, &Gem::ALL.map(Gem::name)))?;
    Some(format!("did you mean `{name}`?"))
}

/// How a goal asks for a gem or a blocker that was written as a key, as in `ruby = 10`.
pub(super) fn goal_help(name: &str) -> Option<String> {
    let is_it = |removal: &&Removal| [name, &format!("{name}s")].contains(&removal.name());
    if let Some(removal) = Removal::ALL.iter().find(is_it).filter(|&&removal| removal != Removal::Gems) {
        return Some(format!("to have them all removed, write `remove = [\"{}\"]`", removal.name()));
    }
    Legend::default().gem(name).map(|gem| format!("to collect them, write `collect = {{ {gem} = 10 }}`"))
}

/// The kind that `written` was meant to name: one of the level's or of `others`, or one of the standard kit.
pub(super) fn kind_help(written: &str, legend: &Legend, others: &[&str]) -> Option<String> {
    let name =
        written.split(|sign: char| !sign.is_ascii_alphabetic() && sign != '_').next()?.to_ascii_lowercase();
    if legend.kinds.contains(&name) {
        return Some(format!(
            "a name is followed by a direction, a count up to 99 and a colour, as in `{name}2:R`, where they apply"
        ));
    }
    if Name::new(&name).and(kit(STANDARD_KIT))?.contains(&format!(".{name} = {{")) {
        return Some(format!("the standard kit has it: add `include = \"{STANDARD_KIT}\"`"));
    }
    // A kit may have a great many, and every name is compared with each.
    let known = legend.kinds.iter().take(1000).map(String::as_str).chain(others.iter().copied());
    nearest(&name, &Vec::from_iter(known)).map(|near| format!("did you mean `{near}`?"))
}

/// The base kinds' names, which goals use.
pub(super) fn base_names() -> Vec<&'static str> {
    Catalogue::new(&[]).kinds().map(|kind| kind.name.as_str()).collect()
}

/// What to write in place of `name`, which is no cell.
pub(super) fn cell_help(name: &str, legend: &Legend) -> String {
    let is_cell = |name: &str| legend.cell(name).is_some();
    let is_number = |text: &str| text.parse::<u32>().is_ok();
    let is_base =
        |name: &str| base_names().iter().any(|base| base.trim_end_matches('s') == name.trim_end_matches('s'));
    let new_kind = legend.token(name).map(|token| token.name);
    match name {
        "–" | "—" | "…" => {
            "an editor may have put it in place of `-` or `.`; type those again".to_owned()
        }
        _ if name.strip_prefix(['X', 'x']).is_some_and(is_number) => "a crate is X, X2 or X3".to_owned(),
        _ if is_cell(name.trim_matches('!')) => "only a gem can be chained, as in `R!`".to_owned(),
        _ if is_base(name) || legend.gem(name).is_some() => CELLS_HELP.to_owned(),
        _ => kind_help(name, legend, &[]).unwrap_or_else(|| match new_kind {
            _ if name.split_inclusive(|_| true).all(is_cell) => SEPARATE_HELP.to_owned(),
            Some(kind) if name.starts_with(kind.as_str()) => {
                format!("define it, as in `piece.{kind} = {{}}`")
            }
            _ => {
                let sign = legend::sign(name).filter(|sign| sign.escape_debug().len() == 1).unwrap_or('G');
                let example = format!("legend = {{ {} = \"E\" }}", key(&sign.to_string()));
                format!("{CELLS_HELP}; `legend` can add one, as in `{example}`")
            }
        }),
    }
}
