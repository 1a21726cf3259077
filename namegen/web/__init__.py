"""`namegen serve`: requests in, JSON out, and the page that sends them."""
