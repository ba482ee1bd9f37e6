// Reads the data files that opcoverage/site/browser_data.py writes.

/** The state of an operator, given by its index, on a backend at the position of a release. */
export function stateAt(data, operator, { backend, position }) {
  const timeline = data.timelines[backend.id][operator];
  let at = timeline.length - 2;
  while (timeline[at] > position) at -= 2;
  return data.states[timeline[at + 1]];
}

export const projectOf = (data, backend) => data.projects.find(({ id }) => id === backend.project);

export function columnOf(data, backend, position) {
  const release = projectOf(data, backend).releases[position];
  return { backend, position, release, isShipped: backend.shipped.includes(position) };
}
