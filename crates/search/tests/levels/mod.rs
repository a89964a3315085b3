//! Small levels that between them have every mode, blocker, refill and goal.

use gemfall_core::Level;
use gemfall_search::bots::BotKind;
use gemfall_search::playtest::Options;

pub(crate) const COLLECT: &str =
    "size = '6x6'\nspecials = true\nmoves = 7\ngoal.collect = { R = 14, S = 14 }";
pub(crate) const ENDLESS: &str = "size = '6x6'";
/// Soon every move needs more gems than the queue has left.
pub(crate) const SHORT_QUEUE: &str =
    "size = '5x5'\ncolors = 4\nrefill.queue = 'RSETTESRETRS'\ngoal.clear = 12";

const ICE: &str = "
size = '6x6'
specials = true
moves = 10
goal.remove = ['ice']
ice = '''
000000
000000
000000
000000
012210
111111'''";

const CRATES_AND_CHAINS: &str = "
specials = true
moves = 10
goal.remove = ['crates', 'chains']
board = '''
# ? ? ? ? #
? ? ? ? ? ?
? ?! ? ? ?! ?
? ? ? ? ? ?
? ? X2 X3 ? ?
X ? ? ? ? X'''";

const COINS: &str = "
moves = 9
goal.remove = ['coins']
board = '''
? C ? ? C ?
? ? ? ? ? ?
? ? ? ? ? ?
? ? # # ? ?
? ? ? ? ? ?
? ? ? ? ? ?'''";

const SCORE: &str = "size = '6x6'\nspecials = true\nmoves = 6\ngoal.score = 1200\nscore.cascade = true";
const CLEAR: &str = "size = '9x8'\ncolors = 6\nmoves = 6\ngoal.clear = 50";
const TAP: &str =
    "size = '6x6'\nmode = 'tap'\ncolors = 4\nspecials = true\nmoves = 7\ngoal.collect = { R = 20 }";
const EMPTY_THE_BOARD: &str =
    "size = '6x6'\nmode = 'tap'\ncolors = 3\nrefill = 'none'\ncollapse = true\ngoal.remove = ['gems']";
/// It shuffles often.
const CRAMPED: &str = "size = '4x4'\ncolors = 6\nmoves = 10\ngoal.collect = { R = 6 }";

pub(crate) fn level(text: &str) -> Level {
    text.parse().unwrap()
}

pub(crate) fn with_goals() -> [(&'static str, Level); 10] {
    [
        ("collect", COLLECT),
        ("ice", ICE),
        ("crates and chains", CRATES_AND_CHAINS),
        ("coins", COINS),
        ("score", SCORE),
        ("clear", CLEAR),
        ("tap", TAP),
        ("empty the board", EMPTY_THE_BOARD),
        ("cramped", CRAMPED),
        ("short queue", SHORT_QUEUE),
    ]
    .map(|(name, text)| (name, level(text)))
}

/// One thread, and an expert that is quick.
pub(crate) fn options(bot: BotKind) -> Options {
    let mut options = Options::default();
    options.bot = bot;
    options.effort = 3;
    options.threads = 1;
    options
}
