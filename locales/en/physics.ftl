### Bodies.

bad-argument_impulse = `{ $name }` can't be pushed, because its `body` is `{ $body }`
    .label = only a `dynamic` body or a `character` can be pushed
    .help = Give `{ $name }` the line `body: dynamic`. To move it without physics, set its `velocity` instead.
