//! Checkers for problems whose unknowns are true or false.

use super::{best, ends, require, Scanner, Verdict};

const WORD_BITS: usize = u64::BITS as usize;

pub fn clauses(input: &mut Scanner, expected: &mut Scanner, output: &mut Scanner) -> Verdict {
    let (_, _, variables, clauses): (String, String, usize, usize) = input.read();
    let verdict: [String; 2] = output.read();
    require(verdict == expected.read::<[String; 2]>(), "it is wrong about whether they can hold")?;
    if verdict[1] == "SATISFIABLE" {
        require(output.read::<String>() == "v", "the values do not start with v")?;
        let values: Vec<i64> = output.vec(variables);
        let is_in_order =
            (1..).zip(&values).all(|(variable, value)| value.unsigned_abs() == variable);
        require(is_in_order && output.read::<i64>() == 0, "these are not the variables, then 0")?;
        let holds = |literal: i64| values[literal.unsigned_abs() as usize - 1] == literal;
        for [one, other, _] in input.vec::<[i64; 3]>(clauses) {
            require(holds(one) || holds(other), "a clause does not hold")?;
        }
    }
    ends(output)
}

pub fn equations_mod_2(
    input: &mut Scanner,
    expected: &mut Scanner,
    output: &mut Scanner,
) -> Verdict {
    let (height, width): (usize, usize) = input.read();
    let dimension = best(expected, output)?;
    if dimension == -1 {
        return ends(output);
    }
    let rows = (0..height).map(|_| bits(input, width)).collect::<Result<Vec<_>, _>>()?;
    let product = |vector: &[u64]| {
        let common = |row: &Vec<u64>| row.iter().zip(vector).fold(0, |sum, (a, b)| sum ^ (a & b));
        Vec::from_iter(rows.iter().map(|row| b'0' + (common(row).count_ones() % 2) as u8))
    };
    require(product(&bits(output, width)?) == input.bytes(), "this is no solution")?;
    // Each vector of the basis is reduced by those before it, and is kept with a bit that it has.
    let mut basis: Vec<(usize, u64, Vec<u64>)> = Vec::new();
    for _ in 0..dimension {
        let mut vector = bits(output, width)?;
        require(!product(&vector).contains(&b'1'), "a vector of the basis changes the product")?;
        for (word, bit, earlier) in &basis {
            if vector[*word] & bit != 0 {
                vector.iter_mut().zip(earlier).for_each(|(own, other)| *own ^= other);
            }
        }
        let word = vector.iter().position(|&it| it != 0).ok_or("the basis is not independent")?;
        basis.push((word, 1 << vector[word].trailing_zeros(), vector));
    }
    ends(output)
}

fn bits(text: &mut Scanner, length: usize) -> Result<Vec<u64>, &'static str> {
    let digits = text.bytes();
    let is_binary = digits.iter().all(|digit| b"01".contains(digit));
    require(digits.len() == length && is_binary, "this is not a row of as many bits")?;
    let word = |part: &[u8]| part.iter().fold(0, |word, digit| word << 1 | u64::from(digit - b'0'));
    Ok(digits.chunks(WORD_BITS).map(word).collect())
}
