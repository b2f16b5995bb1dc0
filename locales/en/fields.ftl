### Editing values and states in the inspector's panels. A `.tip` says more about a button or a choice.

## Lists to choose from.

picker_search = Search
picker_type = Choose below, or type your own
picker_as_typed = As you typed it
picker_nothing = Nothing fits that.

## Values.

fields_behavior = + Behavior
    .tip = Make the object spin, follow, open, be picked up, and more
fields_behaviors = A behavior for { $name }
fields_color = A name, or #rrggbb
fields_no_number = `{ $text }` isn't a number. Type one like `2` or `-0.5`.
fields_no_color = `{ $text }` isn't a colour. Type a name like `tomato`, or digits like `#ff8800`.

## The diagram.

sketch_add = + State
    .tip = Add a state. The first is the one that the object starts in.
sketch_no_states = { $name } has no states of its own yet. Add two with “+ State”, and drag from one to the other.
sketch_hint = Drag from one state to another to join them. Click a state to add an action or to rename it.
sketch_name = A name for the new state
sketch_new_name = A new name for { $state }
sketch_event = From { $from } to { $to }, when?
sketch_step = On entering { $state }
sketch_act = Add an action
    .tip = Something to do each time it is entered
sketch_rename = Rename
    .tip = Here, and wherever the text names it
sketch_nest = Add a state inside
    .tip = For the stages of this one
