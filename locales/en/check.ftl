### Mistakes in what a file means: names, types and effects.
