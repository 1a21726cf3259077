# Model-written. The base invents better from these typical names than from the whole list.
title: Irish surnames
examples: [Brennan, Donnelly, Flanagan, Gallagher, Connolly, Hennessy, Kinsella, Mulligan, Sheridan,
  Cassidy, Delaney, Moriarty, Finnegan, Corcoran, Geraghty, Kavanagh, Maguire, McGovern, McKenna,
  McNamara, O'Rourke, O'Donnell, O'Mahony, O'Leary, Rafferty, Tierney, Hanlon, Sheehan, Whelan,
  Molloy, Brannigan, Callaghan, Devaney, Fogarty, Halloran, Keegan, Lenihan, McAteer, O'Hagan,
  Quinlan, Scully]
