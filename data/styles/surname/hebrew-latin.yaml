# A model-written list of real names.
title: Hebrew surnames in Latin letters
examples: [Abutbul, Adler, Agam, Almog, Aloni, Amar, Amsalem, Arad, Ashkenazi, Aviv, Avraham,
  Azoulay, Bar-On, Barak, Ben-Ami, Ben-David, Ben-Haim, Biton, Carmel, Carmi, Cohen, Dagan, Dahan,
  Dayan, Doron, Edri, Elbaz, Eshel, Friedman, Gabay, Gal, Gilboa, Golan, Goren, Hadad, Halevi,
  Harel, Hazan, Kaplan, Katz, Keidar, Lahav, Lavi, Levi, Levin, Magen, Malka, Maor, Meir, Mizrahi,
  Mor, Nagar, Navon, Ohana, Ohayon, Oren, Paz, Peled, Peretz, Raz, Regev, Ronen, Rosen, Sasson,
  Segal, Shachar, Shalev, Shalom, Shamir, Shapira, Sharabi, Tal, Tzur, Vaknin, Yadin, Yosef, Zohar]
