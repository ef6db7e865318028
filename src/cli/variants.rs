//! The VARIANT argument, and `dragonpost variants`.

use std::io::Write;
use std::path::Path;
use std::sync::Arc;

use anyhow::{Context, anyhow, bail};

use crate::files::read_at_most;
use crate::language::Locale;
use crate::notation::{
    MAX_VARIANT_BYTES, Problem, Reading, VariantError, all_variants, decode_text,
    examine_definition, find_variant,
};
use crate::rules::Variant;
use crate::wording::rulebook::plain_rules;

/// The built-in game with that id or name, or else the one that the file at that path defines.
pub fn find(name: &str) -> anyhow::Result<Arc<Variant>> {
    // A name is matched without its punctuation, which must not swallow a path such as `./chess`.
    let is_path = name.contains(['/', '\\', '.']);
    match find_variant(name) {
        Some(variant) if !is_path => Ok(variant),
        _ if Path::new(name).exists() => Ok(read(Path::new(name))?.variant),
        _ => bail!(
            "there is no variant or file {name:?}; `dragonpost variants` lists the built-in games"
        ),
    }
}

fn read(file: &Path) -> anyhow::Result<Reading> {
    // UTF-16 takes up to twice the bytes.
    let bytes = read_at_most(file, 2 * MAX_VARIANT_BYTES + 2)
        .with_context(|| format!("cannot read {}", file.display()))?;
    let stem = file
        .file_stem()
        .unwrap_or_default()
        .to_string_lossy()
        .replace('-', " ");
    let name = if stem.contains(char::is_alphanumeric) {
        &stem
    } else {
        "Diagram"
    };
    let variant = bytes
        .ok_or_else(VariantError::too_long)
        .and_then(|bytes| examine_definition(&decode_text(&bytes), name, &find_variant));
    variant.map_err(|error| {
        let lines: Vec<String> = error
            .problems()
            .iter()
            .map(|problem: &Problem| format!("{}: {problem}", file.display()))
            .collect();
        anyhow!(lines.join("\ndragonpost: "))
    })
}

pub fn list(out: &mut impl Write) -> std::io::Result<()> {
    all_variants().try_for_each(|variant| {
        let size = format!("{}x{}", variant.board().files(), variant.board().ranks());
        writeln!(
            out,
            "{:<17} {size:<6} {}. {}",
            variant.id(),
            variant.name(),
            variant.summary()
        )
    })
}

/// Prints the rules as they are understood, or fails with each problem of the file.
pub fn check(out: &mut impl Write, file: &Path) -> anyhow::Result<()> {
    let Reading { variant, warnings } = read(file)?;
    for warning in warnings {
        eprintln!("dragonpost: {}: warning: {warning}", file.display());
    }
    Ok(writeln!(out, "{}", plain_rules(&variant, Locale::ENGLISH))?)
}
