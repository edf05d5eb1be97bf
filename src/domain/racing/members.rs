//! A list of people that is kept, and the changes that can be made to it.

use std::collections::{BTreeMap, HashSet};

use super::name::{MAX_CARS, Name};

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Members {
    pub names: Vec<Name>,
    /// Earlier spellings, each with the member that it stands for in earlier draws.
    pub former_names: BTreeMap<Name, Name>,
}

/// It says only what changes, so it keeps whatever another copy of the program has changed meanwhile.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum ListEdit {
    /// Whoever is listed already stays where they are.
    Insert {
        at: usize,
        members: Members,
    },
    Remove(Vec<Name>),
    Rename {
        from: Name,
        to: Name,
    },
    Replace(Members),
    /// Takes a former name from whoever has it, so that the draws under it are no longer theirs.
    Forget(Name),
}

impl ListEdit {
    pub fn append(members: Members) -> Self {
        Self::Insert { at: MAX_CARS, members }
    }
}

impl Members {
    pub fn of(names: Vec<Name>) -> Self {
        Self {
            names,
            former_names: BTreeMap::new(),
        }
    }

    pub fn current_name<'a>(&'a self, name: &'a Name) -> &'a Name {
        self.former_names.get(name).unwrap_or(name)
    }

    /// Those of the names that look like no member's.
    pub fn newcomers(&self, names: &[Name]) -> Vec<Name> {
        let likeness = |name: &Name| Name::likeness(name.as_str());
        let listed: HashSet<String> = self.names.iter().map(likeness).collect();
        let is_new = |name: &&Name| !listed.contains(&likeness(name));
        names.iter().filter(is_new).cloned().collect()
    }

    pub fn only(&self, is_wanted: impl Fn(&Name) -> bool) -> Self {
        let mut some = self.clone();
        some.names.retain(is_wanted);
        some.drop_unused_spellings();
        some
    }

    pub fn apply(&mut self, edit: &ListEdit) {
        match edit {
            ListEdit::Insert { at, members } => {
                let mut newcomers = self.newcomers(&members.names);
                newcomers.truncate(MAX_CARS.saturating_sub(self.names.len()));
                let at = self.names.len().min(*at);
                self.names.splice(at..at, newcomers);
                self.former_names.extend(members.former_names.clone());
            }
            ListEdit::Remove(names) => {
                let leaving: HashSet<&Name> = names.iter().collect();
                self.names.retain(|name| !leaving.contains(name));
            }
            ListEdit::Rename { from, to } => self.rename(from, to),
            ListEdit::Forget(former) => _ = self.former_names.remove(former),
            ListEdit::Replace(members) => {
                self.names.clone_from(&members.names);
                self.former_names.extend(members.former_names.clone());
            }
        }
        self.drop_unused_spellings();
    }

    /// The edit that would bring this list back after that one.
    pub fn undoing(&self, edit: &ListEdit) -> ListEdit {
        match edit {
            ListEdit::Insert { members, .. } => ListEdit::Remove(self.newcomers(&members.names)),
            ListEdit::Remove(names) => ListEdit::Insert {
                at: self.names.iter().take_while(|name| !names.contains(name)).count(),
                members: self.only(|name| names.contains(name)),
            },
            ListEdit::Rename { from, to } => ListEdit::Rename {
                from: to.clone(),
                to: from.clone(),
            },
            ListEdit::Forget(_) | ListEdit::Replace(_) => ListEdit::Replace(self.clone()),
        }
    }

    /// Whether a member other than that one has a name that looks like this.
    pub fn has_namesake(&self, member: &Name, name: &Name) -> bool {
        let likeness = Name::likeness(name.as_str());
        let mut others = self.names.iter().filter(|other| *other != member);
        others.any(|other| Name::likeness(other.as_str()) == likeness)
    }

    fn rename(&mut self, from: &Name, to: &Name) {
        let index = self.names.iter().position(|name| name == from);
        let Some(index) = index.filter(|_| !self.has_namesake(from, to)) else {
            return;
        };
        self.names[index] = to.clone();
        for current in self.former_names.values_mut().filter(|current| *current == from) {
            *current = to.clone();
        }
        self.former_names.insert(from.clone(), to.clone());
    }

    fn drop_unused_spellings(&mut self) {
        let listed: HashSet<&Name> = self.names.iter().collect();
        self.former_names
            .retain(|former, current| listed.contains(current) && !listed.contains(former));
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;
    use crate::domain::racing::race_names;

    fn members(names: &str) -> Members {
        Members::of(race_names(names).unwrap())
    }

    fn edit() -> impl Strategy<Value = ListEdit> {
        let name = || "[a-h]".prop_map(|name| Name::from_record(&name).unwrap());
        prop_oneof![
            name().prop_map(|name| ListEdit::append(Members::of(vec![name]))),
            name().prop_map(|name| ListEdit::Remove(vec![name])),
            (name(), "[a-h]x").prop_map(|(from, to)| ListEdit::Rename {
                from,
                to: Name::from_record(&to).unwrap()
            }),
            Just(ListEdit::Replace(members("g,a,h"))),
        ]
    }

    proptest! {
        #![proptest_config(crate::domain::seeded_cases(300))]

        #[test]
        fn undoing_goes_back_through_every_earlier_list(edits in proptest::collection::vec(edit(), 1..12)) {
            let (mut list, mut past) = (members("a,b,c,d"), Vec::new());
            for edit in edits {
                let before = list.clone();
                list.apply(&edit);
                if list.names != before.names {
                    past.push((before.undoing(&edit), before.names));
                }
            }
            for (undoing, names) in past.into_iter().rev() {
                list.apply(&undoing);
                prop_assert_eq!(&list.names, &names);
            }
        }
    }

    #[test]
    fn a_member_who_is_brought_back_keeps_their_earlier_spellings() {
        let [from, to] = ["a", "ann"].map(|name| Name::from_record(name).unwrap());
        let mut list = members("a,b");
        list.apply(&ListEdit::Rename {
            from: from.clone(),
            to: to.clone(),
        });
        let removal = ListEdit::Remove(vec![to.clone()]);
        let undoing = list.undoing(&removal);
        list.apply(&removal);
        list.apply(&undoing);
        assert_eq!(list.current_name(&from), &to);
    }
}
