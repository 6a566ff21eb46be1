//! What the table shows: the board, the line above it, and the buttons beside it.

use super::{BattleAction, BattleTable, Input};
use crate::engine;
use crate::model::Action;
use crate::record::Opponent;
use crate::rithmomachia::{Position, Prospect, Square, Turn};
use crate::route::Route;
use crate::scene::{BattleScene, threats};
use crate::text::{Phrase, battle, say};

const PROSPECTS_SHOWN: usize = 4;

impl BattleTable {
    /// The easiest progressions for the side at this screen, under a proper victory.
    pub fn prospects(&self) -> Vec<Prospect> {
        let game = &self.record.game;
        match game.victory().is_proper() {
            true => game.positions()[self.shown()].prospects(
                game.victory(),
                self.local_side(),
                PROSPECTS_SHOWN,
            ),
            false => Vec::new(),
        }
    }

    pub fn scene(&self) -> BattleScene {
        let game = &self.record.game;
        if !self.is_local_turn() {
            return BattleScene::after(game, self.shown());
        }
        let mut scene = self.hand.scene(game);
        scene.endangered = self.threats_in(&scene.position).map(|(victim, _)| victim).collect();
        if let Some(prospect) =
            self.pointed.and_then(|index| self.prospects().into_iter().nth(index))
        {
            scene.pointed.extend(prospect.members.iter().filter_map(|member| member.square()));
        }
        match self.hint {
            Some(turn) if self.hand.is_idle() => scene.suggest(turn),
            Some(turn) if scene.position == *game.position() => scene.arrow = turn.step(),
            _ => {}
        }
        scene
    }

    pub fn status(&self) -> Phrase {
        let (record, game) = (&self.record, &self.record.game);
        if let Some(turns) = self.viewed {
            return say!("status-viewing", shown = turns, count = game.turns().len());
        }
        if let Some(told) = self.remark.as_ref().or(self.hand.refusal.as_ref()) {
            return told.clone();
        }
        let after_deed =
            |next: Phrase| self.last_deed().into_iter().fold(next, |next, deed| deed.then(next));
        if let Some(ending) = battle::ending(record) {
            return if record.parting.is_some() { ending } else { after_deed(ending) };
        }
        if let Some(side) = record.offer().filter(|_| self.is_offered_draw()) {
            return say!("status-draw-offered").by(&battle::player(record, side));
        }
        match (record.opponent, self.hint) {
            (Opponent::Friend, _) if !self.is_local_turn() => self.errand().0,
            _ if self.is_computer_silent() => say!("remark-engine-failed"),
            _ if !self.is_local_turn() => after_deed(say!("status-thinking")),
            (_, Some(hint)) if self.hand.is_idle() => {
                battle::hint(game.position(), hint, engine::hint_reason(game, hint))
            }
            _ => self.prompt(),
        }
    }

    /// Whose turn it is, with the news of the last turn or else with what to do.
    fn prompt(&self) -> Phrase {
        let (record, game) = (&self.record, &self.record.game);
        let mover = game.position().to_play();
        let turn = say!("status-turn").by(&battle::player(record, mover));
        let threat = self.threat_told();
        if !self.hand.is_idle() {
            return turn.then(threat.unwrap_or_else(|| self.hand.prompt(game)));
        }
        let declined =
            record.declined().filter(|&side| side != mover || record.opponent == Opponent::Human);
        let declined =
            declined.map(|side| say!("status-declined").by(&battle::player(record, side)));
        let advice = threat.or_else(|| battle::shortfall(game.position(), game.victory(), mover));
        match (declined.into_iter().chain(self.last_deed()).reduce(Phrase::then), advice) {
            (Some(news), advice) => news.then(advice.unwrap_or(turn)),
            (None, advice) => turn.then(advice.unwrap_or_else(|| self.hand.prompt(game))),
        }
    }

    /// What there is to send to a friend whose turn it is, and the words on the button.
    fn errand(&self) -> (Phrase, Phrase) {
        let record = &self.record;
        match (record.offer(), record.declined()) {
            (Some(_), _) => (say!("status-send-offer"), say!("button-send")),
            (_, Some(side)) if side == record.side => {
                (say!("status-send-refusal"), say!("button-send-answer"))
            }
            (_, Some(side)) => {
                let declined = say!("status-declined").by(&battle::player(record, side));
                (declined.then(say!("status-send")), say!("button-send"))
            }
            _ if record.game.turns().is_empty() => {
                (say!("status-send-game"), say!("button-send-game"))
            }
            _ => (say!("status-send"), say!("button-send")),
        }
    }

    /// What the last turn did, if it did more than move.
    fn last_deed(&self) -> Option<Phrase> {
        let game = &self.record.game;
        let (before, turn) = game.last_turn()?;
        battle::deed(before, game.rules(), turn, &battle::player(&self.record, before.to_play()))
    }

    /// Each piece in danger, with its threat in words, while threats are shown.
    fn threats_in(&self, position: &Position) -> impl Iterator<Item = (Square, Phrase)> + use<> {
        let is_wanted = self.show_threats && position.demand().is_none();
        let rules = self.record.game.rules();
        is_wanted.then(|| threats(position, rules, self.local_side())).into_iter().flatten()
    }

    /// The threat to the piece in hand, or with none in hand the first.
    fn threat_told(&self) -> Option<Phrase> {
        let mut threats = self.threats_in(self.record.game.position());
        let concerns = |victim| self.hand.is_idle() || self.hand.held() == Some(victim);
        threats.find(|&(victim, _)| concerns(victim)).map(|(_, told)| told)
    }

    /// The button that plays the hint. A demand's own card has those for its answers.
    fn hinted_choice(&self) -> Option<(Phrase, Input)> {
        let turn = self.hint.filter(|_| self.hand.is_idle())?;
        let label = match turn {
            Turn::Pay | Turn::Yield => return None,
            Turn::Triumph => say!("button-triumph"),
            Turn::Attack { ransom: Some(_), .. } => say!("button-demand"),
            Turn::Attack { victim, .. } => {
                say!("button-take", number = self.record.game.position().number_at(victim))
            }
            Turn::Move(_) => say!("button-play-hint", turn = turn),
        };
        Some((label, Input::Play(turn)))
    }

    /// A skirmish that is won leads to the next, and one that is lost to another try.
    fn after_game(&self, again: (Phrase, Action)) -> Vec<(Phrase, Action)> {
        let onward = self.onward.clone().map(|next| match next {
            Route::Battle(_) => (say!("button-next-skirmish"), Action::Go(next)),
            _ => (say!("home-learn"), Action::Go(next)),
        });
        match self.record.winner() == Some(self.record.side) {
            true => onward.into_iter().chain([again]).collect(),
            false => [again].into_iter().chain(onward).collect(),
        }
    }

    /// The buttons that move the game on, the primary one first.
    pub fn choices(&self) -> Vec<(Phrase, Action)> {
        let game = &self.record.game;
        let again = (say!("button-play-again"), Action::PlayAgain);
        let by_link = self.record.opponent == Opponent::Friend;
        if self.viewed.is_some() {
            let latest = BattleAction::View(game.turns().len());
            vec![
                (say!("button-branch"), BattleAction::Branch.into()),
                (say!("button-latest"), latest.into()),
            ]
        } else if self.record.is_over() {
            if by_link {
                vec![(say!("button-send-result"), Action::ShareLink), again]
            } else {
                self.after_game(again)
            }
        } else if self.is_offered_draw() && self.hand.is_idle() {
            let answer = |accepts| BattleAction::AnswerDraw(accepts).into();
            vec![
                (say!("button-accept-draw"), answer(true)),
                (say!("button-decline"), answer(false)),
            ]
        } else if self.is_computer_silent() {
            vec![(say!("button-retry"), BattleAction::RetryComputer.into())]
        } else if !self.is_local_turn() {
            if by_link { vec![(self.errand().1, Action::ShareLink)] } else { Vec::new() }
        } else {
            let choices =
                self.hinted_choice().map_or_else(|| self.hand.choices(game), |hinted| vec![hinted]);
            choices
                .into_iter()
                .map(|(label, input)| (label, BattleAction::Input(input).into()))
                .collect()
        }
    }
}
