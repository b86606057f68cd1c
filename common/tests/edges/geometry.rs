//! Shapes that nearly touch, at every scale.
