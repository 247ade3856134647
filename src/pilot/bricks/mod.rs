//! The pilot of Brick Carnival.
