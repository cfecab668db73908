//! Reports the pointers on a board's grid.

use parlour_app::input::{Input, Point, Pointer, Rectangle, Spot};
use wasm_bindgen::JsCast;
use web_sys::{Event, PointerEvent};

use super::element::{El, target};
use super::node::Node;

const SECONDARY_BUTTON: u16 = 2;

pub fn cell_id(spot: Spot) -> String {
    format!("cell-{}-{}", spot.row, spot.column)
}

fn spot_of(cell_id: &str) -> Option<Spot> {
    let (row, column) = cell_id.strip_prefix("cell-")?.split_once('-')?;
    Some(Spot { row: row.parse().ok()?, column: column.parse().ok()? })
}

/// Makes `grid`, whose cells fill `bounds`, send what pointers do on it.
pub fn listen(grid: Node, bounds: Rectangle) -> Node {
    let kinds =
        ["pointerdown", "pointermove", "pointerup", "pointerleave", "pointercancel", "lostpointercapture"];
    let grid = kinds.into_iter().chain(["click", "contextmenu"]).fold(grid, |grid, kind| {
        grid.on(kind, move |event, post| {
            if let Some(input) = read(kind, event, bounds) {
                post.send(input.into());
            }
        })
    });
    // WebKit would select the board during a drag.
    grid.on("selectstart", |event, _| event.prevent_default())
}

fn read(kind: &str, event: &Event, bounds: Rectangle) -> Option<Input> {
    let (grid, pointer): (El, &PointerEvent) =
        (El(event.current_target()?.unchecked_into()), event.unchecked_ref());
    let pointer_event = match kind {
        "click" => {
            return spot_of(&target(event)?.0.closest("[role=gridcell]").ok()??.id()).map(Input::Click);
        }
        // A finger that rests on a piece is about to drag it.
        "contextmenu" if event.has_type::<PointerEvent>() && pointer.pointer_type() == "touch" => {
            event.prevent_default();
            return None;
        }
        "contextmenu" => return Some(Input::Interrupted),
        "pointermove" if pointer.buttons() & SECONDARY_BUTTON != 0 => return Some(Input::Interrupted),
        "pointerdown" if pointer.button() != 0 => return None,
        "pointerdown" => {
            // With capture, letting go outside the window is heard too.
            grid.0.set_pointer_capture(pointer.pointer_id()).ok();
            Pointer::Down(locate(&grid, pointer, bounds)?)
        }
        "pointermove" => Pointer::Move(locate(&grid, pointer, bounds)?),
        "pointerup" => Pointer::Up(locate(&grid, pointer, bounds)?),
        "pointerleave" => Pointer::Leave,
        _ => Pointer::Cancel,
    };
    Some(Input::Pointer { id: pointer.pointer_id(), event: pointer_event })
}

/// Finds the pointer by its coordinates, because after capture every event's target is the grid.
fn locate(grid: &El, event: &PointerEvent, bounds: Rectangle) -> Option<Point> {
    let pixels = (f64::from(event.client_x()), f64::from(event.client_y()));
    let (area, cell) = (grid.rect(), grid.find("[role=gridcell]")?.rect());
    let (width, height) = (cell.width.max(1.0), cell.height.max(1.0));
    // From the middle of the grid, which may have a rim round its cells.
    let across = (pixels.0 - area.left - area.width / 2.0) / width + bounds.columns as f64 / 2.0;
    let down = (pixels.1 - area.top - area.height / 2.0) / height + bounds.rows as f64 / 2.0;
    Some(Point { pixels, cells: (across, down), cell_pixels: width })
}
