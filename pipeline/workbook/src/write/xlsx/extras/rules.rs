//! Writes a sheet's validations and conditional formats, the newer ones among its extensions.

use super::style_list::StyleWriter;
use crate::extras::{Markup, Rule, SheetExtras};
use crate::formulas::area::Area;
use crate::write::xlsx::Damaged;
use crate::write::xlsx::element::Element;

const X14: &str = "http://schemas.microsoft.com/office/spreadsheetml/2009/9/main";
const XM: &str = "http://schemas.microsoft.com/office/excel/2006/main";
const VALIDATIONS: &str = "{CCE6A557-97BC-4b89-ADB6-D9C93CAAB3DF}";
const CONDITIONAL_FORMATS: &str = "{78C0D931-6437-407d-A8EE-F0AAD7539E65}";
/// In a data bar, names the part of it that is among the extensions.
const BAR_ID: &str = "{B025F937-C7B1-47D3-B67F-A62EFF666E3E}";

pub(super) fn write(
    root: &mut Element,
    [saved, now]: [&SheetExtras; 2],
    styles: &mut StyleWriter,
) -> Result<(), Damaged> {
    if saved.validations != now.validations {
        write_validations(root, &now.validations)?;
    }
    if saved.conditional_formats != now.conditional_formats {
        write_conditional_formats(root, &now.conditional_formats, styles)?;
    }
    Ok(())
}

fn write_validations(root: &mut Element, rules: &[Rule]) -> Result<(), Damaged> {
    let [plain, newer] = [false, true].map(|is_extension| {
        let own = rules.iter().filter(|rule| rule.is_extension == is_extension);
        let list = Markup::new("dataValidations").with("count", own.clone().count());
        list.holding(own.map(|rule| on_cells(rule.markup.clone(), rule, is_extension)))
    });
    root.put("dataValidations", &root.xml_of(Some(&plain).filter(|it| !it.children.is_empty())))?;
    put_extension(root, VALIDATIONS, newer)
}

fn write_conditional_formats(
    root: &mut Element,
    rules: &[Rule],
    styles: &mut StyleWriter,
) -> Result<(), Damaged> {
    let (mut plain, mut newer) = (Vec::new(), Markup::new("conditionalFormattings"));
    for (priority, rule) in (1..).zip(rules) {
        let held = |markup, is_extension| {
            on_cells(Markup::new("conditionalFormatting").holding([markup]), rule, is_extension)
        };
        let mut markup = rule.markup.clone().with("priority", priority);
        markup.children.retain(|it| it.name != "extLst");
        if rule.is_extension {
            markup.children.extend(rule.look.clone());
            newer.children.push(held(markup, true));
            continue;
        }
        if let Some(look) = &rule.look {
            markup.set("dxfId", styles.of_rule(look));
        }
        if let Some(part) = &rule.extended_part {
            // Two rules may have come from one.
            let id = format!("{{00000000-0000-4000-8000-{priority:012X}}}");
            let link = extension(BAR_ID, Markup::new("id").saying(&id));
            markup.children.push(Markup::new("extLst").holding([link]));
            newer.children.push(held(part.clone().with("id", id), true));
        }
        plain.push(held(markup, false));
    }
    root.put("conditionalFormatting", &root.xml_of(&plain))?;
    put_extension(root, CONDITIONAL_FORMATS, newer)
}

fn on_cells(mut markup: Markup, rule: &Rule, is_extension: bool) -> Markup {
    let cells = Area::write_list(&rule.areas);
    match is_extension {
        true => markup.children.push(Markup::new("sqref").saying(cells)),
        false => markup.set("sqref", cells),
    }
    markup
}

fn put_extension(root: &mut Element, uri: &str, list: Markup) -> Result<(), Damaged> {
    let name = list.name.clone();
    let new = (!list.children.is_empty()).then(|| extension(uri, list));
    root.within("extLst", |all| {
        all.retain_and_add(|it| matches!(it.child(&name), Ok(None)), &all.xml_of(&new))
    })
}

fn extension(uri: &str, mut markup: Markup) -> Markup {
    fn add_prefixes(markup: &mut Markup) {
        // What a rule's look holds is as anywhere else.
        if markup.name != "dxf" {
            markup.children.iter_mut().for_each(add_prefixes);
        }
        let is_of_cells = matches!(&*markup.name, "f" | "sqref");
        markup.name.insert_str(0, if is_of_cells { "xm:" } else { "x14:" });
    }
    add_prefixes(&mut markup);
    Markup::new("ext")
        .with("uri", uri)
        .with("xmlns:x14", X14)
        .with("xmlns:xm", XM)
        .holding([markup])
}
