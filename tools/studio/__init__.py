"""Models as code, and their rendering into sprite sheets. See docs/art.md."""
