//! The reference by which an object names its material.

use crate::schema::{Checked, Described, RonNode, TypeSchema, View, conversions};

/// The name of one of the scene's `materials`. Text converts to it.
#[derive(Clone, Debug, PartialEq)]
pub struct MaterialName(pub String);

conversions!(MaterialName {
    String => Self,
    &str => |name| Self(name.into()),
});

impl Described for MaterialName {
    fn read(node: RonNode) -> Checked<Self> {
        let wanted = "the name, in double quotes, of one of the scene's `materials`";
        node.string().map(Self).map_err(|_| node.expected(wanted))
    }

    fn view(&self) -> View<'_> {
        View::Text(&self.0)
    }

    fn schema() -> TypeSchema {
        String::schema()
    }
}
