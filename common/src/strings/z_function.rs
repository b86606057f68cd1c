//! The Z algorithm. Tested against comparing slices.

/// For each start, how long a prefix the suffix there shares with the whole text. So the first is n.
/// O(n).
#[doc(alias = "z_algorithm")]
pub fn z_function<T: Eq>(text: &(impl AsRef<[T]> + ?Sized)) -> Vec<usize> {
    let text = text.as_ref();
    let mut lengths = vec![text.len(); text.len()];
    // The start of the match that ends furthest right, and that end.
    let (mut furthest, mut reach) = (0, 0);
    for start in 1..text.len() {
        // Within that match, the text repeats its own beginning.
        let mut length = 0;
        if start < reach {
            length = lengths[start - furthest].min(reach - start);
        }
        while text.get(start + length) == Some(&text[length]) {
            length += 1;
        }
        lengths[start] = length;
        if start + length > reach {
            (furthest, reach) = (start, start + length);
        }
    }
    lengths
}
