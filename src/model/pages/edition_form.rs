//! The Embed page's form for a host's own edition.

use std::rc::Rc;

use serde::{Deserialize, Serialize};

use super::embed::Exhibit;
use crate::model::edition::{Draft, Edit, EditionFile, Files, Found};
use crate::model::saved::{Storage, Typed};
use crate::model::{Context, EditionAction, Effect, Effects, Timer};
use crate::text::Phrase;

pub const SINGLE_FILE: &str = "cloister.html";

/// Each change starts the preview's frame afresh, so it waits for a pause in the typing.
const PAUSE: Timer = Timer::Page("preview");
const PAUSE_MILLISECONDS: u32 = 600;

const FORM: Typed<Fields> = Typed::new("edition");

/// What the form holds, but for its files. Those could fill the storage that games need, so the browser keeps them apart.
#[derive(Clone, Default, PartialEq, Serialize, Deserialize)]
struct Fields {
    file: EditionFile,
    code: String,
    /// Tells one tab's form from another's, whose files may differ under the same names.
    tab: u64,
}

/// The edition that this copy of the product has, or why it was refused.
#[derive(Clone, Default, PartialEq)]
pub struct Present {
    pub draft: Option<Rc<Draft>>,
    pub fault: Option<Phrase>,
}

impl Present {
    fn of(found: Option<Found>) -> Present {
        match found {
            Some(Ok((draft, json))) => {
                Present { fault: draft.fault(Some(&json)), draft: Some(draft.into()) }
            }
            Some(Err(fault)) => Present { draft: None, fault: Some(fault.told(None)) },
            None => Present::default(),
        }
    }
}

/// How the download of the whole site stands.
#[derive(Clone, Debug, PartialEq)]
pub enum Packing {
    Busy,
    Done,
    /// With the browser's words for the cause.
    Failed(String),
}

#[derive(Clone, Default, PartialEq)]
pub struct EditionForm {
    /// `None` until it has been read.
    pub present: Option<Present>,
    /// `None` until the form is opened.
    pub draft: Option<Rc<Draft>>,
    /// All our messages, once they have arrived.
    pub english: Option<Rc<str>>,
    /// The field for the language of a file of messages.
    pub code: String,
    /// The page that the preview shows, if not the home page.
    pub previewed: Option<Exhibit>,
    /// The last draft that had no fault, packed for a frame, and how many there have been.
    pub preview: Option<(Rc<str>, u32)>,
    /// The draft as it was when the single file was asked for. Typing may go on meanwhile.
    packing: Option<Rc<Draft>>,
    pub has_single_file_failed: bool,
    pub site: Option<Packing>,
    /// The host sends the wasm as it is.
    pub is_uncompressed: bool,
    /// The draft that has just been discarded, which can still be had back.
    pub discarded: Option<Rc<Draft>>,
    /// What this tab last stored or read.
    kept: Option<(Fields, Files)>,
    /// A form that was kept, while its files are on their way.
    restoring: Option<Fields>,
    tab: Option<u64>,
}

impl EditionForm {
    pub(in crate::model) fn open(
        &mut self,
        Context { storage, effects, device, .. }: &mut Context,
    ) {
        self.tab.get_or_insert_with(|| device.random() >> 11);
        (self.present, self.has_single_file_failed) = (None, false);
        if let Some(stored) = FORM.read(storage).filter(|stored| !self.has_kept(Some(stored))) {
            (self.restoring, self.draft) = (Some(stored), None);
            effects.push(Effect::LoadKeptFiles);
        }
        self.renew_preview();
        self.site.take_if(|site| *site != Packing::Busy);
        effects.push(Effect::LoadEdition);
        effects.push(Effect::CheckCompression);
    }

    /// The present edition, once it is known that no form takes its place.
    pub fn report(&self) -> Option<&Present> {
        self.present.as_ref().filter(|_| self.restoring.is_none())
    }

    fn found(&self) -> Option<&Rc<Draft>> {
        self.present.as_ref()?.draft.as_ref()
    }

    /// The edition to put into a download: the form's, or else the present one.
    pub fn for_download(&self) -> Option<&Rc<Draft>> {
        let draft = self.draft.as_ref().or(self.found())?;
        (!draft.is_empty() && draft.fault(None).is_none()).then_some(draft)
    }

    /// Not before the edition is known, nor while it has a fault: the site would lack it.
    pub fn can_pack_edition(&self) -> bool {
        let is_sound = |present: &Present| match &self.draft {
            Some(draft) => draft.fault(None).is_none(),
            None => present.fault.is_none(),
        };
        self.report().is_some_and(is_sound) && self.site != Some(Packing::Busy)
    }

    fn pack_site(&mut self, draft: Rc<Draft>, effects: &mut Effects) {
        let logo = draft.file.logo.trim();
        let is_logo_hosted =
            self.found().is_some_and(|own| own.files.get(logo) == draft.files.get(logo));
        self.site = Some(Packing::Busy);
        effects.push(Effect::PackSite { draft, is_logo_hosted });
    }

    pub(in crate::model) fn update(
        &mut self,
        action: EditionAction,
        storage: &mut Storage,
        effects: &mut Effects,
    ) {
        self.apply(action, effects);
        self.keep(storage, effects);
    }

    fn apply(&mut self, action: EditionAction, effects: &mut Effects) {
        match action {
            EditionAction::Found(found) => {
                self.present = Some(Present::of(found.map(|found| *found)));
                self.require_english(effects);
            }
            EditionAction::EnglishLoaded(source) => self.english = source.map(Rc::from),
            EditionAction::Begin => {
                let draft = self.draft.as_ref().or(self.found()).cloned();
                self.show(draft.unwrap_or_default(), effects)
            }
            EditionAction::KeptFilesLoaded(mut files) => {
                let Some(fields) = self.restoring.take() else { return };
                for path in fields.file.picture_paths() {
                    files.entry(path.into()).or_default();
                }
                self.kept = Some((fields.clone(), files.clone()));
                self.code = fields.code;
                self.show(Draft { file: fields.file, files }.into(), effects)
            }
            EditionAction::Discard => {
                self.discarded = self.draft.take().filter(|_| self.kept.is_some());
                (self.code, self.preview) = Default::default();
            }
            EditionAction::UndoDiscard => {
                self.discarded.take().into_iter().for_each(|draft| self.show(draft, effects))
            }
            EditionAction::Edit(edit) => self.change(effects).edit(edit),
            EditionAction::TypeCode(code) => self.code = code,
            EditionAction::AddMessages(upload) => {
                let code = std::mem::take(&mut self.code);
                self.change(effects).edit(Edit::AddMessages(code, upload));
            }
            EditionAction::Preview(page) => self.previewed = Some(page),
            EditionAction::Paused => self.renew_preview(),
            EditionAction::DownloadEnglish => {
                if let Some((draft, english)) = self.draft.as_ref().zip(self.english.as_ref()) {
                    effects.download("en.ftl", draft.for_translator(english))
                }
            }
            EditionAction::DownloadSingleFile => {
                self.packing = self.for_download().cloned();
                effects.push(Effect::LoadSingleFile);
            }
            EditionAction::DownloadSite if self.can_pack_edition() => {
                self.pack_site(self.for_download().cloned().unwrap_or_default(), effects)
            }
            EditionAction::DownloadPlainSite if self.site != Some(Packing::Busy) => {
                self.pack_site(Rc::default(), effects)
            }
            EditionAction::DownloadSite | EditionAction::DownloadPlainSite => {}
            EditionAction::SitePacked(result) => {
                self.site = Some(result.map_or_else(Packing::Failed, |()| Packing::Done))
            }
            EditionAction::Compressed(is_so) => self.is_uncompressed = !is_so,
            EditionAction::SingleFileLoaded(page) => {
                let page = page.and_then(|page| self.packing.as_ref()?.inside(&page));
                self.has_single_file_failed = page.is_none();
                page.into_iter().for_each(|page| effects.download(SINGLE_FILE, page));
            }
        }
    }

    fn show(&mut self, draft: Rc<Draft>, effects: &mut Effects) {
        (self.draft, self.discarded) = (Some(draft), None);
        self.renew_preview();
        self.require_english(effects);
    }

    /// What the form holds, unless the site already has just that.
    fn unpublished(&self) -> Option<(Fields, Files)> {
        let (draft, site) = (self.draft.as_ref()?, self.found().cloned().unwrap_or_default());
        let is_same = draft.file.write() == site.file.write() && draft.files == site.files;
        let fields = Fields { file: draft.file.clone(), code: self.code.clone(), tab: self.tab? };
        (!is_same || !self.code.is_empty()).then(|| (fields, draft.files.clone()))
    }

    fn has_kept(&self, fields: Option<&Fields>) -> bool {
        self.kept.as_ref().map(|(own, _)| own) == fields
    }

    fn keep(&mut self, storage: &mut Storage, effects: &mut Effects) {
        let now = self.unpublished();
        if now == self.kept || self.restoring.is_some() {
            return;
        }
        let [before, files] =
            [&self.kept, &now].map(|own| own.as_ref().map(|own| own.1.clone()).unwrap_or_default());
        // Another tab may have stored its own files meanwhile.
        if storage.is_on_device()
            && (files != before || !self.has_kept(FORM.read(storage).as_ref()))
        {
            effects.push(Effect::KeepFiles(files));
        }
        match &now {
            Some((fields, _)) => FORM.keep(storage, fields),
            None => FORM.discard(storage),
        }
        self.kept = now;
    }

    fn change(&mut self, effects: &mut Effects) -> &mut Draft {
        self.site.take_if(|site| *site == Packing::Done);
        effects.after(PAUSE, PAUSE_MILLISECONDS, EditionAction::Paused);
        Rc::make_mut(self.draft.get_or_insert_default())
    }

    /// A draft is checked against our messages, and a translator starts from them.
    fn require_english(&self, effects: &mut Effects) {
        if self.english.is_none() && (self.draft.is_some() || self.found().is_some()) {
            effects.push(Effect::LoadEnglish);
        }
    }

    fn renew_preview(&mut self) {
        if let Some(draft) = self.draft.as_ref().filter(|draft| draft.fault(None).is_none()) {
            let earlier = self.preview.take().map_or(0, |(_, count)| count);
            self.preview = Some((draft.packed().into(), earlier + 1));
        }
    }
}
