//! The address at which friends on the local network reach this machine. It is read, and nothing is contacted.

use std::net::{IpAddr, Ipv4Addr};

/// The first letters of the interfaces that containers, virtual machines and tunnels make.
const VIRTUAL: [&str; 10] =
    ["docker", "br-", "veth", "virbr", "vmnet", "vbox", "tun", "utun", "wg", "vEthernet"];

/// Every IPv4 address that is not loopback, the likeliest first.
pub fn on_the_lan() -> Vec<Ipv4Addr> {
    let mut found = Vec::new();
    for interface in if_addrs::get_if_addrs().unwrap_or_default() {
        if let IpAddr::V4(address) = interface.ip()
            && !address.is_loopback()
        {
            found.push((unlikeliness(&interface.name, interface.is_oper_up(), address), address));
        }
    }
    found.sort();
    found.into_iter().map(|(_, address)| address).collect()
}

fn unlikeliness(name: &str, is_up: bool, address: Ipv4Addr) -> [bool; 5] {
    let is_virtual = VIRTUAL.iter().any(|start| name.starts_with(start));
    let is_a_homes = address.octets().starts_with(&[192, 168]);
    [address.is_link_local(), is_virtual, !is_up, !address.is_private(), !is_a_homes]
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_homes_network_comes_before_a_containers() {
        let ranked = [
            ("wlan0", true, [192, 168, 1, 20]),
            ("eth0", true, [10, 0, 0, 4]),
            ("eth1", false, [192, 168, 7, 2]),
            ("docker0", true, [172, 17, 0, 1]),
            ("eth2", true, [169, 254, 3, 3]),
        ];
        let keys = ranked.map(|(name, is_up, address)| unlikeliness(name, is_up, address.into()));
        assert!(keys.is_sorted_by(|one, next| one < next), "{keys:?}");
    }
}
