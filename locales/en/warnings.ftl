### What is allowed but is unlikely to be what was meant.
