mod dailies;
mod games;
