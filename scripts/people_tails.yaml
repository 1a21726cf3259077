# Model-written. These stand behind the ranked names in place of the corpus's lists.
given/hebrew-female: אביגיל אורלי איילת אילנה אסנת אסתר אפרת ברכה גילה גלית דבורה דליה דנה הדס הילה
  ורד זהבה חגית חיה חנה טליה יהודית יעל כרמית לאה ליאת לימור מאיה מיטל מיכל מירב מרים נועה נורית
  נעמה נעמי סיגל עדינה ענת צביה קרן רבקה רונית רות רחל שושנה שירה שרה תהילה תמר
given/hebrew-male: אברהם אהרן אורי איתי איתמר איתן אלון אליהו אלעד אמנון אסף אפרים אריה בועז בנימין
  ברוך גדעון גלעד דוד דן חיים יאיר יגאל יהודה יואב יונתן יוסף יעקב יצחק ישראל מאיר מיכאל מנחם מרדכי
  משה נדב נתן עודד עמוס עמרי ערן צבי ראובן רון רפאל שאול שלמה שמואל שמעון תומר
given/swahili-female: Aisha Amina Asha Aziza Bahati Faraja Farida Fatuma Furaha Habiba Halima Hamida
  Hasina Imani Jamila Khadija Latifa Mariamu Maua Mwajuma Mwanaidi Mwanaisha Nasra Neema Nuru Pendo
  Rehema Riziki Rukia Saida Salama Shani Sikudhani Subira Tatu Tumaini Upendo Zainabu Zawadi Zuhura
  Zuwena
given/swahili-male: Abdalla Abedi Ali Amani Athumani Bakari Baraka Daudi Faraji Hamadi Hamisi Haruni
  Hassani Idi Issa Jabari Juma Jumanne Kassimu Khalfani Kombo Mbwana Mosi Musa Mwinyi Nassoro Omari
  Rajabu Ramadhani Rashidi Saidi Salimu Sefu Selemani Shabani Shomari Sudi Yahaya Yusufu Zuberi
given/nigerian-male: Abubakar Adamu Adebayo Adewale Aliyu Ayodele Azubuike Babatunde Bello Chibuzo
  Chidi Chijioke Chinedu Chukwuemeka Daniel Danjuma David Ebuka Efe Emeka Emmanuel Femi Garba Godwin
  Ibrahim Ifeanyi Ikenna Joseph Kayode Kelechi Musa Nnamdi Obinna Olumide Osagie Samuel Sani Segun
  Sunday Tunde Uche Usman Yakubu Yusuf
surname/nigerian: Abiola Abubakar Adebayo Adegoke Adeleke Adeniyi Adesina Adeyemi Afolabi Agboola
  Ajayi Akande Akpan Alabi Aliyu Amadi Anyanwu Babatunde Balogun Bassey Bello Chukwu Danjuma Edet
  Effiong Ekong Etim Eze Garba Gbadamosi Ibekwe Ibrahim Idowu Igwe Jimoh Lawal Mohammed Musa Nnamani
  Nwachukwu Nwankwo Nwosu Obi Odukoya Ogbonna Ogunleye Ojo Okafor Okeke Okon Okonkwo Okoro Okoye
  Oladipo Olawale Omoregie Onyeka Osagie Osuagwu Oyewole Salami Sanusi Shehu Suleiman Udo Umar Usman
  Yakubu Yusuf
surname/korean: ""  # The ranked ones are nearly everyone's.
surname/irish: Ahern Boland Breen Browne Butler Cahill Cassidy Cleary Coffey Conway Corcoran
  Costello Coughlan Cronin Crowley Cullen Curran Delaney Dempsey Devlin Dillon Dolan Dowling
  Driscoll Duggan Dwyer Egan Fahy Fallon Finnegan Fleming Foran Forde Gannon Geraghty Gilmartin
  Gleeson Gorman Griffin Hanlon Hennessy Hickey Higgins Horgan Hurley Joyce Kearney Keating Keogh
  Kiely Kinsella Lacey Lennon Lyons Madden Maher Malone Mannion McCabe McCormack McDermott McGovern
  McHugh McKenna McNamara Meehan Molloy Moloney Mooney Moriarty Morrissey Mulligan Mulvey Nugent
  O'Dwyer O'Keeffe O'Rourke O'Toole Phelan Quigley Redmond Roche Rooney Scanlon Sheridan Tierney
  Tobin Twomey Ward
surname/mexican: ""  # The table has a hundred.
given/scottish-female: Aileen Ailsa Ainslie Alison Annag Beathag Bonnie Catriona Ceitidh Davina
  Effie Eilidh Elspeth Erin Euphemia Fenella Fiona Flora Greer Heather Iona Ishbel Isla Isobel Jean
  Jessie Kenna Kirsteen Kirsty Lesley Lorna Mairead Mairi Maisie Malvina Marsaili Mhairi Moira Morag
  Morna Morven Muriel Murron Nessa Oighrig Peigi Rhona Senga Seonag Sheena Sheila Shona Sileas Skye
  Sorcha Una Vaila
