//! Forms and games that were left half done, so that Esc loses nothing.

use std::collections::HashMap;

use jiff::civil::Date;

use super::baseball::play::Play;
use super::draw::form::DrawForm;
use super::draw::preview::ListPreview;
use super::duel::form::DuelForm;
use super::duel::live_form::LiveForm;
use super::duel::play::DuelPlay;
use super::duel::seats::Seats;
use super::duel::secret::HideSecret;
use super::racing::form::RaceForm;
use super::solver::clues::Solver;

#[derive(Default)]
pub struct Drafts {
    /// One for the date of each daily number, and one for all other games.
    pub games: HashMap<Option<Date>, Play>,
    pub solver: Option<Solver>,
    pub duel_form: Option<DuelForm>,
    pub seats: Option<Seats>,
    pub secret: Option<HideSecret>,
    pub duel: Option<DuelPlay>,
    pub host_form: Option<LiveForm>,
    pub guest_form: Option<LiveForm>,
    pub race_form: Option<RaceForm>,
    pub draw_form: Option<DrawForm>,
    /// The form with the list of an earlier draw.
    pub usual_draw_form: Option<DrawForm>,
    pub preview: Option<ListPreview>,
}
