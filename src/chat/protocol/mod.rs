//! What passes between a front end and the chat: requests, messages, button ids, attachments and pages.

pub mod action;
pub mod attachment;
pub mod markdown;
pub mod message;
pub mod page;
pub mod request;
