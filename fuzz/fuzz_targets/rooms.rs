//! Any bytes as a room or a door list, through every check. A room must survive being saved.

#![no_main]

use bistro_pipeline::room_files::RoomDoc;

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let path = if bytes.starts_with(b"[") { "doors.json" } else { "rooms/mid.json" };
    if let Some(room) = bistro_fuzz::check_with(path, bytes).sources.room("mid") {
        assert_eq!(RoomDoc::parse(path, &room.to_text()).as_ref(), Ok(&**room));
    }
});
