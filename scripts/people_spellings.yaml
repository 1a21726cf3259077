# Corrections to the sources' lists of people. Model-written.

# What a register writes for a child who has no name yet, and its abbreviations.
placeholders: Baby Babyboy Babygirl Boy Chas Child Female Geo Girl Infant Infantboy Infantfemale
  Infantgirl Infantmale Infantof Jas Jno Male Newborn Noname Nonamegiven Notnamed Robt Thos Twin Unk
  Unknown Unnamed Void Wm

# As English-speaking people write them. Registers drop the apostrophe, the space and the capital.
english_speaking: american australian british canadian irish new-zealand scottish welsh
spellings: D'Agostino D'Alessandro D'Amato D'Ambrosio D'Amico D'Angelo D'Souza DeAndre DeAngelo
  DeLuca DeMarco DeMarcus DeShawn DeVries DeWitt DiMaggio LaToya LeBlanc MacDonald MacKenzie MacLeod
  O'Bannon O'Boyle O'Brian O'Brien O'Bryan O'Bryant O'Callaghan O'Connell O'Conner O'Connor O'Daniel
  O'Day O'Dell O'Doherty O'Donnell O'Donovan O'Driscoll O'Dwyer O'Farrell O'Flaherty O'Gorman O'Grady
  O'Hagan O'Halloran O'Hara O'Hare O'Kane O'Keefe O'Keeffe O'Kelley O'Leary O'Loughlin O'Mahony
  O'Malley O'Mara O'Meara O'Neal O'Neil O'Neill O'Quinn O'Regan O'Reilly O'Riley O'Rourke O'Shea
  O'Sullivan O'Toole St._Clair St._John Van_Dyke Van_Horn De_Jesús De_León De_la_Cruz De_la_Garza
  De_la_Rosa De_la_Torre De_los_Santos Del_Río Del_Valle Del_Toro De_la_Fuente

# Spanish surnames, whose accents the US Census drops.
accented: Acuña Alarcón Alcalá Alcántara Alemán Álvarez Aragón Arévalo Avilés Ávila Báez Bañuelos
  Barragán Beltrán Benítez Bermúdez Briseño Calderón Cantú Cárdenas Carreón Castañeda Cedeño Cerón
  Chacón Chávez Cintrón Colón Concepción Córdoba Córdova Cortés Cuéllar Dávila Díaz Domínguez Dueñas
  Durán Echeverría Enríquez Escárcega Estévez Farías Félix Fernández Frías Gaitán Galván Gálvez Gámez
  García Gaytán Girón Godínez Gómez González Gudiño Guillén Gutiérrez Guzmán Henríquez Hernández
  Ibáñez Jáuregui Jiménez Juárez León Limón López Macías Magaña Marín Márquez Marroquín Martínez Mejía
  Meléndez Méndez Menéndez Millán Mondragón Montaño Montañez Muñiz Muñoz Nájera Narváez Negrón Niño
  Núñez Olguín Ordóñez Pabón Padrón Páez Pagán Patiño Peña Pérez Piña Quiñones Quiñónez Ramírez Rendón
  Rentería Rincón Ríos Rodríguez Roldán Román Rondón Sáenz Saldaña Sánchez Santamaría Sepúlveda Solís
  Suárez Téllez Treviño Ureña Valdés Vásquez Vázquez Velásquez Velázquez Vélez Villaseñor Yáñez Zúñiga
