//! Manacher's algorithm. Tested against reversing every slice.

/// The length of the longest palindrome at each of the 2n - 1 centres: an item at each even index,
/// and the gap after it at the next. So a range `l..r` that is not empty is a palindrome just if
/// `lengths[l + r - 1] >= r - l`. O(n).
#[doc(alias = "manacher")]
pub fn palindrome_lengths<T: Eq>(text: &(impl AsRef<[T]> + ?Sized)) -> Vec<usize> {
    let text = text.as_ref();
    let mut lengths = vec![0; (2 * text.len()).saturating_sub(1)];
    // The centre of the palindrome that ends furthest right, and that end.
    let (mut furthest, mut reach) = (0, 0);
    for centre in 0..lengths.len() {
        // Within that one, this centre has its mirror's palindrome.
        let mut length = 1 - centre % 2;
        if centre + 1 < 2 * reach {
            length = usize::min(lengths[2 * furthest - centre], 2 * reach - centre - 1);
        }
        let (mut start, mut end) = ((centre + 1 - length) / 2, (centre + 1 + length) / 2);
        while start > 0 && text.get(end) == Some(&text[start - 1]) {
            (start, end) = (start - 1, end + 1);
        }
        lengths[centre] = end - start;
        if end > reach {
            (furthest, reach) = (centre, end);
        }
    }
    lengths
}
