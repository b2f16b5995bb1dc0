### Saves, stored variables and logs.

help_load = Go on from the save of this name

bad-argument_name_path = `{ $name }` leads to another folder
    .label = needs a plain name
    .help = Saves and logs stay in the scene's data folder. Take `/` and `\` out of the name.
bad-argument_name_empty = A save or a log needs a name
    .label = the name is empty
    .help = If the player types it, check first, as in `if trim(name) != "" {"{"} … {"}"}`.
bad-argument_name_long = This name is too long for a file
    .label = more than { $most } bytes
    .help = Shorten it, as with `slice(name, 0, 40)`.
bad-argument_no_save = There is no save called `{ $name }`
    .label = nothing to load
    .help = Check first, as in `if has_save("{ $name }") {"{"} … {"}"}`.
bad-argument_no_columns = This row has no columns
    .label = nothing to log
    .help = Give each value the name of its column, as in `log("results.csv", score: 3)`.
limit_slots = There would be more than 10,000 saves
    .label = no room for this one
    .help = Use the same few names again, or delete old saves from the data folder.
limit_save = The scene can't be saved: a save holds at most 256 MiB, with lists and records at most 50 deep
    .help = The last save is as it was. Look for a list that keeps growing, or for objects that are never destroyed.

no-save = There is no save called `{ $name }` in `{ $path }`
    .help = { $count ->
        [0] Nothing has been saved there yet. Leave out `--load` to start from the beginning.
       *[other] The saves there are { $known }.
    }
bad-save = The save `{ $path }` can't be loaded: { $reason }
    .help = The file is kept as it is, and the scene goes on without it.
bad-stored = The stored variables in `{ $path }` can't be used: { $reason }
    .help = They begin with their starting values. The file is kept.
bad-stored_type = What `{ $path }` holds for `{ $name }` isn't of that variable's type
    .help = It begins with its starting value. The file is kept.
data_cut_off = the file is cut off
data_damaged = the file is damaged, in line { $line } at letter { $at }
data_contradicts = the file is damaged, and its parts don't fit together
data_foreign = it is another kind of file
data_newer = it has version { $version }, and this VRFlow reads up to version { $known }. A newer VRFlow can open it
data_large = the file is larger than 256 MiB
data_not_text = the file is damaged, or isn't UTF-8 text
data_unreadable = { $cause }
data_too_deep = its lists and records are more than 50 deep
data_reset = The scene has been edited since that save. Reset { $names }.
data_kept = `{ $path }` is being written anew. What couldn't be used is kept as `{ $copy }`

cannot-save_data = `{ $path }` couldn't be written, and is as it was: { $cause }
    .help = Check that the disk has room. With `--data-dir`, you can name a folder that you may write to.
cannot-save_log = No rows can be added to `{ $path }` just now: { $cause }
    .help = They wait until it can be written. If a spreadsheet has the file open, close it there.
cannot-save_rows = The rows below couldn't be added to `{ $path }`: { $cause }
    .help = Copy them from here, since they are kept nowhere else.
data_log_beside = `{ $path }` couldn't be written, so its new rows are in `{ $spare }`
data_log_set_aside = `{ $path }` was no longer UTF-8 with commas and a first row of names, so it begins afresh. Its old rows are in `{ $old }`
