# A model-written list of real names.
title: Pakistani men's names
examples: [Abdullah, Adeel, Adnan, Ahmed, Ahsan, Akram, Ali, Amjad, Arif, Arsalan, Asad, Asif, Atif,
  Azhar, Babar, Bilal, Danish, Faisal, Farhan, Farooq, Fawad, Hamza, Haris, Hassan, Imran, Irfan,
  Javed, Junaid, Kamran, Kashif, Khalid, Mansoor, Mohsin, Moin, Nadeem, Nasir, Naveed, Noman, Owais,
  Qasim, Rashid, Rizwan, Saad, Sajid, Salman, Saqib, Sarfraz, Shahid, Shahzad, Shoaib, Sohail,
  Tahir, Tariq, Umar, Usman, Waqar, Waseem, Yasir, Zafar, Zeeshan]
