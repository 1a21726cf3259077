# A model-written list of real names.
title: Scottish surnames
examples: [Abernethy, Anderson, Armstrong, Baird, Boyd, Brodie, Bruce, Buchanan, Cameron, Campbell,
  Chisholm, Colquhoun, Craig, Crawford, Cunningham, Dalgleish, Davidson, Douglas, Drummond, Dunbar,
  Duncan, Erskine, Farquharson, Ferguson, Findlay, Forbes, Fraser, Galbraith, Gillespie, Gordon,
  Graham, Grant, Gunn, Guthrie, Hamilton, Henderson, Innes, Irvine, Kerr, Kinnear, Lamont, Lennox,
  Lindsay, Lockhart, MacAulay, MacDonald, MacDougall, MacFarlane, MacGregor, MacInnes, MacIntyre,
  MacKay, MacKenzie, MacKinnon, MacLean, MacLeod, MacMillan, MacNeil, MacPherson, MacRae, Maxwell,
  Menzies, Moffat, Morrison, Muir, Munro, Murray, Ogilvie, Ramsay, Reid, Robertson, Ross, Sinclair,
  Stewart, Strachan, Sutherland, Urquhart, Wallace]
