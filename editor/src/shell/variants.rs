//! Chooses the variant that is checked, played and exported: which tags are on, and the tier.

use bistro_base::tr;
use bistro_pipeline::check::Snapshot;
use bistro_pipeline::config::Tier;
use bistro_pipeline::project::Variant;
use egui::{Button, Popup, PopupCloseBehavior, Ui};

use crate::document::Checks;
use crate::look::{self, Icon};

pub(super) fn chooser(ui: &mut Ui, checks: &mut Checks) {
    let Checks { snapshot: Some(snapshot), variant, .. } = checks else { return };
    let face = (look::icon(Icon::Tags), summary(&snapshot.variant));
    let button = Button::new(face).selected(*variant != Variant::default());
    let button = ui
        .add(button)
        .accessible_name(tr!("shell-variant"))
        .on_hover_text(tr!("shell-variant.tip"));
    let popup = Popup::from_toggle_button_response(&button).gap(4.0).width(240.0);
    popup.close_behavior(PopupCloseBehavior::CloseOnClickOutside).show(|ui| {
        look::padded(ui, |ui| {
            tags(ui, snapshot, variant);
            tiers(ui, snapshot, variant);
        });
    });
}

fn summary(variant: &Variant) -> String {
    let content = match variant.without.len() {
        0 => tr!("shell-variant-everything"),
        count => tr!(
            "shell-variant-without",
            count = count,
            tag = variant.without.first().map_or("", String::as_str)
        ),
    };
    variant.tier.iter().fold(content, |content, tier| format!("{content} · {tier}"))
}

fn tags(ui: &mut Ui, snapshot: &Snapshot, variant: &mut Variant) {
    look::section(ui, &tr!("shell-variant-tags"));
    let tags = &snapshot.tags;
    if tags.is_empty() {
        ui.weak(tr!("shell-variant-no-tags"));
    }
    for tag in tags {
        let usually = snapshot.config.tags.get(tag).copied().unwrap_or(true);
        let mut on = variant.with.contains(tag) || (usually && !variant.without.contains(tag));
        if ui.checkbox(&mut on, tag).changed() {
            variant.with.remove(tag);
            variant.without.remove(tag);
            if on != usually {
                variant.switch(tag, on);
            }
        }
    }
    // A choice about a tag that is gone could never be taken back.
    variant.with.retain(|tag| tags.contains(tag));
    variant.without.retain(|tag| tags.contains(tag));
}

fn tiers(ui: &mut Ui, snapshot: &Snapshot, variant: &mut Variant) {
    look::section(ui, &tr!("shell-variant-tier"));
    ui.radio_value(&mut variant.tier, None, tr!("shell-variant-no-tier"));
    for tier in Tier::names(&snapshot.config.tiers) {
        ui.radio_value(&mut variant.tier, Some(tier.to_owned()), tier);
    }
}
