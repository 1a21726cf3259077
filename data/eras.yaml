# The years of birth that the search takes these words for. Model-written.
victorian: 1840-1900
edwardian: 1900-1910
greatest generation: 1901-1927
silent generation: 1928-1945
boomer: 1946-1964
baby boomer: 1946-1964
gen x: 1965-1980
generation x: 1965-1980
millennial: 1981-1996
gen z: 1997-2012
zoomer: 1997-2012
twenties: 1920s
thirties: 1930s
forties: 1940s
fifties: 1950s
sixties: 1960s
seventies: 1970s
eighties: 1980s
nineties: 1990s
