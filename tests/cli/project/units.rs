//! Sizes and durations, as they are typed and shown.

use bistro_pipeline::config::{Size, Span, show_size};

#[test]
fn sizes_read_however_they_are_spelt() {
    let parse = |text: &str| Size::Text(text.to_owned()).bytes().ok();
    for text in ["1.5 MB", "1.5mb", " 1.5M ", "1.5 MiB", "1536 KB", "1572864", "1572864 B"] {
        assert_eq!(parse(text), Some(1_572_864), "{text}");
    }
    for text in ["", "MB", "-1 MB", "4 TB", "4,5 MB", "inf", "nan KB", "4 兆"] {
        assert_eq!(parse(text), None, "{text}");
    }
}

#[test]
fn sizes_show_three_figures_unless_they_are_round() {
    let shown = [812, 35_328, 1_331_691, 4 << 20].map(show_size);
    assert_eq!(shown, ["812 B", "34.5 KB", "1.27 MB", "4 MB"]);
}

#[test]
fn spans_read_as_people_type_them_and_print_exactly() {
    for (text, printed) in [
        ("90s", "1m30s"),
        ("1.5H", "1h30m"),
        (" 1h 5 min", "1h5m"),
        ("7天", "7d"),
        ("0.25s", "250ms"),
        ("0m", "0s"),
    ] {
        let span: Span = text.parse().unwrap();
        assert_eq!(span.to_string(), printed);
        assert_eq!(printed.parse::<Span>().unwrap(), span);
    }
    for text in ["", "90", "h", "-5m", "1h30", "5x", "1.2.3s", "99999999999999999999999d"] {
        assert!(text.parse::<Span>().is_err(), "{text}");
    }
}
