//! Where the player stands in each entry of the menu, in words.

use super::Entry;
use super::news::News;
use crate::domain::racing::{Name, RaceRecord};
use crate::text::Lang;

/// What waits behind the entry, or else what it is.
pub fn of(entry: Entry, news: &News, lang: Lang) -> String {
    let about = match entry {
        Entry::Baseball => lang.about_baseball(),
        Entry::Records => lang.about_records(),
        Entry::Racing => lang.about_racing(),
        Entry::Daily => lang.about_daily(),
        Entry::Puzzles => lang.about_puzzles(),
        Entry::Duel => lang.about_duel(),
        Entry::Solver => lang.about_solver(),
        Entry::Draw => lang.about_draw(),
        Entry::Settings => lang.about_settings(),
    };
    latest(entry, news, lang).unwrap_or_else(|| about.to_owned())
}

fn latest(entry: Entry, news: &News, lang: Lang) -> Option<String> {
    match entry {
        Entry::Baseball => Some(lang.resume_at(news.unfinished? + 1)),
        Entry::Records if news.wins > 0 => Some(match news.best {
            Some(best) => format!("{}, {}", lang.win_count(news.wins), lang.best_in(best)),
            None => lang.win_count(news.wins),
        }),
        Entry::Racing => Some(match news.race.as_ref()?.winner_names()[..] {
            [winner] => lang.won_last_race(winner),
            _ => lang.last_race_was_tied().to_owned(),
        }),
        Entry::Daily => Some(lang.daily_standing(news.dailies.as_ref()?)),
        Entry::Puzzles if !news.puzzle_rating.history.is_empty() => Some(lang.level_is(news.puzzle_rating.level())),
        Entry::Duel => news.duel.as_ref().map(|(record, standing)| {
            if record.duel.is_over() {
                lang.who_leads(&record.rival, *standing)
            } else {
                lang.resume_against(&lang.rival(&record.rival))
            }
        }),
        Entry::Solver if news.solver_clues > 0 => Some(lang.clues_kept(news.solver_clues)),
        Entry::Draw if news.has_waiting_seal => Some(lang.waits_for_a_word().to_owned()),
        Entry::Records | Entry::Puzzles | Entry::Solver | Entry::Draw | Entry::Settings => None,
    }
}

/// Whose draw it was, and what for.
pub fn of_draw(draw: &RaceRecord, lang: Lang) -> String {
    let setup = &draw.setup;
    let named: Vec<&str> = setup
        .circumstances
        .team
        .iter()
        .chain(setup.title())
        .map(Name::as_str)
        .collect();
    let subject = if named.is_empty() {
        lang.people(setup.names.len())
    } else {
        named.join(" ")
    };
    lang.again_for(&subject)
}
