# A model-written list of real names.
title: Persian men's names in Latin letters
examples: [Abbas, Afshin, Ali, Alireza, Amir, Arash, Ardeshir, Arman, Ashkan, Babak, Bahman, Bahram,
  Behnam, Behrouz, Behzad, Bijan, Dariush, Davoud, Ebrahim, Ehsan, Esfandiar, Faramarz, Farhad,
  Fariborz, Farid, Farrokh, Farshad, Farzad, Fereydoun, Hamid, Hooman, Hormoz, Hossein, Houshang,
  Iraj, Jahangir, Jamshid, Javad, Kambiz, Kamran, Kaveh, Keyvan, Khosrow, Kian, Kourosh, Majid,
  Manouchehr, Masoud, Mehdi, Mehran, Mehrdad, Milad, Mohsen, Morteza, Nader, Navid, Nima, Omid,
  Parviz, Payam, Pedram, Peyman, Pouya, Ramin, Reza, Rostam, Saeed, Saman, Shahab, Shahin, Shahram,
  Siamak, Siavash, Sina, Sohrab, Vahid]
