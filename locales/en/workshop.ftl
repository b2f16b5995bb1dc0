### Editing in the view. Labels have little room: a word, as here. A `.tip` shows when the mouse rests on the button.

## The window of an empty scene.

workshop_empty = This scene is empty
workshop_empty_mouse = Click here or press F12 to build it with the mouse.
workshop_empty_text = Or write in its file: each save shows here.
workshop_invitation = Drag a model up here from the library, or drop a glTF file on the window.

## The bar at the top. On a Mac, `Ctrl` is shown as `Cmd`.

workshop_edit = Edit
    .tip = Stop the scene, and change it with the mouse. Each change is written into its file.
workshop_play = Play
    .tip = Leave editing, and let the scene play (F9)
workshop_move = Move
    .tip = Drag an arrow, or drag the object itself along the ground (1)
workshop_turn = Turn
    .tip = Drag a ring (2)
workshop_scale = Scale
    .tip = Drag the white square to resize the whole object, or a coloured one to stretch it (3)
workshop_snap = Snap
    .tip = Move, turn and scale in steps
workshop_step = The size of a step
workshop_metres = { $step } m
workshop_degrees = { $step }°
workshop_times = { $step } ×
workshop_frame = Focus
    .tip = Fill the view with the selected object, or with the whole scene (F)
workshop_duplicate = Duplicate
    .tip = Put a copy beside the selected object (Ctrl+D)
workshop_delete = Delete
    .tip = Take the selected object out of the scene (Delete)
workshop_undo = Undo
    .tip = Take back the last change (Ctrl+Z)
workshop_redo = Redo
    .tip = Make the change again (Ctrl+Y)

## The view.

workshop_keys = Drag: circle  ·  Shift+drag: pan  ·  Wheel: zoom  ·  Right drag: look  ·  W A S D Q E: fly
workshop_no_selection = Click an object first, to select it.
workshop_lost = Press F to go to `{ $name }`.
workshop_flat_parent = What holds this object has a `scale` of 0, so it can't be moved, turned or scaled.

## The library.

workshop_search = Search the library
workshop_all = All
workshop_no_model = No model is called that. You can also drop a glTF file of your own on the window.
workshop_drag_it = { $name }: hold the mouse button down on it, and drag it into the view.

## Files that are dropped on the window.

workshop_cannot_copy = `{ $file }` can't be copied to `{ $folder }`, so the scene is left as it was: { $cause }
# $edit is a sentence such as "Added `fox`."
workshop_copied = { $edit } Its file was copied into the folder `models`, beside the scene.
