"""One module for each kind of page. Their templates are in site/templates/."""
