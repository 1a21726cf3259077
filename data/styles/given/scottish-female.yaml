# A model-written list of real names.
title: Scottish women's names
examples: [Aileen, Ailsa, Ainslie, Alison, Annag, Beathag, Bonnie, Catriona, Ceitidh, Davina, Effie,
  Eilidh, Elspeth, Erin, Euphemia, Fenella, Fiona, Flora, Greer, Heather, Iona, Ishbel, Isla,
  Isobel, Jean, Jessie, Kenna, Kirsteen, Kirsty, Lesley, Lorna, Mairead, Mairi, Maisie, Malvina,
  Marsaili, Mhairi, Moira, Morag, Morna, Morven, Muriel, Murron, Nessa, Oighrig, Peigi, Rhona,
  Senga, Seonag, Sheena, Sheila, Shona, Sileas, Skye, Sorcha, Una, Vaila]
