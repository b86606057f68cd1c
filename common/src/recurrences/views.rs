//! What `{:?}` prints. A view that needs private fields stands beside its type.

use super::{Keys, Layout, Storage, Table, Tabulated};
use std::fmt::{self, Debug};

/// The keys and values: `{0: 1, 1: 5}`.
impl<L: Layout, V: Debug> Debug for Tabulated<L, V> {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.debug_map().entries(self.iter()).finish()
    }
}

/// A table's keys and values, in the domain's order. Keys with no domain go by their text, shortest first.
pub fn known_entries<'a, K: Keys, V>(
    keys: &K,
    table: &'a Table<K::Storage, V>,
) -> Vec<(K::Key, &'a V)> {
    let mut entries = table.entries();
    entries.sort_by_cached_key(|(id, _)| {
        let text = format!("{:?}", keys.key_of(id));
        (K::Storage::slot(id), text.len(), text)
    });
    entries.into_iter().map(|(id, value)| (keys.key_of(&id), value)).collect()
}
