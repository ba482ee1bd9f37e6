// Mends to Material, on every page.

// Material searches on keyup, so it would miss a log line that is pasted with the mouse.
const search = document.querySelector(".md-search__input");
search.addEventListener("input", () => search.dispatchEvent(new Event("keyup")));

document.querySelector(".md-search").ariaLabel = "Search";
