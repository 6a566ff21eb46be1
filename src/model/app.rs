//! The one reducer.

use std::rc::Rc;

use super::kiosk::Kiosk;
use super::page::Wanted;
use super::texts::Texts;
use super::{
    Action, Address, Context, Device, Draft, Effect, Page, Phase, Readiness, Settings, Sheet,
    Storage, Viewport,
};
use crate::text::{Language, Phrase, say};

pub struct Model {
    pub address: Address,
    pub page: Page,
    pub cx: Context,
    pub viewport: Viewport,
    /// The game or the frame being set up.
    pub draft: Address,
    /// Whether the last try at the clipboard worked.
    pub copied: Option<bool>,
    pub update_ready: bool,
    /// Counts the pages opened, so that the view can tell a new one from a changed one.
    pub visits: u32,
    /// The pages left by links, each with its game. A frame has no history of its own to go back in.
    pub(super) trail: Vec<(Address, Option<String>)>,
    pub(super) kiosk: Option<Kiosk>,
    pub(super) texts: Texts,
}

impl Model {
    /// The first action must be [`Action::Arrive`].
    pub fn new(device: Rc<dyn Device>, viewport: Viewport) -> Model {
        Model {
            address: Address::default(),
            page: Page::Home,
            cx: Context::new(device.clone(), Storage::on(device), Settings::default()),
            viewport,
            draft: Address::default(),
            copied: None,
            update_ready: false,
            visits: 0,
            trail: Vec::new(),
            kiosk: None,
            texts: Texts::default(),
        }
    }

    /// The language on the screen, once there is one.
    pub fn language(&self) -> Option<Language> {
        self.texts.shown
    }

    /// Whether the page's own messages have arrived.
    pub fn readiness(&self) -> Readiness {
        self.texts.readiness(self.page.volumes())
    }

    /// These wait for the page's own messages, which they may use.
    pub fn notices(&self) -> &[Phrase] {
        if self.readiness() == Readiness::Ready { &self.cx.notices } else { &[] }
    }

    /// What a screen reader is yet to be told. It waits as the notices do.
    pub fn take_announcement(&mut self) -> Option<Phrase> {
        let is_ready = self.readiness() == Readiness::Ready;
        self.cx.announcement.take_if(|_| is_ready)
    }

    pub fn phase(&self) -> Option<Phase> {
        self.kiosk.as_ref().map(Kiosk::phase)
    }

    /// An address as another browser would need it.
    pub fn url_of(&self, address: &Address) -> String {
        format!("{}{address}", self.cx.device.base_url())
    }

    /// The link that opens the game on the table in another browser.
    pub fn share_link(&self) -> Option<String> {
        let address = Address::parse("open").with("record", &self.page.record()?.to_link());
        Some(self.url_of(&address))
    }

    pub fn update(&mut self, action: Action) -> Vec<Effect> {
        let before = (self.address.clone(), self.cx.pinned.clone());
        let followed = matches!(
            action,
            Action::Go(_)
                | Action::Back
                | Action::StartDraft
                | Action::ImportRecord
                | Action::RecordFile(_)
        );
        let arrived = matches!(action, Action::Arrive(..));
        self.apply(action);
        self.texts.require(self.page.volumes(), &mut self.cx);
        // A kiosk keeps its first address, so that a reload holds nothing of a visitor.
        if self.kiosk.is_none()
            && (arrived || (&before.0, &before.1) != (&self.address, &self.cx.pinned))
        {
            let push = followed && before.0 != self.address && !self.viewport.framed;
            self.cx.effect(Effect::History {
                address: self.address.clone(),
                game: self.cx.pinned.clone(),
                push,
            });
        }
        std::mem::take(&mut self.cx.effects)
    }

    fn apply(&mut self, action: Action) {
        let cx = &mut self.cx;
        match (action, &mut self.page) {
            (Action::Ludus(action), Page::Ludus(table)) => table.update(action, cx),
            (Action::Battle(action), Page::Battle(table)) => table.update(action, cx),
            (Action::School(action), Page::School(page)) => {
                page.update(action, &mut self.address, cx)
            }
            (Action::Edit(name, value), Page::School(_)) => {
                self.copied = None;
                self.address.set(name, &value);
            }
            (Action::Odds(action), Page::Odds(page)) => page.update(action, &mut self.address, cx),

            (Action::Arrive(address, game), _) => self.arrive(address, game),
            (Action::Go(address), _) => self.follow(address, Wanted::Resumed),
            (Action::Back, _) => self.go_back(),
            (Action::Resize(viewport), _) => self.viewport = viewport,
            (Action::Volume(language, volume, source), _) => {
                self.texts.receive(language, volume, source, cx)
            }
            (Action::RetryVolumes, _) => self.texts.forget_failures(),

            (Action::Open(sheet), _) => self.open_sheet(sheet),
            (Action::Close, _) => cx.sheet = None,
            (Action::DismissNotices, _) => cx.notices.clear(),
            (Action::Announce(phrase), _) => cx.announce(phrase),
            (Action::Prefer(name, value), _) => self.prefer(name, &value),
            (Action::FullScreen, _) => {
                cx.sheet = None;
                cx.effect(Effect::FullScreen);
            }
            (Action::FullScreenRefused, _) => cx.notice(say!("notice-full-screen")),
            (Action::UpdateReady, _) => self.update_ready = true,
            (Action::Update, _) => cx.effect(Effect::Update),

            (Action::Edit(name, value), _) => self.edit(name, &value),
            (Action::EditTarget(target), _) => self.retarget(target),
            (Action::StartDraft, _) => self.start_draft(),
            (Action::PlayAgain, _) => self.play_again(),

            (Action::Send, _) => {
                self.open_sheet(Sheet::Share);
                self.cx.effects.extend(self.share_link().map(Effect::Copy));
            }
            (Action::Copy(text), _) => cx.effect(Effect::Copy(text)),
            (Action::Copied(worked), _) => self.copied = Some(worked),
            (Action::Download(name, text), _) if self.kiosk.is_none() => {
                cx.effect(Effect::Download(name, text))
            }
            (Action::Print, _) if self.kiosk.is_none() => cx.effect(Effect::Print),
            (Action::RecordText(text), page @ Page::Open(..)) => *page = Page::Open(text, None),
            (Action::RecordFile(text), Page::Open(..)) => self.import(text.parse(), true),
            (Action::ImportRecord, _) => self.import_text(),
            (Action::Delete(id), Page::Games(shelf, doomed)) => {
                if doomed.take().as_ref() == Some(&id) {
                    cx.delete(&id);
                    shelf.retain(|entry| entry.id != id);
                } else {
                    *doomed = Some(id);
                }
            }

            (Action::Tick, _) => self.tick(),
            (Action::Stir, _) if !cx.attract => {
                self.kiosk.iter_mut().for_each(|kiosk| kiosk.idle = 0)
            }
            (Action::Wake, _) => self.welcome_visitor(),
            // What is left was meant for a page that has since closed.
            _ => {}
        }
    }

    fn open_sheet(&mut self, sheet: Sheet) {
        if let (Sheet::NewGame, Some(record)) = (sheet, self.page.record()) {
            self.draft = Draft::address_of(&record.played);
        }
        self.copied = None;
        self.cx.sheet = Some(sheet);
    }

    fn prefer(&mut self, name: &str, value: &str) {
        // A choice made in someone else's page is no preference for ours.
        if !self.cx.settings.embed {
            Settings::prefer(&mut self.cx.storage, name, value);
        }
        if self.cx.settings.embed || self.address.get(name).is_some() {
            self.address.set(name, value);
        }
        self.texts.forget_failures();
        (self.cx.settings, _) =
            Settings::read(&self.address, &self.cx.storage, &self.cx.device.languages());
    }

    fn edit(&mut self, name: &str, value: &str) {
        self.copied = None;
        // The second name of a list is a person's, though that seat was the computer's.
        let is_list = |names: &str| names.trim().contains('\n');
        if name == "names" && is_list(value) && !self.draft.get(name).is_some_and(is_list) {
            self.draft.set("computer", "none");
        }
        self.draft.set(name, value);
        // A list of names sets the number of players, and a smaller table has fewer seats.
        if name == "names" {
            self.draft.set("players", if value.trim().is_empty() { "2" } else { "" });
        }
        if let (
            "names" | "players",
            Some(Draft { played: crate::record::Played::Ludus(ludus), .. }),
        ) = (name, Draft::of(&self.draft))
        {
            self.draft.set("computer", &ludus.computer_seats());
        }
    }

    /// Keeps the frame's own options, and drops those of the page that it showed.
    fn retarget(&mut self, target: Address) {
        let game_options = super::Embedding::game_options(&self.draft);
        let kept = self
            .draft
            .options()
            .filter(|(name, _)| Settings::takes(name) || game_options.get(name).is_none());
        self.draft = kept.fold(target, |target, (name, value)| target.with(name, value));
        self.copied = None;
    }

    fn start_draft(&mut self) {
        if let Some(draft) = Draft::of(&self.draft).filter(|draft| draft.problems.is_empty()) {
            self.follow(Draft::address_of(&draft.played), Wanted::New);
        }
    }

    fn play_again(&mut self) {
        if let Some(record) = self.page.record() {
            // The address stays as it is unless it names the game that is over.
            let named = self.address.get("game").is_some();
            let address =
                if named { Draft::address_of(&record.played) } else { self.address.clone() };
            self.show(self.cx.settings.carry(address), Wanted::New);
        }
    }
}
