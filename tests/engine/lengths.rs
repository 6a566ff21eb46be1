use std::collections::BTreeMap;

use cloister::engine::{Surveyed, surveyed};
use cloister::record::{BattleTerms, written_position};
use cloister::rithmomachia::{Rules, Victory};

use crate::cli::run;

#[test]
fn every_usual_victory_has_a_length_and_others_have_none() {
    for (rules, forward) in Rules::ALL.iter().flat_map(|&r| [(r, false), (r, true)]) {
        let turns =
            |victory: &str| surveyed(rules, victory.parse().unwrap(), forward).map(|own| own.turns);
        for victory in Victory::USUAL {
            assert!(surveyed(rules, victory, forward).is_some(), "{rules} {victory}");
        }
        assert!(["corpore-1", "corpore-2", "corpore-3", "corpore-4"].map(turns).is_sorted());
        assert_eq!(["corpore-14", "bonis-16", "bonis-161"].map(turns), [None; 3]);
    }
}

#[test]
fn the_default_game_is_even_and_short_at_level_1() {
    let BattleTerms { rules, victory, start, .. } = BattleTerms::fair(Rules::default());
    let [(_, found)] = played(rules, &victory.to_string(), &written_position(&start), 200)[..]
    else {
        panic!()
    };
    assert!((0.4..=0.6).contains(&found.even_score) && found.turns <= 60, "{found:?}");
}

#[test]
fn the_survey_tells_even_terms_from_lopsided_ones() {
    let lean = |rules, count| {
        (surveyed(rules, Victory::Corpore { count }, false).unwrap().even_score - 0.5).abs()
    };
    assert!(lean(Rules::SMITH_EATON, 4) > 0.3);
    assert!(lean(Rules::FULKE, 8) < 0.15 && lean(Rules::MODERN, 6) < 0.15);
}

/// What `cloister match` finds for level 1 against itself, under each of the victories.
fn played(rules: Rules, victories: &str, position: &str, games: u32) -> Vec<(Victory, Surveyed)> {
    let terms = format!("--rules {rules} --victory {victories} --position {position}");
    let table = run(&format!("match level-1 level-1 --games {games} {terms}"));
    let rows = csv::Reader::from_reader(table.as_bytes()).into_deserialize();
    let read = |row: BTreeMap<String, String>| {
        let figure = |column: &str| row[column].parse::<f64>().unwrap();
        let found = Surveyed {
            turns: figure("median_turns") as u16,
            draws: figure("draws") / figure("games"),
            even_score: figure("even_score"),
        };
        Some((row["victory"].parse().ok()?, found))
    };
    rows.filter_map(|row| read(row.unwrap())).collect()
}

/// A game's seed is its place in the match, so the rows that begin a match are played again exactly.
/// If this fails, level 1 plays otherwise than it did: run `scripts/matches survey`.
#[test]
fn the_survey_is_what_level_1_plays_today() {
    for rules in [Rules::SMITH_EATON, Rules::FULKE, Rules::MODERN] {
        let rows = played(rules, "corpore-1,corpore-2", "start", 100);
        assert_eq!(rows.len(), 2);
        for (victory, found) in rows {
            assert_eq!(surveyed(rules, victory, false), Some(found), "{rules} {victory}");
        }
    }
}
