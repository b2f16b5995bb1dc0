### The network.

## Mistakes in a scene

wrong-type_network = `{ $name }` can't carry an object to another computer
    .label = this is, or holds, an object
    .help = An object exists only in its own scene. Let `{ $value }` be something that says which one you mean, such as its name in a `text`, a `number` or a value of an `enum`.
wrong-type_network-shape = `{ $name }` can't carry a shape to another computer
    .label = this is, or holds, a shape
    .help = Let `{ $value }` be what the other scene needs to make the shape itself, such as its size, or a value of an `enum`.
duplicate-name_network = Two files declare a network event `{ $name }`
    .label = the second one
    .help = Other computers know an event by its name alone. Declare it in one file and `use` that, or give one of them another name.
    .first = the first one
limit_message = `{ $name }` is too big to go over the network
    .label = broadcast here
    .help = One event can carry { $most } KiB, with lists and records up to { $deepest } deep. Send less, or send it in several events.

## The answers to a message that is refused

refused_form = A message looks like this: {"{"}"event": "scored", "args": {"{"}"points": 3{"}}"}
refused_json = This isn't JSON: { $cause }
refused_binary = A message must be text, in UTF-8
refused_long = A message can have at most { $most } KiB
refused_often = One peer can send at most { $most } messages a second
refused_event = The scene has no network event `{ $name }`
refused_extra = `{ $name }` has no value `{ $value }`
refused_missing = `{ $name }` needs a value for `{ $value }`
refused_type = In `{ $name }`, `{ $value }` must be { $wanted }
refused_deep = In `{ $name }`, lists and records can be at most { $deepest } deep
form_number = a number
form_bool = true or false
form_text = a text in quotes
form_vec2 = two numbers, such as [1, 2]
form_vec3 = three numbers, such as [1, 2, 3]
form_color = a colour, such as "#ff8800" or "gold"
form_enum = one of "{ $values }"
form_list = a list in [ ]
form_record = the fields of a `{ $name }`, by name, in {"{ }"}

## As the scene plays

listening = Listening on { $address }
listening_everywhere = On other computers, add: --connect THIS-COMPUTER:{ $port } --token PASSWORD
peer_came = Peer { $id } joined.
peer_went = Peer { $id } left.
peer_slow = Peer { $id } was dropped, since it didn't keep up with what was sent to it.
peer_silent = Peer { $id } was dropped, since it no longer answers.
peer_unreadable = Peer { $id } was dropped, since what it sent can't be read.
peer_reached = Joined { $address }
peer_lost = The connection to { $address } has ended. The scene goes on, and keeps trying to join.

not-joined = I can't join { $address }: { $cause }
    .help = The scene goes on, and keeps trying.
turned-away = A peer was turned away: { $cause }
cause_password = the password is wrong or missing. Give both sides the same `--token`, which in an address is `?token=…`
cause_page = a web page needs a password. Start the listening side with `--token`, and add `?token=…` to the page's address for it
cause_full = there are { $most } peers already
cause_nobody = nothing is listening there. Start the other scene with `--listen`
cause_name = no computer of that name was found
cause_silent = there is no answer. Check the address, and that no firewall is in the way
cause_stranger = what answers there isn't a scene. Check the port
cause_system = the system says: { $cause }
refused-message = The other side refused an event. It says: { $cause }
    .help = If the two scenes declare their network events differently, put those in one file that both `use`.
refused-message_here = An event from the other side was left out. { $cause }
    .help = If the two scenes declare their network events differently, put those in one file that both `use`.

## Wrong calls

bad-address = That isn't a network address
    .help = Write a port, such as `9000`, or a computer and a port, such as `192.168.1.20:9000` or `ws://localhost:9000`.
bad-address_no-port = The network address has no port
    .help = Add a colon and a number that both sides use, as in `localhost:9000`.
bad-address_port = The port of a network address is a whole number from 1 to 65535
    .help = Use the same one on both sides, such as 9000. With `--listen`, 0 takes any free port and says which.
bad-address_encrypted = VRFlow can't encrypt its connections, which is what `wss://` and `https://` ask for
    .help = Write `ws://`. To cross a network that you don't trust, use a VPN or an SSH tunnel.
bad-password_empty = The password after `--token` is empty
    .help = Choose one that is hard to guess, and give it to both sides.
bad-password_unused = `--token` does nothing by itself
    .help = It is the password for `--listen` or `--connect`. Add one of those, or leave it out.
cannot-listen = I can't listen on { $address }: { $cause }
    .help = Try another port, above 1023.
cannot-listen_taken = I can't listen on { $address }, since another program is using that port
    .help = If this scene is running already, end it or join it with `--connect`. Or choose another port.
cannot-listen_foreign = I can't listen on { $address }, since that isn't this computer
    .help = Write a port alone, such as `9000`, for this computer only, or `0.0.0.0:9000` to let others in. To join another computer, use `--connect`.
cannot-listen_open = Other computers could reach { $address }, so it needs a password
    .help = Add `--token` and a password, here and wherever you use `--connect`. For this computer only, write the port alone.
no-network = The network couldn't be started: { $cause }
    .help = Close other programs, and try again.

## `--help`

help_listen = Let other scenes and web pages join, and exchange network events: a port, or an address and a port
help_connect = Join a scene that listens at this address, and keep trying if it isn't there
help_password = The password for --listen or --connect. Other computers and web pages need one
