//! The prelude beside other names.

mod beside_other_globs {
    use ac_library::*;
    use common::prelude::*;
    use itertools::*;

    #[test]
    fn each_crates_names_still_work() {
        let (mut theirs, mut ours) = (Dsu::new(2), DisjointSets::new(2));
        assert_eq!((theirs.merge(0, 1), ours.union(0, 1)), (0, true));
        let mut flows = MfGraph::new(2);
        flows.add_edge(0, 1, 5);
        let edge: Edge<i32> = flows.get_edge(0);
        assert_eq!(max([edge.cap, 3]), Some(5));
        assert_eq!([7, 7].iter().counts()[&7], counts(&[7, 7])[&7]);
        assert_eq!(Factorials::<ModInt998244353>::new(5).choose(5, 2).val(), 10);
        assert_eq!(FastMap::<u8, u8>::new().len(), HashMap::<u8, u8>::new().len());
    }
}

mod beside_ones_own {
    use common::prelude::*;

    struct Graph(u8);

    fn gcd(one: u8, other: u8) -> u8 {
        one + other
    }

    macro_rules! chmin {
        ($word:literal) => {
            $word
        };
    }

    #[test]
    fn ones_own_names_come_first() {
        let (is_prime, states) = (true, 3);
        assert_eq!((gcd(Graph(4).0, states), chmin!("mine"), is_prime), (7, "mine", true));
        assert_eq!(lcm(4, 6), 12);
    }
}

#[test]
fn the_librarys_numbers_stand_in_a_line() {
    use common::prelude::*;
    let mut words = Vec::new();
    let line = (Mod::<7>::new(-1), BigInt::from(-5), Fraction::new(2, 6), Point::new(1, 2));
    common::Print::each_word(&line, &mut |word| words.push(word.to_string()));
    assert_eq!(words, ["6", "-5", "1/3", "1 2"]);
}
