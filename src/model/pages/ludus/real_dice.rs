//! The form for what real dice, or a real needle, showed.

use crate::ludus::{Awaited, Face, IllegalThrow, Mode, Pips, Throw};
use crate::model::DiceEdit;
use crate::text::{Arg, Phrase, say};

/// The throw that is being entered. Each begins blank, so none is recorded that nobody made.
#[derive(Clone, Default, PartialEq)]
pub struct RealDice {
    pub cubes: [Option<Pips>; 3],
    pub face: Option<Face>,
    pub typed: String,
    pub refusal: Option<Phrase>,
}

impl RealDice {
    pub(in crate::model) fn edit(&mut self, edit: DiceEdit) {
        self.refusal = None;
        match edit {
            DiceEdit::SetCube(cube, pips) => self.cubes[cube % 3] = Some(pips),
            DiceEdit::SetFace(face) => self.face = Some(face),
            DiceEdit::Type(text) => self.typed = text,
        }
    }

    /// What was typed, or else the faces that were picked.
    pub(in crate::model) fn throw(&self, awaited: Awaited) -> Result<Throw, Phrase> {
        if self.typed.trim().is_empty() {
            let spins = awaited == Awaited::Turn(Mode::Pointer);
            return self
                .picked(awaited)
                .filter(|_| !spins)
                .ok_or(say!("bad-throw-empty", spins = spins));
        }
        awaited.read(&self.typed).ok_or_else(|| {
            let unreadable = say!("bad-throw", text = Arg::quote(&self.typed));
            unreadable.then(IllegalThrow::WrongKind(awaited).into())
        })
    }

    /// `None` until every die of the throw has been picked.
    fn picked(&self, awaited: Awaited) -> Option<Throw> {
        let cubes = self.cubes.map(|pips| pips.unwrap_or(Pips::ALL[0]));
        let throw = awaited.throw(cubes, self.face.unwrap_or(Face::ALL[0]));
        let mut cubes = throw.cubes().into_iter().zip(self.cubes);
        let is_whole = cubes.all(|(thrown, picked)| thrown.is_none() || picked.is_some())
            && (throw.face().is_none() || self.face.is_some());
        is_whole.then_some(throw)
    }
}
