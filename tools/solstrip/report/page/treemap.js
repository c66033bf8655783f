// Divides a box among nodes, largest first, by their `bytes`. A row takes nodes while that makes its tiles squarer
// (Bruls, Huizing and van Wijk's squarified treemap).
function squarify(nodes, { x, y, width, height }) {
  const scale = (width * height) / nodes.reduce((sum, node) => sum + node.bytes, 0);
  const areas = nodes.map((node) => node.bytes * scale);
  const tiles = [];
  for (let first = 0; first < nodes.length;) {
    const upright = width >= height;
    const side = upright ? height : width;
    const worst = (last, sum) => Math.max((side ** 2 * areas[first]) / sum ** 2, sum ** 2 / (side ** 2 * areas[last]));
    let last = first;
    let sum = areas[first];
    while (last + 1 < nodes.length && worst(last + 1, sum + areas[last + 1]) <= worst(last, sum)) sum += areas[++last];

    const thickness = sum / side;
    for (let along = 0; first <= last; ++first) {
      const length = areas[first] / thickness;
      tiles.push([nodes[first], upright
        ? { x, y: y + along, width: thickness, height: length }
        : { x: x + along, y, width: length, height: thickness }]);
      along += length;
    }
    if (upright) [x, width] = [x + thickness, width - thickness];
    else [y, height] = [y + thickness, height - thickness];
  }
  return tiles;
}
