# A model-written list of real names.
title: Hebrew men's names in Latin letters
examples: [Aharon, Akiva, Alon, Amir, Amos, Ariel, Aryeh, Asaf, Asher, Avi, Avner, Avraham, Barak,
  Baruch, Binyamin, Boaz, Chaim, Dan, Daniel, David, Doron, Dov, Dror, Efraim, Ehud, Eitan, Elad,
  Eli, Eliezer, Eliyahu, Erez, Eyal, Ezra, Gad, Gideon, Gilad, Hillel, Idan, Ido, Ilan, Itai,
  Itamar, Lior, Matan, Meir, Menachem, Mordechai, Moshe, Nadav, Natan, Nir, Noam, Oded, Ofer, Omer,
  Omri, Oren, Reuven, Ronen, Shai, Shaul, Shimon, Shlomo, Shmuel, Tomer, Tzvi, Uri, Uzi, Yaakov,
  Yair, Yaniv, Yaron, Yehuda, Yitzhak, Yoav, Yonatan, Yosef, Yuval, Zev]
