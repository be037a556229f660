//! Which of this computer's addresses a phone is shown.

use std::net::Ipv4Addr;

use bistro_pipeline::serve::likeliest_first;

#[test]
fn the_wifi_comes_before_containers_and_virtual_machines() {
    let interfaces = [
        ("lo", "127.0.0.1"),
        ("docker0", "172.17.0.1"),
        ("vEthernet (WSL)", "192.168.64.1"),
        ("Wi-Fi", "fe80::1"),
        ("Wi-Fi", "10.0.0.7"),
    ];
    let interfaces = interfaces.map(|(name, address)| (name, address.parse().unwrap()));
    let ranked = likeliest_first(interfaces.into_iter());
    assert_eq!(ranked, [[10, 0, 0, 7], [192, 168, 64, 1], [172, 17, 0, 1]].map(Ipv4Addr::from));
}
