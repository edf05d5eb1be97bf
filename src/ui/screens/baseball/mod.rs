//! The screens of Number Baseball.

mod daily;
mod play;
mod result;
mod review;
mod solver;
mod turns;
mod walk;
