//! Errors and warnings, each with the lines of the level that it points at.

use std::borrow::Cow;
use std::ops::Range;
use std::path::Path;

use annotate_snippets::{AnnotationKind, Group, Level as Severity, Origin, Renderer, Snippet};
use gemfall_core::{Problem, builtin};
use gemfall_lookup::Source;

use super::{note, safe, steers};

/// In bytes. No one typed more than this into one value.
const MAX_EXCERPT: usize = 2000;

pub(crate) fn errors(file: &str, text: &str, problems: &[Problem]) {
    show(Severity::ERROR, file, text, problems);
}

pub(crate) fn warnings(file: &str, text: &str, problems: &[Problem]) {
    show(Severity::WARNING, file, text, problems);
}

fn show(severity: Severity, file: &str, text: &str, problems: &[Problem]) {
    for problem in problems {
        let (file, text) = match &problem.file {
            Some(included) => beside(file, included),
            None => (safe(file), text.into()),
        };
        let group = Group::with_title(severity.clone().primary_title(&problem.message));
        let excerpt = problem.span.clone().and_then(|span| excerpt(&text, span));
        let group = match (excerpt, problem.line.zip(problem.column)) {
            (Some((lines, span)), Some((line, _))) => {
                let snippet = Snippet::source(lines).path(&file).line_start(line);
                group.element(snippet.annotation(AnnotationKind::Primary.span(span)))
            }
            (None, Some((line, column))) => group.element(Origin::path(&file).line(line).char_column(column)),
            (_, None) => group.element(Origin::path(&file)),
        };
        let group = group.elements(problem.help.iter().map(|help| Severity::HELP.message(help)));
        note(format_args!("{}\n", Renderer::styled().render(&[group])));
    }
}

/// The name and the text of a file that a level includes.
fn beside(level: &str, included: &str) -> (String, Cow<'static, str>) {
    if let Some(kit) = builtin::kit(included) {
        return (included.to_owned(), kit.into());
    }
    let path = Path::new(level).with_file_name(included);
    let source = path.is_file().then(|| Source::open(&path).ok()).flatten();
    (safe(&path.to_string_lossy()), source.map(|source| source.text).unwrap_or_default().into())
}

/// The lines that hold `span`, and its place in them, unless they are too long to show.
fn excerpt(text: &str, span: Range<usize>) -> Option<(String, Range<usize>)> {
    let start = text.get(..span.start)?.rfind(['\n', '\r']).map_or(0, |at| at + 1);
    let end = text.get(span.end..)?.find(['\n', '\r']).map_or(text.len(), |at| span.end + at);
    (end - start <= MAX_EXCERPT).then(|| (harmless(&text[start..end]), span.start - start..span.end - start))
}

/// The text with nothing in it that steers a terminal, and every other byte in its place.
fn harmless(text: &str) -> String {
    let mut shown = String::with_capacity(text.len());
    for (at, sign) in text.char_indices() {
        shown.push(match sign {
            '\r' if !text[at..].starts_with("\r\n") => '\n',
            '\r' | '\n' | '\t' => sign,
            _ if steers(sign) => ['?', '¿', '\u{fffd}'][sign.len_utf8() - 1],
            _ => sign,
        });
    }
    shown
}
