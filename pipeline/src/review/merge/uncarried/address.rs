//! One spelling for the address of a file or a page.

use percent_encoding::percent_decode_str;

/// A web address in full, and a file by its name, since programs rewrite the way to it.
pub(in crate::review::merge) fn address(target: &str) -> String {
    let mut steps: Vec<_> = target.split('/').collect();
    let is_web = |step: &&str| step.len() > 2 && step.contains(':') && !step.starts_with("file:");
    steps.drain(..steps.iter().position(is_web).unwrap_or(steps.len() - 1));
    let encoded = steps.join("/").replace("/#", "#").replace("/?", "?");
    percent_decode_str(&encoded).decode_utf8_lossy().into_owned()
}
