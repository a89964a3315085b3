//! Random changes to every new key. A setup that the check accepts is written, edited in and played.

use gemfall_core::{
    Blast, Cell, Countable, Counts, Game, Gem, Heading, HitBy, Kind, Level, Match, Mode, Name, Refill, Role,
    Setup, Spawn, Token, Wall, edit, mix,
};

use crate::{cell, level, name};

/// Files in every form that the new tables can have. Each comment starts with `# c`.
const FILES: [&str; 7] = [
    "size = '4x4'",
    "board = ['? ? ?', '? egg ?', '? ? ?'] # c1\npiece.egg.loose = true # c2\ncover.net = {} # c3\nflow.exits = [ # c4\n6]\n",
    "size = '4x3'\r\n[Piece.Egg] # c1\r\nLoose = true # c2\r\n[cover]\r\nnet.layers = 2 # c3\r\n[flow] # c4\r\n\
     [[spawn]] # c5\r\npiece = 'egg' # c6\r\n[[spawn]]\r\npiece = 'C'\r\n[makes] # c7\r\nfour = 'bomb'\r\n",
    "size = '3x4'\npiece = { egg = { loose = true }, box.layers = 2 } # c1\nflow = { walls = ['0-1'] }\n\
     spawn = [ # c2\n{ piece = 'egg' }, # c3\n]\nweights.R = 2 # c4\n",
    "board = '''\n?e??\n?R??\n????\n'''\npiece.egg = {}\ncover.net = {}\n\
     [legend] # c1\ne = 'egg'\nR = 'S'\n'*' = 'net'\nC = 'T' # c2\n",
    "{\n  \"size\": \"4x4\",\n  \"flow\": null,\n  \"piece\": {\"egg\": {}},\n  \"spawn\": [{\"piece\": \"C\"}]\n}",
    "{\"board\":[[\"?\",\"?\",\"?\"],[\"?\",\"?\",\"?\"],[\"?\",\"?\",\"?\"]]}",
];
const NAMES: [&str; 8] = ["egg", "box", "net", "star", "true", "rocket", "walls", "coins"];

struct Dice(u64, u64);

impl Dice {
    fn below(&mut self, bound: usize) -> usize {
        self.1 += 1;
        (mix(self.0, self.1) % bound as u64) as usize
    }

    fn pick<T: Clone>(&mut self, items: &[T]) -> T {
        items[self.below(items.len())].clone()
    }

    fn flag(&mut self) -> bool {
        self.below(2) == 0
    }

    fn several<T>(&mut self, item: impl Fn(&mut Dice) -> T) -> Vec<T> {
        (0..self.below(4)).map(|_| item(self)).collect()
    }

    fn name(&mut self) -> Name {
        name(self.pick(&NAMES))
    }

    fn token(&mut self) -> Token {
        Token::from_text(&format!(
            "{}{}",
            self.name(),
            self.pick(&["", "", "", "2", "0", ":R", "|", "-:S", "99:T"])
        ))
        .unwrap()
    }

    fn cell(&mut self) -> Cell {
        if self.flag() {
            Cell::Token(self.token())
        } else {
            cell(self.pick(&["?", "?", "R", "S!", "*", "C", "X2", ".", "#"]))
        }
    }
}

fn change_kind(kind: &mut Kind, dice: &mut Dice) {
    let number = dice.pick(&[0, 1, 1, 2, 3, 99, 100]);
    match dice.below(18) {
        0 => kind.label = dice.flag().then(|| "A \"b\"\n".to_owned()),
        1 => kind.layers = number,
        2 => kind.endless ^= true,
        3 => kind.fuse = dice.flag().then_some(number),
        4 => kind.counts = dice.pick(&[Counts::Layers, Counts::Pieces]),
        5 => kind.loose ^= true,
        6 => kind.colored ^= true,
        7 => {
            let mut hit_by = dice.pick(&[HitBy::NOTHING, HitBy::BLAST, HitBy::ANYTHING]);
            hit_by.beside = dice.pick(&[hit_by.beside, [Gem::Ruby, Gem::Topaz].into_iter().collect()]);
            kind.hit_by = dice.flag().then_some(hit_by);
        }
        8 => (kind.exits, kind.stops) = (dice.flag(), dice.flag()),
        9 => kind.size = (dice.below(3) as u8, dice.below(3) as u8),
        10 => {
            kind.blast =
                Blast::from_text(dice.pick(&["", "line", "cross", "all", "color", "3x1", "x.x", "."]))
        }
        11 => kind.seeks = number,
        12 => kind.again ^= true,
        13 => kind.becomes = dice.several(Dice::cell),
        14 => kind.spreads = dice.several(Dice::cell),
        15 => (kind.every, kind.count) = (number.into(), dice.below(3) as u32),
        16 => kind.matches ^= true,
        _ => {
            kind.opened_by =
                [None, Some(Countable::Gem(Gem::Ruby)), Some(Countable::Kind(dice.name()))][dice.below(3)]
        }
    }
}

fn change(setup: &mut Setup, dice: &mut Dice) {
    let area = setup.board.len();
    let any_cell = |dice: &mut Dice| dice.below(area + 1);
    let (at, index) = (dice.below(area), dice.below(setup.kinds.len() + 1));
    match dice.below(32) {
        0..=1 => setup
            .kinds
            .push(Kind::new(dice.pick(&[Role::Piece, Role::Piece, Role::Special, Role::Cover]), dice.name())),
        2 if index < setup.kinds.len() => drop(setup.kinds.remove(index)),
        3..=11 if index < setup.kinds.len() => change_kind(&mut setup.kinds[index], dice),
        2..=14 => setup.board[at] = dice.cell(),
        15 => setup.board[at..area.min(at + 2)].fill(dice.cell()),
        16..=17 => {
            setup.covers.resize(area, None);
            setup.covers[at] = dice.flag().then(|| dice.token());
        }
        18 => {
            let headings = [Heading::Down, Heading::Up, Heading::Left, Heading::Right];
            setup.flow.gravity.resize(dice.pick(&[1, area]), Heading::Down);
            *setup.flow.gravity.iter_mut().take(at + 1).last().unwrap() = dice.pick(&headings);
        }
        19 => setup.flow.portals = dice.several(|dice| (any_cell(dice), any_cell(dice))),
        20 => setup.flow.entries = dice.flag().then(|| dice.several(any_cell)),
        21 => setup.flow.exits = dice.flag().then(|| dice.several(any_cell)),
        22 => {
            setup.flow.walls =
                dice.several(|dice| Wall::new(at, at + dice.below(5), dice.pick(&[None, Some(2)])))
        }
        23 => setup.flow.belts = dice.several(|dice| dice.several(any_cell)),
        24 => setup.spawn = dice.several(|dice| Spawn::new(dice.cell())),
        25 => {
            for rule in &mut setup.spawn {
                [rule.total, rule.max, rule.every, rule.chance] =
                    [(); 4].map(|()| dice.flag().then(|| dice.below(4) as u32));
                rule.at = dice.flag().then(|| vec![dice.below(3)]);
            }
        }
        26 => {
            setup.mode = dice.pick(&[Mode::Swap, Mode::Tap]);
            setup.makes =
                dice.several(|dice| (dice.pick(&[Match::Four, Match::Square, Match::Group(3)]), dice.name()));
        }
        27 => setup.weights[dice.below(8)] = dice.pick(&[0, 1, 100]),
        28 => setup.goal.collect_kinds = dice.several(|dice| (dice.name(), 5)),
        29 => setup.goal.remove_kinds = dice.several(Dice::name),
        30 => {
            setup.refill =
                dice.pick(&[Refill::Random, Refill::None, Refill::Queue { gems: vec![Gem::Ruby], repeat: 2 }])
        }
        _ => {
            [setup.settle, setup.swap_any, setup.swap_upright, setup.then_random, setup.flow.through_holes] =
                [(); 5].map(|()| dice.flag())
        }
    }
}

/// Plays a few moves. The engine trusts what the check has passed, and must not panic.
fn play(level: &Level, dice: &mut Dice) {
    level.warnings();
    let Ok(mut game) = Game::new(level, 1) else { return };
    for _ in 0..4 {
        let legal = game.legal_moves();
        if legal.is_empty() || game.play(dice.pick(&legal)).is_err() {
            return;
        }
    }
}

#[test]
fn what_the_check_accepts_can_be_written_edited_and_played() {
    let mut accepted = 0;
    for seed in 0..2 * FILES.len() {
        let (old, mut dice) = (FILES[seed % FILES.len()], Dice(seed as u64, 0));
        let (mut text, mut current) = (old.to_owned(), level(old));
        for _ in 0..250 {
            let mut setup = current.setup().clone();
            change(&mut setup, &mut dice);
            let new = edit::rewrite(&text, &setup);
            let Some(changed) = Level::new(setup).ok().filter(|changed| *changed != current) else {
                continue;
            };
            assert_eq!(level(&changed.to_toml()), changed);
            assert_eq!(level(&new), changed, "from\n{text}\nto\n{new}");
            assert_eq!(new.matches("# c").count(), old.matches("# c").count(), "{new}");
            assert_eq!(new.starts_with('{'), old.starts_with('{'));
            play(&changed, &mut dice);
            (text, current, accepted) = (new, changed, accepted + 1);
        }
    }
    assert!(accepted > 500, "{accepted}");
}
