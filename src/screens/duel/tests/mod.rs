mod live;
mod local;
