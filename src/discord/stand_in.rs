//! Confines the client to a stand-in on loopback while serenity's rate limiter stays on, as it is in production.
//! `DISCORD_API_PROXY` cannot serve for that, since serenity honours a proxy only with the limiter off.

use std::net::{Ipv4Addr, SocketAddr};
use std::str::FromStr;
use std::sync::Arc;

use reqwest::dns::{Addrs, Name, Resolve, Resolving};

#[derive(Clone)]
pub struct StandIn {
    port: u16,
    /// The only certificate trusted, in DER.
    certificate: Vec<u8>,
}

impl FromStr for StandIn {
    type Err = anyhow::Error;

    fn from_str(text: &str) -> anyhow::Result<StandIn> {
        let (port, path) = text
            .split_once(',')
            .ok_or_else(|| anyhow::anyhow!("expected PORT,CERTIFICATE"))?;
        Ok(StandIn {
            port: port.parse()?,
            certificate: std::fs::read(path)?,
        })
    }
}

impl StandIn {
    pub(super) fn confine(
        &self,
        builder: reqwest::ClientBuilder,
    ) -> reqwest::Result<reqwest::ClientBuilder> {
        let trusting = builder
            .tls_built_in_root_certs(false)
            .add_root_certificate(reqwest::Certificate::from_der(&self.certificate)?);
        Ok(trusting.no_proxy().dns_resolver(Arc::new(self.clone())))
    }
}

/// Every name is the stand-in.
impl Resolve for StandIn {
    fn resolve(&self, _: Name) -> Resolving {
        let addresses: Addrs = Box::new(std::iter::once(SocketAddr::from((
            Ipv4Addr::LOCALHOST,
            self.port,
        ))));
        Box::pin(std::future::ready(Ok(addresses)))
    }
}
