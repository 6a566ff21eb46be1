//! A game of Ludus Regularis on the board. A throw is recorded at once and shown when it lands.

use super::{Judging, RealDice};
use crate::ludus::{Chance, Event, Game, Mode, Throw, Verdict, Virtue};
use crate::model::live::LiveView;
use crate::model::saved::{SaveFile, games};
use crate::model::{Context, HostMessage, JudgeAction, LudusAction, Pace, Sound, Timer};
use crate::record::{Dice, LudusRecord, Played};
use crate::route::LudusOptions;
use crate::scene::Motion;
use crate::text::{Phrase, ludus, say};

/// Milliseconds. They are also the lengths of the animations in `ludus.css`.
const TUMBLE: u32 = 450;
const SPIN: u32 = 1300;

/// The timer that lands a throw, makes the next one, or shows the winner.
pub(super) const NEXT_STEP: Timer = Timer::Page("step");

#[derive(Clone, PartialEq)]
pub struct LudusState {
    pub record: LudusRecord,
    pub save_file: SaveFile,
    /// The game as the board shows it: behind the record while a throw flies or an earlier one is viewed.
    pub shown: Game,
    pub motion: Motion,
    pub crowned: bool,
    pub pace: Pace,
    /// The dice are throwing themselves; `true` if only until someone wins a virtue.
    pub running: Option<bool>,
    pub inspected: Option<Virtue>,
    pub real_dice: RealDice,
    /// The last throw waits for its thrower to read it.
    pub judging: Option<Judging>,
    /// The thrower has rightly said that the throw on the board spells nothing.
    pub(super) saw_the_lack: bool,
    /// No game of this kind has been played to its end here.
    pub(super) is_first_game: bool,
    pub expected_turns: f64,
    /// The screen lies between the players.
    pub is_face_to_face: bool,
    /// The room, if the game is live. The room then owns the record and the save.
    pub live: Option<LiveView>,
}

impl LudusState {
    pub(in crate::model) fn new(
        mut record: LudusRecord,
        save_file: SaveFile,
        options: &LudusOptions,
        cx: &mut Context,
    ) -> LudusState {
        if cx.settings.is_attract {
            record.seats.iter_mut().for_each(|seat| seat.computer = true);
            record.real_dice = false;
        }
        let mut state = LudusState {
            shown: record.game.clone(),
            expected_turns: record.game.rules().expected_turns(),
            crowned: record.game.awaited().is_none(),
            is_face_to_face: save_file.is_face_to_face,
            record,
            save_file,
            motion: Motion::Still,
            pace: Pace::Brisk,
            running: None,
            inspected: None,
            real_dice: RealDice::default(),
            judging: None,
            saw_the_lack: false,
            is_first_game: games::finished(&cx.storage, |own| matches!(own, Played::Ludus(_)))
                .next()
                .is_none(),
            live: None,
        };
        state.schedule(cx);
        options.turn.get().into_iter().for_each(|turn| state.update(LudusAction::View(turn), cx));
        state
    }

    /// Whether the throw is that of someone across the screen. People sit at its two ends in turn,
    /// and the computer's throws face the person before it.
    pub fn faces_far_end(&self) -> bool {
        let seats = &self.record.seats[..=usize::from(self.shown.to_play())];
        let people = seats.iter().filter(|seat| !seat.computer).count();
        self.is_face_to_face && people > 0 && people % 2 == 0
    }

    pub fn is_viewing(&self) -> bool {
        let is_behind = self.shown.events().len() < self.record.game.events().len();
        is_behind && self.motion == Motion::Still && self.judging.is_none()
    }

    pub fn is_computers_turn(&self) -> bool {
        self.record.seats[usize::from(self.record.game.to_play())].computer
    }

    /// Whether a throw is in the air, and the next is another player's or must wait for this to be read.
    fn is_handing_over(&self) -> bool {
        self.motion != Motion::Still
            && (self.shown.to_play() != self.record.game.to_play()
                || self.throw_to_judge().is_some())
    }

    pub(in crate::model) fn update(&mut self, action: LudusAction, cx: &mut Context) {
        self.real_dice.refusal = None;
        match action {
            LudusAction::Throw if self.judging.is_some() => {}
            LudusAction::Throw if self.is_handing_over() => self.settle(cx),
            LudusAction::Throw => self.throw(false, cx),
            LudusAction::Flick { .. } if self.is_viewing() || self.is_handing_over() => {}
            LudusAction::Flick { .. } | LudusAction::Run { .. } if self.record.real_dice => {}
            LudusAction::Flick { backwards } => self.throw(backwards, cx),
            LudusAction::Land => self.settle(cx),
            LudusAction::Beat => self.beat(cx),
            LudusAction::Crown => {
                self.show(usize::MAX);
                self.crowned = self.shown.awaited().is_none();
            }
            LudusAction::SetPace(pace) => self.pace = pace,
            LudusAction::Run { until_won } => {
                (self.running, cx.dialog) = (Some(until_won), None);
                self.beat(cx);
            }
            LudusAction::Stop => {
                self.running = None;
                self.land(cx);
            }
            LudusAction::Inspect(virtue) if self.judging.is_some() => {
                self.judge(JudgeAction::Choose(virtue), cx)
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
                cx.dialog = None;
                self.rewind(self.shown.events().len(), cx);
            }
            LudusAction::Undo => self.undo(cx),
            LudusAction::RealDice(action) => self.use_real_dice(action, cx),
            LudusAction::UseJudging(wanted) => self.use_judging(wanted, cx),
            LudusAction::Judge(action) => self.judge(action, cx),
        }
    }

    fn undo_point(&self) -> Option<usize> {
        let by_person = |event: &Event| !self.record.seats[usize::from(event.seat)].computer;
        self.record.game.events().iter().rposition(by_person)
    }

    pub fn can_undo(&self) -> bool {
        self.undo_point().is_some() && self.live.is_none()
    }

    fn undo(&mut self, cx: &mut Context) {
        if let Some(throws) = self.undo_point() {
            let undone = self.record.game.events()[throws].throw.to_string();
            cx.notices.announce(say!("did-undo", turns = undone));
            self.rewind(throws, cx);
        }
    }

    fn rewind(&mut self, throws: usize, cx: &mut Context) {
        let is_one_undo = self.undo_point().is_some_and(|point| point <= throws);
        if cx.library().rewind(
            &mut self.save_file,
            self.record.game.awaited().is_none(),
            is_one_undo,
        ) {
            cx.notices.show(say!("remark-branched"));
        }
        self.show(throws);
        self.record.truncate(throws);
        (self.running, self.crowned) = (None, false);
        self.save(cx);
        self.schedule(cx);
    }

    pub(super) fn throw(&mut self, backwards: bool, cx: &mut Context) {
        self.show(usize::MAX);
        if !self.draw(cx) {
            return self.land(cx);
        }
        self.save(cx);
        self.fly(backwards, cx);
    }

    /// Sets the last throw of the record on its way to the board.
    pub(super) fn fly(&mut self, backwards: bool, cx: &mut Context) {
        let spins = self.record.game.rules().mode == Mode::Pointer;
        cx.effects.sound(if spins { Sound::Needle } else { Sound::Dice });
        if cx.device.reduced_motion() {
            return self.settle(cx);
        }
        self.motion = Motion::Flying { backwards };
        cx.effects.after(NEXT_STEP, if spins { SPIN } else { TUMBLE }, LudusAction::Land);
    }

    /// Makes one throw by chance, unless the game is over.
    pub(super) fn draw(&mut self, cx: &mut Context) -> bool {
        let Some(awaited) = self.record.game.awaited() else { return false };
        let mut chance = match self.record.seed {
            Some(seed) => Chance::for_throw(seed, self.record.game.events().len() as u64),
            None => Chance::new(cx.device.random()),
        };
        self.play(chance.throw(awaited), Dice::Simulated, cx).is_ok()
    }

    pub(super) fn play(
        &mut self,
        throw: Throw,
        dice: Dice,
        cx: &mut Context,
    ) -> Result<(), Phrase> {
        let event = self.record.play(throw, dice)?;
        let (game, id, number) =
            ("ludus", self.save_file.id.clone(), self.record.game.events().len());
        let by = (event.seat + 1).to_string();
        cx.effects.tell(HostMessage::Turn {
            game,
            id: id.clone(),
            number,
            by,
            turn: throw.to_string(),
        });
        if self.record.game.awaited().is_none() {
            cx.effects.tell(HostMessage::Result {
                game,
                id,
                turns: number,
                result: self.record.result(),
            });
        }
        if event.verdict == Verdict::Won && self.running == Some(true)
            || self.record.game.awaited().is_none()
        {
            self.running = None;
        }
        Ok(())
    }

    pub(super) fn land(&mut self, cx: &mut Context) {
        self.show(usize::MAX);
        if let Some(event) = self.shown.events().last().filter(|_| !self.is_hurried()) {
            let account = ludus::account(event, &self.record.seats, self.shown.rules());
            cx.notices.announce(match event.verdict {
                Verdict::Won => {
                    account.then(ludus::standing(&self.shown, &self.record.seats, event.seat))
                }
                _ => account,
            });
            match (self.shown.awaited(), event.verdict) {
                (None, _) => cx.effects.sound(Sound::Victory),
                (_, Verdict::Won) => cx.effects.sound(Sound::Gain),
                _ => {}
            }
        }
        self.schedule(cx);
    }

    /// Brings the board to the game after so many throws.
    pub(super) fn show(&mut self, throws: usize) {
        (self.motion, self.inspected, self.judging) = (Motion::Still, None, None);
        self.saw_the_lack = false;
        while self.shown.events().len() > throws {
            self.shown.undo();
        }
        for event in self.record.game.events().iter().take(throws).skip(self.shown.events().len()) {
            self.shown.play(event.throw).expect("the record's own throws are legal");
        }
    }

    pub(in crate::model) fn save(&mut self, cx: &mut Context) {
        if self.live.is_none() {
            cx.library().save(&mut self.save_file, Played::Ludus(self.record.clone()));
        }
    }
}
