//! Library Checker: the weight in each rectangle while points are added, offline.

use common::prelude::*;

const ADD: u8 = 0;

enum Query {
    Add(u32, u32, u64),
    Sum([u32; 4]),
}

fn main() {
    common::run_stdio(|input, out| {
        let (count, query_count): (usize, usize) = input.read();
        let (mut points, mut queries) = (input.vec(count), Vec::new());
        for _ in 0..query_count {
            if input.read::<u8>() == ADD {
                let (x, y, weight) = input.read();
                points.push((x, y, 0));
                queries.push(Query::Add(x, y, weight));
            } else {
                queries.push(Query::Sum(input.read()));
            }
        }
        let mut weights = SparseFenwick2D::new(&points);
        for query in queries {
            match query {
                Query::Add(x, y, weight) => weights.add(x, y, weight),
                Query::Sum([left, bottom, right, top]) => {
                    out.line(weights.sum(left..right, bottom..top))
                }
            }
        }
    });
}
