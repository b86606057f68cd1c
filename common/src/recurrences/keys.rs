//! The two kinds of key that a table may have: those of a domain, and any that can be hashed.

use super::domain::{outside, Layout};
use super::{Packed, Stored};
use std::borrow::Cow;
use std::fmt::Debug;
use std::hash::Hash;
use std::marker::PhantomData;

/// How a table stores its keys.
pub trait Keys {
    /// A key as the table holds it.
    type Id: Clone + Hash + Eq;
    /// How the table finds its slot.
    type Storage: Stored<Id = Self::Id>;
    /// A key, as the contestant writes it.
    type Key: Clone + Debug;
    /// A key as it is stored. It panics on one that is outside the domain.
    #[track_caller]
    fn id<'k>(&self, key: &'k Self::Key) -> Cow<'k, Self::Id>;
    /// The reverse of that.
    fn key(&self, id: &Self::Id) -> Self::Key;
    /// How many slots a flat table would need, if there can be one.
    fn slots(&self) -> Option<u128>;
}

impl<L: Layout> Keys for L {
    type Id = u64;
    type Storage = Packed;
    type Key = L::Key;

    #[inline]
    fn id<'k>(&self, key: &'k L::Key) -> Cow<'k, u64> {
        match self.place(*key) {
            Some(place) => Cow::Owned(place),
            None => outside(self, *key),
        }
    }

    fn key(&self, id: &u64) -> L::Key {
        self.key_at(*id)
    }

    fn slots(&self) -> Option<u128> {
        Some(self.states())
    }
}

/// Keys with no domain, which are stored as they are.
pub struct AnyKey<K>(pub(crate) PhantomData<K>);

impl<K: Clone + Hash + Eq> Stored for AnyKey<K> {
    type Id = K;

    fn slot(_: &K) -> usize {
        usize::MAX
    }
}

impl<K: Clone + Hash + Eq + Debug> Keys for AnyKey<K> {
    type Id = K;
    type Storage = Self;
    type Key = K;

    #[inline]
    fn id<'k>(&self, key: &'k K) -> Cow<'k, K> {
        Cow::Borrowed(key)
    }

    fn key(&self, id: &K) -> K {
        id.clone()
    }

    fn slots(&self) -> Option<u128> {
        None
    }
}
