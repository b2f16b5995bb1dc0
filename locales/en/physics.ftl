### Bodies.

bad-argument_impulse = `{ $name }` can't be pushed, because its `body` is `{ $body }`
    .label = only a `dynamic` body or a `character` can be pushed
    .help = Give `{ $name }` the line `body: dynamic`. To move it without physics, set its `velocity` instead.
limit_physics = The bodies stand still, because a contact between two of them can't be worked out
    .help = Look for a body that is many kilometres wide or has no thickness. Give it a usual size, or `body: ghost`.
