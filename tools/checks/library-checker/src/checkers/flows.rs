//! The checker of the cheapest flow with supplies and bounds.

use super::{ends, require, Scanner, Verdict};

const HIGHEST_POTENTIAL: u64 = 10_u64.pow(15);

pub fn cheapest_flow(input: &mut Scanner, expected: &mut Scanner, output: &mut Scanner) -> Verdict {
    let (vertices, edges) = input.read();
    let mut supplies: Vec<i64> = input.vec(vertices);
    let word: String = output.read();
    require(word == expected.read::<String>(), "the first line is not the least cost")?;
    let Ok(mut cost_left) = word.parse::<i128>() else { return ends(output) };
    let potentials: Vec<i64> = output.vec(vertices);
    let is_small = |potential: &i64| potential.unsigned_abs() <= HIGHEST_POTENTIAL;
    require(potentials.iter().all(is_small), "a potential is too large")?;
    for (from, to, least, most, cost) in input.vec::<(usize, usize, i64, i64, i64)>(edges) {
        let flow: i64 = output.read();
        require((least..=most).contains(&flow), "a flow is out of its bounds")?;
        let reduced = cost + potentials[from] - potentials[to];
        let is_slack_kept = (flow == least || reduced <= 0) && (flow == most || reduced >= 0);
        require(is_slack_kept, "the potentials do not prove the flow the cheapest")?;
        supplies[from] -= flow;
        supplies[to] += flow;
        cost_left -= i128::from(flow) * i128::from(cost);
    }
    require(supplies.iter().all(|&left| left == 0), "a vertex is out of balance")?;
    require(cost_left == 0, "the flow has another cost")?;
    ends(output)
}
