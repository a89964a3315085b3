//! A playtest whose games are shared out among workers.

use gemfall_core::Level;
use gemfall_search::playtest::{self, Options, Report, Tally};
use wasm_bindgen::prelude::*;

use crate::js::{Result, fail, fail_level, from_js, read_whole, to_js};

/// One bot on one level, with the options that `gemfall playtest` has by default.
/// @internal
#[wasm_bindgen]
pub struct Playtest {
    level: Level,
    options: Options,
    tally: Tally,
}

#[wasm_bindgen]
impl Playtest {
    /// A playtest of a level's text, with no games counted.
    #[wasm_bindgen(constructor)]
    pub fn new(
        text: &str,
        #[wasm_bindgen(unchecked_param_type = "T.BotKind")] bot: &JsValue,
    ) -> Result<Playtest> {
        let level = Level::from_toml(text).map_err(fail_level)?;
        let mut options = Options::default();
        options.bot = from_js(bot)?;
        options.seed = level.seed();
        Ok(Playtest { level, options, tally: Tally::default() })
    }

    /// Plays the games numbered from `first` up to `end`, and returns their tally for `add`.
    pub fn play(&self, first: u32, end: u32) -> Result<String> {
        let tally = playtest::play(&self.level, &self.options, first.into()..end.into(), |_| true);
        // As text, since a tally's totals can be too large for JavaScript's numbers.
        serde_json::to_string(&tally.map_err(fail)?).map_err(fail)
    }

    /// Counts the games of a tally.
    pub fn add(&mut self, tally: &str) -> Result<()> {
        self.tally.merge(&serde_json::from_str(tally).map_err(fail)?);
        Ok(())
    }

    /// The figures of the games counted so far.
    #[wasm_bindgen(unchecked_return_type = "T.Report")]
    pub fn report(&self) -> Result<JsValue> {
        to_js(&Report::new("", &self.level, &self.options, &self.tally))
    }

    /// The move limit at which the bot's win rate in so many games is nearest `rate`.
    #[wasm_bindgen(unchecked_return_type = "T.Tuning")]
    pub fn tune(&self, rate: f64, games: u32) -> Result<JsValue> {
        to_js(&playtest::tune(&self.level, &self.options, rate, games.into(), |_| true).map_err(fail)?)
    }

    /// The bot's moves in the game with this seed.
    #[wasm_bindgen(unchecked_return_type = "T.Move[]")]
    pub fn show(&self, #[wasm_bindgen(unchecked_param_type = "number")] seed: &JsValue) -> Result<JsValue> {
        to_js(&playtest::show(&self.level, &self.options, read_whole(seed, "a seed")?).map_err(fail)?.moves)
    }
}
