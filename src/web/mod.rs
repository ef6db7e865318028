//! The web board. This is translation only: who may see or do a thing is the host's to say.

mod app;
mod assets;
mod guard;
mod language;
mod limits;
mod listener;
mod pages;
mod probe;
mod refusals;
mod routes;
mod views;

pub use listener::{Listener, Options};
pub use probe::examine;
