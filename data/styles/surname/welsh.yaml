# A model-written list of real names.
title: Welsh surnames
examples: [Anwyl, Baugh, Bebb, Beddoe, Bellis, Bevan, Beynon, Bithell, Blayney, Bowen, Breese,
  Cadwallader, Craddock, Davies, Edwards, Ellis, Evans, Eynon, Floyd, Gethin, Gittins, Gough,
  Griffiths, Gwilliam, Gwynne, Harries, Havard, Hopkins, Howells, Hughes, Humphreys, James, Jenkins,
  Jones, Kyffin, Lewis, Llewellyn, Lloyd, Maddox, Mathias, Meredith, Meyrick, Morgan, Morris,
  Mostyn, Nanney, Owen, Parry, Penry, Phillips, Powell, Price, Pritchard, Probert, Prosser,
  Protheroe, Pugh, Rees, Richards, Roberts, Rowlands, Thomas, Trevor, Tudor, Vaughan, Watkins,
  Williams, Wynne, Yorath]
