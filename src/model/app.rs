//! The one reducer.

use std::rc::Rc;

use super::bookmark::Bookmark;
use super::edition::Edition;
use super::kiosk::Kiosk;
use super::live::Session;
use super::messages::Messages;
use super::opening::{Wanted, open};
use super::pages::open::OpenAction;
use super::{
    Action, Context, Device, Dialog, Effect, Page, Phase, Preference, Settings, Sound, Viewport,
};
use crate::route::{Address, GameOptions, Route};
use crate::text::{Language, Phrase, catalog, say};

pub struct Model {
    pub address: Address,
    pub page: Page,
    pub cx: Context,
    pub viewport: Viewport,
    pub edition: Rc<Edition>,
    /// Counts the editions that have changed the words, which are otherwise drawn once a language.
    pub rewordings: u32,
    /// The line above a board.
    pub status: Option<Phrase>,
    /// Whether the last try at the clipboard worked.
    pub copied: Option<bool>,
    pub update_ready: bool,
    /// Counts the pages opened, so that the view can tell a new one from a changed one.
    pub visits: u32,
    /// The pages left by links, each with its game. A frame has no history of its own to go back in.
    pub(super) trail: Vec<(Route, Option<String>)>,
    pub(super) kiosk: Option<Kiosk>,
    pub(super) bookmark: Option<Bookmark>,
    /// The live room behind the page.
    pub(super) live: Option<Box<dyn Session>>,
    pub(super) messages: Messages,
    /// The preferences chosen in this tab. They hold when it goes back to an address that had others.
    pub(super) choices: Vec<Preference>,
    /// For [`Dialog::RefusedTab`].
    pub(super) refused_url: Option<String>,
}

impl Model {
    /// The first action must be [`Action::Arrive`].
    pub fn new(device: Rc<dyn Device>, viewport: Viewport) -> Model {
        Model {
            address: Address::default(),
            page: Page::Text,
            cx: Context::new(device),
            viewport,
            edition: Rc::default(),
            rewordings: 0,
            status: None,
            copied: None,
            update_ready: false,
            visits: 0,
            trail: Vec::new(),
            kiosk: None,
            bookmark: None,
            live: None,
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
        &self.cx.notices
    }

    pub fn phase(&self) -> Option<Phase> {
        self.kiosk.as_ref().map(Kiosk::phase)
    }

    pub fn update(&mut self, action: Action) -> Vec<Effect> {
        let (address, pinned, visit) = (self.address.clone(), self.cx.pinned.clone(), self.visits);
        let followed = matches!(
            action,
            Action::Go(_) | Action::Back | Action::NewGame(_) | Action::OpenRecord(_)
        );
        let arrived = matches!(action, Action::Arrive(..));
        self.apply(action);
        self.follow_room();
        self.page.correct(&mut self.address.route, &self.cx);
        self.bookmark.iter_mut().for_each(|bookmark| bookmark.follow(&self.page, &mut self.cx));
        self.cx.storage.catch_up();
        self.warn_of_sandbox();
        self.messages.require(&mut self.cx);
        self.tell_screen_reader(visit);
        let moved = address != self.address;
        // A kiosk keeps its first address, so that a reload holds nothing of a visitor.
        if self.kiosk.is_none() && (arrived || moved || pinned != self.cx.pinned) {
            self.cx.effect(Effect::History {
                address: self.address.to_string(),
                game: self.cx.pinned.clone(),
                push: followed && moved && !self.viewport.framed,
            });
        }
        std::mem::take(&mut self.cx.effects)
    }

    fn apply(&mut self, action: Action) {
        let cx = &mut self.cx;
        let action = match &mut self.live {
            Some(session) => session.take(action, &self.page, cx),
            None => Some(action),
        };
        let Some(action) = action else { return };
        match (action, &mut self.page) {
            (Action::OpenRecord(action), Page::Open(_)) => self.open_record(action),

            (Action::Arrive(address, revisit), _) => self.arrive(address, revisit),
            (Action::Go(route), _) => self.follow(route, Wanted::Resumed),
            (Action::SetOptions(route), page)
                if route.section() == self.address.route.section() =>
            {
                page.set_options(&route, cx);
                (self.address.route, self.copied) = (route, None);
            }
            (Action::Back, _) => self.go_back(),
            (Action::Resize(viewport), _) => self.viewport = viewport,
            (Action::MessagesLoaded(language, source), _) => {
                self.messages.receive(language, source, cx)
            }
            (Action::ExercisesLoaded(file, text), page) => {
                page.hear_exercises(file, text, &self.address.route, cx)
            }
            (Action::Edition(edition), _) => self.adopt(edition),
            (Action::RetryLoading, page @ Page::Unavailable) => {
                *page = open(&self.address.route, Wanted::Resumed, cx)
            }

            (Action::Open(Dialog::Share), _) => {
                self.copied = None;
                self.open_share();
            }
            (Action::Open(dialog), _) => (cx.dialog, self.copied) = (Some(dialog), None),
            (Action::Close, _) => cx.dialog = None,
            (Action::DismissNotices, _) => cx.notices.clear(),
            (Action::Announce(phrase), _) => cx.announce(phrase),
            (Action::PlayTones(tones), _) => cx.sound(Sound::Tones(tones)),
            (Action::Prefer(preference), _) => self.prefer(preference),
            (Action::FullScreen, _) => {
                cx.dialog = None;
                cx.effect(Effect::FullScreen);
            }
            (Action::FullScreenRefused, _) => cx.notice(say!("notice-full-screen")),
            (Action::UpdateReady, _) => self.update_ready = true,
            (Action::Update, _) => cx.effect(Effect::Update),

            (Action::NewGame(options), _) => self.new_game(&options),
            (Action::PlayAgain, _) => self.play_again(),
            // The keys must not change a board that a dialog hides.
            (Action::Undo | Action::Redo, _) if cx.dialog.is_some_and(|open| !open.has_undo()) => {}
            (Action::Undo, page) => page.undo().into_iter().for_each(|undo| self.apply(undo)),
            (Action::Redo, page) => page.redo().into_iter().for_each(|redo| self.apply(redo)),

            (Action::ShareLink, _) => {
                self.apply(Dialog::Share.into());
                self.cx.effects.extend(self.share_link().map(Effect::Copy));
            }
            (Action::Copy(text), _) => cx.effect(Effect::Copy(text)),
            (Action::Copied(worked), _) => self.copied = Some(worked),
            (Action::Download(name, text), _) => cx.download(&name, text),
            (Action::NewTab, _) if self.kiosk.is_none() => self.open_in_new_tab(),
            (Action::OpenTab(url), _) if self.kiosk.is_none() => cx.effect(Effect::OpenTab(url)),
            (Action::TabRefused(url), _) => {
                (cx.dialog, self.refused_url) = (Some(Dialog::RefusedTab), Some(url))
            }
            (Action::Print, _) if self.kiosk.is_none() => cx.effect(Effect::Print),

            (Action::Tick, _) => self.tick(),
            (Action::UserActive, _) if !cx.attract => {
                self.kiosk.iter_mut().for_each(|kiosk| kiosk.idle = 0)
            }
            (Action::VisitorArrived, _) => self.welcome_visitor(),
            (action, page) => page.update(action, &mut self.address, cx),
        }
    }

    /// Renews the status line, which speaks for itself, and announces what it leaves unsaid.
    fn tell_screen_reader(&mut self, visit_before: u32) {
        if self.language().is_none() {
            return;
        }
        let before = std::mem::replace(&mut self.status, self.page.status(self.cx.attract));
        let is_heard = visit_before == self.visits && before.is_some() && self.cx.dialog.is_none();
        let told = match (self.cx.announcement.take(), &self.status) {
            (Some(told), Some(said)) if is_heard && before != self.status => told.beyond(said),
            (told, _) => told,
        };
        self.cx.effects.extend(told.map(Effect::Announce));
    }

    fn prefer(&mut self, preference: Preference) {
        let cx = &mut self.cx;
        // A choice made in someone else's page is no preference for ours.
        if !cx.settings.embed {
            Settings::prefer(&mut cx.storage, preference);
        }
        preference.overrule(&mut self.address.common);
        self.choices.push(preference);
        self.messages.forget_failures();
        cx.read_settings(&self.address.common);
    }

    pub fn adopt(&mut self, edition: Rc<Edition>) {
        if edition.words != self.edition.words {
            catalog::adopt(&edition.words);
            self.cx.read_settings(&self.address.common);
            self.rewordings += 1;
        }
        self.edition = edition;
    }

    fn open_record(&mut self, action: OpenAction) {
        if let Page::Open(form) = &mut self.page
            && let Some(pasted) = form.update(action)
        {
            self.import(pasted, true);
        }
    }

    fn new_game(&mut self, options: &GameOptions) {
        let draft = options.draft();
        // A room's players are not yet known, and some of its terms depend on them.
        let fewest = GameOptions::of(&draft.record).shown_as(options);
        if draft.problems.is_empty() {
            self.follow(
                if options.is_live() { options.clone() } else { fewest }.into(),
                Wanted::New,
            );
        }
    }

    fn play_again(&mut self) {
        if let Some((record, options)) = self.page.record().zip(self.address.route.game()) {
            // The address stays as it is unless it names the game that is over.
            let options = match options.game() {
                Some(_) => GameOptions::of(&record.played).shown_as(&options),
                None => options,
            };
            self.show(self.cx.settings.carry(options.into()), Wanted::New);
        }
    }
}
