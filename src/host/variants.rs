//! A server's own variants, and members' drafts of them.

use std::sync::Arc;

use super::rulesets::Stored;
use super::{Actor, Denied, Host, Result, limits};
use crate::model::{ServerId, ServerVariant, VariantId, VariantState};
use crate::notation::{
    DEFAULT_VARIANT, ORTHODOX, all_variants, builtin_ids, find_variant, is_start, parse_fen,
};
use crate::rules::{Color, Position, Variant};
use crate::store::{Db, Draft};

impl Host {
    /// The variants of the actor's server. A DM has none.
    pub async fn server_variants(&self, actor: &Actor) -> Result<Vec<ServerVariant>> {
        let Some(server) = actor.server else {
            return Ok(Vec::new());
        };
        Ok(self.store.read().await?.current_variants(server).await?)
    }

    /// Every variant that can be played here: the server's own, and then the built-in ones that those do not displace.
    pub async fn playable_variants(&self, actor: &Actor) -> Result<Vec<Arc<Variant>>> {
        let own = self.server_variants(actor).await?;
        let mut variants = Vec::new();
        for row in &own {
            variants.push(self.server_variant(actor, row.id).await?.1);
        }
        variants.extend(
            all_variants().filter(|variant| !own.iter().any(|row| row.is_called(variant.id()))),
        );
        Ok(variants)
    }

    /// The FEN in each variant that takes it, the likeliest first: one whose starting position it is, and then chess.
    pub async fn fitting_positions(&self, actor: &Actor, fen: &str) -> Result<Vec<Position>> {
        let variants = self.playable_variants(actor).await?;
        let mut positions: Vec<Position> = variants
            .iter()
            .filter_map(|variant| parse_fen(variant, fen).ok())
            .collect();
        // A King too few or too many is likelier to be a slip than a position of Antichess.
        let has_both_kings = |position: &Position| {
            Color::ALL
                .iter()
                .all(|&color| position.king_of(color).is_some())
        };
        if !positions
            .iter()
            .any(|position| has_both_kings(position) || is_start(position))
        {
            positions.clear();
        }
        positions.sort_by_cached_key(|position| {
            (!is_start(position), position.variant().id() != ORTHODOX)
        });
        Ok(positions)
    }

    /// The name and the id of each of [`Host::playable_variants`], without compiling the server's own.
    pub async fn variant_names(&self, actor: &Actor) -> Result<Vec<(String, String)>> {
        let own = self.server_variants(actor).await?;
        let builtin =
            all_variants().filter(|variant| !own.iter().any(|row| row.is_called(variant.id())));
        let builtin = builtin.map(|variant| (variant.name().to_owned(), variant.id().to_owned()));
        Ok(own
            .iter()
            .map(|row| (row.name.clone(), row.key.clone()))
            .chain(builtin)
            .collect())
    }

    /// The server's own variant with that id or name.
    pub async fn own_variant(
        &self,
        actor: &Actor,
        name: &str,
    ) -> Result<Option<(ServerVariant, Arc<Variant>)>> {
        match self
            .server_variants(actor)
            .await?
            .iter()
            .find(|row| row.is_called(name))
        {
            Some(row) => Ok(Some(self.server_variant(actor, row.id).await?)),
            None => Ok(None),
        }
    }

    /// The server's variant with that id or name, or else the built-in one. So no later built-in can displace a server's.
    pub async fn variant_named(&self, actor: &Actor, name: &str) -> Result<Arc<Variant>> {
        if let Some((_, variant)) = self.own_variant(actor, name).await? {
            return Ok(variant);
        }
        let in_english = || actor.player.locale().language.term_in_english(name);
        if let Some(variant) = find_variant(name).or_else(|| find_variant(in_english()?)) {
            return Ok(variant);
        }
        let own = self
            .server_variants(actor)
            .await?
            .into_iter()
            .map(|row| row.key);
        let known = own.chain(builtin_ids().map(str::to_owned)).collect();
        Err(Denied::UnknownVariant {
            name: name.to_owned(),
            known,
        })
    }

    /// The variant with that name or, without one, the server's default.
    pub async fn variant_or_default(
        &self,
        actor: &Actor,
        name: Option<&str>,
    ) -> Result<Arc<Variant>> {
        if let Some(name) = name {
            return self.variant_named(actor, name).await;
        }
        let usual = match actor.server {
            Some(_) => self.server(actor).await?.variant,
            None => None,
        };
        self.variant_named(actor, usual.as_deref().unwrap_or(DEFAULT_VARIANT))
            .await
    }

    /// The server's own variant that a PGN's Variant tag names, if it names one.
    pub async fn tagged_variant(&self, actor: &Actor, pgn: &str) -> Result<Option<Arc<Variant>>> {
        let tag = pgn
            .split_once("[Variant \"")
            .and_then(|(_, rest)| rest.split_once('"'));
        let Some((name, _)) = tag else {
            return Ok(None);
        };
        Ok(self
            .own_variant(actor, name)
            .await?
            .map(|(_, variant)| variant))
    }

    /// One of the server's variants, or a draft of the actor's.
    pub async fn server_variant(
        &self,
        actor: &Actor,
        id: VariantId,
    ) -> Result<(ServerVariant, Arc<Variant>)> {
        let mut db = self.store.read().await?;
        let row = visible_variant(&mut db, actor, id).await?;
        if row.is_faulty() {
            return Err(Denied::NoSuchVariant);
        }
        Ok((row, self.variants.get(&mut db, Stored::Variant(id)).await?))
    }

    /// The same, with the text that its author wrote.
    pub async fn variant_text(
        &self,
        actor: &Actor,
        id: VariantId,
    ) -> Result<(ServerVariant, String)> {
        let mut db = self.store.read().await?;
        Ok((
            visible_variant(&mut db, actor, id).await?,
            db.variant_text(id).await?,
        ))
    }

    /// Keeps a definition for a day, for the actor alone. `variant` is what it was read as, if it could be read.
    pub async fn draft_variant(
        &self,
        actor: &Actor,
        name: &str,
        text: &str,
        variant: Option<&Variant>,
    ) -> Result<VariantId> {
        let server = actor.server.ok_or(Denied::NeedsServer)?;
        let draft = Draft {
            name: variant.map_or(name, Variant::name),
            text,
            reading: variant.map(|variant| (variant.id(), variant.definition.source.as_str())),
        };
        let mut db = self.begin(actor).await?;
        let id = db
            .add_draft(server, actor.player.id, &draft, actor.now.service)
            .await?;
        db.commit().await?;
        Ok(id)
    }

    /// Makes a draft one of the server's variants, in place of any with the same id.
    pub async fn save_variant(&self, actor: &Actor, id: VariantId) -> Result<ServerVariant> {
        let server = actor.managed_server()?;
        let mut db = self.begin(actor).await?;
        let mut draft = visible_variant(&mut db, actor, id).await?;
        let (replaced, others): (Vec<_>, Vec<_>) = db
            .current_variants(server)
            .await?
            .into_iter()
            .partition(|row| row.key == draft.key);
        let is_taken = |name: &String| {
            (replaced.is_empty() && find_variant(name).is_some())
                || others.iter().any(|row| row.is_called(name))
        };
        if draft.state != VariantState::Draft || draft.is_faulty() {
            return Err(Denied::NoSuchVariant);
        } else if [&draft.key, &draft.name].into_iter().any(is_taken) {
            return Err(Denied::VariantNameTaken);
        } else if others.len() >= limits::VARIANTS {
            return Err(Denied::TooManyVariants);
        }
        draft.version = Some(db.confirm_draft(id).await?);
        for row in replaced {
            db.retire_variant(row.id).await?;
        }
        db.commit().await?;
        Ok(draft)
    }

    /// Removes a variant or discards a draft. Games, challenges and tournaments keep their own copy of the rules.
    pub async fn remove_variant(&self, actor: &Actor, id: VariantId) -> Result<ServerVariant> {
        let server = actor.server.ok_or(Denied::NeedsServer)?;
        let mut db = self.begin(actor).await?;
        let row = visible_variant(&mut db, actor, id).await?;
        if row.state != VariantState::Draft {
            actor.managed_server()?;
        }
        db.retire_variant(id).await?;
        let mut settings = db.server(server).await?;
        if row.state == VariantState::Current
            && settings.variant.take_if(|key| *key == row.key).is_some()
        {
            db.save_server(&settings).await?;
        }
        db.commit().await?;
        Ok(row)
    }
}

impl ServerVariant {
    /// Whether it is a draft that could not be read, and is kept only to be edited.
    fn is_faulty(&self) -> bool {
        self.key.is_empty()
    }
    pub fn is_called(&self, text: &str) -> bool {
        [&self.key, &self.name]
            .iter()
            .any(|own| crate::notation::is_same_name(own, text))
    }
}

async fn visible_variant(db: &mut Db, actor: &Actor, id: VariantId) -> Result<ServerVariant> {
    let row = db
        .server_variant(actor.server.ok_or(Denied::NeedsServer)?, id)
        .await?;
    row.filter(|row| row.state == VariantState::Current || row.author == Some(actor.player.id))
        .ok_or(Denied::NoSuchVariant)
}

impl Host {
    /// The variant that has that id in a server, if it is still there and readable.
    pub(super) async fn variant_in(
        &self,
        db: &mut Db,
        server: ServerId,
        id: &str,
    ) -> Result<Option<Arc<Variant>>> {
        let own = db.current_variants(server).await?;
        Ok(match own.iter().find(|row| row.key == id) {
            Some(row) => self.variants.get(db, Stored::Variant(row.id)).await.ok(),
            None => find_variant(id),
        })
    }
}
