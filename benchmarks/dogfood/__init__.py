"""A stretch of this repository's history, built by UWO and by direct agents. See docs/dogfood.md."""
