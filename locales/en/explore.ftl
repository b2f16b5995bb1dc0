# `vrflow explore`.

help_explore = Let a scene play itself, to find faults and dead ends
help_explore_seconds = Search for at most this many seconds
help_explore_seed = Another number makes the search try things in another order
help_explore_out = Write the findings to this file as tests
option_seconds = write a number of seconds above zero, such as 30

dead-end = A dead end: `{ $goal }` can't be reached any more
    .label = out of reach from there
    .help = I tried every click, button, key and wait from there, until nothing new came of any. Give the player a way back or a way on. `load` and `restart` don't count.
dead-end_start = The goal `{ $goal }` can't be reached at all
    .label = out of reach from the start
    .help = I tried every click, button, key and wait, until nothing new came of any. The states and handlers that were never reached may show what is missing.
cannot-save_findings = The findings couldn't be saved as `{ $path }`: { $cause }
    .help = Name a file in a folder that exists, and that you may write to.
cannot-save_over_scene = `{ $path }` is a part of the scene, so I won't write over it
    .help = Name a new file, such as `--out findings.vrflow`.

exploring = Exploring. Places: { $places }, moves: { $moves }, findings: { $findings }
explored_finding = { $number }. { $title } ({ $place })
explored_steps = After these steps:
explored_at_once = From the very start.
explored_reached = Reached `{ $goal }`, and it stays in reach from every place that I saw.
explored_never = `{ $goal }` is undecided: I found no way to it, but couldn't try everything.
explored_undecided =
    Reached `{ $goal }`. It is undecided from { $count ->
        [one] one place, where
       *[other] { $count } places, where
    } I found no way to it but couldn't try everything.
explored_suspect = I searched the longest after these steps:
explored_more = … and { $count } more
explored_no_goal = The scene has no `goal`, so I looked only for faults and broken `always` rules.
explored_all = Nothing new was left after { $seconds } s. Places: { $places }, moves: { $moves }.
explored_some = The time ran out after { $seconds } s; `--seconds` gives more. Places: { $places }, moves: { $moves }.
explored =
    { $findings ->
        [one] 1 finding
       *[other] { $findings } findings
    }
explored_written = To see the findings again: vrflow test { $path }
explored_file = Written by `vrflow explore`. The test of a fault fails until that is mended.
explored_here = From here, the goal is out of reach.
