//! The bots' strength, and what it costs.

use anyhow::Result;

use super::measure::{geometric_mean, medians};
use super::programs::{Board, Programs, RICH};
use super::sheet::{Sheet, Target};

const GAMES: u32 = 1000;
/// Each level, and the percentages that `greedy` and the expert must win.
const WINS: [(&str, f64, f64); 2] = [("collect", 58.0, 93.0), ("ice", 66.0, 99.0)];
/// The expert's CPU time for a game, in the yardstick's moves on 9 × 9.
const EXPERT_BUDGET: f64 = 10_000.0;

pub(super) fn run(programs: &Programs, sheet: &mut Sheet) -> Result<()> {
    for (level, greedy_wins, expert_wins) in WINS {
        let playtest = |bot: &str| -> Result<(f64, f64)> {
            let args = format!("playtest {level}.toml --bot {bot} --games {GAMES} --threads 1 --json");
            let run = programs.gemfall(&args)?;
            Ok((100.0 * run.number("/levels/0/win_rate")?, run.cpu_seconds / f64::from(GAMES)))
        };
        sheet.note(&format!("{level}, random wins"), format!("{:.1}%", playtest("random")?.0));
        let greedy = playtest("greedy")?.0;
        sheet.judge(&format!("{level}, greedy wins"), greedy, "%", Target::AtLeast(greedy_wins));

        let [wins, seconds, cost] = medians(|| {
            let yardstick = programs.yardstick(Board::NINE)?;
            let (wins, seconds) = playtest("expert")?;
            Ok([wins, seconds, seconds * yardstick.moves_per_second])
        })?;
        sheet.judge(&format!("{level}, expert wins"), wins, "%", Target::AtLeast(expert_wins));
        let label = format!("{level}, expert's time a game, in yardstick moves");
        sheet.judge(&label, cost, "", Target::AtMost(EXPERT_BUDGET));
        sheet.note("  milliseconds a game", format!("{:.1}", 1000.0 * seconds));
    }
    let journey = programs.gemfall("playtest journey --games 200 --json")?;
    let rates = (0..60).map(|level| journey.number(&format!("/levels/{level}/win_rate")));
    let mean = 100.0 * rates.sum::<Result<f64>>()? / 60.0;
    sheet.judge("journey, greedy wins", mean, "%", Target::AtLeast(86.0));
    RICH_BOTS.iter().try_for_each(|bar| rich(programs, sheet, bar))
}

/// What a bot must do on the levels that define their own pieces and flow.
struct Bar {
    bot: &'static str,
    games: u32,
    mean_wins: f64,
    least_wins: Option<f64>,
    /// The geometric mean of its CPU time for a game, in the yardstick's moves on 9 × 9.
    budget: f64,
}

const RICH_BOTS: [Bar; 2] = [
    Bar { bot: "greedy", games: 1000, mean_wins: 42.0, least_wins: None, budget: 400.0 },
    Bar { bot: "expert", games: 100, mean_wins: 75.0, least_wins: Some(50.0), budget: 20_000.0 },
];

fn rich(programs: &Programs, sheet: &mut Sheet, bar: &Bar) -> Result<()> {
    let &Bar { bot, games, .. } = bar;
    let pace = programs.yardstick(Board::NINE)?.moves_per_second;
    let (mut wins, mut costs) = (Vec::new(), Vec::new());
    for name in RICH {
        let args = format!("playtest rich/{name}.toml --bot {bot} --games {games} --threads 1 --json");
        let run = programs.gemfall(&args)?;
        wins.push(100.0 * run.number("/levels/0/win_rate")?);
        costs.push(pace * run.cpu_seconds / f64::from(games));
    }
    let mean = wins.iter().sum::<f64>() / wins.len() as f64;
    sheet.judge(&format!("rich, {bot} wins"), mean, "%", Target::AtLeast(bar.mean_wins));
    if let Some(least) = bar.least_wins {
        let worst = wins.iter().copied().fold(100.0, f64::min);
        sheet.judge(&format!("rich, {bot} wins of its worst level"), worst, "%", Target::AtLeast(least));
    }
    let cost = geometric_mean(&costs);
    sheet.judge(
        &format!("rich, {bot}'s time a game, in yardstick moves"),
        cost,
        "",
        Target::AtMost(bar.budget),
    );
    for ((name, wins), cost) in RICH.iter().zip(wins).zip(costs) {
        sheet.note(&format!("  {name}"), format!("{wins:.0}% in {cost:.0}"));
    }
    Ok(())
}
