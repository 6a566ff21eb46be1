//! The options of Rithmomachia.

use serde::{Deserialize, Serialize};

use super::Draft;
use crate::coach;
use crate::engine::{Level, QUICK_GAME};
use crate::record::{BattleRecord, BattleTerms, Opponent};
use crate::rithmomachia::{Position, Rules, Side, Victory};
use crate::route::Param;
use crate::route::query::Query;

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
    pub coach: Param<bool>,
    /// The screen lies between the players.
    pub table: Param<bool>,
    /// The id of a saved game.
    pub game: Param<String>,
    /// The board shows the game after so many turns.
    pub turn: Param<usize>,
}

impl BattleOptions {
    fn usual() -> BattleTerms {
        BattleTerms { opponent: Opponent::Computer(Level::ALL[0]), ..BattleTerms::default() }
    }

    /// A battle that is over in about five minutes.
    pub fn quick() -> BattleOptions {
        let (rules, victory, forward, side) = QUICK_GAME;
        BattleOptions {
            rules: rules.into(),
            victory: victory.into(),
            position: if forward { Position::forward() } else { Position::start() }.into(),
            side: side.into(),
            ..BattleOptions::default()
        }
    }

    /// A few pieces, with a capture at hand for the side that plays first.
    pub fn first_position() -> Position {
        FIRST_POSITION.parse().expect("the first battle has a position")
    }

    /// A newcomer's battle, which prompts lead through.
    pub fn first() -> BattleOptions {
        BattleOptions { position: BattleOptions::first_position().into(), ..BattleOptions::quick() }
    }

    /// A rung of the ladder: fair terms, on the side that they favour if either.
    pub fn rung(rules: Rules, level: Level) -> BattleOptions {
        let victory = coach::fair_victory(rules);
        BattleOptions {
            rules: Param::unless(rules, &Rules::default()),
            victory: victory.into(),
            opponent: Opponent::Computer(level).into(),
            side: coach::favoured(rules, victory).into(),
            ..BattleOptions::default()
        }
    }

    pub fn draft(&self) -> Draft<BattleRecord> {
        let (game, turn, coach, table) = (Param::UNSET, Param::UNSET, Param::UNSET, Param::UNSET);
        let mut terms = BattleOptions { game, turn, coach, table, ..self.clone() };
        if self.table.get() == Some(true) {
            terms.opponent = self.opponent.or(&Opponent::Human.into());
        }
        Draft::of(BattleOptions::usual(), Query::of(&terms))
    }

    /// The position in the editor. With none, or a bad one, the board is empty.
    pub fn edited_position(&self) -> Position {
        self.position.get().unwrap_or_else(empty_board)
    }

    /// The game that the editor's options describe.
    pub fn of_editor(&self) -> BattleOptions {
        let position = self.edited_position();
        // Until a victory is chosen, one more prisoner than either side has wins.
        let [even, odd] = Side::ALL.map(|side| position.spoils(side).count());
        let victory = Victory::Corpore { count: (even.max(odd) + 1).min(24) as _ };
        BattleOptions {
            side: self.side.or(&Param::unless(position.to_play(), &Side::Even)),
            position: self.position.or(&position.into()),
            victory: self.victory.or(&victory.into()),
            ..self.clone()
        }
    }

    /// The fewest options that start a game on the same terms.
    pub fn of(record: &BattleRecord) -> BattleOptions {
        let BattleTerms { rules, victory, start, opponent, side, names } = record.terms();
        let usual = BattleOptions::usual();
        BattleOptions {
            rules: Param::unless(rules, &usual.rules),
            victory: Param::unless(victory, &usual.victory),
            position: Param::unless(start, &usual.start),
            opponent: Param::unless(opponent, &usual.opponent),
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
