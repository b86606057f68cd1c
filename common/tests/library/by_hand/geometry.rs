use common::geometry::*;

#[test]
fn point() {
    assert_eq!(
        orientation(Point::new(0, 0), Point::new(1, 1), Point::new(5, 5)),
        Orientation::Straight
    );
    assert_eq!(Point::new(0, 0), Point::default());
    assert_eq!(Point::new(3, 4).dot(Point::new(3, 4)), 25);
    assert_eq!(Point::new(2, 0).cross(Point::new(0, 3)), 6);
    {
        let mut vectors = [Point::new(0, -1), Point::new(-1, 0), Point::new(5, 0)];
        vectors.sort_by(Point::by_angle);
        assert_eq!(vectors.map(|vector| vector.x), [5, -1, 0]);
    }
    assert_eq!(
        orientation(Point::new(0, 0), Point::new(1, 0), Point::new(1, 1)),
        Orientation::Anticlockwise
    );
}

#[test]
fn segments() {
    {
        let across = [Point::new(0, 0), Point::new(2, 0)];
        assert!(segments_cross(across, [Point::new(1, -1), Point::new(1, 1)]));
        assert!(!segments_cross(across, [Point::new(1, 0), Point::new(1, 1)]));
    }
    assert!(segments_meet(
        [Point::new(0, 0), Point::new(2, 0)],
        [Point::new(1, 0), Point::new(1, 1)]
    ));
}
