//! The loops that run in the background.

mod bulletins;
mod catch_up;
mod challenges;
mod daily_puzzles;
mod delivery;
mod mining;
mod old_boards;
mod outbox;
mod publishing;
mod scheduler;
mod searches;
mod sign_ups;
mod tournaments;
mod vote_games;
