//! Seeded random play in every language: each state has its words, and is what a reload brings back.

use cloister::model::saved::games;
use cloister::model::{Action, BattleAction, Input, JudgeAction, LudusAction, Page};
use cloister::rithmomachia::{Side, Square};
use cloister::route::Coach;
use cloister::scene::Touch;
use cloister::text::Language;
use rand_core::{RngCore, SeedableRng};
use rand_pcg::Pcg32;

use crate::model::tab::{Computer, Tab};

const BOARDS: [&str; 8] = [
    "ludus?judge=1&ending=first-3",
    "ludus?ending=first-3",
    "ludus?mode=pointer&players=3&computer=2&ending=noon-4",
    "ludus?mode=pips&players=1&field=triples",
    "rithmomachia?position=forward&victory=honore-40-3",
    "rithmomachia?opponent=friend&position=S45g2,C2a1/C5g13/-/-/odd&side=odd",
    "rithmomachia?opponent=human&position=S289a1,C36h1,P91b2/C5b8,C3e9/-/-/odd",
    "rithmomachia?opponent=human&victory=magna&position=C6b6,C4e6,C2g8,T9h8/C3d9,C5d10/T12,T16/-/even",
];

fn random_action(tab: &Tab, dice: &mut Pcg32) -> Action {
    let mut pick = |count: usize| dice.next_u32() as usize % count.max(1);
    match &tab.model.page {
        Page::Ludus(state) => match pick(12) {
            0 => LudusAction::View(pick(tab.turns())).into(),
            1 => LudusAction::Undo.into(),
            2..8 if state.judging.is_some() => JudgeAction::Take(pick(5), pick(7)).into(),
            _ => state.primary().1,
        },
        _ => {
            let state = tab.battle();
            let (turns, mut choices) = (state.record.game.legal_turns(), state.choices());
            let scene = state.scene();
            let marked = scene.targets.iter().map(|target| target.square).chain(scene.victims);
            let squares: Vec<Square> =
                marked.chain(scene.position.pieces().map(|(square, _)| square)).collect();
            match pick(24) {
                0 => BattleAction::Undo,
                1 => BattleAction::Redo,
                2 => BattleAction::View(pick(tab.turns())),
                3 if pick(2) == 0 => BattleAction::AskWhere,
                3 => BattleAction::ChooseCoach(Coach::ALL[pick(3)]),
                4 => BattleAction::AskHint,
                5 => BattleAction::OfferDraw,
                6 if pick(8) == 0 => BattleAction::Resign,
                6..10 if !choices.is_empty() => return choices.remove(pick(choices.len())).1,
                10..14 if !turns.is_empty() => {
                    BattleAction::Input(Input::Play(turns[pick(turns.len())]))
                }
                14 => BattleAction::Input(Input::Board(Touch::Tap(
                    Square::new(pick(8) as i8, pick(16) as i8).unwrap(),
                ))),
                _ => BattleAction::Input(Input::Board(Touch::Tap(squares[pick(squares.len())]))),
            }
            .into()
        }
    }
}

/// A message that is missing, or lacks an argument, panics.
fn words(tab: &mut Tab) -> Vec<String> {
    let mut phrases: Vec<_> = std::mem::take(&mut tab.announced);
    if let Page::Battle(state) = &tab.model.page {
        let scene = state.scene();
        phrases.extend(state.choices().into_iter().map(|(label, _)| label));
        phrases.extend([
            scene.describe_moves(),
            scene.describe_threats(Side::Odd),
            scene.last_told,
        ]);
    } else {
        phrases.push(tab.ludus().primary().0);
    }
    phrases.iter().map(|phrase| phrase.plain()).chain([tab.status()]).collect()
}

#[test]
fn every_state_has_its_words_and_survives_a_reload() {
    let mut dice = Pcg32::seed_from_u64(965);
    for language in Language::all() {
        for board in BOARDS {
            let computer = Computer::new();
            let mut tab = Tab::open(&computer, &format!("{board}&lang={}", language.code));
            assert_eq!(tab.notices(), "");
            for _ in 0..300 {
                tab.act(random_action(&tab, &mut dice));
                assert!(words(&mut tab).iter().all(|text| !text.is_empty()));
                tab.wait();
                let record = tab.model.page.record().unwrap();
                if record.played.length() > 0 {
                    let stored = games::played(&tab.model.cx.storage, &record.label.id);
                    assert_eq!(stored, Some(record.played));
                }
            }
        }
    }
}
