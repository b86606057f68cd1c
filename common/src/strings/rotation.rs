//! The least rotation. Tested against trying each.

/// The first index from which a cyclic text reads least; 0 for an empty one. O(n).
#[doc(alias = "minimal_rotation")]
pub fn least_rotation<T: Ord>(text: &(impl AsRef<[T]> + ?Sized)) -> usize {
    let text = text.as_ref();
    let (mut best, mut rival, mut matched, length) = (0, 1, 0, text.len());
    while rival < length && matched < length {
        let order = text[(best + matched) % length].cmp(&text[(rival + matched) % length]);
        // The loser takes with it every start within the part that matched.
        if order.is_eq() {
            matched += 1;
        } else if order.is_lt() {
            (rival, matched) = (rival + matched + 1, 0);
        } else {
            best = rival.max(best + matched + 1);
            (rival, matched) = (best + 1, 0);
        }
    }
    best
}
