//! A class that throws together.

use super::connection::Connection;
use super::{ClassView, Part};
use crate::live::{MOST_ROLLS, Play, Roll, Rolls, Room};
use crate::ludus::{Awaited, Chance, IllegalThrow, Karitas, Mode, Throw};
use crate::model::pages::ludus::RealDice;
use crate::model::{Context, LudusAction, RealDiceAction, Sound};
use crate::odds::{Cell, Table, Tally};
use crate::record::Dice;
use crate::text::{self, Phrase, say};

const THREE_DICE: Awaited = Awaited::Turn(Mode::Pips);

impl Connection {
    /// The room and whether it is paused, if it is a class's.
    pub(super) fn class_play(&self) -> Option<(&Room, bool)> {
        let room = self.peer.room()?;
        let Play::Class { is_paused } = room.play else { return None };
        Some((room, is_paused))
    }

    /// A pupil throws with the same actions as on a board. Any other is handed back.
    pub(super) fn take_in_class(
        &mut self,
        action: LudusAction,
        cx: &mut Context,
    ) -> Option<LudusAction> {
        match (action, &mut self.real_dice) {
            (LudusAction::Throw, _) => {
                self.roll(Chance::new(cx.device.random()).throw(THREE_DICE), Dice::Simulated, cx)
            }
            (LudusAction::RealDice(RealDiceAction::Use(wanted)), entry) => {
                *entry = wanted.then(RealDice::default)
            }
            (LudusAction::RealDice(RealDiceAction::Edit(edit)), Some(entry)) => entry.edit(edit),
            (LudusAction::RealDice(RealDiceAction::Submit), Some(entry)) => {
                match entry.throw(THREE_DICE) {
                    Ok(throw @ Throw::Pips(_)) => self.roll(throw, Dice::Real, cx),
                    Ok(_) => entry.refusal = Some(IllegalThrow::WrongKind(THREE_DICE).into()),
                    Err(refusal) => entry.refusal = Some(refusal),
                }
            }
            (other, _) => return Some(other),
        }
        None
    }

    fn roll(&mut self, throw: Throw, dice: Dice, cx: &mut Context) {
        if let (Throw::Pips(cubes), true) = (throw, self.peer.may_roll()) {
            self.peer.roll(Roll { cubes, dice });
            self.real_dice.iter_mut().for_each(|entry| *entry = RealDice::default());
            cx.effects.sound(Sound::Dice);
        }
    }

    /// Every throw in the chart, with its seat.
    pub(super) fn rolls(&self) -> impl Iterator<Item = (usize, Roll)> {
        let members = self.peer.room().into_iter().flat_map(|room| &room.members).enumerate();
        members.filter(|(_, member)| !member.is_struck).flat_map(|(seat, member)| {
            let rolls = self.peer.ledger().rolls.get(&member.key).into_iter();
            rolls.flat_map(Rolls::iter).map(move |roll| (seat, roll))
        })
    }

    pub(super) fn download_rolls(&self, cx: &mut Context) {
        let row = |(seat, roll): (usize, Roll)| {
            let virtue = roll.throw().virtue();
            let [first, second, third] = roll.cubes.map(|pips| Cell::Count(pips.count().into()));
            let is_real = Cell::count((roll.dice == Dice::Real).into());
            let points = Cell::Count(virtue.points().into());
            vec![Cell::count(seat), first, second, third, points, Cell::Virtue(virtue), is_real]
        };
        let header = "pupil die_1 die_2 die_3 points latin real";
        let table = Table { header, rows: self.rolls().map(row).collect() };
        cx.effects.download(
            "cloister-class.csv",
            table.spreadsheet(text::odds::decimal_mark(|half| half.plain())),
        );
    }

    pub(super) fn class_view(&self) -> ClassView {
        let (room, is_paused) = self.class_play().expect("only a class is shown so");
        let roster = self.roster(room);
        let (status, part) = if self.peer.is_teacher() {
            let throws: Vec<Throw> = self.rolls().map(|(_, roll)| roll.throw()).collect();
            let tally = Tally::of_throws(Mode::Pips, Karitas::default(), &throws).into();
            let here = roster.lines.iter().filter(|line| line.is_present).count();
            let awaited = Some(self.peer.still_to_come()).filter(|&count| count > 0);
            let told = say!("live-class-here", count = here)
                .then(say!("live-class-throws", count = throws.len()));
            let awaited = awaited.map(|count| say!("live-class-awaited", count = count));
            (awaited.into_iter().fold(told, Phrase::then), Part::Teacher { tally, is_paused })
        } else if self.peer.has_joined_class() {
            let part = Part::Pupil {
                last: self.peer.last_roll().map(Roll::throw),
                count: self.peer.ledger().count(self.peer.key()),
                may_roll: self.peer.may_roll(),
                real_dice: self.real_dice.clone(),
            };
            (self.pupils_status(), part)
        } else {
            (self.unseated(room).unwrap_or(say!("live-class-invitation")), Part::Visitor)
        };
        let status = if is_paused { say!("live-paused").then(status) } else { status };
        ClassView { roster, status, part }
    }

    fn pupils_status(&self) -> Phrase {
        let (count, uncounted) = (self.peer.ledger().count(self.peer.key()), self.peer.uncounted());
        let is_alone = self.peer.is_present(0) == Some(false);
        let parts = [
            self.peer.seat().map(|seat| say!("live-own-number", number = seat)),
            Some(say!("live-own-count", count = count)),
            is_alone.then(|| say!("live-teacher-away")),
            (self.is_cut_off && uncounted > 0).then(|| say!("live-own-unsent", count = uncounted)),
            (count >= MOST_ROLLS).then(|| say!("live-most-rolls")),
        ];
        parts.into_iter().flatten().reduce(Phrase::then).expect("there is always a count")
    }
}
