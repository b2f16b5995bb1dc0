### Widgets.
