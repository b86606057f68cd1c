//! Checkers for problems about sequences and texts.

use super::{best, ends, require, Scanner, Verdict};

const PRIME: u64 = 998_244_353;

pub fn subsequence(input: &mut Scanner, expected: &mut Scanner, output: &mut Scanner) -> Verdict {
    let length = input.read();
    let (values, mut last) = (input.vec::<i64>(length), None);
    for _ in 0..best(expected, output)? {
        let index: usize = output.read();
        let value = *values.get(index).ok_or("there is no such index")?;
        require(
            last.is_none_or(|(before, lower)| before < index && lower < value),
            "it does not rise",
        )?;
        last = Some((index, value));
    }
    ends(output)
}

pub fn recurrence(input: &mut Scanner, expected: &mut Scanner, output: &mut Scanner) -> Verdict {
    let (count, order) = (input.read(), best(expected, output)? as usize);
    let (terms, factors): (Vec<u64>, Vec<u64>) = (input.vec(count), output.vec(order));
    require(factors.iter().all(|&factor| factor < PRIME), "a factor is too large")?;
    for index in order..count {
        let products =
            terms[..index].iter().rev().zip(&factors).map(|(term, factor)| term * factor % PRIME);
        require(products.sum::<u64>() % PRIME == terms[index], "a term does not follow")?;
    }
    ends(output)
}

pub fn common_substring(
    input: &mut Scanner,
    expected: &mut Scanner,
    output: &mut Scanner,
) -> Verdict {
    let (one, other) = (input.bytes(), input.bytes());
    let ([start, end, _, _], [a, b, c, d]): ([usize; 4], [usize; 4]) =
        (expected.read(), output.read());
    let (first, second) = one.get(a..b).zip(other.get(c..d)).ok_or("there is no such substring")?;
    require(first == second, "the substrings differ")?;
    require(first.len() == end - start, "the length is not the greatest")?;
    require(a < b || [a, c] == [0, 0], "an empty substring must be given as 0 0 0 0")?;
    ends(output)
}
