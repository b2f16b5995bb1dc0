### Warnings: what is allowed, but can't be what was meant.

## States

unreachable-state = Nothing ever leads to the state `{ $name }`
    .label = no `-> { $name }` brings you here
    .help = Only the first state, `{ $first }`, is entered by itself. In the state that should come before this one, write something like `after 2s -> { $name }` or `on key.space.pressed -> { $name }`.
unreachable-state_island = The state `{ $name }` can't be reached from `{ $first }`
    .label = only states that are never entered lead here
    .help = It all starts in `{ $first }`. Add a `-> { $name }` there, or in a state that `{ $first }` leads to.

never-finished = `{ $name }` can never finish
    .label = this waits for the states inside to reach a `final` one, and none is
    .help = Mark the state in which the work is done, as in `final state { $last }`. To hear when one of those states has run its `enter`, move this line into that state.
never-finished_enter = `{ $name }` can never finish
    .label = this would come once `enter` has run to its end
    .enter = this loops forever, or always leaves with `->`
    .help = Let `enter` come to its end, or leave the state in another way, such as `after 5s -> …`.

starts-afresh = Going back to `{ $state }` won't bring `{ $name }` back as it was
    .label = this only remembers which states were active
    .declared = this is made anew each time that its state is entered
    .help = To keep `{ $name }`, declare it outside `{ $state }`. For a pause or a menu, use a second `machine`, so that `{ $state }` is never left.

undone_spawn = This `{ $name }` is gone as soon as it is made
    .label = it lasts only as long as the state `{ $state }`
    .left = and this leaves `{ $state }` at once
    .help = Spawn it in the `enter` of the state where it should be seen. To make it outlast every state, add `parent: scene` in its brackets.
undone_close-up = The camera jumps back as soon as it has arrived
    .label = a close-up lasts only as long as the state `{ $state }`
    .left = and this leaves `{ $state }` at once
    .help = Stay in `{ $state }` while the player should look: put a `wait 3s` after it, or leave on an event such as `click`.

## Handlers and events

overridden-handler = This handler never runs
    .label = the event has been taken by then
    .taker = this one comes first, and always takes it
    .help = Only the first handler that fits gets an event. Put all the steps in one handler (inside `together {"{"} … {"}"}` to run them side by side), or give the first a condition with `if`.
overridden-handler_states = This handler never runs
    .label = this only gets what the active state doesn't take
    .taker = every state takes the event itself, as here
    .help = Move these steps into the states' own handlers. To run them as well as those, put this handler in a `machine` of its own.

unheard-event = Nothing hears `{ $name }`
    .label = this has no effect
    .help = Say what should happen then: write `on { $name } {"{"} … {"}"}` in the object that gets it.
unheard-event_own = `{ $name }` is only sent to `{ $to }` itself, where nothing hears it
    .label = without `to`, an event stays with its sender
    .heard = this is for another object's `{ $name }`
    .help = Add `to` and the object that should get it, or write `broadcast { $name }` to reach every object.
unheard-event_scene = `{ $name }` is only sent to `{ $to }` itself, where nothing hears it
    .label = without `to`, an event stays with its sender
    .heard = this only hears what the scene gets
    .help = Add `to scene`, or write `broadcast { $name }` to reach every object.
unheard-event_target = `{ $to }` doesn't hear `{ $name }`
    .label = this has no effect
    .heard = this is for another object's `{ $name }`
    .help = Write `on { $name } {"{"} … {"}"}` in `{ $to }`, or send it to the object that has one.

unsent-event = The event `{ $name }` never happens
    .label = nothing sends it
    .heard = so this waits in vain
    .help = Where it should happen, write `send { $name } to …` for one object, or `broadcast { $name }` for all. If it comes from another computer, declare it as `network event`.

## Objects

no-body = `{ $name }` has no body, so nothing ever touches it
    .label = `{ $event }` never comes
    .help = Give `{ $name }` a body: `body: trigger` only notices what passes through, and `body: dynamic` falls and bounces. The other object needs one too.
no-body_scene = The scene itself has no body, so nothing ever touches it
    .label = `{ $event }` never comes
    .help = Say which object is touched, as in `ball.{ $event }`, or move this inside that object.

no-shape = `{ $name }` has no shape, so there is nothing to point at
    .label = `{ $event }` never comes
    .help = Give `{ $name }`, or an object inside it, a shape such as `shape: box(1, 1, 1)`.
no-shape_colon = This object is only called `{ $kind }`, and isn't one
    .label = a name, and no kind
    .help = A kind goes after a colon: `object: { $kind }`, or with a name `object mine: { $kind }`.
no-shape_scene = Only an object gets `{ $event }`, and this isn't inside one
    .label = `{ $event }` never comes to the scene itself
    .help = Say which object, as in `door.{ $event }`. For a press anywhere in the window, write `on mouse.left.pressed`.

second-child = `{ $owner }` already has a `{ $name }` from its kind
    .label = this adds a second one
    .help = To change the one that it has, write something like `enter {"{"} { $name }.color = red {"}"}`. For a second one, use another name.

computed-once = `{ $property }` won't follow `{ $name }`
    .label = this is read only once, when the object appears
    .changed = it changes here
    .help = To keep up with it, write `every tick {"{"} { $property } = { $value } {"}"}` in this object. If only the start matters, set it in `enter`.

## Input

shared-control = `{ $control }` sets off both `{ $first }` and `{ $name }`
    .label = this uses `{ $control }`
    .other = and so does this
    .help = Give one of them another control. If they are for different moments, move each into an `input` in its own state.

## Steps

unreachable-step = This step is never reached
    .label = nothing comes this far
    .last = the steps always end here
    .help = Move it further up, or remove it.
unreachable-step_move = This step is never reached
    .label = nothing after a `->` runs
    .last = the handler ends here
    .help = Move it above the `->`, or into the `enter` of the next state.
unreachable-step_forever = This step is never reached
    .label = it would start once the loop is over
    .last = this loop never ends
    .help = Move it above the loop. To run both side by side, put them in `together {"{"} … {"}"}`.

endless-loop = This loop never lets time pass
    .label = it has no `wait`, and no way out
    .help = Nothing else can happen, and nothing is drawn, until a loop waits or ends. To do something all the time, use `every tick {"{"} … {"}"}` instead. Or put a `wait 0.1s` in the loop.

## Unused names

unused_variable = `{ $name }` is never used
    .label = nothing reads or changes this
    .help = Use it or remove it. To keep it for later without this warning, start its name with `_`.
unused_local = `{ $name }` is never used
    .label = this is a new variable, which ends with its block
    .help = To change a variable that is declared elsewhere, leave out the `var` or `let`. Otherwise use it or remove it.
unused_function = The function `{ $name }` is never used
    .label = nothing calls this
    .help = Write `{ $name }(…)` where its value is needed. To keep it for later without this warning, start its name with `_`.
unused_action = The action `{ $name }` is never run
    .label = nothing calls this
    .help = An action doesn't run by itself. Call it from a handler, as in `on click {"{"} { $name }() {"}"}` or `enter {"{"} { $name }() {"}"}`.
unused_input = The input action `{ $name }` does nothing
    .label = nothing reads this or reacts to it
    .help = For a button, write `on { $name }.pressed {"{"} … {"}"}`. For a stick or keys that steer, read `{ $name }` in `every tick {"{"} … {"}"}`.
