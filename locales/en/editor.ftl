### What the language server says in an editor.

help_lsp = Serve an editor: mistakes as you type, completion, renaming and more
help_lsp_stdio = Talk on standard input and output, as it always does

## Fixes

editor_fix = Mend this: { $title }
editor_fix_add = Add `{ $new }`
editor_fix_remove = Remove `{ $old }`
editor_fix_change = Change `{ $old }` to `{ $new }`

## Why something can't be renamed

editor_rename_nothing = There is no name here that can be changed.
editor_rename_spelling = `{ $name }` can't be a name. Use letters, digits and `_`, with no digit first, and none of the language's own words.
editor_rename_built_in = `{ $name }` is built in, so its name can't be changed.
editor_rename_standard = `{ $name }` belongs to `std`, so its name can't be changed.
editor_rename_broken = A mistake hides what `{ $old }` means at { $place }. Mend that first.
editor_rename_clash = Calling it `{ $name }` would make a mistake at { $place }: { $title }
editor_rename_meaning = Calling it `{ $name }` would change what a name means at { $place }.

## What an editor got wrong

editor_request_unknown = vrflow has no answer to `{ $name }`.
editor_request_unreadable = The editor's request couldn't be read: { $cause }
editor_request_untimely = The editor's request came before the start or after the end.
editor_request_failed = vrflow has a bug that kept it from answering this. Your file is unharmed.

## Descriptions

editor_read_only = It can only be read.
editor_takes_time = It takes time, and the block waits for it.

editor_word =
    .object = A thing in the scene, with its properties, states and handlers.
    .kind = A type of object, to declare or to `spawn`.
    .behavior = Properties, states and handlers that any object can add by `with`.
    .with = Adds a behavior to this object.
    .state = What it declares lives while it is active. The first state is where things start.
    .final = A `final state` tells the state around it that it has `finished`.
    .machine = A further set of states that runs beside the others.
    .var = A variable: a value that can change.
    .let = A name for a value that never changes.
    .stored = A `stored var` keeps its value when the program ends.
    .input = Gives names to keys, buttons and sticks.
    .ui = Labels, buttons and the like on the screen.
    .panel = Labels, buttons and the like on a flat surface in the scene.
    .enter = Runs when this state is entered, or this object appears.
    .exit = Runs when this state is left, or this object is destroyed.
    .on = Runs when an event comes, or a button is pressed or released.
    .when = Runs each time its condition turns true.
    .after = Runs once, that long after entering.
    .every = Runs again and again: `every 2s`, or `every tick`.
    .tick = One step of the scene. A second has 60, unless `tick_rate` says otherwise.
    .fn = Works out a value, and changes nothing in the scene.
    .action = Named steps, which may change the scene and wait.
    .always = A condition that must hold at the end of each tick.
    .use = Makes the names of another file, or of a part of `std`, visible here.
    .event = A message that objects can `send` and handle with `on`.
    .network = A `network event` also reaches the other players when it is broadcast.
    .enum = A type whose values are the names that you list.
    .record = A type that holds several named values.
    .test = Plays a fresh scene and checks it. `vrflow test` runs it.
    .goal = Something that a player must always still be able to reach.
    .expect = Fails the test unless this holds: now, or `within` some time.
    .if = Chooses by a condition.
    .for = Goes through the items of a list, such as `1..10`.
    .while = Goes round as long as its condition holds.
    .repeat = Goes round that many times.
    .forever = Goes round until a `break`, or until the state is left.
    .break = Leaves the loop.
    .continue = Goes on with the loop's next round.
    .return = Ends the block. In a `fn`, it gives the value.
    .wait = Pauses this block: `wait 2s`, `wait until` a condition, or `wait for` an event.
    .animate = Moves a value smoothly and waits: `animate position.y to 2 over 1s`.
    .together = Runs each line inside side by side, and waits for all of them.
    .race = Runs each line inside side by side, until the first is done.
    .do = Makes several lines into one, inside `together` or `race`.
    .start = Runs its block beside this one, and goes on at once.
    .send = Sends an event to this object, or `to` another.
    .broadcast = Sends an event to every object.
    .spawn = Makes a new object of a kind.
    .destroy = Takes an object and its children out of the scene.
    .back = Goes to the state that was active before this one.
    .recall = Goes to a state, and into the states inside it that were active last time.
    .is = Tests whether an object is in a state, or of a kind.
    .self = The object whose code this is.
    .none = No object.
    .builtin = Reaches a built-in name that one of your own hides.

editor_type =
    .number = A number. Lengths are metres, angles degrees, and times seconds.
    .bool = `true` or `false`.
    .text = Letters in quotes, such as `"Hello"`.
    .vec2 = Two numbers, such as `(1, 2)`.
    .vec3 = Three numbers, such as `(1, 2, 3)`: right, up, and towards you.
    .color = A colour, such as `gold` or `#ff8800`.
    .shape = What an object looks like, such as `box(1, 1, 1)`.
    .button = An input that is either down or up.

editor_device =
    .key = The keyboard. Keys are named for their places on a US keyboard.
    .mouse = The mouse.
    .touch = The touch screen.
    .pad = A game pad. Plain `pad` is whichever pads the object's `devices` names.
    .xr = The controllers of a headset, `xr.left` and `xr.right`.

editor_reading =
    .down = Whether the button is down.
    .pressed = The button has just gone down.
    .released = The button has just come up.
    .state = `up`, `pressed`, `held` or `released`.

editor_binding =
    .wasd = A `vec2` from the keys W, A, S and D.
    .arrows = A `vec2` from the arrow keys.
    .axis = A number: -1 for the first button, and 1 for the second.
    .directions = A `vec2` from any four buttons.
    .dead_zone = 0 up to the inner edge, rising to 1 at the outer.
    .scale = The value times that factor.
    .per_second = The value times `dt`, so that a stick adds up as the mouse does.
    .invert = The opposite direction.
    .invert_y = Up and down swapped.
    .curve = The size raised to that power, for finer control near the middle.
    .hold = A button that goes down once it has been held that long.
    .double_tap = A button that goes down on a second press within 0.3 seconds.
