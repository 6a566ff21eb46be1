//! A newcomer's first turns: prompts that lead to a capture and an escape, and a friend's invitation.

use super::BattleState;
use crate::coach;
use crate::model::{Action, BattleAction, Context};
use crate::record::{BattleRecord, Opponent};
use crate::rithmomachia::{Game, Side, Turn};
use crate::route::{BattleOptions, Coach};
use crate::text::learn::rule_set;
use crate::text::{self, Phrase, battle, say};

/// The version is in the key, and the text is the id of the friend's game in which help was asked for.
const GUIDED: &str = "cloister:guide:1";
/// The prompts stop after so many turns, both sides' together, even if a skill was never shown.
const LAST_TURN: usize = 24;
/// In the first battle, the capture that the prompts lead to, and a reply that calls for an escape.
const OPENING: [&str; 2] = ["d11-d10xd5", "c4-c5"];

/// Words laid on the board, and perhaps buttons.
#[derive(Clone, Debug, PartialEq)]
pub struct Card {
    pub words: Phrase,
    pub choices: Vec<(Phrase, Action)>,
}

/// What a player has yet to do for the first time.
#[derive(Clone, Copy, PartialEq)]
enum Skill {
    Capture,
    Escape,
    /// The player's last turn completed the remaining skill.
    Done,
}

impl BattleState {
    pub(super) fn is_first_battle(&self) -> bool {
        self.record.game.positions()[0] == BattleOptions::first_position()
            && matches!(self.record.opponent, Opponent::Computer(_))
    }

    pub(super) fn wants_guide(&self, cx: &Context) -> bool {
        self.is_first_battle() || cx.storage.get(GUIDED).as_ref() == Some(&self.save_file.id)
    }

    pub(super) fn accept_guide(&mut self, cx: &mut Context) {
        cx.storage.set(GUIDED, &self.save_file.id);
        self.coaching.mark();
        self.is_guided = true;
    }

    /// The computer's reply, while the first battle follows its opening.
    pub(super) fn scripted_reply(&self) -> Option<Turn> {
        let [first, reply] = OPENING.map(|turn| turn.parse::<Turn>().ok());
        reply.filter(|_| self.is_first_battle() && self.record.game.turns() == first.as_slice())
    }

    pub fn card(&self) -> Option<Card> {
        if self.is_invited {
            return Some(self.invitation());
        }
        let words = match self.is_guided && self.coaching.has_marks() {
            // A hint may advise otherwise.
            _ if !self.is_local_turn() || self.hint.is_some() => None,
            true => self.guidance(),
            false => self.news_of_coach(),
        };
        Some(Card { words: words?, choices: Vec::new() })
    }

    /// Until the player's next turn is begun: that the coach now tells less.
    fn news_of_coach(&self) -> Option<Phrase> {
        (self.coaching.has_stepped_back && self.selection.is_idle() && !self.coaching.is_asked)
            .then(|| say!("coach-steps-back", says = self.coaching.coach == Coach::Find))
    }

    /// Whether a demand for ransom would be answered here, and now: an invitation is answered first.
    pub fn may_answer_demand(&self) -> bool {
        self.is_local_turn() && !self.is_invited
    }

    fn invitation(&self) -> Card {
        let answer = |with_help| BattleAction::AcceptInvitation { with_help }.into();
        Card {
            words: invitation(&self.record),
            choices: vec![
                (say!("button-guide"), answer(true)),
                (say!("button-play"), answer(false)),
            ],
        }
    }

    fn guidance(&self) -> Option<Phrase> {
        let (game, position) = (&self.record.game, self.record.game.position());
        if position.demand().is_some() || self.selection.is_choosing() {
            return None;
        }
        let (skills, goal) = (skills(game, self.record.side), battle::victory_goal(game.victory()));
        let number = |square| position.number_at(square);
        let (held, endangered) = (self.selection.held(), self.endangered_in(position));
        let fugitive = endangered.into_iter().find(|&piece| coach::can_flee(game, piece));
        let attack = self.selection.foremost(game).filter(|_| !self.selection.is_idle());
        let captor =
            coach::captors(game).first().copied().filter(|_| skills.contains(&Skill::Capture));
        let gain = coach::gains(game).into_iter().find(|(step, _)| Some(step.from) == held);
        if let Some((_, capture)) = attack.filter(|_| captor.is_some()) {
            return Some(say!("guide-take", number = number(capture.victim)));
        }
        Some(match (captor, gain, fugitive) {
            _ if skills == [Skill::Done] && self.selection.is_idle() => {
                say!("guide-done", goal = goal)
            }
            _ if self.selection.is_attacking() => return None,
            (Some(_), Some((_, victim)), _) => say!("guide-move", number = number(victim)),
            (.., Some(victim)) if skills.contains(&Skill::Escape) => {
                say!("guide-escape", number = number(victim), held = held == Some(victim))
            }
            (Some(captor), ..) => say!("guide-captor", number = number(captor), goal = goal),
            _ if skills.contains(&Skill::Capture) && self.selection.is_idle() => {
                say!("guide-seek")
            }
            _ => return None,
        })
    }
}

/// Who invites the player at this screen, and to what.
pub(in crate::model) fn invitation(record: &BattleRecord) -> Phrase {
    let game = &record.game;
    let words = say!(
        "invitation",
        name = record.names[!record.side].as_str(),
        named = !record.names[!record.side].is_empty(),
        rules = rule_set(game.rules()),
        side = battle::side(record.side),
        dark = record.side == Side::Odd,
        goal = battle::victory_goal(game.victory()),
    );
    let warning = coach::imbalance(&record.terms()).map(text::coach::imbalance);
    warning.into_iter().fold(words, Phrase::then)
}

/// What `side` has still to learn in a game.
fn skills(game: &Game, side: Side) -> Vec<Skill> {
    if game.turns().len() > LAST_TURN {
        return Vec::new();
    }
    let mut skills = vec![Skill::Capture, Skill::Escape];
    for (pair, &turn) in game.positions().windows(2).zip(game.turns()) {
        if pair[0].to_play() != side {
            continue;
        }
        if skills == [Skill::Done] {
            return Vec::new();
        }
        let dangers = |index: usize| coach::threats(&pair[index], game.rules(), side).len();
        skills.retain(|skill| match skill {
            Skill::Capture => coach::victims_of(&pair[0], game.rules(), turn).is_empty(),
            _ => dangers(1) >= dangers(0),
        });
        if skills.is_empty() {
            skills.push(Skill::Done);
        }
    }
    skills
}
