//! The loops that run in the background.

mod catch_up;
mod challenges;
mod delivery;
mod old_boards;
mod outbox;
mod scheduler;
mod searches;
mod sign_ups;
mod tournaments;
