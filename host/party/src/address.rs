//! Where to listen, and which address to give the phones.

use std::net::{IpAddr, Ipv4Addr, SocketAddr};

const DEFAULT_PORT: u16 = 8642;

/// The machine's addresses on private networks, the likeliest to reach a phone first.
pub(crate) fn private_addresses() -> std::io::Result<Vec<Ipv4Addr>> {
    let interfaces = if_addrs::get_if_addrs()?.into_iter();
    // A link between two points is a VPN.
    let shared = interfaces.filter(|interface| interface.is_oper_up() && !interface.is_p2p());
    Ok(ranked(shared.map(|interface| interface.ip())))
}

fn ranked(addresses: impl Iterator<Item = IpAddr>) -> Vec<Ipv4Addr> {
    let mut private = Vec::from_iter(addresses.filter_map(|address| match address {
        IpAddr::V4(address) if address.is_private() => Some(address),
        _ => None,
    }));
    // A laptop that is a network's first host has made that network, for its virtual machines.
    private.sort_by_key(|address| address.octets()[3] == 1);
    private
}

/// Loopback, and then the private address if there is one.
pub(crate) fn usual(private: Option<Ipv4Addr>) -> Vec<SocketAddr> {
    let addresses = [Ipv4Addr::LOCALHOST].into_iter().chain(private);
    addresses.map(|ip| (ip, DEFAULT_PORT).into()).collect()
}

/// How to reach a listener. One that listens everywhere is reached at `nearest`, or on loopback.
pub(crate) fn reachable(mut listener: SocketAddr, nearest: Option<Ipv4Addr>) -> SocketAddr {
    if listener.ip().is_unspecified() {
        listener.set_ip(nearest.unwrap_or(Ipv4Addr::LOCALHOST).into());
    }
    listener
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_a_private_address_is_listened_on_and_a_virtual_networks_comes_last() {
        let all = "127.0.0.1 172.17.0.1 203.0.113.9 fe80::1 169.254.3.3 192.168.1.20";
        let private = ranked(all.split(' ').map(|address| address.parse().unwrap()));
        assert_eq!(format!("{private:?}"), "[192.168.1.20, 172.17.0.1]");
        let listeners = |private| format!("{:?}", usual(private));
        assert_eq!(
            listeners(Some(private[0])),
            "[127.0.0.1:8642, 192.168.1.20:8642]"
        );
        assert_eq!(listeners(None), "[127.0.0.1:8642]");

        let shown = |listener: &str| reachable(listener.parse().unwrap(), Some(private[0]));
        assert_eq!(shown("0.0.0.0:80").to_string(), "192.168.1.20:80");
        assert_eq!(shown("[::1]:80").to_string(), "[::1]:80");
    }
}
