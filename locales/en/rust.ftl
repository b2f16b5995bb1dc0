### The Rust API and plugins. Only the first few are read by those who write scenes.

plugin-failed = `{ $name }` failed: { $cause }
    .label = a plugin refused this
plugin-failed_panic = `{ $name }` crashed: { $cause }
    .label = a plugin went wrong here
    .help = This is a mistake in the plugin, not in the scene. Tell whoever made the program.
limit_raised = Plugins have raised a million events in one tick
    .label = this could raise more
    .help = Look for a loop around this, or for an event that leads back to it.

## Adding a plugin

bad-signature = `{ $signature }` is more than a signature
    .help = Write only the name, the parameters and the type of the result, as in `area(radius: number): number`.
bad-signature_default = A plugin's default must be written out in full
    .label = this would have to be worked out
    .help = Write a plain value, such as `2`, `"left"`, `(0, 1, 0)` or `gold`.
bad-signature_shape = A plugin can't take or give a shape
    .label = has `shape` in its signature
name-taken = The name `{ $name }` is taken
    .label = a built-in or an earlier plugin has it
    .help = Give this plugin another name.

## Names

unknown-name_rust = `{ $of }` has nothing called `{ $name }`
unknown-name_rust_parameter = The signature has no parameter `{ $name }`
unknown-name_rust_choice = `{ $found }` isn't a value of `{ $wanted }`, which `{ $name }` needs
unknown-state_rust = `{ $of }` has no state `{ $name }`
unknown-event_rust = There is no event `{ $name }` that can be sent
unknown-event_plugin = No plugin has added the event `{ $name }`
ambiguous-name_rust = Two files, behaviors or states declare `{ $name }`
    .help = Rename one of them.
none_rust = `{ $name }` is `none`

## Values

wrong-type_read = `{ $name }` is a `{ $found }`, which can't be read as `{ $wanted }`
wrong-type_read_shape = `{ $name }` holds a shape, which can't be read
wrong-type_given = `{ $name }` needs the type `{ $wanted }`, but got `{ $found }`
wrong-arguments_rust = `{ $name }({ $usage })` can't be sent with { $count ->
        [one] 1 value
       *[other] { $count } values
    }
wrong-arguments_rust_field = `{ $name }` needs the fields of `{ $wanted }`, but `{ $field }` is missing or isn't one of them
not-a-number_rust = `{ $name }` got a number that isn't finite
limit_given = `{ $name }` got a text of more than 16 MiB, or a list of more than 10 million items
limit_given_depth = `{ $name }` got lists and records that are more than { $most } deep inside each other
limit_read = `{ $name }` is too large to copy: it is over 1 GiB
