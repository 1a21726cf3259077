# The book's plain SGD. The defaults of optimizer.* are its settings.
name: sgd
