//! The networks that this machine is on.

use std::net::{IpAddr, Ipv4Addr, UdpSocket};

use crate::domain::live::Interface;

/// How the names of VPNs begin. One often has the default route, although the friend is on the Wi-Fi beneath it.
const TUNNELS: [&str; 5] = ["tun", "utun", "wg", "tailscale", "zt"];
/// How the names of the networks of containers and virtual machines begin.
const BRIDGES: [&str; 14] = [
    "docker",
    "br-",
    "bridge",
    "veth",
    "virbr",
    "vmnet",
    "vmware",
    "vbox",
    "virtualbox",
    "lxd",
    "lxc",
    "incus",
    "podman",
    "cni",
];

/// From the network that a friend is most likely on.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
enum Kind {
    DefaultRoute,
    Other,
    Tunnel,
    Bridge,
    /// 169.254.x.x, which a machine takes when its network gave it no address.
    SelfAssigned,
}

/// The one that a friend is most likely on comes first. A machine that is on none gets its loopback.
pub fn interfaces() -> Vec<Interface> {
    let usable = |found: if_addrs::Interface| match found.ip() {
        IpAddr::V4(ip) if !ip.is_loopback() && found.is_oper_up() => Some(Interface { name: found.name, ip }),
        _ => None,
    };
    let found = if_addrs::get_if_addrs().unwrap_or_default();
    ranked(found.into_iter().filter_map(usable).collect(), default_route())
}

/// The address that the system would send from. Connecting a UDP socket sends nothing.
fn default_route() -> Option<IpAddr> {
    let reserved_for_examples = (Ipv4Addr::new(203, 0, 113, 1), 9);
    let socket = UdpSocket::bind((Ipv4Addr::UNSPECIFIED, 0)).ok()?;
    socket.connect(reserved_for_examples).ok()?;
    Some(socket.local_addr().ok()?.ip())
}

fn kind(interface: &Interface, default_route: Option<IpAddr>) -> Kind {
    let name = interface.name.to_lowercase();
    let is_among = |starts: &[&str]| starts.iter().any(|start| name.starts_with(start));
    if interface.ip.is_link_local() {
        Kind::SelfAssigned
    } else if is_among(&TUNNELS) {
        Kind::Tunnel
    } else if default_route == Some(interface.ip.into()) {
        Kind::DefaultRoute
    } else if is_among(&BRIDGES) {
        Kind::Bridge
    } else {
        Kind::Other
    }
}

fn ranked(mut interfaces: Vec<Interface>, default_route: Option<IpAddr>) -> Vec<Interface> {
    interfaces.sort_by_key(|interface| (kind(interface, default_route), !interface.ip.is_private()));
    if interfaces.is_empty() {
        interfaces.push(Interface {
            name: "localhost".to_owned(),
            ip: Ipv4Addr::LOCALHOST,
        });
    }
    interfaces
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_default_route_comes_first_and_bridges_and_self_assigned_addresses_last() {
        let found = [
            ("eth0", [169, 254, 3, 4]),
            ("lxdbr0", [10, 9, 0, 1]),
            ("tun0", [10, 8, 0, 2]),
            ("eth1", [203, 0, 113, 5]),
            ("Wi-Fi", [192, 168, 0, 7]),
        ];
        let names = |default_route: [u8; 4]| -> Vec<String> {
            let found = found.map(|(name, ip)| Interface {
                name: name.to_owned(),
                ip: ip.into(),
            });
            ranked(found.into(), Some(default_route.into()))
                .into_iter()
                .map(|interface| interface.name)
                .collect()
        };
        assert_eq!(names([203, 0, 113, 5]), ["eth1", "Wi-Fi", "tun0", "lxdbr0", "eth0"]);
        assert_eq!(names([10, 8, 0, 2]), ["Wi-Fi", "eth1", "tun0", "lxdbr0", "eth0"]);
        assert_eq!(ranked(Vec::new(), None)[0].ip, Ipv4Addr::LOCALHOST);
    }
}
