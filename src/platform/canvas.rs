//! Drawing on a canvas. Nothing here reads pixels back, because pictures from disk taint a canvas.

use std::f64::consts::TAU;

use js_sys::{Object, Reflect};
use wasm_bindgen::prelude::*;

use super::element::{El, Rect, create, window};
use super::listener::Listener;

#[wasm_bindgen]
extern "C" {
    type CanvasElement;
    #[wasm_bindgen(method, js_name = getContext)]
    fn context(this: &CanvasElement, kind: &str) -> Option<Context>;

    type Context;
    #[wasm_bindgen(method, setter = globalAlpha)]
    fn set_alpha(this: &Context, alpha: f64);
    #[wasm_bindgen(method, setter = fillStyle)]
    fn set_fill(this: &Context, colour: &str);
    #[wasm_bindgen(method, setter = strokeStyle)]
    fn set_stroke(this: &Context, colour: &str);
    #[wasm_bindgen(method, setter = lineWidth)]
    fn set_line_width(this: &Context, width: f64);
    #[wasm_bindgen(method, setter = lineJoin)]
    fn set_line_join(this: &Context, join: &str);
    #[wasm_bindgen(method, setter = lineCap)]
    fn set_line_cap(this: &Context, cap: &str);
    #[wasm_bindgen(method, setter = font)]
    fn set_font(this: &Context, font: &str);
    #[wasm_bindgen(method, setter = textAlign)]
    fn set_text_align(this: &Context, align: &str);
    #[wasm_bindgen(method, js_name = setTransform)]
    fn set_transform(this: &Context, a: f64, b: f64, c: f64, d: f64, e: f64, f: f64);
    #[wasm_bindgen(method, js_name = clearRect)]
    fn clear_rect(this: &Context, x: f64, y: f64, width: f64, height: f64);
    #[wasm_bindgen(method, catch, js_name = drawImage)]
    fn draw_image(this: &Context, image: &JsValue, x: f64, y: f64, w: f64, h: f64) -> Result<(), JsValue>;
    #[wasm_bindgen(method, js_name = beginPath)]
    fn begin_path(this: &Context);
    #[wasm_bindgen(method, js_name = lineTo)]
    fn line_to(this: &Context, x: f64, y: f64);
    #[wasm_bindgen(method)]
    fn arc(this: &Context, x: f64, y: f64, radius: f64, from: f64, to: f64);
    #[wasm_bindgen(method)]
    fn fill(this: &Context);
    #[wasm_bindgen(method)]
    fn stroke(this: &Context);
    #[wasm_bindgen(method, js_name = stroke)]
    fn stroke_path(this: &Context, path: &Path2D);
    #[wasm_bindgen(method, js_name = fillText)]
    fn fill_text(this: &Context, text: &str, x: f64, y: f64);
    #[wasm_bindgen(method, js_name = strokeText)]
    fn stroke_text(this: &Context, text: &str, x: f64, y: f64);

    type Path2D;
    #[wasm_bindgen(constructor)]
    fn new(path: &str) -> Path2D;

    type ResizeObserver;
    #[wasm_bindgen(constructor)]
    fn new(callback: &JsValue) -> ResizeObserver;
    #[wasm_bindgen(method, catch)]
    fn observe(this: &ResizeObserver, element: &JsValue, options: &Object) -> Result<(), JsValue>;
    #[wasm_bindgen(method)]
    fn disconnect(this: &ResizeObserver);
}

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Point {
    pub x: f64,
    pub y: f64,
}

/// A canvas, measured in the screen's own pixels.
pub struct Canvas {
    element: El,
    context: Context,
}

impl Canvas {
    /// Returns `None` if the browser has no memory left for it.
    pub fn of(element: El, width: u32, height: u32) -> Option<Self> {
        element.attr("width", &width.to_string()).attr("height", &height.to_string());
        let context = element.0.unchecked_ref::<CanvasElement>().context("2d")?;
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
        self.context.set_alpha(opacity.clamp(0.0, 1.0));
    }

    pub fn clear(&self, area: Rect) {
        self.context.clear_rect(area.left, area.top, area.width, area.height);
    }

    /// Draws an image or another canvas. One that has not loaded draws nothing.
    pub fn picture(&self, source: &El, area: Rect) {
        self.context.draw_image(&source.0, area.left, area.top, area.width, area.height).ok();
    }

    /// Runs `draw` with the origin moved, and with everything scaled and turned by `radians`.
    pub fn transformed(&self, origin: Point, scale: f64, radians: f64, draw: impl FnOnce()) {
        let (sine, cosine) = (radians.sin() * scale, radians.cos() * scale);
        self.context.set_transform(cosine, sine, -sine, cosine, origin.x, origin.y);
        draw();
        self.context.set_transform(1.0, 0.0, 0.0, 1.0, 0.0, 0.0);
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
        self.context.stroke_path(&Path2D::new(path));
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
        self.context.stroke_text(words, centre.x, baseline);
        self.context.set_fill(colour);
        self.context.fill_text(words, centre.x, baseline);
    }

    fn trace(&self, points: &[Point]) {
        self.context.begin_path();
        points.iter().for_each(|point| self.context.line_to(point.x, point.y));
    }

    fn trace_circle(&self, centre: Point, radius: f64) {
        self.context.begin_path();
        self.context.arc(centre.x, centre.y, radius.max(0.0), 0.0, TAU);
    }

    fn fill(&self, colour: &str) {
        self.context.set_fill(colour);
        self.context.fill();
    }

    fn set_pen(&self, width: f64, colour: &str) {
        self.context.set_line_width(width);
        self.context.set_stroke(colour);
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
    observer: ResizeObserver,
    _on_resize: Closure<dyn Fn()>,
    _on_restore: Listener,
}

impl CanvasWatch {
    pub fn new(canvas: &El, changed: impl Fn() + Clone + 'static) -> Self {
        let on_resize = Closure::<dyn Fn()>::new(changed.clone());
        let (observer, options) = (ResizeObserver::new(on_resize.as_ref()), Object::new());
        // This box also changes when the window moves to a denser screen. Safari does not know it.
        Reflect::set(&options, &"box".into(), &"device-pixel-content-box".into()).ok();
        observer.observe(&canvas.0, &options).or_else(|_| observer.observe(&canvas.0, &Object::new())).ok();
        let on_restore = Listener::new(&canvas.0, "contextrestored", move |_| changed());
        Self { observer, _on_resize: on_resize, _on_restore: on_restore }
    }
}

impl Drop for CanvasWatch {
    fn drop(&mut self) {
        self.observer.disconnect();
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
