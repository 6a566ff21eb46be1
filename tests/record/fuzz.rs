//! Mutates good input. A reader may refuse it, but never panics, and what it accepts reads back.

use cloister::record::{Pasted, Record};
use cloister::rithmomachia::{Position, Turn};
use cloister::route::{Address, GameOptions};
use proptest::prelude::*;
use proptest::sample::{Index, select};
use proptest::test_runner::RngSeed;

use super::fixture;

const SPLINTERS: &str = "[ ] \" \\ ; , . / - – × x = + & ? # % %0A %00 \n \r \t \u{a0} \u{feff} é İ ß 𝔄 \
    0 1 7 31 255 256 65536 99999999999999999999 a0 h16 h17 P91 P190 C2 pay yield triumph even odd \
    draw-agreed odd-resigns even-offers-draw 111M +3 Karitas &players=1 &names= &computer=none";

fn mutated(seeds: Vec<String>) -> impl Strategy<Value = String> {
    let splinters: Vec<&str> = SPLINTERS.split(' ').chain(["", "", " "]).collect();
    let edits = prop::collection::vec((any::<Index>(), 0..6usize, select(splinters)), 1..4);
    (select(seeds), edits).prop_map(|(seed, edits)| {
        let mut letters: Vec<char> = seed.chars().collect();
        for (place, removed, splinter) in edits {
            let start = place.index(letters.len() + 1);
            letters.splice(start..letters.len().min(start + removed), splinter.chars());
        }
        letters.into_iter().collect()
    })
}

fn owned(texts: &[&str]) -> Vec<String> {
    texts.iter().map(|&text| text.into()).collect()
}

fn records() -> Vec<String> {
    let names = ["v1/rithmomachia", "v1/ludus", "v1/pointer", "v2/rithmomachia", "v2/ludus"];
    names.map(|name| fixture(&format!("{name}.txt"))).into()
}

fn check_record(text: &str) {
    if let Ok(record) = text.parse::<Record>() {
        assert_eq!(record.to_string().parse(), Ok(record));
    }
}

fn check_address(text: &str) {
    if let Some(options) = Address::parse(text).route.game() {
        let played = options.draft().record;
        let written = Address::new(GameOptions::of(&played).into(), Default::default()).to_string();
        let again = Address::parse(&written).route.game().unwrap().draft();
        assert_eq!((again.record, again.problems), (played.clone(), Vec::new()));
        let record = Record { label: Default::default(), played };
        assert_eq!(record.to_string().parse(), Ok(record));
    }
}

fn config() -> ProptestConfig {
    let cases = std::env::var("PROPTEST_CASES").map_or(20_000, |cases| cases.parse().unwrap());
    let rng_seed = RngSeed::Fixed(965);
    ProptestConfig { cases, rng_seed, failure_persistence: None, ..ProptestConfig::default() }
}

proptest! {
    #![proptest_config(config())]

    #[test]
    fn records_read_back(text in mutated(records())) {
        check_record(&text);
    }

    #[test]
    fn links_read_back(link in mutated(vec![fixture("v1/link.txt"), fixture("v2/link.txt")])) {
        if let Ok(Pasted { record, .. }) = Record::from_pasted(&format!("#/open?record={link}")) {
            prop_assert_eq!(Record::from_link(&record.to_link()), Ok(record));
        }
    }

    #[test]
    fn positions_read_back(text in mutated(owned(&[
        "S289a1,C36h1,P91b2/C5b8,P190h16/T12/C2/odd",
        "S15h4,T81a5/T100e9,C25d12,P190h13/-/-/odd/e9",
    ]))) {
        if let Ok(position) = text.parse::<Position>() {
            prop_assert_eq!(position.to_string().parse(), Ok(position));
        }
    }

    #[test]
    fn turns_read_back(text in mutated(owned(&["b9-b8xb2=h1", "xd11", "triumph"]))) {
        if let Ok(turn) = text.parse::<Turn>() {
            prop_assert_eq!(turn.to_string().parse(), Ok(turn));
        }
    }

    #[test]
    fn addresses_read_back(text in mutated(owned(&[
        "#/ludus?mode=pips&players=3&computer=2,3&ending=noon-12&field=even&seed=7&karitas-twice=1",
        "#/ludus?names=Ada,Odo&karitas=one-cube&unions=fixed&ending=first-3",
        "#/ludus?names=Name%09Mail%0A1.+Ada%09a@b.org%0A%22Smith,+Odo%22%0A",
        "#/rithmomachia?victory=liteque-160-5-9&rules=renaissance&opponent=3&side=odd&even=Ada",
        "#/rithmomachia?victory=bonis-50&position=S15h4,T81a5/T100e9,P190h13/-/-/odd/e9",
    ]))) {
        check_address(&text);
    }
}
