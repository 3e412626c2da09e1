//! The evaluator of sm-json-data's requirements.

use std::path::Path;
use std::sync::LazyLock;

use serde_json::Value;

use crate::cli::logic::read_folder;
pub use crate::requirements::full_loadout;
use crate::requirements::{self, Data, Detail, Json, Settings, sample};

pub struct Logic(Data);

impl Logic {
    /// Reads and compiles a copy of sm-json-data, as `lorestone logic` does.
    pub fn load(folder: &Path) -> Result<Self, String> {
        let files = read_folder(folder).map_err(|error| error.to_string())?;
        let data = Data::load(&files, Settings::default(), Detail::Plain);
        data.map(Self).map_err(|errors| format!("{errors:?}"))
    }

    /// Evaluates every strat from a state, and counts those that are met.
    pub fn strats_met(&self, state: &Value) -> Result<usize, String> {
        let survey = requirements::survey(&self.0, None, Json::new("state", state));
        let survey = survey.map_err(|error| error.to_string())?;
        let met = survey.results().map(|result| result.met().map(usize::from));
        (met.sum::<Result<_, _>>()).map_err(|refusal| refusal.to_string())
    }
}

/// Answers any bytes as one line of `logic eval`, on the small data set of the tests.
/// `None` only if that data set does not load.
pub fn answer_line(line: &[u8]) -> Option<String> {
    static SAMPLE: LazyLock<Option<Data>> =
        LazyLock::new(|| Data::load(&sample::files(), Settings::default(), Detail::Plain).ok());
    Some(requirements::answer_line(SAMPLE.as_ref()?, 1, line).to_string())
}
