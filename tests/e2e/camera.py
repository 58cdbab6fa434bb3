"""A camera for a test's phone: `getUserMedia` gives a stream of whatever it is pointed at."""

import base64
import io
import json
from random import Random

import zxingcpp
from PIL import Image, ImageChops, ImageFilter, ImageOps

from tests.e2e.phone import Phone

FRAME = (1080, 1920)

_CAMERA = """(changes) => {
  const first = !window.camera;
  const camera = Object.assign((window.camera ??= { tracks: [], asked: [] }), changes);
  if (!first || !navigator.mediaDevices) return;
  const picture = (data) =>
    createImageBitmap(new Blob([Uint8Array.from(atob(data), (letter) => letter.charCodeAt(0))]));
  navigator.mediaDevices.getUserMedia = async (wanted) => {
    camera.asked.push(wanted);
    await camera.answer;
    if (camera.fault) throw new DOMException("", camera.fault);
    // Like a real one, it gives a small picture unless it is asked for more.
    const height = Math.min(1920, wanted.video.width?.ideal ?? 640);
    const size = { width: (height * 9) / 16, height };
    const canvas = Object.assign(document.createElement("canvas"), size);
    const stream = canvas.captureStream();
    camera.tracks.push(...stream.getTracks());
    let data, bitmap, frames = 0;
    const film = async () => {
      if (data !== camera.frame) bitmap = await picture((data = camera.frame));
      // No hand is still, so no two frames are the same.
      const shake = Math.sin(++frames * 2.4) / 50;
      const context = canvas.getContext("2d");
      context.setTransform(1 + shake, shake / 2, -shake / 2, 1 + shake, 0, 0);
      context.drawImage(bitmap, 0, 0, size.width, size.height);
      if (stream.active) setTimeout(film, 100);
    };
    await film();
    return stream;
  };
}"""


def point_camera_at(phone: Phone, sight: bytes | str | None) -> None:
    """Show the camera a picture such as a screenshot, a text as a QR code, or a bare table.

    This works before the app opens, after a reload, and while the camera is running.
    """
    data = io.BytesIO()
    _filmed(sight).save(data, "JPEG", quality=85)
    _set(phone, frame=base64.b64encode(data.getvalue()).decode(), fault=None)


def break_camera(phone: Phone, fault: str) -> None:
    """Make asking for the camera fail with the `DOMException` of this name."""
    _set(phone, fault=fault)


def wait_for_cameras(phone: Phone, running: int) -> None:
    live = "camera.tracks.filter((track) => track.readyState === 'live').length"
    phone.page.wait_for_function(f"() => {live} === {running}", timeout=10_000)


def _filmed(sight: bytes | str | None) -> Image.Image:
    """A hand-held frame: askew, leaning away, soft, grey and grainy."""
    frame = Image.new("L", FRAME, 70)
    if sight is not None:
        seen = _code(sight) if isinstance(sight, str) else Image.open(io.BytesIO(sight))
        seen = ImageOps.contain(seen.convert("L"), (FRAME[0] * 4 // 5, FRAME[1] * 4 // 5))
        frame.paste(seen, ((FRAME[0] - seen.width) // 2, (FRAME[1] - seen.height) // 2))
    smooth, leaning = Image.Resampling.BICUBIC, (1.06, 0.033, -32, 0, 1.12, -58, 0, 0.00006)
    frame = frame.transform(FRAME, Image.Transform.PERSPECTIVE, leaning, smooth, fillcolor=70)
    frame = frame.rotate(4, smooth, fillcolor=70).filter(ImageFilter.GaussianBlur(1))
    grain = Image.frombytes("L", FRAME, Random(0).randbytes(FRAME[0] * FRAME[1]))
    return ImageChops.add(frame.point(lambda v: 30 + v * 0.7), grain.point(lambda v: v // 10))


def _code(text: str) -> Image.Image:
    code = zxingcpp.create_barcode(text, zxingcpp.BarcodeFormat.QRCode, ec_level="L")
    return Image.fromarray(code.to_image(scale=8))


def _set(phone: Phone, **changes: str | None) -> None:
    script = f"({_CAMERA})({json.dumps(changes)})"
    phone.page.add_init_script(script)
    phone.page.evaluate(script)
