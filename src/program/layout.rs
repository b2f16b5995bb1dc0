//! Where a program's data lies, and the order in which its handlers run.

#[derive(Clone, Debug, Default)]
pub struct Layout;
pub struct BodyLayout;
pub struct Column;
pub struct MachineLayout;
pub struct PartLayout;
pub struct Route;
