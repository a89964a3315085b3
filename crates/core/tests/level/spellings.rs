//! Other ways to type or save the same level.

use gemfall_core::{Cell, Gem, Level, Palette};

use crate::{board, builtin_texts, level, sized};

type Change<'a> = &'a dyn Fn(&str) -> String;

/// `text` with each row of its grids changed.
fn with_rows(text: &str, change: Change) -> String {
    let parts = text.split("\"\"\"\n").enumerate().map(|(index, part)| match index % 2 {
        1 => part.lines().map(|row| change(row) + "\n").collect(),
        _ => part.to_owned(),
    });
    parts.collect::<Vec<_>>().join("\"\"\"\n")
}

fn joined(row: &str, separator: &str) -> String {
    row.split_whitespace().collect::<Vec<_>>().join(separator)
}

/// `text` with each line above `[meta]` changed, but for the name.
fn with_settings(text: &str, change: Change) -> String {
    let (settings, notes) = text.split_at(text.find("[meta]").unwrap_or(text.len()));
    let line = |line: &str| if line.starts_with("name") { line.to_owned() } else { change(line) } + "\n";
    settings.lines().map(line).collect::<String>() + notes
}

fn utf16(text: &str, unit: fn(u16) -> [u8; 2]) -> Vec<u8> {
    text.encode_utf16().flat_map(unit).collect()
}

/// Each built-in level with its rows changed in every way, as a text with LF line ends.
fn typings(text: &str) -> Vec<String> {
    let rows: [Change; 14] = [
        &str::to_owned,
        &str::to_lowercase,
        &|row| format!("    {row}  "),
        &|row| format!("\t{row}\t"),
        &|row| format!("\n{row}\n \t"),
        &|row| joined(row, ""),
        &|row| joined(row, ","),
        &|row| joined(row, ", ") + ",",
        &|row| joined(row, ";") + ";;",
        &|row| joined(row, "\t"),
        &|row| format!("\t{}\t\t", joined(row, "\t")),
        &|row| format!("  {} ", joined(row, " \t")),
        &|row| joined(row, "\u{a0}"),
        &|row| format!("\"{}\"", joined(row, "\",\"")),
    ];
    let settings: [Change; 4] = [
        &str::to_uppercase,
        &|line| line.replace("colors", "Colours").replace("move_left", "moveLeft"),
        &|line| {
            if line.starts_with("size") { line.replace('x', " × ") } else { line.replace(" = ", "\t=\t") }
        },
        &|line| match line.split_once(" = ").filter(|(_, value)| value.parse::<u64>().is_ok()) {
            Some((key, number)) => format!("{key} = '{number}'"),
            None => line.to_owned(),
        },
    ];
    let typed = rows.map(|change| with_rows(text, change)).into_iter();
    let literal = text.replace("\"\"\"", "'''");
    typed.chain(settings.map(|change| with_settings(text, change))).chain([literal]).collect()
}

#[test]
fn the_built_in_levels_read_the_same_however_they_are_typed_and_saved() {
    // A row that holds a kind's name needs its separators, so not every typing is open to such a level.
    for text in builtin_texts().filter(|text| level(text).has_base_rules_only()) {
        let clean = Ok(level(text));
        for typed in typings(text) {
            let windows = typed.replace('\n', "\r\n");
            let files = [
                typed.trim_end().into(),
                typed.replace('\n', "\r").into_bytes(),
                format!("\u{feff}{windows}").into_bytes(),
                utf16(&format!("\u{feff}{windows}"), u16::to_le_bytes),
                utf16(&format!("\u{feff}{typed}"), u16::to_be_bytes),
                utf16(&typed, u16::to_le_bytes),
            ];
            for (way, bytes) in files.iter().enumerate() {
                assert_eq!(Level::from_bytes(bytes), clean, "saved in way {way}:\n{typed}");
            }
        }
    }
}

#[test]
fn windows_1252_has_its_own_signs() {
    let level = Level::from_bytes(b"name = \"\x93Caf\xe9\x94 \x80\x9f\"\nsize = \"8\xd76\"").unwrap();
    assert_eq!((level.name(), level.width(), level.height()), ("“Café” €Ÿ", 8, 6));
}

#[test]
fn settings_have_other_spellings() {
    for (typed, clean) in [
        ("specials = True", "specials = true"),
        ("\u{a0}slide\u{a0}=\u{3000}False\u{a0}", "slide = false"),
        ("specials = 'FALSE'", ""),
        ("specials = ['Prism', 'BOMB', 'rocket']", "specials = true"),
        ("swap-empty = true\nMinGroup = ' 3 '", "swap_empty = true\nmin_group = 3"),
        ("colors = 'a, t, r'", "colors = 'RTA'"),
        ("colors = 'Ruby topaz'", "colors = 'RT'"),
        ("colors = 'ESR'", "colors = 3"),
        ("[Refill]\nQueue = '''\ns r\nt;e\n'''", "refill = { queue = 'SRTE', repeat = 1 }"),
        ("goal.collect = { Rubies = 1, onyx = '2', s = 3 }", "[goal.collect]\nR = 1\nO = 2\nS = 3"),
        ("[Meta]\nTIP = 'Look down'", "meta.tip = 'Look down'"),
        ("format = '1'", ""),
    ] {
        assert_eq!(level(&sized(typed)), level(&sized(clean)), "{typed}");
    }
    for size in ["8 x 6", "8×6", " 8X6 "] {
        assert_eq!(level(&format!("size = '{size}'")), level("size = '8x6'"));
    }
}

#[test]
fn a_legend_wins_over_our_names() {
    for (legend, rows, ours) in [
        ("R = 'S', S = 'R'", "R S! r/S R s", "S R! S/R S R"),
        ("0 = '.', 1 = 'ruby', 2 = 'X3'", "012/1!10", ". R X3/R! R ."),
        ("2 = 'S'", "X2R/RSR", "X S R/R S R"),
        ("2 = 'S'", "X2 2/R S", "X2 S/R S"),
        ("g = 'E', G = 'T'", "g G/G g", "E T/T E"),
        ("r = 'S'", "r R/R r", "S R/R S"),
        ("'❤️' = 'R', '💙' = 'S'", "❤️💙❤️!/💙 ❤️ 💙", "R S R!/S R S"),
    ] {
        assert_eq!(
            level(&format!("legend = {{ {legend} }}\n{}", board(rows))),
            level(&board(ours)),
            "{legend}"
        );
    }
}

#[test]
fn a_legend_holds_wherever_a_gem_is_named() {
    let typed =
        "legend = { 1 = 'A', 2 = 'T', 3 = 'R' }\ncolors = '123'\nrefill.queue = '21'\ngoal.collect.1 = 5";
    let clean = "colors = 'RTA'\nrefill.queue = 'TA'\ngoal.collect.A = 5";
    assert_eq!(level(&sized(typed)), level(&sized(clean)));
    assert_eq!(level(&sized("legend.3 = 'R'\ncolors = '3'")).setup().colors, Palette::first(3));
}

#[test]
fn digits_in_the_ice_are_layers_whatever_the_legend_says() {
    let level = level("legend = { 0 = '#', 1 = 'R' }\nboard = '0 1 1'\nice = '0 1 .'");
    assert_eq!(level.setup().board, [Cell::Hole, Cell::Gem(Gem::Ruby), Cell::Gem(Gem::Ruby)]);
    assert_eq!(level.setup().ice, [0, 1, 0]);
}
