//! `--help`, and what can be wrong with a command line.

use super::Lang;

sentences! {
    missing_argument(argument: &str): "{argument} is missing; add it, or see --help.", "{argument} 인자가 필요합니다. --help를 참고하세요.";
}
