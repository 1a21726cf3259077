# A model-written list of real names.
title: Old English surnames
examples: [Atheling, Bata, Bigga, Blaca, Brun, Ceolwalding, Cerdicing, Cild, Cniht, Cuthing,
  Cynricing, Deor, Eadwulfing, Ealda, Ecgberhting, Finn, Fot, Freond, Geonga, Goda, Greata, Hafoc,
  Hwita, Langa, Leofa, Lytla, Mucel, Munuc, Offing, Osmoding, Pending, Pening, Preost, Reada,
  Scirman, Scot, Smith, Snell, Spearhafoc, Stan, Steorra, Streona, Swearta, Tata, Wada, Wilda,
  Wodening, Wulfing, Ælfing, Æscing]
