//! What time does by itself: reminders and flags, vacations, and outages.

pub(super) mod outages;
pub(super) mod schedule;
pub(super) mod vacations;
