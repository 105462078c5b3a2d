//! Paces input, so that keys typed ahead land where the user meant them to.

use std::collections::VecDeque;

use egui::{Event, Key};

/// A click or a command can open something and move the focus, which takes this many frames.
const SETTLING_FRAMES: u8 = 3;

#[derive(Default)]
pub(super) struct InputQueue {
    held: VecDeque<Event>,
    frames_to_wait: u8,
}

fn may_move_focus(event: &Event) -> bool {
    match event {
        Event::Key { key, pressed: true, modifiers, .. } => {
            modifiers.command
                || modifiers.alt
                || matches!(key, Key::Enter | Key::Tab | Key::Escape | Key::F2 | Key::F8 | Key::F12)
        }
        Event::PointerButton { pressed, .. } => !pressed,
        _ => false,
    }
}

fn is_text(event: &Event) -> bool {
    matches!(event, Event::Text(_) | Event::Paste(_))
}

impl InputQueue {
    pub(super) fn is_empty(&self) -> bool {
        self.held.is_empty() && self.frames_to_wait == 0
    }

    /// Leaves in `events` those that this frame should see.
    pub(super) fn pace(&mut self, events: &mut Vec<Event>, is_working: bool) {
        self.held.extend(events.drain(..));
        if is_working {
            self.frames_to_wait = self.frames_to_wait.max(1);
            return;
        }
        if self.frames_to_wait > 0 {
            self.frames_to_wait -= 1;
            return;
        }
        while let Some(event) = self.held.pop_front() {
            if !may_move_focus(&event) {
                events.push(event);
                continue;
            }
            if events.iter().any(is_text) {
                // Typed text goes in a frame before the key that ends it.
                self.held.push_front(event);
            } else {
                events.push(event);
                self.frames_to_wait = SETTLING_FRAMES;
            }
            break;
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn text_typed_after_enter_waits_and_nothing_is_lost() {
        let enter = Event::Key {
            key: Key::Enter,
            physical_key: None,
            pressed: true,
            repeat: false,
            modifiers: Default::default(),
        };
        let a = Event::Text("a".into());
        let b = Event::Text("b".into());
        let mut queue = InputQueue::default();
        let mut typed = vec![a.clone(), enter.clone(), b.clone()];
        let frames = [(); 6].map(|()| {
            queue.pace(&mut typed, false);
            std::mem::take(&mut typed)
        });
        assert_eq!(frames, [vec![a], vec![enter], vec![], vec![], vec![], vec![b]]);
    }
}
