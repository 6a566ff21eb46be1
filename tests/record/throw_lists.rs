//! Many throws at once, as people type and copy them.

use cloister::ludus::{Awaited, Chance, Karitas, Mode};
use cloister::record::{
    ClassList, Flaw, LONGEST_TABLE, Question, Role, TableEdit, ThrowList, TypedTable,
};
use rand_core::{RngCore, SeedableRng};
use rand_pcg::Pcg32;

fn read_typed(typed: &TypedTable) -> ThrowList {
    ThrowList::read(typed, Karitas::default()).unwrap()
}

fn read(text: &str) -> ThrowList {
    read_typed(&TypedTable::new(text, ""))
}

fn written(list: &ThrowList) -> String {
    list.throws.iter().map(ToString::to_string).collect::<Vec<_>>().join(" ")
}

#[test]
fn every_usual_form_reads_like_a_clean_list() {
    for text in [
        "136\n245\n661",
        "\u{feff}136\r\n\r\n 245 \r\n661\r\n",
        "136\r245\r661",
        "136, 245; 661.",
        "136. 245. 661",
        "1 3 6\n2  4 5\n6\u{a0}6 1",
        "1 3 6 2 4 5 6 6 1",
        "1 3 6,2 4 5, 6 6 1",
        "1,3,6 2,4,5 6,6,1",
        "(1, 3, 6), (2,4, 5), (6, 6, 1)",
        "1-3-6\n2–4–5\n6+6+1",
        "1\t3\t6\t\t2\t4\t5\n6\t6\t1\t\t\t\t",
        "\"1,3,6\"\n\"2\";\"4\";\"5\"\n661*",
        "1. 136\n2) 2 4 5\n- 661",
        "Pair 1: 136 245\nPair 2:\n661",
        "Pair 1\n136\n245\n\nPair 14\n661",
        "Total\n136\n245\n661",
        "Die 1,Die 2,Die 3\n1,3,6\n2,4,5\ndie 1,die 2,die 3\n6,6,1",
        "Pair 1\tPair 2\n136\t245\n661",
        "Wurf;Rot;Weiß;Blau;Summe\n1;1;3;6;10\n111;2;4;5;11\n661",
        "Name\t1\t2\t3\nAnn\t136\t245\t661",
        "1,2,3\n136,245,661",
        "Pair A\tPair B\tPair C\n136\t245\t661",
        "Ann\t1\t3\t6\tPerseverantia\nAmor\t2\t4\t5\tPax\nCy\t6\t6\t1\tSpes",
        "1\t1\t3\t6\n2\t2\t4\t5\n3\t6\t6\t1",
        "1 1 3 6\n2 2 4 5\n3 6 6 1",
        "1 1,3,6\n2 2,4,5\n3 6,6,1",
        "Ann Lee 1 3 6\nBob 2 4 5\nCy 6 6 1",
        "1.0\t3.0\t6.0\n2.0\t4.0\t5.0\n6.0\t6.0\t1.0",
        "1.0,3.0,6.0\n2.0,4.0,5.0\n6.0,6.0,1.0",
        "1,0;3,0;6,0\n2,0;4,0;5,0\n6,0;6,0;1,0",
        "1,0 3,0 6,0\n2,0 4,0 5,0\n6,0 6,0 1,0",
        "136.0\n245,00\n661.0",
        "| Name | Throw |\n|---|---|\n| Ann | 136 |\n| Bob | 245 |\n| Cy | 661 |",
        "\"First\ndie\"\tSecond\tThird\n1\t3\t6\n2\t4\t5\n6\t6\t1",
        "Ann\t1\t3\t6\n\"\t2\t4\t5\n\"\t6\t6\t1",
        "Ann\t136\n\"\t245\n\"\t661",
        "Pair 1: 1 3 6\n2 4 5\n6 6 1",
        "136\n245\nPair 3: 661",
        "Name,Throw,Sum\n\"Smith, Odo\",136,10\nPax,245,11\n,661,13",
    ] {
        let list = read(text);
        let found = (&*written(&list), &*list.flaws, list.table.question);
        assert_eq!(found, ("136 245 661", &[][..], None), "{text:?}");
    }
}

#[test]
fn lettered_dice_and_the_needle_are_read_in_any_case() {
    let list = read("136m, 2 4 5 b\n6\t6\t1\tSTXZ\n1 1 1s +1 2 3");
    assert_eq!((list.mode, &*written(&list)), (Some(Mode::Letters), "136M 245B 661S 111S +123"));
    let list = read("Ann\t1\t1\t1\tS\n\t1\t2\t3\nBob\t2\t4\t5\tb");
    assert_eq!(written(&list), "111S +123 245B");
    assert_eq!(read("Ann\tPax\t6\nBob\tSpes\t5").mode, Some(Mode::Pointer));
    let list = read("PAX\nspes, Oratio");
    assert_eq!((list.mode, &*written(&list)), (Some(Mode::Pointer), "Pax Spes Oratio"));
}

#[test]
fn each_bad_throw_has_its_place_and_the_rest_are_read() {
    let text = "13x\r\n\r\n136 137 245\n1 3, 6 6 1\n1 1 3 6\n#N/A\n123M\n+123\n1366\nwürfel";
    let list = read(text);
    let flaws =
        list.flaws.iter().map(|(at, flaw)| (at.line, at.entry, &text[at.span.clone()], *flaw));
    assert_eq!(written(&list), "136 245 661");
    assert_eq!(
        flaws.collect::<Vec<_>>(),
        [
            (1, None, "13x", Flaw::Unreadable),
            (3, Some(2), "137", Flaw::Pips),
            (4, Some(1), "1 3", Flaw::Count),
            (5, None, "1 1 3 6", Flaw::Count),
            (6, None, "#N/A", Flaw::Unreadable),
            (7, None, "123M", Flaw::Kind(Mode::Pips)),
            (8, None, "+123", Flaw::Unearned),
            (9, None, "1366", Flaw::Count),
            (10, None, "würfel", Flaw::Unreadable),
        ]
    );
}

/// A sheet of so many seeded throws, with the columns that `layout` names, and the throws.
fn sheet(layout: &str, rows: u64, seed: u64) -> (Vec<Vec<String>>, String) {
    let (mut chance, mut throws, mut running) = (Chance::new(seed), Vec::new(), 0);
    let mut row = |number: u64| {
        let throw = chance.throw(Awaited::Turn(Mode::Pips));
        let (dice, points) = (throw.to_string(), throw.virtue().points());
        running += u64::from(points);
        throws.push(dice.clone());
        let cell = |column: char| match column {
            '1'..='3' => dice[column as usize - '1' as usize..][..1].into(),
            'T' => dice.clone(),
            '#' => number.to_string(),
            'R' => number.div_ceil(rows.div_ceil(5)).to_string(),
            'C' => (1 + (number - 1) % 4).to_string(),
            'N' => ["Ann Lee", "Bob", "Élise", "Amor"][number as usize % 4].into(),
            'K' => "7b".into(),
            'S' => points.to_string(),
            '+' => running.to_string(),
            'M' => format!("{},{}", points / 3, points % 3 * 33),
            'V' => throw.virtue().latin().into(),
            _ => format!("2027-01-05T10:{:02}", number % 60),
        };
        layout.chars().map(cell).collect()
    };
    ((1..=rows).map(&mut row).collect(), throws.join(" "))
}

fn saved(rows: &[Vec<String>], separator: u8) -> String {
    let mut writer =
        csv::WriterBuilder::new().delimiter(separator).flexible(true).from_writer(vec![]);
    rows.iter().for_each(|row| writer.write_record(row).unwrap());
    String::from_utf8(writer.into_inner().unwrap()).unwrap()
}

#[test]
fn a_sheet_gives_its_throws_whatever_stands_around_them() {
    let layouts = "#T #123 N123S N123V RN123 RC123S CT+ #NTSV DNK123M #123TS 123S+ S123";
    for (seed, layout) in (0..).zip(layouts.split(' ')) {
        for rows in [6, 30, 120, 240] {
            let (body, throws) = sheet(layout, rows, seed + rows);
            let heading = |at| format!("Spalte {at}");
            let total = |(at, column): (usize, char)| match column {
                '1'..='3' | 'S' => {
                    body.iter().map(|row| row[at].parse::<u32>().unwrap()).sum::<u32>().to_string()
                }
                'T' => rows.to_string(),
                '#' | 'N' | 'R' | 'C' => "Total".into(),
                _ => String::new(),
            };
            let mut dressed =
                vec![vec!["Dice, class 7b".into()], vec![String::new(); layout.len()]];
            dressed.push((1..=layout.len()).map(heading).collect());
            dressed.extend(body.clone());
            dressed.push(layout.chars().enumerate().map(total).collect());
            for (table, separator) in
                [&body, &dressed].into_iter().flat_map(|own| b"\t;, ".map(|mark| (own, mark)))
            {
                let list = read(&saved(table, separator));
                let case = format!(
                    "{layout}, {rows} rows in {}, {:?}",
                    table.len(),
                    char::from(separator)
                );
                assert!(
                    written(&list) == throws,
                    "{case}: {} throws, {:?} {:?}",
                    list.throws.len(),
                    list.table.question,
                    list.table.roles
                );
            }
        }
    }
}

#[test]
fn what_is_set_aside_is_shown_and_a_plain_list_is_not() {
    let list = read("Name\tDie 1\tDie 2\tDie 3\tScore\nAnn\t1\t2\t3\t6\nBob\t4\t5\t6\t15");
    assert_eq!(written(&list), "123 456");
    assert_eq!(
        list.table.roles,
        [Role::Ignored, Role::Part, Role::Part, Role::Part, Role::Ignored]
    );
    assert_eq!(
        list.table.rows.iter().map(|row| row.is_read).collect::<Vec<_>>(),
        [false, true, true]
    );
    assert!(!list.table.is_plain());
    for text in ["136", "136\n2 4 5\n6, 6, 1", "1 2 3\n4 5 6", "136, 245\n661, 123, 4", "Pax\nSpes"]
    {
        assert!(read(text).table.is_plain(), "{text:?}");
    }
}

#[test]
fn columns_in_doubt_are_not_counted_until_the_person_has_chosen() {
    for (text, chosen, throws) in [
        ("4\t1\t3\t6\n2\t2\t4\t5", "part,part,part,ignored", "413 224"),
        ("Ann\t1\t3\t6\tF\nBob\t2\t4\t5\tM", "ignored,part,part,part,ignored", "136 245"),
        ("1\t3\t6\t245\n6\t6\t1\t123", "part,part,part,whole", "136 245 661 123"),
        (
            "1;red;3;blue;6\n2;red;4;blue;5\n6;red;6;blue;1\n;;;;136",
            "part,ignored,part,ignored,part",
            "136 245 661 136",
        ),
    ] {
        let list = read(text);
        assert_eq!(
            (list.table.question, list.throws.len()),
            (Some(Question::Roles), 0),
            "{text:?}"
        );
        let list = read_typed(&TypedTable::new(text, chosen));
        assert_eq!((list.table.question, &*written(&list)), (None, throws));
    }
}

#[test]
fn a_tally_a_copy_or_dice_that_run_down_are_proposed_and_asked_about() {
    for (text, throws) in [
        ("Throw\tFrequency\n123\t2\n456\t1\n224\t0\n136\t", "123 123 456"),
        ("Virtue;Times\nKaritas;0\nFides;2\nSpes;1", "Fides Fides Spes"),
        ("A,B,C,Count\n1,1,1,0\n1,1,2,2\n1,1,3,0\n1,2,3,1", "112 112 123"),
        ("\tAnn\tBob\tCy\nDie 1\t1\t6\t3\nDie 2\t2\t6\t3\nDie 3\t4\t5\t3", "124 665 333"),
        ("D1\tD2\tD3\tLow\tMid\tHigh\n6\t5\t2\t2\t5\t6\n4\t1\t1\t1\t1\t4", "652 411"),
        ("Name\tThrow\tSorted\nAnn\t652\t256\nBob\t411\t114", "652 411"),
    ] {
        let list = read(text);
        assert_eq!(
            (list.table.question, list.throws.len()),
            (Some(Question::Roles), 0),
            "{text:?}"
        );
        let list =
            read_typed(&TypedTable::new(text, "").edited(TableEdit::Roles(list.table.roles)));
        assert_eq!((&*written(&list), &*list.flaws), (throws, &[][..]), "{text:?}");
    }
    for text in [
        "Throw\tA\tB\n1\t2\t5\n2\t3\t3\n3\t6\t4\n4\t1\t2\n5\t4\t4",
        "3\t1\t1\t2\t5\t6\n3\t1\t2\t3\t3\t1\n3\t2\t1\t6\t4\t2\n3\t2\t2\t1\t5\t5",
    ] {
        assert_eq!(read(text).table.question, Some(Question::Roles), "{text:?}");
    }
    assert_eq!(read(&"1\t2\t3\n".repeat(9)).throws.len(), 9);
    assert_eq!(written(&read("136\t631\t245")), "136 631 245");
    let list = read_typed(&TypedTable::new("136\t4000000000\n245\tfew\n661\t2", "whole,times"));
    assert_eq!((&*written(&list), list.flaws.len()), ("661 661", 2));
}

#[test]
fn a_mistyped_first_row_is_named_and_a_row_of_means_asked_about() {
    assert_eq!(read("Ann\t7\t8\t9\nBob\t2\t5\t6\nCy\t3\t6\t2").flaws.len(), 1);
    let list = read("Ann\t1\t2\t4\nBob\t5\t4\t5\nCy\t3\t6\t1\nAverage\t3\t4\t3");
    assert_eq!((list.table.question, list.throws.len()), (Some(Question::Row(3)), 3));
}

#[test]
fn a_row_in_doubt_is_left_out_and_asked_about() {
    for (text, row, read_too) in [
        ("Name\t1\t2\t3\nAnn\t1\t3\t6\nBob\t2\t4\t5", 0, "123 136 245"),
        ("Room 214\n136\n245", 0, "214 136 245"),
        ("1\t136\n2\t245\nBest\t245", 2, "136 245 245"),
    ] {
        let list = read(text);
        assert_eq!((list.table.question, &*written(&list)), (Some(Question::Row(row)), "136 245"));
        let answered = TypedTable::new(text, "").edited(TableEdit::Row(row + 1, true));
        let list = read_typed(&answered);
        assert_eq!((list.table.question, &*written(&list)), (None, read_too));
    }
}

#[test]
fn a_correction_stays_with_its_row_and_goes_with_its_table() {
    let mut typed = TypedTable::new("136\t111\n245\t222\n661\t333", "whole,ignored,-2");
    for (text, throws) in [
        ("123\t444\n136\t111\n245\t222\n661\t333", "123 136 661"),
        ("123\t444\n136\t111\n246\t222\n661\t333", "123 136 661"),
        ("246\t222\n661\t333", "661"),
        ("135\t146\n216\t321", "135 146 216 321"),
    ] {
        typed = typed.edited(TableEdit::Type(text.into()));
        assert_eq!(written(&read_typed(&typed)), throws, "{text:?}");
    }
}

#[test]
fn a_line_number_that_looks_like_a_throw_is_none() {
    let text: String = (1..=140).map(|number| format!("{number}. 245\n")).collect();
    let list = read(&text);
    assert_eq!((list.throws.len(), list.flaws.len()), (140, 0));
}

#[test]
fn the_longest_list_is_read_and_a_longer_one_refused() {
    for unit in ["136 ", "1 3 6 ", "1,3 ", "é\n", "a:", "1\t", "1\t2\t3\n", "\"a\",1\n"] {
        let text: String = unit.chars().cycle().take(LONGEST_TABLE).collect();
        assert!(!read(&text).table.rows.is_empty());
        assert_eq!(ThrowList::read(&TypedTable::new(&(text + "1"), ""), Karitas::default()), None);
    }
}

#[test]
fn no_short_text_panics() {
    let letters =
        ["1", "7", "+", " ", "\t", "m", "é", ":", ".", "\n", "\r", ",", "\"", "\u{feff}", "136"];
    let mut random = Pcg32::seed_from_u64(1);
    for length in (0..20_000).map(|number| number % 24) {
        let text: String =
            (0..length).map(|_| letters[random.next_u32() as usize % letters.len()]).collect();
        let typed = TypedTable::new(
            &text,
            ["pasted", "part,part", "ignored,-1", "whole,times", "down,down"][length % 5],
        );
        assert!(
            read_typed(&typed)
                .flaws
                .iter()
                .all(|(place, _)| text.get(place.span.clone()).is_some())
        );
        assert!(ClassList::of_pupils(&typed).is_some());
    }
}
