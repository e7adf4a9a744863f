//! JavaScript's values as the shared layer's, and back.

use alloff::Natural;
use alloff_app::value::{Allowance, Grid, TooMuch, Value};
use js_sys::{Array, ArrayBuffer, BigInt, Map, Object, Reflect, Set, Symbol, Uint8Array};
use wasm_bindgen::prelude::*;

#[wasm_bindgen(raw_module = "../grid.js")]
extern "C" {
    #[wasm_bindgen(js_name = rowsOf)]
    fn rows_of(cells: &[u8], columns: usize, hole: u8) -> JsValue;
}

const MOST_SAFE_INTEGER: f64 = ((1u64 << 53) - 1) as f64;

pub fn from_script(value: &JsValue) -> Value {
    read(value, &mut Allowance::whole(), 0).unwrap_or(Value::TooMuch)
}

/// Each option has an allowance of its own. Anything but an object is an option that nothing takes.
pub fn options(object: &JsValue) -> Vec<(String, Value)> {
    if object.is_null_or_undefined() {
        return Vec::new();
    }
    if !object.is_object() || Array::is_array(object) {
        return vec![(format!("<{}>", name_of(&object.js_typeof())), Value::Nothing)];
    }
    entries(object)
        .iter()
        .map(pair)
        .map(|(name, value)| (name, from_script(&value)))
        .collect()
}

fn entries(object: &JsValue) -> Array {
    if object.is_instance_of::<Map>() {
        Array::from(object)
    } else {
        Object::entries(object.unchecked_ref::<Object>())
    }
}

fn name_of(key: &JsValue) -> String {
    key.as_string()
        .or_else(|| key.as_f64().map(|number| number.to_string()))
        .unwrap_or_default()
}

fn pair(entry: JsValue) -> (String, JsValue) {
    let entry: Array = entry.unchecked_into();
    (name_of(&entry.get(0)), entry.get(1))
}

fn has(object: &JsValue, key: &JsValue) -> bool {
    Reflect::has(object, key).unwrap_or(false)
}

fn read(value: &JsValue, allowance: &mut Allowance, depth: usize) -> Result<Value, TooMuch> {
    let read = if let Some(number) = value.as_f64() {
        let is_whole = number.fract() == 0.0 && number.abs() <= MOST_SAFE_INTEGER;
        if is_whole {
            Value::Small(number as i64)
        } else {
            Value::Real(number)
        }
    } else if Array::is_array(value) {
        list(value, allowance, depth)?
    } else if value.is_null() || (value.is_undefined() && depth == 0) {
        Value::Nothing
    } else if let Some(flag) = value.as_bool() {
        Value::Flag(flag)
    } else if let Some(text) = value.as_string() {
        Value::Text(text)
    } else if let Some(number) = value.dyn_ref::<BigInt>() {
        i64::try_from(number.clone()).map_or_else(|_| big(number), Value::Small)
    } else if !value.is_object() {
        Value::Other(format!("<{}>", name_of(&value.js_typeof())).into())
    } else if value.is_instance_of::<ArrayBuffer>() || has(value, &"readUInt8".into()) {
        // A file's contents, as `fetch` or Node.js gives them. Any other typed array is a list of cells.
        Value::Bytes(Uint8Array::new(value).to_vec().into())
    } else if ArrayBuffer::is_view(value) {
        list(value, allowance, depth)?
    } else if has(value, &Symbol::iterator()) && !value.is_instance_of::<Map>() {
        match iterated(value, allowance, depth)? {
            Value::List(items) if value.is_instance_of::<Set>() => Value::Set(items),
            other => other,
        }
    } else {
        let entries = entries(value);
        allowance.enter(entries.length() as usize, depth)?;
        let given = entries.iter().map(pair).filter(|(_, value)| !value.is_undefined());
        let entry = |(name, value)| Ok((name, read(&value, allowance, depth + 1)?));
        Value::Map(given.map(entry).collect::<Result<_, _>>()?)
    };
    allowance.keep(read, depth)
}

fn list(items: &JsValue, allowance: &mut Allowance, depth: usize) -> Result<Value, TooMuch> {
    let items: &Array = items.unchecked_ref();
    allowance.enter(items.length() as usize, depth)?;
    Ok(Value::List(
        items
            .iter()
            .map(|item| read(&item, allowance, depth + 1))
            .collect::<Result<_, _>>()?,
    ))
}

fn iterated(iterable: &JsValue, allowance: &mut Allowance, depth: usize) -> Result<Value, TooMuch> {
    let mut items = Vec::new();
    for item in js_sys::try_iter(iterable).ok().flatten().into_iter().flatten() {
        allowance.enter(1, depth)?;
        let Ok(item) = item else {
            return Ok(Value::Other("<a failed iterator>".into()));
        };
        items.push(read(&item, allowance, depth + 1)?);
    }
    Ok(Value::List(items.into()))
}

/// Through hexadecimal, which takes linear time on both sides.
fn big(number: &BigInt) -> Value {
    let digits = number.to_string(16).map(String::from).unwrap_or_default();
    let byte = |digits: &[u8]| u8::from_str_radix(str::from_utf8(digits).ok().filter(|_| digits[0] != b'-')?, 16).ok();
    match digits.as_bytes().rchunks(2).map(byte).collect::<Option<Vec<u8>>>() {
        Some(bytes) => Natural::from_le_bytes(&bytes).into(),
        None => Value::Other("-…".into()),
    }
}

fn big_to_script(number: &Natural) -> JsValue {
    if let Some(small) = number.to_u64() {
        return small.into();
    }
    let nibbles = number
        .to_le_bytes()
        .into_iter()
        .rev()
        .flat_map(|byte| [byte >> 4, byte & 15]);
    let digits = nibbles.filter_map(|nibble| char::from_digit(nibble.into(), 16));
    JsValue::bigint_from_str(&String::from_iter("0x".chars().chain(digits)))
}

pub fn to_script(value: Value) -> JsValue {
    match value {
        Value::Flag(flag) => flag.into(),
        Value::Small(number) => (number as f64).into(),
        Value::Big(number) => big_to_script(&number),
        Value::Text(text) => text.into(),
        Value::List(items) => Array::from_iter(items.into_iter().map(to_script)).into(),
        // Unlike assigning, this makes a plain field of a light that is named `__proto__`.
        Value::Map(entries) => {
            let pairs = Array::from_iter(
                entries
                    .into_iter()
                    .map(|(key, value)| Array::of2(&key.into(), &to_script(value))),
            );
            Object::from_entries(&pairs).map_or(JsValue::NULL, Into::into)
        }
        Value::Grid(grid) => rows_of(&grid.cells, grid.size.columns, Grid::HOLE),
        _ => JsValue::NULL,
    }
}
