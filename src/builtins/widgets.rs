//! The widgets of `ui` and `panel`.

use super::{Builtin, Code, Content, Role};

pub(super) fn all() -> Vec<Builtin> {
    let widget = |content, signature, docs| Builtin::new(Role::Widget(content), signature, docs, Code::Instruction);
    vec![
        widget(
            Content::Widgets,
            "ui(anchor: Anchor = center, board: object?)",
            "A group of widgets on the screen. With a `board` that isn't `none`, it covers that object's front instead.",
        ),
        widget(
            Content::Widgets,
            "panel(size: vec2?, offset: vec3?, face_viewer: bool = false, scale: number = 1)",
            "A group of widgets on a flat surface at the object's place, which faces +Z. `size` and `offset` are in \
             metres. With no `offset`, it lies on the front of the object's shape, or above that if it faces the viewer. \
             `scale` makes it that many times as large.",
        ),
        widget(Content::Nothing, "label(text: T, size: number?, color: color?)", "Some text. The usual `size` is 20."),
        widget(Content::Handler, "button(text: text, enabled: bool = true)", "Runs its block when it is pressed."),
        widget(Content::Nothing, "bar(fraction: number, color: color?)", "A bar that is filled from 0 to 1."),
        widget(Content::Nothing, "image(file: file, width: number?)", "A picture."),
        widget(
            Content::Nothing,
            "slider(variable: var number, from: number = 0, to: number = 1, label: text?)",
            "Lets the player set a number. Without a label, tests know it by the variable's name.",
        ),
        widget(
            Content::Nothing,
            "toggle(variable: var bool, label: text?)",
            "Lets the player turn something on and off.",
        ),
        widget(Content::Nothing, "field(variable: var text, label: text?)", "Lets the player type a text."),
        widget(Content::Widgets, "row()", "Widgets side by side."),
        widget(Content::Widgets, "column()", "Widgets one below the other."),
        widget(Content::Nothing, "space(size: number = 8)", "A gap."),
    ]
}
