//! A scene as it plays: its ticks, and what it prints and reports.
