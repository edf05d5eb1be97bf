//! The menu.

mod news;
#[cfg(test)]
pub mod scenes;
mod standing;
mod title_scene;
mod view;
mod words;

use std::time::Duration;

use crossterm::event::KeyCode::{self, Char, Down, F, Left, Right, Up};

use crate::app::keys::{self, Arrow, Binding, Direction};
use crate::app::{Activity, Input, ScreenState};
use crate::screens::baseball::play::Play;
use crate::screens::daily::Daily;
use crate::screens::draw::form::DrawForm;
use crate::screens::draw::prizes::PrizeSummary;
use crate::screens::duel::form::DuelForm;
use crate::screens::puzzles::choice::PuzzleChoice;
use crate::screens::racing::form::RaceForm;
use crate::screens::records::Records;
use crate::screens::settings::SettingsScreen;
use crate::screens::solver::clues::Solver;
use crate::screens::{Context, Drafts, Next, Screen};
use crate::text::Lang;
use news::News;

pub const USUAL_KEYS: [&[KeyCode]; 2] = [&[Char('a'), F(2)], &[Char('b'), F(3)]];
pub const PRIZES_KEYS: &[KeyCode] = &[Char('p'), F(7)];

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Entry {
    #[default]
    Baseball,
    Records,
    Racing,
    Daily,
    Puzzles,
    Duel,
    Solver,
    Draw,
    Settings,
}

impl Entry {
    /// In reading order, which gives each its digit key. The first row is what the program is about.
    pub const ALL: [Self; 9] = [
        Self::Baseball,
        Self::Records,
        Self::Racing,
        Self::Daily,
        Self::Puzzles,
        Self::Duel,
        Self::Solver,
        Self::Draw,
        Self::Settings,
    ];
    pub const COLUMNS: usize = 3;

    pub fn name(self, lang: Lang) -> &'static str {
        match self {
            Self::Baseball => lang.baseball(),
            Self::Records => lang.records(),
            Self::Racing => lang.racing(),
            Self::Daily => lang.dailies(),
            Self::Puzzles => lang.puzzles(),
            Self::Duel => lang.duel(),
            Self::Solver => lang.solver(),
            Self::Draw => lang.draw(),
            Self::Settings => lang.settings(),
        }
    }

    fn open(self, context: &mut Context) -> Screen {
        match self {
            Self::Baseball => Play::current(context.menu_rules(), context).into(),
            Self::Records => Records::new(context).into(),
            Self::Racing => RaceForm::open(context).into(),
            Self::Daily => Daily::open(context).into(),
            Self::Puzzles => PuzzleChoice::open(context).into(),
            Self::Duel => DuelForm::open(context).into(),
            Self::Solver => Solver::open(context).into(),
            Self::Draw => DrawForm::open_from_menu(context).into(),
            Self::Settings => SettingsScreen::default().into(),
        }
    }

    /// Every arrow goes round, and a row or a column leads on into the next.
    fn beside(self, arrow: Arrow, columns: usize) -> Self {
        let down_column = |first| Self::ALL.into_iter().skip(first).step_by(columns);
        let by_columns: Vec<Self> = (0..columns).flat_map(down_column).collect();
        match arrow {
            Arrow::Up => Direction::Backward.among(&by_columns, self),
            Arrow::Down => Direction::Forward.among(&by_columns, self),
            Arrow::Left => Direction::Backward.among(&Self::ALL, self),
            Arrow::Right => Direction::Forward.among(&Self::ALL, self),
        }
    }
}

#[derive(Default)]
pub struct Menu {
    pub selected: Entry,
    /// It is read just after the first frame, so that start-up does not wait for it.
    pub news: Option<News>,
}

#[derive(Clone, Copy)]
pub enum Action {
    Move(Arrow),
    Open(Entry),
    OpenByKey(u8),
    /// The form, set like that one of the usual draws.
    Usual(usize),
    Prizes(i64),
    Quit,
}

impl ScreenState for Menu {
    type Action = Action;
    type Drafts = Drafts;

    fn bindings(&self) -> Vec<Binding<Action>> {
        let mut bindings = vec![
            Binding::new(Lang::choose)
                .on(&[Left], Action::Move(Arrow::Left))
                .on(&[Up, Char('k')], Action::Move(Arrow::Up))
                .on(&[Down, Char('j')], Action::Move(Arrow::Down))
                .on(&[Right], Action::Move(Arrow::Right)),
            keys::enter(Lang::open, Action::Open(self.selected)),
            Binding::new(Lang::quit).on(&[Char('q'), Char('0')], Action::Quit),
            Binding::new(Lang::open).on_digits(Action::OpenByKey).quietly(),
        ];
        let Some(news) = &self.news else { return bindings };
        let usual = USUAL_KEYS.into_iter().take(news.draws.len()).enumerate();
        if !news.draws.is_empty() {
            bindings.push(
                usual.fold(Binding::new(Lang::usual_draws).quietly(), |binding, (index, keys)| {
                    binding.on(keys, Action::Usual(index))
                }),
            );
        }
        bindings.extend(
            news.prizes
                .map(|(id, _)| Binding::new(Lang::prizes).on(PRIZES_KEYS, Action::Prizes(id)).quietly()),
        );
        bindings
    }

    fn activity(&self) -> Activity {
        Activity {
            wake_in: self
                .news
                .as_ref()
                .map_or(Some(Duration::from_millis(1)), News::outdated_in),
            ..Activity::IDLE
        }
    }

    fn update(&mut self, input: Input<Action>, context: &mut Context) -> Option<Next<Action>> {
        match (input, &mut self.news) {
            (Input::Action(action), _) => return self.act(action, context),
            (Input::Wheel(step), _) => self.selected = step.turn().among(&Entry::ALL, self.selected),
            (Input::Tick(_), Some(news)) => news.dailies.as_mut()?.keep_time(context.now),
            (Input::Shown | Input::Tick(_), _) => self.news = Some(News::read(context)),
            (Input::Key(_) | Input::Paste(_) | Input::Answer(_), _) => {}
        }
        None
    }
}

impl Menu {
    fn act(&mut self, action: Action, context: &mut Context) -> Option<Next<Action>> {
        match action {
            Action::Move(arrow) => {
                let columns = context.viewport.map_or(Entry::COLUMNS, |shown| shown.columns);
                self.selected = self.selected.beside(arrow, columns);
                None
            }
            Action::Open(entry) => {
                self.selected = entry;
                Some(Next::Push(entry.open(context)))
            }
            Action::OpenByKey(key) => {
                let entry = *Entry::ALL.get(usize::from(key).checked_sub(1)?)?;
                self.act(Action::Open(entry), context)
            }
            Action::Usual(index) => Some(Next::Push(DrawForm::like(
                &self.news.as_ref()?.draws.get(index)?.setup,
                context,
            ))),
            Action::Prizes(id) => Some(Next::Push(PrizeSummary::new(id).into())),
            Action::Quit => Some(Next::Pop),
        }
    }
}
