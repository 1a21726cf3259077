# A model-written list of real names.
title: Ancient Roman women's surnames
examples: [Aelia, Aemilia, Annia, Antonia, Appuleia, Aquilia, Atilia, Aurelia, Caecilia, Caelia,
  Calpurnia, Cassia, Claudia, Clodia, Cornelia, Curtia, Decia, Domitia, Fabia, Fabricia, Flavia,
  Fulvia, Furia, Gellia, Horatia, Hortensia, Julia, Junia, Licinia, Livia, Lucilia, Lucretia,
  Manlia, Marcia, Maria, Minucia, Mucia, Naevia, Octavia, Papiria, Petronia, Plautia, Pompeia,
  Pomponia, Porcia, Postumia, Quinctia, Rutilia, Sempronia, Sergia, Servilia, Sestia, Sulpicia,
  Terentia, Tullia, Valeria, Vergilia, Vibia, Vitellia]
