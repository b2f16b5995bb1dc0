### What comes of editing a scene with the mouse. These show over the picture, for a reader who doesn't program.

## What was done.

edit_placed = Added `{ $name }`.
edit_duplicated = Made the copy `{ $name }`.
edit_deleted = Deleted `{ $name }`.
edit_set = Set { $values } of `{ $name }`.
edit_set_in_state = Set { $values } of `{ $name }` in its state `{ $state }`.
edit_behavior = Gave `{ $name }` the behavior `{ $behavior }`.
edit_state = Added the state `{ $state }`.
edit_renamed = Renamed the state `{ $old }` to `{ $state }`.
edit_transition = Joined `{ $from }` to `{ $to }` with `{ $code }`.
edit_redirected = Made `{ $code }` lead from `{ $from }` to `{ $to }`, in place of where it led before.
edit_step = Added `{ $code }` to the `enter` of `{ $state }`.
# $edit is one of the sentences above.
edit_undone = Undone: { $edit }
edit_redone = Done again: { $edit }

## Why the files are left alone.

edit_nothing_done = There is nothing to undo.
edit_nothing_undone = There is nothing to redo.
edit_broken = The text has a mistake just now, so the picture shows an older one. Mend the mistake and save, and you can edit here again.
edit_outdated = This moment is from before the last edit. Return to the present, or go on from here, to edit.
edit_packed = This is a packed copy of the scene. Edit the original, and pack it again.
edit_replay = A replay needs the text as it was recorded. Run the scene without `--replay` to edit it.
edit_read_only = `{ $file }` is read-only. Allow writing to it, or work on a copy.
edit_changed = `{ $file }` has changed since it was read, so it was left alone. Try again once the scene has reloaded.
edit_changed_since = `{ $file }` has been changed elsewhere since that edit, so it was left alone. Undo those changes in your text editor first.
edit_unwritten = `{ $file }` couldn't be written, and is as it was. The system says: { $cause }.
edit_mistake = Nothing was changed, since this would make a mistake in `{ $code }`: { $title }

## Why an object is left alone.

edit_gone = That isn't in the scene any more.
edit_scene = The scene itself can't be copied or deleted, or have a behavior. Select an object in it.
edit_built_in = `{ $name }` is built in, and has no line in your files.
edit_spawned = This `{ $name }` was made by `spawn` as the scene played, so it has no line of its own. Change the `spawn` or its kind in the text.
edit_looped = This `{ $name }` is made by the `for` at { $place }, with others from the same line. Change that line in the text.
edit_part = `{ $name }` is a part of every `{ $kind }`. Select the whole object, or change them all in the text, at { $place }.
edit_standard = `{ $name }` is written in `{ $module }`, and the library can't be changed. Select the whole object that it belongs to.
edit_no_model = `{ $file }` isn't a model. A model's file ends in `.glb`, `.gltf` or `.obj`.
edit_odd_path = The path of `{ $file }` has letters that a scene can't hold. Rename the file or its folder.

## Why a value is left alone.

edit_computed = `{ $value }` is worked out from `{ $code }`, and a plain value would undo that. Change it in the text, at { $place }.
edit_shared = `{ $value }` is settled by `{ $kind }`, at { $place }, and one object can't have its own.
edit_fixed = `{ $value }` can only be read.
edit_intricate = `{ $value }` can only be changed in the text.
edit_no_value = `{ $name }` has nothing called `{ $value }`.
edit_unfit = `{ $value }` can't have that value.

## Why states are left alone.

edit_standard_state = These states belong to `{ $name }`, and the library can't be changed. The object can have states of its own beside them.
edit_state_twice = There is a state called `{ $state }` here already.
edit_state_hides = `{ $state }` already means another state at { $place }. Choose another name.
edit_out_of_reach = From `{ $from }`, the name `{ $to }` means another state. Rename one of the two.
edit_no_event = `{ $code }` can't set a transition off. Write something like `on click`, `after 2s` or `when score > 3`.
edit_no_step = `{ $code }` isn't one step. Write something like `beep()`, `wait 1s` or `color = red`.

## Beside the events and steps in a list.

edit_offer_after = This long after the state is entered.
edit_offer_key = The space bar goes down.
edit_offer_action = A control of this input action goes down.
edit_offer_other = `{ $name }` is clicked.
edit_offer_color = Gives it another colour.
edit_offer_turn = Turns it a quarter round.
edit_offer_rise = Lifts it by a metre.
edit_offer_grow = Makes it half as large again.
edit_offer_hide = Hides it.
edit_offer_show = Shows it.
edit_offer_wait = Waits before the next step.
# Given to an action that needs a text.
edit_offer_text = Hello
