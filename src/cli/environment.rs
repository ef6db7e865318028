//! The `.env` file.

use std::io::ErrorKind;

use anyhow::{Context, bail};

use crate::files::read_at_most;
use crate::notation::decode_text;

const FILE: &str = ".env";
const MAX_BYTES: usize = 64 * 1024;

/// Adds the settings of `.env`, if there is one, to the environment. What is already set there stands.
pub fn load() -> anyhow::Result<()> {
    let bytes = match read_at_most(FILE, MAX_BYTES) {
        Err(error) if error.kind() == ErrorKind::NotFound => return Ok(()),
        other => other.with_context(|| format!("cannot read {FILE}"))?,
    };
    let bytes =
        bytes.with_context(|| format!("{FILE} may hold at most {} KiB", MAX_BYTES / 1024))?;
    let text = decode_text(&bytes)
        .replace(['“', '”'], "\"")
        .replace(['‘', '’'], "'")
        .replace('\u{a0}', " ");
    // The last of two lines for one name wins, as in a shell, so that a line added to the example takes effect.
    let lines: Vec<&str> = text.lines().collect();
    for (index, line) in lines
        .iter()
        .enumerate()
        .rev()
        .filter(|(_, line)| !line.trim().is_empty() && !line.trim().starts_with('#'))
    {
        // Read a line at a time, a reference to another line would silently come out empty.
        let has_reference = line
            .split(" #")
            .next()
            .is_some_and(|setting| setting.contains('$') && !setting.contains('\''));
        // dotenvy's own error would repeat the line, and so perhaps the token.
        if line.contains('\0') || has_reference || dotenvy::from_read(line.as_bytes()).is_err() {
            bail!(
                "line {} of {FILE} is not NAME=value. Put single quotes around a value with spaces, backslashes or dollar signs.",
                index + 1
            );
        }
    }
    Ok(())
}
