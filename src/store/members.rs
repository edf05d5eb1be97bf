//! A list of people as a column: a line each, with any earlier spellings after tabs.

use std::collections::{HashMap, HashSet};

use super::rows::Row;
use crate::domain::racing::{MAX_CARS, Members, Name};

pub fn written(members: &Members) -> String {
    let mut former_names: HashMap<&Name, String> = HashMap::new();
    for (former, current) in &members.former_names {
        former_names.entry(current).or_default().extend(["\t", former.as_str()]);
    }
    let line = |name: &Name| format!("{name}{}", former_names.get(name).map_or("", String::as_str));
    members.names.iter().map(line).collect::<Vec<_>>().join("\n")
}

impl Row<'_> {
    pub fn members(&self) -> Option<Members> {
        let mut members = Members::default();
        for line in self.text("members")?.lines() {
            let mut spellings = line.split('\t').map(Name::from_record);
            let name = spellings.next()??;
            for former in spellings {
                members.former_names.insert(former?, name.clone());
            }
            members.names.push(name);
        }
        let count = members.names.len();
        let are_distinct = members.names.iter().collect::<HashSet<_>>().len() == count;
        (are_distinct && count <= MAX_CARS).then_some(members)
    }
}
