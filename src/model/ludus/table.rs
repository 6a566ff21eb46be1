//! A game of Ludus Regularis on the table. A throw is recorded at once and shown when it lands.

use crate::ludus::{Awaited, Chance, Cubes, Face, Game, Mode, Pips, Throw, Verdict, Virtue};
use crate::model::{Action, Context, Filing, HostMessage, Sheet, Sound};
use crate::record::{LudusRecord, Played};
use crate::text::{Phrase, ludus, say};

/// Milliseconds. The first two are also the lengths of the animations in `ludus.css`.
const TUMBLE: u32 = 450;
const SPIN: u32 = 1300;
const TIME_TO_READ: u32 = 1500;
/// The computer leaves a spelled name up for longer. A player who has read it can throw at once.
const TIME_TO_SPELL: u32 = 3000;
const AFTER_SHOW: u32 = 8000;

/// How fast the dice throw themselves.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Pace {
    Slow,
    Brisk,
    Headlong,
}

impl Pace {
    pub const ALL: [Pace; 3] = [Pace::Slow, Pace::Brisk, Pace::Headlong];

    pub const fn id(self) -> &'static str {
        ["slow", "brisk", "headlong"][self as usize]
    }

    /// The pause in milliseconds, and the throws made after each pause.
    const fn beat(self) -> (u32, u32) {
        [(TIME_TO_READ, 1), (350, 1), (60, 5)][self as usize]
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Motion {
    Still,
    /// The last throw is in the air. A needle may have been flicked backwards.
    Flying {
        backwards: bool,
    },
}

#[derive(Clone, Debug, PartialEq)]
pub enum LudusAction {
    Throw,
    Flick {
        backwards: bool,
    },
    Land,
    /// The pause before a throw that makes itself is over.
    Beat,
    /// Shows the winner, once the last throw has been read or the player will not wait.
    Crown,
    SetPace(Pace),
    /// Lets the dice throw themselves: to the end, or until someone wins a virtue.
    Run {
        until_won: bool,
    },
    Stop,
    /// Magnifies a virtue, or stops doing so.
    Inspect(Virtue),
    /// Shows the board after so many throws.
    View(usize),
    /// Plays on from the throw in view, as a game of its own.
    Branch,
    UseRealDice(bool),
    SetCube(usize, Pips),
    SetFace(Face),
    Type(String),
    /// Plays what was typed, or else the faces that were picked.
    EnterPicked,
    Enter(Throw),
    /// Takes back a real throw that was entered wrongly.
    Undo,
}

impl From<LudusAction> for Action {
    fn from(action: LudusAction) -> Action {
        Action::Ludus(action)
    }
}

pub struct LudusTable {
    pub record: LudusRecord,
    pub filing: Filing,
    /// The game as the board shows it: behind the record while a throw flies or an earlier one is viewed.
    pub shown: Game,
    pub motion: Motion,
    pub crowned: bool,
    pub pace: Pace,
    /// The dice are throwing themselves; `true` if only until someone wins a virtue.
    pub running: Option<bool>,
    pub inspected: Option<Virtue>,
    pub real_dice: bool,
    pub picked: (Cubes, Face),
    pub typed: String,
    pub refusal: Option<Phrase>,
    pub expected_turns: f64,
}

impl LudusTable {
    pub(in crate::model) fn new(
        mut record: LudusRecord,
        filing: Filing,
        cx: &mut Context,
    ) -> LudusTable {
        if cx.attract {
            record.seats.iter_mut().for_each(|seat| seat.computer = true);
        }
        let mut table = LudusTable {
            shown: record.game.clone(),
            expected_turns: record.game.rules().expected_turns(),
            crowned: record.game.awaited().is_none(),
            record,
            filing,
            motion: Motion::Still,
            pace: Pace::Brisk,
            running: None,
            inspected: None,
            real_dice: false,
            picked: ([Pips::ALL[0]; 3], Face::ALL[0]),
            typed: String::new(),
            refusal: None,
        };
        table.schedule(cx);
        table
    }

    pub fn is_viewing(&self) -> bool {
        self.motion == Motion::Still && self.shown.events().len() < self.record.game.events().len()
    }

    pub fn is_computers_turn(&self) -> bool {
        self.record.seats[usize::from(self.record.game.to_play())].computer
    }

    pub(in crate::model) fn update(&mut self, action: LudusAction, cx: &mut Context) {
        self.refusal = None;
        match action {
            LudusAction::Throw => self.throw(false, cx),
            LudusAction::Flick { .. } if self.is_viewing() || self.real_dice => {}
            LudusAction::Flick { backwards } => self.throw(backwards, cx),
            LudusAction::Land => self.land(cx),
            LudusAction::Beat => self.beat(cx),
            LudusAction::Crown => {
                self.show(usize::MAX);
                self.crowned = self.shown.awaited().is_none();
            }
            LudusAction::SetPace(pace) => self.pace = pace,
            LudusAction::Run { until_won } => {
                (self.running, cx.sheet) = (Some(until_won), None);
                self.beat(cx);
            }
            LudusAction::Stop => {
                self.running = None;
                self.land(cx);
            }
            LudusAction::Inspect(virtue) => {
                self.inspected = Some(virtue).filter(|_| self.inspected != Some(virtue))
            }
            LudusAction::View(throws) => {
                self.running = None;
                self.show(throws);
                self.schedule(cx);
            }
            LudusAction::Branch => {
                (self.record.game, self.filing, cx.sheet) =
                    (self.shown.clone(), Filing::new(cx), None);
                self.save(cx);
                self.schedule(cx);
            }
            LudusAction::UseRealDice(real) => {
                (self.real_dice, self.running, cx.sheet) =
                    (real, None, real.then_some(Sheet::RealDice));
                self.land(cx);
            }
            LudusAction::SetCube(cube, pips) => self.picked.0[cube % 3] = pips,
            LudusAction::SetFace(face) => self.picked.1 = face,
            LudusAction::Type(text) => self.typed = text,
            LudusAction::EnterPicked => self.enter_picked(cx),
            LudusAction::Enter(throw) => self.enter(throw, cx),
            LudusAction::Undo => self.undo(cx),
        }
    }

    fn throw(&mut self, backwards: bool, cx: &mut Context) {
        self.show(usize::MAX);
        if !self.draw(cx) {
            return self.land(cx);
        }
        self.save(cx);
        let spins = self.record.game.rules().mode == Mode::Pointer;
        cx.sound(if spins { Sound::Needle } else { Sound::Dice });
        if cx.device.reduced_motion() {
            return self.land(cx);
        }
        cx.cancel();
        self.motion = Motion::Flying { backwards };
        cx.after(if spins { SPIN } else { TUMBLE }, LudusAction::Land.into());
    }

    /// Makes one throw by chance, unless the game is over.
    fn draw(&mut self, cx: &mut Context) -> bool {
        let Some(awaited) = self.record.game.awaited() else { return false };
        let mut chance = match self.record.seed {
            Some(seed) => Chance::for_throw(seed, self.record.game.events().len() as u64),
            None => Chance::new(cx.device.random()),
        };
        self.play(chance.throw(awaited), cx).is_ok()
    }

    fn play(&mut self, throw: Throw, cx: &mut Context) -> Result<(), Phrase> {
        let event = self.record.game.play(throw)?;
        let (game, id, number) = ("ludus", self.filing.id.clone(), self.record.game.events().len());
        let by = (event.seat + 1).to_string();
        cx.tell(HostMessage::Turn { game, id: id.clone(), number, by, turn: throw.to_string() });
        if self.record.game.awaited().is_none() {
            cx.tell(HostMessage::Result { game, id, turns: number, result: self.record.result() });
        }
        if event.verdict == Verdict::Won && self.running == Some(true)
            || self.record.game.awaited().is_none()
        {
            self.running = None;
        }
        Ok(())
    }

    fn beat(&mut self, cx: &mut Context) {
        if self.running.is_none() || self.pace == Pace::Slow {
            return self.throw(false, cx);
        }
        for _ in 0..self.pace.beat().1 {
            if self.running.is_some() && !self.draw(cx) {
                self.running = None;
            }
        }
        self.save(cx);
        self.land(cx);
    }

    fn land(&mut self, cx: &mut Context) {
        self.show(usize::MAX);
        let hurried = self.running.is_some() && self.pace != Pace::Slow;
        if let Some(event) = self.shown.events().last().filter(|_| !hurried) {
            cx.announce(ludus::account(event, &self.record.seats, self.shown.rules()));
            match (self.shown.awaited(), event.verdict) {
                (None, _) => cx.sound(Sound::Victory),
                (_, Verdict::Won) => cx.sound(Sound::Gain),
                _ => {}
            }
        }
        self.schedule(cx);
    }

    /// Sets the one timer that this state calls for.
    fn schedule(&mut self, cx: &mut Context) {
        cx.cancel();
        if self.is_viewing() {
            self.crowned = false;
        } else if self.shown.awaited().is_none() {
            cx.after(TIME_TO_READ, LudusAction::Crown.into());
            if cx.attract {
                cx.after(AFTER_SHOW, Action::PlayAgain);
            }
        } else if self.running.is_some() {
            cx.after(self.pace.beat().0, LudusAction::Beat.into());
        } else if self.is_computers_turn() {
            let spelled = self.shown.spelling().is_some();
            cx.after(if spelled { TIME_TO_SPELL } else { TIME_TO_READ }, LudusAction::Beat.into());
        }
    }

    /// Brings the board to the game after so many throws.
    fn show(&mut self, throws: usize) {
        (self.motion, self.inspected) = (Motion::Still, None);
        while self.shown.events().len() > throws {
            self.shown.undo();
        }
        for event in self.record.game.events().iter().take(throws).skip(self.shown.events().len()) {
            self.shown.play(event.throw).expect("the record's own throws are legal");
        }
    }

    fn enter_picked(&mut self, cx: &mut Context) {
        let picked = |awaited: Awaited| awaited.throw(self.picked.0, self.picked.1);
        match (self.typed.parse(), self.record.game.awaited()) {
            (Ok(throw), _) => self.enter(throw, cx),
            (Err(_), None) => self.refusal = Some(say!("refused-game-over")),
            (Err(_), Some(awaited))
                if self.typed.trim().is_empty() && awaited != Awaited::Turn(Mode::Pointer) =>
            {
                self.enter(picked(awaited), cx);
            }
            (Err(error), _) => self.refusal = Some((&error).into()),
        }
    }

    fn enter(&mut self, throw: Throw, cx: &mut Context) {
        self.refusal = self.play(throw, cx).err();
        if self.refusal.is_none() {
            // Someone who types has a run of throws to enter, so the dialog stays until the end.
            if std::mem::take(&mut self.typed).is_empty() || self.record.game.awaited().is_none() {
                cx.sheet = None;
            }
            self.save(cx);
            self.land(cx);
        }
    }

    /// Goes back to before the last throw that a person made.
    fn undo(&mut self, cx: &mut Context) {
        let by_person =
            |event: &crate::ludus::Event| !self.record.seats[usize::from(event.seat)].computer;
        if let Some(throws) = self.record.game.events().iter().rposition(by_person) {
            self.show(throws);
            (self.record.game, self.crowned) = (self.shown.clone(), false);
            self.save(cx);
            self.schedule(cx);
        }
    }

    fn save(&mut self, cx: &mut Context) {
        self.filing.save(Played::Ludus(self.record.clone()), cx);
    }
}
