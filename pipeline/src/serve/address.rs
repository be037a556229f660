//! How a phone finds this computer: its addresses on the network, and one of them as a QR code.

use std::net::{IpAddr, Ipv4Addr};

use qrcodegen::QrCodeEcc;

/// Parts of the names of interfaces that lead to a container, a virtual machine or a tunnel.
const VIRTUAL: [&str; 11] = [
    "docker",
    "br-",
    "bridge",
    "veth",
    "virbr",
    "vmnet",
    "vmware",
    "virtualbox",
    "tun",
    "tap",
    "wsl",
];

pub(super) fn on_network() -> Vec<Ipv4Addr> {
    let interfaces = if_addrs::get_if_addrs().unwrap_or_default();
    likeliest_first(interfaces.iter().map(|it| (it.name.as_str(), it.ip())))
}

/// Of named interfaces, the addresses that a phone may reach. The likeliest is the Wi-Fi's.
pub fn likeliest_first<'a>(interfaces: impl Iterator<Item = (&'a str, IpAddr)>) -> Vec<Ipv4Addr> {
    let ranked = interfaces.filter_map(|(name, address)| match address {
        IpAddr::V4(address) if !address.is_loopback() && !address.is_link_local() => {
            let is_virtual = VIRTUAL.iter().any(|part| name.to_lowercase().contains(part));
            Some((is_virtual, !address.is_private(), address.octets()[0] != 192, address))
        }
        _ => None,
    });
    let mut ranked: Vec<_> = ranked.collect();
    ranked.sort_unstable();
    ranked.into_iter().map(|(.., address)| address).collect()
}

/// With the clear margin that a camera needs.
pub struct QrCode(qrcodegen::QrCode);

impl QrCode {
    const MARGIN: i32 = 4;

    /// `None` if the text is far longer than any address.
    pub fn of(text: &str) -> Option<Self> {
        qrcodegen::QrCode::encode_text(text, QrCodeEcc::Low).ok().map(Self)
    }

    /// How many squares it has across, and down.
    pub fn size(&self) -> i32 {
        self.0.size() + 2 * Self::MARGIN
    }

    pub fn is_dark(&self, x: i32, y: i32) -> bool {
        self.0.get_module(x - Self::MARGIN, y - Self::MARGIN)
    }

    /// A character a square, with `#` for dark.
    pub(super) fn rows(&self) -> Vec<String> {
        let square = |x, y| if self.is_dark(x, y) { '#' } else { '.' };
        (0..self.size()).map(|y| (0..self.size()).map(|x| square(x, y)).collect()).collect()
    }

    /// Two squares a character, to be shown dark on light.
    pub fn lines(&self) -> impl Iterator<Item = String> {
        let character = |x, y| match (self.is_dark(x, y), self.is_dark(x, y + 1)) {
            (true, true) => '█',
            (true, false) => '▀',
            (false, true) => '▄',
            (false, false) => ' ',
        };
        (0..self.size())
            .step_by(2)
            .map(move |y| (0..self.size()).map(|x| character(x, y)).collect())
    }
}
