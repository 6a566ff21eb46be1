//! Texts kept by key: on the device where it allows, and otherwise in memory.

use std::collections::BTreeMap;
use std::rc::Rc;

use crate::model::Device;

/// A text that the device would not take.
struct Unwritten {
    text: String,
    /// What the device held then. If that changes, another tab has written, and both must be kept.
    over: Option<String>,
}

pub struct Storage {
    pub(super) device: Rc<dyn Device>,
    /// `false` for a kiosk or a preview, which must neither see nor erase what the device has stored.
    is_on_device: bool,
    memory: BTreeMap<String, Unwritten>,
}

impl Storage {
    pub(in crate::model) fn on(device: Rc<dyn Device>) -> Storage {
        Storage { device, is_on_device: true, memory: BTreeMap::new() }
    }

    pub(in crate::model) fn in_memory(device: Rc<dyn Device>) -> Storage {
        Storage { is_on_device: false, ..Storage::on(device) }
    }

    pub(in crate::model) fn is_on_device(&self) -> bool {
        self.is_on_device
    }

    fn disk(&self) -> Option<&dyn Device> {
        self.is_on_device.then_some(&*self.device)
    }

    /// Whether something will be lost when the page closes that should have been kept.
    /// A learning platform keeps its pupil's work itself, and its page says how that goes.
    pub fn is_failing(&self) -> bool {
        self.is_on_device && !self.memory.is_empty() && self.device.enrolment().is_none()
    }

    /// Whether the device has refused this text.
    pub(super) fn is_refused(&self, key: &str) -> bool {
        self.is_on_device && self.memory.contains_key(key)
    }

    pub fn get(&self, key: &str) -> Option<String> {
        self.memory.get(key).map(|own| own.text.clone()).or_else(|| self.disk()?.read(key))
    }

    pub fn set(&mut self, key: &str, text: &str) {
        self.memory.remove(key);
        if !self.disk().is_some_and(|device| device.write(key, text)) {
            let over = self.disk().and_then(|device| device.read(key));
            self.memory.insert(key.into(), Unwritten { text: text.into(), over });
        }
    }

    pub fn remove(&mut self, key: &str) {
        self.memory.remove(key);
        self.disk().into_iter().for_each(|device| device.erase(key));
    }

    /// Offers the device again whatever it would not take. What another tab has overtaken is handed back instead.
    pub(super) fn retry(&mut self) -> Vec<(String, String)> {
        let mut overtaken = Vec::new();
        if self.is_on_device {
            self.memory.retain(|key, Unwritten { text, over }| {
                if self.device.read(key) != *over {
                    overtaken.push((key.clone(), std::mem::take(text)));
                    return false;
                }
                !self.device.write(key, text)
            });
        }
        overtaken
    }

    /// The keys that begin so, each with its text.
    pub(super) fn under(&self, prefix: &str) -> impl Iterator<Item = (String, String)> {
        let keys = self.keys().into_iter().filter(move |key| key.starts_with(prefix));
        keys.filter_map(|key| self.get(&key).map(|text| (key, text)))
    }

    pub(super) fn keys(&self) -> Vec<String> {
        let mut keys = self.disk().map(|device| device.keys()).unwrap_or_default();
        keys.retain(|key| !self.memory.contains_key(key));
        keys.extend(self.memory.keys().cloned());
        keys
    }
}
