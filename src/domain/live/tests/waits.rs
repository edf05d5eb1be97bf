//! Every game gets a result, whoever goes away.

use DuelOutcome::{GaveUp, Unfinished, Won};

use super::*;

const HOST: usize = 0;
const GUEST: usize = 1;

/// Lets time pass, with a tick whenever the series asks for one.
pub fn pass(series: &mut Series, seconds: i64) {
    let end = series.now() + SignedDuration::from_secs(seconds);
    while series.now() < end {
        series.tick(series.wake_in().map_or(end, |sleep| end.min(series.now() + sleep)));
    }
}

impl Pair {
    /// It is the guest's turn.
    fn playing() -> Self {
        let mut pair = Self::hiding(["472", "985"]);
        pair.play("123");
        pair
    }

    fn pass(&mut self, seconds: i64) -> &mut Self {
        self.0.iter_mut().for_each(|machine| pass(&mut machine.series, seconds));
        self.settle();
        self
    }

    fn cut(&mut self) -> &mut Self {
        self.0
            .iter_mut()
            .for_each(|machine| machine.series.hear(News::Trouble(Trouble::Dropped)));
        self
    }

    /// That side's program ends, and is started again after so long.
    fn go_away(&mut self, side: usize, seconds: i64) -> &mut Self {
        self.0[side].series.leave();
        self.settle();
        let other = &mut self.0[1 - side].series;
        other.hear(News::Trouble(Trouble::Dropped));
        pass(other, seconds);
        let (now, machine) = (other.now(), &mut self.0[side]);
        machine.series = Series::restore(machine.series.seat, &machine.setting, now, Chance::named(&[])).unwrap();
        machine.series.connect();
        machine.series.take_orders();
        self
    }

    fn claim(&mut self, side: usize) -> &mut Self {
        self.0[side].series.claim();
        self.settle();
        self
    }

    fn mend(&mut self) -> &mut Self {
        self.cut_and_mend();
        self.settle();
        self
    }

    fn wait_of(&self, side: usize) -> Option<(Awaited, u32)> {
        let wait = self.0[side].series.link.wait.filter(|wait| wait.is_worth_telling())?;
        Some((wait.awaited, wait.seconds_left()))
    }

    fn results(&self) -> [(DuelOutcome, Option<Foul>); 2] {
        self.0
            .each_ref()
            .map(|machine| (machine.records[0].outcome(), machine.records[0].foul))
    }
}

const OPEN: (DuelOutcome, Option<Foul>) = (Unfinished, None);
const CLAIMED: (DuelOutcome, Option<Foul>) = (Won, Some(Foul::Left));
const FORFEITED: (DuelOutcome, Option<Foul>) = (GaveUp, None);

#[test]
fn a_win_can_be_claimed_after_a_minute_and_the_leaver_learns_of_it() {
    let mut pair = Pair::playing();
    assert_eq!(pair.go_away(GUEST, 59).claim(HOST).results(), [OPEN; 2]);
    assert_eq!(pair.wait_of(HOST), Some((Awaited::TheirReturn, 1)));
    assert_eq!(pair.pass(1).claim(HOST).results(), [CLAIMED, OPEN]);
    assert_eq!(pair.mend().results(), [CLAIMED, FORFEITED]);
    assert_eq!(pair.0[GUEST].series.link.trouble, Some(Trouble::Claimed));
}

#[test]
fn a_game_goes_on_until_it_is_claimed() {
    let mut pair = Pair::playing();
    assert_eq!(pair.go_away(GUEST, 600).mend().claim(HOST).results(), [OPEN; 2]);
    assert_eq!(pair.wait_of(GUEST), Some((Awaited::OurMove, 60)));
    assert_eq!(
        pair.play("456 985 789").results(),
        [(Won, None), (DuelOutcome::Lost, None)]
    );
}

#[test]
fn whoever_went_first_cannot_come_back_and_claim() {
    let mut pair = Pair::playing();
    assert_eq!(pair.go_away(GUEST, 90).pass(120).claim(GUEST).results(), [OPEN; 2]);
    assert_eq!(pair.pass(15 * 60).results(), [CLAIMED, FORFEITED]);
    assert!(
        pair.0
            .iter()
            .all(|machine| machine.series.link.has_ended && machine.setting.is_empty())
    );
}

#[test]
fn looking_in_for_a_moment_does_not_change_who_went_first() {
    let mut pair = Pair::playing();
    assert_eq!(
        pair.go_away(GUEST, 5).go_away(GUEST, 90).claim(GUEST).results(),
        [OPEN; 2]
    );
}

#[test]
fn whoever_hides_a_number_and_falls_asleep_believes_the_claim() {
    let mut pair = Pair::meet();
    pair.0[GUEST].series.hide(Some(code("985")));
    pair.settle();
    let [host, guest] = &mut pair.0;
    host.series.hear(News::Trouble(Trouble::Dropped));
    host.series.hide(Some(code("472")));
    pass(&mut host.series, 120);
    guest.series.tick(host.series.now());
    guest.series.take_orders();
    assert_eq!(pair.claim(HOST).mend().results(), [CLAIMED, FORFEITED]);
}

#[test]
fn thinking_before_a_crash_is_not_time_away() {
    let mut pair = Pair::playing();
    let guest = &pair.pass(100).0[GUEST];
    let mut restarted = Series::restore(Seat::Guest, &guest.setting, guest.series.now(), Chance::named(&[])).unwrap();
    restarted.connect();
    assert_eq!(restarted.link.wait.unwrap().awaited, Awaited::TheirReturn);
}

#[test]
fn a_program_that_was_stopped_has_been_away() {
    let mut pair = Pair::playing();
    pair.0[HOST].series.tick(NOW + SignedDuration::from_mins(20));
    assert_eq!(pair.wait_of(HOST), Some((Awaited::TheirPardon, 15 * 60)));
}

#[test]
fn both_may_claim_when_the_link_fails_and_each_keeps_their_record() {
    let mut pair = Pair::playing();
    assert_eq!(pair.cut().pass(20).mend().pass(60).claim(HOST).results(), [OPEN; 2]);
    assert_eq!(
        pair.cut().pass(60).claim(HOST).claim(GUEST).mend().results(),
        [CLAIMED; 2]
    );

    let mut pair = Pair::playing();
    assert_eq!(pair.cut().pass(60).claim(HOST).mend().results(), [CLAIMED; 2]);
    assert_eq!(pair.0[GUEST].series.link.trouble, Some(Trouble::BothWon));
}

#[test]
fn a_rival_who_does_not_move_is_warned_and_then_loses() {
    let mut pair = Pair::playing();
    assert_eq!(pair.pass(239).wait_of(GUEST), None);
    assert_eq!(pair.pass(1).wait_of(GUEST), Some((Awaited::OurMove, 60)));
    assert_eq!(pair.pass(59).claim(HOST).results(), [OPEN; 2]);
    assert_eq!(pair.pass(1).claim(GUEST).results(), [OPEN; 2]);
    assert_eq!(pair.claim(HOST).results(), [CLAIMED, FORFEITED]);
    assert_eq!(Pair::playing().pass(15 * 60).results(), [CLAIMED, FORFEITED]);
}

#[test]
fn a_claim_without_cause_wins_nothing() {
    assert_eq!(Cheat::hiding("985").say(Move::Claim).verdict(), CLAIMED);
}

#[test]
fn giving_up_over_a_failed_link_is_a_loss() {
    let mut pair = Pair::playing();
    pair.cut().0[GUEST].series.resign();
    assert_eq!(pair.pass(120).mend().results(), [(Won, None), FORFEITED]);
}

#[test]
fn a_new_duel_claims_the_interrupted_one_if_it_can_and_otherwise_gives_it_up() {
    let ousted = |seconds| {
        let mut pair = Pair::playing();
        pair.go_away(GUEST, seconds);
        let [host, _] = pair.0;
        let wish = HostOrJoin::Host {
            rules: RulesChoice::default(),
            address: None,
            is_new: true,
        };
        host.series
            .result_if_ousted_by(&wish)
            .map(|record| (record.outcome(), record.foul))
    };
    assert_eq!([ousted(59), ousted(60)], [Some(FORFEITED), Some(CLAIMED)]);
}

proptest! {
    #![proptest_config(crate::domain::seeded_cases(200))]

    #[test]
    fn whatever_happens_each_game_ends_and_nobody_who_stayed_loses_it_unplayed(seed: u64) {
        let mut chance = Chance::named(&[&seed.to_string()]);
        let mut pair = Pair::playing();
        for _ in 0..12 {
            if pair.results()[GUEST] != OPEN || pair.0.iter().any(|machine| machine.series.link.has_ended) {
                break;
            }
            let seconds = chance.below(100) as i64;
            match chance.below(5) {
                0 => pair.cut(),
                1 => pair.mend(),
                2 => pair.go_away(GUEST, seconds),
                3 => pair.claim(chance.below(2)),
                _ => pair.pass(seconds),
            };
        }
        let [host, guest] = pair.pass(16 * 60).results();
        prop_assert!(host == CLAIMED && guest != OPEN, "{host:?} {guest:?}");
    }
}
