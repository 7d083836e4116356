"""The notebook host: an anywidget in front of a desk."""
