mod colours;
mod input;
mod keys;
mod navigation;
mod pictures;
mod popups;
mod random_play;
pub mod scenes;
mod sizes;
pub mod snapshot;

pub use scenes::CLASS;

use crate::screens::App;
use crate::screens::testing::Driver;
use crate::text::Lang;
use crate::ui::Palette;
use crate::ui::testing::{dump, render};

fn text(app: &mut App, width: u16, height: u16) -> String {
    dump(&render(app, width, height, Palette::Full))
}

/// Each scene's name, and a fresh app that shows it.
fn every_scene(lang: Lang, ascii: bool) -> impl Iterator<Item = (&'static str, App)> {
    scenes::all()
        .into_iter()
        .map(move |(name, scene)| (name, scenes::stage(scene, lang, ascii).app))
}
