//! One long run of keys that passes every screen and popup.

use crate::app::testing::Driver;
use crate::app::{Copied, Event, Remark};
use crate::records::{Fault, FaultKind};
use crate::text::Lang;

pub const CLASS: &str = "김민준 이서연 박도윤 최지우 정하준 강서윤 조은우 윤하은 장시우 임지유 한예준 오수아 서주원 신지안 권건우 \
    황다은 안우진 송채원 류선우 홍가은 전현우 고유나 문도현 양소율 손지호 배예린 백준서 허나윤 남궁민수 노아인";

/// It ends early where `see` gives `None`.
pub fn walk(lang: Lang, ascii: bool, mut see: impl FnMut(&str, &mut Driver) -> Option<()>) -> Option<()> {
    let mut driver = Driver::new(lang, &["713"]);
    driver.app.context.ascii = ascii;
    see("menu", &mut driver)?;
    see("records_empty", driver.keys("2"))?;
    see("baseball_new", driver.keys("⎋1"))?;
    see("baseball_refused", driver.keys("123⏎145⏎671⏎⇥4511↓177⇥122⏎"))?;
    see("baseball_memo", driver.keys("⇥→"))?;
    see("baseball_give_up", driver.keys("⇥g"))?;
    see("baseball_help", driver.keys("n?"))?;
    see("result_celebrating", driver.keys("⎋216⏎713⏎").wait(0.8))?;
    see("result_reviewed", driver.think().wait(2.0))?;
    see("review_turn", driver.keys("→←"))?;
    see("practice", driver.keys("p"))?;
    see("baseball_hint_question", driver.keys("⎋⎋y456⏎h"))?;
    see("baseball_hint", driver.keys("y"))?;
    see("baseball_best_hint", driver.keys("h").think())?;
    driver
        .win_after("")
        .keys("y")
        .win_after("123⏎456⏎789⏎")
        .keys("y")
        .win_after("123⏎456⏎135⏎246⏎");
    see("daily", driver.keys("n4⏎").win_after("123⏎456⏎789⏎").keys("n4"))?;
    see("records_games", driver.keys("⎋1123⏎⎋2").think().think())?;
    see("records_unfinished_game", driver.keys("⏎"))?;
    see("records_deleted", driver.keys("⎋⌦y"))?;
    see("race_form", driver.keys("u⎋3pobi, woni, jun⏎0⏎"))?;
    see("race_countdown", driver.keys("⌫6⏎"))?;
    see("race", driver.wait(4.0))?;
    see("race_finish", driver.keys(" →→→→→→").wait(3.0))?;
    see("race_result", driver.keys("⏎").wait(3.0))?;
    see("draw_form_empty", driver.keys("n⎋6"))?;
    let names: Vec<String> = CLASS
        .split(' ')
        .zip(1..)
        .map(|(name, n)| if ascii { format!("name {n}") } else { name.into() })
        .collect();
    see("draw_form", driver.paste(&names.join("\n")).keys("→"))?;
    see("draw", driver.keys("⇥⇥⇥tie⏎").wait(4.8))?;
    see("draw_sudden_death", driver.keys(" →→→→→→→→→").wait(2.0))?;
    see("draw_result", driver.keys("⏎").wait(3.0))?;
    see("share", driver.keys("s").send(Event::Copied(Copied::ToTerminal)))?;
    see("records_races", driver.keys("⎋n⎋2⇥"))?;
    see("solver", driver.keys("⎋5123 11⏎").think())?;
    see("solver_contradiction", driver.keys("145 1b⏎671 2s⏎216 1s⏎"))?;
    see("solver_secret", driver.keys("②713⏎"))?;
    see("duel_form", driver.keys("⎋7↓↓"))?;
    see("duel_secret", driver.keys("⏎47"))?;
    driver.keys("2⏎123⏎").think().wait(1.0).keys("456⏎").think().wait(2.0);
    see("duel_play", driver.keys("⇥45⇥17"))?;
    see("duel_memo", driver.keys("⇥"))?;
    see("duel_result", driver.keys("⇥gy"))?;
    see("duel_seats", driver.keys("⎋↓⏎Ann⏎"))?;
    see("duel_friends", driver.keys("⏎dd123⏎"))?;
    see("records_duels", driver.keys("⎋⎋2⇥⇥"))?;
    let table = "Roster\nNo,Name,Team\n1,Ann,FE\n2,Bob,BE\n3,Ann,BE\n4,Cy,FE\nLead,Dee,";
    see("list_preview", driver.keys("⎋6").paste(table))?;
    see("team_naming", driver.keys("→⏎④fe"))?;
    driver.keys("⏎⇤⇤⇤⇤ ⇤coffee⏎⏎");
    see("team_result", driver.wait(3.0))?;
    see("team_form", driver.keys("y"))?;
    see("groups", driver.keys("⇤⇤⇤⇤→→⏎").wait(3.0))?;
    see("groups_result", driver.keys("⏎").wait(3.0))?;
    see("records_teams", driver.keys("⎋⎋2⇤"))?;
    see("settings", driver.keys("⎋8"))?;
    see("settings_help", driver.keys("?"))?;
    see("settings_erase", driver.keys("⎋↑⏎er⏎"))?;
    let fault = Fault {
        kind: FaultKind::Damaged,
        path: "data/homestretch.db".into(),
    };
    driver.keys("⎋⎋").app.fault = Some(fault);
    driver.app.context.remark = Some(Remark::NotSaving);
    see("not_saving", &mut driver)?;
    Some(())
}
