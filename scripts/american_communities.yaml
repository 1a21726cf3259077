# Given names that are typical of an American community. Model-written. How common each one is in a
# decade comes from the Social Security Administration's counts. scripts/base/american.py uses this.

# `share` is the part of the community that has one of these names. `also_common` are those of them
# that many other Americans have too.
african-american:
  share: 0.5
  female: Aaliyah Aisha Alberta Althea Amani Aniyah Ayanna Bernice Bessie Beulah Chanel Deja Demetria
    Destiny Diamond Dominique Earline Earnestine Ebony Ernestine Essie Eula Felicia Gwendolyn Hattie
    Imani Jada Jamila Janiyah Jasmine Jayla Keisha Kenya Kenyatta Kiara Kierra Lakeisha Lakesha Lakisha
    Lashonda Latanya Latasha Latisha Latonya Latoya Latrice Lula Mamie Mattie Monique Nia Octavia
    Odessa Ola Pearlie Precious Raven Shanice Shaniya Shawna Tameka Tamika Tanisha Tasha Tiana Tierra
    Tomeka Toya Willa Willie Yolanda Yvonne Zaria Zuri
  male: Alonzo Alphonso Amari Andre Antoine Antwan Booker Calvin Cedric Cleveland Cornelius Cornell
    Curtis Damon Dante Darius Darnell Darryl Deandre Demarcus Demetrius Denzel Deon Deshawn Devonte
    Dexter Donnell Dwayne Elijah Ezekiel Isaiah Jalen Jamal Jamar Jamel Jaylen Jermaine Jerome Kareem
    Kendrick Keon Lamar Lamont Leroy Lucius Malcolm Malik Marcus Marquis Maurice Moses Nathaniel Otis
    Percy Quincy Rashad Reginald Roderick Roosevelt Rufus Sylvester Terrance Terrell Terrence Tremaine
    Trevon Tyree Tyrell Tyrone Ulysses Willie Xavier Zion
  also_common: Alberta Bernice Bessie Beulah Destiny Eula Felicia Gwendolyn Hattie Jasmine Lula Mamie
    Mattie Shawna Yvonne Calvin Curtis Damon Darryl Dwayne Elijah Isaiah Jerome Leroy Marcus Nathaniel
    Otis Xavier
hispanic-american:
  share: 0.7
  female: Adriana Alejandra Alicia Alma Amalia Ana Angélica Araceli Aurora Beatriz Blanca Camila Carmen
    Carolina Catalina Cecilia Claudia Concepción Consuelo Cristina Daniela Dolores Dulce Elena Elvira
    Esmeralda Esperanza Estela Fernanda Francisca Gabriela Gloria Graciela Guadalupe Inés Irma Isabel
    Itzel Josefina Juana Juanita Leticia Liliana Lorena Lourdes Lucía Luz Manuela Margarita María
    Mariana Maribel Maricela Marisol Maritza Mayra Mercedes Norma Ofelia Paola Petra Ramona Raquel Rocío
    Rosa Rosario Silvia Socorro Sofía Sonia Valentina Valeria Verónica Ximena Yesenia
  male: Adrián Alberto Alejandro Alfonso Alfredo Andrés Ángel Antonio Armando Arturo Carlos César Diego
    Edgar Eduardo Emiliano Emilio Enrique Ernesto Esteban Felipe Fernando Francisco Gerardo Gilberto
    Guillermo Gustavo Héctor Hugo Ignacio Iván Jaime Javier Jesús Joaquín Jorge José Juan Julio Luis
    Manuel Marco Mario Mateo Mauricio Miguel Orlando Óscar Pablo Pedro Rafael Ramiro Ramón Raúl Ricardo
    Roberto Rodolfo Rogelio Rubén Salvador Santiago Sergio Tomás Vicente
  also_common: Alicia Alma Cecilia Claudia Dolores Elvira Gloria Irma Isabel Juanita Norma Ramona Sofía
    Verónica Adrián Edgar Iván Óscar

# Surnames of recent arrivals from Africa and Haiti, which go with given names of their own.
not_african_american: Abdi Ahmed Ali Bah Camara Diallo Francois Hassan Hussein Ibrahim Jalloh Jean
  Jeanbaptiste Jeanlouis Kamara Mensah Mohamed Mohammed Muhammad Omar Osman Owusu Pierre Pierrelouis
  Sesay Yusuf
