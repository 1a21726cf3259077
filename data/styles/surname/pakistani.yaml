# A model-written list of real names.
title: Pakistani surnames
examples: [Abbasi, Afridi, Ahmed, Akhtar, Alvi, Ansari, Anwar, Arain, Aslam, Awan, Aziz, Baig,
  Bajwa, Baloch, Bhatti, Bukhari, Chaudhry, Cheema, Chishti, Dar, Durrani, Farooqi, Gill, Gillani,
  Gondal, Haider, Hashmi, Hussain, Iqbal, Jamali, Janjua, Javed, Kazmi, Khan, Khattak, Khokhar,
  Leghari, Lodhi, Mahmood, Malik, Mansoor, Memon, Mir, Mirza, Mughal, Naqvi, Niazi, Qazi, Qureshi,
  Raja, Rana, Rehman, Rizvi, Saeed, Shah, Sheikh, Siddiqui, Soomro, Syed, Tarar, Usmani, Warraich,
  Yousafzai, Zaidi]
