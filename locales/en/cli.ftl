### The words of the commands.

## The parts of a diagnostic

drawn_error = error
drawn_warning = warning
drawn_help = help
drawn_fix = fix
drawn_note = note
drawn_colon = {": "}
between_items = {", "}

## Why the system refused

system_not_found = there is no such file or folder
system_denied = permission was denied
system_folder = that is a folder
system_not_folder = a part of the path isn't a folder
system_full = the disk is full
system_read_only = the disk is read-only

## What checking found

found = Found { $counts }. To learn more: vrflow explain { $code }
found_errors = { $errors ->
        [one] 1 error
       *[other] { $errors } errors
    }
found_warnings = { $warnings ->
        [one] 1 warning
       *[other] { $warnings } warnings
    }
found_both = { found_errors } and { found_warnings }
found_more = … and { $count } more. Mend these first, or list them all with `vrflow check --format short`.
found_nothing = { $files ->
        [1] No problems found.
       *[other] No problems found in { $files } files.
    }

## Tests

tested = { $passed } passed, { $failed } failed
tested_ok = ok
tested_fail = FAIL
tested_broken = the scene has errors, so its tests can't run
tested_nothing = There are no tests here. A test looks like this: test "the door starts shut" {"{"} expect door is shut {"}"}
tested_no_match = No test has `{ $filter }` in its title.
covered_states = states reached: { $reached } of { $all }
covered_handlers = handlers reached: { $reached } of { $all }
covered_missed = not reached: { $name }  ({ $place })

## Formatting

formatted = { $count ->
        [one] Formatted 1 file.
       *[other] Formatted { $count } files.
    }
formatted_would = { $count ->
        [one] 1 file needs formatting.
       *[other] { $count } files need formatting.
    } Run this again without `--check` to do it.
formatted_already = Everything is formatted already.
formatted_refused = Left `{ $path }` as it was.

## Diagrams

diagram_any = any state
diagram_state = State
diagram_stays = stays
diagram_none = This scene has no states of its own yet.

## A scene that plays

live_broken = That save has errors, so the last good version goes on running.
live_restarted = Restarted from the beginning.

## Wrong calls, and what can't be written

unknown-code = There is no code `{ $code }`
    .help = A code stands in the brackets of a message, as in `error[unknown-name]`. `vrflow explain` alone lists them all.
unknown-code_near = There is no code `{ $code }`
    .help = Did you mean { $near }? `vrflow explain` alone lists all codes.
unreadable-file_is_folder = `{ $path }` is a folder
    .help = Name the scene in it that you want to play: a file whose name ends in `.vrflow`.
no-gpu_build = This copy of VRFlow was built without graphics
    .help = Use `--headless` without `--screenshot`, or build it again without `--no-default-features`.
missing-file_none = There are no scenes in the folder `{ $path }`
    .help = The name of a scene's file ends in `.vrflow`.
unreadable-file_folder = I can't look into the folder `{ $path }`
    .help = Check that you are allowed to open it. The system says: { $cause }.
cannot-save_report = The report couldn't be saved as `{ $path }`: { $cause }
    .help = Name a file in a folder that exists, and that you may write to.
cannot-save_output = The output couldn't be written: { $cause }
    .help = If it goes to a file, check that the disk has room.
cannot-save_formatted = `{ $path }` couldn't be written, and is as it was: { $cause }
    .help = Check that the file isn't read-only, and that the disk has room.
too-large_diagram = `{ $name }` has too many states to draw: a machine may have { $most } states and arrows together
    .help = Group its states inside others, or use `--format table` or `--format dot`.
wrong-call = This isn't a way to call `{ $command }`
    .help = `{ $command } --help` says what it takes.
wrong-call_command = There is no command `{ $name }`
    .help = { $close ->
        [1] Did you mean `vrflow { $near }`?
       *[other] The commands are { $known }. To play a scene, write `vrflow run` before its name.
    }
wrong-call_option = `{ $command }` has no option `{ $name }`
    .help = { $close ->
        [1] Did you mean `{ $near }`?
       *[other] `{ $command } --help` lists its options.
    }
wrong-call_scene = What shall I do with `{ $name }`?
    .help = To play it, write `vrflow run { $name }`.
wrong-call_output = `vrflow graph` has no option `{ $name }`
    .help = To save the diagram, end the command with `> states.svg`.
wrong-call_extra = `{ $name }` is one too many for `{ $command }`
    .help = If a name has spaces in it, put it in quotes.
wrong-call_needed = `{ $command }` needs `{ $name }`
    .help = `{ $command } --help` says what it takes.
wrong-call_no_value = `{ $name }` needs a value
    .help = `{ $command } --help` says what it takes.
wrong-call_choice = `{ $name }` needs one of its choices
    .help = Choose from { $values }.
wrong-call_value = `{ $value }` isn't a value for `{ $name }`
    .help = Instead, { $advice }.
wrong-call_flag = `{ $name }` takes no value
    .help = Write it by itself.
wrong-call_twice = `{ $name }` is given twice
    .help = Keep one of them.
wrong-call_conflict = `{ $name }` cannot be used with `{ $other }`
    .help = Leave one of them out.
wrong-call_encoding = A part of this call isn't UTF-8 text
    .help = Set the terminal's encoding to UTF-8, and type it again.
wrong-call_usage = Usage: { $usage }
option_whole = write a whole number that isn't negative, such as 60
option_size = write a width and a height in pixels, such as 1280x720, each from 1 to { $most }

## `--help`

heading_usage = Usage:{" "}
heading_commands = Commands:
heading_arguments = Arguments:
heading_options = Options:
help_value = { $name ->
        [ADDRESS] ADDRESS
        [CODE] CODE
        [COMMAND] COMMAND
        [FILE] FILE
        [FOLDER] FOLDER
        [FORMAT] FORMAT
        [LANGUAGE] LANGUAGE
        [N] N
        [NAME] NAME
        [OPTIONS] OPTIONS
        [PASSWORD] PASSWORD
        [PATH] PATH
        [SHELL] SHELL
        [SLOT] SLOT
        [TEMPLATE] TEMPLATE
        [TEXT] TEXT
        [WORD] WORD
        [WxH] WxH
       *[other] { $name }
    }
help_choices = {" "}[possible values: { $values }]
help_default = {" "}[default: { $value }]
help_help = Show this help
help_help_command = Show the help of a command
help_version = Show the version
help_lang = The language of messages, in place of the system's
help_vrflow = Interactive 3D and VR scenes, written as plain text
help_run = Play a scene in a window, and reload it on every save
help_check = Look for mistakes in scenes, without playing them
help_test = Run the `test` blocks of scenes
help_fmt = Tidy the layout of scenes, without changing what they do
help_fmt_check = Change nothing, and fail if a file needs formatting
help_graph = Draw the state diagrams of a scene
help_graph_format = A picture, text for Mermaid or Graphviz, or a table of states and events
help_reference = List every built-in property, event, action and function
help_explain = Say more about an error or a warning, with examples
help_code = The code in the brackets of the message. Leave it out to list all codes
help_file = The scene's file
help_paths = Files, or folders to search for .vrflow files
help_headless = Open no window. With --ticks, run as fast as possible
help_ticks = Stop after this many ticks (a second has 60, unless the scene says otherwise)
help_seed = Start chance from this number. The same seed gives the same run
help_size = The width and height of the view, in pixels
help_screenshot = Save a picture of the last tick
help_trace = Show each event and each change of state
help_stats = Write the run's figures as JSON: its ticks, its objects, and how long input took to show
help_record = Write all input to a file, from which the run can be replayed
help_replay = Play a recording, and check that the scene does what it did then
help_bindings = Read the player's own bindings from this file, and not from the data folder
help_data_dir = The folder for the scene's data, in place of NAME.data beside NAME.vrflow
help_format = Drawn for people, one line each, or JSON
help_deny_warnings = Fail on warnings too
help_filter = Run only the tests whose title holds this text
help_coverage = Show how many states and handlers the tests reached, and which they didn't
help_junit = Also write the results as JUnit XML
