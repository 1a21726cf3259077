# The commonest names of communities within larger countries, the commonest first. Model-written.
# scripts/base/common_names.py explains the keys.

# Nigeria
igbo:
  female: Ngozi Chioma Ifeoma Chiamaka Adaeze Nkechi Amaka Chinwe Nneka Chinyere Ijeoma Uchenna
    Ogechi Amarachi Chidinma Oluchi Nkiruka Obiageli Adaobi Uju Ebere Chika Onyinye Chinenye Ugochi
    Njideka Chinasa Adanna Nwakaego Uzoamaka Chisom Ifunanya Adaora Nnenna Chizoba Ozioma Ginika
    Munachi Chidera Ifeyinwa Nwamaka Akunna Olachi Kosisochukwu Somtochukwu
  male: Emeka Chinedu Ifeanyi Obinna Chukwuemeka Nnamdi Ikechukwu Chidi Uchenna Kelechi Chijioke
    Ikenna Okechukwu Ebuka Chibuzo Ugochukwu Tochukwu Chukwudi Chinonso Onyeka Chukwuma Azubuike
    Kenechukwu Obiora Chibueze Chidiebere Nonso Uzoma Arinze Ekene Chima Chigozie Ndubuisi Chuka
    Somtochukwu Ejike Izuchukwu Chike Nnanna Okwudili Ifeanacho Afamefuna Dozie Jideofor Udoka
  surname: Okafor Eze Okeke Nwachukwu Okoro Obi Nwosu Okonkwo Okoye Nwankwo Chukwu Igwe Okorie
    Anyanwu Nwafor Ugwu Amadi Okoli Ibe Onuoha Nnamani Ezeh Nwoke Uche Ogbonna Okpara Onyeka Nnadi
    Ibekwe Osuagwu Njoku Madu Nweke Agu Kalu Obasi Iwu Duru Ani Umeh Ekwueme Nwadike Okereke
    Anozie Emenike Ezeani Onyekwere Udeh Mbah Uzor Asogwa Ihejirika Nwaogu Ogbu Okwuosa
hausa:
  female: Aisha Fatima Amina Hauwa Zainab Maryam Halima Hadiza Khadija Rukayya Safiya Bilkisu Hafsat
    Jamila Asma'u Rabi Salamatu Sa'adatu Habiba Binta Ladi Rahama Nafisa Firdausi Hassana Talatu
    Asabe Zulaihat Hajara Ramatu Saratu Sadiya Farida Lami Jummai Balaraba Hindatu Maimuna Samira
    Karimatu
  male: Ibrahim Musa Abubakar Usman Sani Aliyu Yusuf Abdullahi Umar Adamu Garba Bello Aminu Haruna
    Yakubu Isa Shehu Kabiru Nasiru Suleiman Idris Lawal Bashir Auwal Nura Salisu Rabiu Murtala
    Mustapha Hamza Danjuma Danladi Bala Tanko Jibrin Shu'aibu Tijjani Sanusi Dahiru Mansur Habibu
    Inuwa Yahaya Ismaila Sadiq
  surname: Ibrahim Musa Abubakar Abdullahi Muhammad Usman Sani Aliyu Umar Bello Yusuf Adamu Garba
    Haruna Lawal Suleiman Isa Shehu Yakubu Idris Ahmad Salisu Bala Yahaya Danjuma Rabiu Dahiru Tanko
    Sule Jibrin Danladi Inuwa Maikudi Waziri Ciroma Gambo Sambo Tukur Ringim Daura
ibibio:
  female: Blessing Ekaette Imaobong Uduak Eno Idara Mfon Emem Affiong Arit Nsikak Iniobong Enobong
    Aniekan Ima Ekanem Nkoyo Idongesit Utibe Grace Mercy Comfort Glory Patience Edidiong
  male: Emmanuel Okon Akpan Ubong Etim Aniekan Effiong Edet Bassey Nsikak Ime Udo Ekpo Itoro Ifiok
    Imoh Akaninyene Utibe Asuquo Godwin Sunday Samuel Victor Inyang Ekong
  surname: Akpan Udo Okon Bassey Etim Effiong Edet Ekong Umoh Essien Ekpo Udoh Inyang Asuquo Etuk
    Ukpong Ekanem Eyo Offiong Archibong Akpabio Udofia Obot Ibanga Usoro Ekpenyong Nyong Attah

# Kenya. Most people have a baptismal name, a name of their own people, and their father's name.
kenyan-christian:
  female: Mary Jane Grace Faith Mercy Esther Elizabeth Margaret Ann Lucy Catherine Caroline Joyce
    Susan Alice Beatrice Agnes Rose Lilian Nancy Ruth Eunice Florence Sarah Purity Irene Christine
    Janet Naomi Dorcas Lydia Gladys Pauline Winnie Sharon Millicent Judith Monica Everlyne Cynthia
  male: John Peter Joseph James David Samuel Daniel Paul Stephen Francis Patrick George Charles
    Michael Simon Brian Kevin Dennis Moses Geoffrey Martin Anthony Isaac Kennedy Vincent Julius
    Evans Collins Benson Victor Eric Fredrick Wycliffe Boniface Duncan Edwin Felix Nicholas Elijah
kikuyu:
  female: Wanjiru Wanjiku Njeri Wambui Wangari Wairimu Muthoni Nyambura Wangui Waithera Njoki Mumbi
    Wacera Gathoni Wangeci Mukami Nyokabi Nduta Wanja Mugure Nyaguthii Wamuyu Nyawira Gakenia
  male: &kikuyu Mwangi Kamau Maina Kariuki Njoroge Kimani Njuguna Macharia Karanja Chege Mbugua
    Ngugi Kinyanjui Ndungu Wainaina Githinji Muriuki Irungu Mungai Nderitu Gitau Waweru Kuria
    Muchiri Kamande Njenga Wachira Gichuki Kibe Muturi Thuo Mburu Gachanja Kihara Ngigi
  surname: *kikuyu
luo:
  female: Akinyi Atieno Achieng Adhiambo Anyango Awuor Auma Akoth Awino Aoko Apiyo Adongo Aluoch
    Amondi Akeyo Amollo Ajwang Athieno Awiti Akello
  male: &luo Otieno Ochieng Odhiambo Onyango Omondi Ouma Okoth Owino Oduor Opiyo Odongo Okello Owuor
    Oluoch Okeyo Ogola Okumu Ojwang Omollo Obiero Ooko Owiti Oloo Odero Ondiek Opondo Osewe Oketch
  surname: *luo
luhya:
  female: Nafula Nekesa Nasimiyu Nanjala Naliaka Nelima Nabwire Nangila Nasambu Nakhumicha Khakasa
    Namalwa Kadenge Kageha Imali Mmbone Vugutsa Ayuma Khavere Muhonja
  male: &luhya Wafula Wekesa Simiyu Wanjala Barasa Wanyonyi Wamalwa Juma Makokha Wanyama Masinde
    Nyongesa Sifuna Wasike Khaemba Shikuku Were Wesonga Mukhwana Situma Wabwire Lumumba Kundu Indeche
  surname: *luhya
kalenjin:
  female: Chebet Cherono Chepkoech Chepkemoi Jepkosgei Chepngeno Chelangat Jerotich Chepkirui Jeptoo
    Cherotich Jepchumba Chemutai Jelagat Chepkorir Jepkemboi Jeruto Chepchirchir Jebet Cheptoo
  male: Kiprotich Kipkorir Kibet Kiprono Kipkemboi Kiplagat Kipchumba Kiptoo Kipkoech Kipngetich
    Kipkirui Kimutai Kiprop Kipruto Kipsang Kipkosgei Kiplangat Kipchirchir Kipkemoi Cheruiyot
  surname: Rotich Korir Koech Langat Kirui Cheruiyot Rono Mutai Ngetich Bett Kosgei Too Sang Tanui
    Kemboi Lagat Chirchir Yegon Biwott Keter Maiyo Bii Sigei Tonui Kurgat Tarus Birgen Samoei
kamba:
  female: Mwende Mueni Mutheu Ndunge Wayua Mbithe Nduku Kanini Syombua Mumbua Nthenya Katunge Ndinda
    Mwikali Kalondu Nzisa Munyiva Kavata Wanza Mwongeli
  male: &kamba Mutua Musyoka Muthama Kioko Mutuku Musau Mutinda Kilonzo Muli Mutiso Nzioka Kyalo
    Munyao Wambua Mwanzia Mwendwa Muema Kimeu Ndambuki Makau Maingi Mbithi Kivuva Muasya Nzomo
  surname: *kamba

# South Africa
xhosa:
  female: Nosipho Noluthando Nomsa Zukiswa Babalwa Thandiwe Nomthandazo Andiswa Bulelwa Vuyokazi
    Siphokazi Nolubabalo Asanda Zimkhitha Unathi Akhona Ntombizodwa Nokuzola Yolanda Sinazo Lulama
    Nwabisa Phumeza Thembeka Zintle Noxolo Anelisa Nontsikelelo Busisiwe Khanyisa
  male: Luyanda Lwazi Andile Vuyo Siyabulela Xolani Mzwandile Sivuyile Luvuyo Anele Lungile Thando
    Ayanda Bulelani Lukhanyo Mandla Mthunzi Sakhumzi Monde Zolani Khaya Vuyani Loyiso Masixole
    Thembinkosi Mcebisi Lonwabo Sibulele Odwa Athenkosi
  surname: Dyantyi Mqhayi Ngxabani Jali Nkomo Mgidlana Sigcau Mahlangeni Tshawe Gcaba Makhanda Majola
    Mbatha Ntlabathi Dlamini Radebe Mgijima Sonjica Ngcukana Gqoboka Njoli Mabandla Tyali Matanzima
    Qwabe Jack Mpofu Magadla Nqakula Xaba Ndzamela Siwisa Mfeketo Faku Jantjies
sotho:
  female: Lerato Palesa Mpho Dineo Refilwe Puleng Karabo Naledi Lebohang Dimakatso Keneilwe Boitumelo
    Tshegofatso Kelebogile Nthabiseng Mamello Lesego Masego Kgomotso Matshidiso Dikeledi Tebogo
    Lebogang Mapula Nthati Boipelo Limpho Kedibone Reneilwe Bontle
  male: Thabo Tshepo Kagiso Tebogo Tumelo Katlego Thapelo Lehlohonolo Teboho Karabo Kabelo Mpho Neo
    Thabiso Tshepiso Lesego Tumisang Molefi Pule Lefa Khotso Mothusi Itumeleng Kgosi Tau Tsietsi
    Mojalefa Oratile Lesiba Sello
  surname: Mokoena Mofokeng Molefe Motaung Moloi Modise Tsotetsi Motloung Mosia Maseko Mahlaba Tau
    Mokgosi Moeketsi Molapo Sebola Mphahlele Ledwaba Mogale Moloto Motsepe Phiri Masemola Ramokgopa
    Mokwena Seema Letsoalo Kgosana Mothibi Mabote Lekota Makgoba Mohapi Tladi Moagi
tsonga:
  female: Tsakani Tintswalo Nyiko Rirhandzu Khensani Hlamalani Ntsako Tinyiko Vutomi Nkhensani Kulani
    Hlulani Amukelani Nsovo Xiluva Fanisa Basani Masingita Rhulani Vukosi
  male: Tiyani Hlulani Vutomi Nyiko Ntsako Rhulani Hlengani Risimati Mafemani Gezani Kulani Akani
    Matimba Vusi Hasani Mikateko Nhlamulo Vonani Hlayisani Mkhacani
  surname: Baloyi Chauke Maluleke Mathebula Ngobeni Mabunda Shirinda Khosa Hlungwani Mashaba Nkuna
    Rikhotso Makhubele Mabasa Shibambu Manganyi Sambo Mnisi Valoyi Mathonsi

# India. The people `indian` has the names of the whole country.
hindi:
  suffix: -latin
  female: Sunita Anita Pooja Geeta Rekha Neha Priya Anjali Kavita Meena Asha Sushma Ritu Manju Seema
    Jyoti Preeti Aarti Nisha Savita Kiran Shweta Swati Mamta Poonam Suman Sarita Rani Usha Shalini
    Priyanka Ananya Aditi Sakshi Khushi Kajal Nidhi Vandana Archana Komal
  male: Rajesh Amit Sanjay Ramesh Suresh Rahul Anil Sunil Vijay Ashok Manoj Ajay Deepak Rakesh Dinesh
    Mukesh Vinod Santosh Abhishek Rohit Pradeep Vivek Ankit Saurabh Pankaj Gaurav Alok Manish
    Rajendra Arvind Shivam Aditya Akhilesh Dharmendra Vikas Mohit Neeraj Ashish Sandeep Umesh
  surname: Yadav Sharma Gupta Verma Mishra Pandey Tiwari Chauhan Jain Agarwal Thakur Dubey Srivastava
    Shukla Tripathi Chaudhary Saxena Sinha Jha Rathore Maurya Prajapati Kushwaha Goyal Bansal Dwivedi
    Pathak Tomar Rawat Saini Mathur Meena Sahu Tyagi Kapoor Malhotra Arora Mittal Upadhyay Bhardwaj
bengali:
  suffix: -latin
  female: Moumita Ananya Rupa Mitali Sharmila Aparna Soma Payel Sudipta Debjani Tanushree Madhumita
    Sumita Piyali Rituparna Shreya Indrani Sutapa Kakoli Mousumi Swagata Paromita Jhuma Anindita
    Sreeja Baishakhi Rimjhim Chandana Sanchita Malabika
  male: Subrata Sourav Debashis Anirban Arindam Sudip Tapas Prasenjit Biswajit Partha Abhijit Soumitra
    Gautam Arnab Sayan Subhash Indranil Pradip Swapan Kaushik Somnath Amitava Dipankar Sujit Tanmoy
    Ritwik Bikash Goutam Supratim Ranjit
  surname: Das Mondal Ghosh Roy Sarkar Biswas Chakraborty Banerjee Mukherjee Chatterjee Saha Dutta
    Paul Dey Bhattacharya Sen Bose Halder Majumdar Mitra Ganguly Kundu Pramanik Nandi Basu Sengupta
    Dasgupta Bhowmik Guha Maiti Naskar Adhikari Sanyal Lahiri Karmakar
marathi:
  female: Sunita Vaishali Madhuri Ashwini Snehal Pallavi Manisha Supriya Archana Sayali Prajakta
    Shubhangi Rupali Swati Mrunal Aarti Vandana Sangita Shital Ketaki Gauri Rutuja Smita Ujwala Mangal
    Pradnya Shraddha Tejaswini Manasi Sulochana
  male: Sachin Ganesh Santosh Nitin Mahesh Prashant Amol Sandip Rahul Vishal Tushar Swapnil Sagar
    Mangesh Nilesh Dattatray Vitthal Shivaji Ajit Milind Prasad Omkar Sanjay Yogesh Aniket Makarand
    Pandurang Hrishikesh Uday Chandrakant
  surname: Patil Jadhav Pawar Shinde More Chavan Kadam Gaikwad Deshmukh Kulkarni Joshi Kamble Sawant
    Bhosale Deshpande Salunkhe Mane Kale Jagtap Shelke Thorat Wagh Naik Gokhale Sathe Apte Ghorpade
    Suryawanshi Mohite Nikam Sonawane Rane Lokhande Bhide Kelkar
gujarati:
  suffix: -latin
  female: Hetal Nisha Bhavna Kinjal Falguni Komal Jagruti Daksha Hansa Payal Darshana Nayana Ila
    Krupa Dhara Rupal Sejal Jigna Hiral Urmila Varsha Bhumi Khyati Nirali Toral Mital Alpa Bina
    Kokila Foram
  male: Hitesh Jignesh Bhavesh Paresh Nilesh Kalpesh Ketan Chirag Hardik Mehul Jayesh Haresh Bharat
    Dhaval Kirit Pankaj Nirav Tushar Parth Mukesh Jayanti Viral Hiren Bhavin Kaushik Alpesh Darshan
    Rasik Mitesh Jigar
  surname: Patel:40 Shah:14 Parmar:10 Solanki:8 Desai Mehta Chauhan Rathod Joshi Trivedi Pandya Bhatt
    Thakkar Vaghela Makwana Dave Prajapati Parikh Vyas Gohil Jadeja Panchal Raval Doshi Soni Amin
    Vora Kothari Mistry Sheth
tamil:
  suffix: -latin
  female: Lakshmi Priya Kavitha Meena Selvi Revathi Divya Deepa Malathi Gayathri Saranya Vasanthi
    Thenmozhi Kalaivani Nithya Sangeetha Janaki Keerthana Anitha Bhuvaneswari Valli Tamilselvi Uma
    Kanimozhi Mahalakshmi Abirami Vijayalakshmi Sumathi Poongodi Nandhini
  male: Murugan Senthil Karthik Saravanan Ramesh Suresh Ganesan Selvam Rajendran Balaji Arun Prakash
    Venkatesan Manikandan Sivakumar Muthu Vignesh Anbu Elango Palanisamy Shanmugam Srinivasan Kannan
    Arumugam Sundar Velu Dinesh Gopal Ilango Thirumalai
  # The father's own name.
  surname: Subramanian Krishnan Murugan Rajendran Natarajan Srinivasan Ganesan Ramasamy Venkatesan
    Shanmugam Arumugam Selvaraj Palanisamy Balasubramanian Sundaram Raman Kannan Narayanan
    Chandrasekaran Swaminathan Viswanathan Govindarajan Muthusamy Perumal Kandasamy Rangarajan
    Sivakumar Thangaraj Pandian Annamalai
telugu:
  female: Lakshmi Padma Sravani Swapna Anusha Madhavi Sujatha Lavanya Sirisha Bhavani Jyothi Aruna
    Sailaja Mounika Haritha Sandhya Keerthi Vijaya Sunitha Sowjanya Tejaswi Pavani Nagamani Durga
    Sravanthi Hima Manasa Radhika Saritha Alekhya
  male: Srinivas Venkatesh Ramesh Suresh Krishna Nagaraju Ravi Satyanarayana Prasad Mahesh Naresh
    Sai Kiran Praveen Srikanth Venkat Raju Narasimha Sudhakar Anil Chaitanya Vamsi Mallesh Sekhar
    Bhaskar Harsha Madhu Pavan Rambabu Sandeep
  surname: Reddy:30 Rao:22 Naidu:12 Goud:6 Raju Chowdary Varma Murthy Sastry Yadav Prasad Gupta Konda
    Gaddam Bandi Kota Pasupuleti Vemula Kolli Gorantla Chintala Thota Yarlagadda Bollam Mekala
malayali:
  female: Anjali Lakshmi Bindu Sindhu Deepa Divya Sreeja Remya Athira Aswathy Anju Parvathy Sheeja
    Ambili Geetha Reshma Sreelatha Manju Lekha Anitha Arya Sandhya Nimisha Devika Radhika Smitha
  male: Rajesh Suresh Anil Biju Manoj Vishnu Arun Sreejith Unnikrishnan Santhosh Vinod Pradeep Anoop
    Jayan Gopakumar Sajeev Akhil Renjith Shaji Madhavan Hari Jayakrishnan Nithin Sasi Vineeth Babu
  surname: Nair:30 Pillai:14 Menon:12 Kurup Panicker Nambiar Warrier Krishnan Mohan Raghavan Unnithan
    Namboothiri Kartha Sasidharan Gopinath Vijayan Chandran Raveendran Sukumaran Thampi
kannada:
  female: Lakshmi Manjula Shobha Savitha Roopa Ashwini Shwetha Pavithra Rashmi Sowmya Chaitra Kavya
    Bhagya Geetha Shilpa Pushpa Nagaratna Sahana Mamatha Vidya Ramya Sushma Meghana Rekha Deepika
  male: Manjunath Basavaraj Ramesh Nagaraj Suresh Shivakumar Raghavendra Mahesh Prakash Girish Harish
    Lokesh Mallikarjun Chandrashekar Prashanth Umesh Kiran Siddappa Darshan Naveen Sunil Gururaj
    Srinivas Chetan Puneeth
  surname: Gowda:30 Shetty:14 Rao:12 Patil Hegde Bhat Naik Murthy Kulkarni Acharya Pai Kamath Shenoy
    Poojary Hiremath Prabhu Angadi Desai Urs Swamy Hosamani Nayak
indian-muslim:
  female: Fatima Ayesha Shabana Nasreen Farzana Rukhsana Shaheen Yasmin Sana Salma Zainab Nazia
    Tabassum Rehana Shabnam Afreen Parveen Heena Nusrat Saba Razia Mumtaz Farah Sameena Uzma Nikhat
    Zoya Rubina Gulnaz Asma
  male: Mohammed Imran Irfan Salim Abdul Arif Javed Asif Faisal Aslam Sameer Rizwan Shahid Naseem
    Anwar Farhan Iqbal Firoz Nadeem Wasim Zubair Sajid Aamir Shakeel Yusuf Tanveer Altaf Rafiq Junaid
    Mushtaq
  surname: Khan:36 Shaikh:20 Ansari:18 Ahmed Ali Qureshi Siddiqui Syed Hussain Alam Pathan Mansuri
    Rizvi Farooqui Mirza Malik Usmani Naqvi Hashmi Kazi Momin Baig Saifi Zaidi Khatri
sikh:
  female: Harpreet Manpreet Jaspreet Gurpreet Simran Amandeep Navneet Rajwinder Kulwinder Mandeep
    Paramjit Sukhwinder Jasleen Harleen Ramandeep Manjit Baljit Kiranjit Gurleen Navjot Surinder
    Amarjit Sandeep Kamaljit Gurdeep Inderjit Rupinder Prabhjot Jasbir Daljit Harjit Sukhmani Kirandeep
    Parminder Satwant
  male: Gurpreet Harpreet Manjit Jaswinder Amandeep Sukhwinder Baljit Kuldeep Gurdeep Harjit Balwinder
    Mandeep Jagjit Ranjit Amarjit Paramjit Sukhdev Jaspreet Navdeep Gurmeet Davinder Satnam Jagdeep
    Hardeep Manpreet Avtar Joginder Inderjit Tejinder Lakhwinder Gurnam Daljit Karamjit Jarnail
    Harbhajan
  # Clan names, which may follow Singh or Kaur.
  surname: Gill Sandhu Sidhu Dhillon Grewal Brar Randhawa Dhaliwal Bains Mann Cheema Bajwa Virk Sekhon
    Johal Chahal Deol Saini Sodhi Bedi Aulakh Kang Atwal Sangha Ahluwalia Bhullar Toor Pannu Sohal
    Khaira

ashkenazi:
  female: Sarah Rachel Miriam Rebecca Esther Leah Hannah Ruth Naomi Judith Deborah Rivka Chana
    Shoshana Rose Sylvia Golda Malka Tamar Ilana Dina Frieda Ida Bella Pearl Shira Talia Eva Lena
    Gittel Devorah Faye Aviva Rosalie Bracha Chaya Edith Sadie Nina Marsha
  male: David Jacob Samuel Joseph Daniel Benjamin Isaac Aaron Moshe Abraham Joshua Nathan Solomon Saul
    Chaim Max Eli Simon Morris Ezra Reuben Asher Meyer Mendel Ari Jonathan Noah Irving Seth Leon
    Mordechai Herschel Ira Shlomo Yitzchak Sidney Avi Bernard Lev Hyman
  surname: Cohen Friedman Schwartz Levy Goldberg Katz Levine Kaplan Shapiro Goldstein Weiss Klein Rosen
    Rosenberg Stern Greenberg Feldman Bernstein Weinstein Silverman Rubin Goldman Berman Horowitz
    Epstein Siegel Adler Rosenthal Grossman Lieberman Rabinowitz Abramson Segal Kaufman Weinberg Gold
    Steinberg Perlman Margolis Zimmerman Blum Fishman Lerner Hirsch Kessler Landau Moskowitz Rothstein
    Finkelstein Eisenberg Schechter Lipman Teitelbaum Wasserman Mandelbaum Birnbaum Applebaum Sandler
    Halpern Edelman Garfinkel Rappaport Singer Kagan Zuckerman
filipino:
  female: Maria Mary_Grace Maricel Jocelyn Marites Rowena Angelica Jennifer Michelle Analyn Cristina
    Teresita Erlinda Luzviminda Rosario Corazon Divina Imelda Marilou Josephine Gloria Lourdes Jasmine
    Princess Rosemarie Mary_Ann Mary_Joy Liezel Cherry Remedios Nenita Precious Aileen Marivic Andrea
    Althea Kristine Leonora Evangeline Jovelyn
  male: Jose Juan Mark John_Paul Michael Joseph Rodel Romeo Antonio Reynaldo Rolando Eduardo Danilo
    Ernesto Rogelio Jayson Christian Jerome Arnel Noel Renato Ramon Jomar Efren Joel Rommel Marlon
    Angelo Wilfredo Rodolfo Dante Jericho Alvin Nestor Edgardo Joshua Paolo Crisanto Virgilio Jun
  surname: Dela_Cruz Garcia Reyes Ramos Mendoza Santos Flores Gonzales Bautista Villanueva Fernandez
    Cruz De_Guzman Lopez Perez Castillo Francisco Rivera Aquino Castro Sanchez Torres De_Leon Domingo
    Martinez Rodriguez Santiago Soriano Delos_Santos Diaz Hernandez Tolentino Valdez Ramirez Morales
    Mercado Tan Aguilar Navarro Manalo Gomez Dizon Del_Rosario Javier Corpuz Gutierrez Salvador
    Velasco Miranda David Salazar Ferrer Alvarez Sarmiento Pascual Lim Delos_Reyes Marquez Jimenez
    Cortez Antonio Agustin Rosales Manuel Mariano Evangelista Pineda Enriquez Ocampo Alcantara
    Pascua De_Vera Romero De_Jesus Dela_Peña Valencia Ignacio Vergara Padilla Angeles Espiritu
    Macaraeg Magsino Dimaano Panganiban Pangilinan Catacutan Magbanua Dimaculangan
somali:
  female: Faadumo Aamina Xaliimo Maryan Khadiija Hodan Sahra Ayaan Caasha Xaawo Ifraax Nimco Hibo
    Fartuun Sagal Deeqa Shukri Ubax Idil Filsan Ruqiyo Saynab Ladan Nasra Hamdi Ilhaan Suad Canab
    Iqra Yasmiin Bilan Muna Warsan Safiyo Zamzam
  male: Maxamed Axmed Cabdi Cali Xasan Cabdullaahi Xuseen Ibraahim Cumar Yuusuf Cabdiraxmaan Maxamuud
    Ismaaciil Faarax Aadan Cismaan Jaamac Warsame Saciid Muuse Cabdiqaadir Liibaan Guuleed Mahad
    Daahir Nuur Bashiir Khaliif Sharmaarke Rooble Samatar Dirie Cilmi Xirsi Ayaanle
ethiopian:
  female: Tigist Almaz Meseret Hiwot Genet Selamawit Aster Bethlehem Mulu Tsehay Hirut Rahel Meron
    Mekdes Eden Hana Senait Yeshi Abeba Birtukan Frehiwot Kidist Marta Alemitu Tsion Mahlet Etenesh
    Meskerem Wubalem Zewditu Liya Saba Emebet Azeb Konjit
  male: Tesfaye Getachew Abebe Tadesse Alemu Girma Mulugeta Bekele Dawit Solomon Kebede Haile Yohannes
    Mekonnen Berhanu Assefa Tsegaye Alemayehu Daniel Samuel Ephrem Henok Yonas Biruk Tewodros Fikru
    Desta Worku Teshome Ayele Gebre Negash Demissie Abraham Mesfin Eshetu Tamrat Wondimu Zelalem Endale
