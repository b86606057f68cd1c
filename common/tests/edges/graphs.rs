//! Graphs and trees with extreme weights and awkward shapes.
