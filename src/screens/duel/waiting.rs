//! What the lobby and the game both offer while a live rival keeps the player waiting, and how either is left.

use crate::domain::live::HostOrJoin;
use crossterm::event::KeyCode::{Char, F};

use super::live_form::LiveForm;
use crate::app::confirmation::Confirmation;
use crate::app::keys::Binding;
use crate::domain::live::{LinkState, Seat, Series, Trouble, Wait};
use crate::screens::{Context, Next};
use crate::text::Lang;

#[derive(Clone, Copy)]
pub enum WaitAction {
    Claim,
    /// A guest enters the code of a host who has moved.
    EnterCode,
}

pub fn bindings(link: &LinkState, seat: Seat) -> Vec<Binding<WaitAction>> {
    let mut bindings = Vec::new();
    if let Some(wait) = link.wait.filter(|wait| wait.is_worth_telling()) {
        // Before its time the key does nothing, which is better than being taken for a typing error.
        let claim = Binding::new(Lang::claim_the_win).on(&[Char('c'), F(5)], WaitAction::Claim);
        bindings.push(if wait.allows_a_claim() { claim } else { claim.quietly() });
    }
    if seat == Seat::Guest && link.wait.is_some() && !link.is_connected {
        bindings.push(Binding::new(Lang::new_code).on(&[Char('n'), F(4)], WaitAction::EnterCode));
    }
    bindings
}

pub fn act<Action>(action: WaitAction, context: &mut Context) -> Option<Next<Action>> {
    match action {
        WaitAction::Claim => context.play_live(Series::claim),
        WaitAction::EnterCode => {
            let rules = context.series()?.rules;
            return Some(Next::Push(LiveForm::open(Seat::Guest, rules, context).into()));
        }
    }
    None
}

pub fn countdown(lang: Lang, link: &LinkState, rival: &str) -> Option<String> {
    let wait = link.wait.filter(|wait| wait.is_worth_telling())?;
    Some(lang.wait(wait, rival, lang.claim_by_key()))
}

/// What is wrong with the link, and how long is left.
pub fn news(lang: Lang, link: &LinkState, rival: &str) -> Option<String> {
    let mut sentences: Vec<String> = lang
        .link_trouble(link, Some(rival))
        .into_iter()
        .chain(countdown(lang, link, rival))
        .collect();
    // Nothing must follow a code that is to be read out.
    if matches!(link.trouble, Some(Trouble::Moved(_))) {
        sentences.reverse();
    }
    (!sentences.is_empty()).then(|| sentences.join(" "))
}

/// Says what it costs to leave the open game, if there is one.
pub fn cost_of_leaving(context: &Context) -> Option<Confirmation> {
    let (lang, series) = (context.lang, context.series().filter(|series| series.game.is_open())?);
    Some(Confirmation::new(if !series.game.is_under_way() {
        lang.leave_unchecked_question()
    } else if series.link.wait.is_some_and(Wait::allows_a_claim) {
        lang.leave_unclaimed_question()
    } else {
        lang.leave_question()
    }))
}

/// Says what becomes of an interrupted duel if that wish is met, where there is one.
pub fn cost_of_a_new_duel(wish: &HostOrJoin, context: &mut Context) -> Option<Confirmation> {
    let result = context.left_series(wish.seat())?.result_if_ousted_by(wish)?;
    Some(Confirmation::new(format!(
        "{} {}",
        context.lang.ousted(&result),
        context.lang.go_ahead()
    )))
}
