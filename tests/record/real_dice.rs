//! A record knows which throws real dice made.

use cloister::record::{Dice, Played};

use super::{ludus, written};

#[test]
fn a_throw_that_is_taken_back_takes_its_mark_with_it() {
    let mut record = ludus("[Mode \"pips\"] 123* 124* 125");
    record.truncate(1);
    record.play("126".parse().unwrap(), Dice::Simulated).unwrap();
    assert!(record.play("Pax".parse().unwrap(), Dice::Real).is_err());
    assert_eq!(record, ludus("[Mode \"pips\"] 123* 126"));
    assert!(written(Played::Ludus(record)).ends_with("\n1. 123* 126\n"));
}

#[test]
fn taking_up_real_dice_does_not_make_another_game() {
    let before = ludus("[Mode \"pips\"] 123");
    let mut after = before.clone();
    after.real_dice = true;
    assert!(ludus(&written(Played::Ludus(after.clone()))).real_dice);
    assert!(Played::Ludus(after).has_terms_of(&Played::Ludus(before)));
}
