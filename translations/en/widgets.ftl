widget-close = Close
widget-cancel = Cancel
# The buttons of a number field called $name.
widget-less = Less: { $name }
widget-more = More: { $name }
