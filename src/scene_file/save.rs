//! Writes a [`SceneDesc`] as a scene file, with what it holds in memory beside it.

use std::collections::HashMap;
use std::io::Write;
use std::path::{Component, Path, PathBuf};
use std::sync::Arc;

use xxhash_rust::xxh3::Xxh3;

use super::includes::VERSION;
use super::layers;
use crate::describe::SceneDesc;
use crate::schema::{FilePath, InMemory, SourceFile, Value, ValueForm, ValueWriter, parse_ron};
use crate::{Error, ErrorKind, limits, output};

/// Makes a whole scene from the fields in `body`, after its version and its `parameters`, as `desc` declares them.
pub fn with_header(desc: &SceneDesc, body: Vec<(Option<Value>, Value)>, parameters: Vec<(String, Value)>) -> Value {
    let declared = |(name, value): (String, Value)| {
        let entry = desc.provenance.declarations.get(&name).into_iter().fold(value, |value, own| own.write(value));
        (name, entry)
    };
    let mut scene = Value::kind("Scene").with("version", VERSION);
    if !parameters.is_empty() {
        scene = scene.with("parameters", Value::map(parameters.into_iter().map(declared)));
    }
    body.into_iter().fold(scene, |scene, (key, value)| scene.with_entry(key, value))
}

pub fn to_value(desc: &SceneDesc, writer: &mut ValueWriter) -> Value {
    with_header(desc, layers::write_fields(desc, writer), std::mem::take(&mut writer.parameters))
}

/// The hashes of data in memory, by their addresses, so that what is used many times is hashed once.
#[derive(Default)]
struct ContentHashes(HashMap<usize, u64>);

impl ContentHashes {
    fn of(&mut self, data: &Arc<dyn InMemory>) -> u64 {
        *self.0.entry(Arc::as_ptr(data).addr()).or_insert_with(|| {
            let mut hash = Xxh3::new();
            // Data that cannot be written are refused when they are compiled or saved.
            data.identify(&mut hash).ok();
            hash.digest()
        })
    }
}

pub fn identity(desc: &SceneDesc) -> String {
    let (mut writer, mut hashes, mut numbers) = (ValueWriter::default(), ContentHashes::default(), HashMap::new());
    let mut scene = writer.write(desc);
    if !writer.parameters.is_empty() {
        scene = scene.with("parameters", Value::map(writer.parameters));
    }
    scene.for_each_leaf(&mut |leaf| match leaf {
        ValueForm::Memory(data) => *leaf = ValueForm::Text(format!("{:016x}", hashes.of(data))),
        ValueForm::File(file) => {
            let next = numbers.len();
            *leaf = ValueForm::Text(format!("file {}", numbers.entry(file.path().to_owned()).or_insert(next)));
        }
        _ => {}
    });
    scene.to_line()
}

/// Returns the folder that holds `path`, from the root and with no links in it.
fn real_folder(path: &Path) -> PathBuf {
    let folder = path.parent().filter(|folder| *folder != Path::new("")).unwrap_or(Path::new("."));
    folder.canonicalize().or_else(|_| std::path::absolute(folder)).unwrap_or_else(|_| folder.into())
}

/// Returns the name by which a scene file in the real `folder` finds `file`, or `None` if a scene cannot spell it.
fn name_from(folder: &Path, file: &Path) -> Option<String> {
    let target = real_folder(file).join(file.file_name()?);
    let shared = folder.components().zip(target.components()).take_while(|(own, other)| own == other).count();
    let ups = std::iter::repeat_n(Component::ParentDir, folder.components().count() - shared);
    // A path that shares only the root is clearer as it stands.
    let path = if shared > 1 { ups.chain(target.components().skip(shared)).collect() } else { target };
    let name = path.to_str()?.replace(std::path::MAIN_SEPARATOR, "/");
    (!name.contains('\\')).then_some(name)
}

/// Comments that name the materials of imported models, which are not among the scene's own until it replaces them.
fn comment_on_models(desc: &SceneDesc) -> String {
    let own = desc.at_time(0.0).materials().get();
    let names = desc.provenance.imported_materials.iter().filter(|name| own.and_then(|own| own.entry(name)).is_none());
    let lines: String = names.map(|name| format!("//     {name:?}\n")).collect();
    if lines.is_empty() {
        lines
    } else {
        format!("// An entry of `materials` with one of these names replaces that material of the model:\n{lines}")
    }
}

pub fn save(desc: &SceneDesc, path: &Path) -> Result<(), Error> {
    output::check_writable(path)?;
    let mut writer = ValueWriter::default();
    let (mut scene, mut hashes) = (to_value(desc, &mut writer), ContentHashes::default());
    let (folder, stem) = (real_folder(path), path.file_stem().unwrap_or_default().to_string_lossy().replace('\\', "_"));
    for (parameter, file) in &writer.files_used_as_text {
        if name_from(&folder, FilePath::within(&folder, file.name()).path()) != name_from(&folder, file.path()) {
            let cause = format!(
                "the parameter \"{parameter}\" is both plain text and the name of {}, which has another name from there",
                file.path().display()
            );
            return Err(
                Error::of(ErrorKind::Write, format!("cannot write {}: {cause}", path.display())).with_path(path)
            );
        }
    }
    let (mut beside, mut named, mut unnamed) = (HashMap::new(), Vec::new(), None);
    scene.for_each_leaf(&mut |leaf| match leaf {
        ValueForm::Memory(data) => {
            let [noun, extension] = data.noun_and_extension();
            let name = format!("{stem}.{noun}-{:016x}.{extension}", hashes.of(data));
            beside.insert(name.clone(), data.clone());
            *leaf = ValueForm::Text(name);
        }
        ValueForm::File(file) if writer.files_used_as_text.iter().any(|entry| entry.1 == **file) => {
            named.push(file.path().to_owned());
        }
        ValueForm::File(file) => match name_from(&folder, file.path()) {
            Some(name) => {
                named.push(file.path().to_owned());
                *leaf = ValueForm::Text(name);
            }
            None => unnamed = Some(file.path().to_owned()),
        },
        _ => {}
    });
    if let Some(file) = unnamed {
        let message = format!("cannot write {}: a scene file cannot name {file:?}", path.display());
        return Err(Error::of(ErrorKind::Write, message).with_path(path));
    }
    // A description may be deeper or longer than a scene file can be, and such a file must not replace a good one.
    let text = format!("{}{scene}\n", comment_on_models(desc));
    if text.len() as u64 > limits::SCENE_BYTES || parse_ron(&SourceFile::new(&text, path)).is_err() {
        let (size, depth) = (limits::SCENE_BYTES >> 20, limits::BRACKET_DEPTH);
        let cause = format!("a scene file may have {size} MiB, with brackets nested {depth} deep");
        return Err(Error::of(ErrorKind::Write, format!("cannot write {}: {cause}", path.display())).with_path(path));
    }
    let _protected = output::protect(&named, &[]);
    // The scene file comes last, so that it never names a file that is not there.
    for (name, data) in beside {
        output::replace(&path.with_file_name(name), |file| data.save(file))?;
    }
    output::replace(path, |file| file.write_all(text.as_bytes()))
}
