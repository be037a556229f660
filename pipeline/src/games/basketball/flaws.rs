//! Gives each of basketball's flaws a code, and leaves out those that only echo another error.

use bistro_base::problems::Problem;
use bistro_basketball::{Content, Fault, Flaw, Useless};
use bistro_engine::Site;

use super::Basketball;
use crate::definition::{RowReader, first_few, place_in, report_flaws, row_problem};
use crate::maps::Maps;
use crate::tables::Tables;

pub(super) fn report(
    flaws: &[Flaw],
    reader: &RowReader,
    tables: &Tables,
    maps: &Maps,
    problems: &mut Vec<Problem>,
) {
    let (gates, others): (Vec<_>, Vec<_>) = flaws
        .iter()
        .filter(|flaw| !is_echo(flaw, reader, tables, maps))
        .partition(|flaw| matches!(flaw.fault, Fault::NoGate(_)));
    report_flaws::<Basketball>(others.into_iter(), tables, problems);
    // A column that is missing is missing from every level.
    let mut lacking = Vec::new();
    report_flaws::<Basketball>(gates.into_iter(), tables, &mut lacking);
    problems.extend(first_few(lacking.into_iter()));
}

fn is_echo(flaw: &Flaw, reader: &RowReader, tables: &Tables, maps: &Maps) -> bool {
    let shared = if let Fault::Row(fault) = &flaw.fault { Some(fault) } else { None };
    reader.is_echo(&flaw.site, shared).unwrap_or_else(|| match (&flaw.site, &flaw.fault) {
        // The stand-in for a blank behaviour takes no value.
        (Site::Row { table, row, .. }, Fault::NeedlessValue(_)) => {
            let row = tables.get(table).and_then(|table| table.row(*row));
            row.is_some_and(|row| row.get("behaviour").as_str().is_none())
        }
        (Site::Room { .. } | Site::World, _) => !maps.complete,
        _ => false,
    })
}

/// The game can be played with them, but they are surely not meant.
pub(super) fn useless_nodes(content: &Content, tables: &Tables) -> Vec<Problem> {
    let nodes = &content.draft().tree;
    let warnings = content.useless_nodes().into_iter().filter_map(|(id, why)| {
        let row = nodes.iter().position(|node| node.id == id)?;
        let problem =
            Problem::warning("useless-node").arg("behaviour", nodes[row].behaviour.name());
        let problem = if why == Useless::Impossible { problem.form("impossible") } else { problem };
        Some(problem.at(place_in(tables, "tree", row, "behaviour")))
    });
    warnings.collect()
}

pub(super) fn problem_of(flaw: &Flaw) -> Problem {
    let (tree, court) = (|| Problem::error("bad-tree"), || Problem::error("bad-court"));
    let name = match flaw.site {
        Site::Table(name) | Site::Row { column: name, .. } => name,
        _ => "",
    };
    match &flaw.fault {
        Fault::NoRows => Problem::error("nothing-to-play-with").arg("table", name),
        Fault::Row(fault) => row_problem(&flaw.site, fault),
        Fault::NoGate(level) => {
            Problem::error("missing-gate").arg("level", *level).arg("column", name)
        }
        Fault::Loop(ids) if ids.len() == 1 => Problem::error("tree-loop").form("own"),
        Fault::Loop(ids) => {
            let ids = Vec::from_iter(ids.iter().chain(ids.first()).map(i64::to_string));
            Problem::error("tree-loop").arg("nodes", ids.join(" → "))
        }
        Fault::SecondRoot(root) => tree().arg("root", *root),
        Fault::UnderLeaf(behaviour) => tree().form("leaf").arg("behaviour", *behaviour),
        Fault::NeedlessValue(behaviour) => tree().form("value").arg("behaviour", *behaviour),
        Fault::TooManyNodes(most) => tree().form("large").arg("most", *most),
        Fault::TooDeep(most) => tree().form("deep").arg("most", *most),
        Fault::NoPoint { sprite, point } => {
            Problem::error("missing-point").arg("sprite", sprite).arg("point", *point)
        }
        Fault::NoCourt => court(),
        Fault::NotTwo(marker) => court().form("count").arg("marker", *marker),
        Fault::OffLine(marker) => court().form("line").arg("marker", *marker),
        Fault::UnevenTipOff => court().form("uneven"),
        Fault::WrongLength { cells, min, max } => {
            court().form("length").arg("cells", *cells).arg("min", *min).arg("max", *max)
        }
        Fault::Blocked => court().form("blocked"),
    }
}
