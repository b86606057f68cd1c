use common::graphs::Graph;
use common::trees::*;

#[test]
fn heavy_light() {
    {
        let path = HeavyLight::new(&RootedTree::from_parents(&[0, 1])).path(2, 0);
        assert_eq!(path, [Stretch { positions: 0..3, is_reversed: true }]);
    }
    assert_eq!(HeavyLight::new(&RootedTree::from_parents(&[])).position(0), 0);
    assert_eq!(HeavyLight::new(&RootedTree::from_parents(&[0, 0, 2])).position(2), 1);
    assert_eq!(HeavyLight::new(&RootedTree::from_parents(&[0, 0, 2])).subtree(2), 1..3);
    assert_eq!(HeavyLight::new(&RootedTree::from_parents(&[0, 1, 1])).lca(2, 3), 1);
    assert_eq!(HeavyLight::new(&RootedTree::from_parents(&[0, 1, 1])).distance(2, 3), 2);
    {
        let chains = HeavyLight::new(&RootedTree::from_parents(&[0, 1]));
        assert_eq!([2, 3].map(|steps| chains.ancestor(2, steps)), [Some(0), None]);
    }
    assert_eq!(HeavyLight::new(&RootedTree::from_parents(&[0, 1])).path(1, 2)[0].positions, 1..3);
    assert_eq!(
        HeavyLight::new(&RootedTree::from_parents(&[0, 1])).edge_path(1, 2)[0].positions,
        2..3
    );
}

#[test]
fn rooted() {
    assert_eq!(RootedTree::new(&Graph::directed(3, &[(1, 0), (0, 2)]), 1).order, [1, 0, 2]);
    assert_eq!(RootedTree::from_parents(&[0, 1]).depths, [0, 1, 2]);
}
