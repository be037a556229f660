//! Which of Luban's groups the client gets, and which the server.

use bistro_base::problems::{Problem, nearest};

use super::definitions::{TableDefinition, mistake};
use crate::config::LubanConfig;
use crate::project::LubanConf;

pub(super) struct Sides<'a> {
    conf: &'a LubanConf,
    pub client: Vec<String>,
    /// With no target for it, the server gets everything.
    pub server: Option<Vec<String>>,
}

impl<'a> Sides<'a> {
    pub fn of(
        conf: &'a LubanConf,
        settings: &LubanConfig,
        in_place: bool,
    ) -> Result<Self, Problem> {
        let groups = |name: &str| {
            let target =
                conf.targets.iter().find(|target| target.name == name).ok_or_else(|| {
                    let names = Vec::from_iter(conf.targets.iter().map(|it| it.name.as_str()));
                    let problem =
                        Problem::error("bad-luban-config").form("target").arg("name", name);
                    problem.arg("targets", names.join(", ")).suggest(nearest(name, names))
                })?;
            match target.groups.iter().find(|group| !conf.has_group(group)) {
                Some(group) => Err(unknown_group(conf, group).at(conf.place_of(group))),
                None => Ok(target.groups.clone()),
            }
        };
        let client = groups(settings.client.as_deref().unwrap_or("client"))?;
        let into = settings.into.as_deref().map(groups).transpose()?;
        let usual = conf.targets.iter().map(|it| it.name.as_str()).find(|name| *name == "server");
        let server = settings.server.as_deref().or(usual).map(groups).transpose()?;
        Ok(Self { conf, client: into.filter(|_| in_place).unwrap_or(client), server })
    }

    /// Whether the client gets it, and whether the server does.
    pub fn of_table(&self, table: &TableDefinition) -> Result<[bool; 2], Problem> {
        if let Some(group) = table.groups.iter().find(|group| !self.conf.has_group(group)) {
            return Err(unknown_group(self.conf, group));
        }
        let is_in = |name: &String| match table.groups.is_empty() {
            true => self.conf.groups.iter().any(|it| it.default && it.names.contains(name)),
            false => table.groups.contains(name),
        };
        let gets = |groups: &Vec<String>| groups.iter().any(is_in);
        Ok([gets(&self.client), self.server.as_ref().is_none_or(gets)])
    }
}

impl LubanConf {
    pub(super) fn group_names(&self) -> impl Iterator<Item = &str> {
        self.groups.iter().flat_map(|group| &group.names).map(String::as_str)
    }

    fn has_group(&self, name: &str) -> bool {
        self.group_names().any(|own| own == name)
    }
}

fn unknown_group(conf: &LubanConf, name: &str) -> Problem {
    mistake("group").arg("name", name).arg("groups", Vec::from_iter(conf.group_names()).join(", "))
}
