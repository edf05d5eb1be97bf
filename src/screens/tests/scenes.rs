//! Gathers the scenes of every feature, for the checks that all screens must pass.

use std::collections::BTreeSet;
use std::fs;
use std::path::Path;

use super::*;

pub use crate::screens::testing::Driver;
pub use crate::screens::{
    baseball::scenes::*, draw::scenes::*, duel::scenes::*, puzzles::scenes::*, racing::scenes::*,
};

pub const CLASS: &str = "김민준 이서연 박도윤 최지우 정하준 강서윤 조은우 윤하은 장시우 임지유 한예준 오수아 서주원 신지안 권건우 \
    황다은 안우진 송채원 류선우 홍가은 전현우 고유나 문도현 양소율 손지호 배예린 백준서 허나윤 남궁민수 노아인";

pub type Scene = fn(&mut Driver) -> &mut Driver;

/// The first game's secret is 713.
pub fn stage(scene: Scene, lang: Lang, ascii: bool) -> Driver {
    let mut driver = Driver::new(lang, &["713"]);
    driver.app.context.ascii = ascii;
    scene(&mut driver);
    driver
}

pub fn all() -> Vec<(&'static str, Scene)> {
    use crate::screens::{baseball, daily, draw, duel, menu, puzzles, racing, records, settings, solver};
    [
        menu::scenes::SCENES,
        baseball::scenes::SCENES,
        daily::scenes::SCENES,
        solver::scenes::SCENES,
        puzzles::scenes::SCENES,
        duel::scenes::SCENES,
        racing::scenes::SCENES,
        draw::scenes::SCENES,
        records::scenes::SCENES,
        settings::scenes::SCENES,
    ]
    .concat()
}

/// Makes each scene a function, an entry of `SCENES`, and a test of its text in English. `[colour]` and `[korean]` each
/// add a snapshot.
macro_rules! scenes {
    ($($name:ident $([$($kind:ident),*])?: $scene:expr;)*) => {
        pub const SCENES: &[(&str, Scene)] = &[$((stringify!($name), $name)),*];

        $(pub fn $name(driver: &mut Driver) -> &mut Driver {
            let scene: Scene = $scene;
            scene(driver)
        })*

        mod snapshot_of {
            use crate::screens::tests::snapshot;

            $(#[test]
            fn $name() {
                insta::with_settings!({ prepend_module_to_snapshot => false, omit_expression => true }, {
                    insta::assert_snapshot!(stringify!($name), snapshot::english(super::$name));
                    $($(insta::assert_snapshot!(
                        concat!(stringify!($name), "_", stringify!($kind)),
                        snapshot::$kind(super::$name)
                    );)*)?
                });
            })*
        }
    };
}
pub(crate) use scenes;

#[test]
fn every_screen_has_a_scene() {
    fn drawn_in(path: &Path) -> Vec<String> {
        let Ok(source) = fs::read_to_string(path) else {
            return fs::read_dir(path)
                .unwrap()
                .flat_map(|entry| drawn_in(&entry.unwrap().path()))
                .collect();
        };
        let names = source.lines().filter_map(|line| line.strip_prefix("impl Render for "));
        names.map(|name| name.trim_end_matches(" {").to_owned()).collect()
    }
    let screens = drawn_in(&Path::new(env!("CARGO_MANIFEST_DIR")).join("src/screens"));
    let name_of = |app: App| app.screen.state().1.rsplit("::").next().unwrap().to_owned();
    let shown: BTreeSet<String> = every_scene(Lang::English, false).map(|(_, app)| name_of(app)).collect();
    assert_eq!(
        shown,
        screens.into_iter().collect(),
        "the scenes are on the left, and the screens on the right"
    );
}
