### Bodies.

bad-argument_impulse = `{ $name }` can't be pushed, because its `body` is `{ $body }`
    .label = only a `dynamic` body or a `character` can be pushed
    .help = Give `{ $name }` the line `body: dynamic`. To move it without physics, set its `velocity` instead.
limit_physics = The bodies stand still, because a contact between two of them can't be worked out
    .help = Look for a body that is many kilometres wide or has no thickness. Give it a usual size, or `body: ghost`.
limit_heap = The bodies stand still, because too many of them are in one place
    .label = more than { $most } pairs reach into each other
    .help = Give each body a `position` of its own, or make fewer. They go on as soon as there is room.
limit_bodies = The scene has more than { $most } bodies or shapes of bodies, so the rest touch nothing
    .help = Make fewer, `destroy` those that are no longer needed, or give those that need no contacts `body: ghost`.
