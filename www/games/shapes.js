// Shapes that both games draw.

/** Older steps are left to the outlines of departed pieces, so a frame's cost has a bound. */
export const TRAIL_STEPS = 100;

/**
 * @param {CanvasRenderingContext2D} context
 * @param {number} x
 * @param {number} y
 * @param {number} radius
 * @param {string | CanvasGradient} fill
 */
export function fillCircle(context, x, y, radius, fill) {
  context.beginPath();
  context.arc(x, y, radius, 0, 2 * Math.PI);
  context.fillStyle = fill;
  context.fill();
}

/**
 * @param {CanvasRenderingContext2D} context
 * @param {number} x
 * @param {number} y
 * @param {number} radius
 * @param {number} points
 * @param {string} fill
 */
export function fillStar(context, x, y, radius, points, fill) {
  context.beginPath();
  for (let corner = 0; corner < 2 * points; corner++) {
    const [angle, reach] = [(Math.PI * corner) / points, corner % 2 ? radius / 2 : radius];
    context.lineTo(x + reach * Math.sin(angle), y - reach * Math.cos(angle));
  }
  context.fillStyle = fill;
  context.fill();
}

/**
 * A cell's rounded square, whose top is at `top`.
 * @param {import("./game.js").Surface} surface
 * @param {number} top
 * @param {string} fill
 * @param {string} border Empty for the usual one.
 */
export function paintGround({ context, palette, pixel }, top, fill, border) {
  const width = border ? Math.max(0.04, 1.5 * pixel) : pixel;
  const inset = Math.max(0.025, pixel / 2) + width / 2;
  context.beginPath();
  context.roundRect(inset, top + inset, 1 - 2 * inset, 1 - 2 * inset, 0.13);
  context.fillStyle = fill;
  context.fill();
  context.strokeStyle = border || (pixel < 0.05 ? palette.tileEdge : fill);
  context.lineWidth = width;
  context.stroke();
}
