//! Fluent catalogues: every sentence that Bistro shows is looked up here when it is displayed.

use std::cell::Cell;
use std::fmt;
use std::sync::OnceLock;

use fluent_bundle::concurrent::FluentBundle;
use fluent_bundle::{FluentArgs, FluentResource, FluentValue};
#[doc(hidden)]
pub use inventory::submit as register;
use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub enum Language {
    #[default]
    English,
    Chinese,
}

thread_local! {
    // Per thread, so that two windows under test can speak different languages.
    static CURRENT: Cell<Language> = const { Cell::new(Language::English) };
}

impl Language {
    pub const ALL: [Self; 2] = [Self::English, Self::Chinese];

    /// The language that `BISTRO_LANG` names, else the system's.
    pub fn of_system() -> Self {
        let tag = std::env::var("BISTRO_LANG").ok().or_else(sys_locale::get_locale);
        match tag {
            Some(tag) if tag.to_ascii_lowercase().starts_with("zh") => Self::Chinese,
            _ => Self::English,
        }
    }

    pub fn current() -> Self {
        CURRENT.get()
    }

    /// Makes this thread speak this language.
    pub fn make_current(self) {
        CURRENT.set(self);
    }

    pub fn tag(self) -> &'static str {
        match self {
            Self::English => "en",
            Self::Chinese => "zh-CN",
        }
    }
}

/// A value for a message. Whole numbers stay numbers so that plurals can choose by them.
#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub enum Arg {
    Text(String),
    Whole(i64),
}

impl fmt::Display for Arg {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Text(text) => text.fmt(f),
            Self::Whole(number) => number.fmt(f),
        }
    }
}

impl Arg {
    fn to_fluent(&self) -> FluentValue<'_> {
        // Fluent's numbers are floats, which hold whole numbers exactly only this far.
        const EXACT: u64 = 1 << 53;
        match self {
            Self::Whole(number) if number.unsigned_abs() <= EXACT => (*number).into(),
            Self::Whole(number) => number.to_string().into(),
            Self::Text(text) => text.as_str().into(),
        }
    }
}

macro_rules! whole_args {
    ($($kind:ty),*) => {$(
        impl From<$kind> for Arg {
            fn from(number: $kind) -> Self {
                let whole = i64::try_from(i128::try_from(number).unwrap_or(i128::MAX));
                whole.map_or_else(|_| Self::Text(number.to_string()), Self::Whole)
            }
        }
    )*};
}
whole_args!(u8, u16, u32, u64, usize, i32, i64);

macro_rules! text_args {
    ($($kind:ty),*) => {$(
        impl From<$kind> for Arg {
            fn from(text: $kind) -> Self {
                Self::Text(text.to_string())
            }
        }
    )*};
}
text_args!(&str, &&str, String, &String, char, f64, std::path::Display<'_>);

/// Some Fluent files, in each language. [`catalogue!`](crate::catalogue) makes and registers one.
#[doc(hidden)]
pub struct Catalogue(pub [&'static [&'static str]; 2]);

inventory::collect!(Catalogue);

/// The message `id`, or an attribute written `id.attribute`, in the current language.
pub fn say(id: &str, args: &[(&str, Arg)]) -> String {
    let words = try_say(id, args);
    debug_assert!(words.is_some(), "no message is named {id}");
    words.unwrap_or_else(|| id.to_owned())
}

/// Like [`say`], for a message that may not exist.
pub fn try_say(id: &str, args: &[(&str, Arg)]) -> Option<String> {
    say_in(Language::current(), id, args).or_else(|| say_in(Language::English, id, args))
}

/// The ids of the messages that have this attribute, in alphabetical order.
pub(crate) fn ids_with(attribute: &str) -> Vec<&'static str> {
    let bundle = bundle(Language::English);
    let mut ids: Vec<_> = files(Language::English)
        .flat_map(str::lines)
        .filter_map(|line| Some(line.split_once('=')?.0.trim_end()))
        .filter(|id| {
            let message = bundle.get_message(id);
            message.is_some_and(|message| message.get_attribute(attribute).is_some())
        })
        .collect();
    ids.sort_unstable();
    ids
}

fn say_in(language: Language, id: &str, args: &[(&str, Arg)]) -> Option<String> {
    let bundle = bundle(language);
    let pattern = match id.split_once('.') {
        Some((id, attribute)) => bundle.get_message(id)?.get_attribute(attribute)?.value(),
        None => bundle.get_message(id)?.value()?,
    };
    let args: FluentArgs = args.iter().map(|(name, arg)| (*name, arg.to_fluent())).collect();
    let mut errors = Vec::new();
    let words = bundle.format_pattern(pattern, Some(&args), &mut errors);
    debug_assert!(errors.is_empty(), "message {id}: {errors:?}");
    Some(words.into_owned())
}

/// Those of every crate in the program, in no fixed order.
fn files(language: Language) -> impl Iterator<Item = &'static str> {
    inventory::iter::<Catalogue>()
        .flat_map(move |catalogue| catalogue.0[language as usize])
        .copied()
}

fn bundle(language: Language) -> &'static FluentBundle<FluentResource> {
    static BUNDLES: [OnceLock<FluentBundle<FluentResource>>; 2] = [const { OnceLock::new() }; 2];
    BUNDLES[language as usize].get_or_init(|| {
        let locale = language.tag().parse().unwrap_or_default();
        let mut bundle = FluentBundle::new_concurrent(vec![locale]);
        // The marks that isolate right-to-left text would show up in terminals and JSON.
        bundle.set_use_isolating(false);
        for file in files(language) {
            // A test finds syntax errors and repeated ids; here the rest stays usable.
            let resource = FluentResource::try_new(file.to_owned());
            bundle.add_resource_overriding(resource.unwrap_or_else(|(usable, _)| usable));
        }
        bundle
    })
}

/// Adds the calling crate's `locales/<language>/<name>.ftl` files to the program's words. It may
/// stand in any module, and an id must be used only once among all crates. Begin with
/// `in "folder":` to take them from another folder of the crate.
#[macro_export]
macro_rules! catalogue {
    (in $folder:literal: $($name:literal),* $(,)?) => {
        $crate::words::register! {
            $crate::words::Catalogue([
                &[$(include_str!(concat!(env!("CARGO_MANIFEST_DIR"), "/", $folder, "/en/", $name, ".ftl"))),*],
                &[$(include_str!(concat!(env!("CARGO_MANIFEST_DIR"), "/", $folder, "/zh-CN/", $name, ".ftl"))),*],
            ])
        }
    };
    ($($name:literal),* $(,)?) => {
        $crate::catalogue![in "locales": $($name),*];
    };
}

/// A message in the current language: `tr!("files-written", count = 3)`.
#[macro_export]
macro_rules! tr {
    ($id:expr $(, $name:ident = $value:expr)* $(,)?) => {
        $crate::words::say($id, &[$((stringify!($name), $crate::words::Arg::from($value))),*])
    };
}
