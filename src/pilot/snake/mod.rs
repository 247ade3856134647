//! The pilot of Snake and Sprint.
