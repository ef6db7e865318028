//! Stored rules, compiled.

use std::sync::Arc;

use quick_cache::sync::{Cache, DefaultLifecycle};
use quick_cache::{DefaultHashBuilder, OptionsBuilder, Weighter};

use super::{Host, Result};
use crate::model::{RulesetId, VariantId};
use crate::notation::{builtin_source, parse_variant};
use crate::rules::Variant;
use crate::store::{Db, StoreError};

/// The memory for compiled rules, and the least of it that one rule set counts for. The largest takes about a sixth.
const KEPT_BYTES: u64 = 256 << 20;
const LEAST_BYTES: u64 = 1 << 20;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(super) enum Stored {
    Ruleset(RulesetId),
    Variant(VariantId),
}

#[derive(Clone)]
struct Footprint;

impl Weighter<Stored, (Arc<Variant>, u64)> for Footprint {
    fn weight(&self, _: &Stored, (_, bytes): &(Arc<Variant>, u64)) -> u64 {
        LEAST_BYTES.max(*bytes)
    }
}

pub(super) struct Compiled(Cache<Stored, (Arc<Variant>, u64), Footprint>);

impl Default for Compiled {
    fn default() -> Compiled {
        // With one shard, any rule set fits.
        let options = OptionsBuilder::new()
            .shards(1)
            .estimated_items_capacity((KEPT_BYTES / LEAST_BYTES) as usize)
            .weight_capacity(KEPT_BYTES)
            .build()
            .expect("both capacities are given");
        Compiled(Cache::with_options(
            options,
            Footprint,
            DefaultHashBuilder::default(),
            DefaultLifecycle::default(),
        ))
    }
}

impl Compiled {
    pub fn clear(&self) {
        self.0.clear();
    }

    pub async fn get(&self, db: &mut Db, key: Stored) -> Result<Arc<Variant>> {
        if let Some((variant, _)) = self.0.get(&key) {
            return Ok(variant);
        }
        let source = match key {
            Stored::Ruleset(id) => db.ruleset(id).await?,
            Stored::Variant(id) => db.variant_source(id).await?,
        };
        let damaged = |problem: String| StoreError::Damaged(format!("{key:?}: {problem}"));
        let source = source.ok_or_else(|| damaged("missing".into()))?;
        // The largest takes a tenth of a second, which is too long for the thread that moves share.
        let compile = move || {
            let variant = builtin_source(&source).map_or_else(|| parse_variant(&source), Ok);
            variant
                .map(|variant| (Arc::clone(&variant), variant.footprint() as u64))
                .map_err(|error| error.to_string())
        };
        let outcome = tokio::task::spawn_blocking(compile).await;
        let compiled = outcome
            .unwrap_or_else(|panic| Err(panic.to_string()))
            .map_err(damaged)?;
        self.0.insert(key, compiled.clone());
        Ok(compiled.0)
    }
}

impl Host {
    pub(super) async fn variant(&self, db: &mut Db, id: RulesetId) -> Result<Arc<Variant>> {
        self.variants.get(db, Stored::Ruleset(id)).await
    }
}
