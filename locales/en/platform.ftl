### What can be missing or go wrong on the machine.
