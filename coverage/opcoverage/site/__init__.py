"""The static site. `generate` turns a database into pages and files; MkDocs wraps them in its theme."""
