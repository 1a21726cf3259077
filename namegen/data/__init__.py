"""Names as a model takes them: spelling, vocabulary, split, prefix trees and batches."""
