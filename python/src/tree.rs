//! A [`Value`] as a tree of plain Python objects, and meshes, images and grids from numpy.
//!
//! A number, a flag, text, a list and a map are Python's own. What is in round brackets is a pair: its kind, which may
//! be empty, and a `dict` of its fields or a `list` of its items.

use brewster::describe::{GridArray, ImageArray, MeshArrays};
use brewster::{Value, ValueView};
use numpy::{PyReadonlyArray1, PyReadonlyArray2, PyReadonlyArray3, PyUntypedArrayMethods};
use pyo3::IntoPyObjectExt;
use pyo3::prelude::*;
use pyo3::types::{PyBool, PyDict, PyList, PyString, PyTuple};

use crate::errors::SceneError;

/// A deeper tree could exhaust the stack, and no scene can use it.
const MAX_DEPTH: usize = 500;

/// A mesh, an image or a grid in memory.
#[pyclass(frozen, module = "brewster._native")]
pub struct Asset(Value);

/// The rows of a contiguous array that has `N` columns.
pub fn rows<'a, T: numpy::Element, const N: usize>(array: &'a PyReadonlyArray2<T>) -> PyResult<&'a [[T; N]]> {
    Ok(array.as_slice()?.as_chunks().0)
}

#[pymethods]
impl Asset {
    #[staticmethod]
    fn mesh(
        vertices: PyReadonlyArray2<f64>,
        faces: PyReadonlyArray2<u32>,
        normals: PyReadonlyArray2<f32>,
        uvs: PyReadonlyArray2<f32>,
    ) -> PyResult<Self> {
        let (vertices, faces) = (rows(&vertices)?.into(), rows(&faces)?.into());
        Ok(Self(MeshArrays { vertices, faces, normals: rows(&normals)?.into(), uvs: rows(&uvs)?.into() }.into()))
    }

    /// An image of three or four channels.
    #[staticmethod]
    fn image(pixels: PyReadonlyArray3<f32>) -> PyResult<Self> {
        let (width, values) = (pixels.shape()[1], pixels.as_slice()?);
        let image = match pixels.shape()[2] {
            4 => ImageArray::rgba(width, values.as_chunks().0.iter().copied()),
            _ => ImageArray::rgb(width, values.as_chunks().0.iter().copied()),
        };
        Ok(Self(image.into()))
    }

    /// A grid whose axes are z, y and x.
    #[staticmethod]
    fn grid(values: PyReadonlyArray3<f32>) -> PyResult<Self> {
        Ok(Self(
            GridArray { counts: [2, 1, 0].map(|axis| values.shape()[axis]), values: values.as_slice()?.into() }.into(),
        ))
    }
}

/// A hash by which an array that has not changed is known again.
#[pyfunction]
pub fn digest(bytes: PyReadonlyArray1<u8>) -> PyResult<u128> {
    Ok(xxhash_rust::xxh3::xxh3_128(bytes.as_slice()?))
}

#[pyfunction]
pub fn to_ron(tree: &Bound<PyAny>) -> PyResult<String> {
    Ok(to_value(tree)?.to_string())
}

pub fn to_value(tree: &Bound<PyAny>) -> PyResult<Value> {
    nested_value(tree, 0)
}

fn nested_value(tree: &Bound<PyAny>, depth: usize) -> PyResult<Value> {
    if depth > MAX_DEPTH {
        return Err(SceneError::new_err(format!("values may be nested {MAX_DEPTH} deep")));
    }
    let fill = |empty: Value, contents: &Bound<PyAny>| match contents.cast::<PyDict>() {
        Ok(named) => named
            .iter()
            .try_fold(empty, |all, (name, own)| Ok(all.with(name.extract()?, nested_value(&own, depth + 1)?))),
        Err(_) => contents.try_iter()?.try_fold(empty, |all, own| Ok(all.item(nested_value(&own?, depth + 1)?))),
    };
    match () {
        () if tree.is_instance_of::<PyBool>() => Ok(tree.is_truthy()?.into()),
        () if tree.is_instance_of::<PyString>() => Ok(tree.extract::<String>()?.into()),
        () if tree.is_instance_of::<PyList>() => fill(Value::list(None::<Value>), tree),
        () if tree.is_instance_of::<PyDict>() => fill(Value::map(None::<(&str, Value)>), tree),
        () if tree.is_instance_of::<PyTuple>() => fill(Value::kind(tree.get_item(0)?.extract()?), &tree.get_item(1)?),
        () if tree.is_instance_of::<Asset>() => Ok(tree.cast::<Asset>()?.get().0.clone()),
        () => Ok(tree.extract::<f64>()?.into()),
    }
}

pub fn to_tree<'py>(py: Python<'py>, value: &Value) -> PyResult<Bound<'py, PyAny>> {
    let list = |items: Vec<&Value>| {
        items.into_iter().map(|item| to_tree(py, item)).collect::<PyResult<Vec<_>>>()?.into_bound_py_any(py)
    };
    let map = |entries: Vec<(&str, &Value)>| {
        let map = PyDict::new(py);
        entries.into_iter().try_for_each(|(name, own)| map.set_item(name, to_tree(py, own)?))?;
        Ok(map.into_any())
    };
    match value.view() {
        ValueView::Number(number) => number.into_bound_py_any(py),
        ValueView::Flag(flag) => flag.into_bound_py_any(py),
        ValueView::Text(text) => text.into_bound_py_any(py),
        ValueView::File(path) => path.as_os_str().into_bound_py_any(py),
        ValueView::List(items) => list(items),
        ValueView::Map(entries) => map(entries),
        ValueView::Kind(kind, entries) => match entries.iter().map(|&(name, own)| Some((name?, own))).collect() {
            Some(fields) => (kind, map(fields)?),
            None => (kind, list(entries.into_iter().map(|entry| entry.1).collect())?),
        }
        .into_bound_py_any(py),
        _ => Asset(value.clone()).into_bound_py_any(py),
    }
}
