//! A game of Rithmomachia on the board: its turns, its history and its end.

use super::{Coaching, Selection};
use crate::engine::Reason;
use crate::model::live::LiveView;
use crate::model::saved::{Ladder, SaveFile};
use crate::model::skirmishes::{Skirmish, may_be_skirmish};
use crate::model::{
    BattleAction, Context, Effect, ExerciseFile, Exercises, HostMessage, Input, Sound, Timer,
};
use crate::record::{BattleRecord, Opponent, Parting, Played};
use crate::rithmomachia::{Side, Turn};
use crate::route::{BattleOptions, Route};
use crate::text::{Phrase, battle, say};

/// The computer waits with this before its turn, and a kiosk before its next game.
pub(super) const PAUSE: Timer = Timer::Page("pause");

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Computer {
    Idle,
    /// The turn is played once the engine has replied and the pause is over.
    Thinking {
        chosen: Option<Turn>,
        rested: bool,
    },
    /// The engine could not be loaded.
    Silent,
}

#[derive(Clone, PartialEq)]
pub struct BattleState {
    pub record: BattleRecord,
    pub save_file: SaveFile,
    pub selection: Selection,
    pub typed: String,
    /// The side whose army is nearest.
    pub facing: Side,
    /// An earlier turn is being looked at.
    pub viewed: Option<usize>,
    pub coaching: Coaching,
    /// The screen lies between two players.
    pub is_face_to_face: bool,
    /// How often the last turn's captures have been asked for again.
    pub replays: u32,
    /// The room, if the game is live. The room then owns the record and the save.
    pub live: Option<LiveView>,
    pub(super) is_guided: bool,
    pub(super) is_ending_closed: bool,
    /// A friend's link has just brought the game here.
    pub(super) is_invited: bool,
    /// The end of the screen at which the last dialog was opened, if it was at either.
    pub(in crate::model) opener: Option<Side>,
    /// The progression that the board points out: whose it is, and its place in their list.
    pub pointed: Option<(Side, usize)>,
    pub(super) hint: Option<(Turn, Reason)>,
    /// An answer from the computer or the page, until the next input.
    pub(super) remark: Option<Phrase>,
    pub(super) computer: Computer,
    pub(super) skirmish: Option<Skirmish>,
    /// Where a skirmish leads, if that page is on offer.
    pub(super) onward: Option<Route>,
    /// Turns taken back, the next to redo last.
    pub(super) undone: Vec<Turn>,
}

impl BattleState {
    pub(in crate::model) fn new(
        record: BattleRecord,
        save_file: SaveFile,
        options: &BattleOptions,
        cx: &mut Context,
    ) -> BattleState {
        let mut state = BattleState {
            facing: record.side,
            coaching: Coaching::new(options.coach.get(), &record, cx),
            is_face_to_face: save_file.is_face_to_face && record.opponent == Opponent::Human,
            record,
            save_file,
            selection: Selection::default(),
            typed: String::new(),
            viewed: None,
            replays: 0,
            live: None,
            is_guided: false,
            is_ending_closed: false,
            is_invited: false,
            opener: None,
            pointed: None,
            hint: None,
            remark: None,
            computer: Computer::Idle,
            skirmish: None,
            onward: None,
            undone: Vec::new(),
        };
        if cx.settings.is_attract {
            state.record.opponent = Opponent::Human;
        }
        state.is_guided = state.wants_guide(cx);
        if state.is_guided && options.coach.get().is_none() {
            state.coaching.mark();
        }
        state.note_marks();
        state.prompt_computer(cx);
        options.turn.get().into_iter().for_each(|turn| state.update(BattleAction::View(turn), cx));
        state
    }

    /// Learns from the lessons whether this game is a skirmish, or sends for them.
    pub(in crate::model) fn find_skirmish(&mut self, exercises: &Exercises, cx: &mut Context) {
        match may_be_skirmish(&self.record).then(|| exercises.get(ExerciseFile::LESSONS)) {
            Some(Ok(lessons)) => self.skirmish = Skirmish::find(&self.record, &lessons),
            Some(Err(file)) => cx.effects.push(Effect::LoadExercises(file)),
            None => {}
        }
        if let Some(skirmish) = &self.skirmish {
            skirmish.note_if_won(&self.record, &mut cx.storage);
            self.onward = Some(skirmish.onward.clone()).filter(|next| cx.settings.offers(next));
        }
    }

    /// The number of turns that the board shows.
    pub fn shown(&self) -> usize {
        self.viewed.unwrap_or(self.record.game.turns().len())
    }

    /// The side that someone at this screen speaks for.
    pub fn local_side(&self) -> Side {
        match self.record.opponent {
            Opponent::Human => self.record.game.positions()[self.shown()].to_play(),
            _ => self.record.side,
        }
    }

    /// The side that the open dialog speaks to, and acts for.
    pub fn dialog_side(&self) -> Side {
        self.opener.unwrap_or(match self.record.opponent {
            Opponent::Human => self.record.game.position().to_play(),
            _ => self.record.side,
        })
    }

    /// Whether someone at this screen may play now.
    pub fn is_local_turn(&self) -> bool {
        self.viewed.is_none()
            && self.has_player()
            && !self.record.is_over()
            && self.local_side() == self.record.game.position().to_play()
    }

    /// Whether the other side's offer of a draw waits for an answer from this screen.
    pub fn is_offered_draw(&self) -> bool {
        self.viewed.is_none()
            && self.has_player()
            && self.record.offer().is_some_and(|side| {
                self.record.opponent == Opponent::Human || side != self.record.side
            })
    }

    /// Whether a piece stands where a turn not yet finished has moved it.
    pub(in crate::model) fn is_mid_turn(&self) -> bool {
        self.selection.step().is_some()
    }

    pub(in crate::model) fn update(&mut self, action: BattleAction, cx: &mut Context) {
        match action {
            BattleAction::Input(input) => self.input(input, cx),
            BattleAction::Type(text) => self.typed = text,
            BattleAction::PlayTyped if self.typed.trim().is_empty() => {}
            BattleAction::PlayTyped => self.input(Input::Typed(self.typed.clone()), cx),
            BattleAction::Undo => self.undo(cx),
            BattleAction::Redo => self.redo(cx),
            BattleAction::View(turns) => {
                self.viewed = Some(turns).filter(|&turns| turns < self.record.game.turns().len());
                self.let_go();
                cx.notices.announce(self.scene().last_told);
            }
            BattleAction::Branch => self.branch(cx),
            BattleAction::Flip => {
                self.facing = !self.facing;
                cx.notices.announce(say!("flipped"));
                cx.dialog = None;
            }
            BattleAction::ChooseCoach(coach) => self.choose_coach(coach, cx),
            BattleAction::AskWhere => self.ask_where(cx),
            BattleAction::CloseEnding => self.is_ending_closed = true,
            BattleAction::NextWay => self.coaching.show_next_way(),
            BattleAction::Replay => self.replays += 1,
            BattleAction::AcceptInvitation { with_help } => {
                self.is_invited = false;
                if with_help {
                    self.accept_guide(cx);
                }
            }
            BattleAction::OpenAt(side, dialog) => {
                (self.opener, cx.dialog) = (Some(side), Some(dialog))
            }
            BattleAction::Point(side, index) => {
                self.pointed = Some((side, index)).filter(|&new| self.pointed != Some(new));
                cx.dialog = None;
            }
            BattleAction::Resign | BattleAction::OfferDraw | BattleAction::AnswerDraw(_)
                if self.record.is_over() => {}
            BattleAction::Resign => {
                self.viewed = None;
                self.part(Parting::Resigned(self.dialog_side()), cx);
            }
            BattleAction::OfferDraw => self.offer_draw(cx),
            BattleAction::AnswerDraw(true) => self.part(Parting::DrawAgreed, cx),
            BattleAction::AnswerDraw(false) => {
                self.record.decline_draw();
                self.save(cx);
            }
            BattleAction::AskHint => self.ask_hint(cx),
            BattleAction::RetryComputer => self.prompt_computer(cx),
            BattleAction::Rested => self.hear_computer(None, cx),
            BattleAction::Replied(reply) => self.hear_computer(Some(reply), cx),
            BattleAction::Hinted(reply) => self.hear_hint(reply),
            BattleAction::Judged(reply) => self.hear_judgement(reply, cx),
        }
    }

    fn input(&mut self, input: Input, cx: &mut Context) {
        (self.remark, self.is_invited) = (None, false);
        let hint = self.hint.filter(|_| self.is_local_turn()).map(|(turn, _)| turn);
        let input = self.selection.guided(&self.record.game, input, hint);
        if !self.is_local_turn() {
            let typed = matches!(input, Input::Typed(_));
            self.remark = typed.then(|| {
                if self.record.is_over() {
                    say!("refused-game-over")
                } else {
                    say!("refused-not-now")
                }
            });
            self.study(&input);
        } else if let Some(turn) = self.selection.input(&self.record.game, input.clone()) {
            self.typed.clear();
            self.undone.clear();
            self.save_file.is_unaided &= !self.coaching.has_marks();
            self.coaching.note_told(cx);
            cx.dialog = None;
            self.play(turn, cx);
        } else {
            self.study(&input);
            if cx.dialog.is_none() {
                cx.notices.announcement = self.selection.announcement(&self.record.game);
            }
        }
    }

    /// Clears the selection, the remark and any open study.
    pub(super) fn let_go(&mut self) {
        (self.selection, self.remark) = (Selection::default(), None);
        self.coaching.end_study();
    }

    /// Greets someone whom a friend's link has just brought here.
    pub(in crate::model) fn invite(&mut self, cx: &mut Context) {
        self.is_invited = !self.record.is_over();
        self.card().into_iter().for_each(|card| cx.notices.announce(card.words));
    }

    pub(super) fn play(&mut self, turn: Turn, cx: &mut Context) {
        if self.enter(turn, cx) {
            self.changed(cx);
        }
    }

    /// Writes a turn into the record, and makes it known.
    pub(super) fn enter(&mut self, turn: Turn, cx: &mut Context) -> bool {
        let (before, rules) = (self.record.game.position().clone(), self.record.game.rules());
        if self.record.play(turn).is_err() {
            return false;
        }
        let (mover, number) = (before.to_play(), self.record.game.turns().len());
        cx.notices.announce(battle::turn(
            &before,
            rules,
            turn,
            &battle::player(&self.record, mover),
        ));
        cx.effects.sound(if before.takings(rules, turn).is_empty() {
            Sound::Move
        } else {
            Sound::Capture
        });
        let id = self.save_file.id.clone();
        cx.effects.tell(HostMessage::Turn {
            game: "rithmomachia",
            id,
            number,
            by: mover.id().into(),
            turn: turn.to_string(),
        });
        true
    }

    /// After any change to the line of play.
    pub(super) fn changed(&mut self, cx: &mut Context) {
        cx.effects.cancel(PAUSE);
        cx.effects.stop_engine();
        self.let_go();
        (self.hint, self.pointed) = (None, None);
        (self.coaching.is_asked, self.is_ending_closed) = (false, false);
        self.save(cx);
        if self.record.is_over() {
            let (id, turns) = (self.save_file.id.clone(), self.record.game.turns().len());
            cx.effects.tell(HostMessage::Result {
                game: "rithmomachia",
                id,
                turns,
                result: self.record.result().into(),
            });
            cx.effects.sound(Sound::Victory);
            Ladder::note_result(&mut cx.storage, &self.save_file, &self.record);
            match &self.skirmish {
                Some(skirmish) => skirmish.note_if_won(&self.record, &mut cx.storage),
                // The lessons may have failed to arrive at the start.
                None if may_be_skirmish(&self.record) => {
                    cx.effects.push(Effect::LoadExercises(ExerciseFile::LESSONS))
                }
                None => {}
            }
        }
        self.prompt_computer(cx);
    }

    pub(in crate::model) fn save(&mut self, cx: &mut Context) {
        self.record.is_received = false;
        if self.live.is_none() {
            cx.library().save(&mut self.save_file, Played::Battle(self.record.clone()));
        }
    }

    /// A win in this game no longer counts as one without help.
    pub(super) fn note_help(&mut self, cx: &mut Context) {
        if std::mem::take(&mut self.save_file.is_unaided) && self.save_file.saved_id().is_some() {
            self.save(cx);
        }
    }

    pub(super) fn part(&mut self, parting: Parting, cx: &mut Context) {
        self.record.part(parting);
        cx.dialog = None;
        self.changed(cx);
    }

    fn offer_draw(&mut self, cx: &mut Context) {
        (cx.dialog, self.viewed) = (None, None);
        if let Opponent::Computer(_) = self.record.opponent {
            self.ask_judgement(cx);
        } else {
            self.record.offer_draw(self.dialog_side());
            self.save(cx);
        }
    }
}
