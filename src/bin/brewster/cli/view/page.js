// The page of `brewster view`. Whatever comes from the user's files is set as text, never as markup.

const POLL_MS = 100;
/** The angle that a drag across the image's height orbits by. */
const DRAG_DEGREES = 120;
const ARROWS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, 1], ArrowDown: [0, -1] };
const ZOOMS = { "+": 1.15, "=": 1.15, "-": 1 / 1.15, _: 1 / 1.15 };

const element = (id) => document.getElementById(id);
const picture = element("picture");

/** The URLs of the image and of the pixel reading that are on show. */
const shown = { picture: null, reading: null };
/** Where the user has clicked, in fractions of the image. */
let place = null;
/** The moves that are not yet sent. */
let pending = null;
let hasCamera = false;
let wake = () => {};

/** Sets an element's text. Equal text is left alone, so that a selection in it stays. */
function setText(id, text) {
  if (element(id).textContent !== (text ?? "")) element(id).textContent = text;
  element(id).hidden = !text;
}

async function ask(address, method = "GET") {
  const response = await fetch(address, { method });
  if (!response.ok) throw new RangeError(await response.text());
  return response;
}

function showState(state) {
  document.title = `${state.name} · Brewster`;
  setText("name", state.name);
  const samples = state.samples && `${state.samples} sample${state.samples > 1 ? "s" : ""}${state.done ? ", done" : ""}`;
  const status = [state.size?.join("×"), samples, state.error && state.size && "the last good picture"];
  setText("status", status.filter(Boolean).join(" · ") || (state.error ? "No picture yet" : "Loading…"));
  setText("error", state.error);
  setText("warnings", state.warnings.join("\n\n"));
  setText("camera", state.camera);

  hasCamera = state.camera !== null;
  element("rig").hidden = element("save-exr").hidden = !hasCamera;
  element("blur").disabled = state.depth_of_field === null;
  if (!pending) element("blur").checked = state.depth_of_field === true;
  const stem = state.name.replace(/\.[^.]*$/, "");
  element("save-png").download = `${stem}.png`;
  element("save-exr").download = `${stem}.exr`;

  const list = element("layer");
  if ([...list.options].map((option) => option.value).join("\n") !== state.layers.join("\n")) {
    const chosen = list.value;
    list.replaceChildren(...state.layers.map((name) => new Option(name, name, false, name === chosen)));
  }
}

async function showPicture(state) {
  const choices = ["layer", "operator", "exposure"].map((id) => [id, element(id).value || "0"]);
  const address = `/picture.png?${new URLSearchParams([...choices, ["version", state.version]])}`;
  if (address === shown.picture) return;
  const earlier = picture.src;
  picture.src = element("save-png").href = URL.createObjectURL(await (await ask(address)).blob());
  await picture.decode();
  URL.revokeObjectURL(earlier);
  element("frame").style.setProperty("--aspect", picture.naturalWidth / picture.naturalHeight);
  picture.dataset.address = shown.picture = address;
}

/** A rough CSS colour for a wavelength, which is not colorimetric. */
function hue(nm) {
  return nm < 380 || nm > 750 ? "#777" : `hsl(${Math.max(0, Math.min(275, 1.35 * (625 - nm)))} 70% 55%)`;
}

function plot(spectrum) {
  const canvas = element("spectrum");
  canvas.hidden = spectrum.length === 0;
  if (canvas.hidden) return;
  const pen = canvas.getContext("2d");
  const [margin, top, bottom] = [16, 48, canvas.height - 44];
  const peak = Math.max(...spectrum.map((band) => band[1]));
  const step = (canvas.width - 2 * margin) / spectrum.length;
  pen.clearRect(0, 0, canvas.width, canvas.height);
  spectrum.forEach(([nm, radiance], index) => {
    pen.fillStyle = hue(nm);
    pen.fillRect(margin + index * step, bottom, step > 4 ? step - 2 : step, ((top - bottom) * radiance) / (peak || 1));
  });
  Object.assign(pen, { fillStyle: "#ccc", font: "22px system-ui, sans-serif", textAlign: "left" });
  pen.fillText(`Peak ${peak.toPrecision(3)} W/m²/sr/nm`, margin, 32);
  for (const [part, textAlign] of [[0, "left"], [0.5, "center"], [1, "right"]]) {
    const index = Math.round(part * (spectrum.length - 1));
    pen.textAlign = textAlign;
    pen.fillText(`${Math.round(spectrum[index][0])} nm`, margin + (index + part) * step, canvas.height - 14);
  }
}

async function showReading(state) {
  const chosen = element("layer").value;
  const address = `/pixel?${new URLSearchParams({ at: place, layer: chosen, version: state.version })}`;
  if (!place || address === shown.reading) return;
  const { pixel, luminance, chromaticity, spectrum, layer } = await (await ask(address)).json();
  const lines = [
    layer && `In ${chosen}: ${layer}\nIn the whole picture, at`,
    `${pixel.join(", ")}: ${luminance === null ? "not finite" : `${Number(luminance.toPrecision(4))} cd/m²`}`,
    chromaticity && `x ${chromaticity[0].toFixed(4)}, y ${chromaticity[1].toFixed(4)}`,
    spectrum.length === 0 && "The file has no spectrum: render it with --spectral.",
  ];
  setText("reading", lines.filter(Boolean).join("\n"));
  plot(spectrum);
  shown.reading = address;
}

/** Moves add up until the next request, so that a fast hand makes no queue. */
function move(change) {
  if (!hasCamera) return;
  pending = "reset" in change ? {} : (pending ?? {});
  for (const [name, value] of Object.entries(change)) {
    const earlier = pending[name];
    if (Array.isArray(earlier)) pending[name] = earlier.map((part, axis) => part + value[axis]);
    else pending[name] = name === "zoom" ? (earlier ?? 1) * value : value;
  }
  wake();
}

picture.addEventListener("contextmenu", (event) => hasCamera && event.preventDefault());
picture.addEventListener("pointerdown", (start) => {
  const box = picture.getBoundingClientRect();
  let last = start;
  picture.setPointerCapture(start.pointerId);
  picture.onpointermove = (event) => {
    const [dx, dy] = [event.clientX - last.clientX, event.clientY - last.clientY];
    if (last === start && Math.hypot(dx, dy) < 4) return;
    last = event;
    const heights = [-dx / box.height, dy / box.height];
    move(start.shiftKey || start.button !== 0 ? { pan: heights } : { orbit: heights.map((part) => part * DRAG_DEGREES) });
  };
  picture.onpointerup = picture.onpointercancel = () => {
    picture.onpointermove = picture.onpointerup = picture.onpointercancel = null;
    if (last !== start || start.button !== 0) return;
    place = [(start.clientX - box.left) / box.width, (start.clientY - box.top) / box.height];
    place = place.map((part) => Math.max(0, Math.min(1, part)));
    Object.assign(element("marker").style, { left: `${100 * place[0]}%`, top: `${100 * place[1]}%` });
    element("marker").hidden = false;
    wake();
  };
});
element("stage").addEventListener("wheel", (event) => {
  if (event.ctrlKey) return;
  event.preventDefault();
  move({ zoom: 1.15 ** Math.max(-1, Math.min(1, -event.deltaY / 100)) });
}, { passive: false });
document.addEventListener("keydown", (event) => {
  if (event.target.matches("select, input[type=number]") || event.ctrlKey || event.metaKey || event.altKey) return;
  const arrow = ARROWS[event.key];
  if (arrow) move(event.shiftKey ? { pan: arrow.map((part) => 0.05 * part) } : { orbit: arrow.map((part) => 5 * part) });
  else if (ZOOMS[event.key]) move({ zoom: ZOOMS[event.key] });
  else if (event.key === "Home") move({ reset: "" });
  else return;
  event.preventDefault();
});
element("reset").addEventListener("click", () => move({ reset: "" }));
element("blur").addEventListener("change", (event) => move({ depth_of_field: event.target.checked }));
element("copy").addEventListener("click", () => {
  // The text is selected so that it can be copied by hand if the browser refuses access to the clipboard.
  getSelection().selectAllChildren(element("camera"));
  navigator.clipboard.writeText(element("camera").textContent).catch(() => {});
});
document.addEventListener("input", () => wake());

for (;;) {
  const moves = pending;
  pending = null;
  try {
    const state = await (await (moves ? ask(`/camera?${new URLSearchParams(moves)}`, "POST") : ask("/state"))).json();
    showState(state);
    if (state.size) await Promise.all([showPicture(state), showReading(state)]);
  } catch (error) {
    setText("status", error instanceof RangeError ? error.message : "Brewster has stopped. This is its last picture.");
    await new Promise((resolve) => setTimeout(resolve, 10 * POLL_MS));
  }
  if (!pending) await new Promise((resolve) => setTimeout((wake = resolve), POLL_MS));
}
