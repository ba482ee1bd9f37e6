"""One module or package for each project. Each lists its scrapers in `SCRAPERS`."""
