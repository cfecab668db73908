//! Drawing on a canvas. Nothing here reads pixels back, because pictures from disk taint a canvas.

use std::f64::consts::TAU;

use wasm_bindgen::prelude::*;
use web_sys::{
    CanvasRenderingContext2d, HtmlCanvasElement, Path2d, ResizeObserver, ResizeObserverBoxOptions,
    ResizeObserverOptions,
};

use super::element::{El, Rect, create, window};
use super::listener::Listener;
use super::property;

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Point {
    pub x: f64,
    pub y: f64,
}

/// A canvas, measured in the screen's own pixels.
pub struct Canvas {
    element: El,
    context: CanvasRenderingContext2d,
}

impl Canvas {
    /// Returns `None` if the browser has no memory left for it.
    pub fn of(element: El, width: u32, height: u32) -> Option<Self> {
        element.attr("width", &width.to_string()).attr("height", &height.to_string());
        let context = element.0.unchecked_ref::<HtmlCanvasElement>().get_context("2d").ok()??;
        let context: CanvasRenderingContext2d = context.unchecked_into();
        context.set_line_join("round");
        context.set_line_cap("round");
        context.set_text_align("center");
        Some(Self { element, context })
    }

    /// A square canvas that is not on the page.
    pub fn off_screen(side: u32) -> Option<Self> {
        Self::of(create("canvas"), side, side)
    }

    pub fn element(&self) -> &El {
        &self.element
    }

    pub fn set_opacity(&self, opacity: f64) {
        self.context.set_global_alpha(opacity.clamp(0.0, 1.0));
    }

    pub fn clear(&self, area: Rect) {
        self.context.clear_rect(area.left, area.top, area.width, area.height);
    }

    /// Draws an image or another canvas. One that has not loaded draws nothing.
    pub fn picture(&self, source: &El, area: Rect) {
        let Rect { left, top, width, height } = area;
        // Each of web-sys's names for `drawImage` takes any kind of source.
        let source = source.0.unchecked_ref();
        self.context.draw_image_with_html_image_element_and_dw_and_dh(source, left, top, width, height).ok();
    }

    /// Runs `draw` with the origin moved, and with everything scaled and turned by `radians`.
    pub fn transformed(&self, origin: Point, scale: f64, radians: f64, draw: impl FnOnce()) {
        let (sine, cosine) = (radians.sin() * scale, radians.cos() * scale);
        self.context.set_transform(cosine, sine, -sine, cosine, origin.x, origin.y).ok();
        draw();
        self.context.set_transform(1.0, 0.0, 0.0, 1.0, 0.0, 0.0).ok();
    }

    pub fn polygon(&self, corners: &[Point], colour: &str) {
        self.trace(corners);
        self.fill(colour);
    }

    pub fn line(&self, points: &[Point], width: f64, colour: &str) {
        self.trace(points);
        self.set_pen(width, colour);
        self.context.stroke();
    }

    /// Draws a line along a path in SVG's notation.
    pub fn path(&self, path: &str, width: f64, colour: &str) {
        self.set_pen(width, colour);
        if let Ok(path) = Path2d::new_with_path_string(path) {
            self.context.stroke_with_path(&path);
        }
    }

    pub fn disc(&self, centre: Point, radius: f64, colour: &str) {
        self.trace_circle(centre, radius);
        self.fill(colour);
    }

    pub fn ring(&self, centre: Point, radius: f64, width: f64, colour: &str) {
        self.trace_circle(centre, radius);
        self.set_pen(width, colour);
        self.context.stroke();
    }

    /// Writes bold words with an outline, centred on a point.
    pub fn words(&self, words: &str, centre: Point, size: f64, colour: &str, outline: &str) {
        let baseline = centre.y + size * 0.35;
        self.context.set_font(&format!("800 {}px Nunito, sans-serif", size as u32));
        self.set_pen(size / 4.0, outline);
        self.context.stroke_text(words, centre.x, baseline).ok();
        self.context.set_fill_style_str(colour);
        self.context.fill_text(words, centre.x, baseline).ok();
    }

    fn trace(&self, points: &[Point]) {
        self.context.begin_path();
        points.iter().for_each(|point| self.context.line_to(point.x, point.y));
    }

    fn trace_circle(&self, centre: Point, radius: f64) {
        self.context.begin_path();
        self.context.arc(centre.x, centre.y, radius.max(0.0), 0.0, TAU).ok();
    }

    fn fill(&self, colour: &str) {
        self.context.set_fill_style_str(colour);
        self.context.fill();
    }

    fn set_pen(&self, width: f64, colour: &str) {
        self.context.set_line_width(width);
        self.context.set_stroke_style_str(colour);
    }
}

/// A picture from `images/`, to draw on a canvas.
pub struct Image {
    pub element: El,
    _on_load: Listener,
}

impl Image {
    pub fn load(file: &str, loaded: impl Fn() + 'static) -> Self {
        let element = create("img");
        let on_load = Listener::new(&element.0, "load", move |_| loaded());
        Self { element: element.attr("src", &format!("images/{file}")), _on_load: on_load }
    }
}

/// Reports when a canvas must be painted afresh, until it is dropped: at first, when its size in the screen's
/// pixels changes, and when the browser has thrown its contents away.
pub struct CanvasWatch {
    observer: Option<ResizeObserver>,
    _on_resize: Closure<dyn Fn()>,
    _on_restore: Listener,
}

impl CanvasWatch {
    pub fn new(canvas: &El, changed: impl Fn() + Clone + 'static) -> Self {
        let on_resize = Closure::<dyn Fn()>::new(changed.clone());
        let options = ResizeObserverOptions::new();
        // This box also changes when the window moves to a denser screen. Safari throws if asked for it.
        let entry = property(&property(&window(), "ResizeObserverEntry"), "prototype");
        if js_sys::Reflect::has(&entry, &"devicePixelContentBoxSize".into()) == Ok(true) {
            options.set_box(ResizeObserverBoxOptions::DevicePixelContentBox);
        }
        let observer = ResizeObserver::new(on_resize.as_ref().unchecked_ref()).ok();
        let observer = observer.inspect(|observer| observer.observe_with_options(&canvas.0, &options));
        let on_restore = Listener::new(&canvas.0, "contextrestored", move |_| changed());
        Self { observer, _on_resize: on_resize, _on_restore: on_restore }
    }
}

impl Drop for CanvasWatch {
    fn drop(&mut self) {
        if let Some(observer) = &self.observer {
            observer.disconnect();
        }
    }
}

/// How many of the screen's pixels make one CSS pixel.
pub fn pixel_ratio() -> f64 {
    window().device_pixel_ratio()
}

/// Calls `draw` before the next frame, with that frame's time in milliseconds.
pub fn request_frame(draw: impl FnOnce(f64) + 'static) {
    window().request_animation_frame(Closure::once_into_js(draw).unchecked_ref()).ok();
}
