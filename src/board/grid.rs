//! A board as an ARIA grid. The grid holds the focus, and its cursor is the active descendant.

use parlour_app::Text;
use parlour_app::input::{Cursor, Shape, Spot};

use crate::platform::element::{El, by_id};
use crate::platform::node::{Node, el};
use crate::platform::pointer::{self, cell_id};

/// A grid with a [`cell`] for each spot of `shape`. It `is_busy` while its pieces move.
pub fn grid(
    label: Text,
    shape: &dyn Shape,
    cursor: &Cursor,
    is_busy: bool,
    cell: &dyn Fn(Spot) -> Node,
) -> Node {
    let bounds = shape.bounds();
    let row = |row| {
        let spots =
            (0..bounds.columns).map(|column| Spot { row, column }).filter(|&spot| shape.contains(spot));
        el("div.row").attr("role", "row").with(spots.map(|spot| {
            let cell =
                cell(spot).attr("id", cell_id(spot)).attr("aria-colindex", (spot.column + 1).to_string());
            cell.class("cursor", spot == cursor.spot)
        }))
    };
    let grid = el("div.grid")
        .attr("id", Cursor::GRID_ID)
        .attr("role", "grid")
        .label(label)
        .attr("tabindex", "0")
        .attr("aria-colcount", bounds.columns.to_string())
        .attr("aria-activedescendant", cell_id(cursor.spot))
        .state("aria-busy", is_busy)
        .focused();
    pointer::listen(grid, bounds).with((0..bounds.rows).map(row))
}

pub fn cell(name: Text) -> Node {
    el("div.cell").attr("role", "gridcell").label(name)
}

pub fn find_cell(spot: Spot) -> Option<El> {
    by_id(&cell_id(spot))
}
