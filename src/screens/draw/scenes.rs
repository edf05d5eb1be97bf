//! The keys that lead from a fresh menu to each of these screens.

use crate::app::{Copied, Event};
use crate::screens::tests::scenes::*;

const REPLIES: &str = "Year-end party\nNo.,Name,Team,Status\n1,Mara Quill,Sales,Attending\n2,Odell Fenn,Sales,Declined\n\
    3,Tobin Ashe,Design,Attending\n4,Wren Hale,Design,\n5,Nessa Vale,Support,Attending\n,Provisional,,";

scenes! {
    draw_form_empty: |driver| driver.keys("8");
    draw_form [colour, korean]: whole_class;
    draw: |driver| tied_draw(driver).wait(4.8);
    draw_sudden_death: |driver| tied_draw(driver).wait(4.8).keys(" →→→→→→→→→").wait(2.0);
    draw_result [colour]: |driver| tied_draw(driver).keys("⏎").wait(3.0);
    share: |driver| tied_draw(driver).keys("⏎").wait(3.0).keys("s").send(Event::Copied(Copied::ToTerminal));
    filming: |driver| tied_draw(driver).keys("⏎").wait(3.0).keys("g").send(Event::Filming(42));
    list_preview [colour, korean]: |driver| driver.keys("8").paste(REPLIES);
    list_namesakes: pasted_table;
    team_naming: |driver| pasted_table(driver).keys("⏎④fe");
    team_result: |driver| team_draw(driver).wait(3.0);
    team_form: |driver| team_draw(driver).keys("y");
    team_deleting: |driver| driver.keys("8a,b⏎④fe⏎↑⌦");
    groups: |driver| four_in_groups(driver).wait(3.0);
    order: |driver| driver.keys("8Ann,Bob,Cy,Dee⏎⇥⇥→→⏎⏎").wait(3.0).keys("→");
groups_result: |driver| four_in_groups(driver).keys("⏎").wait(3.0);
    groups_of_a_class: |driver| whole_class(driver).keys("←←⏎⏎").wait(3.0);
    one_group: |driver| whole_class(driver).keys("←←⏎⏎").wait(3.0).keys("→");
    usual_draws: |driver| team_draw(driver).keys("⎋stand-up⇤⇤→→⏎⏎⎋⎋a");
    draw_left: |driver| tied_draw(driver).keys("⏎y⎋").wait(3.0);
    finding_a_name: |driver| staff(driver).keys("⇤12");
    big_field: |driver| raffle(driver).wait(7.0);
    big_field_lanes: |driver| raffle(driver).wait(7.0).keys(" →→→→→→→→").wait(3.0);
    winner_told: |driver| raffle(driver).keys("⏎").wait(2.0);
    winners: |driver| raffle(driver).keys("⏎⎋").wait(3.0);
    winner_with_long_label: |driver| driver.keys("8").paste(&(0..40).map(|team| format!("Ann platform and infrastructure {team}\n")).collect::<String>()).keys("⏎⏎").wait(3.0);
    winner_struck: |driver| raffle(driver).keys("⏎⎋xxy").wait(3.0);
    next_prize: |driver| raffle(driver).keys("⏎⎋p");
    evening [korean]: |driver| raffle(driver).keys("⏎⎋xxypmug⇤5⏎⏎⎋e");
    sealed: |driver| sealed_draw(driver).keys("tiger");
    sealed_result: |driver| sealed_draw(driver).keys("tiger⏎⏎").wait(3.0);
}

/// Thirty names, of whom the last to finish is picked.
pub fn whole_class(driver: &mut Driver) -> &mut Driver {
    let mut names: Vec<String> = CLASS.split(' ').map(str::to_owned).collect();
    if driver.app.context.ascii {
        names = (1..=names.len()).map(|number| format!("name {number}")).collect();
    }
    driver.keys("8").paste(&names.join("\n")).keys("→")
}

/// With this seed, the class has a tie for last place.
pub fn tied_draw(driver: &mut Driver) -> &mut Driver {
    whole_class(driver).keys("⑦⇥tie⏎")
}

/// 120 people, of whom every fourth has the same name.
pub fn staff(driver: &mut Driver) -> &mut Driver {
    let is_ascii = driver.app.context.ascii;
    let label = |(name, number): (&str, usize)| match is_ascii {
        true => format!("name {}(team {})", number % 30, number / 30 + 11),
        false => format!("{name}(영업{}팀)", number / 30 + 11),
    };
    let names: Vec<String> = CLASS.split(' ').cycle().zip(0..120).map(label).collect();
    driver.keys("8").paste(&names.join("\n"))
}

pub fn raffle(driver: &mut Driver) -> &mut Driver {
    staff(driver).keys("⇥3⇥laptop⑦⇥year-end⏎")
}

pub fn sealed_draw(driver: &mut Driver) -> &mut Driver {
    whole_class(driver).keys("⇥⇥laptop⇥ ⏎⎋")
}

pub fn pasted_table(driver: &mut Driver) -> &mut Driver {
    let table = "Roster\nNo,Name,Team\n1,Ann,FE\n2,Bob,BE\n3,Ann,BE\n4,Cy,FE\nLead,Dee,";
    driver.keys("8x,y⏎").paste(table)
}

/// The result of a team's draw without repeats.
pub fn team_draw(driver: &mut Driver) -> &mut Driver {
    driver.keys("8Ann,Bob,Cy,Dee⏎④fe⏎⇤⇤ ⇤⇤coffee⏎⏎")
}

pub fn four_in_groups(driver: &mut Driver) -> &mut Driver {
    driver.keys("8Ann,Bob,Cy,Dee⏎⇥⇥←←⏎")
}
