# Model-written.
title: Space stations
keywords: [station, space, outpost, colony, base, orbital, starport, habitat]
templates:
  "{words/star} {post}": 4
  "{words/space,words/virtue} {post}": 4
  "{pioneer}'s {hope}": 3
  "{words/star} {post} {mark}": 3
  "{port} {pioneer}": 2
  "{far} {words/space} {post}": 2
  "{pioneer} {post}": 2
parts:
  post: [Anchorage, Array, Base, Beacon, Depot, Dock, Gate, Habitat, Hub, Orbital, Outpost,
    Platform, Relay, Ring, Shipyard, Spindle, Station, Terminal, Waypoint]
  pioneer: [Bessel, Brahe, Cannon, Cassini, Chandra, Copernicus, Curie, Dirac, Faraday, Fermi,
    Gagarin, Galileo, Goddard, Halley, Herschel, Hubble, Huygens, Hypatia, Kepler, Korolev,
    Lagrange, Laplace, Leavitt, Lovelace, Maxwell, Meitner, Messier, Noether, Oberth, Oort, Planck,
    Ptolemy, Raman, Rubin, Tycho]
  hope: [Anchor, Crossing, Drift, Eye, Folly, Gamble, Halo, Hope, Landing, Lantern, Reach, Refuge,
    Rest, Watch, Wheel]
  mark: [Alpha, Beta, Gamma, Delta, Sigma, Omega, Prime, One, Two, Three, Four, Five, Six, Seven,
    Twelve]
  port: [Port, Fort, New, High, Camp, Point]
  far: [Far, Deep, High, Outer, Last, Cold, Old, New]
