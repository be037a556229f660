//! What `assets/` may not hold. No key here is a real one.

use base64::Engine;
use base64::prelude::BASE64_STANDARD;

use super::{assert_refused, project, shipped};
use crate::desk::Desk;

fn with_asset(name: &str, bytes: impl AsRef<[u8]>) -> Desk {
    let desk = project("[tables.t]\nserver_only = true", "id,v\n1,SECRET\n");
    desk.write(&format!("assets/{name}"), bytes);
    desk
}

fn body() -> String {
    "Ab1/".repeat(16)
}

fn pem(label: &str) -> String {
    format!("-----BEGIN {label}-----\n{}\n-----END {label}-----\n", body())
}

fn der(start: &[u8]) -> Vec<u8> {
    [&[0x30, 0x82, 0x04, 0xA4], start, &[7; 60]].concat()
}

#[test]
fn a_private_key_is_refused_under_any_name() {
    let pkcs8 = der(&[2, 1, 0, 0x30, 0x0D, 6, 9]);
    let utf16 = format!("\u{FEFF}{}", pem("PRIVATE KEY"));
    let keys = [
        pem("RSA PRIVATE KEY").into_bytes(),
        pem("OPENSSH PRIVATE KEY").into_bytes(),
        pem("PGP PRIVATE KEY BLOCK").into_bytes(),
        (pem("CERTIFICATE") + &pem("EC PRIVATE KEY")).into_bytes(),
        b"-----BEGIN PRIVATE KEY-----\nshort\n".to_vec(),
        serde_json::json!({ "private_key": pem("PRIVATE KEY") }).to_string().into_bytes(),
        utf16.encode_utf16().flat_map(u16::to_le_bytes).collect(),
        format!(r#"{{"kty": "EC", "d": "{}"}}"#, body()).into_bytes(),
        format!("<RSAKeyValue><D>{}</D></RSAKeyValue>", body()).into_bytes(),
        b"PuTTY-User-Key-File-3: ssh-ed25519\n".to_vec(),
        der(&[2, 1, 0, 2, 0x82]),
        der(&[2, 1, 3, 0x30, 0x82, 1, 1, 6, 9]),
        BASE64_STANDARD.encode(&pkcs8).into_bytes(),
        format!("const k=\"{}\";", BASE64_STANDARD.encode(&pkcs8)).into_bytes(),
        format!("key: {}", BASE64_STANDARD.encode(pem("ENCRYPTED PRIVATE KEY"))).into_bytes(),
        pkcs8,
    ];
    for key in keys {
        assert_refused(&with_asset("sound/coin.mp3", key), "private-asset");
    }
    assert_refused(&with_asset("key.pem", "dummy"), "private-asset");
}

#[test]
fn certificates_and_code_that_reads_keys_ship() {
    let library =
        r#"var key = "-----BEGIN RSA PRIVATE KEY-----\n" + wrap(this.getPrivateBaseKeyB64());"#;
    let desk = with_asset("cacert.pem", pem("CERTIFICATE"));
    desk.write("assets/pub.key", pem("PUBLIC KEY")).write("assets/rsa.js", library);
    desk.write("assets/ca.der", der(&[0x30, 0x82, 1, 1, 0xA0, 3]));
    desk.write("assets/jwk.json", format!(r#"{{"kty": "RSA", "n": "{}", "d": 1}}"#, body()));
    let public = [pem("PUBLIC KEY").into_bytes(), der(&[0x30, 0x82, 1, 1, 0xA0, 3])];
    desk.write("assets/pins.js", format!("{:?}", public.map(|it| BASE64_STANDARD.encode(it))));
    shipped(&desk, &[]);
    assert_eq!(std::fs::read_dir(desk.path("out/bundle/assets")).unwrap().count(), 6);
}

#[test]
fn a_copy_of_a_server_only_table_is_refused() {
    assert_refused(&with_asset("data.bin", "id,v\n1,SECRET\n"), "private-asset");
}

#[test]
fn a_git_lfs_pointer_is_named_wherever_it_is() {
    let pointer = format!(
        "version https://git-lfs.github.com/spec/v1\r\noid sha256:{:064}\r\nsize 812044\r\n",
        1
    );
    for file in [
        "assets/a.mp3",
        "art/f/a.png",
        "art/f/a.jpg",
        "tables/u.xlsx",
        "tables/u.csv",
        "rooms/r.json",
    ] {
        let desk = project("", "id\n1\n");
        desk.write(file, &pointer).run(&["build"]).exits(1).says("Git LFS pointer").says(file);
    }
}

#[cfg(unix)]
#[test]
fn a_link_may_lead_only_to_another_asset() {
    use std::os::unix::fs::symlink;
    for target in
        ["../../outside", "../../outside/a.txt", "../tables", "../bistro.toml", ".env", ".."]
    {
        let desk = with_asset(".env", "x");
        desk.write("../outside/a.txt", "x");
        symlink(target, desk.path("assets/link")).unwrap();
        desk.run(&["check"]).exits(1).says("assets/link");
        assert_ne!(desk.run(&["build"]).status, Some(0));
        assert_eq!(desk.diagnostics().len(), 1, "{target}");
    }
    let desk = project("", "id\n1\n");
    symlink("tables", desk.path("assets")).unwrap();
    desk.run(&["build"]).exits(1).says("private-asset");

    let desk = with_asset("sound/coin.mp3", "ding");
    symlink("sound", desk.path("assets/sfx")).unwrap();
    shipped(&desk, &[]);
    assert_eq!(desk.read("out/bundle/assets/sfx/coin.mp3"), "ding");
}
