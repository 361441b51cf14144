//! A set of the ways that names look.

use crate::model::{Name, Skeleton};

/// Sorted, at eight or sixteen bytes a name.
#[derive(Debug, Default, PartialEq)]
pub struct Skeletons(Vec<Skeleton>);

impl Skeletons {
    pub fn iter(&self) -> impl Iterator<Item = Skeleton> {
        self.0.iter().copied()
    }

    pub fn extend(&mut self, mut looks: Vec<Skeleton>) {
        looks.append(&mut self.0);
        looks.sort_unstable();
        looks.dedup();
        looks.shrink_to_fit();
        self.0 = looks;
    }

    pub fn set(&mut self, name: &Name, is_in: bool) {
        for look in name.looks() {
            match (self.0.binary_search(&look), is_in) {
                (Err(position), true) => self.0.insert(position, look),
                (Ok(position), false) => drop(self.0.remove(position)),
                _ => {}
            }
        }
    }

    pub fn has_one_like(&self, look: Skeleton) -> bool {
        let alike = look.alike();
        let first = self.0.partition_point(|it| it < alike.start());
        self.0.get(first).is_some_and(|it| alike.contains(it))
    }
}
