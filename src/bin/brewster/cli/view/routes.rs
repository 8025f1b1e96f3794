//! The routes of the viewer's HTTP server. No route reads a file by a name from the request.

use std::sync::Arc;

use brewster::image::{Picture, Region, ToneMapOperator};
use brewster::view::{CameraMove, OrbitCamera};
use serde_json::{Value, json};

use super::http::{HttpRequest, HttpResponse};
use super::session::{ViewedImage, ViewerSession};
use crate::cli::values::{four_digits, named, number, numbers, positive};

type RouteResult = Result<HttpResponse, HttpResponse>;

fn as_json(value: &Value) -> HttpResponse {
    HttpResponse::ok("application/json", value.to_string().into_bytes())
}

fn query_parameter<T>(
    request: &HttpRequest,
    name: &str,
    read: impl FnOnce(&str) -> Result<T, String>,
) -> Result<Option<T>, HttpResponse> {
    request
        .query
        .get(name)
        .map(|text| read(text))
        .transpose()
        .map_err(|cause| HttpResponse::bad_request(format_args!("for `{name}`, {cause}")))
}

fn viewed_image(session: &ViewerSession) -> Result<Arc<ViewedImage>, HttpResponse> {
    session
        .state()
        .image
        .clone()
        .ok_or_else(|| HttpResponse::error("503 Service Unavailable", "there is no picture yet"))
}

fn state(session: &ViewerSession) -> HttpResponse {
    let state = session.state();
    let (image, camera) = (state.image.as_deref(), state.camera.as_ref());
    as_json(&json!({
        "name": session.name,
        "version": state.image_version,
        "size": image.map(|image| image.picture().size()),
        "samples": if let Some(ViewedImage::Film(film)) = image { Some(film.samples()) } else { None },
        "done": state.is_done,
        "layers": image.map(|image| image.picture().layer_names()).unwrap_or_default(),
        "camera": camera.map(|camera| format!("camera: {},", camera.ron())),
        "depth_of_field": camera.and_then(OrbitCamera::has_depth_of_field),
        "error": state.file_error.as_ref().or(state.render_error.as_ref()),
        "warnings": state.warnings,
    }))
}

fn png(session: &ViewerSession, request: &HttpRequest) -> RouteResult {
    let image = viewed_image(session)?;
    let (picture, look) = (image.picture(), image.picture().look());
    let operators = [&[("look", look.operator)], ToneMapOperator::NAMED].concat();
    let operator = query_parameter(request, "operator", |text| named(text, &operators))?;
    let mut settings = look.with_operator(operator.unwrap_or(look.operator));
    settings.gain *= query_parameter(request, "exposure", number)?.unwrap_or(0.0).clamp(-60.0, 60.0).exp2();
    let layer = request.query.get("layer").map_or(Picture::MAIN_LAYER, String::as_str);
    let layer =
        if layer == Picture::MAIN_LAYER && picture.finished_layer() == "composite" { "composite" } else { layer };
    let shown = picture.tone_map(layer, &settings).map_err(HttpResponse::bad_request)?;
    Ok(HttpResponse::ok("image/png", shown.to_png()))
}

fn exr(session: &ViewerSession) -> RouteResult {
    let bytes = match &*viewed_image(session)? {
        ViewedImage::File(_) => return Err(HttpResponse::error("404 Not Found", "the picture is a file already")),
        ViewedImage::Film(film) => tempfile::tempdir().and_then(|folder| {
            let path = folder.path().join("picture.exr");
            brewster::write_exr(film, &path).map_err(std::io::Error::other).and_then(|()| std::fs::read(path))
        }),
    };
    Ok(HttpResponse::ok("image/x-exr", bytes.map_err(|cause| HttpResponse::error("500 Internal Server Error", cause))?))
}

/// Answers with the values at a pixel. The position is given in fractions of the image, because the image's size
/// changes as a render starts.
fn pixel(session: &ViewerSession, request: &HttpRequest) -> RouteResult {
    let place = query_parameter(request, "at", numbers::<2>)?
        .filter(|place| place.iter().all(|part| (0.0..=1.0).contains(part)));
    let ([across, down], image) =
        (place.ok_or_else(|| HttpResponse::bad_request("give `at` two numbers from 0 to 1"))?, viewed_image(session)?);
    let (width, height) = image.picture().size();
    let [x, y] = [(across, width), (down, height)].map(|(part, count)| ((part * count as f64) as usize).min(count - 1));
    let probe = image.picture().probe(Some(Region::pixel(x, y))).map_err(HttpResponse::bad_request)?;
    let layer = request.query.get("layer").filter(|layer| *layer != Picture::MAIN_LAYER);
    let layer = layer.map(|layer| image.picture().layer(layer)).transpose().map_err(HttpResponse::bad_request)?;
    let layer = layer.map(|layer| match layer.luminance(x, y) {
        Some(luminance) => format!("{} cd/m²", four_digits(luminance)),
        None => layer.pixel(x, y).iter().map(|&value| four_digits(value.into())).collect::<Vec<_>>().join(", "),
    });
    Ok(as_json(&json!({
        "pixel": [x, y], "luminance": probe.xyz[1], "chromaticity": probe.xy(), "spectrum": probe.spectrum, "layer": layer,
    })))
}

fn camera(session: &ViewerSession, request: &HttpRequest) -> RouteResult {
    let moves = [
        request.query.contains_key("reset").then_some(CameraMove::Reset),
        query_parameter(request, "orbit", numbers)?.map(CameraMove::Orbit),
        query_parameter(request, "pan", numbers)?.map(CameraMove::Pan),
        query_parameter(request, "zoom", positive)?.map(CameraMove::Zoom),
        query_parameter(request, "depth_of_field", |text| named(text, &[("true", true), ("false", false)]))?
            .map(CameraMove::DepthOfField),
    ];
    {
        let mut state = session.state();
        let camera = state.camera.as_mut().ok_or_else(|| HttpResponse::bad_request("there is no camera to move"))?;
        let moved = moves.into_iter().flatten().try_fold(camera.clone(), |camera, change| camera.moved(change));
        *camera = moved.map_err(HttpResponse::bad_request)?;
        session.restart(&mut state);
    }
    Ok(state(session))
}

pub fn route(session: &ViewerSession, request: &HttpRequest) -> RouteResult {
    match (request.method.as_str(), request.path.as_str()) {
        ("GET", "/") => Ok(HttpResponse::ok("text/html; charset=utf-8", include_bytes!("page.html"))),
        ("GET", "/page.js") => Ok(HttpResponse::ok("text/javascript; charset=utf-8", include_bytes!("page.js"))),
        ("GET", "/page.css") => Ok(HttpResponse::ok("text/css; charset=utf-8", include_bytes!("page.css"))),
        ("GET", "/state") => Ok(state(session)),
        ("GET", "/picture.png") => png(session, request),
        ("GET", "/picture.exr") => exr(session),
        ("GET", "/pixel") => pixel(session, request),
        ("POST", "/camera") => camera(session, request),
        _ => Err(HttpResponse::error("404 Not Found", "there is no such route")),
    }
}
