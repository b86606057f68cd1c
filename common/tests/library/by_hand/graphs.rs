use common::graphs::*;

#[test]
fn bridges() {
    assert_eq!(
        two_edge_connected_components(&Graph::undirected(3, &[(0, 1), (1, 0), (1, 2)])),
        [vec![2], vec![0, 1]]
    );
}

#[test]
fn graph() {
    assert_eq!((0, 1).parts(), (0, 1, ()));
    {
        let edge = Graph::undirected(2, &[(0, 1, 'w')]).edges(1).next();
        assert_eq!(edge, Some(Edge { to: 0, index: 0, weight: 'w' }));
    }
    assert_eq!(Graph::directed(2, &[(0, 1, 5)]).neighbours(1).count(), 0);
    assert!(Graph::undirected(2, &[(0, 1)]).neighbours(1).eq([0]));
    assert_eq!(Graph::directed(7, &[(0, 1)]).vertex_count(), 7);
    assert_eq!(
        Graph::directed(2, &[(0, 1, 5), (0, 0, 2)]).edges(0).map(|edge| edge.weight).sum::<i32>(),
        7
    );
    assert_eq!(Graph::undirected(3, &[(0, 1), (1, 2)]).neighbours(1).len(), 2);
}

#[test]
fn grid() {
    assert_eq!(eight_neighbours((0, 1), (3, 3)).count(), 5);
}

#[test]
fn negative_edges() {
    {
        let distances = floyd_warshall(&Graph::directed(3, &[(0, 1, 5), (1, 2, -2)])).unwrap();
        assert_eq!((distances[0][2], distances[2][0]), (Some(3), None));
    }
}

#[test]
fn paths() {
    {
        let graph = Graph::directed(2, &[(0, 1, std::time::Duration::from_secs(3))]);
        assert_eq!(dijkstra(&graph, [0]).distance(1).unwrap().as_secs(), 3);
    }
    assert_eq!(dijkstra(&Graph::directed(2, &[(0, 1, 5)]), [1]).distance(0), None);
    assert_eq!(breadth_first(&Graph::undirected(2, &[(0, 1)]), [1]).path_to(0), Some(vec![1, 0]));
}

#[test]
fn shortest_paths() {
    assert_eq!(
        breadth_first(&Graph::undirected(4, &[(0, 1), (1, 2), (2, 3)]), [0, 3]).distance(2),
        Some(1)
    );
    assert_eq!(
        zero_one_search(&Graph::directed(3, &[(0, 2, 1), (0, 1, 0), (1, 2, 0)]), [0]).distance(2),
        Some(0)
    );
}
