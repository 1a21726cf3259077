# Post-norm blocks with no attention output projection. The defaults of model.* are its sizes.
name: book
