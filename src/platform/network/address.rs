//! Addresses as people type them.

use std::fmt;
use std::io;
use std::net::{Ipv6Addr, SocketAddr, ToSocketAddrs};

use percent_encoding::percent_decode_str;
use unicode_normalization::UnicodeNormalization;

use crate::diagnostic::Message;

/// It shows without its path and token, which may be secret.
pub struct Address {
    /// An IPv6 address has its brackets.
    host: String,
    pub port: u16,
    /// From its `/`, up to any `?`.
    pub path: String,
    /// What follows the `?`.
    pub query: String,
}

impl Address {
    /// A port alone is one of this computer's. No refusal repeats what was typed.
    pub fn parse(typed: &str) -> Result<Self, Message> {
        let (place, query) = typed.trim().split_once(['?', '？']).unwrap_or((typed.trim(), ""));
        let place = place.nfkc().collect::<String>().replace('。', ".");
        let (scheme, rest) = place.split_once("://").unwrap_or(("", &place));
        match scheme.to_lowercase().as_str() {
            "" | "ws" | "http" => {}
            "wss" | "https" => return Err(Message::new("bad-address_encrypted")),
            _ => return Err(Message::new("bad-address")),
        }
        let (authority, path) = rest.split_once('/').unwrap_or((rest, ""));
        let (host, port) = match authority.rsplit_once(':').filter(|_| !authority.ends_with(']')) {
            Some(parts) => parts,
            None if authority.bytes().all(|byte| byte.is_ascii_digit()) => ("", authority),
            // As on the web, where something in front of the scene may pass connections on to it.
            None if !scheme.is_empty() => (authority, "80"),
            None => (authority, ""),
        };
        let is_named = host.bytes().all(|byte| byte.is_ascii_alphanumeric() || b".-_".contains(&byte));
        let bracketed = host.strip_prefix('[').and_then(|host| host.strip_suffix(']'));
        if !is_named && bracketed.is_none_or(|inner| inner.parse::<Ipv6Addr>().is_err()) {
            return Err(Message::new("bad-address"));
        }
        if port.is_empty() {
            return Err(Message::new("bad-address_no-port"));
        }
        Ok(Self {
            host: if host.is_empty() { "127.0.0.1".into() } else { host.into() },
            port: port.parse().map_err(|_| Message::new("bad-address_port"))?,
            path: format!("/{path}"),
            query: query.into(),
        })
    }

    /// Those of IPv4 come first, since that is what most clients mean by `localhost`.
    pub fn resolve(&self) -> io::Result<Vec<SocketAddr>> {
        let mut found: Vec<_> = (self.host.trim_matches(['[', ']']), self.port).to_socket_addrs()?.collect();
        found.sort_by_key(SocketAddr::is_ipv6);
        Ok(found)
    }
}

impl fmt::Display for Address {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        write!(formatter, "ws://{}:{}", self.host, self.port)
    }
}

pub fn token_in(query: &str) -> Option<Vec<u8>> {
    query.split('&').find_map(|pair| pair.strip_prefix("token=")).map(|token| percent_decode_str(token).collect())
}
