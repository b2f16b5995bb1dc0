### Pads, players' bindings and recordings.

wrong-binding_file = A bindings file holds nothing but an `input` block
    .label = this can't be here
    .help = Take it out, or move it to the scene's own file.
wrong-binding_action = The scene has no input action called `{ $name }`
    .label = there is nothing to bind
    .help = { $close ->
        [1] Did you mean `{ $near }`?
       *[other] Use a name from one of the scene's `input` blocks, or take this line out.
    }
bindings_refused = The scene runs on its own bindings, since `{ $path }` has a mistake.
bindings_kept = The bindings file that couldn't be used is kept as `{ $path }`.
unreadable-file_bindings = I can't read the bindings in `{ $path }`, so the scene runs on its own
    .help = The system says: { $cause }.
unreadable-file_bindings_text = `{ $path }` is too large or isn't UTF-8 text, so the scene runs on its own bindings
    .help = Save it as UTF-8, with nothing in it but an `input` block.
cannot-save_bindings = The new binding couldn't be saved in `{ $path }`: { $cause }
    .help = It holds until this run ends. With `--data-dir`, you can name a folder that you may write to.

no-pads = Gamepads can't be read on this machine, so the scene runs without them: { $cause }
    .help = The keyboard, the mouse and touch still work.
unreadable-file_mappings = I can't read the pad mappings in `{ $path }`
    .help = It must be a text file, with one SDL mapping on each line.

cannot-save_recording = The recording couldn't be written to `{ $path }`: { $cause }
    .help = Name a file in a folder that exists and that you may write to, on a disk that has room.
cannot-save_scene = `{ $path }` has the name of a scene's file, so I won't write over it
    .help = Choose another name, such as `run.jsonl` for a recording or `stats.json` for figures.
recording_reloaded = The recording ends here, on tick { $tick }, since the scene was edited.
replayed = The replay matched the recording, up to its end on tick { $tick }.
bad-recording = `{ $path }` isn't a VRFlow recording
    .help = Make one with `vrflow run FILE --record run.jsonl`.
bad-recording_unreadable = I can't read the recording `{ $path }`
    .help = The system says: { $cause }.
bad-recording_newer = `{ $path }` is a recording of version { $version }, and this VRFlow reads up to version { $known }
    .help = Replay it with a newer VRFlow.
bad-recording_short = The recording `{ $path }` is cut short, and was replayed as far as it goes: to tick { $tick }
    .help = The program that made it was probably stopped before it could finish the file.
bad-recording_line = Line { $line } of the recording `{ $path }` is damaged, so the replay stopped on tick { $tick }
    .help = Remove that line and all after it to replay the rest, or record the run again.
diverged = On tick { $tick } the replay differs from the recording `{ $path }`
    .help = They were last the same on tick { $agreed }. If the scene has been edited since it was recorded, record it again.
diverged_start = On tick 0, at the very start, the scene differs from the recording `{ $path }`
    .help = Check that it is the scene that was recorded. If it has been edited since, record it again.
