// How much of the table there is to show. An extent is [left, right, near, far], in the table's units.

const MARGIN = 0.4;

export function extentOf(things, lines = []) {
  const points = lines.flatMap((line) => line.points);
  const xs = points.flatMap(([x]) => [x - MARGIN, x + MARGIN]), zs = points.flatMap(([, z]) => [z - MARGIN, z + MARGIN]);
  for (const { position: [x, , z], size: [width, , length], rotation } of things) {
    const turn = (rotation[1] * Math.PI) / 180;
    const across = Math.abs(Math.cos(turn)) / 2, along = Math.abs(Math.sin(turn)) / 2;
    for (const side of [-1, 1]) {
      xs.push(x + side * (width * across + length * along + MARGIN));
      zs.push(z + side * (width * along + length * across + MARGIN));
    }
  }
  return xs.length ? [Math.min(...xs), Math.max(...xs), Math.min(...zs), Math.max(...zs)] : [-10, 10, -10, 10];
}

export const union = (first, second) => first.map((edge, side) => (side % 2 ? Math.max : Math.min)(edge, second[side]));

export const holds = (outer, inner) => union(outer, inner).every((edge, side) => Math.abs(edge - outer[side]) <= MARGIN);
