### The files that a scene names: models and pictures.

reading-file = Reading { $path }

## Files that aren't there

missing-file_asset = There is no file `{ $path }`
    .label = there is no such file
    .help = Check the spelling, and the letter case too.
missing-file_near = I can't find the file `{ $name }`
    .label = there is no such file
    .help = Did you mean `"{ $meant }"`? I looked for `{ $path }`.
missing-file_backslash = The path `{ $name }` has a backslash in it
    .label = folders are parted by `/`
    .help = Write `"{ $meant }"`. That works on Windows too.
missing-file_side = `{ $model }` needs the file `{ $path }`, which isn't there
    .label = a part of this model is missing
    .help = Copy that file along with the model. Or export the model as a `.glb` with its pictures packed in, which is one file.
missing-file_unread = I can't find the file `{ $name }`
    .label = not among the files that were read for this scene
    .help = Check the spelling. Files are read before the scene runs, so the name must stand in its text: whole, or with gaps as in `"step{"{"}n{"}"}.png"`. If the file is new, save the scene again.
missing-file_kind = `{ $name }` isn't the name of a file that can be used here
    .label = its ending doesn't fit
    .help = Here the name must end in one of { $endings }.

## Files that can't be used

unreadable-file_large_asset = `{ $path }` is too large
    .label = larger than 1 GiB
    .help = A model or a picture holds at most 1 GiB. Save a simpler or smaller version.
unreadable-file_large_model = The model `{ $model }` is too large
    .label = it would unpack to more than 1 GiB
    .help = Export it with fewer triangles, or as several models. If the file itself is small, it may be damaged.
unreadable-file_many_joints = The model `{ $model }` has too many moving parts
    .label = more than 65,535 joints
    .help = Export it as several models, or without its animation.
unreadable-file_model = The model `{ $model }` is damaged
    .label = { $cause }
    .help = Export or download it again.
damage_cut = it is cut off, or a file that belongs to it is
damage_text = it doesn't read as glTF
damage_reference = it refers to a part that it doesn't have
damage_lengths = its lists don't fit each other
damage_numbers = it holds numbers that make no sense
damage_tree = its parts hang on each other in a circle, or in two places
damage_picture = a picture inside it is broken, or isn't a PNG or JPEG
damage_faces = it has no faces, so it may be cut off
damage_line = its line { $line } is cut off or makes no sense
unreadable-file_empty_model = The model `{ $model }` has nothing in it to draw
    .label = this model is empty
    .help = Export it again. If your program exports only what is selected, select the objects first.
unreadable-file_not_model = `{ $model }` isn't a model that I can read
    .label = not glTF or OBJ
    .help = A model's file ends in `.glb`, `.gltf` or `.obj`.
unreadable-file_foreign_model = I can't read `.{ $ending }` models, such as `{ $model }`
    .label = not glTF or OBJ
    .help = Export it as glTF (`.glb`) from the program that made it. In Blender, which is free, open or import it, and choose File > Export > glTF 2.0.
unreadable-file_picture_model = `{ $model }` is a picture, not a model
    .label = `model` needs a `.glb`, `.gltf` or `.obj` file
    .help = To show a picture, give the object a shape such as `box(1, 1, 0.01)`, and name the picture as its `texture`.
unreadable-file_pointer = `{ $model }` only stands in for the model, which is kept in Git LFS
    .label = the model itself wasn't downloaded
    .help = Run `git lfs pull`, or download the file by itself.
unreadable-file_old_model = The model `{ $model }` is in the old format glTF 1
    .label = I read glTF 2.0
    .help = Export it again as glTF 2.0.
unreadable-file_packed_model = The model `{ $model }` is compressed with { $method }, which I can't unpack
    .label = needs { $method }
    .help = Export it again without { $method } compression. In Blender, choose File > Export > glTF 2.0, and leave Data > Compression off.
unreadable-file_packed_textures = The pictures in the model `{ $model }` are { $format }, which I can't read
    .label = needs { $format }
    .help = Export it again with PNG or JPEG pictures.
unreadable-file_extension = The model `{ $model }` needs `{ $name }`, an addition to glTF that I don't have
    .label = needs `{ $name }`
    .help = Export it again as plain glTF 2.0, without that option.
unreadable-file_picture = The picture `{ $path }` is damaged
    .label = it is cut off or broken
    .help = Save or download it again.
unreadable-file_not_picture = `{ $path }` isn't a picture that I can read
    .label = not a PNG or JPEG
    .help = Open it in a picture editor and save it as PNG or JPEG. Changing the ending of its name isn't enough.
unreadable-file_large_picture = The picture `{ $path }` is too large
    .label = { $size } pixels
    .help = Each side can have at most { $limit } pixels. Scale it down in a picture editor.

## Clips

unknown-name_clip = The model `{ $file }` has no clip called `{ $name }`
    .label = there is no such clip
    .help = { $close ->
        [1] Did you mean `"{ $near }"`? Its clips are { $clips }.
       *[other] Its clips are { $clips }.
    }
unknown-name_clip_none = The model `{ $file }` has no clip called `{ $name }`
    .label = this model has no clips at all
    .help = Export it as glTF with its animation. To move a whole object, use `animate` or `move_to`.
unknown-name_clip_shape = `{ $object }` has no model, so it can't play the clip `{ $name }`
    .label = only models have clips
    .help = Give it `shape: model("…")`. If the model is on a child, play the clip there: `child.play("{ $name }")`.
bad-argument_clip_speed = A clip can't be played at a `speed` of 0
    .label = this would never end
    .help = Give it a `speed` above zero, or below zero to play it backwards.
