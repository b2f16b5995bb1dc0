### The files that a scene names: models and pictures.
