widget-close = Close
widget-rolling = The die is rolling
widget-cancel = Cancel
# The buttons of a number field called $name.
widget-less = Less: { $name }
widget-more = More: { $name }
