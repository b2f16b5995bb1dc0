### Faults, failed tests, and what a running scene reports.
