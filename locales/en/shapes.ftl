### Shapes, and what `vrflow model` says.
