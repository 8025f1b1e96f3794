//! Compiles what an object is to a compositor, and what it is hidden from: its `holdout`, `catcher`, `visible` and links
//! to lights. A group hands them on to its members.

use crate::describe::ObjectDesc;
use crate::error::list_alternatives;
use crate::property::{DEFAULT_GROUP, hidden_from};
use crate::scene::{CompositingRole, ObjectControls};
use crate::schema::{Checked, List, Node};

/// A bit for each of the light `groups` that the list names.
fn group_bits(list: Node<List<String>>, groups: &[String]) -> Checked<u64> {
    let bit = |name: Node<String>| {
        let number = groups.iter().position(|group| group == name.value).ok_or_else(|| {
            let named = groups.iter().map(String::as_str).filter(|&group| group != DEFAULT_GROUP || groups.len() > 1);
            let hint = match list_alternatives(named, '"') {
                known if groups.iter().any(|group| group != DEFAULT_GROUP) => format!("it could be {known}"),
                _ => "give the light's `emission` a `light_group`".into(),
            };
            name.diagnostic(format!("no light has the `light_group` \"{:.60}\"", name.value)).hint(hint)
        });
        Ok(1 << number?)
    };
    list.items().try_fold(0, |bits, name| Ok(bits | bit(name)?))
}

pub fn controls(
    object: Node<ObjectDesc>,
    inherited: ObjectControls,
    light_groups: &[String],
) -> Checked<ObjectControls> {
    let role = match (object.holdout().value(), object.catcher().value()) {
        (Some(true), Some(true)) => return Err(object.diagnostic("an object is either a `holdout` or a `catcher`")),
        (Some(true), _) => CompositingRole::Holdout,
        (_, Some(true)) => CompositingRole::Catcher,
        (Some(false), _) | (_, Some(false)) => CompositingRole::Plain,
        (None, None) => inherited.role,
    };
    let unlinked_groups = match (object.lit_by().get(), object.not_lit_by().get()) {
        (Some(_), Some(second)) => return Err(second.diagnostic("give only one of `lit_by` or `not_lit_by`")),
        (Some(only), None) => !group_bits(only, light_groups)?,
        (None, Some(except)) => group_bits(except, light_groups)?,
        (None, None) => inherited.unlinked_groups,
    };
    Ok(ObjectControls {
        role,
        is_added_light: object.catcher().value().map_or(inherited.is_added_light, |catches| !catches),
        hidden_from: hidden_from(object.visible(), inherited.hidden_from),
        unlinked_groups,
    })
}
