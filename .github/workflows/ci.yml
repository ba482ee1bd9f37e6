name: CI

on:
  push:
    branches: [main]
  pull_request:

permissions:
  contents: read

jobs:
  check:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-python@v5
        with:
          python-version: "3.11"
      - run: pip install uv && uv sync
      - run: uv run ruff check && uv run ruff format --check
      - run: uv run mypy
      - run: uv run lint-imports
      - run: uv run coverage lint
      - run: uv run pytest
