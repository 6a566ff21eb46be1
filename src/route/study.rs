//! The options of the study board.

use serde::{Deserialize, Serialize};

use super::param::{named_problems, read_whole};
use super::{BattleOptions, Example, Param, Value};
use crate::record::{BattleRecord, MOST_STUDY_TURNS, Opponent, Record};
use crate::rithmomachia::{Rules, Victory};
use crate::text::Phrase;

/// The turn taken at each fork of a study, from 0. They are joined by commas.
#[derive(Default)]
pub struct Forks(pub Vec<usize>);

impl Value for Forks {
    fn read(text: &str) -> Result<Forks, Phrase> {
        let rank = |text| read_whole(text, 0, MOST_STUDY_TURNS as u32).map(|rank| rank as usize);
        text.split(',').map(rank).collect::<Result<_, _>>().map(Forks)
    }

    fn write(&self) -> String {
        self.0.iter().map(usize::to_string).collect::<Vec<_>>().join(",")
    }
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct StudyOptions {
    /// Those of a new study, or in `game` a saved study or game. `turn` is the one in view.
    #[serde(flatten)]
    pub terms: BattleOptions,
    pub line: Param<Forks>,
    pub example: Param<Example>,
    /// It opens with the position being set up, with a review, or with the engine on.
    pub setup: Param<bool>,
    pub review: Param<bool>,
    pub engine: Param<bool>,
    /// A record, as it travels in a link.
    pub record: Param<String>,
}

impl StudyOptions {
    pub fn of(record: &Record) -> StudyOptions {
        StudyOptions { record: record.to_link().into(), ..StudyOptions::default() }
    }

    pub fn of_terms(terms: BattleOptions) -> StudyOptions {
        StudyOptions { terms, ..StudyOptions::default() }
    }

    pub fn of_rules(rules: Rules) -> StudyOptions {
        let rules = Param::unless(rules, &Rules::default());
        StudyOptions::of_terms(BattleOptions { rules, ..BattleOptions::default() })
    }

    pub fn saved(id: &str) -> StudyOptions {
        StudyOptions::of_terms(BattleOptions { game: Param::typed(id), ..BattleOptions::default() })
    }

    pub fn setting_up(terms: BattleOptions) -> StudyOptions {
        StudyOptions { setup: true.into(), ..StudyOptions::of_terms(terms) }
    }

    pub fn reviewing(self) -> StudyOptions {
        StudyOptions { review: true.into(), ..self }
    }

    /// A term that is left out has a record's default.
    fn game(&self) -> BattleOptions {
        let victory = self.terms.victory.or(&Victory::default().into());
        BattleOptions { victory, ..self.terms.clone() }
    }

    /// The game that a new study begins with.
    pub fn start(&self) -> BattleRecord {
        BattleOptions { opponent: Opponent::Human.into(), ..self.game() }.draft().record
    }

    pub(super) fn problems(&self) -> Vec<Phrase> {
        let of_terms = match self.setup.get() {
            Some(true) => self.terms.problems_in_editor(),
            _ => self.game().draft().notices(),
        };
        let others = named_problems(&[
            ("turn", self.terms.turn.problem()),
            ("line", self.line.problem()),
            ("example", self.example.problem()),
            ("setup", self.setup.problem()),
            ("review", self.review.problem()),
            ("engine", self.engine.problem()),
        ]);
        [of_terms, others].concat()
    }
}
