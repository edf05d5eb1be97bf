//! Hands each event to the popup or to the screen on top, and keeps the stack.

use crate::domain::live::Series;
use std::mem::{replace, take};
use std::rc::Rc;
use std::time::Duration;

use crossterm::event::{KeyCode, KeyEvent, KeyEventKind, KeyModifiers};
use ratatui::layout::{Position, Rect};

use super::context::Context;
use super::controls::held_enter::HeldEnter;
use super::event::{Effect, Event, Now, Remark};
use super::keys::{self, KeyHint};
use super::popup::{Closing, Content, Popup};
use super::screen::{Activity, Chosen, Input, Next, Screen};
use super::viewport::Viewport;
use crate::domain::live::News;
use crate::domain::racing::Race;
use crate::store::Fault;

const DOUBLE_CLICK: Duration = Duration::from_millis(400);

pub struct App<D> {
    /// The top of the stack.
    pub screen: Screen<D>,
    /// The screens beneath it, from the menu up. They get no input and no time.
    beneath: Vec<Screen<D>>,
    /// Takes every key and click while it is open, and time stands still beneath it.
    pub popup: Option<Popup>,
    pub context: Context<D>,
    /// Why nothing is being saved, as the screen last said it.
    pub fault: Option<Fault>,
    /// The hints that act as keys when they are clicked. It is empty until the present screen or popup is drawn.
    key_clicks: Vec<(Rect, KeyCode)>,
    held_enter: HeldEnter,
    /// Where and when a click led to another screen.
    leaving_click: Option<(Position, Duration)>,
}

impl<D> App<D> {
    /// The first screen is not sent `Input::Shown`, so that start-up does not wait for the records.
    pub fn new(context: Context<D>, first: Screen<D>, above: Vec<Screen<D>>) -> Self {
        let mut app = Self {
            screen: first,
            beneath: Vec::new(),
            popup: None,
            context,
            fault: None,
            key_clicks: Vec::new(),
            held_enter: HeldEnter::default(),
            leaving_click: None,
        };
        for screen in above {
            app.go(Next::Push(screen));
        }
        app.notice_fault();
        app
    }

    pub fn update(&mut self, event: Event, now: Now) -> Vec<Effect> {
        let earlier = replace(&mut self.context.now, now);
        // A live duel's clocks run beneath a popup too, and while the program is stopped.
        self.context.play_live(|series| series.tick(now.time));
        // Timers advance first, which may change the screen that gets the event.
        if !matches!(event, Event::Continued) {
            self.pass_time(now.elapsed.saturating_sub(earlier.elapsed));
        }
        match (event, &mut self.popup) {
            (Event::Key(key), _) => self.press(key),
            (Event::Click(position), _) => self.click(position),
            (Event::Wheel(step), Some(popup)) => popup.scroll.step(step, self.context.viewport),
            (Event::Wheel(step), None) => _ = self.send(Input::Wheel(step)),
            (Event::Paste(text), Some(popup)) => popup.paste(&text, &mut self.context),
            (Event::Paste(text), None) => _ = self.send(Input::Paste(text)),
            (Event::Remark(remark), _) => self.context.remark = Some(remark),
            (Event::Answered(task, answer), _) if self.screen.activity().solver.as_ref() == Some(&task) => {
                self.send(Input::Answer(answer));
            }
            (Event::Copied(copied), Some(popup)) => popup.report_copy(copied),
            (Event::Live(news), _) => self.hear(news),
            (Event::Filming(percent), Some(popup)) => popup.report_filming(percent),
            (Event::Pictured(picture), _) => {
                self.set_popup(None);
                self.context.save_picture(&picture);
            }
            (Event::Tick | Event::Continued | Event::Answered(..) | Event::Copied(_) | Event::Filming(_), _) => {}
        }
        // The screens of a live duel catch up with it on each tick.
        if self.context.series.is_some() {
            self.pass_time(Duration::ZERO);
        }
        self.notice_fault();
        take(&mut self.context.effects)
    }

    /// Saves what is staged. Gives whether that changed what the screen has to say about saving.
    pub fn save(&mut self) -> bool {
        self.context.store.flush();
        self.notice_fault()
    }

    /// Takes note of where the latest frame put the key hints, and how much of a list it showed.
    pub fn laid_out(&mut self, key_clicks: Vec<(Rect, KeyCode)>, viewport: Option<Viewport>) {
        self.key_clicks = key_clicks;
        self.context.viewport = viewport;
    }

    pub fn activity(&self) -> Activity {
        let of_screen = self.screen.activity();
        let activity = match &self.popup {
            Some(popup) => Activity {
                is_typing: popup.is_typing(),
                solver: of_screen.solver,
                ..Activity::IDLE
            },
            None => of_screen,
        };
        let for_series = self.context.series().and_then(Series::wake_in);
        Activity {
            wake_in: activity.wake_in.into_iter().chain(for_series).min(),
            ..activity
        }
    }

    /// The race that the loop should be filming.
    pub fn film_wanted(&self) -> Option<&Rc<Race>> {
        match &self.popup.as_ref()?.content {
            Content::Filming { race, .. } => Some(race),
            Content::Help | Content::Share { .. } | Content::Confirmation(_) => None,
        }
    }

    /// The mouse is left to the terminal while there is text to select.
    pub fn wants_mouse(&self) -> bool {
        self.context.uses_mouse() && !self.is_sharing()
    }

    /// The keys of the screen, whether or not a popup covers it.
    pub fn screen_hints(&self) -> Vec<KeyHint> {
        let mut hints = self.screen.hints();
        hints.push(keys::help(self.screen.activity().is_typing).hint());
        hints
    }

    /// The keys that work now.
    pub fn hints(&self) -> Vec<KeyHint> {
        match &self.popup {
            Some(popup) => popup.hints(),
            None => self.screen_hints(),
        }
    }

    /// Whether the key would do something other than be typed.
    pub fn is_shortcut(&self, key: KeyEvent) -> bool {
        let is_typing = self.activity().is_typing;
        self.hints().iter().any(|hint| hint.is_for(key, is_typing))
    }

    #[cfg(test)]
    pub fn key_clicks(&self) -> &[(Rect, KeyCode)] {
        &self.key_clicks
    }

    fn hear(&mut self, news: News) {
        // The friend has come, so the code that was being passed on has done its work.
        if matches!(news, News::Joined { .. }) && self.is_sharing() {
            self.set_popup(None);
        }
        self.context.play_live(|series| series.hear(news));
    }

    fn is_sharing(&self) -> bool {
        let content = self.popup.as_ref().map(|popup| &popup.content);
        matches!(content, Some(Content::Share { .. }))
    }

    fn pass_time(&mut self, time: Duration) {
        // An Enter that was meant to skip the last moment of a race must not start another.
        if self.popup.is_none() && self.send(Input::Tick(time)) {
            self.ignore_held_enter();
        }
    }

    fn press(&mut self, key: KeyEvent) {
        if key.kind == KeyEventKind::Release {
            return;
        }
        match keys::control_letter(key) {
            Some('c') => return self.context.effects.push(Effect::Quit),
            Some('z') if !key.modifiers.contains(KeyModifiers::ALT) => {
                return self.context.effects.push(Effect::Suspend);
            }
            Some(_) | None => {}
        }
        if self.held_enter.swallows(key, self.context.now.elapsed) {
            return;
        }
        // The warning about saving is given once, so typing ahead must not wipe it before it is read.
        let is_deliberate = matches!(key.code, KeyCode::Esc | KeyCode::Enter);
        self.context
            .remark
            .take_if(|remark| is_deliberate || *remark != Remark::NotSaving);

        let has_moved = if let Some(popup) = &mut self.popup {
            popup
                .press(key, &self.context)
                .is_some_and(|closing| self.close_popup(closing))
        } else if keys::help(self.screen.activity().is_typing).hint().is_for(key, false) {
            self.set_popup(Some(Content::Help));
            false
        } else {
            self.send(Input::Key(key))
        };
        if has_moved && key.code == KeyCode::Enter {
            self.ignore_held_enter();
        }
    }

    fn click(&mut self, position: Position) {
        let now = self.context.now.elapsed;
        // What is under the pointer now is not what a double click was aimed at.
        let is_second_click = self
            .leaving_click
            .is_some_and(|(at, when)| at == position && now < when + DOUBLE_CLICK);
        if is_second_click || !self.is_drawn() {
            return;
        }
        if let Some(&(_, key)) = self.key_clicks.iter().rfind(|(area, _)| area.contains(position)) {
            self.press(key.into());
        } else if self.popup.is_none() && self.screen.is_clickable_at(position) {
            self.context.remark = None;
            self.send(Input::Action(Chosen::Click(position)));
        }
        self.leaving_click = (!self.is_drawn()).then_some((position, now));
    }

    /// Every frame has a key bar, so there are key hints once the present screen or popup has been drawn.
    fn is_drawn(&self) -> bool {
        !self.key_clicks.is_empty()
    }

    fn ignore_held_enter(&mut self) {
        if self.activity().ignores_held_enter {
            self.held_enter.begin(self.context.now.elapsed);
        }
    }

    /// Gives whether that led to another screen or a popup.
    fn send(&mut self, input: Input<Chosen>) -> bool {
        let next = self.screen.receive(input, &mut self.context);
        next.map(|next| self.go(next)).is_some()
    }

    fn go(&mut self, next: Next<(), D>) {
        match next {
            Next::Push(screen) => self.beneath.push(replace(&mut self.screen, screen)),
            Next::Replace(screen) => replace(&mut self.screen, screen).leave(&mut self.context.drafts),
            Next::Pop => match self.beneath.pop() {
                Some(screen) => replace(&mut self.screen, screen).leave(&mut self.context.drafts),
                None => return self.context.effects.push(Effect::Quit),
            },
            Next::PopTwice => {
                if let Some(skipped) = self.beneath.pop() {
                    skipped.leave(&mut self.context.drafts);
                }
                return self.go(Next::Pop);
            }
            Next::Confirm(confirmation, ()) => return self.set_popup(Some(Content::Confirmation(confirmation))),
            Next::Share(share) => {
                self.context.effects.push(Effect::Share(share.text.clone()));
                return self.set_popup(Some(Content::Share { share, copied: None }));
            }
            Next::Card(subject) => return self.context.effects.push(Effect::MakeCard(subject)),
            Next::Film(race) => return self.set_popup(Some(Content::Filming { race, percent: 0 })),
        }
        self.set_popup(None);
        self.send(Input::Shown);
    }

    fn set_popup(&mut self, content: Option<Content>) {
        self.popup = content.map(Popup::new);
        self.laid_out(Vec::new(), None);
    }

    /// Gives whether that led to another screen.
    fn close_popup(&mut self, closing: Closing) -> bool {
        let content = self.popup.take().map(|popup| popup.content);
        self.set_popup(None);
        match (closing, content) {
            (Closing::Confirmed, _) => self.send(Input::Action(Chosen::Yes)),
            (Closing::SavingNames, Some(Content::Share { share, .. })) => {
                self.go(Next::Share(self.context.save_list(share)));
                false
            }
            (Closing::Dismissed | Closing::SavingNames, _) => false,
        }
    }

    /// Warns once when saving stops working. Gives whether anything changed.
    fn notice_fault(&mut self) -> bool {
        let fault = self.context.store.fault();
        if self.fault.as_ref() == fault {
            return false;
        }
        let remark = &mut self.context.remark;
        if fault.is_none() {
            remark.take_if(|remark| *remark == Remark::NotSaving);
        } else if self.fault.is_none() && !matches!(remark, Some(Remark::NotEdited(_) | Remark::Failed(_))) {
            *remark = Some(Remark::NotSaving);
        }
        self.fault = fault.cloned();
        true
    }
}
