//! A class list gives the same seats however it was pasted.

use cloister::record::{LudusRecord, LudusTerms, TermError, Terms, read_class_list};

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
    let headed = ["Name", "NAMES:", "First name", "Vorname", "Prénom", "Nom", "Nombre", "Nome"];
    let headed = headed.map(|heading| format!("{heading}\nAnn\nBob\nCy"));
    let lists = [
        "Ann, Bob, Cy",
        "Ann, Bob, Cy\n",
        "Names: Ann, Bob, Cy",
        "ÉLÈVES\u{a0}:\nAnn, Bob, Cy",
        "\r\nAnn;Bob;Cy;\r\n\r\n",
        "Ann\tBob\t\tCy\r\n",
        "Name\tAnn\tBob\tCy",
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
        "name,email\n\"Ann\",ann@example.org\nBob,bob@example.org\nCy,",
    ];
    for list in lists.into_iter().chain(headed.iter().map(String::as_str)) {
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
        ("7, 8", ["7", "8"]),
        ("🦊\n李明", ["🦊", "李明"]),
    ] {
        assert_eq!(read_class_list(list).unwrap(), names);
    }
}

#[test]
fn a_list_that_does_not_fit_is_refused_with_its_cause() {
    assert_eq!(read_class_list(&format!("Name\n{}", "Ann\n".repeat(30))).unwrap().len(), 30);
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
