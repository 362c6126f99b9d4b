//! Which requests are let in: those with a key, that no other site's page has made.

use std::{
    cell::RefCell,
    collections::HashMap,
    net::IpAddr,
    time::{Duration, Instant},
};

use hyper::{HeaderMap, http::uri::Authority};
use subtle::ConstantTimeEq;

/// Signs that are not taken for each other, and that spell nothing. Each is worth 4.6 bits.
const SIGNS: &[u8] = b"23456789bcdfghjkmpqrtvwx";
const JOIN_SIGNS: usize = 7;
const SCREEN_SIGNS: usize = 28;
/// For so long after a wrong key, every request from its address is slowed.
const SUSPICION: Duration = Duration::from_secs(10);
const DELAY: Duration = Duration::from_secs(1);

/// What a key opens.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Role {
    Screen,
    Phone,
}

pub(crate) struct Gate {
    pub(crate) screen_key: String,
    pub(crate) join_key: String,
    /// When each last gave a wrong key.
    guessers: RefCell<HashMap<IpAddr, Instant>>,
}

impl Gate {
    pub(crate) fn new() -> Result<Self, getrandom::Error> {
        Ok(Self {
            screen_key: key(SCREEN_SIGNS)?,
            join_key: key(JOIN_SIGNS)?,
            guessers: RefCell::default(),
        })
    }

    /// What `path` opens, and how long the answer must wait. A right key waits as long as a wrong
    /// one, or a guesser would not wait to hear.
    pub(crate) fn try_key(&self, path: &str, from: IpAddr) -> (Option<Role>, Duration) {
        // A phone's keyboard may well start it with a capital.
        let given = path.trim_matches('/').to_ascii_lowercase();
        let keys = [
            (Role::Screen, &self.screen_key),
            (Role::Phone, &self.join_key),
        ];
        let fits = |(_, key): &(Role, &String)| key.as_bytes().ct_eq(given.as_bytes()).into();
        let role = keys.into_iter().find(fits).map(|(role, _)| role);

        let mut guessers = self.guessers.borrow_mut();
        guessers.retain(|_, at| at.elapsed() < SUSPICION);
        let delay = guessers.get(&from).map_or(Duration::ZERO, |_| DELAY);
        if role.is_none() {
            guessers.insert(from, Instant::now());
        }
        (role, delay)
    }
}

fn key(signs: usize) -> Result<String, getrandom::Error> {
    let sign = |_| Ok(char::from(SIGNS[getrandom::u32()? as usize % SIGNS.len()]));
    (0..signs).map(sign).collect()
}

/// Whether another site's page made the request. Following its link to here is not that.
pub(crate) fn is_foreign(headers: &HeaderMap) -> bool {
    let header = |name| headers.get(name).map(|value| value.to_str().unwrap_or(""));
    let host = header("host").unwrap_or("");
    let is_fetched = matches!(header("sec-fetch-site"), Some("cross-site" | "same-site"))
        && header("sec-fetch-dest") != Some("document");
    is_fetched
        || header("origin").is_some_and(|origin| origin.strip_prefix("http://") != Some(host))
        || !host.parse().is_ok_and(|host| is_nobodys_site(&host))
}

/// Any site can point its own name at this machine, and so pass for the same origin.
fn is_nobodys_site(host: &Authority) -> bool {
    let name = host.host().trim_matches(['[', ']']).to_ascii_lowercase();
    name.parse::<IpAddr>().is_ok() || name == "localhost" || name.ends_with(".local")
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_wrong_key_slows_its_own_address_and_no_other() {
        let gate = Gate::new().unwrap();
        let [guesser, other] = [[10, 0, 0, 2], [10, 0, 0, 3]].map(IpAddr::from);
        let join = format!("/{}/", gate.join_key.to_uppercase());
        assert_eq!(gate.try_key("/", guesser), (None, Duration::ZERO));
        assert_eq!(gate.try_key(&gate.screen_key[1..], guesser), (None, DELAY));
        assert_eq!(gate.try_key(&join, guesser), (Some(Role::Phone), DELAY));
        assert_eq!(
            gate.try_key(&gate.screen_key, other),
            (Some(Role::Screen), Duration::ZERO)
        );
    }

    #[test]
    fn only_our_own_page_or_a_link_may_ask() {
        let is_refused = |lines: &str| {
            let fields = lines.split(", ").map(|line| line.split_once(' ').unwrap());
            let fields =
                fields.map(|(name, value)| (name.parse().unwrap(), value.parse().unwrap()));
            is_foreign(&fields.collect())
        };
        for own in [
            "host 10.0.0.2:80, origin http://10.0.0.2:80",
            "host [::1]:80",
            "host Laptop.local:80, sec-fetch-site cross-site, sec-fetch-dest document",
        ] {
            assert!(!is_refused(own), "{own}");
        }
        for foreign in [
            "host 10.0.0.2:80, origin http://10.0.0.2:81",
            "host 10.0.0.2:80, origin null",
            "host localhost, sec-fetch-site same-site, sec-fetch-dest iframe",
            "host example.com, origin http://example.com",
            "accept */*",
        ] {
            assert!(is_refused(foreign), "{foreign}");
        }
    }
}
