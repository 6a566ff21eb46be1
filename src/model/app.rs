//! The one reducer.

use std::rc::Rc;

use super::bookmark::Bookmark;
use super::counting::Counter;
use super::edition::Edition;
use super::history::History;
use super::kiosk::Kiosk;
use super::live::Session;
use super::memory::Memory;
use super::messages::Messages;
use super::opening::Wanted;
use super::saved::{Typed, catch_up};
use super::{
    Action, Context, Device, Dialog, Effect, HomeworkAction, LiveAction, Page, Phase, Preference,
    Settings, Sound, Viewport,
};
use crate::route::{Address, CommonOptions, GameOptions, Route};
use crate::text::{Language, Phrase, catalog, say};

const CAPTION: Typed<(String, String)> = Typed::in_tab("caption");

pub struct Model {
    pub address: Address,
    pub page: Page,
    pub cx: Context,
    pub memory: Memory,
    pub viewport: Viewport,
    pub edition: Rc<Edition>,
    /// Counts the editions that have changed the words, which are otherwise drawn once a language.
    pub rewordings: u32,
    /// The line above a board.
    pub status: Option<Phrase>,
    /// Whether the last try at the clipboard worked.
    pub copied: Option<bool>,
    /// What the form of [`Dialog::NewGame`] holds, once it has been changed.
    pub new_terms: Option<GameOptions>,
    /// The last caption typed for a figure, after the one that it takes the place of.
    pub caption: Option<(String, String)>,
    pub update_ready: bool,
    /// Counts the pages opened, so that the view can tell a new one from a changed one.
    pub visits: u32,
    pub(super) history: History,
    pub(super) kiosk: Option<Kiosk>,
    pub(super) counter: Option<Counter>,
    pub(super) bookmark: Option<Bookmark>,
    /// The live room behind the page.
    pub(super) session: Option<Session>,
    /// The room of a finished game on the board, which may yet offer another, and the way into it.
    pub(super) listener: Option<(Session, Route)>,
    pub(super) messages: Messages,
    /// The preferences chosen in this tab. They hold when it goes back to an address that had others.
    pub(super) choices: Vec<Preference>,
    /// For [`Dialog::RefusedTab`].
    pub(super) refused_url: Option<String>,
}

impl Model {
    /// The first action must be [`Action::Arrive`].
    pub fn new(device: Rc<dyn Device>, viewport: Viewport, edition: Rc<Edition>) -> Model {
        if !edition.words.is_empty() {
            catalog::adopt(&edition.words);
        }
        let cx = Context::new(device);
        Model {
            caption: CAPTION.read(&cx.storage),
            address: Address::default(),
            page: Page::Text,
            cx,
            memory: Memory::default(),
            viewport,
            edition,
            rewordings: 0,
            status: None,
            copied: None,
            new_terms: None,
            update_ready: false,
            visits: 0,
            history: History::default(),
            kiosk: None,
            counter: None,
            bookmark: None,
            session: None,
            listener: None,
            messages: Messages::default(),
            choices: Vec::new(),
            refused_url: None,
        }
    }

    /// The language on the screen, once there is one.
    pub fn language(&self) -> Option<Language> {
        self.messages.shown
    }

    pub fn notices(&self) -> &[Phrase] {
        &self.cx.notices.shown
    }

    pub fn phase(&self) -> Option<Phase> {
        self.kiosk.as_ref().map(Kiosk::phase)
    }

    pub fn update(&mut self, action: Action) -> Vec<Effect> {
        // What another tab has stored meanwhile must be joined before anything is read.
        catch_up(&mut self.cx.storage, &self.cx.settings.slot);
        self.apply(action);
        self.follow_room();
        if let (Page::Study(study), Some(language)) = (&mut self.page, self.messages.shown) {
            study.speak(language);
        }
        // The page is now settled. These only read it, and may run in any order.
        self.renew_address();
        self.renew_status();
        if let Some(counter) = &mut self.counter {
            counter.watch(&self.page, self.cx.settings.language);
        }
        catch_up(&mut self.cx.storage, &self.cx.settings.slot);
        self.cx.effects.take(&self.cx.settings)
    }

    fn apply(&mut self, action: Action) {
        let Context { settings, storage, notices, effects, dialog, .. } = &mut self.cx;
        match action {
            Action::Page(action) => self.deliver(action),
            Action::Kiosk(action) => self.update_kiosk(action),
            // A relay may still report after its room has been left.
            Action::Live(action) => {
                // A question may put another link in place of the one that was copied.
                self.copied.take_if(|_| matches!(action, LiveAction::Ask(_)));
                if let Some(session) =
                    self.session.as_mut().or(self.listener.as_mut().map(|own| &mut own.0))
                {
                    session.update(action, &mut self.cx)
                }
            }
            Action::EditionForm(action) => {
                Rc::make_mut(&mut self.memory.edition_form).update(action, storage, effects)
            }

            Action::Arrive(address, revisit) => self.arrive(*address, revisit),
            Action::Go(route) => self.follow(route, Wanted::Resumed),
            Action::SetOptions(route) => self.set_options(route),
            Action::ShowPart(id) => self.show_part(id),
            Action::CopyPart(id, url) => {
                (self.address.common.at, self.copied) = (id.into(), None);
                effects.push(Effect::Copy(url));
            }
            Action::Back => self.go_back(),
            Action::Resize(viewport) => self.viewport = viewport,
            Action::Returned if matches!(self.page, Page::Homework(_)) => {
                self.deliver(HomeworkAction::Sync.into())
            }
            Action::Returned => {}
            Action::NewDay => self.begin_day(),
            Action::MessagesLoaded(language, source) => {
                self.messages.receive(language, source, notices);
                self.messages.require(settings.language, effects);
            }
            Action::ExercisesLoaded(file, text) => self.receive_exercises(file, text),
            Action::Edition(edition) => self.adopt(edition),
            Action::RetryLoading => self.retry_loading(),

            Action::Open(opened) => self.open_dialog(opened),
            Action::Close => *dialog = None,
            Action::DismissNotices => notices.shown.clear(),
            Action::Announce(phrase) => notices.announce(phrase),
            Action::PlayTones(tones) => effects.sound(Sound::Tones(tones)),
            Action::Prefer(preference) => self.prefer(preference),
            Action::FullScreen => {
                *dialog = None;
                effects.push(Effect::FullScreen);
            }
            Action::FullScreenRefused => notices.show(say!("notice-full-screen")),
            Action::UpdateReady => self.update_ready = true,
            Action::Update => effects.push(Effect::Update),

            Action::EditTerms(options) => self.edit_terms(Some(options)),
            Action::ResetTerms => self.edit_terms(None),
            Action::NewGame(options) => self.new_game(&options),
            Action::Seat(is_face_to_face) => self.seat(is_face_to_face),
            Action::PlayAgain => self.play_again(),
            // The keys must not change a board that a dialog hides.
            Action::Undo | Action::Redo if dialog.is_some_and(|open| !open.has_undo()) => {}
            Action::Undo => self.page.undo().into_iter().for_each(|undo| self.deliver(undo)),
            Action::Redo => self.page.redo().into_iter().for_each(|redo| self.deliver(redo)),

            Action::ShareLink => self.copy_share_link(),
            Action::Copy(text) => effects.push(Effect::Copy(text)),
            Action::Copied(worked) => self.copied = Some(worked),
            Action::Download(name, text) => effects.download(&name, text),
            Action::DownloadAsset(path) => effects.push(Effect::DownloadAsset(path)),
            Action::Downloaded => self.warn_of_sandbox(),
            Action::NewTab => self.open_in_new_tab(),
            Action::OpenTab(url) => effects.push(Effect::OpenTab(url)),
            Action::TabRefused(url) => {
                (*dialog, self.refused_url) = (Some(Dialog::RefusedTab), Some(url))
            }
            Action::Print => effects.push(Effect::Print),
            Action::Caption(usual, typed) => {
                CAPTION.keep(storage, self.caption.insert((usual, typed)))
            }
        }
    }

    pub(super) fn open_dialog(&mut self, dialog: Dialog) {
        // A game is saved before it goes out, so that its own link finds it here, on its own side.
        if dialog == Dialog::Share && self.page.saved_id().is_none() {
            self.page.save(&mut self.cx);
        }
        if let (Page::Battle(state), None) = (&mut self.page, self.cx.dialog) {
            Rc::make_mut(state).opener = None;
        }
        if dialog == Dialog::NewGame {
            self.recall_terms();
        }
        (self.cx.dialog, self.copied) = (Some(dialog), None);
    }

    /// The status line speaks for itself, so a screen reader is told only what it leaves unsaid.
    fn renew_status(&mut self) {
        if self.language().is_none() {
            return;
        }
        let status = self.page.status(self.cx.settings.is_attract);
        let before = std::mem::replace(&mut self.status, status);
        let is_heard = before.is_some() && before != self.status && self.cx.dialog.is_none();
        let told = match (self.cx.notices.announcement.take(), &self.status) {
            (Some(told), Some(said)) if is_heard => told.beyond(said),
            (told, _) => told,
        };
        told.into_iter().for_each(|told| self.cx.effects.push(Effect::Announce(told)));
    }

    /// Works the settings out anew, and sends for their language if it is not here.
    pub(super) fn read_settings(&mut self, given: &CommonOptions) {
        let cx = &mut self.cx;
        cx.settings = Settings::read(given, &cx.storage, &cx.device.languages());
        cx.settings.is_attract = self.kiosk.as_ref().is_some_and(|kiosk| kiosk.is_showing);
        self.messages.require(cx.settings.language, &mut cx.effects);
    }

    fn prefer(&mut self, preference: Preference) {
        // A choice made in someone else's page is no preference for ours.
        if !self.cx.settings.embed {
            Settings::prefer(&mut self.cx.storage, preference);
        }
        self.bookmark.iter().for_each(|own| own.prefer(preference, &mut self.cx.storage));
        preference.overrule(&mut self.address.common);
        self.choices.push(preference);
        self.messages.forget_failures();
        self.read_settings(&self.address.common.clone());
    }

    fn adopt(&mut self, edition: Rc<Edition>) {
        if edition.words != self.edition.words {
            catalog::adopt(&edition.words);
            self.read_settings(&self.address.common.clone());
            self.rewordings += 1;
        }
        self.edition = edition;
    }
}
