# The first names of US babies in 2022. For a list of your own, a file here need hold only `path`.
path: data/us_names_2022.csv  # This one is found from any folder.
