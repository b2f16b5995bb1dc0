### The inspector, which F12 opens in a scene's window. Labels have little room: a word or two, as here.

## The bar at the top. A `.tip` shows when the mouse rests on the button.

inspector_pause = Pause
    .tip = Stop the scene where it is (F9)
inspector_go_on = Go on
    .tip = Let the scene play again (F9)
inspector_go_on_here = Go on from here
    .tip = Play on from this moment, and forget what came after it (F9)
inspector_back = One tick back (F10). With Shift, one second.
inspector_step = One tick on (F11). With Shift, one second.
inspector_watch = Watch again what happened from here on
inspector_timeline = Drag to go back. Red marks are faults, and yellow ones are edits and restarts.
inspector_too_large = This scene is too large to go back in
inspector_now = { $seconds } s · tick { $tick }
inspector_ago = { $seconds } s ago · tick { $tick }
inspector_select = Select
    .tip = The next click in the view selects an object. While the scene is paused, every click does.
inspector_bounds = Bounds
    .tip = Draw the box around each of the nearest objects
inspector_levels = Levels
    .tip = Mark each object with the colour of its level of detail
inspector_close = Close the inspector and go on (F12)
inspector_paused = Paused
inspector_past = In the past
inspector_watching = Watching again
recording_rewound = The recording ends here, on tick { $tick }, since the scene goes on from an earlier moment.

## Objects and their values.

inspector_objects = Objects
inspector_search = Name, kind or state
inspector_no_match = No object has such a name, kind or state.
inspector_gone = The selected object isn't there at this moment.
inspector_variables = Variables
inspector_properties = Properties
inspector_all_properties = All
    .tip = Also show the properties that nothing has set
inspector_items = { $count ->
    [one] 1 item
   *[other] { $count } items
}

## The state diagram.

inspector_states = States
inspector_no_states = { $name } has no states.
inspector_many_states = There are too many states to draw.
# When the last transition was.
inspector_age = { $seconds } s ago
inspector_fit = Fit
    .tip = Show the whole diagram. Drag to move it, and turn the wheel to zoom.

## Events. A cause stands in a column beside its event.

inspector_events = Events
inspector_only_selected = Selected only
    .tip = Show only what the selected object got, sent and did
inspector_no_events = Nothing has happened lately.
inspector_column_time = Time
inspector_column_object = Object
inspector_column_what = What
inspector_column_cause = Cause
inspector_column_place = Line
inspector_everyone = everyone
inspector_sent_by = { $object }: { $handler }
inspector_from_player = the player
inspector_from_physics = physics
inspector_from_state = its state is done
inspector_from_save = an edit
inspector_from_peer = the network
inspector_reloaded = The scene was edited
inspector_restarted = The scene started again
inspector_unheard = No handler took this event.
inspector_go_there = Click to go to this moment.

## Input.

inspector_input = Input
inspector_no_actions = No `input` block is active.
inspector_column_action = Action
inspector_column_value = Value
inspector_column_bindings = Controls

## Times.

inspector_times = Times
inspector_frame = Frame
    .tip = From one picture to the next, with the inspector's own work
inspector_tick = Tick
    .tip = What one tick of the scene takes
inspector_latency = Input to frame
    .tip = From a key, click or pad event to the picture that shows it
inspector_milliseconds = { $usual } ms
inspector_worst = worst { $worst } ms
inspector_drawn = { $calls } draw calls · { $triangles } triangles · { $culled } out of view · history { $megabytes } MB
inspector_high = high { $count }
inspector_medium = medium { $count }
inspector_low = low { $count }
