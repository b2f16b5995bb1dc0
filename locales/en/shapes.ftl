### Shapes, and what `vrflow model` says.

bad-argument_lathe_short = This outline gives `lathe` nothing to turn
    .label = needs two different points, and a radius above zero
    .help = Each point is a radius and a height. A cup is `lathe([(0, 0), (0.3, 0), (0.4, 1)])`.
bad-argument_lathe_across = The outline of a `lathe` must stay on one side of its middle
    .label = { $point } has a radius below zero
    .help = Each point is a radius and a height. Give only the right half of the outline: turning makes the rest.
bad-argument_extrude_short = This outline has no inside for `extrude` to fill
    .label = needs three points that aren't in a line
    .help = List the corners in order. A wedge is `extrude([(0, 0), (1, 0), (0, 1)], 0.5)`.
bad-argument_extrude_crossing = The outline of this `extrude` crosses itself
    .label = look at the edge from { $point }
    .help = List the corners in the order that a pen would reach them, once round the outside. The last is joined to the first.
limit_outline = The outline of this `{ $name }` has more than { $most } points
    .label = too many points
    .help = Gentle bends are drawn smooth, so a few dozen points make a curve. For finer shapes, use `model`.
limit_outline_size = This `{ $name }` would reach more than a million kilometres
    .label = too large
    .help = Sizes are in metres. Look for a number that has grown too large.

## `vrflow model`

help_model = Show a model's clips, bounds and levels of detail
help_model_file = A glTF or OBJ file
help_model_json = Write them as JSON

model_odd_size = Its longest side is { $length } m. To make that 2 m, write `model("…", size: 2)`.
model_no_clips = It has no clips.
model_clip = Clip
model_seconds = Seconds
model_bounds = Bounds
model_size = Size (m)
model_volume = Volume (m³)
model_aligned = aligned box
model_sphere = sphere
model_across = { $length } across
model_covariance = covariance box
model_fitted = fitted box
model_level = Level
model_triangles = Triangles
model_error = Error (m)
model_used = Drawn
model_up_to = up to { $pixels } pixels wide
model_larger = when larger
model_always = always
model_never = never: the next is as good
