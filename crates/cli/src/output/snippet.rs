//! Errors and warnings, each with the lines of the level that it points at.

use annotate_snippets::{AnnotationKind, Group, Level as Severity, Origin, Renderer, Snippet};
use gemfall_core::Problem;

use super::{note, safe, steers};

pub(crate) fn errors(file: &str, text: &str, problems: &[Problem]) {
    show(Severity::ERROR, file, text, problems);
}

pub(crate) fn warnings(file: &str, text: &str, problems: &[Problem]) {
    show(Severity::WARNING, file, text, problems);
}

fn show(severity: Severity, file: &str, text: &str, problems: &[Problem]) {
    let (file, text) = (safe(file), harmless(text));
    for problem in problems {
        let group = Group::with_title(severity.clone().primary_title(&problem.message));
        let group = match problem.span.clone() {
            Some(span) => group
                .element(Snippet::source(&text).path(&file).annotation(AnnotationKind::Primary.span(span))),
            None => group.element(Origin::path(&file)),
        };
        let group = group.elements(problem.help.iter().map(|help| Severity::HELP.message(help)));
        note(format_args!("{}\n", Renderer::styled().render(&[group])));
    }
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
