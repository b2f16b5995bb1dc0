### The interface.

no-font = no font on this machine has `{ $letter }`, so such characters show as boxes
    .help = Install a Chinese font, and start again. On Debian or Ubuntu: `sudo apt install fonts-noto-cjk`.
no-font_other = no font on this machine has `{ $letter }`, so such letters show as boxes
    .help = Install a font for that language, and start again. On Debian or Ubuntu: `sudo apt install fonts-noto-core fonts-noto-cjk`.

## The simulator's hint. Each of these stands beside its keys, so it is a few words at most.

simulator_left = Left hand
simulator_right = Right hand
simulator_grip = hold to grab
simulator_drop = let go to drop
simulator_reach = push, pull
simulator_trigger = trigger
simulator_swap = other hand
simulator_walk = walk
simulator_look = look
simulator_turn = turn the head
simulator_rise = rise, crouch
simulator_twist = twist
simulator_tilt = tilt
simulator_stick = stick
simulator_buttons = A, B, menu, stick click
simulator_more = more
simulator_hide = hide
simulator_key_drag = Right drag
simulator_key_middle = Middle button
simulator_key_wheel = Wheel
simulator_key_space = Space
