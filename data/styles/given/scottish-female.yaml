# Model-written. The base invents better from these typical names than from the whole list.
title: Scottish women's names
examples: [Eilidh, Mhairi, Morag, Catriona, Ailsa, Iona, Ishbel, Seonag, Marsaili, Beathag, Oighrig,
  Ceitidh, Sìleas, Morven, Rhona, Shona, Elspeth, Kirsteen, Fenella, Annag, Peigi, Mairead, Seonaid,
  Curstaidh, Dolina, Murdina, Eubha, Raonaid, Sorcha, Ealasaid, Barabal, Ciorstaidh, Dìorbhail,
  Eimhir, Flòraidh, Giorsal, Iseabail, Liùsaidh, Mòr, Sìne, Ùna]
