//! A browser tab, with no browser: it carries out the model's effects.

use std::cell::{Cell, RefCell};
use std::collections::BTreeMap;
use std::rc::Rc;

use cloister::model::edition::Files;
use cloister::model::pages::battle::BattleState;
use cloister::model::pages::ludus::LudusState;
use cloister::model::pages::study::StudyState;
use cloister::model::{
    Action, BattleAction, Device, EditionAction, Effect, Enrolment, FullScreen, HostMessage, Input,
    Model, Page, RelayOrder, Report, Timer, Viewport,
};
use cloister::route::Address;
use cloister::scene::Touch;
use cloister::text::locale::{self, Services};
use cloister::text::{Language, Phrase};

/// The server of a learning platform, which stores whatever a page last sent, whole.
#[derive(Default)]
pub struct Course {
    pub record: RefCell<Report>,
    /// While it is set nothing arrives, and this is what the page is told.
    pub outage: Cell<Option<bool>>,
}

/// Tabs that share one share its storage.
#[derive(Default)]
pub struct Computer {
    pub stored: RefCell<BTreeMap<String, String>>,
    /// The files of the form for an edition, which a browser keeps apart.
    pub draft_files: RefCell<Files>,
    pub full: Cell<bool>,
    /// A tab has a quota of its own.
    pub has_room_in_tab: Cell<bool>,
    /// Counts the bytes stored under each key.
    pub written: RefCell<BTreeMap<String, usize>>,
    pub animates: Cell<bool>,
    pub languages: RefCell<Vec<String>>,
    /// The course that has launched the page, and what its page holds.
    pub platform: RefCell<Option<(Rc<Course>, Enrolment)>>,
    ticks: Cell<u64>,
}

impl Computer {
    pub fn new() -> Rc<Computer> {
        Rc::default()
    }

    pub fn pass(&self, milliseconds: u64) {
        self.ticks.set(self.ticks.get() + milliseconds);
    }

    /// Drops what a browser keeps only for a tab.
    pub fn close_tabs(&self) {
        self.stored.borrow_mut().retain(|key, _| !key.starts_with("cloister:tab:"));
    }

    pub fn games(&self) -> Vec<String> {
        let stored = self.stored.borrow();
        let games = stored.iter().filter(|(key, _)| key.starts_with("cloister:game:"));
        games.map(|(_, text)| text.clone()).collect()
    }
}

impl Device for Computer {
    fn now(&self) -> u64 {
        self.ticks.replace(self.ticks.get() + 1) + 1
    }
    fn random(&self) -> u64 {
        self.now().wrapping_mul(0x9e37_79b9_7f4a_7c15)
    }
    fn languages(&self) -> Vec<String> {
        self.languages.borrow().clone()
    }
    fn reduced_motion(&self) -> bool {
        !self.animates.get()
    }
    fn base_url(&self) -> String {
        "https://example.org/cloister/".into()
    }
    fn is_single_file(&self) -> bool {
        false
    }
    fn read(&self, key: &str) -> Option<String> {
        self.stored.borrow().get(key).cloned()
    }
    fn write(&self, key: &str, text: &str) -> bool {
        let fits =
            !self.full.get() || self.has_room_in_tab.get() && key.starts_with("cloister:tab:");
        if fits {
            self.stored.borrow_mut().insert(key.into(), text.into());
            *self.written.borrow_mut().entry(key.into()).or_default() += text.len();
        }
        fits
    }
    fn erase(&self, key: &str) {
        self.stored.borrow_mut().remove(key);
    }
    fn keys(&self) -> Vec<String> {
        self.stored.borrow().keys().cloned().collect()
    }
    fn enrolment(&self) -> Option<Enrolment> {
        self.platform.borrow().clone().map(|(_, enrolment)| enrolment)
    }
    fn report(&self, report: &Report) -> bool {
        let mut platform = self.platform.borrow_mut();
        let (course, enrolment) = platform.as_mut().unwrap();
        if enrolment.held != *report && course.outage.get().is_none() {
            course.record.replace(report.clone());
        }
        // As in scorm.js, only what is known to have failed is sent again.
        if course.outage.get() != Some(false) {
            enrolment.held = report.clone();
        }
        course.outage.get().unwrap_or(true)
    }
}

#[derive(PartialEq)]
enum Awaited {
    Timer(Timer),
    Engine,
    File,
}

pub struct Tab {
    pub model: Model,
    computer: Rc<Computer>,
    /// What waits for [`Tab::wait`].
    pending: Vec<(Awaited, Action)>,
    /// Timers that repeat. They go off only for [`Tab::tick`].
    repeating: Vec<(Timer, Action)>,
    /// The name and the text of each file.
    pub downloads: Vec<(String, String)>,
    /// Counts the actions that came for a page that was not open. A test must own up to them.
    pub misrouted: usize,
    /// What a screen reader has been told.
    pub announced: Vec<Phrase>,
    /// What it has asked of a relay, and nobody has yet carried out.
    pub orders: Vec<RelayOrder>,
    /// What a host has been told.
    pub told: Vec<HostMessage>,
}

impl Drop for Tab {
    fn drop(&mut self) {
        assert!(std::thread::panicking() || self.misrouted == 0, "an action was misrouted");
    }
}

impl Tab {
    pub fn open(computer: &Rc<Computer>, address: &str) -> Tab {
        Tab::start(computer, address, false)
    }

    pub fn framed(computer: &Rc<Computer>, address: &str) -> Tab {
        Tab::start(computer, address, true)
    }

    fn start(computer: &Rc<Computer>, address: &str, framed: bool) -> Tab {
        locale::serve(Services {
            number: |_, value, decimals| format!("{value:.0$}", decimals.into()),
            moment: |_, milliseconds| milliseconds.to_string(),
            day: |_, day| format!("day {day}"),
            fault: |id| panic!("the message {id} is missing, or lacks an argument"),
        });
        let viewport = Viewport { width: 1366, height: 768, framed, full_screen: FullScreen::Off };
        let mut tab = Tab {
            model: Model::new(computer.clone(), viewport, Rc::default()),
            computer: computer.clone(),
            pending: Vec::new(),
            repeating: Vec::new(),
            downloads: Vec::new(),
            misrouted: 0,
            announced: Vec::new(),
            orders: Vec::new(),
            told: Vec::new(),
        };
        tab.act(Action::Arrive(Address::parse(address).into(), None));
        tab
    }

    pub fn act(&mut self, action: impl Into<Action>) {
        let asset = |path: &str| std::fs::read_to_string(format!("static/{path}")).ok();
        for effect in self.model.update(action.into()) {
            match effect {
                Effect::LoadMessages(language) => {
                    self.act(Action::MessagesLoaded(language, language.read_source().ok()))
                }
                Effect::LoadExercises(file) => self
                    .pending
                    .push((Awaited::File, Action::ExercisesLoaded(file, asset(file.path())))),
                Effect::Announce(phrase) => self.announced.push(phrase),
                Effect::Relay(order) => self.orders.push(order),
                Effect::Tell(message) => self.told.push(message),
                Effect::Download(name, text) => {
                    self.downloads.push((name, text));
                    self.act(Action::Downloaded)
                }
                Effect::LoadEdition => self.act(EditionAction::Found(None)),
                Effect::KeepFiles(files) => drop(self.computer.draft_files.replace(files)),
                Effect::LoadKeptFiles => {
                    let files = self.computer.draft_files.borrow().clone();
                    self.act(EditionAction::KeptFilesLoaded(files))
                }
                Effect::LoadEnglish => {
                    self.act(EditionAction::EnglishLoaded(Language::ENGLISH.read_source().ok()))
                }
                Effect::After(timer, _, action) => {
                    self.cancel(timer);
                    self.pending.push((Awaited::Timer(timer), *action))
                }
                Effect::Every(timer, _, action) => {
                    self.cancel(timer);
                    self.repeating.push((timer, *action))
                }
                Effect::Cancel(timer) => self.cancel(timer),
                Effect::Ask(request, answered) => self
                    .pending
                    .push((Awaited::Engine, answered(request.answer(true, &|| 0.0).ok()))),
                Effect::StopEngine => self.pending.retain(|(own, _)| *own != Awaited::Engine),
                Effect::Misrouted => self.misrouted += 1,
                _ => {}
            }
        }
    }

    fn cancel(&mut self, timer: Timer) {
        self.pending.retain(|(own, _)| *own != Awaited::Timer(timer));
        self.repeating.retain(|(own, _)| *own != timer);
    }

    /// Lets each timer that repeats go off once. `false` if there is none.
    pub fn tick(&mut self) -> bool {
        self.repeating.clone().into_iter().map(|(_, action)| self.act(action)).count() > 0
    }

    /// The files that are on their way do not arrive.
    pub fn lose_files(&mut self) {
        for (_, action) in &mut self.pending {
            if let Action::ExercisesLoaded(_, text) = action {
                *text = None;
            }
        }
    }

    /// Lets the next timer or answer arrive. `false` if none was due.
    pub fn step(&mut self) -> bool {
        let next = (!self.pending.is_empty()).then(|| self.pending.remove(0));
        next.map(|(_, action)| self.act(action)).is_some()
    }

    pub fn wait(&mut self) {
        while self.step() {}
    }

    pub fn play(&mut self, turns: &str) {
        for turn in turns.split(' ') {
            self.act(BattleAction::Input(Input::Typed(turn.into())));
            assert_eq!(self.battle().selection.refusal, None, "{turn}");
        }
    }

    pub fn touch(&mut self, squares: &str) {
        for square in squares.split(' ') {
            self.act(BattleAction::Input(Input::Board(Touch::Tap(square.parse().unwrap()))));
        }
    }

    pub fn battle(&self) -> &BattleState {
        let Page::Battle(state) = &self.model.page else { panic!("not at a battle") };
        state
    }

    pub fn study(&self) -> &Rc<StudyState> {
        let Page::Study(study) = &self.model.page else { panic!("not at a study") };
        &study.state
    }

    pub fn ludus(&self) -> &LudusState {
        let Page::Ludus(state) = &self.model.page else { panic!("not at the dice") };
        state
    }

    pub fn turns(&self) -> usize {
        self.model.page.record().unwrap().played.length()
    }

    pub fn status(&self) -> String {
        self.model.status.as_ref().expect("not at a board").plain()
    }

    pub fn notices(&self) -> String {
        self.model.notices().iter().map(|notice| notice.plain()).collect::<Vec<_>>().join("\n")
    }
}
