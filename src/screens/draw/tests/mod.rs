mod form;
mod prizes;
mod seals;
mod usual_draws;
