"""The library: questions in, typed results out, and no printing."""
