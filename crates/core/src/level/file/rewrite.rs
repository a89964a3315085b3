//! Changes a file's text so that it says another setup.

use std::collections::BTreeMap;

use super::read::{Reading, read};
use super::splice::set;
use super::syntax::{self, Span, line_around};
use super::write::{Style, escaped, is_needed, note, string, write};
use crate::level::keys::{self, SETTINGS};
use crate::{Cell, Refill, Setup};

/// `text`, changed to say `setup`. Only the values that differ are touched, so comments, layout, line breaks
/// and the legend stay. Text that is not TOML at all cannot be edited, and gives way to a fresh file.
///
/// ```
/// use gemfall_core::{Level, edit};
///
/// let text = "size = '8x8'\nmoves = 30  # too easy?\n";
/// let mut setup = Level::from_toml(text)?.setup().clone();
/// setup.moves = Some(22);
/// assert_eq!(edit::rewrite(text, &setup), "size = '8x8'\nmoves = 22  # too easy?\n");
/// # Ok::<(), gemfall_core::LevelError>(())
/// ```
pub fn rewrite(text: &str, setup: &Setup) -> String {
    let Ok(tree) = syntax::parse(text) else { return write(setup) };
    let old = read(text, &tree, Vec::new());
    let mut style = style_of(text, &old);
    let mut new = text.to_owned();

    let added = extend_legend(&mut style, setup);
    let is_repainted = added.is_empty() && repaint(&mut new, &old, &style, setup);
    for (sign, cell) in added {
        set(&mut new, "legend", &sign.to_string(), Some(&string(&cell.to_string())));
    }

    let plain = Style::default();
    let differs = |path| old.is_doubtful(path) || plain.value(&old.setup, path) != plain.value(setup, path);
    let has_rows = old.entry("board").is_some() || is_needed(setup, "board");
    for (path, _) in SETTINGS {
        let value = match path {
            "format" | "legend" | "refill.queue" | "refill.repeat" => continue,
            "size" if has_rows => None,
            "size" if differs("board") => style.value(setup, path),
            "board" if !has_rows || is_repainted => continue,
            // Ice of no layers is no difference, but must still take the board's shape.
            "ice" if differs("size") => style.value(setup, path),
            _ if !differs(path) => continue,
            _ if path == "board" || old.entry(path).is_some() || is_needed(setup, path) => {
                style.value(setup, path)
            }
            _ => continue,
        };
        let (table, name) = keys::split(path);
        set(&mut new, table, name, value.as_deref());
    }
    if differs("board") && !differs("size") && !differs("ice") && !old.ice_spans.is_empty() {
        // A `#` in the ice must not outlive its hole.
        let was_filled = |(old, new): (&Cell, &Cell)| *old == Cell::Hole && *new != Cell::Hole;
        if old.setup.board.iter().zip(&setup.board).any(was_filled) {
            set(&mut new, "", "ice", style.value(setup, "ice").as_deref());
        }
    }

    rewrite_notes(&mut new, &old.setup, setup);
    new
}

fn rewrite_notes(text: &mut String, old: &Setup, new: &Setup) {
    let [was, is] = [old, new].map(|setup| setup.meta.iter().cloned().collect::<BTreeMap<_, _>>());
    for (key, _) in old.meta.iter().filter(|(key, _)| !is.contains_key(key)) {
        set(text, "meta", key, None);
    }
    for (key, value) in new.meta.iter().filter(|(key, value)| was.get(key) != Some(value)) {
        set(text, "meta", key, Some(&note(value)));
    }
}

/// The legend of a file, and the indent and separator of its board's first row.
fn style_of(text: &str, old: &Reading) -> Style {
    let mut style = Style { legend: old.legend.clone(), ..Style::default() };
    let between = |span: Span| text.get(span).filter(|gap| gap.chars().all(|sign| " \t,;".contains(sign)));
    if let [first, rest @ ..] = &old.board_spans[..] {
        let indent = between(line_around(text, first.start).start..first.start);
        style.indent = indent.filter(|indent| indent.trim().is_empty()).unwrap_or_default().to_owned();
        let gap =
            rest.first().filter(|_| old.setup.width > 1).and_then(|next| between(first.end..next.start));
        if let Some(gap) = gap.filter(|gap| gap.is_empty() || gap.trim_matches(' ').len() == 1) {
            style.separator = gap.to_owned();
        }
    }
    style
}

/// Gives a name to each cell of `setup` whose own the legend has taken, and returns the new names.
fn extend_legend(style: &mut Style, setup: &Setup) -> Vec<(char, Cell)> {
    let queue = if let Refill::Queue { gems, .. } = &setup.refill { &gems[..] } else { &[] };
    let is_lettered = setup.colors != crate::Palette::first(setup.colors.len());
    let gems = crate::Gem::ALL.into_iter().filter(|&gem| {
        is_lettered && setup.colors.contains(gem)
            || queue.contains(&gem)
            || setup.goal.collect.iter().any(|&(wanted, _)| wanted == gem)
    });
    let mut added = Vec::new();
    for cell in gems.map(Cell::Gem).chain(setup.board.iter().copied()) {
        let is_a_cell = Cell::from_name(&cell.to_string()) == Some(cell);
        if is_a_cell
            && style.legend.name(cell, setup.width == 1).is_none()
            && let Some(sign) = style.legend.free_sign()
        {
            style.legend.insert(sign, cell);
            added.push((sign, cell));
        }
    }
    added
}

/// Changes just the cells that differ, if that keeps the columns where they are.
fn repaint(text: &mut String, old: &Reading, style: &Style, setup: &Setup) -> bool {
    if old.setup.width != setup.width || old.board_spans.len() != setup.board.len() || !old.report.is_empty()
    {
        return false;
    }
    let names = style.names(setup, "board");
    let changed = || (0..names.len()).rev().filter(|&cell| old.setup.board[cell] != setup.board[cell]);
    let fits = |cell: usize| {
        let name = &names[cell];
        let is_plain =
            escaped(name) == *name && !name.contains('\'') && style.legend.first_name(name) == name.len();
        is_plain && text[old.board_spans[cell].clone()].chars().count() == name.chars().count()
    };
    let all_fit = changed().all(fits);
    if all_fit {
        changed().for_each(|cell| text.replace_range(old.board_spans[cell].clone(), &names[cell]));
    }
    all_fit
}
