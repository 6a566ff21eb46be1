//! A class list gives the same seats however it was pasted.

use cloister::record::{
    ClassList, LudusRecord, LudusTerms, Question, TableEdit, TermError, Terms, TypedTable,
};

fn paste(list: &str) -> TypedTable {
    TypedTable::default().edited(TableEdit::Type(list.into()))
}

fn read(typed: &TypedTable) -> ClassList {
    ClassList::of_players(typed).unwrap()
}

fn read_class_list(list: &str) -> Result<Vec<String>, TermError> {
    read(&paste(list)).players()
}

fn table(options: &[(&str, &str)]) -> LudusRecord {
    let mut terms = LudusTerms::default();
    options.iter().for_each(|(name, value)| terms.set(name, value).unwrap());
    terms.start().0
}

fn seated(options: &[(&str, &str)]) -> Vec<String> {
    table(options).seats.into_iter().map(|seat| seat.name).collect()
}

#[test]
fn every_usual_form_gives_the_same_names() {
    let lists = [
        "Ann, Bob, Cy",
        "Ann, Bob, Cy\n",
        "Names: Ann, Bob, Cy",
        "ÉLÈVES\u{a0}:\nAnn, Bob, Cy",
        "\r\nAnn;Bob;Cy;\r\n\r\n",
        "Ann\tBob\t\tCy\r\n",
        "\u{feff}Ann\r\n\r\n Bob \r\n\t\r\nCy\r\n",
        "Ann\rBob\rCy",
        "Ann,\nBob,\nCy",
        "1. Ann\n2) Bob\n10.Cy",
        "1. Ann, 2. Bob, 3. Cy",
        "1\tAnn\n2.\tBob\n3 - Cy",
        "- Ann\n• Bob\n* Cy",
        "Ann\tann.appleby-fortescue@pupils.school.example.org\nBob\tbob@example.org\nCy\t",
        "Ann,ann@example.org\nBob; bob@example.org\nCy <cy@example.org>",
        "Ann <ann@example.org>; Bob <bob@example.org>; Cy <cy@example.org>",
        "No.\tName\tClass\tE-mail\n1\tAnn\t9B\tann@example.org\n2\tBob\t9B\t\n\t\t9B\n3\tCy",
        "NAMES:\nAnn\nBob\nCy",
        "Class 7b\nAnn\nBob\nCy",
        "Élève\n1. Ann\n2. Bob\n3. Cy",
        "Ann, Bob,\nCy",
        "Ann\t7b\tF\nBob\t7b\tM\nCy\t7b\tM",
        "Autumn term;;\n;;\nNr.;Schüler;Note\n1;Ann;1,5\n2;Bob;2,0\n3;Cy;2,5\nSchnitt;;2,0",
        "Name\tPoints\nAnn\t5\nBob\tabsent\nCy\t7",
        "Name\tPoints\nAnn\t5\nBob\t4\nCy\t7\nTotal\t16",
        "Name\tClass\nAnn\t7a\nBob\t7a\nName\tClass\nCy\t7b",
        "Ann\nBob\nCy\nTotal: 3",
        "Ann, Bob and Cy",
        "Ann, Bob, and Cy",
        "a) Ann\nb) Bob\nc) Cy",
        "Ann\nann@example.org\nBob\nbob@example.org\nCy",
        "name,email\n\"Ann\",ann@example.org\nBob,bob@example.org\nCy,",
    ];
    for list in lists {
        assert_eq!(read_class_list(list).unwrap(), ["Ann", "Bob", "Cy"], "{list:?}");
        assert_eq!(seated(&[("names", list)]), ["Ann", "Bob", "Cy"], "{list:?}");
    }
}

#[test]
fn a_name_keeps_what_belongs_to_it() {
    for (list, names) in [
        ("Smith, Odo\nÈve d’Arc", ["Smith, Odo", "Ève d’Arc"]),
        ("Smith, Odo\tLee, Ann", ["Smith, Odo", "Lee, Ann"]),
        ("Name,Mail\n\"Smith, Odo\",o@example.org\nAnn,", ["Smith, Odo", "Ann"]),
        ("Odo\tSmith\nAnn\tLee", ["Odo Smith", "Ann Lee"]),
        ("Vorname;Nachname;Klasse\nOdo;Smith;9b\nAnn;Lee;9b", ["Odo Smith", "Ann Lee"]),
        ("3 Musketeers\nTable 2", ["3 Musketeers", "Table 2"]),
        ("Name 1\nName 2", ["Name 1", "Name 2"]),
        ("Ann Lee\t7b\tF\nBob Ray\t7b\tM", ["Ann Lee", "Bob Ray"]),
        ("1 Ann Lee 7b F\n2 Bob 7b M", ["Ann Lee", "Bob"]),
        ("Vorname;Nachname\nOdo;Smith\nAnn;Lee", ["Odo Smith", "Ann Lee"]),
        ("\"Lee, Ann\" <a@x.org>, \"Ray, Bob\" <b@x.org>", ["Lee, Ann", "Ray, Bob"]),
        ("Ana, José Ortega y Gasset", ["Ana", "José Ortega y Gasset"]),
        ("Ann B\nCy D", ["Ann B", "Cy D"]),
        ("Ann, R2D2", ["Ann", "R2D2"]),
        ("7, 8", ["7", "8"]),
        ("🦊\n李明", ["🦊", "李明"]),
    ] {
        assert_eq!(read_class_list(list).unwrap(), names);
    }
}

#[test]
fn a_heading_over_bare_names_is_left_out_and_asked_about() {
    for names in [["Ann", "Bob", "Cy"], ["Mia Ray", "Ann Lee", "Odo Fox"]] {
        for heading in ["Name", "Student", "Élève", "First name", "PUPILS", "Class 7b"] {
            let typed = paste(&format!("{heading}\n{}", names.join("\n")));
            let list = read(&typed);
            assert_eq!(
                (list.table.question, list.names),
                (Some(Question::Row(0)), names.map(String::from).into()),
                "{heading}"
            );
            let list = read(&typed.edited(TableEdit::Row(1, true)));
            assert!(list.names[0] == heading && list.table.question != Some(Question::Row(0)));
        }
    }
}

#[test]
fn a_first_row_that_nothing_marks_is_asked_about_only_if_it_was_pasted() {
    let list = "Student\nMia\nLeo\nAva";
    let pasted = read(&paste(list));
    assert_eq!((pasted.table.question, pasted.names.len()), (Some(Question::Row(0)), 4));
    assert_eq!(read(&paste(list).edited(TableEdit::Row(1, false))).names, ["Mia", "Leo", "Ava"]);

    let list = "Wibold\nAda\nBede\nOdo";
    let type_on = |typed: TypedTable, end| typed.edited(TableEdit::Type(list[..=end].into()));
    let typed = read(&(0..list.len()).fold(TypedTable::default(), type_on));
    assert!(typed.table.is_plain() && typed.table.question.is_none() && typed.names.len() == 4);
    assert_eq!(seated(&[("names", list)]), typed.names);
    for list in [
        "Ann\nBob\nCy",
        "Ann, Bob, Cy",
        "1. Odo\n2. Ann\n3. Cy",
        "Fox, Cy\nLee, Ann\nRay, Bob\nSmith, Odo",
    ] {
        let table = read(&paste(list)).table;
        assert!(table.is_plain() && table.question.is_none(), "{list:?}");
    }
}

#[test]
fn commas_over_several_lines_part_names_or_ask_whether_they_do() {
    for (list, question, names) in [
        ("Ann, Bob, Cy,\nDee, Eve", None, "Ann|Bob|Cy|Dee|Eve"),
        ("Ann, Bob, Cy, Dee\nEve, Fay", None, "Ann|Bob|Cy|Dee|Eve|Fay"),
        ("Ann, Bob, Cy\nDee, Eve, Fay", Some(Question::Joined), "Ann|Bob|Cy|Dee|Eve|Fay"),
        ("Ann Lee, Bob Ray\nCy Fox", Some(Question::Joined), "Ann Lee|Bob Ray|Cy Fox"),
        ("Ann, Bob\nCy, Dee", Some(Question::Joined), "Ann, Bob|Cy, Dee"),
        ("Ann Lee\tRed\nBob Ray\tBlue", Some(Question::Roles), "Ann Lee|Bob Ray"),
    ] {
        let read = read(&paste(list));
        assert_eq!((read.table.question, &*read.names.join("|")), (question, names));
    }
    assert_eq!(read(&TypedTable::new("Ann, Bob\nCy, Dee", "whole,whole")).names.len(), 4);
}

#[test]
fn sections_means_and_columns_of_words_are_asked_about() {
    for (list, question, names) in [
        ("Class 7b\nAnn\nBob\nClass 7c\nCy\nDi", Question::Row(0), "Ann|Bob|Cy|Di"),
        ("Group A\nAnn\nBob\n\nGroup B\nCy\nDi", Question::Row(0), "Ann|Bob|Cy|Di"),
        ("Ann\nBob\nCy\nPage 1\nZoe", Question::Row(3), "Ann|Bob|Cy|Page 1|Zoe"),
        (
            "Ann Lee\t12\nBob Ray\t15\nCy Fox\t9\nAverage\t12",
            Question::Row(3),
            "Ann Lee|Bob Ray|Cy Fox",
        ),
        ("Ann\tFemale\nBob\tMale\nCy\tMale", Question::Roles, "Ann|Bob|Cy"),
        ("Name\tInitial\nSam\tB\nSam\tK\nAda\tL", Question::Roles, "Sam|Sam|Ada"),
    ] {
        let read = read(&paste(list));
        assert_eq!(
            (read.table.question, &*read.names.join("|")),
            (Some(question), names),
            "{list:?}"
        );
    }
}

#[test]
fn a_list_that_does_not_fit_is_refused_with_its_cause() {
    assert_eq!(read_class_list(&format!("Name\n{}", "Ann\n".repeat(30))).unwrap().len(), 30);
    assert_eq!(
        LudusTerms::default().set("names", &"Ann ".repeat(25_001)),
        Err(TermError::LongList)
    );
    assert!(read_class_list(&"Ann\n".repeat(300)).unwrap_err().to_string().contains("300"));
    assert!(matches!(read_class_list(&"n".repeat(41)), Err(TermError::LongName(_))));
    assert_eq!(read_class_list(" \n"), Ok(Vec::new()));
}

#[test]
fn a_list_with_a_line_for_each_player_is_taken_to_the_letter() {
    for names in [&["Smith, Odo"][..], &["Ada", "", "Ève"], &["", "Lee, Ann"], &["Name", "1. a@b"]]
    {
        let (players, list) = (names.len().to_string(), names.join("\n") + "\n");
        assert_eq!(seated(&[("players", &players), ("names", &list)]), names);
        assert_eq!(table(&[("names", &list), ("players", &players)]).written_names(), list);
    }
    assert_eq!(table(&[]).written_names(), "");
}
