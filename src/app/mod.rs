//! The full screen as a state machine over a stack of screens. It takes events, and knows no terminal or clock.

pub mod confirmation;
mod context;
pub mod controls;
mod event;
pub mod keys;
mod machine;
pub mod popup;
mod screen;
mod series;
mod sharing;
pub mod solver_task;
mod view;
mod viewport;

pub use context::{Context, Launch};
pub use event::{Copied, Effect, Event, Now, Picture, Remark, Share};
pub use machine::App;
pub use screen::{Activity, Input, Next, Screen, ScreenState};
pub use solver_task::{SolverAnswer, SolverTask};
pub use view::{Appearance, Caption, Drawn, View};
pub use viewport::Viewport;
