### Mistakes in how a file is written.

## Characters

bad-character = `{ $character }` has no meaning here
    .label = this is the character { $number }
    .help = Remove it, or put it inside the quotes of a text. A name is made of letters, digits and `_`.
bad-character_zero = This file isn't saved as plain text
    .label = an invisible zero character is here
    .help = Save the file as UTF-8. In most editors that is the "Encoding" choice under "Save as".
bad-character_lookalike = `{ $found }` isn't the same character as `{ $ours }`
    .label = write `{ $ours }` here
    .help = Word processors and input methods put in such characters by themselves. Switch to an English keyboard layout, or use a plain text editor.
bad-character_quotes = Text needs straight quotes
    .label = write `"` at both ends
    .help = Word processors and input methods bend the quotes as you type. Use straight ones, as in `"hello"`.

## Names and the words of the language

bad-name_reserved = `{ $found }` can't be used as a name
    .label = the language needs this word for itself
    .help = Choose another name, such as `my_{ $found }`.
bad-name_parted = A name can't have spaces or hyphens in it
    .label = write `{ $ours }`
    .help = Join the words with `_`, here and wherever the name is used.
bad-name_digit = A name can't start with a digit
    .label = a name must stand here
    .help = Start with a letter: `room2` rather than `2room`.
bad-name_quotes = A name is written without quotes
    .label = a name must stand here
    .help = Quotes are for text that people read. Write names bare, with `_` between their words: `front_door`.
misspelt-word = `{ $found }` isn't a word that can start a line
    .label = did you mean `{ $ours }`?
    .help = Write `{ $ours }`.
misspelt-word_capitals = `{ $found }` is written in small letters
    .label = write `{ $ours }`
    .help = Capitals matter, and none of the language's own words has any.

## Numbers, colours and text

bad-number_point = A number starts with a digit
    .label = write `{ $meant }`
    .help = Put a zero before the point.
bad-number_time = This time isn't written in a way that VRFlow knows
    .label = write `{ $meant }`
    .help = Put `s`, `ms` or `min` right after the number, with no space: `2s`, `250ms`, `1min`.
bad-number_unit = This number needs no unit
    .label = write `{ $meant }`
    .help = Lengths are always in metres and angles in degrees. Only times have a unit: `2s`, `250ms`, `1min`.
bad-number_suffix = `{ $found }` can't follow a number
    .label = this isn't a known unit
    .help = The units are `s`, `ms` and `min`. To multiply, write `2 * x`. A colour starts with `#`.
bad-number_percent = A percentage is written as a number from 0 to 1
    .label = write `{ $meant }`
    .help = 1 is all of it, and 0.5 is half. The sign `%` is only for the remainder of a division.
bad-number_comma = Decimals are written with a point
    .label = write `{ $meant }`
    .help = A comma separates one value from the next, so thousands have none either: `1000`.
bad-number_large = This number is too large
    .label = it has over 300 digits
    .help = Use a smaller number.
bad-color = `{ $found }` isn't a colour
    .label = 3, 6 or 8 digits must follow the `#`
    .help = Its digits run from 0 to 9 and from a to f, as in `#f80` or `#ff8800`. A colour's name needs no `#`: `orange`.
bad-text_empty = There is nothing between these braces
    .label = a value must stand before this
    .help = In a text, `{"{"}score{"}"}` shows a value. To show the braces themselves, write `\{"{"}\{"}"}`.
bad-text_backslash = A `\` in a text has a special meaning
    .label = only `\n`, `\t`, `\"`, `\\`, `\{"{"}` and `\{"}"}` are known
    .help = Write `\\` to show a backslash. In the name of a file, use `/`, as in `"models/fox.glb"`.
bad-text_decimals = This isn't a number of decimals
    .label = write a whole number from 0 to 17 after the `:`
    .help = `"{"{"}time:1{"}"}"` shows the time with one decimal.

## Brackets and quotes that don't pair up

unclosed = This `{ $found }` is never closed
    .label = it needs a `{ $closer }`
    .help = Add `{ $closer }` after the last thing that belongs inside it.
unclosed_text = This text has no closing quote
    .label = it needs a `"` at its end
    .help = A text starts and ends with `"`, on the same line.
unclosed_lines = A text can't go on to the next line
    .label = it needs a `"` before the line ends
    .help = Write `\n` where the text should start a new line, or join two texts with `+`.
unclosed_gap = This `{"{"}` inside a text is never closed
    .label = it needs a `{"}"}` before the text ends
    .help = In a text, `{"{"}score{"}"}` shows a value. To show the bracket itself, write `\{"{"}`.
unmatched = This `{ $found }` has nothing to close
    .label = no `{ $opener }` is open for it
    .help = Remove it, or add the `{ $opener }` that it belongs to.
unmatched_mismatch = `{ $opener }` is closed with `{ $closer }`, not with `{ $found }`
    .label = write `{ $closer }`
    .opener = opened here
    .help = Brackets come in pairs of the same shape.
missing-braces = The lines below this one need braces around them
    .label = add `{"{"}` at the end of this line
    .help = Indenting isn't enough: what belongs together goes between `{"{"}` and `{"}"}`.
missing-braces_marker = A block starts with `{"{"}`, not with `{ $found }`
    .label = write `{"{"}` here
    .help = What belongs together goes between `{"{"}` and `{"}"}`. Indenting is only for the reader.
missing-braces_line = What should happen goes in braces
    .label = put `{"{"}` and `{"}"}` around this
    .help = Even a single step needs them: `on click {"{"} score += 1 {"}"}`.
missing-braces_arrow = `->` can only lead to a state
    .label = put this between `{"{"}` and `{"}"}`, without the arrow
    .help = `on click -> open` moves to a state, and `on click {"{"} score += 1 {"}"}` does something.
missing-braces_empty = `{ $heading }` needs braces after it
    .label = add `{"{"} {"}"}`
    .help = What it is made of goes between them, and they may stay empty: `{ $heading } {"{"} {"}"}`.
misleading-indent = The indented lines below aren't inside this
    .label = it has no braces, so it is empty
    .outside = this stands beside it
    .help = If they belong inside, add `{"{"}` at the end of this line and `{"}"}` after the last of them.

## Habits from other languages

other-language_symbol = `{ $found }` is written `{ $ours }` here
    .label = write `{ $ours }`
    .help = Other languages have `{ $found }`, but in VRFlow it is `{ $ours }`.
other-language_quotes = Text goes in double quotes
    .label = write `"` at both ends
    .help = Write it like this: `"hello"`.
other-language_comment = A comment starts with `//`
    .label = write `//` in place of `{ $found }`
    .help = All that follows `//` on a line is a note for people, and has no effect.
other-language_block-comment = A comment starts with `//`
    .label = there is no `/* … */` in VRFlow
    .help = Put `//` in front of each line of the comment.
other-language_word = `{ $found }` is called `{ $ours }` here
    .label = write `{ $ours }`
    .help = Other languages say `{ $found }`, but VRFlow says `{ $ours }`.
other-language_function = `{ $found }` is called `fn` or `action` here
    .label = write `{ $ours }`
    .help = A `fn` works out a value. An `action` is a list of steps, which may change the scene and wait.
other-language_counting = There is no `{ $found }` in VRFlow
    .label = write `{ $ours }`
    .help = `+= 1` adds one to a variable, and `-= 1` takes one away.
other-language_power = There is no `{ $found }` in VRFlow
    .label = use `pow` for a power
    .help = `pow(x, 2)` is x times x.
other-language_argument = A value in brackets is named with `:`
    .label = write `:` in place of `=`
    .help = Write it like this: `move_to(gate, speed: 2)`.
other-language_comparing = Values are compared with `==`
    .label = write `==`
    .help = One `=` gives a variable a new value. Two ask whether both sides are the same.
other-language_assigning = A variable gets its value with one `=`
    .label = write `name = value`
    .help = `var lives = 3` makes a variable, and `lives = 2` changes it.
other-language_binding = An input action gets its controls with `=`
    .label = write `=` in place of `:`
    .help = Write it like this: `jump = key.space`.
other-language_bindings = An action's controls are joined with `or`
    .label = write `or` in place of the comma
    .help = `key.space or pad.south` takes either one, and `key.ctrl and key.s` needs both.
other-language_is = `is` can't compare values
    .label = write just `{ $ours }`
    .help = `is` asks about a state or a kind, as in `door is open`. Values are compared with `==`, `!=`, `<` and `>`.
other-language_chain = Only two values can be compared at a time
    .label = write `{ $ours }`
    .help = Join two comparisons with `and`: `0 < x and x < 10`.
other-language_for = `for` goes through a list
    .label = a name and `in` must follow `for`, with no brackets
    .help = Write `for i in 1..10 {"{"} … {"}"}` to count, or `for item in list {"{"} … {"}"}`.
other-language_until = There is no `repeat until` in VRFlow
    .label = use `while`
    .help = Say how long to go on, rather than when to stop: `while lives > 0 {"{"} … {"}"}`.
other-language_change = A variable is changed with `+=`
    .label = write `{ $name } += …`
    .help = `+= 1` adds one to a variable, and `-= 1` takes one away.
other-language_when = For an event, write `on` in place of `when`
    .label = this needs something that is true or false
    .help = Write `on click` for a click on this object, `on key.space.pressed` for a key, or `enter` for the start.
other-language_hide = There is no `{ $found }` in VRFlow
    .label = change `visible` instead
    .help = Write `visible = false` to hide an object, and `visible = true` to show it.
other-language_formula = A calculation doesn't start with `=`
    .label = remove this
    .help = Write it straight away: `var total = sum(marks)`.
other-language_format = A text needs no `f` before it
    .label = remove this
    .help = Braces show a value in any text: `"Score {"{"}score{"}"}"`.
other-language_vector = A position needs only its numbers
    .label = remove this
    .help = Write them in brackets: `(0, 1, 0)`.
other-language_over = The time that `animate` takes comes after `over`
    .label = write `over` in place of `{ $found }`
    .help = Write it like this: `animate position.y to 2 over 1s`.
other-language_from = `animate` always starts from the present value
    .label = remove `from` and its value
    .help = To start somewhere else, set that first: `color = red`, and on the next line `animate color to blue over 1s`.
other-language_question = There is no `?` in VRFlow
    .label = this doesn't fit here
    .help = To choose between two values, write `if lives > 0 then "Go on" else "Game over"`.
other-language_switch = There is no `{ $found }` in VRFlow
    .label = use `if` and `else if`
    .help = Write `if mood == calm {"{"} … {"}"} else if mood == angry {"{"} … {"}"}`, or give each case a `state`.

## Lines in the wrong place

misplaced_step = This step doesn't say when it should happen
    .label = it stands outside any handler
    .help = Put it in `enter {"{"} … {"}"}` to run it at the start, or in a handler such as `on click {"{"} … {"}"}` or `every 1s {"{"} … {"}"}`.
misplaced_assignment = `=` can't stand here by itself
    .label = is `{ $name }` new, or should it change?
    .help = `var { $name } = …` makes a variable, and `{ $name }: …` sets a property. To change it later, put this line in a handler such as `on click {"{"} … {"}"}`.
misplaced_property = A property gets its starting value with `:`
    .label = write `{ $name }: …`
    .help = `=` changes a value later, inside a handler such as `on click {"{"} … {"}"}`.
misplaced_if = `{ $found }` doesn't say when to look
    .label = it stands outside any handler
    .help = To act whenever something becomes true, write `when lives == 0 {"{"} … {"}"}`. Otherwise put it in a handler such as `enter {"{"} … {"}"}` or `on click {"{"} … {"}"}`.
misplaced_wait = There is nothing here for `wait` to hold up
    .label = it stands outside any handler
    .help = To do something later, write `after 2s {"{"} … {"}"}`. Or put the steps in `enter {"{"} … {"}"}`, where they run in order.
misplaced_transition = This `->` doesn't say when to move
    .label = its cause must stand before it, on the same line
    .help = Write `on click -> open`, `after 2s -> open` or `when lives == 0 -> lost`.
misplaced_expect = `expect` belongs in a test
    .label = it stands outside any test
    .help = Put it in `test "what it shows" {"{"} … {"}"}`. For a rule that must hold all the time, write `always lives >= 0`.
misplaced_spawn = `spawn` doesn't say when it should happen
    .label = it stands outside any handler
    .help = For an object that is there from the start, write `object: Enemy`. Otherwise put it in a handler such as `every 2s {"{"} … {"}"}`.
misplaced_start = `{ $found }` can only stand inside a handler
    .label = it stands outside any handler
    .help = `enter {"{"} … {"}"}` runs at the start, and `every tick {"{"} … {"}"}` runs again and again.
misplaced_no-ui = `{ $found }` belongs in `ui`
    .label = it stands outside any `ui` or `panel`
    .help = Put it in `ui {"{"} … {"}"}` to show it on the screen, or in `panel {"{"} … {"}"}` to show it in the world.
misplaced_setting = Among steps, a value is changed with `=`
    .label = write `{ $name } = …`
    .help = `{ $name }: …` gives a starting value, and stands directly in an object or a state.
misplaced_object = An object can't be declared among steps
    .label = this is inside a handler, action or test
    .help = Move it out of these braces. To make an object while the scene runs, declare a `kind` and `spawn` it.
misplaced_state = A state can't be declared among steps
    .label = this is inside a handler, action or test
    .help = Move it out of these braces, or add the `{"}"}` that is missing above. To move to a state, write `-> open`.
misplaced_handler = A handler can't stand among steps
    .label = this is inside another handler, an action or a test
    .help = Move it out of these braces. To pause the steps instead, write `wait 2s`, `wait until lives == 0` or `wait for click`.
misplaced_among-steps = `{ $found }` can't stand among steps
    .label = this is inside a handler, action or test
    .help = Move it out of these braces, or add the `{"}"}` that is missing above.
misplaced_condition = `on` takes an event, not a condition
    .label = write `when`
    .help = `on click` answers an event. `when lives == 0` answers something becoming true.
misplaced_wait-until = `wait for` takes an event, not a condition
    .label = write `until`
    .help = `wait for click` waits for an event. `wait until lives == 0` waits for something to become true.

## Something is missing

missing-symbol_call = `{ $name }` needs round brackets
    .label = write `{ $name }(…)`
    .help = What it is given goes between them, and they stay empty if there is nothing.
missing-symbol_quotes = This text needs quotes
    .label = put `"` at both ends
    .help = Without quotes, each word is read as a name.
missing-symbol_vector = These numbers need round brackets
    .label = put them between `(` and `)`
    .help = A position, a rotation or a size is written like this: `(0, 1, 0)`.
missing-symbol_list = A list needs square brackets
    .label = put these between `[` and `]`
    .help = Write it like this: `["red", "green"]`.
missing-symbol_colon = A `:` is missing after `{ $name }`
    .label = add `:` after this
    .help = A colon comes before a property's value (`color: red`), and before a kind or type (`object boss: Enemy`).
missing-symbol_equals = A `=` is missing
    .label = add `=` after this
    .help = It stands between the name and the value: `var lives = 3`, `jump = key.space`.
missing-symbol_comma = A comma is missing
    .label = add `,` after this
    .help = Commas separate the things in brackets: `(0, 1, 0)`.
missing-symbol_semicolon = Things in brackets are separated by commas
    .label = write `,` in place of `;`
    .help = Write it like this: `(0, 1.5, 0)`.
missing-symbol_space = A space is missing after `{ $word }`
    .label = this is read as one long name
    .help = Put a space between `{ $word }` and the name.
missing-symbol_break = Two things share this line
    .label = a new one seems to start here
    .help = Start a new line for it, or put `;` before it.
incomplete = This line isn't finished
    .label = { $wanted } must follow `{ $found }`
    .help = { $advice }
incomplete_variable = A variable needs a starting value
    .label = `=` and a value must follow
    .help = Write `{ $heading } = …`, with `0`, `false`, `""` or whatever it should hold at first.
incomplete_handler = This doesn't say what should happen
    .label = `{"{"} … {"}"}` or `->` must follow
    .help = Write `{ $heading } {"{"} … {"}"}` to run some steps, or `{ $heading } -> open` to move to a state.
incomplete_type = `{ $name }` needs a type
    .label = say what it holds
    .help = Write `{ $name }: number`, or `text`, `bool`, `vec3`, `color` or `object`.
incomplete_name = `{ $name }` does nothing by itself
    .label = this is only a name
    .help = Write `{ $name }()` to run an action, `{ $name } = …` to change a value, or `-> { $name }` to move to a state.
incomplete_unused = This works out a value, but does nothing with it
    .label = the result would be lost
    .help = Keep it in a variable, as in `score = score + 1`, or show it with `print(…)`.
incomplete_heading = This doesn't say what `{ $found }` is
    .label = a word is missing before this
    .help = Write `object { $found } {"{"} … {"}"}` for a thing, `state { $found } {"{"} … {"}"}` for a state, or `on { $found } {"{"} … {"}"}` for an event.

## Something doesn't fit

unexpected = `{ $found }` doesn't fit here
    .label = the line makes sense up to this point
    .help = Look for something missing or left over just before it.
unexpected_instead = `{ $found }` doesn't fit here
    .label = { $wanted } must come here
    .help = { $advice }
unexpected_start = A line can't start with `{ $found }`
    .label = if this carries on the line above, move it to the end of that line
    .help = { $advice }
unexpected_first-word = `{ $found }` isn't a word that can start a line
    .label = VRFlow doesn't know what this line asks for
    .help = { $advice }
unexpected_filler = `{ $found }` isn't needed here
    .label = remove this
    .help = The line is complete without it. Blocks start with `{"{"}` and end with `{"}"}`.
unexpected_full-stop = A line doesn't end with `{ $found }`
    .label = remove this
    .help = The line break is enough to end it.
unexpected_space = `{ $ours }` is written without a space
    .label = write `{ $ours }`
    .help = Its two characters are one symbol.
unexpected_comma = Lines aren't separated by commas
    .label = this comma doesn't belong
    .help = Put each on a line of its own, with nothing at the end, or put `;` between them.
unexpected_else = This `else` has no `if`
    .label = it must come right after the `{"}"}` of an `if`
    .help = Write `if lives > 0 {"{"} … {"}"} else {"{"} … {"}"}`. A `when` has no `else`: add another `when` for the opposite case.
unexpected_joining = Nothing joins this to what stands before it
    .label = a text and something else are side by side
    .help = Put a value inside the text, as in `"Score {"{"}score{"}"}"`, or separate the two with a comma. A quote inside a text is written `\"`.
unexpected_words = `{ $before }` and `{ $found }` stand side by side
    .label = nothing joins this word to the one before
    .help = A text needs quotes, as in `"Hello there"`. A name has no spaces, as in `front_door` or `darkred`.

## Parts of the messages above

wanted_word = `{ $word }`
wanted_value = a value
wanted_type = a type, such as `number`,
wanted_text = a text in quotes
wanted_name = a name
wanted_end = the end of the line
wanted_response = `{"{"} … {"}"}` or `->`
wanted_comma = a comma or the closing bracket

example = { $word ->
    [var] Write it like this: `var lives = 3`.
    [let] Write it like this: `let limit = 10`.
    [stored] Write it like this: `stored var best = 0`.
    [object] Write it like this: `object door {"{"} … {"}"}` or `object boss: Enemy`.
    [state] Write it like this: `state open {"{"} … {"}"}`.
    [final] Write it like this: `final state won`.
    [machine] Write it like this: `machine mood {"{"} … {"}"}`.
    [with] Write it like this: `with Spin(speed: 30)`.
    [input] Write it like this: `input {"{"} jump = key.space {"}"}`.
    [binding] Write it like this: `jump = key.space or pad.south`.
    [ui] Write it like this: `ui {"{"} label("Hello") {"}"}`.
    [panel] Write it like this: `panel {"{"} label("Hello") {"}"}`.
    [enter] Write it like this: `enter {"{"} … {"}"}`.
    [exit] Write it like this: `exit {"{"} … {"}"}`.
    [on] Write it like this: `on click -> open` or `on key.space.pressed {"{"} … {"}"}`.
    [when] Write it like this: `when lives == 0 {"{"} … {"}"}`.
    [after] Write it like this: `after 2s {"{"} … {"}"}`.
    [every] Write it like this: `every 2s {"{"} … {"}"}`.
    [fn] Write it like this: `fn double(x: number): number {"{"} return 2 * x {"}"}`.
    [action] Write it like this: `action flash(tint: color) {"{"} … {"}"}`.
    [always] Write it like this: `always lives >= 0`.
    [use] Write it like this: `use std.vr` or `use "parts/door.vrflow"`.
    [kind] Write it like this: `kind Boss: Enemy {"{"} … {"}"}`.
    [behavior] Write it like this: `behavior Spin {"{"} … {"}"}`.
    [event] Write it like this: `event hit(amount: number)`.
    [network] Write it like this: `network event ready`.
    [enum] Write it like this: `enum Mood {"{"} calm, angry {"}"}`.
    [record] Write it like this: `record Question {"{"} prompt: text, points: number {"}"}`.
    [test] Write it like this: `test "the door opens" {"{"} … {"}"}`.
    [goal] Write it like this: `goal scene is won`.
    [setting] Write it like this: `color: red` or `position: (0, 1, 0)`.
    [for] Write it like this: `for i in 1..10 {"{"} … {"}"}`.
    [if] Write it like this: `if lives > 0 {"{"} … {"}"} else {"{"} … {"}"}`.
    [while] Write it like this: `while fuel > 0 {"{"} … {"}"}`.
    [repeat] Write it like this: `repeat 3 {"{"} … {"}"}`.
    [forever] Write it like this: `forever {"{"} … {"}"}`.
    [together] Write it like this: `together {"{"} … {"}"}`.
    [return] Write it like this: `return 2 * x`.
    [wait] Write it like this: `wait 2s`, `wait until lives == 0` or `wait for door.click`.
    [animate] Write it like this: `animate position.y to 2 over 1s`.
    [send] Write it like this: `send hit(2) to boss`.
    [broadcast] Write it like this: `broadcast alarm`.
    [destroy] Write it like this: `destroy coin`.
    [spawn] Write it like this: `spawn Bullet(speed: 9)`.
    [expect] Write it like this: `expect door is open within 1s`.
    [transition] Write it like this: `-> open`.
    [call] Write it like this: `move_to(gate, speed: 2)`.
    [assignment] Write it like this: `score = score + 1`.
    [declaration] Lines here look like `color: red`, `var lives = 3`, `object door {"{"} … {"}"}` or `on click {"{"} … {"}"}`. A note for people starts with `//`.
   *[step] Steps look like `score += 1`, `print("Hello")`, `wait 2s` or `-> open`. A note for people starts with `//`.
    }

## Limits

too-deep_brackets = Brackets are nested too deeply
    .label = more than { $most } are open here
    .help = Check that each bracket is closed, or give some of the parts names of their own.
too-deep_operators = This calculation has too many steps
    .label = more than { $most } build on each other from here
    .help = Work it out in parts, and give each part a name with `let`.
too-many-mistakes = Reading stopped after { $most } mistakes
    .label = nothing is reported from here on
    .help = Make sure that this is a VRFlow file. If it is, mend the mistakes above and check it again.
