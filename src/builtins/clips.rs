//! Models from files, and playing their clips.

use ecow::EcoString;
use triomphe::Arc;

use super::{Builtin, Call, Outcome, Work, action, done, function};
use crate::diagnostic::{Argument, Message};
use crate::geometry::import::Request;
use crate::geometry::{Shape, Skeleton};
use crate::program::Value;
use crate::world::Playing;

/// How many of a model's clips a message lists.
const LISTED: usize = 24;

pub(super) fn all() -> Vec<Builtin> {
    vec![
        function(
            "model(file: file, turn: number = 0, size: number?): shape",
            "A glTF or OBJ model, turned about Y. `size` scales its longest side.",
            |call| {
                let name = call.text(0);
                let model = call.world.program.assets.model(&name)?;
                let size = (call.arguments[2] != Value::Nothing).then(|| call.number(2));
                let form = Request { name, turn: call.number(1), size }.form(model);
                done(Value::Shape(Some(Arc::new(Shape::Model(form)))))
            },
        ),
        function(
            "image_file(file: file): text",
            "The same name, or a fault if it names no picture. Each `texture` goes through this.",
            |call| {
                let name = call.text(0);
                if !name.is_empty() {
                    call.world.program.assets.image(&name)?;
                }
                done(Value::Text(name))
            },
        ),
        action(
            "object.play(clip: text, speed: number = 1, blend: number = 0.2s)",
            "Plays a clip of its model once, and holds the last pose. A negative `speed` plays it backwards.",
            |call| {
                let playing = playing(call, false)?;
                if playing.speed == 0.0 {
                    return Err(Message::new("bad-argument_clip_speed"));
                }
                Ok(Outcome::Wait(Work::Clip { serial: call.world.start_clip(call.this, playing) }))
            },
        )
        .takes_time(),
        action(
            "object.loop_clip(clip: text, speed: number = 1, blend: number = 0.2s)",
            "Plays a clip over and over. If it already does, this only changes the speed.",
            |call| {
                let playing = playing(call, true)?;
                call.world.start_clip(call.this, playing);
                done(Value::Nothing)
            },
        ),
        action(
            "object.stop_clip(blend: number = 0.2s)",
            "Returns its model to the pose that it was saved in.",
            |call| {
                call.world
                    .start_clip(call.this, Playing { clip: None, speed: 0.0, blend: call.number(0), loops: true });
                done(Value::Nothing)
            },
        ),
    ]
}

fn playing(call: &mut Call, loops: bool) -> Result<Playing, Message> {
    let clip = call.text(0);
    if call.world.clip_length(call.this, &clip).is_some() {
        return Ok(Playing { clip: Some(clip), speed: call.number(1), blend: call.number(2), loops });
    }
    let mut forms = call.world.forms(call.this);
    Err(match forms.find_map(|form| Some((form.request()?, &form.model))) {
        Some((request, model)) => missing_clip(&request.name, &model.skeleton, &clip).0,
        None => Message::new("unknown-name_clip_shape").arg("object", call.world.name(call.this)).arg("name", clip),
    })
}

/// Says that a model lacks a clip, and which was most likely meant.
pub fn missing_clip(file: &str, skeleton: &Skeleton, name: &str) -> (Message, Option<EcoString>) {
    let about = |message: Message| message.arg("file", file).arg("name", name);
    if skeleton.clips.is_empty() {
        return (about(Message::new("unknown-name_clip_none")), None);
    }
    let simple = |name: &str| name.chars().take(64).collect::<String>().to_lowercase();
    let typed = simple(name);
    // Programs put the name of the skeleton before the clip's, as in `Armature|Run`.
    let distance = |own: &str| simple(own).split('|').map(|part| strsim::osa_distance(part, &typed)).min();
    let close = skeleton.clips.iter().filter_map(|clip| Some((distance(&clip.name)?, &clip.name)));
    let near = close.min().filter(|&(distance, _)| distance <= typed.chars().count() / 3).map(|(_, it)| it.clone());

    let mut names: Vec<String> = skeleton.clips.iter().take(LISTED).map(|clip| format!("`{}`", clip.name)).collect();
    names.extend((skeleton.clips.len() > LISTED).then(|| "…".into()));
    let message = Message::new("unknown-name_clip").arg("clips", Argument::List(names));
    (about(message.arg("close", usize::from(near.is_some())).arg("near", near.clone().unwrap_or_default())), near)
}
