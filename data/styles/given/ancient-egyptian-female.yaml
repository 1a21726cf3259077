# A model-written list of real names.
title: Ancient Egyptian women's names
examples: [Ahhotep, Ahmose, Amenirdis, Ankhesenamun, Ankhesenpepi, Ashayet, Baketamun, Baketwerel,
  Bintanath, Hatnefer, Hatshepsut, Henhenet, Henut, Henutmehyt, Henutsen, Henuttawy, Hetepheres,
  Iaret, Inhapy, Iset, Isetnofret, Itet, Kawit, Kemsit, Khenemet, Khentkaus, Kiya, Maatkare,
  Meketaten, Menhet, Meresankh, Merit, Meritamun, Meritaten, Meritites, Merneith, Mutemwia,
  Mutnedjmet, Mutnofret, Nebet, Nebettawy, Nedjemet, Neferet, Neferhetepes, Nefertari, Nefertiti,
  Neferu, Neferure, Neithhotep, Nofret, Nubkhas, Sadeh, Satiah, Senet, Senseneb, Sitamun, Sithathor,
  Sitre, Tabiry, Takhat, Tamit, Taweret, Tentamun, Tetisheri, Tia, Tiye, Tuya]
