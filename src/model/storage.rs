//! Texts kept by key: on the device where it allows, and otherwise in memory.

use std::rc::Rc;

use super::Device;

/// When a browser clears what a page has stored, unasked.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Eviction {
    /// Only when the disk is nearly full.
    Rare,
    /// Safari, after seven days without a visit.
    AfterAWeek,
    /// Safari, in a frame on another site.
    OnQuitting,
}

pub struct Storage {
    /// A kiosk or a preview has none, so it can neither see nor erase what was stored outside it.
    device: Option<Rc<dyn Device>>,
    /// What the device would not take.
    memory: Vec<(String, String)>,
}

impl Storage {
    pub(super) fn on(device: Rc<dyn Device>) -> Storage {
        Storage { device: Some(device), memory: Vec::new() }
    }

    pub(super) fn in_memory() -> Storage {
        Storage { device: None, memory: Vec::new() }
    }

    pub(super) fn is_on_device(&self) -> bool {
        self.device.is_some()
    }

    /// Whether something will be lost when the page closes that should have been kept.
    pub fn is_failing(&self) -> bool {
        self.is_on_device() && !self.memory.is_empty()
    }

    pub fn get(&self, key: &str) -> Option<String> {
        let kept = self.memory.iter().find(|(known, _)| known == key);
        kept.map(|(_, text)| text.clone()).or_else(|| self.device.as_ref()?.read(key))
    }

    pub fn set(&mut self, key: &str, text: &str) {
        self.memory.retain(|(known, _)| known != key);
        if !self.device.as_ref().is_some_and(|device| device.write(key, text)) {
            self.memory.push((key.into(), text.into()));
        }
    }

    pub fn remove(&mut self, key: &str) {
        self.memory.retain(|(known, _)| known != key);
        self.device.iter().for_each(|device| device.erase(key));
    }

    /// Offers the device again whatever it would not take.
    pub(super) fn catch_up(&mut self) {
        if let Some(device) = &self.device {
            self.memory.retain(|(key, text)| !device.write(key, text));
        }
    }

    pub(super) fn keys(&self) -> Vec<String> {
        let mut keys = self.device.as_ref().map(|device| device.keys()).unwrap_or_default();
        keys.retain(|key| self.memory.iter().all(|(known, _)| known != key));
        keys.extend(self.memory.iter().map(|(key, _)| key.clone()));
        keys
    }
}
