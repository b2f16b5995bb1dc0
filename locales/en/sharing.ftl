### Starting a project, the library, and packing.

## `new`

help_new = Start a project: a folder with a scene and its test
help_new_name = The name of the new folder, and of the scene in it
help_template = A scene for the mouse, a scene for a headset, or a lesson with steps and a quiz
made =
    Made `{ $path }`. Open it in your editor, and play it with:

    {"    "}vrflow run { $typed }

    Each time you save, the scene changes. `vrflow library` lists ready parts to add.
cannot-save_exists = `{ $path }` is there already, and stays as it is
    .help = Choose another name for the new project.
cannot-save_project = The project `{ $path }` couldn't be made: { $cause }
    .help = Choose another name, or go to a folder that you may write to.
wrong-call_name = `{ $name }` can't be the name of a project
    .help = Give it a name of one line, as in `vrflow new museum`.

## `library`

help_library = List or search the ready parts and models of `std`
help_library_word = A word to look for, in English or Chinese, or the name of a part
help_library_json = List the models alone, as JSON
help_library_sheet = Draw the models with their names, to a PNG file
wrong-call_no-model = No model mentions `{ $words }`, so there is nothing to draw
    .help = `vrflow library models` lists them all.
library_brings = It also brings all of `{ $module }`.
library_more = `vrflow library NAME` shows how to use one of these.
library_nothing = Nothing in the library mentions `{ $words }`. { $close ->
        [1] Did you mean `{ $near }`?
       *[other] `vrflow library` lists all of it, and `vrflow reference` what is built in.
    }
library_members = { $sort ->
        [var] { $of ->
            [behavior] Variables, to set in brackets after its name:
            [kind] Variables, to set in its braces:
           *[other] Values:
        }
        [object] Parts, to name after a dot:
        [action] Actions:
        [fn] Functions:
        [state] States:
       *[other] Events:
    }

## A name from `std`, without its `use`

unknown-name_unused = `{ $name }` comes from `{ $module }`, which this file doesn't use
    .label = not known here yet
    .help = Write `use { $module }` at the top of the file.
unknown-function_unused = `{ $name }` comes from `{ $module }`, which this file doesn't use
    .label = not known here yet
    .help = Write `use { $module }` at the top of the file.
unknown-event_unused = I don't know the event `{ $name }`
    .label = not known here yet
    .help = If you mean the one from the library, write `use { $module }` at the top of the file. To make your own, write `event { $name }` there.
also_offered = This name is also in { $modules }.

## `pack`

help_pack = Make a folder that plays a scene on a computer without VRFlow
help_out = The folder to make, or to bring up to date
packed =
    Packed `{ $scene }` into `{ $folder }`. Hand on that whole folder.
    In it, a double click on `{ $program }` plays the scene, and one on `{ $headset }` plays it in a headset.
packed_nothing = Nothing was packed.
cannot-pack = The scene couldn't be packed into `{ $path }`: { $cause }
    .help = Name a folder that you may write to, check that the disk has room, and close the packed scene if it is playing.
cannot-pack_taken = `{ $path }` is in the way, so nothing was packed
    .help = It isn't from an earlier packing, or it has been changed since. Move it away, or pack into a new folder.
cannot-pack_program = VRFlow can't find its own program, to copy it: { $cause }
cannot-pack_changed = The scene's files aren't as they were a moment ago, so nothing was packed
    .help = Pack it again, into a folder that the scene takes no files from.
cannot-pack_link = Because of a linked folder, the scene means two different files by `{ $path }`
    .help = Name them without `..` after the linked folder, or give one of them another name.
unreadable-file_pack = `{ $path }` is damaged
    .help = Pack the scene again into a new folder, and move the folder that ends in `.data` there, if there is one.
unreadable-file_pack_newer = `{ $path }` was written by a newer VRFlow
    .help = Use that version, or pack the scene into a new folder.
no-font_pack = This scene has Chinese text, but this computer has no Chinese font that may be handed on
    .help = Where there is no such font, the text will show as boxes. Install one and pack again. On Debian or Ubuntu: `sudo apt install fonts-wqy-microhei`.

## The window of a packed scene that can't start

packed_trouble = The scene can't play
packed_close = Close
packed_broken = Some of its files are missing, or have been changed
    .help = Copy the whole folder again, with all that is in it.

## `completions`

help_completions = Write a script that lets your shell complete these commands
help_shell = The shell that you use
