//! The teacher's table, from receipts as they arrive.

use cloister::homework::{
    Answer, Assignment, Effort, LONGEST_PASTE, MOST_RECEIPTS, Pupil, Receipt, Work,
};
use cloister::learn::{Attempt, Exercise};
use cloister::odds::DecimalMark;

use super::*;
use crate::model::fixture;

const TASKS: &str = "tasks=assault,worksheet-rithmomachia&title=7b";

fn register(text: &str) -> Rc<Register> {
    inbox(&paste("", text)).register.clone()
}

/// Of a pupil who has solved the first so many tasks.
fn receipt(name: &str, options: &str, solved: usize) -> String {
    let mut tab = pupil(name, &format!("homework?{options}"));
    (0..solved).for_each(|task| solve(&mut tab, task));
    page(&tab).receipt().unwrap()
}

fn names(register: &Register) -> Vec<&str> {
    register.rows.iter().map(|row| row.pupil.name()).collect()
}

#[test]
fn every_format_of_links_work_and_receipts_is_still_read() {
    for version in ["homework-1", "homework-2"] {
        let fixture = |name| fixture(&format!("{version}/{name}"));
        let link = fixture("link.txt");
        let tab = paste(link.trim().split_once('?').unwrap().1, &fixture("mail.txt"));
        let register = &inbox(&tab).register;
        assert_eq!((faults(register), &*tab.notices()), (vec![], ""));
        assert_eq!(register.spreadsheet(DecimalMark::Point), fixture("register.csv"));

        let computer = Computer::new();
        computer.stored.replace(serde_json::from_str(&fixture("stored.json")).unwrap());
        // The second time, it has been stored anew.
        for _ in 0..2 {
            let tab = open(&computer, link.trim());
            assert_eq!(page(&tab).pupil(), &register.rows[0].pupil);
            assert_eq!(page(&tab).standings, register.rows[0].standings);
        }
    }
}

#[test]
fn a_pupils_receipts_make_one_row_that_has_them_all() {
    let mut tab = pupil("Sam", &format!("homework?{TASKS}"));
    solve(&mut tab, 1);
    let early = page(&tab).receipt().unwrap();
    sign(&mut tab, "Sam Smith");
    let mut other = pupil("sam smith", &format!("homework?{TASKS}"));
    solve(&mut other, 0);
    let [later, other] = [&tab, &other].map(|tab| page(tab).receipt().unwrap());
    let namesake = receipt("Sam", TASKS, 1);
    for texts in [[&early, &later, &other, &namesake], [&namesake, &other, &later, &early]] {
        let register = register(&texts.map(String::as_str).concat());
        let solved = |row: usize| register.rows[row].standings.iter().map(|own| own.is_solved());
        assert_eq!(names(&register), ["Sam", "Sam Smith"]);
        assert!(solved(0).eq([true, false]) && solved(1).eq([true, true]));
        let told = |words| faults(&register).iter().filter(|own| own.contains(words)).count();
        assert_eq!(["", "from another device", "later handed in as"].map(told), [2, 1, 1]);
    }
}

#[test]
fn a_receipt_for_other_homework_counts_for_the_tasks_in_common() {
    let tab = paste(TASKS, &receipt("Ada", "tasks=assault-1,moving-1&title=6a", 2));
    let register = &inbox(&tab).register;
    assert_eq!(register.rows[0].standings[0].solved, 1);
    assert!(faults(register)[0].contains("“6a”, which was set separately"));
    let shuffled = receipt("Ben", "tasks=worksheet-rithmomachia,assault&title=7B", 2);
    assert_eq!(faults(&inbox(&paste(TASKS, &shuffled)).register), [""; 0]);
}

#[test]
fn pasted_receipts_outlast_a_reload_and_stay_out_of_a_backup() {
    let computer = Computer::new();
    let mut tab = open(&computer, "teach/receipts");
    tab.act(InboxAction::Paste(receipt("Ada", TASKS, 1)));
    assert_eq!(names(&inbox(&open(&computer, "teach/receipts")).register), ["Ada"]);
    let mut games = open(&computer, "games");
    games.act(cloister::model::GamesAction::DownloadAll);
    assert!(!games.downloads[0].1.contains("Ada"));
    tab.act(InboxAction::Paste(String::new()));
    assert!(computer.stored.borrow().is_empty());
}

#[test]
fn a_receipt_with_more_lines_than_any_assignment_has_parts_is_damaged() {
    use base64::Engine;
    let text = format!("Ada\n\nassault\n\n{}", "a 0 0 \n".repeat(4600));
    let packed = miniz_oxide::deflate::compress_to_vec_zlib(text.as_bytes(), 9);
    let packed = base64::prelude::BASE64_STANDARD_NO_PAD.encode(packed);
    assert!(faults(&register(&format!("[cloister1:{packed}:end]")))[0].contains("damaged"));
}

#[test]
fn a_receipt_survives_what_mail_does_to_it() {
    let clean = receipt("Zoë O’Neill", TASKS, 2);
    let wrapped = |width, between| {
        let code = clean.lines().nth(1).unwrap().as_bytes();
        code.chunks(width)
            .map(|line| str::from_utf8(line).unwrap())
            .collect::<Vec<_>>()
            .join(between)
    };
    let mut mails = vec![format!("Hi Miss [sorry, late]: \"{}\" Sent from my phone", clean.trim())];
    for width in 20..80 {
        mails
            .extend(["\r\n", "\n> > ", "=\r\n", "\u{200b}"].map(|between| wrapped(width, between)));
    }
    let (mut tab, expected) = (paste("", ""), register(&clean));
    assert_eq!(names(&expected), ["Zoë O’Neill"]);
    for mail in mails {
        tab.act(InboxAction::Paste(mail.clone()));
        assert_eq!(inbox(&tab).register, expected, "{mail}");
    }
}

#[test]
fn bad_receipts_are_named_and_the_others_read() {
    let [ada, ben, cy, di, flo] =
        ["Ada", "Ben", "Cy", "Di", "Flo"].map(|name| receipt(name, TASKS, 2));
    let text = [
        ada.clone(),
        format!("{}\n", &ben[..60]),
        ada,
        format!("{}X{}", &cy[..50], &cy[50..]),
        receipt("Eve", "tasks=moving&title=8a", 1),
        di.replace("[cloister2", "[cloister3"),
        format!("\n{}", &flo[50..]),
        receipt("ada", TASKS, 1),
        receipt("Gus", TASKS, 0),
    ];
    let register = register(&text.concat());
    assert_eq!(names(&register), ["ada", "Gus"]);
    let expected = [
        "Line 4: Ben: This receipt is damaged",
        "Line 6: Ada: This is the same receipt as on line 2",
        "Line 8: Cy: This receipt is damaged",
        "Line 10: Eve: This receipt is for another assignment (“8a”)",
        "Line 12: Di: ",
        "Line 14: ",
        "Line 16: ada: Line 2 has the same name",
    ];
    let faults = faults(&register);
    assert_eq!(faults.len(), expected.len(), "{faults:#?}");
    faults
        .iter()
        .zip(expected)
        .for_each(|(told, start)| assert!(told.starts_with(start), "{told}"));
}

#[test]
fn answers_are_judged_again() {
    let mut work = Work::default();
    work.rename(Pupil::new("Mal"));
    for (part, text) in [("assault-1", "d5-d6"), ("worksheet-ludus-6", "1")] {
        work.add(part, Effort { answer: Some(Answer::right(text.into())), ..Effort::default() });
    }
    let assignment = Assignment::new("", "assault-1,worksheet-ludus", "").unwrap();
    let forged = register(&Receipt { assignment, work }.to_string());
    assert!(forged.rows[0].standings.iter().all(|own| own.solved == 0));
    assert!(faults(&forged)[0].contains("does not solve “Lesson: Assault, step 1”"));

    // A neighbour's worksheet, handed in under another name.
    let mut copied = Receipt::find_all(&receipt("Ada", TASKS, 2)).unwrap()[0].receipt().unwrap();
    copied.work.rename(Pupil::new("Ben"));
    assert!(faults(&register(&copied.to_string()))[0].contains("started under the name “ada”"));
}

#[test]
fn every_lesson_and_puzzle_is_proved_again_from_its_solution() {
    for file in ["lessons", "puzzles", "puzzles-fulke", "puzzles-modern"] {
        let text = std::fs::read_to_string(format!("static/{file}.jsonl")).unwrap();
        for exercise in
            Exercise::read_all(&text).unwrap().into_iter().filter(|own| own.theme != "skirmish")
        {
            let mut attempt = Attempt::new(exercise.clone());
            while !attempt.is_solved() {
                match attempt.awaits_answer() {
                    true => attempt.answer(),
                    false => assert!(attempt.play(attempt.best().unwrap()).is_ok()),
                }
            }
            let turns = attempt.solution().unwrap();
            assert!(exercise.is_solved_by(&turns), "{}: {turns}", exercise.id);
            let fewer = turns.rsplit_once(' ').map_or("", |(fewer, _)| fewer);
            assert!(!exercise.is_solved_by(fewer), "{}: {fewer}", exercise.id);
        }
    }
}

#[test]
fn a_name_stays_text_in_a_spreadsheet() {
    let given = ["=1+1", "+49 30", "@SUM(A1)", "Ada \"A\", Jr", "Ben;=2+2"];
    let register = register(&given.map(|name| receipt(name, "tasks=moving-1", 1)).concat());
    for (mark, separator) in [(DecimalMark::Point, b','), (DecimalMark::Comma, b';')] {
        let text = register.spreadsheet(mark);
        let mut reader =
            csv::ReaderBuilder::new().delimiter(separator).from_reader(text.as_bytes());
        let cells: Vec<String> = reader.records().map(|row| row.unwrap()[0].into()).collect();
        assert_eq!(cells, ["'+49 30", "'=1+1", "'@SUM(A1)", "Ada \"A\", Jr", "Ben;'=2+2"]);
    }
}

#[test]
fn files_are_added_in_any_encoding_and_too_much_is_refused() {
    let mut tab = paste("", &receipt("Ada", TASKS, 1));
    let wide = format!("\u{feff}{}", receipt("Zoë", TASKS, 1));
    let wide = wide.encode_utf16().flat_map(u16::to_le_bytes).collect();
    let cat = ("cat.jpg".into(), vec![0xff, 0xd8, 0xff, 0]);
    tab.act(InboxAction::AddFiles(vec![("zoe.txt".into(), wide), cat]));
    let most = receipt("Ben", TASKS, 0).repeat(MOST_RECEIPTS);
    tab.act(InboxAction::AddFiles(vec![("all.txt".into(), most.into())]));
    assert!(tab.notices().contains("10000 receipts"));
    assert_eq!(names(&inbox(&tab).register), ["Ada", "Zoë"]);
    assert!(tab.notices().starts_with("cat.jpg: No receipt"));
    for text in ["[cloister1:x:end]".repeat(MOST_RECEIPTS + 1), "x".repeat(LONGEST_PASTE + 1)] {
        tab.act(InboxAction::Paste(text));
        assert!(inbox(&tab).problem.as_ref().unwrap().plain().contains("10000 receipts"));
    }
}
