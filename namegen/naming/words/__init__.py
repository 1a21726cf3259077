"""What English words mean: subjects, word vectors and the words for groups of people."""
