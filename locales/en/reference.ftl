### The words of `vrflow reference`, as Markdown. The built-ins' own descriptions stand beside their code.

reference_title = Reference
reference_opening = Every name that a scene can use without declaring it. [The language](language.md) says how to put them together.

reference_reading = Reading this page
    .text = In `object.move_to(place: place, speed: number = 1)`, `object.` stands for any object, as in `fox.move_to(gate)`; inside
        that object, leave it out. Each argument has a name and a type. You may leave out one that has a `=` or a `?`. A type
        after the brackets is what a function gives; with none, it is an action. These words stand for more than one type:

        | Word | Stands for |
        |---|---|
        | `T` | Any type. Like the next four, it is the same one throughout a call. |
        | `amount` | A `number`, a `vec2` or a `vec3`. |
        | `vector` | A `vec2` or a `vec3`. |
        | `blendable` | An `amount` or a `color`. |
        | `sortable` | A `number` or a `text`. |
        | `place` | A point in the world, as a `vec3`, or an object. |
        | `Kind` | The name of a kind or a behavior. As a result, an object of it. |
        | `button`, `axis`, `action` | An input action that is a button; one that is a number or a `vec2`; any of them. |
        | `file` | A text that names a file, starting from the folder of the file in which it is written. |
        | `var number` | A variable or a property that the widget changes. |
        | `…` | Any number of named arguments. |

reference_properties = Properties
    .text =
        Start one off as in `color: red`, and reach another object's as `door.color`. Of an object's properties, the scene has
        only `paused`, `devices`, `name` and `children`.
reference_events = Events
    .text = Handle one with `on name`. One that *goes up* passes to the object's parent if nothing hears it.
reference_devices = Devices
    .text =
        Write a control after its device: `key.space`. Keys are named for their places on a US keyboard. `pad` is whichever
        pads the object's `devices` names. `position` runs from 0 to 1 from the top left; `motion` and `wheel` are this tick's.
reference_bindings = Bindings
    .text =
        These stand to the right of `=` in an `input` block. The numbers in them are written out, or named by a `let`.

        | Binding | Gives |
        |---|---|
        | `key.space` | One control of a device. |
        | `key.space or pad.south` | Whichever is pressed, or pushed further. |
        | `key.ctrl and key.s` | A chord: it counts while all its parts are down. |
        | `mouse.wheel.y` | One direction of a `vec2`. |
        | `wasd`, `arrows` | A `vec2` from those four keys, never longer than 1. |
        | `axis(key.q, key.e)` | A number: -1 for the first, 1 for the second. |
        | `directions(up: key.i, down: key.k, left: key.j, right: key.l)` | A `vec2` from any four buttons. |
        | `pad.left_stick.dead_zone(0.2, 0.95)` | 0 up to the inner edge, rising to 1 at the outer. Without this, the edges are about 0.24 and 0.92 for a stick, and 0.008 and 0.92 for a trigger. |
        | `mouse.motion.scale(0.1)` | The value times that factor. |
        | `pad.right_stick.per_second()` | The value times `dt`, so that a stick adds up as the mouse does. |
        | `pad.left_stick.invert()` | The opposite direction. |
        | `pad.left_stick.invert_y()` | Up and down swapped. |
        | `pad.left_stick.curve(2)` | The size raised to that power, for finer control near the middle. |
        | `key.f.hold(0.5s)` | A button that goes down once it has been held that long. |
        | `key.w.double_tap()` | A button that goes down on a second press within 0.3 seconds. |
reference_enums = Enums
reference_records = Records
reference_plugins = Plugins
    .text = This program adds these. A scene that uses them needs it.

## The headings of tables

columns_properties = Property | At first | Meaning
columns_events = Event | Meaning
columns_records = Record | Meaning
columns_library = Name | Meaning
columns_devices = Device | Buttons | Numbers | `vec2`s
columns_enums = Enum | Values

## In their cells

reference_base = It has the properties of `{ $name }`.
reference_read_only = read only
reference_goes_up = Goes up.
reference_takes_time = Takes time.
reference_pads = `pad`, `pad1` to `pad8`
between_sentences = {" "}
