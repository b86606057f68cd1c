//! Ranges and collections with extreme items.
