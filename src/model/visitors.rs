//! A gallery screen's visitors, as they come and go.

use super::counting::Counter;
use super::history::History;
use super::kiosk::Kiosk;
use super::opening::Wanted;
use super::saved::Storage;
use super::{Effect, KioskAction, Model, Phase};

impl Model {
    pub(super) fn update_kiosk(&mut self, action: KioskAction) {
        let Some(kiosk) = &mut self.kiosk else { return };
        match action {
            KioskAction::Touched if kiosk.is_showing => {}
            KioskAction::Touched => {
                kiosk.touch();
                self.counter
                    .iter_mut()
                    .for_each(|own| own.touch(Some(&self.page), self.cx.settings.language));
            }
            KioskAction::VisitorArrived => {
                self.welcome_visitor();
                self.counter.iter_mut().for_each(|own| own.touch(None, self.cx.settings.language));
            }
            KioskAction::Tick => {
                let show = kiosk.tick(&self.cx.settings);
                if kiosk.phase() == Phase::Attract && self.update_ready {
                    self.cx.effects.push(Effect::Update);
                }
                if let Some(show) = show {
                    self.forget_visitor();
                    self.show_route(show, Wanted::New);
                }
            }
        }
    }

    pub(super) fn welcome_visitor(&mut self) {
        let Some(start) = self.kiosk.as_mut().map(Kiosk::welcome) else { return };
        self.forget_visitor();
        self.show(start, Wanted::Resumed);
        self.arrived(false);
    }

    fn forget_visitor(&mut self) {
        self.counter.iter_mut().for_each(Counter::end_visit);
        self.page.leave(&mut self.cx);
        self.cx.storage = Storage::in_memory(self.cx.device.clone());
        self.memory.forget_visitor();
        self.history = History::default();
        self.choices.clear();
        if let Some(start) = self.kiosk.as_ref().map(|kiosk| kiosk.start.common.clone()) {
            self.read_settings(&start);
        }
    }
}
