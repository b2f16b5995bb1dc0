//! Device-neutral input: controls, the events that change them, bindings and actions.
