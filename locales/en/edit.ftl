### What comes of editing a scene with the mouse. These show over the picture, for a reader who doesn't program.

edit_undeclared = `{ $name }` has no `object` line of its own in your files.
