//! Passes values and events between Rust and a scene. The simulation trusts its types, so all that goes in is checked.

use unicode_normalization::UnicodeNormalization;

use super::{Error, FromValue, Object, Value};
use crate::diagnostic::{Argument, Message};
use crate::program::{self, EventId, Member, Objects, PartId, Raised, Type};

/// Lists share their items in a scene, so a copy can be far larger than anything that the scene holds.
const MOST_BYTES: usize = 1 << 30;

/// Names are compared as in a scene's text.
pub fn composed(name: &str) -> String {
    name.nfc().collect()
}

/// `name` is what messages call the value.
pub fn read<T: FromValue>(scene: &dyn Objects, name: &str, value: &program::Value) -> Result<T, Error> {
    let mut room = MOST_BYTES;
    let read = copy(scene, value, &mut room).and_then(|value| {
        let wanted = std::any::type_name::<T>();
        let message = if value == Value::None { Message::new("none_rust") } else { Message::new("wrong-type_read") };
        let found = sort(&value);
        T::from_value(value).ok_or_else(|| message.arg("found", found).arg("wanted", wanted))
    });
    read.map_err(|message| Error::plain(message.arg("name", name)))
}

fn copy(scene: &dyn Objects, value: &program::Value, room: &mut usize) -> Result<Value, Message> {
    use program::Value as Inner;
    *room = room.checked_sub(size_of::<Value>() + value.as_text().len()).ok_or_else(|| Message::new("limit_read"))?;
    let items = value.items().iter().map(|item| copy(scene, item, room));
    Ok(match value {
        Inner::Number(number) => Value::Number(*number),
        Inner::Bool(truth) => Value::Bool(*truth),
        Inner::Text(text) => Value::Text(text.to_string()),
        Inner::Vec2(vector) => Value::Vec2(vector.to_array()),
        Inner::Vec3(vector) => Value::Vec3(vector.to_array()),
        Inner::Color(color) => Value::Color(*color),
        Inner::Enum(id, index) => Value::Choice(scene.program().enums[*id].values[*index as usize].to_string()),
        Inner::Object(id) => Object::find(scene, *id).into(),
        Inner::List(_) => Value::List(items.collect::<Result<_, _>>()?),
        Inner::Record(id, _) => {
            let names = scene.program().records[*id].members.iter().map(|member| member.name.to_string());
            Value::Record(names.zip(items.collect::<Result<Vec<_>, _>>()?).collect())
        }
        Inner::Shape(_) | Inner::Input(_) | Inner::Nothing => return Err(Message::new("wrong-type_read_shape")),
    })
}

/// An event for one object or for all, with its first values. The rest must have defaults.
pub fn raise(scene: &dyn Objects, event: EventId, to: Option<&Object>, values: &[Value]) -> Result<Raised, Error> {
    let program::Event { name, parameters, .. } = &scene.program().events[event];
    let miscounted = || {
        let heading = |member: &Member| format!("{}: {}", member.name, scene.program().type_name(&member.ty));
        let usage = Argument::list(parameters.iter().map(heading));
        Message::new("wrong-arguments_rust").arg("name", name).arg("usage", usage).arg("count", values.len())
    };
    let value = |(index, member): (usize, &Member)| match values.get(index) {
        Some(value) => fit(scene, &member.name, value, &member.ty),
        None => member.default.clone().ok_or_else(miscounted),
    };
    if values.len() > parameters.len() {
        return Err(Error::plain(miscounted()));
    }
    let values = parameters.iter().enumerate().map(value).collect::<Result<_, _>>().map_err(Error::plain)?;
    Ok(Raised { event, target: to.map(|object| object.id_in(scene)), values })
}

/// The value as one of this type. `name` is what messages call it.
pub fn fit(scene: &dyn Objects, name: &str, value: &Value, ty: &Type) -> Result<program::Value, Message> {
    if is_deeper(value, program::Value::MAX_DEPTH) {
        return Err(Message::new("limit_given_depth").arg("name", name).arg("most", program::Value::MAX_DEPTH));
    }
    typed(scene, name, value, ty)
}

fn is_deeper(value: &Value, levels: usize) -> bool {
    match value {
        Value::List(items) => levels == 0 || items.iter().any(|item| is_deeper(item, levels - 1)),
        Value::Record(fields) => levels == 0 || fields.iter().any(|(_, field)| is_deeper(field, levels - 1)),
        _ => false,
    }
}

fn typed(scene: &dyn Objects, name: &str, value: &Value, ty: &Type) -> Result<program::Value, Message> {
    use program::Value as Inner;
    let program = scene.program();
    let refusal = |message: Message| message.arg("name", name).arg("wanted", program.type_name(ty));
    let numbers: &[f64] = match value {
        Value::Number(number) => std::slice::from_ref(number),
        Value::Vec2(vector) => vector,
        Value::Vec3(vector) => vector,
        Value::Color(color) => color,
        _ => &[],
    };
    Ok(match (value, ty) {
        _ if !numbers.iter().all(|number| number.is_finite()) => {
            return Err(refusal(Message::new("not-a-number_rust")));
        }
        (Value::Text(text), _) if text.len() > Inner::MAX_TEXT => return Err(refusal(Message::new("limit_given"))),
        (Value::List(items), _) if items.len() > Inner::MAX_ITEMS => return Err(refusal(Message::new("limit_given"))),
        (Value::Number(number), Type::Number) => Inner::Number(*number),
        (Value::Bool(truth), Type::Bool) => Inner::Bool(*truth),
        (Value::Text(text), Type::Text) => Inner::Text(text.as_str().into()),
        (Value::Vec2(vector), Type::Vec2) => Inner::Vec2((*vector).into()),
        (Value::Vec3(vector), Type::Vec3) => Inner::Vec3((*vector).into()),
        (Value::Color(color), Type::Color) => Inner::Color(color.map(|channel| channel.clamp(0.0, 1.0))),
        (Value::Choice(choice) | Value::Text(choice), Type::Enum(id)) => {
            let (choices, choice) = (&program.enums[*id].values, composed(choice));
            let index = choices.iter().position(|known| *known == choice);
            let unknown = || refusal(Message::new("unknown-name_rust_choice")).arg("found", choice.as_str());
            Inner::Enum(*id, index.ok_or_else(unknown)? as u32)
        }
        (Value::None, Type::Object(_)) => Inner::Object(program::ObjectId::NONE),
        (Value::Object(object), Type::Object(part)) => {
            let id = object.id_in(scene);
            let lacks = |class| *part != PartId::OBJECT && !program.classes[class].parts.contains(part);
            if scene.class(id).is_some_and(lacks) {
                return Err(refusal(Message::new("wrong-type_given")).arg("found", object.name()));
            }
            Inner::Object(id)
        }
        (Value::List(items), Type::List(item)) => {
            Inner::list(items.iter().map(|value| typed(scene, name, value, item)).collect::<Result<_, _>>()?)
        }
        (Value::Record(fields), Type::Record(id)) => {
            let members = &program.records[*id].members;
            let mut values: Vec<_> = members.iter().map(|member| member.default.clone()).collect();
            let wrong_field = |field: &str| refusal(Message::new("wrong-arguments_rust_field")).arg("field", field);
            for (field, value) in fields {
                let field = composed(field);
                let place =
                    members.iter().position(|member| member.name == field).ok_or_else(|| wrong_field(&field))?;
                values[place] = Some(typed(scene, &field, value, &members[place].ty)?);
            }
            let values =
                values.into_iter().zip(members).map(|(value, member)| value.ok_or_else(|| wrong_field(&member.name)));
            Inner::Record(*id, values.collect::<Result<Vec<_>, _>>()?.into())
        }
        _ => return Err(refusal(Message::new("wrong-type_given")).arg("found", sort(value))),
    })
}

fn sort(value: &Value) -> &'static str {
    match value {
        Value::Number(_) => "Value::Number",
        Value::Bool(_) => "Value::Bool",
        Value::Text(_) => "Value::Text",
        Value::Vec2(_) => "Value::Vec2",
        Value::Vec3(_) => "Value::Vec3",
        Value::Color(_) => "Value::Color",
        Value::Choice(_) => "Value::Choice",
        Value::Object(_) => "Value::Object",
        Value::None => "Value::None",
        Value::List(_) => "Value::List",
        Value::Record(_) => "Value::Record",
    }
}
