//! A heap plays as the game does.

use gemfall_core::internal::{Cpu, Heap, HeapRules};
use gemfall_core::{Cell, Game, Gem, Level, Move, Status, Stream};

fn start(text: &str, seed: u64) -> Option<Game> {
    Game::new(&format!("mode = 'tap'\n{text}").parse::<Level>().unwrap(), seed).ok()
}

/// Plays a heap and its game side by side to the end, and counts the moves.
fn play_both(mut game: Game, mut heap: Heap, rules: HeapRules, stream: &mut Stream) -> u64 {
    let first = game.clone();
    loop {
        let (links, mut taps) = (heap.links(rules), Vec::new());
        links.each_pair(heap.corners(rules, links), |corner, neighbour| {
            if let Ok(group) = links.group(rules, corner) {
                assert!(group.has(neighbour));
                taps.push((Move::Tap(game.group(rules.cell(corner)).unwrap().cells[0]), group));
            }
        });
        assert!(game.legal_moves().iter().all(|listed| taps.iter().any(|(tap, _)| tap == listed)));
        if game.status() != Status::Playing {
            assert!(taps.is_empty());
            return game.moves();
        }
        let (tap, group) = taps[stream.pick(taps.len())];
        game.play(tap).unwrap();
        heap.tap(rules, group);
        assert_eq!(heap.score(), game.score());
        assert_eq!(heap.gems().count() as usize, game.cells().filter(|&cell| cell != Cell::Empty).count());
        for gem in Gem::ALL {
            heap.gems_of(gem).for_each(|spot| {
                assert_eq!(game.cell(rules.cell(spot)), Cell::Gem(gem));
                assert_eq!(first.cell(rules.cell(heap.name(spot))), Cell::Gem(gem));
            });
        }
    }
}

#[test]
fn random_games_agree_on_every_cpu() {
    let (mut stream, mut moves) = (Stream::new(1, 0), 0);
    for seed in 0..150 {
        let [width, height] = [(); 2].map(|()| (1 + stream.pick(20)).min(16));
        let (colors, min_group, collapse) = (2 + stream.pick(7), 1 + stream.pick(3), stream.pick(3) > 0);
        let text = format!(
            "refill = 'none'\nsize = '{width}x{height}'\ncolors = {colors}\nmin_group = {min_group}\n\
             collapse = {collapse}\nscore.curve = 'square'"
        );
        let Some(mut game) = start(&text, seed) else { continue };
        for cpu in Cpu::available() {
            game.set_cpu(cpu);
            let (heap, rules) = Heap::of(&game).unwrap();
            moves += play_both(game.clone(), heap, rules, &mut stream);
        }
    }
    assert!(moves > 3000);
}

#[test]
fn only_bare_gems_at_rest_are_a_heap() {
    let is_heap = |text: &str| Heap::of(&start(text, 0).unwrap()).is_some();
    assert!(is_heap("refill = 'none'\nboard = 'R R . S'") && !is_heap("board = 'R R S S'"));
    for more in
        ["specials = true", "stuck = 'shuffle'", "goal.clear = 2", "collapse = true", "flow.gravity = 'left'"]
    {
        assert!(!is_heap(&format!("refill = 'none'\nboard = 'R R . S'\n{more}")), "{more}");
    }
    for board in ["R R X", "R R #", "R R *", "R R!", "R R\nS ."] {
        assert!(!is_heap(&format!("refill = 'none'\nboard = '''\n{board}\n'''")), "{board}");
    }
}
