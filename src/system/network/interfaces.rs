//! The networks that this machine is on.

use std::net::{IpAddr, Ipv4Addr};

use crate::domain::live::Interface;

/// How the names of container bridges, virtual machines' networks and VPNs begin. A friend is less often on those.
const VIRTUAL: [&str; 14] = [
    "docker",
    "br-",
    "bridge",
    "veth",
    "virbr",
    "vmnet",
    "vmware",
    "vbox",
    "virtualbox",
    "tun",
    "utun",
    "wg",
    "tailscale",
    "zt",
];

/// The one that a friend is most likely on comes first. A machine that is on none gets its loopback.
pub fn interfaces() -> Vec<Interface> {
    let usable = |found: if_addrs::Interface| match found.ip() {
        IpAddr::V4(ip) if !ip.is_loopback() && found.is_oper_up() => Some(Interface { name: found.name, ip }),
        _ => None,
    };
    let found = if_addrs::get_if_addrs().unwrap_or_default();
    ranked(found.into_iter().filter_map(usable).collect())
}

fn ranked(mut interfaces: Vec<Interface>) -> Vec<Interface> {
    interfaces.sort_by_key(|interface| {
        let name = interface.name.to_lowercase();
        let is_virtual = VIRTUAL.iter().any(|start| name.starts_with(start));
        (is_virtual, !interface.ip.is_private())
    });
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
    fn a_private_address_of_a_real_network_comes_first() {
        let found = [
            ("docker0", [172, 17, 0, 1]),
            ("vEthernet (WSL)", [172, 20, 0, 1]),
            ("eth1", [203, 0, 113, 5]),
            ("Wi-Fi", [192, 168, 0, 7]),
        ];
        let found = found.map(|(name, ip)| Interface {
            name: name.to_owned(),
            ip: ip.into(),
        });
        let names: Vec<String> = ranked(found.into())
            .into_iter()
            .map(|interface| interface.name)
            .collect();
        assert_eq!(names, ["Wi-Fi", "eth1", "docker0", "vEthernet (WSL)"]);
        assert_eq!(ranked(Vec::new())[0].ip, Ipv4Addr::LOCALHOST);
    }
}
