//! The record of a game of Rithmomachia.

use std::fmt;
use std::str::FromStr;

use super::draws::{DrawTalk, Remark};
use super::sheet::SheetWriter;
use super::terms::{plain_dashes, read_name};
use super::{Fault, TermError, Terms};
use crate::engine::Level;
use crate::rithmomachia::{BySide, Game, IllegalTurn, Position, Rules, Side, Turn, Victory};

/// Who plays the other side.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Opponent {
    /// Someone at the same screen.
    Human,
    /// Someone far away, by links.
    Friend,
    /// Someone far away, in a live room. Its saves say [`Opponent::Friend`].
    Live,
    Computer(Level),
}

impl fmt::Display for Opponent {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Opponent::Human => f.write_str("human"),
            Opponent::Friend => f.write_str("friend"),
            Opponent::Live => f.write_str("live"),
            Opponent::Computer(level) => write!(f, "{}", level.number()),
        }
    }
}

impl FromStr for Opponent {
    type Err = TermError;

    fn from_str(text: &str) -> Result<Opponent, TermError> {
        match text.trim().to_ascii_lowercase().as_str() {
            "human" => Ok(Opponent::Human),
            "friend" => Ok(Opponent::Friend),
            "live" => Ok(Opponent::Live),
            level => (level.parse().ok().and_then(Level::new).map(Opponent::Computer))
                .ok_or_else(|| TermError::Opponent(text.into())),
        }
    }
}

/// An end that the players chose.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Parting {
    Resigned(Side),
    DrawAgreed,
}

impl fmt::Display for Parting {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Parting::Resigned(side) => write!(f, "{side}-resigns"),
            Parting::DrawAgreed => f.write_str("draw-agreed"),
        }
    }
}

#[derive(Clone, Debug, PartialEq)]
pub struct BattleTerms {
    pub rules: Rules,
    pub victory: Victory,
    pub start: Position,
    pub opponent: Opponent,
    /// The side of the player at this screen.
    pub side: Side,
    pub names: BySide<String>,
}

impl Default for BattleTerms {
    fn default() -> BattleTerms {
        BattleTerms {
            rules: Rules::default(),
            victory: Victory::default(),
            start: Position::start(),
            opponent: Opponent::Human,
            side: Side::Even,
            names: BySide::default(),
        }
    }
}

/// A position, by its name if it has one.
pub fn written_position(position: &Position) -> String {
    match position {
        _ if *position == Position::start() => "start".into(),
        _ if *position == Position::forward() => "forward".into(),
        _ => position.to_string(),
    }
}

impl Terms for BattleTerms {
    type Game = BattleRecord;

    fn set(&mut self, name: &str, value: &str) -> Result<(), TermError> {
        match name {
            "rules" => self.rules = plain_dashes(value).parse()?,
            "victory" => self.victory = plain_dashes(value).parse()?,
            "position" => self.start = value.parse()?,
            "side" => self.side = value.parse()?,
            "even" => self.names.even = read_name(value)?,
            "odd" => self.names.odd = read_name(value)?,
            "opponent" => self.opponent = value.parse()?,
            _ => return Err(TermError::Unknown),
        }
        Ok(())
    }

    fn start(self) -> (BattleRecord, Option<(&'static str, TermError)>) {
        let BattleTerms { rules, victory, opponent, side, .. } = self;
        let opponent = if opponent == Opponent::Live { Opponent::Friend } else { opponent };
        match Game::new(rules, victory, self.start.clone()) {
            Ok(game) => {
                let (names, talk) = (self.names, DrawTalk::default());
                let (parting, is_received) = (None, false);
                (BattleRecord { game, opponent, side, names, parting, is_received, talk }, None)
            }
            Err(error) => {
                let (record, _) = BattleTerms { start: Position::start(), ..self }.start();
                (record, Some(("position", error.into())))
            }
        }
    }
}

#[derive(Clone, Debug, PartialEq)]
pub struct BattleRecord {
    pub game: Game,
    pub opponent: Opponent,
    /// The side of the player at this screen, and so of whoever sends the record.
    pub side: Side,
    /// Empty for a player who gave no name.
    pub names: BySide<String>,
    pub parting: Option<Parting>,
    /// It came from someone else, and nobody at this screen has played in it.
    pub is_received: bool,
    talk: DrawTalk,
}

impl BattleRecord {
    pub fn terms(&self) -> BattleTerms {
        BattleTerms {
            rules: self.game.rules(),
            victory: self.game.victory(),
            start: self.game.positions()[0].clone(),
            opponent: self.opponent,
            side: self.side,
            names: self.names.clone(),
        }
    }

    pub fn is_over(&self) -> bool {
        self.parting.is_some() || self.game.outcome().is_some()
    }

    /// Whether it is other people's from start to end, so that the reader has no side.
    pub fn is_watched(&self) -> bool {
        self.is_received && self.is_over()
    }

    pub fn winner(&self) -> Option<Side> {
        match self.parting {
            Some(Parting::Resigned(loser)) => Some(!loser),
            Some(Parting::DrawAgreed) => None,
            None => self.game.outcome()?.winner(),
        }
    }

    pub fn result(&self) -> &'static str {
        if self.is_over() { self.winner().map_or("draw", Side::id) } else { "open" }
    }

    pub fn play(&mut self, turn: Turn) -> Result<(), IllegalTurn> {
        if self.parting.is_some() {
            return Err(IllegalTurn::GameOver);
        }
        let mover = self.game.position().to_play();
        self.game.play(turn)?;
        self.talk =
            if self.is_over() { DrawTalk::default() } else { self.talk.after_turn_by(mover) };
        Ok(())
    }

    /// The side whose offer of a draw stands.
    pub fn offer(&self) -> Option<Side> {
        let Remark::Offers(side) = self.talk.standing()? else { return None };
        Some(side)
    }

    /// The side that has declined a draw, in words or by playing on. It stands until the other plays.
    pub fn declined(&self) -> Option<Side> {
        let Remark::Declines(side) = self.talk.standing()? else { return None };
        Some(side)
    }

    pub fn offer_draw(&mut self, side: Side) {
        if !self.is_over() {
            self.talk.add(Remark::Offers(side));
        }
    }

    /// Declines the offer that stands, if one does.
    pub fn decline_draw(&mut self) {
        if let Some(side) = self.offer() {
            self.talk.add(Remark::Declines(!side));
        }
    }

    /// Seats whoever has opened this record. A game that is `stored` here keeps its side;
    /// otherwise a friend takes the side that the sender does not have.
    pub fn receive(&mut self, stored: Option<&BattleRecord>) {
        self.is_received = stored.is_none_or(|stored| stored.is_received);
        self.side = match (stored, self.opponent) {
            (Some(stored), _) => stored.side,
            (None, Opponent::Friend) => !self.side,
            (None, Opponent::Human) if !self.is_over() => self.game.position().to_play(),
            (None, _) => self.side,
        };
    }

    pub fn part(&mut self, parting: Parting) {
        (self.parting, self.talk) = (Some(parting), DrawTalk::default());
    }

    /// Goes back to an earlier turn, where the game is open again.
    pub fn truncate(&mut self, turns: usize) {
        (self.parting, self.talk) = (None, DrawTalk::default());
        self.game.truncate(turns);
    }

    /// The turns as they are written: each row has Even's, then Odd's. An answer to a demand
    /// stands with the turn that follows it. Each is given by its index.
    fn rows(&self) -> Vec<BySide<std::ops::Range<usize>>> {
        let mut rows: Vec<BySide<std::ops::Range<usize>>> = Vec::new();
        for (index, before) in self.game.positions()[..self.game.turns().len()].iter().enumerate() {
            let side = before.to_play();
            if rows.last().is_none_or(|row| side == Side::Even && !row.odd.is_empty()) {
                rows.push(BySide::default());
            }
            if let Some(cell) = rows.last_mut().map(|row| &mut row[side]) {
                *cell = index - cell.len()..index + 1;
            }
        }
        rows
    }

    pub(super) fn continues(&self, earlier: &BattleRecord) -> bool {
        let turns = (self.game.turns(), earlier.game.turns());
        let has_heard_all = self.talk.remarks().len() >= earlier.talk.remarks().len();
        // Friends hold the same game from opposite sides.
        self.terms() == BattleTerms { side: self.side, ..earlier.terms() }
            && turns.0.starts_with(turns.1)
            && (earlier.parting.is_none() || earlier.parting == self.parting && turns.0 == turns.1)
            && (has_heard_all || turns.0 != turns.1 || self.parting.is_some())
    }

    pub(super) fn read_word(&mut self, word: &str) -> Result<(), Fault> {
        let illegal = |reason| Fault::IllegalTurn(word.into(), reason);
        let lower = word.to_ascii_lowercase();
        let (subject, verb) = lower.split_once('-').unwrap_or_default();
        match (subject, verb) {
            (_, "resigns" | "offers-draw" | "declines-draw") | ("draw", "agreed")
                if self.is_over() =>
            {
                return Err(illegal(IllegalTurn::GameOver));
            }
            (side, "resigns") => self.part(Parting::Resigned(side.parse()?)),
            (side, "offers-draw") => self.talk.add(Remark::Offers(side.parse()?)),
            (side, "declines-draw") => self.talk.add(Remark::Declines(side.parse()?)),
            ("draw", "agreed") => self.part(Parting::DrawAgreed),
            _ => self.play(word.parse()?).map_err(illegal)?,
        }
        Ok(())
    }

    pub(super) fn write_tags(&self, sheet: &mut SheetWriter) {
        sheet.tag("Rules", &self.game.rules());
        sheet.tag("Victory", &self.game.victory());
        sheet.tag("Position", &written_position(&self.game.positions()[0]));
        sheet.tag("Opponent", &self.opponent);
        sheet.tag("Side", &self.side);
        sheet.tag_unless_empty("Even", &self.names.even);
        sheet.tag_unless_empty("Odd", &self.names.odd);
        sheet.tag_if("Received", self.is_received);
        sheet.tag("Result", &self.result());
    }

    pub(super) fn write(&self, sheet: &mut SheetWriter) {
        self.write_tags(sheet);
        for (number, row) in (1..).zip(self.rows()) {
            sheet.numbered_line(number);
            row.even.chain(row.odd).for_each(|index| sheet.word(&self.game.turns()[index]));
        }
        match self.parting {
            Some(parting) => sheet.line(&parting),
            None => self.talk.remarks().iter().for_each(|remark| sheet.line(remark)),
        }
    }
}
