// Colour blindness at full severity, by the matrices of Machado, Oliveira and Fernandes (2009), in linear RGB.

const SVG = "http://www.w3.org/2000/svg";

export const VISIONS = {
  protan: {
    label: "Protan (no red)",
    rows: [[0.152286, 1.052583, -0.204868], [0.114503, 0.786281, 0.099216], [-0.003882, -0.048116, 1.051998]],
  },
  deutan: {
    label: "Deutan (no green)",
    rows: [[0.367322, 0.860646, -0.227968], [0.280085, 0.672501, 0.047413], [-0.01182, 0.04294, 0.968881]],
  },
  tritan: {
    label: "Tritan (no blue)",
    rows: [[1.255528, -0.076749, -0.178779], [-0.078411, 0.930809, 0.147602], [0.004733, 0.691367, 0.3039]],
  },
};

/** An invisible drawing that holds a filter called `vision-<name>` for each. */
export function visionFilters() {
  const drawing = document.createElementNS(SVG, "svg");
  drawing.classList.add("filters");
  for (const [name, { rows }] of Object.entries(VISIONS)) {
    const filter = drawing.appendChild(document.createElementNS(SVG, "filter"));
    filter.id = `vision-${name}`;
    const matrix = filter.appendChild(document.createElementNS(SVG, "feColorMatrix"));
    matrix.setAttribute("values", [...rows.flatMap((row) => [...row, 0, 0]), 0, 0, 0, 1, 0].join(" "));
  }
  return drawing;
}
