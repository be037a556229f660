//! The editor's type: Inter, Lucide's icons, and a Simplified Chinese face from the system.

use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::sync::{Arc, LazyLock};

use egui::epaint::text::VariationCoords;
use egui::{
    Context, FallbackRequest, FontData, FontDefinitions, FontFamily, FontId, FontInsert, FontTweak,
    RichText,
};
use lucide_icons::Icon;

const STRONG: &str = "strong";
const ICONS: &str = "icons";

/// Left to itself, a system outside China may draw Han characters in their Japanese shapes.
const CHINESE_FAMILIES: [&str; 11] = [
    "Microsoft YaHei UI",
    "Microsoft YaHei",
    "PingFang SC",
    "Noto Sans CJK SC",
    "Noto Sans SC",
    "Source Han Sans SC",
    "Source Han Sans CN",
    "Hiragino Sans GB",
    "WenQuanYi Micro Hei",
    "WenQuanYi Zen Hei",
    "SimHei",
];

/// A panic on a damaged font file would poison this, and then end the frame that reads it.
static CHINESE: LazyLock<Option<FontData>> =
    LazyLock::new(|| bistro_base::crash::catch(find_chinese).ok().flatten());
static LACKS_CHINESE: AtomicBool = AtomicBool::new(false);

pub(super) fn install(ctx: &Context) {
    // Finding and reading it would hold up the frame that draws the first Chinese character.
    std::thread::spawn(|| LazyLock::force(&CHINESE));
    let inter = |weight: f32| {
        let tweak =
            FontTweak { coords: VariationCoords::new([(b"wght", weight)]), ..FontTweak::default() };
        FontData::from_static(damascene_fonts_inter::INTER_VARIABLE).tweak(tweak)
    };
    let centred = FontTweak { y_offset_factor: 0.05, ..FontTweak::default() };
    let mut fonts = FontDefinitions::default();
    let fallbacks = fonts.families.get(&FontFamily::Proportional).cloned().unwrap_or_default();
    for (name, family, data) in [
        ("regular", FontFamily::Proportional, inter(400.0)),
        (STRONG, strong_family(), inter(600.0)),
        (
            ICONS,
            icon_family(),
            FontData::from_static(lucide_icons::LUCIDE_FONT_BYTES).tweak(centred),
        ),
    ] {
        fonts.font_data.insert(name.to_owned(), Arc::new(data));
        fonts.families.insert(family, [vec![name.to_owned()], fallbacks.clone()].concat());
    }
    ctx.set_fonts(fonts);
    ctx.add_font_provider(Arc::new(provide_chinese));
}

fn provide_chinese(request: &FallbackRequest<'_>) -> Option<FontInsert> {
    let first = request.cluster.chars().next()?;
    if !matches!(first, '\u{2E80}'..='\u{9FFF}' | '\u{F900}'..='\u{FAFF}' | '\u{FF00}'..='\u{FFEF}')
    {
        return None;
    }
    LACKS_CHINESE.store(CHINESE.is_none(), Relaxed);
    Some(FontInsert::new("chinese", CHINESE.clone()?, Vec::new()))
}

fn installed() -> fontdb::Database {
    let mut installed = fontdb::Database::new();
    installed.load_system_fonts();
    installed
}

/// A bare Linux system has none, and eframe's search for a fallback font panics there.
pub(crate) fn system_has_fonts() -> bool {
    !cfg!(target_os = "linux") || !installed().is_empty()
}

fn find_chinese() -> Option<FontData> {
    let installed = installed();
    let families = CHINESE_FAMILIES.map(fontdb::Family::Name);
    let face = installed.query(&fontdb::Query { families: &families, ..Default::default() })?;
    installed
        .with_face_data(face, |bytes, index| FontData::from_blob(Arc::new(bytes.to_vec()), index))
}

/// Whether Chinese has been drawn with no font to draw it in.
pub fn lacks_chinese() -> bool {
    LACKS_CHINESE.load(Relaxed)
}

fn strong_family() -> FontFamily {
    FontFamily::Name(STRONG.into())
}

fn icon_family() -> FontFamily {
    FontFamily::Name(ICONS.into())
}

pub fn strong_font(size: f32) -> FontId {
    FontId::new(size, strong_family())
}

/// For painting `icon.unicode()`. Icons have their own family, as Inter uses their code points.
pub fn icon_font(size: f32) -> FontId {
    FontId::new(size, icon_family())
}

/// Semi-bold text.
pub fn strong(text: impl Into<String>) -> RichText {
    RichText::new(text).family(strong_family())
}

/// An icon as text, for a label or as one atom of a button.
pub fn icon(icon: Icon) -> RichText {
    RichText::new(icon.unicode()).font(icon_font(15.0))
}
