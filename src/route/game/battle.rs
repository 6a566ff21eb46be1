//! The options of Rithmomachia.

use serde::{Deserialize, Serialize};

use super::Draft;
use crate::coach;
use crate::engine::Level;
use crate::record::{BattleRecord, BattleTerms, Opponent};
use crate::rithmomachia::{Game, Position, Rules, Side, Victory};
use crate::route::query::Query;
use crate::route::{Coach, Param};
use crate::text::Phrase;

const FIRST_POSITION: &str = "C6c4,T20d5,C4f5,T9g4,S15b4,T42h5,C36e4/C5d11,C3f11,C7b11,C9g11,T30c12,T12e12,T16h12,S28a12/-/-/odd";

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct BattleOptions {
    pub rules: Param<Rules>,
    pub victory: Param<Victory>,
    pub position: Param<Position>,
    pub opponent: Param<Opponent>,
    pub side: Param<Side>,
    /// The players' names.
    pub even: Param<String>,
    pub odd: Param<String>,
    pub coach: Param<Coach>,
    /// The screen lies between the players.
    pub table: Param<bool>,
    /// The id of a saved game.
    pub game: Param<String>,
    /// The board shows the game after so many turns.
    pub turn: Param<usize>,
}

impl BattleOptions {
    const USUAL_OPPONENT: Opponent = Opponent::Computer(Level::ALL[0]);

    /// A rule set's short game. It is spelled out, so a link to it keeps its meaning.
    pub fn fair(rules: Rules) -> BattleOptions {
        BattleOptions { rules: Param::unless(rules, &Rules::default()), ..Default::default() }
            .settled()
    }

    /// The default set's full game, which a triumph wins.
    pub fn full() -> BattleOptions {
        BattleOptions { victory: Victory::Magna.into(), ..BattleOptions::default() }
    }

    /// A few pieces, with a capture at hand for the side that plays first.
    pub fn first_position() -> Position {
        FIRST_POSITION.parse().expect("the first battle has a position")
    }

    /// A newcomer's battle, which prompts lead through.
    pub fn first() -> BattleOptions {
        BattleOptions {
            victory: Victory::Corpore { count: 3 }.into(),
            position: BattleOptions::first_position().into(),
            side: Side::Odd.into(),
            ..BattleOptions::default()
        }
    }

    pub fn is_first(&self) -> bool {
        self.position.get() == Some(BattleOptions::first_position())
    }

    /// A rung of the ladder.
    pub fn rung(rules: Rules, level: Level) -> BattleOptions {
        BattleOptions { opponent: Opponent::Computer(level).into(), ..BattleOptions::fair(rules) }
    }

    /// The terms that apply where the options name neither a victory nor a position.
    fn implied(&self) -> Option<BattleTerms> {
        (self.victory.get().is_none() && self.position.get().is_none())
            .then(|| BattleTerms::fair(self.rules.get().unwrap_or_default()))
    }

    /// The same game, with any implied terms spelled out.
    pub fn settled(self) -> BattleOptions {
        let Some(BattleTerms { victory, start, .. }) = self.implied() else { return self };
        BattleOptions {
            victory: victory.into(),
            position: Param::unless(start, &Position::start()),
            ..self
        }
    }

    /// What the options meant while they implied a record's default terms. Such a game may be unfinished.
    pub fn as_a_record_reads(&self) -> Option<BattleOptions> {
        self.implied().map(|_| BattleOptions { victory: Victory::default().into(), ..self.clone() })
    }

    pub fn draft(&self) -> Draft<BattleRecord> {
        let (game, turn, coach, table) = (Param::UNSET, Param::UNSET, Param::UNSET, Param::UNSET);
        let mut terms = BattleOptions { game, turn, coach, table, ..self.clone() };
        if self.table.get() == Some(true) {
            terms.opponent = self.opponent.or(&Opponent::Human.into());
        }
        let opponent = BattleOptions::USUAL_OPPONENT;
        Draft::of(BattleTerms { opponent, ..self.implied().unwrap_or_default() }, Query::of(&terms))
    }

    /// The position in the editor. With none, or a bad one, the board is empty.
    pub fn edited_position(&self) -> Position {
        self.position.get().unwrap_or_else(empty_board)
    }

    /// The game that the editor's options describe.
    pub fn of_editor(&self) -> BattleOptions {
        let position = self.edited_position();
        // Until a victory is chosen, whole armies have a fair one. Otherwise one more prisoner wins.
        let [even, odd] = Side::ALL.map(|side| position.spoils(side).count());
        let fair = BattleTerms {
            start: position.clone(),
            ..BattleTerms::fair(self.rules.get().unwrap_or_default())
        };
        let victory = match (fair.is_forward(), coach::imbalance(&fair)) {
            (None, _) => Victory::Corpore { count: (even.max(odd) + 1).min(24) as _ },
            (Some(_), None) => fair.victory,
            (Some(_), Some(_)) => Victory::Magna,
        };
        BattleOptions {
            side: self.side.or(&Param::unless(position.to_play(), &Side::Even)),
            position: self.position.or(&position.into()),
            victory: self.victory.or(&victory.into()),
            ..self.clone()
        }
    }

    /// The editor keeps a position that does not fit its rules, and says so itself.
    pub(in crate::route) fn problems_in_editor(&self) -> Vec<Phrase> {
        let mut draft = self.of_editor().draft();
        if self.edited_position().fits(self.rules.get().unwrap_or_default()).is_err() {
            draft.problems.retain(|(name, _)| name != "position");
        }
        draft.notices()
    }

    /// Whether every option is good, and the game is not over before it starts.
    pub fn is_playable(&self) -> bool {
        let Draft { record, problems } = self.draft();
        problems.is_empty() && !record.is_over()
    }

    /// The options that start from a game's present position.
    pub fn from_here(game: &Game) -> BattleOptions {
        BattleOptions {
            rules: Param::unless(game.rules(), &Rules::default()),
            victory: game.victory().into(),
            position: game.position().clone().into(),
            ..BattleOptions::default()
        }
    }

    /// The options that start a game on the same terms. They always name the victory.
    pub fn of(record: &BattleRecord) -> BattleOptions {
        let BattleTerms { rules, victory, start, opponent, side, names } = record.terms();
        let usual = BattleTerms::default();
        BattleOptions {
            rules: Param::unless(rules, &usual.rules),
            victory: victory.into(),
            position: Param::unless(start, &usual.start),
            opponent: Param::unless(opponent, &BattleOptions::USUAL_OPPONENT),
            side: Param::unless(side, &usual.side),
            even: names.even.into(),
            odd: names.odd.into(),
            ..BattleOptions::default()
        }
    }
}

fn empty_board() -> Position {
    "-/-/-/-/even".parse().expect("an empty board is a position")
}
