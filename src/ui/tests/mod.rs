mod colours;
mod keys;
mod popups;
mod random_play;
mod scenes;
mod sizes;
mod snapshot;

pub use scenes::CLASS;

use super::Palette;
use super::testing::{dump, render};
use crate::app::App;
use crate::app::testing::Driver;
use crate::text::Lang;

fn text(app: &mut App, width: u16, height: u16) -> String {
    dump(&render(app, width, height, Palette::Full))
}

/// Each scene's name, and a fresh app that shows it.
fn every_scene(lang: Lang, ascii: bool) -> impl Iterator<Item = (&'static str, App)> {
    scenes::ALL
        .iter()
        .map(move |&(name, scene)| (name, scenes::stage(scene, lang, ascii).app))
}
