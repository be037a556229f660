//! What `assets/` may not hold. No key here is a real one.

use std::io::{Cursor, Write};

use base64::Engine;
use base64::prelude::BASE64_STANDARD;

use super::{assert_refused, project, shipped};
use crate::harness::Folder;

fn with_asset(name: &str, bytes: impl AsRef<[u8]>) -> Folder {
    let folder = project("[tables.t]\nserver_only = true", "id,v\n1,SECRET\n");
    folder.write(&format!("assets/{name}"), bytes);
    folder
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

fn zipped(name: &str, bytes: &[u8]) -> Vec<u8> {
    let mut zip = zip::ZipWriter::new(Cursor::new(Vec::new()));
    zip.start_file(name, zip::write::SimpleFileOptions::default()).unwrap();
    zip.write_all(bytes).unwrap();
    zip.finish().unwrap().into_inner()
}

fn gzipped(bytes: &[u8]) -> Vec<u8> {
    let mut file = flate2::write::GzEncoder::new(Vec::new(), flate2::Compression::default());
    file.write_all(bytes).unwrap();
    file.finish().unwrap()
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
        format!("key={}", String::from_iter(pkcs8.iter().map(|it| format!("{it:02X}"))))
            .into_bytes(),
        zipped("inner.zip", &zipped("key", pem("PRIVATE KEY").as_bytes())),
        gzipped(pem("PRIVATE KEY").as_bytes()),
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
    let folder = with_asset("cacert.pem", pem("CERTIFICATE"));
    folder.write("assets/pub.key", pem("PUBLIC KEY")).write("assets/rsa.js", library);
    folder.write("assets/ca.der", der(&[0x30, 0x82, 1, 1, 0xA0, 3]));
    folder.write("assets/jwk.json", format!(r#"{{"kty": "RSA", "n": "{}", "d": 1}}"#, body()));
    let public = [pem("PUBLIC KEY").into_bytes(), der(&[0x30, 0x82, 1, 1, 0xA0, 3])];
    folder.write("assets/pins.js", format!("{:?}", public.map(|it| BASE64_STANDARD.encode(it))));
    shipped(&folder, &[]);
    assert_eq!(std::fs::read_dir(folder.path("out/bundle/assets")).unwrap().count(), 6);
}

#[test]
fn a_copy_of_a_server_only_table_is_refused() {
    assert_refused(&with_asset("data.bin", "id,v\n1,SECRET\n"), "private-asset");
}

#[test]
fn a_copy_that_is_out_of_date_or_zipped_is_refused_if_it_has_what_is_withheld() {
    let with = |name: &str, bytes: &[u8]| {
        let table = "id,name,odds\n1,Gold,0.5\n2,Silver,0.25\n3,Tin,0.125\n";
        let folder = project("[tables.t.columns]\nodds.server_only = true", table);
        folder.write(&format!("assets/{name}"), bytes);
        folder
    };
    let old = b"id;name;odds\n2;Silver;0.3\n1;Gold;0.5\n";
    let mut workbook = rust_xlsxwriter::Workbook::new();
    let sheet = workbook.add_worksheet();
    sheet.write_row_matrix(0, 0, [["id", "name", "odds"], ["1", "Gold", "0.4"]]).unwrap();
    assert_refused(&with("old.csv", old), "private-asset");
    assert_refused(&with("backup.zip", &zipped("a/Old.CSV", old)), "private-asset");
    assert_refused(&with("old.xlsx", &workbook.save_to_buffer().unwrap()), "private-asset");
    shipped(&with("names.csv", b"id,name\n1,Gold\n2,Silver\n"), &[]);
    shipped(&with("other.csv", b"id,name,odds\n7,Rain,0.9\n8,Sun,0.1\n"), &[]);
}

#[test]
fn a_skeleton_takes_its_atlas_and_the_pictures_that_no_other_needs() {
    let table =
        "id,skeleton,tags\n1,spine/hero.json,\n2,spine/boss.json,later\n3,db/imp_ske.json,later\n";
    let folder = project("[tags]\nlater = false", table);
    folder.write("assets/spine/hero.atlas", "PUBLIC.png\nsize: 2,2\n");
    folder.write("assets/spine/boss.atlas", "\r\nSECRET.png\r\nsize: 2,2\r\n\r\nPUBLIC.png\r\n");
    folder.write("assets/db/imp_tex.json", r#"{"imagePath": "SECRET.png"}"#);
    for file in [
        "hero.json",
        "boss.json",
        "PUBLIC.png",
        "SECRET.png",
        "../db/imp_ske.json",
        "../db/SECRET.png",
    ] {
        folder.write(&format!("assets/spine/{file}"), "{}");
    }
    assert!(!shipped(&folder, &[]).contains("SECRET"));
    assert!(folder.path("out/bundle/assets/spine/PUBLIC.png").exists());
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
        let folder = project("", "id\n1\n");
        folder.write(file, &pointer).run(&["build"]).exits(1).says("Git LFS pointer").says(file);
    }
}

#[cfg(unix)]
#[test]
fn a_link_may_lead_only_to_another_asset() {
    use std::os::unix::fs::symlink;
    for target in
        ["../../outside", "../../outside/a.txt", "../tables", "../bistro.toml", ".env", ".."]
    {
        let folder = with_asset(".env", "x");
        folder.write("../outside/a.txt", "x");
        symlink(target, folder.path("assets/link")).unwrap();
        folder.run(&["check"]).exits(1).says("assets/link");
        assert_ne!(folder.run(&["build"]).status, Some(0));
        assert_eq!(folder.diagnostics().len(), 1, "{target}");
    }
    let folder = project("", "id\n1\n");
    symlink("tables", folder.path("assets")).unwrap();
    folder.run(&["build"]).exits(1).says("private-asset");

    let folder = with_asset("sound/coin.mp3", "ding");
    symlink("sound", folder.path("assets/sfx")).unwrap();
    shipped(&folder, &[]);
    assert_eq!(folder.read("out/bundle/assets/sfx/coin.mp3"), "ding");
}
