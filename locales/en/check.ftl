### Mistakes in what a file means: names, types and effects.
###
### Where `$close` is 1, `$near` is a known name that looks like the unknown one.

## Files

missing-file = I can't find the file `{ $name }`
    .label = there is no such file
    .help = I looked for `{ $path }`. A path starts at the folder of the file that names it. Check the spelling, and the letter case too.
missing-file_main = There is no file `{ $path }`
    .help = Check the spelling, that you are in the right folder, and that your editor has put no `.txt` after the name.
missing-file_main_ending = There is no file `{ $path }`
    .help = Write its whole name: `{ $path }.vrflow`.
missing-file_ending = I can't find the file `{ $name }`
    .label = its ending is missing
    .help = Write the whole name: `"{ $name }.vrflow"`.
missing-file_module = There is no module `{ $name }`
    .label = not part of `std`
    .help = The modules are { $known }. To use a file of your own, put its path in quotes: `use "parts/door.vrflow"`.
missing-file_unquoted = A file's name needs quotes
    .label = not part of `std`
    .help = To use a file of your own, write `use "{ $name }.vrflow"`.
unreadable-file = I can't read `{ $path }`
    .label = { $cause }
    .help = Check that it is a file and not a folder, and that you are allowed to open it. The system says: { $cause }.
unreadable-file_large = `{ $path }` is too large
    .label = larger than { $limit } MiB
    .help = A source file holds at most { $limit } MiB. Split it into several, and join them with `use`.
unreadable-file_encoding = `{ $path }` isn't saved as UTF-8
    .label = I can't read this character
    .help = Open the file in your editor, choose "Save as", and pick the encoding UTF-8.

## Names

unknown-name = I don't know the name `{ $name }`
    .label = nothing is called this
    .help = { $close ->
        [1] Did you mean `{ $near }`?
       *[other] If it is a variable, declare it: `var { $name } = 0`. If it is meant as text, put it in quotes: `"{ $name }"`.
    }
unknown-name_assigned = There is no variable `{ $name }` yet
    .label = nothing is called this
    .help = { $close ->
        [1] Did you mean `{ $near }`?
       *[other] Declare it once, with its starting value: `var { $name } = 0`. At the top of the file, it can be used everywhere.
    }
unknown-name_word = I don't know the name `{ $name }`
    .label = text is needed here
    .help = Text goes in quotes: `"{ $name }"`.
unknown-name_color = I don't know the colour `{ $name }`
    .label = not a colour's name
    .help = { $close ->
        [1] Did you mean `{ $near }`?
       *[other] Use a name such as `red`, `gold` or `skyblue`, or a code such as `#ff8800`.
    }
unknown-name_choice = `{ $name }` isn't one of the choices here
    .label = not a choice
    .help = { $close ->
        [1] Did you mean `{ $near }`?
       *[other] Choose from { $values }.
    }
unknown-name_elsewhere = `{ $name }` belongs to `{ $owner }`
    .label = not known here
    .help = Say whose it is: `{ $owner }.{ $name }`.
    .declared = it is declared here
unknown-name_kind = Only a `{ $kind }` has `{ $name }`
    .label = this isn't a `{ $kind }`
    .help = Say which `{ $kind }` you mean, by writing that object's name and a dot before `{ $name }`.
    .declared = it is declared here
unknown-name_in-state = `{ $name }` only exists inside `{ $state }`
    .label = this is outside `{ $state }`
    .help = To use it here too, move its declaration out of `{ $state }`.
    .declared = it is declared here
unknown-name_file = `{ $name }` is declared in another file
    .label = not known in this file
    .help = Add a `use` line for `{ $file }` at the top of this file. If there is one with `as`, write that name and a dot before `{ $name }`.
    .declared = it is declared here
unknown-name_ended = `{ $name }` no longer exists here
    .label = its block has ended
    .help = A name lasts until the `{"}"}` of the block that declares it. To use it here, declare it with `var` before that block.
    .declared = it is declared here
unknown-name_shape = I don't know the shape `{ $name }`
    .label = a shape is needed here
    .help = Write something like `box(1, 1, 1)`, `sphere(0.5)` or `model("fox.glb")`.
unknown-name_state = A state isn't kept in a variable
    .label = there is no `state` to read or set
    .help = To ask for a state, write `door is open`. To move to one, write `-> open` in one of that object's handlers.
unknown-name_key = I don't know the name `{ $name }`
    .label = nothing is called this
    .help = For the key, write `key.{ $name }`.
unknown-name_it = `it` means nothing here
    .label = not inside a listener
    .help = `it` is the object that a listener heard, as in `on Coin.click {"{"} destroy it {"}"}`. An object calls itself `self`.
unknown-name_group = There is no `{ $name }` in VRFlow
    .label = other tools have this
    .help = { $group ->
        [input] Ask the key itself: `if key.w.down {"{"} … {"}"}` while it is held, or `on key.w.pressed {"{"} … {"}"}` once.
        [transform] An object has its `position`, `rotation` and `scale` directly: `position.x += 1`.
        [time] `time` is the seconds since the start, and `dt` is the seconds since the last tick.
        [color] Write a colour's name by itself, such as `red`, or a code such as `#ff8800`.
        [print] To write a line in the terminal, use `print(…)`.
       *[maths] Write the name by itself: `sqrt(2)`, `sin(30)`, `pi`.
    }
unknown-name_frame = A scene moves on in ticks
    .label = not a length of time
    .help = Write `every tick`. There are 60 ticks a second, however fast the pictures are drawn.
unknown-name_period = `every` needs a length of time
    .label = not a length of time
    .help = Write `every { $meant }`.
unknown-member = `{ $of }` has nothing called `{ $name }`
    .label = not part of `{ $of }`
    .help = { $close ->
        [1] Did you mean `{ $near }`?
       *[other] To give it a variable of that name, write `var { $name } = …` inside it.
    }
unknown-member_narrow = `{ $of }` may not have `{ $name }`
    .label = only a `{ $kind }` has this
    .help = Ask first, with `if { $of } is { $kind } {"{"} … {"}"}`; that works for a `let`, a parameter and `it`. Or declare `{ $of }` with the type `{ $kind }`.
unknown-member_direction = An object has no `{ $name }` of its own
    .label = `{ $name }` of what?
    .help = For where it is, write `{ $of }.position.{ $name }`. Its `rotation` and `scale` work the same way.
unknown-member_value = `{ $of }` has nothing called `{ $name }`
    .label = this is asked of { $type }
    .help = { $close ->
        [1] Did you mean `{ $near }`?
       *[other] It has { $known }.
    }
unknown-member_plain = `{ $of }` has nothing called `{ $name }`
    .label = this is asked of { $type }
    .help = Only objects, records, vectors and colours have something after a dot.
unknown-member_function = `{ $name }` doesn't go after a dot
    .label = this takes its value in brackets
    .help = Write `{ $call }`.
unknown-member_button = A button has nothing called `{ $name }`
    .label = `{ $of }` is a button
    .help = { $close ->
        [1] Did you mean `{ $near }`?
       *[other] Ask for `{ $of }.down` (while it is held), `{ $of }.pressed`, `{ $of }.released` or `{ $of }.state`.
    }
unknown-member_module = `{ $of }` has nothing called `{ $name }`
    .label = not part of `{ $of }`
    .help = { $close ->
        [1] Did you mean `{ $near }`?
       *[other] Check the spelling.
    }
unknown-member_hidden = Here `{ $device }` is your own, and not the device
    .label = your `{ $device }` has no `{ $name }`
    .help = Write `builtin.{ $device }.{ $name }`, or give your `{ $device }` another name.
unknown-control = `{ $device }` has no control called `{ $name }`
    .label = no such control
    .help = { $close ->
        [1] Did you mean `{ $near }`?
       *[other] It has { $known }.
    }
unknown-control_key = There is no key called `{ $name }`
    .label = no such key
    .help = { $close ->
        [1] Did you mean `{ $near }`?
       *[other] Keys have names such as `a`, `digit1`, `f1`, `space`, `enter`, `escape`, `up` and `shift`.
    }
unknown-function = There is no function or action called `{ $name }`
    .label = nothing to run
    .help = { $close ->
        [1] Did you mean `{ $near }`?
       *[other] Check the spelling. To make your own, write `action { $name }() {"{"} … {"}"}`, or a `fn` if it works out a value.
    }
unknown-function_member = `{ $of }` has no function or action called `{ $name }`
    .label = nothing to run
    .help = { $close ->
        [1] Did you mean `{ $near }`?
       *[other] Check the spelling, and that it is declared in `{ $of }`.
    }
has_routines = It has { $names }.
unknown-function_visible = There is no function or action called `{ $name }`
    .label = this is done with a property
    .help = Write `visible = false` to hide an object, and `visible = true` to show it.
unknown-function_motion = There is no function or action called `{ $name }`
    .label = nothing to run
    .help = Change a property (`position.x += 1`), glide (`animate rotation.y to 90 over 1s`), or use `move_to` or `turn_to`.
unknown-function_text = There is no function or action called `{ $name }`
    .label = nothing to run
    .help = To show a value as text, put it in braces inside quotes: `"{"{"}score{"}"}"`.
unknown-function_if = There is no function called `{ $name }`
    .label = a choice is written in words
    .help = Write it like this: `if mark >= 50 then "Pass" else "Fail"`.
unknown-function_range = There is no function called `{ $name }`
    .label = counting is written with two dots
    .help = `1..10` counts from 1 to 10, and `0..<10` from 0 to 9. To go through a list, write `for item in items`.
unknown-function_average = There is no function called `{ $name }`
    .label = this takes two steps
    .help = Write `sum(items) / count(items)`.
unknown-function_lifetime = There is no action called `{ $name }`
    .label = VRFlow has words of its own for this
    .help = `spawn Coin()` makes an object of a kind. `destroy coin` removes an object, and `destroy self` this one.
unknown-function_list = A list can't be changed with `{ $name }`
    .label = not something that a list does
    .help = { $close ->
        [1] Did you mean `{ $near }`?
       *[other] A list has `add`, `insert`, `remove`, `remove_at` and `clear`. To ask about one, write `item in items`, `count(items)` or `sorted(items)`.
    }
unknown-function_edit = `{ $name }` needs a list to work on
    .label = no list is named
    .help = Write the list first: `items.{ $name }(…)`.
unknown-function_widget = There is no widget called `{ $name }`
    .label = no such widget
    .help = { $close ->
        [1] Did you mean `{ $near }`?
       *[other] The widgets are { $known }.
    }
unknown-function_block = I don't know what to do with `{ $name } {"{"} … {"}"}`
    .label = nothing like this can have a block
    .help = { $close ->
        [1] Did you mean `{ $near }`?
       *[other] To run an action, write `{ $name }()` with no block.
    }
unknown-type = I don't know the type `{ $name }`
    .label = no such type
    .help = { $close ->
        [1] Did you mean `{ $near }`?
       *[other] The usual types are `number`, `bool`, `text`, `vec3`, `color` and `object`. Your own kinds, enums and records are types too.
    }
unknown-type_kind = There is no kind or behavior called `{ $name }`
    .label = not declared
    .help = { $close ->
        [1] Did you mean `{ $near }`?
       *[other] Declare it at the top of the file, with `kind { $name } {"{"} … {"}"}` or `behavior { $name } {"{"} … {"}"}`.
    }
unknown-type_unused = `{ $name }` comes from `{ $module }`, which this file doesn't use
    .label = not known here yet
    .help = Write `use { $module }` at the top of the file.
unknown-type_object = `{ $name }` is one object, not a kind
    .label = a kind is needed here
    .help = To make several alike, move what they share into a `kind`, and name that here.
unknown-type_shape = `{ $name }` is a shape, not a kind
    .label = a kind is needed here
    .help = Give the object a shape between its braces: `{"{"} shape: { $name }(…) {"}"}`.
unknown-state = There is no state called `{ $name }`
    .label = no such state
    .help = { $close ->
        [1] Did you mean `{ $near }`?
       *[other] Add it beside the others: `state { $name } {"{"} … {"}"}`.
    }
unknown-state_inside = `{ $outer }` has no state called `{ $name }`
    .label = not inside `{ $outer }`
    .help = { $close ->
        [1] Did you mean `{ $near }`?
       *[other] Add it there: `state { $name } {"{"} … {"}"}`.
    }
unknown-state_nested = The state `{ $name }` lies inside another
    .label = not found from here
    .help = Write the way to it: `{ $path }`.
unknown-state_is = `{ $of }` has no state called `{ $name }`
    .label = neither a state nor a kind
    .help = { $close ->
        [1] Did you mean `{ $near }`?
       *[other] After `is` comes a state of that object, a kind or a behavior. { $count ->
            [0] This one has no states of its own.
           *[other] Its states are { $known }.
        }
    }
unknown-state_member = `{ $name }` is a value of `{ $of }`, not a state
    .label = `is` asks about states and kinds
    .help = Read it with a dot: `{ $of }.{ $name }`.
unknown-event = There is no event called `{ $name }`
    .label = no such event
    .help = { $close ->
        [1] Did you mean `{ $near }`?
       *[other] The built-in events have names such as `click`, `hover` and `contact`. Declare one of your own at the top of the file: `event { $name }`.
    }
unknown-event_button = Say what happens to `{ $name }`
    .label = this is a button, not an event
    .help = Write `{ $name }.pressed`, or `{ $name }.released`.
unknown-event_edge = A button is either `pressed` or `released`
    .label = not something that happens to a button
    .help = { $close ->
        [1] Did you mean `{ $near }`?
       *[other] Write `{ $of }.pressed` or `{ $of }.released`. To do something all the while it is held, write `every tick {"{"} if { $of }.down {"{"} … {"}"} {"}"}`.
    }
unknown-event_which = Say which button is `{ $name }`
    .label = no button is named
    .help = Write something like `key.space.{ $name }`. For a press on this object, write `click`.
unknown-event_key = There is no event called `{ $name }`
    .label = no such event
    .help = For the key, write `key.{ $name }.pressed`. For an event of your own, declare it at the top of the file: `event { $name }`.
unknown-event_moment = There is no event called `{ $name }`
    .label = no such event
    .help = `enter {"{"} … {"}"}` runs at the start, `every tick {"{"} … {"}"}` all the time, and `exit {"{"} … {"}"}` at the end. None of them has `on` before it.
unknown-event_value = `{ $name }` isn't an event
    .label = this is a variable or an object
    .help = To react to a value, use `when` or `wait until`. To hear an object's event, name both: `door.click`.
unknown-event_dotted = An event is sent by its name alone
    .label = this has a dot
    .help = To send it to an object, write `send { $name } to { $of }`.
unknown-setting = `{ $owner }` has nothing called `{ $name }` to set
    .label = no property or variable is called this
    .help = { $close ->
        [1] Did you mean `{ $near }`?
       *[other] Properties have names such as `shape`, `color` and `position`. To make a new variable, declare it: `var { $name } = …`.
    }
unknown-setting_colon = This object has nothing called `{ $name }` to set
    .label = the object is only called `{ $kind }`, and isn't one
    .help = A kind goes after a colon: `object: { $kind }`, or with a name `object mine: { $kind }`.
unknown-setting_model = An object has no `{ $name }` to set
    .label = a model is a sort of shape
    .help = Write it like this: `shape: model("fox.glb")`.
unknown-setting_words = An object has no `{ $name }` to set
    .label = words are shown by a `label`
    .help = To show words at this object, write `panel {"{"} label("Hello") {"}"}` in it. To only keep them, write `var { $name } = …`.
unknown-setting_direction = An object has no `{ $name }` to set
    .label = this is one piece of `position`
    .help = Give x (right), y (up) and z (towards you) together: `position: (2, 0, 0)`.
unknown-setting_size = An object has no `{ $name }` to set
    .label = sizes belong to its shape
    .help = Give them in the shape's brackets, in metres: `box(width, height, depth)` or `sphere(radius)`. For a variable of your own, write `var { $name } = …`.
unknown-setting_kind = Only a `{ $kind }` has `{ $name }`
    .label = this isn't a `{ $kind }`
    .help = Set it in an object of that kind: `object: { $kind } {"{"} { $name }: … {"}"}`.
unknown-setting_outer = `{ $name }` belongs to `{ $owner }`
    .label = this sets the object's own `{ $name }`, and it has none
    .help = { $in_state ->
        [1] Say whose it is: `{ $owner }.{ $name }: …`.
       *[other] Set it in `{ $owner }` itself (for the scene, at the top of the file), or write `enter {"{"} { $name } = … {"}"}`.
    }
duplicate-name = `{ $name }` is declared twice
    .label = the second one
    .help = Give one of them another name, or remove it. To change a variable, leave out `var`: `{ $name } = …`.
    .first = the first one
duplicate-name_setting = `{ $name }` is set twice
    .label = set again here
    .help = Keep one of them. To change it later, use a state, or `=` in a handler.
    .first = first set here
duplicate-name_behavior = `{ $name }` is added twice
    .label = added again here
    .help = An object has each behavior once. Remove one of them.
    .first = first added here
reserved-state = A state can't be called `back`
    .label = this word is taken
    .help = `-> back` returns to the state before. Choose another name, such as `returning`.
ambiguous-name_property = `{ $name }` could mean two things here
    .label = the object's property, or the variable?
    .help = Write `self.{ $name }` for this object's property, or `{ $outer }.{ $name }` for the variable. Or give the variable another name.
    .variable = the variable
ambiguous-name_inner-property = `{ $name }` could mean two things here
    .label = the object's property, or the variable?
    .help = Write `self.{ $name }` for this object's property. To use the variable here, give it another name.
    .variable = the variable
ambiguous-name_parts = Both `{ $first }` and `{ $second }` have `{ $name }`
    .label = which one?
    .help = Say which: `{ $first }.{ $name }` or `{ $second }.{ $name }`.
ambiguous-name_files = Two files declare `{ $name }`
    .label = which one?
    .help = It is in `{ $first }` and in `{ $second }`. Rename one, or give a file a name with `use "…" as parts` and write `parts.{ $name }`.
ambiguous-name_states = Two states have an object called `{ $name }`
    .label = which one?
    .help = To name one from outside its state, give them different names.
    .one = one is here
    .another = another is here
ambiguous-name_target = Two machines have a state called `{ $name }`
    .label = which one?
    .help = Say which: `{ $first }` or `{ $second }`.
ambiguous-name_choice = Several enums have a value called `{ $name }`
    .label = which one?
    .help = Write one of { $ways }.

## Things that aren't values, or can't be run

not-a-value_button = Say what you want to know about `{ $name }`
    .label = this is a button
    .help = Write `{ $name }.down` for all the while it is held, `{ $name }.pressed` for the moment it goes down, or `{ $name }.released`.
not-a-value_action = An action gives no value
    .label = this does something, but gives nothing back
    .help = Put it on a line of its own. To work a value out, use a `fn`.
not-a-value_function = `{ $name }` needs brackets
    .label = this names it, but doesn't run it
    .help = Write `{ $name }()`, with any values that it needs between the brackets.
not-a-value_shape = `{ $name }` needs brackets, with more about it inside
    .label = write `{ $name }({ $needed })`
    .help = Put your own values between the brackets, as in `sphere(0.5)` or `box(1, 2, 1)`. Sizes are in metres.
not-a-value_when = For an event, write `on` in place of `when`
    .label = write `on { $event }`
    .help = `on` answers something that happens. `when` answers something becoming true, as in `when lives == 0`.
not-a-value_state = `{ $name }` is a state, not a value
    .label = a value is needed here
    .help = To ask whether it is active, write `{ $subject } is { $name }`. To move to it, write `-> { $name }`.
not-a-value_event = `{ $name }` is an event, not a value
    .label = a value is needed here
    .help = React to it with `on { $name }`, wait for it with `wait for { $name }`, or cause it with `send { $name }`.
not-a-value_kind = `{ $name }` is a kind or behavior, not one object
    .label = which one?
    .help = Name one object. `all({ $name })` lists them all, `nearest({ $name })` finds the closest, `spawn` makes a new one, and `other is { $name }` asks whether an object is one.
not-a-value_enum = `{ $name }` is an enum, not one of its values
    .label = which value?
    .help = Choose from { $values }.
not-a-value_record = `{ $name }` is a type of record, not a value
    .label = a value is needed here
    .help = Make one with `{ $name }(…)`.
not-a-value_group = Something must follow `{ $name }`
    .label = this isn't complete
    .help = Add a dot and a name, as in `key.space` or `xr.left.trigger`.
not-callable = `{ $name }` can't be run
    .label = this is a value, not a function or an action
    .help = Remove the brackets. To change a variable or a property, write `=` and the new value. For an item of a list, write `items[0]`.
not-callable_kind = `{ $name }` is a kind or behavior
    .label = this can't be run
    .help = To make an object of a kind, write `spawn { $name }(…)`.
not-callable_event = `{ $name }` is an event
    .label = this can't be run
    .help = Write `send { $name }`, or `broadcast { $name }` to reach every object.
not-callable_state = `{ $name }` is a state
    .label = this can't be run
    .help = To move to it, write `-> { $name }`.
not-callable_message = `{ $of }` has no action called `{ $name }`
    .label = this is an event or a state
    .help = An object is told things by events, and changes state by itself. Write `send … to { $of }`, and give `{ $of }` an `on …` for that event.
not-callable_click = A test names what it clicks in the brackets
    .label = write `click({ $of })`
    .help = It is the test that clicks, as a player would.
not-callable_vector = A vector needs no name
    .label = leave this out
    .help = Write its numbers in brackets: `(1, 2, 3)`.
no-place_property = The scene itself has no `{ $name }`
    .label = only an object has this
    .help = Say whose it is, as in `cube.{ $name }`, or move this inside an `object`.
no-place_setting = The scene itself has no `{ $name }`
    .label = only an object has this
    .help = Put it inside an object: `object cube {"{"} { $name }: … {"}"}`.
no-place_action = The scene itself can't use `{ $name }`
    .label = only an object can
    .help = Say which object, as in `cube.{ $name }(…)`, or move this inside an `object`.
no-place_destroy = The scene can't be destroyed
    .label = this is the whole scene
    .help = Name an object. To end the program, write `quit()`.

## Types

wrong-type = I need { $wanted } here
    .label = this is { $found }
wrong-type_quoted = I need { $wanted } here
    .label = the quotes make this text
    .help = Leave them out: `{ $inside }`.
wrong-type_show = I need text here
    .label = this is { $found }
    .help = To show it as text, write `{ $mended }`.
wrong-type_number-as-test = I need true or false here
    .label = this is a number
    .help = Compare it with something: `{ $text } > 0`.
wrong-type_object-as-test = I need true or false here
    .label = this is { $found }
    .help = To ask whether it exists, write `{ $text } != none`. To ask for its state, write `{ $text } is …`.
wrong-type_test = I need true or false here
    .label = this is { $found }
    .help = Write `true`, `false` or a comparison. Each side of `and` and `or` needs its own: `n == 1 or n == 2`.
wrong-type_vec3 = I need a vec3, such as (1, 2, 3), here
    .label = this is { $found }
    .help = Give three numbers in brackets, for x (right), y (up) and z (towards you).
wrong-type_long-vector = A vector has two or three numbers
    .label = this has { $count }
    .help = For a list, use square brackets: `[1, 2, 3, 4]`. For a colour, use `rgb(…)`.
wrong-type_place = I need a vec3, such as (1, 2, 3), here
    .label = this is { $found }
    .help = For where it is, write `{ $text }.position`.
wrong-type_color = I need a colour here
    .label = this is { $found }
    .help = Use a name such as `red`, a code such as `#ff8800`, or `rgb(1, 0.5, 0)`.
wrong-type_shape = I need a shape here
    .label = this is { $found }
    .help = Write something like `box(1, 1, 1)`, `sphere(0.5)` or `model("fox.glb")`.
wrong-type_choice = I need { $wanted } here
    .label = this is { $found }
    .help = Choose from { $values }.
wrong-type_item = I need { $wanted } here
    .label = this is { $found }
    .help = Put it in square brackets to make a list of one: `[{ $text }]`.
wrong-type_narrow = I need { $wanted } here
    .label = this may be some other object
    .help = Ask first, with `if { $text } is { $kind } {"{"} … {"}"}`; that works for a `let`, a parameter and `it`.
wrong-type_one-object = Only { $wanted } can go here
    .label = this is { $found }
    .help = To let a variable hold other objects too, give it a type where it is declared: `var chosen: { $shared } = …`.
wrong-type_none = I need { $wanted } here
    .label = `none` only stands for no object or no shape
wrong-type_empty-list = I need { $wanted } here
    .label = this is an empty list
wrong-type_mixed = These values must be of one type
    .label = this is { $found }
    .help = All the items of a list are of one type, and so are the two sides of `if … then … else`.
    .other = this is { $wanted }
wrong-type_index = Only a list has numbered items
    .label = this is { $found }
    .help = For a part of a text, use `slice`. For a part of a vector, use `.x`, `.y` or `.z`.
wrong-type_decimals = Only numbers have decimals
    .label = this is { $found }
    .help = Remove the `:` and the number after it.
wrong-type_for = `for` needs a list to go through
    .label = this is { $found }
    .help = To count, write `1..10`.
wrong-type_for-kind = `for` needs a list to go through
    .label = this is a kind or behavior
    .help = Write `all({ $text })` for all its objects.
wrong-type_wait = `wait` needs a length of time
    .label = this is true or false
    .help = To wait for it to be true, write `wait until`.
wrong-type_listener = Only objects have events
    .label = this is { $found }
    .help = To react to a value, use `when` or `wait until`.
wrong-type_capture = `{ $name }` can never be { $wanted }
    .label = the event gives { $found } here
    .help = Remove the type. It is only needed to pick out objects of one kind.
wrong-type_button = I need a button here
    .label = this is { $found }
    .help = Name an input action, or a control such as `key.space`, with no quotes and nothing after it.
wrong-type_stick = `{ $name }` isn't a button
    .label = this has two directions
    .help = Read it as a vec2, such as `{ $name }.x`. To react to it, write `when { $name }.x > 0.5`.
wrong-type_analogue = `{ $name }` isn't a button
    .label = this is a number
    .help = Compare it, as in `{ $name } > 0.5`. Or declare it with `: button` after its name.
wrong-type_stored = A `stored var` can't hold objects
    .label = `{ $name }` would hold one
    .help = Objects end with the program. Store a name or a number instead.
unclear-type_none = I can't tell what this will hold later
    .label = `none` of what?
    .help = Give it a type: `var target: object = none`.
unclear-type_list = I can't tell what this list will hold
    .label = a list of what?
    .help = Give it a type: `var names: [text] = []`.
wrong-operator = `{ $symbol }` doesn't work on these
    .label = this is { $left } and { $right }
    .help = Arithmetic needs numbers on both sides, and `<` and `>` need two numbers or two texts.
wrong-operator_vector = `{ $symbol }` doesn't work on these
    .label = this is { $left } and { $right }
    .help = Vectors of one size can be added and subtracted, and multiplied or divided by a number. For one direction alone, use `.x`, `.y` or `.z`.
wrong-operator_join = `+` only joins text to text
    .label = this is { $left } and { $right }
    .help = To show a value in a text, put it in braces: `{ $mended }`.
wrong-operator_item = `+` only joins a list to a list
    .label = this is { $left } and { $right }
    .help = To add one item, write `items.add(item)`.
wrong-operator_compare = These can never be equal
    .label = this is { $left } and { $right }
    .help = Both sides of `{ $symbol }` must be of one type.
wrong-operator_in = `{ $symbol }` doesn't work on these
    .label = this is { $left } and { $right }
    .help = `in` looks for an item in a list of such items, or for a text in a text.
wrong-operator_negate = Only numbers and vectors can be negative
    .label = this is { $found }
    .help = For the opposite of true or false, write `not`.
wrong-operator_is = `is` asks for an object's state or kind
    .label = this compares two values
    .help = Write `{ $symbol }` instead.

## Parts

wrong-part_kind = `{ $name }` is a kind, not a behavior
    .label = `with` adds a behavior
    .help = Name a kind after a colon: `object boss: { $name }`.
wrong-part_behavior = `{ $name }` is a behavior, not a kind
    .label = a kind is needed here
    .help = Add a behavior inside an object or a kind, by writing `with { $name }`.
wrong-part_value = `{ $name }` isn't a kind or a behavior
    .label = this is a type of value
    .help = For a variable of this type, use `var`. For an object's shape or colour, write `shape: …` or `color: …` inside it.
wrong-part_required = `{ $name }` only works on a `{ $needed }`
    .label = this isn't a `{ $needed }`
    .help = Write `: { $needed }` after this object's name, or add `{ $needed }` first if it is a behavior.
circular_part = `{ $name }` is built on itself
    .label = this leads back to where it began
    .help = A kind or behavior can't have itself as its base or among its behaviors, not even through others.
circular_holds = This object would hold itself without end
    .label = each one makes another
    .help = Move it out of its kind, or make it when it is needed, with `spawn`.
circular_record = `{ $name }` would hold itself without end
    .label = each one needs another
    .help = Use a list, which can be empty: `[{ $name }]`.
circular_value = The starting value of `{ $name }` needs itself
    .label = `{ $name }` isn't known yet
    .help = Give one of the values in this circle a plain starting value, and change it in `enter`.
circular_type = The starting value of `{ $name }` needs itself
    .label = `{ $name }` isn't known yet
    .help = Give it a plain starting value. If this is another object's `{ $name }`, write its type where it is declared: `var { $name }: number = …`.

## Changing things

read-only_let = `{ $name }` can't be changed
    .label = this would change it
    .help = Declare it with `var` in place of `let`.
    .declared = `let` makes a value that stays as it is
read-only_given = `{ $name }` can't be changed
    .label = this value was handed in
    .help = Copy it into a variable with `var`, and change that. To change an item of a list, write `items[i] = …`.
read-only_property = `{ $name }` can only be read
    .label = this would change it
    .help = It is worked out for you, and follows from the rest of the scene.
read-only_object = `{ $name }` always means the same object
    .label = this would replace it
    .help = Change one of its properties, as in `{ $name }.visible = false`, or remove it with `destroy { $name }`.
read-only_input = An input can only be read
    .label = this would change it
    .help = To work an input action from code, use `press`, `release` or `push`.
read-only_value = This can't be changed
    .label = not a variable or a property
    .help = Only a `var`, a property, or a piece of one of them can be changed.
wrong-setting_piece = Only a whole property or variable can be set
    .label = this is a piece of `{ $whole }`
    .help = Set all of it, as in `position: (0, 1, 0)`. Or change the piece in a handler, with `=`.
wrong-setting_other = Only a state can set another object's values
    .label = this belongs to `{ $of }`
    .help = Move the line into `{ $of }` itself, or into a state. Or write `enter {"{"} { $path } = … {"}"}`.
wrong-setting_undeclared = A state can only set the values of a declared object
    .label = `{ $of }` may be any object
    .help = Name the object itself, or write `enter {"{"} { $path } = … {"}"}`.
cannot-animate = This can't be animated
    .label = this is { $found }
    .help = Only numbers, vectors and colours have values in between. Change it with `=`.
cannot-animate_place = This can't be animated
    .label = not an object's property or variable
    .help = Animate a property, or a `var` that is declared outside any handler. One direction of either works too, as in `position.x`.

## Arguments and results

wrong-arguments_missing = `{ $callee }` needs more values
    .label = nothing is given for { $names }
    .help = It takes `{ $usage }`.
wrong-arguments_column = This value has no column
    .label = needs a name
    .help = Write the column's name before it, as in `result: { $value }`.
wrong-arguments_extra = `{ $callee }` is given too many values
    .label = { $count ->
        [0] it takes none
       *[other] it takes at most { $count }
    }
    .help = { $vector ->
        [1] It takes `{ $usage }`. The numbers of a vector need brackets of their own: `(1, 2, 3)`.
       *[other] It takes `{ $usage }`.
    }
wrong-arguments_unknown = `{ $callee }` takes nothing called `{ $name }`
    .label = no such name
    .help = { $close ->
        [1] Did you mean `{ $near }`?
       *[other] It takes `{ $usage }`.
    }
wrong-arguments_twice = `{ $name }` is given twice
    .label = given again here
    .help = It takes `{ $usage }`.
wrong-arguments_order = This value needs a name too
    .label = it follows one that has a name
    .help = Values without names come first. It takes `{ $usage }`.
wrong-arguments_unnamed = Say what this value is for
    .label = it has no name
    .help = Write the property or variable before it, as in `position: (0, 1, 0)`.
wrong-arguments_captures = { $count ->
    [0] `{ $name }` comes with no values
   *[other] `{ $name }` comes with fewer values than this
}
    .label = there is no value for this name
    .help = Remove it. An event of your own gets its values where it is declared: `event hit(amount: number)`.
wrong-arguments_kind = This would hear every object, not only a `{ $name }`
    .label = this names the object that the event brings
    .help = Give the object a name, and then its kind: `other: { $name }`.
usage-note = It takes `{ $usage }`.
wrong-return_untyped = Say what `{ $name }` gives back
    .label = a `fn` works out a value
    .help = Write the type after the brackets: `fn { $name }(…): number`. If it does something instead, write `action` in place of `fn`.
wrong-return_action = An action gives no value
    .label = only a `fn` has this
    .help = Remove the type. If `{ $name }` only works a value out, write `fn` in place of `action`.
wrong-return_missing = `{ $name }` may end without a value
    .label = it must give { $wanted }
    .help = End it with `return` and a value, for when none of its `if`s apply.
wrong-return_empty = `return` needs a value here
    .label = this `fn` gives { $wanted }
    .help = Write the value after `return`.
wrong-return_value = Only a `fn` gives a value back
    .label = nothing takes this value
    .help = Write `return` alone, or keep the value in a variable.

## What may stand where

misplaced_top = `{ $word }` belongs at the top of the file
    .label = this is inside something else
    .help = Move it out of all braces. It can still be used here.
misplaced_in-for = This `for` can only declare objects
    .label = not an object
    .help = Move it inside the `object`, or out of the `for`. To repeat steps, put the whole `for` in `enter {"{"} … {"}"}`.
misplaced_named-in-for = Objects in a `for` can't have a name
    .label = they would all be called `{ $name }`
    .help = Remove the name. To reach them later, give them a kind and use `all(…)`.
misplaced_with-scene = The scene can't have a behavior
    .label = this is outside any object
    .help = Move `with { $name }` inside an object or a kind.
misplaced_with-state = A state can't add a behavior
    .label = this is inside a state or a machine
    .help = Move `with { $name }` up into the object itself.
misplaced_widget = `{ $name }` is a widget
    .label = this is outside `ui` and `panel`
    .help = Put it in `ui {"{"} … {"}"}`, in the state where it should show. To write a line to the console, use `print`.
misplaced_in-ui = UI only shows things
    .label = this does something
    .help = Move it into a button, as in `button("Go") {"{"} … {"}"}`, or into a handler. Widgets, `if`, `for`, `repeat` and `let` can stand here.
misplaced_declaration = `{ $name }` can't stand inside a block
    .label = this is inside a handler, an action or UI
    .help = Move it out, into the object or state itself.
misplaced_block = This can't have a block
    .label = nothing would run this
    .help = Only `button`, `row` and `column` have one. To do something afterwards, write it on the next line.
misplaced_binding = `{ $name }` only works in an `input` block
    .label = this is outside `input`
    .help = Give it a name with `input {"{"} move = { $name } {"}"}`, and read `move`.
misplaced_branch = Nothing could use `{ $name }`
    .label = each line here runs on its own
    .help = Declare it before `together` or `race`, or group it with its steps in `do {"{"} … {"}"}`.
misplaced_loop = `{ $word }` only works inside a loop
    .label = there is no loop around this
    .help = To stop a handler or an action, write `return`.
misplaced_leave = `{ $word }` can't leave this block
    .label = this runs beside the steps around it
    .help = Set a variable here, and test it after the block.
misused-finished = Only a state hears its own `finished`
    .label = it can't be sent, waited for or heard from outside
    .help = Write `on finished` inside that state. To tell others, send an event of your own from there.
cannot-move_routine = `->` only works in a handler
    .label = this is inside an action or a `fn`
    .help = Move it to the handler, after the call. Or send an event from an action, and write `on that_event -> …`.
cannot-move_exit = `->` can't be used in `exit`
    .label = the state is already being left
    .help = Choose the next state in the handler that leaves this one.
cannot-move_test = A test can't use `->`
    .label = only a handler can
    .help = Do what a player would, with `click`, `tap` or `send`, and then `expect` the state.
cannot-move_beside = `{ $name }` is in another machine
    .label = a machine only moves itself
    .help = To move that machine, `send` an event from here, and write `on that_event -> { $name }` there.
    .declared = the state is here
cannot-move_elsewhere = `{ $name }` is a state of `{ $owner }`
    .label = only `{ $owner }` can move there
    .help = From here, `send` it an event. In `{ $owner }`, write `on that_event -> { $name }`.
    .declared = the state is here
cannot-move_machine = `{ $name }` is a machine, not a state
    .label = a state is needed here
    .help = Name one of the states inside it.
cannot-move_back = There is no state to go back to
    .label = there are no states here
    .help = Use `-> back` in a state, or in something that has states.
cannot-wait_tick = `every tick` can't wait
    .label = this takes time
    .help = It must be done before the next tick. For steps that wait, use `enter {"{"} forever {"{"} … {"}"} {"}"}`, or `every` with a length of time.
    .cause = it waits here
cannot-wait_exit = `exit` can't wait
    .label = this takes time
    .help = Leaving takes no time. Put these steps in the `enter` of a state in between.
    .cause = it waits here
cannot-wait_fn = A `fn` can't wait
    .label = this takes time
    .help = `{ $name }` only works out a value. Make it an `action` if it should take time.
    .cause = it waits here
cannot-change_fn = A `fn` can't change the scene
    .label = this does something to the scene
    .help = `{ $name }` may only change its own variables. Make it an `action`, or do this where it is called.
    .cause = because of this
cannot-change_reading = This may only read the scene
    .label = this would change it
    .help = Conditions and UI are worked out again and again. Do this in a handler, and keep the result in a variable.
    .cause = because of this
no-chance_condition = A condition can't use chance
    .label = this would be rolled again at every check
    .help = Roll once, in a handler: `every 1s {"{"} if chance(0.5) {"{"} … {"}"} {"}"}`.
    .cause = it uses chance here
no-chance_ui = UI can't use chance
    .label = this would be rolled again for every picture
    .help = Roll once into a variable, and show that.
    .cause = it uses chance here
tests-only = Only a test can do this
    .label = this isn't in a test
    .help = Tests play the part of the user. Move it into `test "…" {"{"} … {"}"}`. The scene itself uses `send`, or presses an input action.
    .cause = because of this
too-complex_parts = This is made of too many kinds and behaviors
    .label = more than { $limit }
    .help = Join some of them into one.
too-complex_path = This has too many dots
    .label = more than { $limit } names in a row
    .help = Keep a step on the way in a variable.
too-complex_list = This has too many lists inside lists
    .label = more than { $limit } deep
    .help = Use a record, or fewer levels.
too-complex_chain = Too many variables wait for each other's types
    .label = the type of `{ $name }` is needed here
    .help = Write the type of some of them: `var { $name }: number = …`.

## Input

wrong-binding = This isn't a control
    .label = a key, a button or a stick is needed here
    .help = Write something like `key.space`, `mouse.left` or `pad.left_stick`, and join several with `or`.
wrong-binding_word = There is no device or binding called `{ $name }`
    .label = not known in `input`
    .help = { $close ->
        [1] Did you mean `{ $near }`?
       *[other] A binding starts with `key`, `mouse`, `touch`, `pad` or `xr`, or is `wasd`, `arrows`, `axis(…)` or `directions(…)`.
    }
wrong-binding_key = Say which device this is on
    .label = not a whole control
    .help = Write `{ $key }`.
wrong-binding_edge = A binding names only the control
    .label = leave out `.{ $name }`
    .help = Write `.{ $name }` where the action is used, as in `on jump.pressed`.
wrong-binding_modifier = A binding can't be changed with `{ $name }`
    .label = no such modifier
    .help = { $close ->
        [1] Did you mean `{ $near }`?
       *[other] There are `dead_zone`, `scale`, `per_second`, `invert`, `invert_y`, `curve`, `hold` and `double_tap`.
    }
wrong-binding_type = An input action is a `button`, a `number` or a `vec2`
    .label = none of those
    .help = Write one of them, or leave the type out.
wrong-binding_fixed = A binding needs a fixed number
    .label = this could change
    .help = Write the number itself, or the name of a `let` that holds one.
wrong-binding_mixed = These bindings don't go together
    .label = one is { $found }, but the action is { $wanted }
    .help = For one direction of a stick, add `.x` or `.y`. To make a vec2 from keys, use `directions(…)`.
wrong-binding_flat = This has no x and y
    .label = it is { $found }
    .help = `.x`, `.y` and `.invert_y()` are for sticks and the like.
wrong-binding_digital = A button is only ever up or down
    .label = this modifier is for triggers and sticks
    .help = Remove it.
wrong-binding_stick = A stick can't stand for a button
    .label = this has two directions
    .help = Choose one with `.x` or `.y`.
wrong-binding_repeated = `{ $name }` is in this chord twice
    .label = the same control again
    .help = Remove one, or join alternatives with `or`.
wrong-binding_dead-zone = This dead zone makes no sense
    .label = its numbers are out of order or out of range
    .help = Give two numbers from 0 to 1, the smaller first: `.dead_zone(0.2, 0.95)`.
wrong-binding_number = This modifier's number makes no sense
    .label = zero, negative or endless
    .help = Give a number above zero.

## Types in words

type_number = a number
type_bool = true or false
type_text = text
type_vec2 = a vec2 (two numbers)
type_vec3 = a vec3 (three numbers)
type_color = a colour
type_shape = a shape
type_list = a list (`{ $name }`)
type_enum = a value of `{ $name }`
type_record = a record `{ $name }`
type_object = an object
type_scene = the scene
type_declared = the object `{ $name }`
type_kind = an object of the kind `{ $name }`
type_behavior = an object with `{ $name }`
type_input = an input
type_any = a value
type_amount = a number or a vector
type_vector = a vector such as (1, 2, 3)
type_blendable = a number, a vector or a colour
type_sortable = a number or a text
type_any-list = a list
type_list-of = a list in which each item is { $item }
type_either = { $first } or { $second }
type_kind-name = the name of a kind or behavior
type_button = a button
type_axis = an input with a number or a vec2
type_action = an input action
type_file = a file's name in quotes
type_variable = a variable that holds { $type }
