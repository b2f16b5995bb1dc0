### Faults, failed tests, and what a running scene reports.

none_read = This is `none`, so there is no object to use
    .label = no object here
    .help = It was never set, or its object has been destroyed or went with its state. Check first, as in `if target != none {"{"} … {"}"}`.
none_place = This place is `none`
    .label = needs an object or a point
    .help = The object was never set, or has been destroyed. Check first, as in `if target != none {"{"} … {"}"}`.
none_argument = This needs an object, but got `none`
    .label = no object here
    .help = The object was never set, has been destroyed, or belongs to a state that isn't active.

index_range = The list has no item { $index }
    .label = the list has { $count ->
        [one] only item 0
       *[other] { $count } items, numbered 0 to { $last }
    }
    .help = Items are numbered from 0, so the last one is `count(list) - 1`.
index_empty = The list is empty
    .label = there is no item to take
    .help = Check first, as in `if count(list) > 0 {"{"} … {"}"}`.
index_fraction = An item's number must be whole, but this is { $index }
    .label = not a whole number
    .help = Round it first, with `floor(…)` or `round(…)`.

not-a-number_division = This divides by zero
    .label = the right side is 0
    .help = Check that it isn't 0 first, or keep it above 0, as in `max(gap, 0.001)`.
not-a-number_root = { $value } has no square root
    .label = the number is below zero
    .help = Keep it at 0 or above, as in `sqrt(max(x, 0))`.
not-a-number_arc = No angle has the sine or cosine { $value }
    .label = needs a number from -1 to 1
    .help = Keep it in that range with `clamp(x, -1, 1)`.
not-a-number_tangent = { $value } degrees has no tangent
    .label = it would be endless
    .help = Keep the angle away from 90 and 270 degrees.
not-a-number_power = { $base } can't be raised to the power { $power }
    .label = this gives no number
    .help = A number below zero needs a whole power, and zero needs one that isn't below zero.
not-a-number_huge = This number has grown too large
    .label = the result has more than 300 digits
    .help = Look for a value that is multiplied again and again, or for a `scale` of 0. `clamp` keeps a value within bounds.

zero-period = `every` needs a time above zero
    .label = this is zero or less
    .help = Give it a time such as `every 0.5s`, or write `every tick`.
zero-period_tiny = `every` is far too short to keep up with
    .label = this would run millions of times in one tick
    .help = Give it a longer time, or write `every tick`.
zero-period_heavy = `every` is too short for all that its block does
    .label = its turns came to more than 100 million steps in one tick
    .help = Give it a longer time, or write `every tick`.

runaway = This block runs on and on without waiting
    .label = stopped here, after 100 million steps
    .help = Make sure that the loop ends, or put a `wait` in it. The block stays off until you save the file again.

recursion = `{ $name }` calls itself without end
    .label = more than { $limit } calls, each inside the last
    .help = Give it a case in which it returns without calling itself, or use a loop.
recursion_values = The starting value of `{ $name }` is at the end of too long a chain
    .label = more than { $limit } values, each waiting for the next
    .help = Declare each value after those that it is made from.

circular_running = The starting value of `{ $name }` depends on itself
    .label = this needs `{ $name }`, which is still being worked out
    .help = Give one of the values in the circle a plain starting value, and set it in `enter`.

never-settles_transitions = The states keep changing, with no time passing
    .label = this came after 1,000 events and changes of state, each caused by the last
    .help = Look for states that lead straight back to each other. Put a `wait` or an `after` between them, or a condition that ends it.
never-settles_conditions = Conditions keep firing, with no time passing
    .label = this still fired after 1,000 rounds
    .help = Look for `when`s that make each other true, or whose states lead straight back to each other. Change what the condition reads, or use `after`.
never-settles_events = `{ $name }` is part of a chain of events that never ends
    .label = this came after 1,000 events, each sent by the last
    .help = Look for handlers that send each other's events. Put a `wait` before one `send`, or a condition that ends it.
never-settles_flood = `{ $name }` is sent more and more often
    .label = more than 10 million events in one tick
    .help = Look for a handler that sends its own event more than once.
never-settles_broadcasts = Broadcasts of `{ $name }` come to more than 10 million events in one tick
    .help = A broadcast counts once for each object that gets it. Look for a loop around it, or a handler that broadcasts it again.
never-settles_spawns = Each `{ $name }` spawns another, with no time passing
    .label = this is one of a very long chain
    .help = Put a `wait` before the `spawn`, or a condition that ends it.

broken-always = This must always hold, and now it doesn't
    .label = false at the end of a tick
    .help = Find what changed these values, and keep them within the rule. `--trace` shows what happened before.

bad-argument_positive = `{ $name }` must be above zero, but is { $value }
    .label = this would never arrive
    .help = Give it a `{ $name }` above zero.
bad-argument_ancestor = `{ $name }` can't move with itself or with one of its own children
    .label = this would make a circle
    .help = Detach the other object from `{ $name }` first.
bad-argument_scene = The scene can't be destroyed
    .label = this is the scene
    .help = To end the program, write `quit()`.
bad-argument_pad = There is no pad with that number
    .label = needs a whole number from 1 to 8
    .help = Pads are numbered from 1 to 8.

limit_list = This list would have more than 10 million items
    .label = too long
    .help = Take items out when they are no longer needed.
limit_text = This text would be longer than 16 MiB
    .label = too long
    .help = Look for a text that is added to again and again.
limit_memory = All lists and texts together would take more than { $most } GiB
    .label = no room for this
    .help = Look for lists or texts that are added to again and again. The block stays off until you save the file again.
limit_stored = `{ $name }` holds too much to be stored: more than 256 MiB
    .help = Look for a list that is added to again and again. What was stored before stays as it was.
limit_nesting = Lists and records would be more than { $most } deep inside each other
    .label = too deep
    .help = Look for a record that is put inside a new one again and again. For a long chain, keep them side by side in one list.
limit_objects = The scene would have more than 2 million objects
    .label = no room for this one
    .help = Make fewer, or `destroy` those that are no longer needed.
limit_waiting = More than 4 million blocks would be waiting
    .label = no room for this one
    .help = Look for a handler that starts again and again, and waits for something that never comes.

too-complex_block = This block holds too many values at once
    .label = more than { $limit } numbers
    .help = Split it into several actions or functions, or keep the values in a list.

expect = This expectation isn't met
    .label = this is false
expect_timed = This expectation wasn't met in time
    .label = still false when the time was up
expect_too_long = This test is still going after 30 minutes of the scene's time
    .label = it was waiting here
    .help = Look for a `wait until` or `wait for` whose moment never comes.
expect_value = `{ $source }` is { $value }
expect_states = `{ $source }` is in { $states }
expect_shown = The widgets show { $texts }

test-input_invisible = `{ $name }` can't be clicked, since it isn't visible
    .label = a player couldn't click this
    .help = `visible` is false on it or on an object around it.
test-input_not_tracked = `pose` can't move `{ $name }`
    .label = only the player's own head and hands can be posed
    .help = Give it `head`, `left_hand` or `right_hand`. To move another object, set its `position`.
test-input_unpickable = `{ $name }` can't be clicked, since it isn't pickable
    .label = a player couldn't click this
    .help = `pickable` is false on it or on an object around it.
test-input_out_of_view = `{ $name }` is out of view
    .label = a player couldn't point at this
    .help = Turn the camera to it first, or use `click({ $name })`.
test-input_no_button = No button says "{ $text }"
    .label = needs a button's whole text
    .help = The buttons now showing: { $texts }.
test-input_no_widget = No slider, toggle or field has the label "{ $text }"
    .label = needs a whole label
    .help = The labels now showing: { $texts }.
test-input_several = { $count } widgets say "{ $text }"
    .label = which one is meant?
    .help = Give each its own text, or say which is meant, counting from 0: `index: 1`.
test-input_value = A `{ $widget }` can't be set to { $value }
    .label = the wrong sort of value
    .help = A `slider` takes a number, a `toggle` takes `true` or `false`, and a `field` takes a text.

## Lines below a fault, and the trace.

listed = { $items }
listed_some = { $items } and { $more } more
listed_nothing = nothing
happened_scene = This happened at { $time }s.
happened_object = This happened to `{ $object }` at { $time }s.
happened_standard = It showed inside the library, at { $place }. Check the values that your scene gives it.
happened_transitions = The last changes of state were:
trace_transition = { $time }s  { $object }: { $from } -> { $to }  ({ $place })
trace_event = { $time }s  { $object } gets { $event }
trace_broadcast = { $time }s  every object gets { $event }

## After a save.

reloaded = Reloaded. Nothing was reset.
reloaded_afresh = Reloaded from the beginning, since the lists and records would take more than 2 GiB to carry over.
reloaded_reset = Reloaded. Reset { $names }.
