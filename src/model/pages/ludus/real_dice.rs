//! Entering what real dice, or a real needle, showed.

use super::{LudusAction, LudusTable};
use crate::ludus::{Awaited, Cubes, Event, Face, IllegalThrow, Mode, Pips, Throw};
use crate::model::{Action, Context, Dialog};
use crate::text::{Arg, Phrase, say};

#[derive(Clone, PartialEq)]
pub struct RealDice {
    pub in_use: bool,
    pub cubes: Cubes,
    pub face: Face,
    pub typed: String,
    pub refusal: Option<Phrase>,
}

impl RealDice {
    pub(super) const UNUSED: RealDice = RealDice {
        in_use: false,
        cubes: [Pips::ALL[0]; 3],
        face: Face::ALL[0],
        typed: String::new(),
        refusal: None,
    };

    /// What was typed, or else the faces that were picked.
    fn throw(&self, awaited: Awaited) -> Result<Throw, Phrase> {
        if self.typed.trim().is_empty() && awaited != Awaited::Turn(Mode::Pointer) {
            return Ok(awaited.throw(self.cubes, self.face));
        }
        self.typed.parse().map_err(|_| {
            let unreadable = say!("bad-throw", text = Arg::quote(&self.typed));
            unreadable.then(IllegalThrow::WrongKind(awaited).into())
        })
    }
}

#[derive(Clone, Debug, PartialEq)]
pub enum RealDiceAction {
    Use(bool),
    SetCube(usize, Pips),
    SetFace(Face),
    Type(String),
    /// Plays what was typed or picked.
    Submit,
    Enter(Throw),
    /// Takes back a throw that was entered wrongly.
    Undo,
}

impl From<RealDiceAction> for Action {
    fn from(action: RealDiceAction) -> Action {
        LudusAction::RealDice(action).into()
    }
}

impl LudusTable {
    pub(super) fn use_real_dice(&mut self, action: RealDiceAction, cx: &mut Context) {
        let dice = &mut self.real_dice;
        match action {
            RealDiceAction::Use(wanted) => {
                (dice.in_use, self.running) = (wanted, None);
                cx.dialog = wanted.then_some(Dialog::RealDice);
                self.land(cx);
            }
            RealDiceAction::SetCube(cube, pips) => dice.cubes[cube % 3] = pips,
            RealDiceAction::SetFace(face) => dice.face = face,
            RealDiceAction::Type(text) => dice.typed = text,
            RealDiceAction::Submit => {
                let awaited = self.record.game.awaited().ok_or(IllegalThrow::GameOver.into());
                match awaited.and_then(|awaited| dice.throw(awaited)) {
                    Ok(throw) => self.enter(throw, cx),
                    Err(refusal) => dice.refusal = Some(refusal),
                }
            }
            RealDiceAction::Enter(throw) => self.enter(throw, cx),
            RealDiceAction::Undo => self.undo(cx),
        }
    }

    fn enter(&mut self, throw: Throw, cx: &mut Context) {
        self.real_dice.refusal = self.play(throw, cx).err();
        if self.real_dice.refusal.is_none() {
            // Someone who types has a run of throws to enter, so the dialog stays until the end.
            if std::mem::take(&mut self.real_dice.typed).is_empty()
                || self.record.game.awaited().is_none()
            {
                cx.dialog = None;
            }
            self.save(cx);
            self.land(cx);
        }
    }

    /// Goes back to before the last throw that a person made.
    fn undo(&mut self, cx: &mut Context) {
        let by_person = |event: &Event| !self.record.seats[usize::from(event.seat)].computer;
        if let Some(throws) = self.record.game.events().iter().rposition(by_person) {
            let undone = self.record.game.events()[throws].throw.to_string();
            cx.announce(say!("did-undo", turns = undone));
            self.show(throws);
            (self.record.game, self.crowned) = (self.shown.clone(), false);
            self.save(cx);
            self.schedule(cx);
        }
    }
}
