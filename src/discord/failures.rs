//! Discord's errors, by what can be done about them.

use serde::de::IgnoredAny;
use serenity::Error;
use serenity::all::HttpError;

use crate::service::Failure;

/// A thread has already been made from that message.
pub const THREAD_EXISTS: isize = 160_004;
/// A reply needs Read Message History.
pub const CANNOT_REPLY: isize = 160_002;
pub const NOT_IN_SERVER: [isize; 2] = [10_004, 50_001];
pub const UNKNOWN_MEMBER: isize = 10_007;

/// Whether a look-up found its thing, given the codes that say it is not there.
pub fn exists(found: serenity::Result<IgnoredAny>, absent: &[isize]) -> Result<bool, Failure> {
    match found {
        Ok(_) => Ok(true),
        Err(error) if code(&error).is_some_and(|code| absent.contains(&code)) => Ok(false),
        Err(error) => Err(failure(error)),
    }
}

/// Whether a message went out. It did if Discord took it, even if serenity cannot read the copy that came back.
pub fn sent<T>(outcome: serenity::Result<T>) -> Result<(), Failure> {
    match outcome {
        Ok(_) | Err(Error::Json(_)) => Ok(()),
        Err(error) => Err(failure(error)),
    }
}

pub fn status(error: &Error) -> Option<u16> {
    if let Error::Http(error) = error {
        error.status_code().map(|status| status.as_u16())
    } else {
        None
    }
}

/// Discord's own code for the error.
pub fn code(error: &Error) -> Option<isize> {
    if let Error::Http(HttpError::UnsuccessfulRequest(response)) = error {
        Some(response.error.code)
    } else {
        None
    }
}

/// An error in words, without its URL: that of an interaction holds its token.
pub fn describe(error: Error) -> String {
    match error {
        Error::Http(HttpError::UnsuccessfulRequest(response)) => {
            format!(
                "HTTP {}, code {}: {}",
                response.status_code.as_u16(),
                response.error.code,
                response.error.message
            )
        }
        Error::Http(HttpError::Request(error)) => {
            format!("{:#}", anyhow::Error::new(error.without_url()))
        }
        other => other.to_string(),
    }
}

pub fn failure(error: Error) -> Failure {
    match (code(&error), status(&error)) {
        (Some(50_007 | 50_278), _) => Failure::DmsClosed,
        (Some(10_003 | 10_004 | 10_008), _) => Failure::Gone,
        (Some(10_062 | 10_015 | 50_027), _) => Failure::Expired,
        (Some(50_008), _) => Failure::PostsOnly,
        (Some(40_060), _) => Failure::AlreadyAnswered,
        (Some(50_001 | 50_013), _) => Failure::Forbidden,
        (Some(160_005 | 160_006), _) => Failure::Locked,
        (Some(200_000 | 200_001), _) => Failure::Blocked,
        (Some(400_001 | 40_005), _) | (_, Some(413)) => Failure::NoFiles,
        (Some(50_083), _) => Failure::Archived,
        // DMs opened too fast.
        (Some(40_003), _) => Failure::Passing(describe(error)),
        (_, Some(400)) => Failure::Invalid(describe(error)),
        (_, Some(403)) => Failure::Forbidden,
        _ if matches!(error, Error::Model(_)) => Failure::Invalid(describe(error)),
        _ => Failure::Passing(describe(error)),
    }
}
