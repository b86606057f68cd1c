//! The two kinds of key that a table may have: those of a domain, and any that can be hashed.

use super::table::{Storage, NO_SLOT};
use super::Layout;
use std::borrow::Cow;
use std::fmt::Debug;
use std::hash::Hash;
use std::marker::PhantomData;

/// How a table stores its keys.
pub trait Keys {
    /// A key as the table holds it.
    type Id: Clone + Hash + Eq;
    /// How the table finds its slot.
    type Storage: Storage<Id = Self::Id>;
    /// A key, as the contestant writes it.
    type Key: Clone + Debug;
    /// A key's number, or `u64::MAX` if there is no domain. It panics outside the domain.
    #[track_caller]
    fn number_of(&self, key: &Self::Key) -> u64;
    /// A key as it is stored, given its number.
    fn numbered(key: &Self::Key, number: u64) -> Cow<'_, Self::Id>;
    /// A key as it is stored.
    #[inline]
    #[track_caller]
    fn id<'k>(&self, key: &'k Self::Key) -> Cow<'k, Self::Id> {
        Self::numbered(key, self.number_of(key))
    }
    /// The key that is stored as `id`.
    fn key_of(&self, id: &Self::Id) -> Self::Key;
}

impl<L: Layout> Keys for L {
    type Id = u64;
    type Storage = u64;
    type Key = L::Key;

    #[inline]
    fn number_of(&self, key: &L::Key) -> u64 {
        match self.place(*key) {
            Some(place) => place,
            None => outside(self, *key),
        }
    }

    #[inline]
    fn numbered(_: &L::Key, number: u64) -> Cow<'_, u64> {
        Cow::Owned(number)
    }

    fn key_of(&self, id: &u64) -> L::Key {
        self.key_at(*id)
    }
}

#[cold]
#[track_caller]
pub(super) fn outside<L: Layout>(layout: &L, key: L::Key) -> ! {
    panic!("the key {key:?} is outside the domain, {layout:?}")
}

/// Keys with no domain, which are stored as they are.
pub struct AnyKey<K>(pub(crate) PhantomData<K>);

impl<K: Clone + Hash + Eq> Storage for AnyKey<K> {
    type Id = K;

    fn slot(_: &K) -> usize {
        NO_SLOT
    }
}

impl<K: Clone + Hash + Eq + Debug> Keys for AnyKey<K> {
    type Id = K;
    type Storage = Self;
    type Key = K;

    #[inline]
    fn number_of(&self, _: &K) -> u64 {
        u64::MAX
    }

    #[inline]
    fn numbered(key: &K, _: u64) -> Cow<'_, K> {
        Cow::Borrowed(key)
    }

    fn key_of(&self, id: &K) -> K {
        id.clone()
    }
}
