//! Throwers who read their own dice.

use cloister::ludus::{Event, Verdict, Virtue};
use cloister::model::pages::ludus::Judging;
use cloister::model::{Action, JudgeAction, LudusAction};
use cloister::route::Address;

use crate::model::tab::{Computer, Tab};

fn judging(tab: &Tab) -> Option<Judging> {
    tab.ludus().judging.clone()
}

/// The first throw with this seed is 6, 4, 2 and MNPR, which spells Paupertas.
fn at_paupertas() -> Tab {
    let mut tab = Tab::open(&Computer::new(), "#/ludus?seed=3&judge=1");
    tab.act(LudusAction::Throw);
    tab
}

#[test]
fn each_slip_is_explained_and_nothing_is_shown_until_the_name_is_spelled() {
    let mut tab = at_paupertas();
    assert!(tab.status().starts_with("Which virtue?") && tab.ludus().scene().current.is_none());
    let mut after = |action: Action| {
        tab.act(action);
        tab.status()
    };
    let choose = |name| LudusAction::Inspect(Virtue::named(name).unwrap()).into();
    assert_eq!(after(choose("Pax")), "Pax is 1, 2 and 3. Your cubes show 2, 4 and 6.");
    assert!(after(choose("Paupertas")).starts_with("Spell Paupertas"));
    let take = |die, place| JudgeAction::Take(die, place).into();
    assert_eq!(after(take(0, 2)), "Paupertas has no I. Try another letter.");
    for (die, place) in [(0, 0), (0, 0), (0, 5), (0, 1)] {
        assert!(after(take(die, place)).starts_with("Spell"));
    }
    assert_eq!(after(take(1, 3)), "Paupertas needs no more A. Try another letter.");
    assert_eq!(after(JudgeAction::GiveUp.into()), "No letter is missing. Look for U on the dice.");
    assert!(after(LudusAction::Throw.into()).starts_with("No letter is missing"));
    assert!(after(take(2, 1)).starts_with("Spell"));
    assert_eq!(after(take(3, 2)), "You won Paupertas. Computer to throw.");
    assert_eq!(tab.turns(), 1);
}

#[test]
fn a_judged_game_has_the_throws_of_any_other_and_can_always_be_finished() {
    for (seed, mode) in [(1, "letters"), (2, "letters"), (3, "pips")] {
        let address = format!("#/ludus?seed={seed}&mode={mode}");
        let (computer, mut plain) = (Computer::new(), Tab::open(&Computer::new(), &address));
        computer.animates.set(true);
        plain.act(LudusAction::Run { until_won: false });
        plain.wait();
        let (mut tab, mut judged) = (Tab::open(&computer, &format!("{address}&judge=1")), 0);
        while tab.ludus().shown.awaited().is_some() {
            // The second is a careless one, while the dice are in the air.
            (0..2).for_each(|_| tab.act(tab.ludus().primary().1));
            tab.wait();
            let Some(Judging { event, .. }) = judging(&tab) else { continue };
            assert!(
                event.seat == 0
                    && judging(&tab).unwrap().candidates().any(|own| own == event.virtue)
            );
            tab.act(JudgeAction::Choose(event.virtue));
            (0..24).for_each(|letter| tab.act(JudgeAction::Take(letter / 6, letter % 6)));
            assert_eq!(
                judging(&tab).is_some(),
                matches!(event.verdict, Verdict::Unspelled(_) | Verdict::ThrowAgain)
            );
            let is_open = judging(&tab).is_some();
            tab.act(JudgeAction::GiveUp);
            assert_eq!((judging(&tab), tab.status().starts_with("Well spotted.")), (None, is_open));
            tab.wait();
            judged += 1;
        }
        let own = |event: &&Event| event.seat == 0 && !event.throw.is_second();
        assert_eq!(judged, tab.ludus().record.game.events().iter().filter(own).count());
        assert_eq!(tab.ludus().record.game, plain.ludus().record.game);
    }
}

#[test]
fn a_first_game_offers_it_and_the_choice_stays_with_the_game() {
    let computer = Computer::new();
    let mut tab = Tab::open(&computer, "#/ludus?seed=3");
    assert!(tab.ludus().offers_judging());
    assert!(!Tab::open(&computer, "#/ludus?mode=pointer").ludus().offers_judging());
    tab.act(LudusAction::UseJudging(true));
    tab.act(LudusAction::Throw);
    assert_eq!(tab.model.address, Address::parse("#/ludus?seed=3&judge=1"));
    let mut later = Tab::open(&computer, &format!("#/ludus?game={}", tab.ludus().save_file.id));
    assert!(
        later.ludus().save_file.is_judged && !later.model.share_link().unwrap().contains("judge")
    );
    later.act(LudusAction::Run { until_won: false });
    later.wait();
    assert!(later.ludus().crowned && !Tab::open(&computer, "#/ludus").ludus().offers_judging());

    let mut tab = at_paupertas();
    tab.act(LudusAction::UseJudging(false));
    assert!(tab.status().starts_with("You won Paupertas."));
}
