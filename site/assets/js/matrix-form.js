// The matrix's controls hold its whole state, and the address mirrors them.

import { byId } from "./page.js";

const CHOICES = ["category", "type", "status", "sort"];
const NO_BACKEND = "none";

const form = byId("controls");
const all = (selector) => [...form.querySelectorAll(selector)];
const backendBoxes = all("[name=backends]");
const releasePickers = all("[name=release]");
const boxesOf = (projectBox) => [...projectBox.closest("fieldset").querySelectorAll("[name=backends]")];
const offers = (select, value) => [...select.options].some((option) => option.value === value);

export function readForm() {
  return {
    filter: form.elements.filter.value,
    ...Object.fromEntries(CHOICES.map((name) => [name, form.elements[name].value])),
    differences: form.elements.differences.checked,
    backends: backendBoxes.filter((box) => box.checked).map((box) => box.value),
    releases: releasePickers.map((select) => select.value).filter(Boolean),
  };
}

export function asParameters({ differences, backends, releases, ...texts }) {
  return {
    ...texts,
    backends: backends.length < backendBoxes.length && (backends.join() || NO_BACKEND),
    release: releases.join(),
    differences: differences && "1",
  };
}

/** Set the controls from an address. Returns what it names that does not exist. */
export function fillForm(parameters) {
  const listed = (name) => parameters.getAll(name).flatMap((value) => value.split(",")).filter(Boolean);
  const unknown = [];
  const choose = (name, selects, value) => {
    const select = selects.find((each) => offers(each, value));
    if (select) select.value = value;
    else unknown.push(`${name} “${value}”`);
  };
  form.elements.filter.value = parameters.get("filter") ?? "";
  form.elements.differences.checked = parameters.get("differences") === "1";
  for (const name of CHOICES) choose(name, [form.elements[name]], parameters.get(name) ?? "");
  for (const release of listed("release")) choose("release", releasePickers, release);
  const backends = listed("backends");
  if (backends.length) chooseBackends((id) => backends.includes(id));
  const known = [NO_BACKEND, ...backendBoxes.map((box) => box.value)];
  return [...unknown, ...backends.filter((id) => !known.includes(id)).map((id) => `backend “${id}”`)];
}

function chooseBackends(isChosen) {
  for (const box of backendBoxes) box.checked = isChosen(box.value);
  markProjects();
}

function markProjects() {
  for (const project of all("[data-project]")) {
    project.checked = boxesOf(project).every((box) => box.checked);
    project.indeterminate = !project.checked && boxesOf(project).some((box) => box.checked);
  }
}

export function watchForm(onChange) {
  const [picker, chip] = [byId("picker"), byId("chip")];
  const changed = (source) => {
    if (chip && picker.contains(source) && source.name !== "release") chip.value = "";
    markProjects();
    onChange();
  };
  form.addEventListener("input", ({ target }) => {
    if (target.dataset.project) for (const box of boxesOf(target)) box.checked = target.checked;
    if (target === chip) chooseBackends((id) => !chip.value || chip.value.split("+").includes(id));
    changed(target);
  });
  form.addEventListener("submit", (event) => event.preventDefault());
  // The event comes before the controls are reset.
  form.addEventListener("reset", () => setTimeout(changed, 0, form));
  for (const [id, isChosen] of [["all-backends", true], ["no-backends", false]]) {
    byId(id).addEventListener("click", ({ target }) => {
      chooseBackends(() => isChosen);
      changed(target);
    });
  }
  const close = () => {
    picker.open = false;
    picker.firstElementChild.focus();
  };
  byId("close-picker").addEventListener("click", close);
  picker.addEventListener("keydown", ({ key }) => key === "Escape" && close());
  for (const kind of ["click", "focusin"]) {
    document.addEventListener(kind, ({ target }) => (picker.open &&= picker.contains(target)));
  }
}
